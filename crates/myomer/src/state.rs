//! Everything about a mech that changes: each domain's state, the clock and the waiting commands.

use crate::command::Schedule;
use crate::coolant::Coolant;
use crate::damage::Damage;
use crate::equipment::Equipment;
use crate::factory::Roster;
use crate::heat::Heat;
use crate::motion::Motion;
use crate::power::Power;
use crate::reuse::reusable;
use crate::stored::{Whole, fields};
use crate::watchers::Watchers;
use crate::weapons::Arsenal;
use crate::{Experience, PowerMode, Setup};

reusable! {
    pub(crate) struct State {
        pub(crate) tick: u64,
        pub(crate) schedule: Schedule,
        pub(crate) damage: Damage,
        pub(crate) heat: Heat,
        pub(crate) coolant: Coolant,
        pub(crate) power: Power,
        pub(crate) watchers: Watchers,
        pub(crate) arsenal: Arsenal,
        pub(crate) equipment: Equipment,
        pub(crate) motion: Motion,
    }
}

fields!(State, |state, _: Whole| {
    "tick": state.tick, TICKS;
});

impl State {
    pub(crate) fn spawn(roster: &Roster, setup: &Setup) -> Self {
        let mode = if setup.experience == Experience::Expert { PowerMode::Manual } else { PowerMode::Auto };
        let mut state = Self {
            tick: 0,
            schedule: Schedule::default(),
            damage: Damage::spawn(&roster.hull),
            heat: Heat::spawn(&roster.bodies, setup.ambient),
            coolant: Coolant::spawn(&roster.plumbing),
            power: Power::spawn(&roster.grid, mode),
            watchers: Watchers::spawn(&roster.watchlist),
            arsenal: Arsenal::spawn(&roster.armament),
            equipment: Equipment::spawn(&roster.kit),
            motion: Motion::at(setup.placement, setup.surface),
        };
        state.derive(roster);
        state
    }

    /// After a spawn or a load, rebuilds the derived fields that cannot wait for the first tick.
    pub(crate) fn derive(&mut self, roster: &Roster) {
        self.heat.derive(&roster.bodies);
        self.coolant.derive(&roster.plumbing);
        self.power.derive();
        self.equipment.derive(&roster.kit);
        self.motion.derive();
    }

    /// The clock, the air, gravity, the waiting commands and the random streams run on; all else starts again.
    pub(crate) fn reset(&mut self, spawn: &Self) {
        let Self { tick: _, schedule: _, damage, heat, coolant, power, watchers, arsenal, equipment, motion } =
            self;
        damage.reset(&spawn.damage);
        heat.reset(&spawn.heat);
        coolant.clone_from(&spawn.coolant);
        power.clone_from(&spawn.power);
        watchers.clone_from(&spawn.watchers);
        arsenal.reset(&spawn.arsenal);
        equipment.reset(&spawn.equipment);
        motion.reset(&spawn.motion);
    }

    pub(crate) fn prefetch(&self) {
        self.heat.prefetch();
        self.damage.prefetch();
        self.coolant.prefetch();
        self.arsenal.prefetch();
        self.power.prefetch();
        self.watchers.prefetch();
    }
}
