//! One tick, phase by phase.

use crate::damage::Inbox;
use crate::design::roster::Roster;
use crate::state::State;
use crate::telemetry::EventQueue;
use crate::{Event, EventKind, Part, Setup};

/// What the phases work on. Each domain adds its own methods.
pub(crate) struct Tick<'a> {
    pub(crate) roster: &'a Roster,
    pub(crate) setup: &'a Setup,
    pub(crate) spawn: &'a State,
    pub(crate) state: &'a mut State,
    pub(crate) inbox: &'a mut Inbox,
    pub(crate) events: &'a mut EventQueue,
}

/// Built twice: for any CPU, and with wider vectors. Neither fuses nor reorders, so both give the same bits.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(crate) fn step(tick: &mut Tick) {
    tick.run();
}

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn run(&mut self) {
        self.run_commands();
        if std::mem::take(&mut self.state.unsettled) {
            self.settle();
        }
        self.aim_torsos();
        self.run_weapons();
        self.run_myomers();
        self.flush();
        if self.setup.experience.has_heat() {
            self.conduct_heat();
            self.move_coolant();
        }
        self.gather_damage();
        self.walk();
    }

    /// Phases 2 to 4 and the outputs of phase 5, which only change after something else has.
    #[inline(never)]
    fn settle(&mut self) {
        self.run_generators();
        self.run_consumers();
        self.run_watchers();
        self.update_outputs();
        self.state.derive_drive(self.roster);
        self.state.derive_gates(self.roster);
    }

    pub(crate) fn emit(&mut self, part: impl Into<Option<Part>>, kind: EventKind) {
        self.events.push(Event { tick: self.state.tick, part: part.into(), kind });
    }
}
