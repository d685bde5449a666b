//! Weapons that a generator charges: lasers, PPCs and the gauss.

use super::{Gate, Readiness, Routine, WeaponState};
use crate::design::roster::{Directory, Roster};
use crate::design::{Key, default_gear};
use crate::heat::HeatState;
use crate::ids::{BodyId, GeneratorId, WeaponId};
use crate::power::count_down;
use crate::step::Tick;
use crate::{HEAT_UNIT, Part, TICK_SECONDS};

/// A weapon is loaded between these shares of its gear's voltage.
pub(crate) const WINDOW: (f64, f64) = (0.99, 1.01);

#[derive(Debug)]
pub(crate) struct Capacitor {
    /// The volts that one ampere adds in a tick: dt / C.
    volts_per_ampere: f64,
    cold_resistance: f64,
    default_voltage: f64,
    discharge_ticks: u32,
    pub(super) start_gear: u8,
    pub(super) gears: Vec<f64>,
}

impl Capacitor {
    pub(super) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        let rated = index.number_of(index.required(part, Key::Generator), Key::RatedVoltage);
        let shares = table.numbers(Key::Gears).expect("checked gears");
        let default_share = shares[default_gear(table)];
        let default_voltage = default_share * rated;
        let energy =
            (index.number_of(part, Key::ShotDamage) + index.number_of(part, Key::ShotHeat)) * HEAT_UNIT;
        let capacitance = 2.0 * energy / (default_voltage * default_voltage);
        Self {
            volts_per_ampere: TICK_SECONDS / capacitance,
            cold_resistance: index.number_of(part, Key::RechargeTime)
                / (-libm::log1p(-default_share) * capacitance),
            default_voltage,
            discharge_ticks: index.ticks_of(part, Key::DischargeTime),
            start_gear: table.number(Key::StartGear).map_or(default_gear(table) as u8, |gear| gear as u8),
            gears: shares.iter().map(|share| share * rated).collect(),
        }
    }

    /// A shot at `charge`, against the authored one.
    pub(super) fn strength(&self, charge: f64) -> f64 {
        let ratio = charge / self.default_voltage;
        ratio * ratio
    }
}

pub(super) fn dial(charge: f64, seek: f64) -> f64 {
    if charge > WINDOW.1 * seek {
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
        roster: &Roster,
        generator: GeneratorId,
        voltage: f64,
    ) -> Self {
        let generator = &roster.generators[generator];
        Self {
            seek,
            loaded_from: WINDOW.0 * seek,
            voltage,
            cold_resistance: capacitor.cold_resistance,
            resistance_per_kelvin: capacitor.cold_resistance * generator.thermal_resistivity,
            cold_temperature: roster.bodies[generator.body].start_temperature,
            volts_per_ampere: capacitor.volts_per_ampere,
            generator: generator.body,
        }
    }

    /// For a weapon that never charges, or has not yet settled.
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

impl WeaponState {
    /// One tick of charging, for a weapon that is under its window.
    #[inline(always)]
    pub(super) fn take_charge(&mut self, heat: &mut HeatState, heats: bool) {
        let feed = &self.feed;
        let warming = above_zero(heat.temperature(feed.generator) - feed.cold_temperature);
        let drop = above_zero(feed.voltage - self.charge);
        let current = drop / (feed.cold_resistance + feed.resistance_per_kelvin * warming);
        self.charge += current * feed.volts_per_ampere;
        if heats {
            heat.make(feed.generator, current * (drop * TICK_SECONDS));
        }
        if self.charge >= feed.loaded_from {
            (self.charge, self.readiness, self.routine) =
                (self.charge.min(feed.seek), Readiness::Loaded, Routine::Unknown);
        }
    }
}

impl Tick<'_> {
    pub(super) fn run_charged(&mut self, id: WeaponId, capacitor: &Capacitor) {
        let now = &mut self.state.weapons[id];
        match (now.gate, now.readiness) {
            (Gate::Down, _) => {
                (now.readiness, now.charge, now.routine) = (Readiness::Unavailable, 0.0, Routine::Rest)
            }
            (Gate::NoAmmo, Readiness::Empty) => now.routine = Routine::Rest,
            (Gate::NoAmmo, _) => self.run_dry(id),
            (_, Readiness::Unavailable) => now.readiness = Readiness::Loading,
            (_, Readiness::Firing) if count_down(&mut now.timer) => now.readiness = Readiness::Loading,
            (_, Readiness::Firing) => now.routine = Routine::CountDown,
            (Gate::Open, Readiness::Loaded) if now.is_pulled(self.state.tick) => {
                self.fire_charged(id, capacitor)
            }
            (Gate::Open, Readiness::Loading) if now.charge < now.feed.loaded_from => {
                now.routine = Routine::Charge;
                now.take_charge(&mut self.state.heat, self.setup.experience.has_heat());
            }
            (Gate::Open, Readiness::Loading) if now.charge <= WINDOW.1 * now.feed.seek => {
                now.readiness = Readiness::Loaded
            }
            (Gate::Open, Readiness::Loading) if !self.setup.rules.overcharge_deadlock => {
                (now.readiness, now.charge) = (Readiness::Loaded, now.feed.seek);
            }
            _ => now.routine = Routine::Rest,
        }
    }

    fn fire_charged(&mut self, id: WeaponId, capacitor: &Capacitor) {
        let now = &mut self.state.weapons[id];
        let strength = capacitor.strength(now.charge);
        (now.readiness, now.charge, now.timer) = (Readiness::Firing, 0.0, capacitor.discharge_ticks);
        self.state.spend_rounds(self.roster, id, 1);
        self.discharge(id, strength, 1);
    }

    pub(crate) fn set_gear(&mut self, id: WeaponId, gear: u8) {
        let now = &mut self.state.weapons[id];
        if std::mem::replace(&mut now.gear, gear) != gear && now.readiness == Readiness::Loaded {
            now.readiness = Readiness::Loading;
        }
    }
}

/// One instruction, where `f64::max` spends several on NaN.
#[inline(always)]
fn above_zero(value: f64) -> f64 {
    if value > 0.0 { value } else { 0.0 }
}
