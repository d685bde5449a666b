//! A recording as an arena that can be stepped, and taken to any tick.

use std::io::Read;

use myomer::Command;

use super::replay::{Move, Replay, unplayable};
use super::{Recording, RecordingError};
use crate::{Arena, Entrant};

const FIRST_SPACING: u64 = 120;
/// Past so many mechs in all checkpoints together, every other checkpoint is let go.
const MOST_KEPT_MECHS: usize = 1000;
const MOST_COMMANDS: usize = 2_000_000;

/// A recording that has been simulated again, with checkpoints from which any tick is soon reached.
#[derive(Debug)]
pub struct Playback {
    /// Each with the tick before whose step it came, in order.
    joins: Vec<(u64, Entrant)>,
    commands: Vec<(u64, (u32, Command))>,
    checkpoints: Vec<Arena>,
    /// Ticks from one checkpoint to the next.
    spacing: u64,
    ticks: u64,
}

impl Playback {
    /// Plays through a recording of which no second has been read. It fails if any tick comes out differently.
    pub fn new(mut recording: Recording<impl Read>) -> Result<Self, RecordingError> {
        let mut replay = Replay::new(&recording)?;
        let checkpoints = vec![replay.arena.clone()];
        let mut playback =
            Self { joins: vec![], commands: vec![], checkpoints, spacing: FIRST_SPACING, ticks: 0 };
        while let Some(second) = recording.next().transpose()? {
            replay.play(&recording, &second, |arena, made| playback.note(arena, made))?;
        }
        Ok(playback)
    }

    fn note(&mut self, arena: &Arena, made: Move) -> Result<(), RecordingError> {
        self.ticks = arena.tick();
        match made {
            Move::Joined(entrant) => self.joins.push((self.ticks, entrant)),
            Move::Commanded(..) if self.commands.len() == MOST_COMMANDS => {
                return Err(unplayable(format!("it has more than {MOST_COMMANDS} commands")));
            }
            Move::Commanded(id, command) => self.commands.push((self.ticks, (id, command))),
            Move::Stepped { agrees: false } => {
                return Err(unplayable(format!("tick {} comes out differently", self.ticks)));
            }
            Move::Stepped { agrees: true } if self.ticks.is_multiple_of(self.spacing) => self.keep(arena),
            Move::Stepped { agrees: true } => {}
        }
        Ok(())
    }

    fn keep(&mut self, arena: &Arena) {
        self.checkpoints.push(arena.clone());
        if self.checkpoints.len() * arena.mechs().len() > MOST_KEPT_MECHS {
            self.spacing *= 2;
            self.checkpoints.retain(|kept| kept.tick().is_multiple_of(self.spacing));
        }
    }

    /// Its last tick.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The arena after this tick, or after the last.
    pub fn arena_at(&self, tick: u64) -> Arena {
        let later = self.checkpoints.partition_point(|kept| kept.tick() <= tick);
        let mut arena = self.checkpoints[later - 1].clone();
        while arena.tick() < tick && self.step(&mut arena) {}
        arena
    }

    /// Plays the next tick of an arena from [`arena_at`](Self::arena_at). At the end it does nothing, and says false.
    pub fn step(&self, arena: &mut Arena) -> bool {
        let now = arena.tick();
        if now >= self.ticks {
            return false;
        }
        for entrant in due(&self.joins, now) {
            arena.join(entrant).ok();
        }
        for (id, command) in due(&self.commands, now) {
            arena.command(*id, *command).ok();
        }
        arena.step();
        true
    }
}

fn due<T>(timed: &[(u64, T)], now: u64) -> impl Iterator<Item = &T> {
    let rest = &timed[timed.partition_point(|(tick, _)| *tick < now)..];
    rest.iter().take_while(move |(tick, _)| *tick == now).map(|(_, item)| item)
}
