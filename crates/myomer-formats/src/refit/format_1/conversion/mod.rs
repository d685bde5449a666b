//! The conversion that sheets of format 1 were written with. It tells their edits from their figures, and never changes.
//!
//! Titles are left out, since a part keeps its own whether that was edited or not.

mod arms;
mod controls;
mod devices;
mod hull;
mod plant;

use myomer::Kind;
use myomer::design::{Blueprint, Key, Table};
use plant::{SUPPORT_GENERATOR, SUPPORT_LOOP};

use crate::import::hit_location::Legs;
use crate::import::outfit::Outfit;
use crate::import::table::Quirk;
use crate::import::unit::Unit;

const SPEED: f64 = 4.5;
const MOVEMENT_HEAT: f64 = 0.012;
const RADAR_METRES: f64 = 2000.0;
const TWIST_RATE: f64 = 50.0;
const TWIST_LIMIT: f64 = 120.0;
const FIXED_TORSO: (f64, f64) = (0.0, 0.01);

pub(super) fn blueprint(unit: &Unit, outfit: &Outfit) -> Blueprint {
    let mass = f64::from(unit.mass);
    let mut blueprint = Blueprint::new(&unit.name());
    if let Some(clan_name) = &unit.clan_name {
        blueprint.mech.set(Key::Label, format!("{} ({clan_name}) {}", unit.chassis, unit.model).trim());
    }
    blueprint.mech.set(Key::Mass, mass);
    blueprint.mech.set(Key::TopSpeed, SPEED * f64::from(unit.walk_mp));
    // The line through the two stock designs.
    blueprint.mech.set(Key::TurnRate, rounded((65.0 - 0.4 * mass).max(15.0)));
    blueprint.zones = hull::zones(unit, outfit);

    let mut arms = arms::weapons(outfit, unit.legs);
    let bins = arms::bins(outfit, &mut arms, unit.legs, plant::BANK);
    controls::assign_groups(&outfit.guns, &mut arms);
    let guns = arms.len();
    let (devices, magazines) = devices::devices(unit, outfit);
    arms.extend(devices::tools(unit, outfit).into_iter().chain(devices));
    controls::group_tools(&mut arms, guns);
    let spare_panels = controls::assign_panels(&outfit.guns, &mut arms[..guns]);
    let support = support(unit, spare_panels);
    controls::show_equipment(&mut arms, guns, &support);
    let roster = &mut blueprint.subsystems;
    roster.extend(plant::build(unit, outfit, &mut arms));
    roster.extend(support);
    roster.extend(arms.into_iter().map(|arm| arm.table));
    roster.extend(bins.into_iter().chain(magazines));
    roster.push(Table::subsystem("MechTech", Kind::MechTech).with(Key::Zone, "head"));
    roster.push(Table::subsystem("Messages", Kind::MessageManager));
    blueprint
}

/// What every mech has, as the stock designs have it.
fn support(unit: &Unit, panels: impl Iterator<Item = u32>) -> [Table; 8] {
    let consumer = |name, kind, mass, conductance| {
        plant::body(name, kind, mass, conductance)
            .with(Key::Link, SUPPORT_LOOP)
            .with(Key::Generator, SUPPORT_GENERATOR)
    };
    let watcher = |name, kind, zone: &str, watches: &str| {
        Table::subsystem(name, kind).with(Key::Zone, zone).with(Key::Watches, watches)
    };
    let mut myomers = consumer("Myomers", Kind::Myomers, 400_000.0, 200_000.0)
        .with(Key::MovementHeat, rounded(MOVEMENT_HEAT * f64::from(unit.mass.min(100))));
    let mut sensor = consumer("Sensor", Kind::Sensor, 100_000.0, 50_000.0)
        .with(Key::Zone, "head")
        .with(Key::Range, RADAR_METRES * quirk_factor(unit, |quirk| quirk.sight));
    let mut avionics = consumer("Avionics", Kind::Equipment, 100_000.0, 50_000.0);
    for (table, panel) in [&mut myomers, &mut sensor, &mut avionics].into_iter().zip(panels) {
        table.set(Key::AuxScreen, panel);
    }
    let (twist_rate, twist_limit) = twist(unit);
    [
        sensor,
        avionics,
        watcher("Gyroscope", Kind::Gyroscope, "center-torso", "Avionics")
            .with(Key::Vital, true)
            .with(Key::Exaggeration, quirk_factor(unit, |quirk| quirk.sway)),
        watcher("Torso", Kind::Torso, "center-torso", "Avionics")
            .with(Key::TwistRate, twist_rate)
            .with(Key::TwistLimit, twist_limit),
        watcher("HUD", Kind::Hud, "head", "Sensor"),
        watcher("Searchlight", Kind::Searchlight, "head", "Sensor"),
        watcher("ThermalSight", Kind::ThermalSight, "head", "Sensor"),
        myomers,
    ]
}

/// The torso's rate and limit. A quad's is fixed, unless a quirk gives it a biped's.
fn twist(unit: &Unit) -> (f64, f64) {
    let extra: f64 = unit.known_quirks().map(|quirk| quirk.twist).sum();
    match unit.legs {
        _ if unit.known_quirks().any(|quirk| quirk.fixed_torso) => FIXED_TORSO,
        Legs::Two => (TWIST_RATE, (TWIST_LIMIT + extra).min(180.0)),
        Legs::Three => (TWIST_RATE, 180.0),
        Legs::Four if extra > 0.0 => (TWIST_RATE, TWIST_LIMIT),
        Legs::Four => FIXED_TORSO,
    }
}

fn quirk_factor(unit: &Unit, figure: fn(&Quirk) -> Option<f64>) -> f64 {
    unit.known_quirks().filter_map(figure).product()
}

/// To three decimals, for a file that people edit.
fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

/// A number of 1 or more, to three figures.
fn significant(number: f64) -> f64 {
    let digits = (number as u64).max(1).ilog10();
    let step = 10_u64.pow(digits) as f64;
    (number * 100.0 / step).round() * step / 100.0
}
