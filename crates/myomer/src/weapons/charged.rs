//! Weapons that a generator charges: lasers, PPCs and the gauss.

use super::{Gate, Readiness};
use crate::design::roster::Directory;
use crate::design::{Key, default_gear};
use crate::ids::WeaponId;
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

impl Tick<'_> {
    #[inline(always)]
    pub(super) fn run_charged(&mut self, id: WeaponId, capacitor: &Capacitor) {
        let now = &mut self.state.weapons[id];
        match (now.gate, now.readiness) {
            (Gate::Open, Readiness::Loading) => self.charge(id, capacitor),
            (Gate::Down, _) => (now.readiness, now.charge) = (Readiness::Unavailable, 0.0),
            (Gate::NoAmmo, Readiness::Empty) => {}
            (Gate::NoAmmo, _) => self.run_dry(id),
            (_, Readiness::Unavailable) => now.readiness = Readiness::Loading,
            (_, Readiness::Firing) if count_down(&mut now.timer) => now.readiness = Readiness::Loading,
            (Gate::Open, Readiness::Loaded) if now.is_pulled(self.state.tick) => {
                self.fire_charged(id, capacitor)
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn charge(&mut self, id: WeaponId, capacitor: &Capacitor) {
        let (now, heat) = (&mut self.state.weapons[id], &mut self.state.heat);
        let feed = &now.feed;
        let (from, to) = (WINDOW.0 * feed.seek, WINDOW.1 * feed.seek);
        if now.charge < from {
            let warming = above_zero(heat.temperature(feed.generator) - feed.cold_temperature);
            let resistance = capacitor.cold_resistance * (1.0 + feed.thermal_resistivity * warming);
            let drop = above_zero(feed.voltage - now.charge);
            let current = drop / resistance;
            now.charge += current * capacitor.volts_per_ampere;
            if self.setup.experience.has_heat() {
                heat.make(feed.generator, current * (drop * TICK_SECONDS));
            }
            if now.charge < from {
                return;
            }
            now.charge = now.charge.min(feed.seek);
        } else if now.charge > to {
            if self.setup.rules.overcharge_deadlock {
                return;
            }
            now.charge = feed.seek;
        }
        now.readiness = Readiness::Loaded;
    }

    #[inline(never)]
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
