//! Weapons that a generator charges: lasers, PPCs and the gauss.

use super::mechanisms::Capacitor;
use super::{Arsenal, Firing, Gate, Gun, Routine, WeaponState};
use crate::TICK_SECONDS;
use crate::heat::{Bodies, Heat};
use crate::ids::{BodyId, ConsumerId, WeaponId};
use crate::power::{Grid, Power};
use crate::time::count_down;

/// A weapon is loaded between these shares of its gear's voltage.
const WINDOW: (f64, f64) = (0.99, 1.01);

/// Whether a generator that gives `volts` is too weak to load a gear of `seek` volts.
pub(crate) fn is_under_window(volts: f64, seek: f64) -> bool {
    volts <= WINDOW.0 * seek
}

pub(crate) fn is_above_window(charge: f64, seek: f64) -> bool {
    charge > WINDOW.1 * seek
}

/// The energy that a generator of `supply` volts gains while a charge rises from `from` to its window at `seek`.
pub(super) fn charging_loss(capacitor: &Capacitor, supply: f64, from: f64, seek: f64) -> f64 {
    let to = (WINDOW.0 * seek).min(supply);
    above_zero(to - from) * (supply - 0.5 * (from + to)) * TICK_SECONDS / capacitor.volts_per_ampere
}

pub(super) fn dial(charge: f64, seek: f64) -> f64 {
    if is_above_window(charge, seek) {
        0.0
    } else if charge >= WINDOW.0 * seek {
        1.0
    } else {
        charge / seek
    }
}

/// All that a charging weapon needs to know of its capacitor, gear and generator, in one place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Feed {
    seek: f64,
    loaded_from: f64,
    voltage: f64,
    cold_resistance: f64,
    resistance_per_kelvin: f64,
    cold_temperature: f64,
    volts_per_ampere: f64,
    generator: BodyId,
}

impl Feed {
    pub(super) fn new(
        capacitor: &Capacitor,
        seek: f64,
        grid: &Grid,
        power: &Power,
        bodies: &Bodies,
        consumer: ConsumerId,
    ) -> Self {
        let generator = &grid.generators[power.generator_of(consumer)];
        Self {
            seek,
            loaded_from: WINDOW.0 * seek,
            voltage: power.supply(consumer),
            cold_resistance: capacitor.cold_resistance,
            resistance_per_kelvin: capacitor.cold_resistance * generator.thermal_resistivity,
            cold_temperature: bodies[generator.body].start_temperature,
            volts_per_ampere: capacitor.volts_per_ampere,
            generator: generator.body,
        }
    }

    /// For a weapon that never charges, or has not yet run.
    pub(super) fn idle(body: BodyId) -> Self {
        Self {
            seek: 0.0,
            loaded_from: 0.0,
            voltage: 0.0,
            cold_resistance: 1.0,
            resistance_per_kelvin: 0.0,
            cold_temperature: 0.0,
            volts_per_ampere: 0.0,
            generator: body,
        }
    }
}

impl Gun {
    /// One tick of charging, for a weapon that is under its window.
    #[inline(always)]
    pub(super) fn take_charge(&mut self, heat: &mut Heat, heats: bool) {
        let feed = &self.feed;
        let warming = above_zero(heat.temperature(feed.generator) - feed.cold_temperature);
        let drop = above_zero(feed.voltage - self.charge);
        let current = drop / (feed.cold_resistance + feed.resistance_per_kelvin * warming);
        self.charge += current * feed.volts_per_ampere;
        if heats {
            heat.make(feed.generator, current * (drop * TICK_SECONDS));
        }
        if self.charge >= feed.loaded_from {
            (self.charge, self.state, self.routine) =
                (self.charge.min(feed.seek), WeaponState::Loaded, Routine::Undecided);
        }
    }
}

impl Arsenal {
    pub(super) fn run_charged(&mut self, id: WeaponId, capacitor: &Capacitor, firing: &mut Firing<'_>) {
        use WeaponState::{Empty, Jammed, Loaded, Loading, Unavailable};
        let gun = &mut self.guns[id];
        match (gun.gate, gun.state) {
            (Gate::Down, _) => (gun.state, gun.charge, gun.routine) = (Unavailable, 0.0, Routine::Rest),
            (Gate::NoAmmo, Empty) => gun.routine = Routine::Rest,
            (Gate::NoAmmo, _) => self.run_dry(id, firing),
            (_, Unavailable | Empty | Jammed) => gun.state = Loading,
            (_, WeaponState::Firing) if count_down(&mut gun.timer) => gun.state = Loading,
            (_, WeaponState::Firing) => gun.routine = Routine::CountDown,
            (Gate::Open, Loaded) if gun.is_pulled(firing.tick) => self.fire_charged(id, capacitor, firing),
            (Gate::Open, Loading) if gun.charge < gun.feed.loaded_from => {
                gun.routine = Routine::Charge;
                gun.take_charge(firing.heat, firing.setup.experience.has_heat());
            }
            (Gate::Open, Loading) if !is_above_window(gun.charge, gun.feed.seek) => gun.state = Loaded,
            (Gate::Open, Loading) if !firing.setup.rules.overcharge_deadlock => {
                (gun.state, gun.charge) = (Loaded, gun.feed.seek);
            }
            (Gate::Open | Gate::NoPower, Loading | Loaded) => gun.routine = Routine::Rest,
        }
    }

    fn fire_charged(&mut self, id: WeaponId, capacitor: &Capacitor, firing: &mut Firing<'_>) {
        let gun = &mut self.guns[id];
        let strength = capacitor.strength(gun.charge);
        (gun.state, gun.charge, gun.timer) = (WeaponState::Firing, 0.0, capacitor.discharge_ticks);
        self.discharge(id, Some(strength), 1, firing);
    }

    pub(crate) fn set_gear(&mut self, id: WeaponId, gear: u8) {
        let gun = &mut self.guns[id];
        if std::mem::replace(&mut gun.gear, gear) != gear && gun.state == WeaponState::Loaded {
            gun.state = WeaponState::Loading;
        }
        self.stale = true;
    }
}

/// One instruction, where `f64::max` spends several on NaN.
#[inline(always)]
fn above_zero(value: f64) -> f64 {
    if value > 0.0 { value } else { 0.0 }
}
