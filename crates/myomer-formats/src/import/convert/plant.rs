//! The bank, the coolant loops and the generators, sized by the heat sinks and the engine.
//!
//! A tabletop heat point makes a different amount of heat here in every weapon, because charging heats a
//! generator too. So each link is sized for the heat that it really carries, times the *cover*: the share of
//! the mech's tabletop heat that its sinks shed. Mechs of equal cover then run about equally hot. A gun that is
//! added lowers the cover as much as it raises the load, so it brings neither cooling nor room for heat with it.

use myomer::design::{Key, Table};
use myomer::{HEAT_UNIT, Kind};

use super::arms::Arm;
use super::wiring::{GENERATORS, LOOPS, SUPPORT_GENERATOR, SUPPORT_LOOP, Wiring};
use super::{rounded, significant};
use crate::import::hit_location::HitLocation;
use crate::import::outfit::Outfit;
use crate::import::table::TURN_SECONDS;
use crate::import::unit::Unit;

pub(super) const BANK: &str = "Bank";

/// The stock designs' figures.
const BANK_MASS: f64 = 1_390_000.0;
const CONDENSER_MASS: f64 = 410_000.0;
const CONDENSER_CONDUCTANCE: f64 = 280_000.0;
const GENERATOR_CONDUCTANCE: f64 = 180_000.0;
const REFRIGERATION: f64 = 3.0;
const VALVE_SHARE: f64 = 1.0 / 6.0;
const TAPS: usize = 6;
/// The myomers, the sensor and the avionics.
const SUPPORT_TAPS: usize = 3;
/// These let a pilot move a weapon over when another generator fails.
const SPARE_TAPS: usize = 2;
/// The thermal mass of each generator of an engine of the usual rating.
const GENERATOR_MASS: f64 = 450_000.0;
/// A third of the stock figure. Heat then stops a generator before it slows it much, as on the tabletop.
const RESISTIVITY: f64 = 0.0001;
const USUAL_RATING: f64 = 250.0;
/// The sinks that have the stock support loop and tank.
const STOCK_DISSIPATION: f64 = 10.0;
const TANK_CAPACITY: f64 = 12.0;

/// Tabletop heat of a running mech.
const RUNNING_HEAT: f64 = 2.0;
/// What a mech without sinks sheds through its skin.
const LEAST_DISSIPATION: f64 = 1.0;
const MOST_COVER: f64 = 6.0;
/// Kelvin that steady fire would hold across each kind of link at a cover of 1.
const WEAPON_RISE: f64 = 180.0;
const WEAPON_LOOP_RISE: f64 = 1000.0;
const GENERATOR_RISE: f64 = 250.0;
const GENERATOR_LOOP_RISE: f64 = 3800.0;
const BANK_RISE: f64 = 650.0;
/// A body's own link is never sized for less than this, so that a weapon which is fired alone stays usable.
const LEAST_BODY_COVER: f64 = 0.2;
/// Seconds in which a condenser alone would settle.
const LOOP_SECONDS: f64 = 36.0;
const LEAST_CONDENSER_MASS: f64 = 100_000.0;
/// Heat a second for which an idle body or loop is sized.
const LEAST_LOAD: f64 = 0.5;
/// Energy a second for each kelvin: the least for a device, with which it cools in under a minute.
const LEAST_RATE: f64 = 900.0;
/// The most that one volley's charging may warm a generator, so that no mech stops before it has fired.
const VOLLEY_RISE: f64 = 1750.0;

/// Wires the consumers, and returns the bank, the reservoir, six condensers and four generators.
pub(super) fn build(unit: &Unit, outfit: &Outfit, arms: &mut [Arm]) -> Vec<Table> {
    let dissipation =
        (f64::from(outfit.dissipation) + f64::from(outfit.extra_dissipation)).max(LEAST_DISSIPATION);
    let (cover, wiring) = (cover(outfit, dissipation), Wiring::new(outfit, arms));
    let support = (dissipation / STOCK_DISSIPATION).clamp(0.6, MOST_COVER);
    let loops = size_loops(arms, &wiring, cover, support);
    let load = arms.iter().map(|arm| arm.load + arm.charge_load).sum();

    let mut tables =
        Vec::from(bank(unit, dissipation, rate(load, cover, BANK_RISE) + rate(1.0, support, BANK_RISE)));
    tables.extend(loops.iter().enumerate().map(|(on, size)| condenser(unit, on, size)));
    tables.extend((0..GENERATORS.len()).map(|on| generator(unit, on, arms, &wiring, &loops, cover)));
    for (arm, (generator, on)) in arms.iter_mut().zip(wiring.generators.into_iter().zip(wiring.loops)) {
        // A gun's link follows the cover, and a device's does not.
        let rate = match arm.link_load {
            Some((load, rise)) => (load * HEAT_UNIT / rise).max(LEAST_RATE),
            None => rate(arm.load, cover.max(LEAST_BODY_COVER), WEAPON_RISE),
        };
        arm.table.set(Key::Generator, GENERATORS[generator]);
        arm.table.set(Key::Link, LOOPS[on]);
        arm.table.set(Key::Conductance, body_conductance(rate, arm.thermal_mass, loops[on].mass));
    }
    tables
}

fn cover(outfit: &Outfit, dissipation: f64) -> f64 {
    let guns = outfit.guns.iter().filter(|gun| !gun.one_shot).map(|gun| gun.heat() * gun.heat_factor());
    let appliances = outfit
        .appliances
        .iter()
        .map(|it| it.device.heat * f64::from(it.count) * it.device.duty.unwrap_or(1.0));
    (dissipation / (guns.chain(appliances).sum::<f64>() + RUNNING_HEAT)).min(MOST_COVER)
}

struct LoopSize {
    mass: f64,
    conductance: f64,
}

fn size_loops(arms: &[Arm], wiring: &Wiring, cover: f64, support: f64) -> [LoopSize; LOOPS.len()] {
    // Each in the heat a second of weapons, which are kept cooler than generators.
    let mut loads = [0.0; LOOPS.len()];
    for (at, arm) in arms.iter().enumerate() {
        loads[wiring.loops[at]] += arm.load;
        if let Some(on) = wiring.generator_loops.get(wiring.generators[at]) {
            loads[*on] += arm.charge_load * WEAPON_LOOP_RISE / GENERATOR_LOOP_RISE;
        }
    }
    std::array::from_fn(|on| {
        if on == SUPPORT_LOOP {
            return LoopSize { mass: CONDENSER_MASS, conductance: CONDENSER_CONDUCTANCE * support };
        }
        let rate = rate(loads[on], cover, WEAPON_LOOP_RISE);
        let mass = significant((rate * LOOP_SECONDS).max(LEAST_CONDENSER_MASS));
        LoopSize { mass, conductance: condenser_conductance(rate, mass) }
    })
}

fn generator(unit: &Unit, on: usize, arms: &[Arm], wiring: &Wiring, loops: &[LoopSize], cover: f64) -> Table {
    let fed = || arms.iter().zip(&wiring.generators).filter(|(_, own)| **own == on).map(|(arm, _)| arm);
    let load: f64 = fed().map(|arm| arm.charge_load).sum();
    let engine_mass = GENERATOR_MASS * (1.0 + f64::from(unit.engine_rating) / USUAL_RATING) / 2.0;
    let mass = significant(engine_mass.max(load * TURN_SECONDS * HEAT_UNIT / VOLLEY_RISE));
    let (link, conductance, taps) = if on == SUPPORT_GENERATOR {
        (SUPPORT_LOOP, GENERATOR_CONDUCTANCE, SUPPORT_TAPS + fed().count())
    } else {
        let (link, rate) =
            (wiring.generator_loops[on], rate(load, cover.max(LEAST_BODY_COVER), GENERATOR_RISE));
        (link, body_conductance(rate, mass, loops[link].mass), fed().count())
    };
    // An engine that reaches into the side torsos has two of its generators there.
    let location = match on {
        1 if unit.engine_side_slots > 0 => HitLocation::LeftTorso,
        2 if unit.engine_side_slots > 0 => HitLocation::RightTorso,
        _ => HitLocation::CenterTorso,
    };
    body(GENERATORS[on], Kind::Generator, mass, conductance)
        .with(Key::ThermalResistivity, RESISTIVITY)
        .with(Key::MaxTaps, TAPS.max(taps + SPARE_TAPS) as f64)
        .with(Key::Link, LOOPS[link])
        .with(Key::Zone, location.zone_name(unit.legs))
}

/// The conductance at which a body passes `rate` to its condenser: the heat law, linearised.
fn body_conductance(rate: f64, mass: f64, condenser_mass: f64) -> f64 {
    significant(rate * (mass + condenser_mass).powi(2) / (mass * condenser_mass))
}

/// A body in the centre torso.
pub(super) fn body(name: &str, kind: Kind, mass: f64, conductance: f64) -> Table {
    Table::subsystem(name, kind)
        .with(Key::Zone, "center-torso")
        .with(Key::ThermalMass, mass)
        .with(Key::Conductance, conductance)
}

/// Energy a second for each kelvin, such that `load` holds `rise` at a cover of 1.
fn rate(load: f64, cover: f64, rise: f64) -> f64 {
    load.max(LEAST_LOAD) * HEAT_UNIT * cover / rise
}

/// The conductance at which a condenser sheds `rate` with every valve at 1: the heat law, linearised.
fn condenser_conductance(rate: f64, mass: f64) -> f64 {
    let inertia = mass / REFRIGERATION + BANK_MASS;
    rate * inertia.powi(2) / (VALVE_SHARE * mass * BANK_MASS)
}

fn bank(unit: &Unit, dissipation: f64, radiator: f64) -> [Table; 2] {
    let sinks = f64::from(unit.heat_sinks.max(1));
    [
        body(BANK, Kind::HeatBank, BANK_MASS, significant(radiator / (0.1 * sinks)))
            .with(Key::SinkCount, sinks)
            .with(Key::CoolantCapacity, 4),
        body("Reservoir", Kind::Reservoir, 100_000.0, 10_000.0)
            .with(Key::Link, BANK)
            .with(Key::CoolantCapacity, rounded(TANK_CAPACITY * dissipation / sinks)),
    ]
}

fn condenser(unit: &Unit, on: usize, size: &LoopSize) -> Table {
    let side = if on.is_multiple_of(2) { HitLocation::LeftTorso } else { HitLocation::RightTorso };
    body(LOOPS[on], Kind::Condenser, size.mass, significant(size.conductance))
        .with(Key::Zone, side.zone_name(unit.legs))
        .with(Key::Link, BANK)
}
