//! A mission under way.

use std::sync::Arc;

use myomer::{Command, EventKind};
use myomer_arena::{Arena, Happening, Tally};
use serde_json::{Value as Json, json};

use super::Client;
use super::archive::Reel;
use super::hands::Hands;
use crate::protocol::{Code, Fault, Role};

/// Presses that may wait for one seat's next tick, which in a pause is a long way off.
const MOST_WAITING: usize = 1024;

/// A mission as it stood at one beat.
#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) number: u64,
    pub(crate) arena: Arc<Arena>,
    /// Each seat's mech.
    pub(crate) crew: Arc<[Option<u32>]>,
    /// False in a pause, when the arena's events have been told already.
    pub(crate) stepped: bool,
    /// The mechs whose buttons were pressed in this tick.
    pub(crate) touched: Vec<u32>,
}

pub(super) struct Mission {
    pub(super) number: u64,
    pub(super) paused: bool,
    arena: Arena,
    shown: Arc<Arena>,
    tally: Tally,
    reel: Reel,
    crew: Arc<[Option<u32>]>,
    /// By seat. One that has left, or never came, has none.
    hands: Vec<Option<Hands>>,
    instructions: Vec<(u32, Command)>,
}

impl Mission {
    pub(super) fn new(number: u64, arena: Arena, crew: Vec<Option<u32>>, reel: Reel) -> Self {
        Self {
            number,
            paused: false,
            shown: Arc::new(arena.clone()),
            tally: Tally::new(&arena),
            arena,
            reel,
            hands: crew.iter().map(|mech| mech.map(|_| Hands::default())).collect(),
            crew: crew.into(),
            instructions: Vec::new(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.arena.is_over()
    }

    /// The seats that are flying.
    pub(super) fn pilots(&self) -> impl Iterator<Item = usize> {
        self.hands.iter().enumerate().filter_map(|(seat, hands)| hands.as_ref().map(|_| seat))
    }

    pub(super) fn command(
        &mut self,
        client: Client,
        role: Role,
        mech: u32,
        command: Command,
    ) -> Result<(), Fault> {
        let too_many =
            || Code::NotNow.because(format!("{MOST_WAITING} commands already wait for the next tick"));
        let Role::Seat(seat) = role else {
            if self.instructions.len() >= MOST_WAITING {
                return Err(too_many());
            }
            self.instructions.push((mech, command));
            return Ok(());
        };
        let hands = self.hands[seat].as_mut().ok_or_else(|| Code::NotNow.because("this seat has left"))?;
        // A release always goes through, and there are no more of those than of presses.
        let is_release = matches!(command, Command::Trigger(_, false) | Command::Flush(false));
        if hands.waiting() >= MOST_WAITING && !is_release && !is_axis(&command) {
            return Err(too_many());
        }
        hands.give(client, &self.arena.mechs()[mech as usize], command);
        Ok(())
    }

    pub(super) fn release(&mut self, seat: usize, client: Client, is_last_screen: bool) {
        match &mut self.hands[seat] {
            Some(hands) if is_last_screen => hands.abandon(),
            Some(hands) => hands.release(client),
            None => {}
        }
    }

    /// Takes a seat out of the mission, and leaves its mech standing. Returns whether it was in.
    pub(super) fn desert(&mut self, seat: usize) -> bool {
        let (Some(mut hands), Some(mech)) = (self.hands[seat].take(), self.crew[seat]) else { return false };
        hands.abandon();
        self.instructions.extend(hands.drain().map(|command| (mech, command)));
        true
    }

    pub(super) fn beat(&mut self) -> Play {
        let touched = if self.paused { Vec::new() } else { self.step() };
        let (arena, crew) = (self.shown.clone(), self.crew.clone());
        Play { number: self.number, arena, crew, stepped: !self.paused, touched }
    }

    fn step(&mut self) -> Vec<u32> {
        let seated =
            self.hands.iter_mut().zip(&*self.crew).filter_map(|(hands, mech)| hands.as_mut().zip(*mech));
        let given = seated.flat_map(|(hands, mech)| hands.drain().map(move |command| (mech, command)));
        let mut touched = Vec::new();
        for (mech, command) in given.chain(self.instructions.drain(..)) {
            touched.extend((!is_axis(&command) && !touched.contains(&mech)).then_some(mech));
            let accepted = self.arena.command(mech, command);
            debug_assert_eq!(accepted, Ok(()), "the connection checked it");
        }
        self.arena.step();
        self.tally.observe(&self.arena);
        for event in self.arena.events() {
            if matches!(event.what, Happening::Inside(inside) if inside.kind == EventKind::Reset)
                && let Some(seat) = self.crew.iter().position(|mech| *mech == Some(event.mech))
                && let Some(hands) = &mut self.hands[seat]
            {
                hands.press_again();
            }
        }
        self.shown = Arc::new(self.arena.clone());
        self.reel.add(&self.shown, &self.tally);
        touched
    }

    /// Ends the mission, and with it the recording.
    pub(super) fn debrief(self) -> Json {
        json!({
            "type": "debrief",
            "mission": self.number,
            "crew": *self.crew,
            "recording": format!("/recordings/{}", self.number),
            "summary": self.tally.summary(&self.arena),
        })
    }
}

fn is_axis(command: &Command) -> bool {
    matches!(command, Command::Throttle(_) | Command::Turn(_) | Command::Twist(_) | Command::Elevate(_))
}
