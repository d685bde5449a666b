//! A mission under way.

use std::collections::BTreeSet;
use std::sync::Arc;

use myomer::{Command, EventKind, Mech};
use myomer_arena::{Arena, Entrant, Happening, Tally};

use super::calls::{Client, Effect, Input};
use super::hands::{Hands, is_release};
use super::lobby::unique;
use super::log::Log;
use super::muster::Berth;
use crate::frame::Play;
use crate::protocol::{Code, Debrief, Fault};
use crate::titles::titles;

/// Presses that may wait for one seat's next tick, which in a pause is a long way off.
const MOST_WAITING: usize = 1024;

pub(super) struct Mission {
    pub(super) number: u64,
    pub(super) paused: bool,
    arena: Arena,
    shown: Arc<Arena>,
    tally: Tally,
    pub(super) log: Log,
    /// By seat.
    berths: Vec<Option<Berth>>,
    /// By seat. One that has left, or never came, has none.
    hands: Vec<Option<Hands>>,
    instructions: Vec<(u32, Command)>,
    /// What the arena has been given since its last tick.
    given: Vec<Input>,
    /// The clients that have steered or fired. One that is still here keeps the mission going, unlike a lamp.
    drivers: BTreeSet<(usize, Client)>,
    deserted_beats: u32,
}

impl Mission {
    pub(super) fn new(number: u64, arena: Arena, berths: Vec<Option<Berth>>) -> Self {
        Self {
            number,
            paused: false,
            shown: Arc::new(arena.clone()),
            tally: Tally::new(&arena),
            log: Log::default(),
            arena,
            hands: berths.iter().map(|berth| berth.as_ref().map(|_| Hands::default())).collect(),
            berths,
            instructions: Vec::new(),
            given: Vec::new(),
            drivers: BTreeSet::new(),
            deserted_beats: 0,
        }
    }

    pub(super) fn arena(&self) -> &Arena {
        &self.arena
    }

    pub(super) fn is_over(&self) -> bool {
        self.arena.is_over()
    }

    /// A seat keeps it when it leaves.
    pub(super) fn berth(&self, seat: usize) -> Option<&Berth> {
        self.berths[seat].as_ref()
    }

    pub(super) fn mech_of(&self, seat: usize) -> Option<u32> {
        self.berth(seat).map(|berth| berth.mech)
    }

    pub(super) fn is_flying(&self, seat: usize) -> bool {
        self.hands[seat].is_some()
    }

    /// The seats that are flying.
    pub(super) fn pilots(&self) -> impl Iterator<Item = usize> {
        (0..self.hands.len()).filter(|seat| self.is_flying(*seat))
    }

    /// Counts one beat, and gives those for which no pilot has been there. A pause, or a mission of bots, has none.
    pub(super) fn count_deserted_beats(
        &mut self,
        is_attended: impl Fn(usize) -> bool,
        is_screen: impl Fn(Client) -> bool,
    ) -> u32 {
        let is_driven = |seat| self.drivers.iter().any(|(driven, by)| *driven == seat && is_screen(*by));
        let is_there = |seat| is_attended(seat) || is_driven(seat);
        let is_deserted = self.pilots().next().is_some() && !self.pilots().any(is_there) && !self.paused;
        self.deserted_beats = if is_deserted { self.deserted_beats + 1 } else { 0 };
        self.deserted_beats
    }

    /// The seat must be flying.
    pub(super) fn press(&mut self, seat: usize, client: Client, command: Command) -> Result<(), Fault> {
        let (hands, mech) = self.controls(seat);
        // A release always goes through, and there are no more of those than of presses.
        if hands.waiting() >= MOST_WAITING && !is_release(mech.design(), command) && !is_axis(&command) {
            return Err(too_many());
        }
        hands.give(client, mech, command);
        if is_driving(&command) {
            self.drivers.insert((seat, client));
        }
        Ok(())
    }

    /// The seat must be flying.
    pub(super) fn cure(&mut self, seat: usize, commands: &[Command]) -> Result<(), Fault> {
        let (hands, mech) = self.controls(seat);
        if commands.iter().any(|command| is_driving(command) || matches!(command, Command::Jump(_))) {
            return Err(Code::BadCommand.because("a cure does not steer, jump or fire"));
        } else if hands.waiting() >= MOST_WAITING {
            return Err(too_many());
        }
        commands.iter().for_each(|command| hands.cure(mech.design(), *command));
        Ok(())
    }

    fn controls(&mut self, seat: usize) -> (&mut Hands, &Mech) {
        let (hands, berth) = self.hands[seat].as_mut().zip(self.berths[seat].as_ref()).expect("it is flying");
        (hands, &self.arena.mechs()[berth.mech as usize])
    }

    pub(super) fn instruct(&mut self, mech: u32, command: Command) -> Result<(), Fault> {
        if self.instructions.len() >= MOST_WAITING {
            return Err(too_many());
        }
        self.instructions.push((mech, command));
        Ok(())
    }

    pub(super) fn release(&mut self, seat: usize, client: Client) {
        self.hands[seat].iter_mut().for_each(|hands| hands.release(client));
    }

    pub(super) fn depart(&mut self, seat: usize, client: Client, is_last_screen: bool) {
        self.drivers.remove(&(seat, client));
        match &mut self.hands[seat] {
            Some(hands) if is_last_screen => hands.abandon(),
            Some(hands) => hands.release(client),
            None => {}
        }
    }

    /// Takes a seat out of the mission, and leaves its mech standing. Returns whether it was in.
    pub(super) fn desert(&mut self, seat: usize) -> bool {
        let (Some(mut hands), Some(mech)) = (self.hands[seat].take(), self.mech_of(seat)) else {
            return false;
        };
        hands.abandon();
        hands.drain().for_each(|command| self.give(Input::Command(mech, command)));
        true
    }

    /// Puts a seat in a mech that is in the arena, with its controls at rest.
    pub(super) fn take_over(&mut self, seat: usize, mech: u32) {
        self.give(Input::TakeOver(mech));
        self.berths[seat].get_or_insert(Berth { mech, design: None });
        self.hands[seat] = Some(Hands::at_rest(self.arena.mechs()[mech as usize].design()));
    }

    /// Adds a mech for a seat, under a name that no other in this mission has.
    pub(super) fn enter(&mut self, seat: usize, mut entrant: Entrant, design: String) -> Result<(), Fault> {
        let mechs = &self.arena.scenario().mechs;
        entrant.name = unique(&entrant.name, " ", |name| mechs.iter().any(|other| other.name == name));
        let (mech, input) = (mechs.len() as u32, Input::Join(Box::new(entrant)));
        input.give(&mut self.arena).map_err(|error| Code::NotNow.because(error))?;
        self.given.push(input);
        self.berths[seat] = Some(Berth { mech, design: Some(design) });
        self.hands[seat] = Some(Hands::default());
        self.shown = Arc::new(self.arena.clone());
        Ok(())
    }

    fn give(&mut self, input: Input) {
        self.given.extend(input.give(&mut self.arena).is_ok().then_some(input));
    }

    pub(super) fn beat(&mut self, is_hidden: bool, effects: &mut Vec<Effect>) -> Play {
        let (stepped, mut touched) = (!self.paused && !is_hidden, Vec::new());
        if stepped {
            touched = self.give_commands();
            self.step();
            effects.push(Effect::RecordTick(std::mem::take(&mut self.given)));
        }
        let crew = (0..self.berths.len()).map(|seat| self.mech_of(seat)).collect();
        Play { number: self.number, arena: self.shown.clone(), crew, stepped, touched }
    }

    /// Returns the mechs whose buttons were pressed.
    fn give_commands(&mut self) -> Vec<u32> {
        let seated = self.hands.iter_mut().zip(&self.berths);
        let seated = seated.filter_map(|(hands, berth)| hands.as_mut().zip(berth.as_ref()));
        let pressed = seated.flat_map(|(hands, berth)| hands.drain().map(|command| (berth.mech, command)));
        let mut touched = Vec::new();
        for (mech, command) in pressed.chain(self.instructions.drain(..)).collect::<Vec<_>>() {
            touched.extend((!is_axis(&command) && !touched.contains(&mech)).then_some(mech));
            self.give(Input::Command(mech, command));
        }
        touched
    }

    fn step(&mut self) {
        self.arena.step();
        self.tally.observe(&self.arena);
        self.log.observe(&self.arena);
        for event in self.arena.events() {
            if matches!(event.what, Happening::Inside(inside) if inside.kind == EventKind::Reset)
                && let Some(seat) =
                    (0..self.berths.len()).find(|seat| self.mech_of(*seat) == Some(event.mech))
                && let Some(hands) = &mut self.hands[seat]
            {
                hands.press_again();
            }
        }
        self.shown = Arc::new(self.arena.clone());
    }

    pub(super) fn debrief(mut self) -> Debrief {
        Debrief {
            mission: self.number,
            crew: (0..self.berths.len()).map(|seat| self.mech_of(seat)).collect(),
            recording: format!("/recordings/{}", self.number),
            summary: self.tally.summary(&self.shown),
            titles: self.shown.mechs().iter().map(|mech| titles(mech.design())).collect(),
            log: self.log.lines().iter().map(|line| (**line).clone()).collect(),
            left_out: self.log.left_out(),
        }
    }
}

fn too_many() -> Fault {
    Code::NotNow.because(format!("{MOST_WAITING} commands already wait for the next tick"))
}

fn is_driving(command: &Command) -> bool {
    is_axis(command) || matches!(command, Command::Trigger(..))
}

fn is_axis(command: &Command) -> bool {
    matches!(command, Command::Throttle(_) | Command::Turn(_) | Command::Twist(_) | Command::Elevate(_))
}
