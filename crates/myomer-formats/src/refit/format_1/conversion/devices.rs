//! Equipment becomes devices, melee weapons and markers, each a consumer with its own body.

use myomer::Kind;
use myomer::design::{Key, Table, Value};

use super::arms::{Arm, GUN_DAMAGE, GUN_HEAT, GUN_MASS, HEX_METRES, LEAST_MASS, MISSILE_DAMAGE};
use super::{SPEED, rounded};
use crate::import::outfit::{Appliance, Outfit};
use crate::import::table::{Blow, Marker, Setting, TURN_SECONDS};
use crate::import::unit::Unit;

const IDLE_HEAT: f64 = 0.04;
const GENERATOR_SHARE: f64 = 0.25;
const USUAL_RISE: f64 = 300.0;
const LEAST_THRUST: f64 = 16.0;
const LEAST_RESERVE: f64 = 1.0;
const MOST_POINTS: f64 = 12.0;
const JET_REFILL_SECONDS: f64 = 10.0;
const MISSILES_A_SHOT: f64 = 5.0;
const SHOT_BLAST: f64 = 2.0;
const ARMS_LENGTH: f64 = 12.0;
const SWING_HEAT: f64 = 0.1;
const MARKER_PULSE: f64 = 0.1;

/// The devices, still without their wiring, and the bins of those that take ammunition.
pub(super) fn devices(unit: &Unit, outfit: &Outfit) -> (Vec<Arm>, Vec<Table>) {
    let names: Vec<_> = outfit.appliances.iter().map(|it| it.part.clone()).collect();
    let bin_names: Vec<_> = outfit.magazines.iter().map(|it| it.part.clone()).collect();
    let mut arms = Vec::new();
    for (appliance, name) in outfit.appliances.iter().zip(&names) {
        let mut table = Table::subsystem(name, Kind::Device)
            .with(Key::Label, label(appliance))
            .with(Key::Zone, appliance.location.zone_name(unit.legs));
        if appliance.takes_ammunition {
            let own = outfit.magazines.iter().zip(&bin_names).filter(|(bin, _)| bin.feeds == appliance.name);
            table.set(Key::Ammo, own.map(|(_, name)| name.clone()).collect::<Vec<_>>());
        }
        arms.push(device(table, appliance, &outfit.appliances));
    }
    let bins = outfit.magazines.iter().zip(&bin_names).filter_map(|(bin, name)| {
        let fed = outfit.appliances.iter().zip(&names).filter(|(it, _)| it.name == bin.feeds);
        let (_, nearest) = fed.min_by_key(|(it, _)| it.location != bin.location)?;
        let table = Table::subsystem(name, Kind::AmmoBin)
            .with(Key::Zone, bin.location.zone_name(unit.legs))
            .with(Key::Watches, nearest.as_str())
            .with(Key::Rounds, (bin.shots * MISSILES_A_SHOT).floor());
        Some(table.with(Key::RoundDamage, rounded(SHOT_BLAST * MISSILE_DAMAGE / MISSILES_A_SHOT)))
    });
    (arms, bins.collect())
}

fn label(appliance: &Appliance) -> String {
    match appliance.count {
        1 => appliance.name.to_owned(),
        count => format!("{count} {}s", appliance.name),
    }
}

fn device(mut table: Table, appliance: &Appliance, all: &[Appliance]) -> Arm {
    let row = appliance.device;
    let sharers = all.iter().filter(|other| row.pooled && other.name == appliance.name).count();
    for (key, setting) in &row.keys {
        let value: Value = match setting {
            // Shares compound, so this is a little under the whole when all of them work.
            Setting::Number(share) if sharers > 1 => rounded(share / sharers as f64).into(),
            Setting::Number(number) => (*number).into(),
            Setting::Flag(flag) => (*flag).into(),
            Setting::Word(word) => word.as_str().into(),
        };
        table.set(*key, value);
    }
    table.set(Key::BlastDamage, rounded(row.blast * MISSILE_DAMAGE));
    let heat = row.heat * f64::from(appliance.count) * GUN_HEAT;
    let mut seconds = TURN_SECONDS;
    if row.jump > 0.0 {
        let points = |it: &Appliance| it.device.jump * f64::from(it.count);
        let (own, total) = (points(appliance), all.iter().map(points).sum::<f64>());
        seconds = LEAST_RESERVE + total;
        table = table
            .with(Key::Thrust, rounded((LEAST_THRUST + total).min(2.0 * LEAST_THRUST) * own / total))
            .with(Key::JumpSpeed, SPEED * own.min(MOST_POINTS))
            .with(Key::Reserve, seconds)
            .with(Key::RefillTime, JET_REFILL_SECONDS);
    }
    let peak = (heat / seconds).max(IDLE_HEAT);
    let intercepts = row.keys.contains_key(&Key::Intercept);
    let running = if intercepts { IDLE_HEAT } else { peak };
    if intercepts {
        table.set(Key::ActionHeat, rounded(heat / MISSILES_A_SHOT));
    }
    let thermal_mass = (heat * GUN_MASS).round().max(LEAST_MASS);
    let table = table
        .with(Key::ThermalMass, thermal_mass)
        .with(Key::RunningHeat, rounded(running * (1.0 - GENERATOR_SHARE)))
        .with(Key::GeneratorHeat, rounded(running * GENERATOR_SHARE));
    let link_load = Some((peak * (1.0 - GENERATOR_SHARE), row.rise.unwrap_or(USUAL_RISE)));
    Arm {
        table,
        thermal_mass,
        load: heat / TURN_SECONDS * row.duty.unwrap_or(1.0),
        charge_load: 0.0,
        link_load,
    }
}

/// The melee weapons and markers, still without their wiring.
pub(super) fn tools(unit: &Unit, outfit: &Outfit) -> Vec<Arm> {
    let each = outfit.tools.iter().zip(&outfit.tool_parts).filter_map(|((gear, location), name)| {
        let melee = gear.blow.as_ref().map(|blow| melee(name, blow, unit.mass));
        let table = melee.or_else(|| gear.marker.as_ref().map(|it| marker(name, it)))?;
        let heat = table.number(Key::ShotHeat).unwrap_or_default();
        let thermal_mass = (heat * GUN_MASS).round().max(LEAST_MASS);
        let table = table
            .with(Key::Label, gear.name.as_str())
            .with(Key::Zone, location.zone_name(unit.legs))
            .with(Key::ThermalMass, thermal_mass)
            .with(Key::RechargeTime, TURN_SECONDS);
        Some(Arm {
            table,
            thermal_mass,
            load: 0.0,
            charge_load: 0.0,
            link_load: Some((heat / TURN_SECONDS, USUAL_RISE)),
        })
    });
    each.collect()
}

fn melee(name: &str, blow: &Blow, mass: u32) -> Table {
    // The table's shares are rounded, so a whole number of points may come out a shade over.
    let damage = (blow.share * f64::from(mass) - 0.01).ceil() + blow.damage;
    Table::subsystem(name, Kind::Melee)
        .with(Key::ShotDamage, rounded(damage * GUN_DAMAGE))
        .with(Key::ShotHeat, rounded((blow.heat + SWING_HEAT * damage) * GUN_HEAT))
        .with(Key::Range, ARMS_LENGTH)
}

fn marker(name: &str, marker: &Marker) -> Table {
    Table::subsystem(name, Kind::Laser)
        .with(Key::ShotDamage, MARKER_PULSE)
        .with(Key::ShotHeat, MARKER_PULSE)
        .with(Key::Range, marker.range * HEX_METRES)
        .with(Key::MarkTime, marker.marks)
}
