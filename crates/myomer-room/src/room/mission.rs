//! A mission under way.

use std::collections::BTreeSet;
use std::sync::Arc;

use myomer::{Command, EventKind, Mech};
use myomer_arena::{Arena, Entrant, Happening, Tally};

use super::attempt::Attempt;
use super::calls::{Client, Effect, Input};
use super::hands::{Hands, is_release};
use super::lineup::Assignment;
use super::log::Log;
use crate::frame::Play;
use crate::protocol::{Code, Debrief, Fault, Role};
use crate::titles::titles;

/// Presses that may wait for one seat's next tick, which in a pause is a long way off.
const MOST_WAITING: usize = 1024;

pub(super) struct Mission {
    pub(super) number: u64,
    pub(super) paused_by: Option<Role>,
    /// Only a mission with objectives has one.
    attempt: Option<Attempt>,
    /// Its name in the lobby's list.
    name: Option<String>,
    arena: Arena,
    shown: Arc<Arena>,
    tally: Tally,
    pub(super) log: Log,
    /// By seat.
    crew: Vec<Option<Assignment>>,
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
    pub(super) fn new(
        number: u64,
        name: Option<String>,
        arena: Arena,
        crew: Vec<Option<Assignment>>,
    ) -> Self {
        Self {
            number,
            paused_by: None,
            attempt: arena
                .scenario()
                .mission
                .has_objectives()
                .then(|| Attempt::new(name.clone(), arena.clone())),
            name,
            shown: Arc::new(arena.clone()),
            tally: Tally::new(&arena),
            log: Log::default(),
            arena,
            hands: crew.iter().map(|assigned| assigned.as_ref().map(|_| Hands::default())).collect(),
            crew,
            instructions: Vec::new(),
            given: Vec::new(),
            drivers: BTreeSet::new(),
            deserted_beats: 0,
        }
    }

    /// Plays an attempt again, up to the start of its last step or not at all. Gives what the recorder must do too.
    pub(super) fn retry(number: u64, attempt: Attempt, from_start: bool) -> (Self, Effect) {
        let Attempt { name, start, mut inputs, crew, checkpoint } = attempt;
        inputs.truncate(if from_start { 0 } else { checkpoint });
        let mut mission = Self::new(number, name, start.clone(), vec![None; crew.len()]);
        for tick in &inputs {
            tick.iter().for_each(|input| mission.give(input.clone()));
            mission.step();
        }
        for (seat, assigned) in crew.into_iter().enumerate() {
            // One who came later than this can join again.
            if let Some(assigned) = assigned.filter(|it| (it.mech as usize) < mission.arena.mechs().len()) {
                mission.take_over(seat, assigned.mech);
            }
        }
        mission.shown = Arc::new(mission.arena.clone());
        (mission, Effect::BeginRecording { number, start: Box::new(start), played: inputs })
    }

    pub(super) fn arena(&self) -> &Arena {
        &self.arena
    }

    pub(super) fn is_over(&self) -> bool {
        self.arena.is_over()
    }

    /// A seat keeps it when it leaves.
    pub(super) fn assignment(&self, seat: usize) -> Option<&Assignment> {
        self.crew[seat].as_ref()
    }

    pub(super) fn mech_of(&self, seat: usize) -> Option<u32> {
        self.assignment(seat).map(|assigned| assigned.mech)
    }

    pub(super) fn is_flying(&self, seat: usize) -> bool {
        self.hands[seat].is_some()
    }

    /// The seats that are flying.
    pub(super) fn pilots(&self) -> impl Iterator<Item = usize> {
        (0..self.hands.len()).filter(|seat| self.is_flying(*seat))
    }

    /// Counts one beat, and gives those for which no pilot has been there. The instructor's pause, or a mission of bots,
    /// has none.
    pub(super) fn count_deserted_beats(
        &mut self,
        is_attended: impl Fn(usize) -> bool,
        is_screen: impl Fn(Client) -> bool,
    ) -> u32 {
        let is_driven = |seat| self.drivers.iter().any(|(driven, by)| *driven == seat && is_screen(*by));
        let is_there = |seat| is_attended(seat) || is_driven(seat);
        let is_deserted = self.pilots().next().is_some()
            && !self.pilots().any(is_there)
            && self.paused_by != Some(Role::Instructor);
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
        let (hands, assigned) =
            self.hands[seat].as_mut().zip(self.crew[seat].as_ref()).expect("it is flying");
        (hands, &self.arena.mechs()[assigned.mech as usize])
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
        self.crew[seat].get_or_insert(Assignment { mech, design: None });
        self.hands[seat] = Some(Hands::at_rest(self.arena.mechs()[mech as usize].design()));
    }

    /// Adds a mech for a seat.
    pub(super) fn enter(
        &mut self,
        seat: usize,
        entrant: Entrant,
        design: Option<String>,
    ) -> Result<(), Fault> {
        let (mech, input) = (self.arena.mechs().len() as u32, Input::Join(Box::new(entrant)));
        input.give(&mut self.arena).map_err(|error| Code::NotNow.because(error))?;
        self.given.push(input);
        self.crew[seat] = Some(Assignment { mech, design });
        self.hands[seat] = Some(Hands::default());
        self.shown = Arc::new(self.arena.clone());
        Ok(())
    }

    fn give(&mut self, input: Input) {
        self.given.extend(input.give(&mut self.arena).is_ok().then_some(input));
    }

    pub(super) fn beat(&mut self, is_hidden: bool, effects: &mut Vec<Effect>) -> Play {
        let (stepped, mut touched) = (self.paused_by.is_none() && !is_hidden, Vec::new());
        if stepped {
            touched = self.give_commands();
            effects.push(Effect::RecordTick(self.step()));
            self.shown = Arc::new(self.arena.clone());
        }
        let crew = (0..self.crew.len()).map(|seat| self.mech_of(seat)).collect();
        Play { number: self.number, arena: self.shown.clone(), crew, stepped, touched }
    }

    /// Returns the mechs whose buttons were pressed.
    fn give_commands(&mut self) -> Vec<u32> {
        let seated = self.hands.iter_mut().zip(&self.crew);
        let seated = seated.filter_map(|(hands, assigned)| hands.as_mut().zip(assigned.as_ref()));
        let pressed =
            seated.flat_map(|(hands, assigned)| hands.drain().map(|command| (assigned.mech, command)));
        let mut touched = Vec::new();
        for (mech, command) in pressed.chain(self.instructions.drain(..)).collect::<Vec<_>>() {
            touched.extend((!is_axis(&command) && !touched.contains(&mech)).then_some(mech));
            self.give(Input::Command(mech, command));
        }
        touched
    }

    /// Runs a tick, and gives what the arena was given before it.
    fn step(&mut self) -> Vec<Input> {
        self.arena.step();
        self.tally.observe(&self.arena);
        self.log.observe(&self.arena);
        for event in self.arena.events() {
            if matches!(event.what, Happening::Inside(inside) if inside.kind == EventKind::Reset)
                && let Some(seat) = (0..self.crew.len()).find(|seat| self.mech_of(*seat) == Some(event.mech))
                && let Some(hands) = &mut self.hands[seat]
            {
                hands.press_again();
            }
        }
        self.attempt.iter_mut().for_each(|attempt| attempt.inputs.push(self.given.clone()));
        std::mem::take(&mut self.given)
    }

    /// Gives the debrief, and the attempt if it was not passed.
    pub(super) fn finish(mut self) -> (Debrief, Option<Attempt>) {
        let failed = self.arena.progress().filter(|progress| progress.passed != Some(true));
        let attempt = self.attempt.take().zip(failed).map(|(attempt, progress)| Attempt {
            crew: self.crew.clone(),
            checkpoint: progress.checkpoint as usize,
            ..attempt
        });
        let debrief = Debrief {
            mission: self.number,
            name: self.name.clone(),
            may_retry: attempt.is_some(),
            crew: (0..self.crew.len()).map(|seat| self.mech_of(seat)).collect(),
            recording: format!("/recordings/{}", self.number),
            summary: self.tally.summary(&self.shown),
            titles: self.shown.mechs().iter().map(|mech| titles(mech.design())).collect(),
            log: self.log.lines().iter().map(|line| (**line).clone()).collect(),
            left_out: self.log.left_out(),
        };
        (debrief, attempt)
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

pub(super) fn no_mission() -> Fault {
    Code::NotNow.because("no mission is under way")
}
