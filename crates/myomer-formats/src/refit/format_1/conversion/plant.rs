//! The bank, the coolant loops and the generators, sized by the heat sinks and the engine.
//!
//! A tabletop heat point makes a different amount of heat here in every weapon, because charging heats a
//! generator too. So each link is sized for the heat that it really carries, times the *cover*: the share of
//! the mech's tabletop heat that its sinks shed. Mechs of equal cover then run about equally hot.

use myomer::design::{Key, Table};
use myomer::{HEAT_UNIT, Kind};

use super::arms::Arm;
use super::significant;
use crate::import::hit_location::HitLocation;
use crate::import::outfit::Outfit;
use crate::import::table::TURN_SECONDS;
use crate::import::unit::Unit;

pub(super) const BANK: &str = "Bank";
pub(super) const SUPPORT_LOOP: &str = "Condenser6";
pub(super) const SUPPORT_GENERATOR: &str = "GeneratorD";
const WEAPON_GENERATORS: [&str; 3] = ["GeneratorA", "GeneratorB", "GeneratorC"];
const WEAPON_LOOPS: usize = 5;

const BANK_MASS: f64 = 1_390_000.0;
const CONDENSER_MASS: f64 = 410_000.0;
const CONDENSER_CONDUCTANCE: f64 = 280_000.0;
const GENERATOR_MASS: f64 = 716_000.0;
const GENERATOR_CONDUCTANCE: f64 = 180_000.0;
const REFRIGERATION: f64 = 3.0;
const VALVE_SHARE: f64 = 1.0 / 6.0;
const TAPS: u32 = 6;
const SUPPORT_TAPS: u32 = 3;
const SPARE_TAPS: u32 = 2;
const STOCK_RATING: f64 = 250.0;
const STOCK_DISSIPATION: f64 = 10.0;
const TANK_CAPACITY: f64 = 12.0;

const RUNNING_HEAT: f64 = 2.0;
const LEAST_DISSIPATION: f64 = 1.0;
const MOST_COVER: f64 = 6.0;
const WEAPON_RISE: f64 = 450.0;
const GENERATOR_RISE: f64 = 900.0;
const LOOP_RISE: f64 = 3000.0;
const BANK_RISE: f64 = 650.0;
const LEAST_BODY_COVER: f64 = 0.5;
const LOOP_SECONDS: f64 = 65.0;
const LEAST_CONDENSER_MASS: f64 = 100_000.0;
const LEAST_LOAD: f64 = 0.5;
const LEAST_RATE: f64 = 900.0;
const VOLLEY_RISE: f64 = 700.0;

#[derive(Clone, Copy, Default)]
struct Generator {
    load: f64,
    taps: u32,
}

/// Wires the consumers, and returns the bank, the reservoir, six condensers and four generators.
///
/// Equipment that makes no heat to speak of is served with the avionics, and the rest with the guns.
pub(super) fn build(unit: &Unit, outfit: &Outfit, all: &mut [Arm]) -> Vec<Table> {
    let dissipation =
        (f64::from(outfit.dissipation) + f64::from(outfit.extra_dissipation)).max(LEAST_DISSIPATION);
    let guns = outfit.guns.iter().filter(|gun| !gun.one_shot).map(|gun| gun.heat() * gun.heat_factor());
    let appliances = outfit
        .appliances
        .iter()
        .map(|it| it.device.heat * f64::from(it.count) * it.device.duty.unwrap_or(1.0));
    let cover = (dissipation / (guns.chain(appliances).sum::<f64>() + RUNNING_HEAT)).min(MOST_COVER);
    let (mut cool, mut hot): (Vec<_>, Vec<_>) =
        all.iter_mut().partition(|arm| arm.link_load.is_some() && arm.load == 0.0);
    for arm in &mut cool {
        arm.table.set(Key::Generator, SUPPORT_GENERATOR);
        link(arm, WEAPON_LOOPS, CONDENSER_MASS, cover);
    }
    let arms = &mut hot[..];
    let generators = share_generators(arms);
    let (loads, loop_of) = share_loops(arms, &generators);
    let rates = loads.map(|load| rate(load, cover, LOOP_RISE));
    let masses =
        loads.map(|load| significant((rate(load, 1.0, LOOP_RISE) * LOOP_SECONDS).max(LEAST_CONDENSER_MASS)));
    for (arm, on) in arms.iter_mut().zip(loop_of) {
        link(arm, on, masses[on], cover);
    }

    let support = (dissipation / STOCK_DISSIPATION).clamp(0.6, MOST_COVER);
    let radiator = rate(loads.iter().sum(), cover, BANK_RISE) + rate(1.0, support, BANK_RISE);
    let mut tables = Vec::from(bank(unit, radiator));
    for on in 0..WEAPON_LOOPS {
        tables.push(condenser(unit, on, masses[on], condenser_conductance(rates[on], masses[on])));
    }
    tables.push(condenser(unit, WEAPON_LOOPS, CONDENSER_MASS, CONDENSER_CONDUCTANCE * support));

    let engine_mass = GENERATOR_MASS * (1.0 + f64::from(unit.engine_rating) / STOCK_RATING) / 2.0;
    // An engine that reaches into the side torsos has two of its generators there.
    let sides = if unit.engine_side_slots > 0 {
        [HitLocation::LeftTorso, HitLocation::RightTorso]
    } else {
        [HitLocation::CenterTorso; 2]
    };
    for (on, location) in [HitLocation::CenterTorso, sides[0], sides[1]].into_iter().enumerate() {
        let Generator { load, taps } = generators[on];
        let mass = significant(engine_mass.max(load * TURN_SECONDS * HEAT_UNIT / VOLLEY_RISE));
        let table = body(
            WEAPON_GENERATORS[on],
            Kind::Generator,
            mass,
            body_conductance(rate(load, cover.max(LEAST_BODY_COVER), GENERATOR_RISE), mass, masses[on]),
        );
        let table = table.with(Key::MaxTaps, TAPS.max(taps + SPARE_TAPS)).with(Key::Link, loop_name(on));
        tables.push(table.with(Key::Zone, location.zone_name(unit.legs)));
    }
    let last = body(SUPPORT_GENERATOR, Kind::Generator, significant(engine_mass), GENERATOR_CONDUCTANCE);
    let taps = TAPS.max(SUPPORT_TAPS + cool.len() as u32 + SPARE_TAPS);
    tables.push(last.with(Key::MaxTaps, taps).with(Key::Link, SUPPORT_LOOP));
    tables
}

/// Puts a consumer on a loop. A gun's link follows the cover, and a device's does not.
fn link(arm: &mut Arm, on: usize, condenser_mass: f64, cover: f64) {
    let rate = match arm.link_load {
        Some((load, rise)) => (load * HEAT_UNIT / rise).max(LEAST_RATE),
        None => rate(arm.load, cover.max(LEAST_BODY_COVER), WEAPON_RISE),
    };
    arm.table.set(Key::Link, loop_name(on));
    arm.table.set(Key::Conductance, body_conductance(rate, arm.thermal_mass, condenser_mass));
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

/// The heaviest load goes first, each to the generator that has the least so far.
fn share_generators(arms: &mut [&mut Arm]) -> [Generator; 3] {
    let mut generators = [Generator::default(); 3];
    for at in heaviest_first(arms, |arm| arm.charge_load) {
        let arm = &mut arms[at];
        let on = least(generators.map(|it| if arm.charge_load > 0.0 { it.load } else { it.taps.into() }));
        generators[on].load += arm.charge_load;
        generators[on].taps += 1;
        arm.table.set(Key::Generator, WEAPON_GENERATORS[on]);
    }
    generators
}

/// Each loop's load, and each weapon's loop. The first three loops start with a generator each.
fn share_loops(arms: &[&mut Arm], generators: &[Generator; 3]) -> ([f64; WEAPON_LOOPS], Vec<usize>) {
    let mut loads: [f64; WEAPON_LOOPS] =
        std::array::from_fn(|on| generators.get(on).map_or(0.0, |it| it.load));
    let mut loop_of = vec![0; arms.len()];
    for at in heaviest_first(arms, |arm| arm.load) {
        loop_of[at] = least(loads);
        // Even a cold weapon counts for something, or they would all share one loop.
        loads[loop_of[at]] += arms[at].load.max(0.01);
    }
    (loads, loop_of)
}

fn heaviest_first(arms: &[&mut Arm], load: fn(&Arm) -> f64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..arms.len()).collect();
    order.sort_by(|&one, &other| load(arms[other]).total_cmp(&load(arms[one])));
    order
}

fn least<const N: usize>(loads: [f64; N]) -> usize {
    (0..N).min_by(|&one, &other| loads[one].total_cmp(&loads[other])).unwrap_or(0)
}

fn loop_name(on: usize) -> String {
    format!("Condenser{}", on + 1)
}

fn bank(unit: &Unit, radiator: f64) -> [Table; 2] {
    let sinks = f64::from(unit.heat_sinks.max(1));
    [
        body(BANK, Kind::HeatBank, BANK_MASS, significant(radiator / (0.1 * sinks)))
            .with(Key::SinkCount, sinks)
            .with(Key::CoolantCapacity, 4),
        body("Reservoir", Kind::Reservoir, 100_000.0, 10_000.0)
            .with(Key::Link, BANK)
            .with(Key::CoolantCapacity, TANK_CAPACITY),
    ]
}

fn condenser(unit: &Unit, on: usize, mass: f64, conductance: f64) -> Table {
    let side = if on.is_multiple_of(2) { HitLocation::LeftTorso } else { HitLocation::RightTorso };
    body(&loop_name(on), Kind::Condenser, mass, significant(conductance))
        .with(Key::Zone, side.zone_name(unit.legs))
        .with(Key::Link, BANK)
}
