//! Everything about a mech that changes.

use crate::command::{Controls, Schedule};
use crate::coolant::CoolantState;
use crate::damage::DamageState;
use crate::design::roster::Roster;
use crate::heat::HeatState;
use crate::ids::{BinId, By, ConsumerId, GeneratorId, WatcherId, WeaponId};
use crate::motion::Motion;
use crate::power::{ConsumerState, GeneratorState};
use crate::watchers::{Sway, WatcherState};
use crate::weapons::{BinState, WeaponState};
use crate::{Experience, PowerMode, Setup};

/// Declares a struct whose `clone_from` reuses every field's storage, which a derived one does not.
macro_rules! reusable {
    ($(#[$meta:meta])* pub(crate) struct $name:ident { $($(#[$doc:meta])* $vis:vis $field:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Debug)]
        pub(crate) struct $name {
            $($(#[$doc])* $vis $field: $type,)+
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field),)+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)+
            }
        }
    };
}
pub(crate) use reusable;

reusable! {
    /// A field is either listed in `snapshot::fields`, or marked as derived and rebuilt from those that are.
    pub(crate) struct State {
        pub(crate) tick: u64,
        pub(crate) schedule: Schedule,
        pub(crate) controls: Controls,
        pub(crate) damage: DamageState,
        pub(crate) heat: HeatState,
        pub(crate) coolant: CoolantState,
        pub(crate) generators: By<GeneratorId, GeneratorState>,
        pub(crate) consumers: By<ConsumerId, ConsumerState>,
        pub(crate) weapons: By<WeaponId, WeaponState>,
        pub(crate) bins: By<BinId, BinState>,
        pub(crate) watchers: By<WatcherId, WatcherState>,
        pub(crate) motion: Motion,
        pub(crate) sway: Sway,
        /// Derived: phases 2 to 4 may have work to do. Running them needlessly changes nothing.
        pub(crate) unsettled: bool,
        /// Derived: unless something unsettles them, those phases only count timers down for so many ticks.
        pub(crate) quiet_ticks: u32,
    }
}

impl State {
    pub(crate) fn spawn(roster: &Roster, setup: &Setup) -> Self {
        let mode = if setup.experience == Experience::Expert { PowerMode::Manual } else { PowerMode::Auto };
        let mut state = Self {
            tick: 0,
            schedule: Schedule::default(),
            controls: Controls::default(),
            damage: DamageState::spawn(roster),
            heat: HeatState::spawn(roster),
            coolant: CoolantState::spawn(roster),
            generators: roster.generators.map(GeneratorState::spawn),
            consumers: roster.consumers.map(|consumer| ConsumerState::spawn(consumer, mode)),
            weapons: roster.weapons.map(WeaponState::spawn),
            bins: roster.bins.map(BinState::spawn),
            watchers: roster.watchers.map(|_| WatcherState::SPAWN),
            motion: Motion::at(setup.placement),
            sway: Sway::default(),
            unsettled: true,
            quiet_ticks: 0,
        };
        state.derive(roster);
        state
    }

    /// Rebuilds every derived field, or marks it to be rebuilt before its next use.
    pub(crate) fn derive(&mut self, roster: &Roster) {
        self.unsettled = true;
        self.damage.bins_at_risk = true;
        self.count_taps();
        self.share_flow(roster);
        self.motion.face(self.motion.heading);
        self.derive_drive(roster);
        for (body, _) in roster.bodies.entries() {
            self.derive_link(roster, body);
            self.derive_band(roster, body);
        }
    }
}
