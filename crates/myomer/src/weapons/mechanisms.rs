//! The built constants of what readies a shot: a capacitor, a breech and a bin.

use crate::authored::{Directory, Family, HEAT_UNIT, Key, default_gear};
use crate::ids::WatcherId;
use crate::{Part, TICK_SECONDS};

#[derive(Debug)]
pub(super) struct Capacitor {
    /// The volts that one ampere adds in a tick: dt / C.
    pub(super) volts_per_ampere: f64,
    pub(super) cold_resistance: f64,
    pub(super) default_voltage: f64,
    pub(super) discharge_ticks: u32,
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

#[derive(Debug)]
pub(super) struct Breech {
    pub(super) reload_ticks: u32,
    pub(super) burst: u32,
    pub(super) min_jam_chance: f64,
    pub(super) jam_factor: f64,
    pub(super) failure_temperature: f64,
}

impl Breech {
    pub(super) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        Self {
            reload_ticks: index.ticks_of(part, Key::RechargeTime),
            burst: table.number(Key::Burst).map_or(1, |burst| burst as u32),
            min_jam_chance: table.number(Key::MinJamChance).unwrap_or(0.0),
            jam_factor: table.number(Key::JamFactor).unwrap_or(0.0),
            failure_temperature: index.number_of(part, Key::FailureTemperature),
        }
    }

    pub(super) fn jam_chance(&self, temperature: f64) -> f64 {
        (self.jam_factor * (temperature / self.failure_temperature)).clamp(self.min_jam_chance, 1.0)
    }
}

#[derive(Debug)]
pub(crate) struct Bin {
    pub(crate) part: Part,
    pub(crate) watcher: WatcherId,
    pub(crate) rounds: u32,
    pub(crate) round_damage: f64,
    pub(super) damage_factor: f64,
    pub(super) target_heat: f64,
}

impl Bin {
    pub(super) fn new(index: &Directory, part: Part) -> Self {
        let first_weapon_damage = || {
            let feeds = |weapon: &Part| {
                index.tables[*weapon].names(Key::Ammo).iter().any(|bin| bin == index.name(part))
            };
            index
                .members(Family::USES_AMMO)
                .find(feeds)
                .map(|weapon| index.number_of(weapon, Key::ShotDamage))
        };
        Self {
            part,
            watcher: index.watcher(part),
            rounds: index.number_of(part, Key::Rounds) as u32,
            damage_factor: index.number_of(part, Key::DamageFactor),
            target_heat: index.number_of(part, Key::TargetHeat),
            round_damage: index.tables[part]
                .number(Key::RoundDamage)
                .or_else(first_weapon_damage)
                .unwrap_or(0.0),
        }
    }
}
