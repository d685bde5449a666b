//! Phase 5: weapons and their ammo. Damage, heat, power and the watchers are beneath it.
//!
//! This file holds what the charged and the reloaded ones share.

mod ammo;
mod armament;
mod ballistics;
mod charged;
mod mechanisms;
mod reloaded;
mod states;
mod status;
mod triggers;

pub use ammo::BinState;
pub(crate) use ammo::COOK_OFF_TICKS;
pub(crate) use armament::Armament;
pub use ballistics::Ballistics;
pub(crate) use charged::{is_above_window, is_under_window};
pub use states::{Outage, WeaponState};

use ammo::Stock;
use armament::{Action, Weapon};
use charged::Feed;

use crate::authored::HEAT_UNIT;
use crate::authored::keys::GROUPS;
use crate::damage::Damage;
use crate::event::EventQueue;
use crate::heat::{Bodies, Heat, HeatLevel};
use crate::ids::{BinId, By, WeaponId};
use crate::power::{Grid, Power, PowerState};
use crate::prefetch::fetch;
use crate::reuse::reusable;
use crate::stored::{Whole, fields};
use crate::{EventKind, Setup};

/// What the rest of the mech lets a weapon do, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gate {
    Down,
    NoAmmo,
    NoPower,
    Open,
}

/// The move that a weapon will keep making until something changes, so that it need not be chosen again each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Routine {
    Rest = 1,
    Charge = 2,
    /// Only until the timer is about to run out.
    CountDown = 4,
    /// The next move has to be chosen from the weapon's gate and state.
    Undecided = 8,
}

/// What changes about a weapon.
#[derive(Clone, Copy, Debug)]
struct Gun {
    charge: f64,
    draws: u64,
    /// Counts a reload, a discharge or an eject.
    timer: u32,
    shots: u32,
    state: WeaponState,
    gear: u8,
    group: u8,
    held: bool,
    /// It is its group's trigger that holds it, so it lets go when it leaves the group.
    held_by_group: bool,
    jammed: bool,
    ejecting: bool,
    /// Derived: the tick of the last press, so that one released within its tick still counts.
    pressed_at: u64,
    /// Derived, as are `routine` and `feed`.
    gate: Gate,
    routine: Routine,
    feed: Feed,
}

impl Gun {
    fn spawn(weapon: &Weapon) -> Self {
        let (state, gear) = match &weapon.action {
            Action::Charged(capacitor) => (WeaponState::Loading, capacitor.start_gear),
            Action::Reloaded(_) => (WeaponState::Loaded, 0),
        };
        Self {
            charge: 0.0,
            draws: 0,
            timer: 0,
            shots: 0,
            state,
            gear,
            group: weapon.group,
            held: false,
            held_by_group: false,
            jammed: false,
            ejecting: false,
            pressed_at: 0,
            gate: Gate::Down,
            routine: Routine::Undecided,
            feed: Feed::idle(weapon.body),
        }
    }

    /// Makes this tick's move, unless it has yet to be chosen.
    #[inline(always)]
    fn follow_routine(&mut self, heat: &mut Heat, heats: bool) -> bool {
        // Tests of bits, which the compiler does not turn into a jump through a table.
        let is = |routine: Routine| self.routine as u8 & routine as u8 != 0;
        if is(Routine::Rest) {
            return true;
        }
        if is(Routine::Charge) {
            self.take_charge(heat, heats);
        } else if is(Routine::CountDown) && self.timer > 1 {
            self.timer -= 1;
        } else {
            return false;
        }
        true
    }
}

reusable! {
    pub(crate) struct Arsenal {
        guns: By<WeaponId, Gun>,
        stocks: By<BinId, Stock>,
        /// The id of the locked mech.
        target: Option<u32>,
        /// Derived: a gear or a stock has changed, so the gates and feeds, and perhaps a tap, must follow.
        stale: bool,
        /// Derived: a bin may be cooking.
        bins_at_risk: bool,
    }
}

fields!(Arsenal, |arsenal, _: Whole| {
    "target": arsenal.target, ANY;
});

fields!(Arsenal, |arsenal, (id, weapon): (WeaponId, &Weapon)| {
    "state": arsenal.guns[id].state, ANY;
    "timer": arsenal.guns[id].timer, ANY;
    "charge": arsenal.guns[id].charge, up_to(weapon.gears().iter().fold(0.0, |a, b| b.max(a)));
    "gear": arsenal.guns[id].gear, whole(0, weapon.gears().len().saturating_sub(1));
    "group": arsenal.guns[id].group, GROUPS;
    "held": arsenal.guns[id].held, ANY;
    "held_by_group"?: arsenal.guns[id].held_by_group, ANY;
    "jammed": arsenal.guns[id].jammed, ANY;
    "ejecting": arsenal.guns[id].ejecting, ANY;
    "shots": arsenal.guns[id].shots, ANY;
    "draws": arsenal.guns[id].draws, ANY;
});

/// What a weapon's move reads and works on, besides the arsenal.
pub(crate) struct Firing<'a> {
    pub(crate) armament: &'a Armament,
    pub(crate) setup: &'a Setup,
    pub(crate) tick: u64,
    /// Scales a blow.
    pub(crate) force: f64,
    pub(crate) damage: &'a Damage,
    pub(crate) heat: &'a mut Heat,
    pub(crate) events: &'a mut EventQueue,
}

impl Arsenal {
    pub(crate) fn spawn(armament: &Armament) -> Self {
        Self {
            guns: armament.weapons.map(Gun::spawn),
            stocks: armament.bins.map(Stock::spawn),
            target: None,
            stale: true,
            bins_at_risk: true,
        }
    }

    /// Returns to the spawn state, while the dice run on.
    pub(crate) fn reset(&mut self, spawn: &Self) {
        let mut guns = std::mem::take(&mut self.guns);
        guns.iter_mut().zip(spawn.guns.iter()).for_each(|(gun, new)| *gun = Gun { draws: gun.draws, ..*new });
        self.stocks.clone_from(&spawn.stocks);
        *self = Self { guns, stocks: std::mem::take(&mut self.stocks), ..*spawn };
    }

    #[inline(always)]
    pub(crate) fn is_stale(&self) -> bool {
        self.stale
    }

    /// Works out what each weapon may do, and what it charges from.
    pub(crate) fn follow_power(
        &mut self,
        armament: &Armament,
        grid: &Grid,
        power: &Power,
        bodies: &Bodies,
        heat: &Heat,
        damage: &Damage,
    ) {
        self.stale = false;
        for (id, weapon) in armament.weapons.entries() {
            let failed = !damage.is_whole(weapon.part) || heat.level(weapon.body) == HeatLevel::Failure;
            self.guns[id].gate = if failed || !damage.is_alive() {
                Gate::Down
            } else if self.is_dry(armament, damage, weapon.bins.as_deref()) {
                Gate::NoAmmo
            } else if power.state(weapon.consumer) == PowerState::Ready {
                Gate::Open
            } else {
                Gate::NoPower
            };
            if let Action::Charged(capacitor) = &weapon.action {
                let seek = self.seek(armament, id);
                self.guns[id].feed = Feed::new(capacitor, seek, grid, power, bodies, weapon.consumer);
            }
            self.guns[id].routine = Routine::Undecided;
        }
    }

    /// Lets the weapons keep to their routines, up to the first that has none. Returns that one's place.
    #[inline(always)]
    pub(crate) fn follow_routines(&mut self, heat: &mut Heat, heats: bool) -> Option<usize> {
        for (at, gun) in self.guns.iter_mut().enumerate() {
            if !gun.follow_routine(heat, heats) {
                return Some(at);
            }
        }
        None
    }

    /// The rest of the phase, from the first weapon whose move has to be chosen.
    pub(crate) fn choose_moves(&mut self, first: usize, firing: &mut Firing<'_>) {
        for (id, weapon) in firing.armament.weapons.entries().skip(first) {
            let gun = &mut self.guns[id];
            if !gun.follow_routine(firing.heat, firing.setup.experience.has_heat()) {
                gun.routine = Routine::Undecided;
                match &weapon.action {
                    Action::Charged(capacitor) => self.run_charged(id, capacitor, firing),
                    Action::Reloaded(breech) => self.run_reloaded(id, breech, firing),
                }
            }
        }
    }

    /// Fires up to so many rounds. The strength, against the authored damage and heat, is their number unless it is given.
    fn discharge(&mut self, id: WeaponId, strength: Option<f64>, wanted: u32, firing: &mut Firing<'_>) {
        let (armament, weapon) = (firing.armament, &firing.armament.weapons[id]);
        let bin =
            self.next_bin(armament, firing.damage, weapon.bins.as_deref()).map(|bin| &armament.bins[bin]);
        let rounds = self.spend_rounds(armament, firing.damage, weapon.bins.as_deref(), wanted);
        let strength = strength.unwrap_or(rounds.into());
        let heat = if firing.setup.experience.has_heat() { weapon.shot_heat * strength } else { 0.0 };
        firing.heat.make(weapon.body, heat * HEAT_UNIT);
        self.guns[id].shots = self.guns[id].shots.wrapping_add(1);
        let force = if weapon.ballistics.melee { firing.force } else { 1.0 };
        let shot = weapon.shot(firing.setup.id, strength * force, rounds, bin);
        firing.events.emit(weapon.part, EventKind::Fired { shot, heat });
    }

    #[cold]
    fn run_dry(&mut self, id: WeaponId, firing: &mut Firing<'_>) {
        let gun = &mut self.guns[id];
        (gun.state, gun.charge) = (WeaponState::Empty, 0.0);
        firing.events.emit(firing.armament.weapons[id].part, EventKind::Empty);
    }

    pub(crate) fn prefetch(&self) {
        fetch(&self.guns);
    }
}
