//! The parts that can be wired, each with its settings at spawn.

use myomer::design::Key;
use myomer::{Design, Family, Kind, Mech, Setup, VALVE_POSITIONS};
use serde::Serialize;
use ts_rs::TS;

use crate::titles::titles;

/// A loop, a generator or a consumer. A setting that it does not have is null.
#[derive(Serialize, TS)]
pub(crate) struct Wired {
    name: String,
    title: String,
    /// Its full name, where the title is short for one.
    label: Option<String>,
    kind: &'static str,
    /// What it drains into.
    link: Option<String>,
    generator: Option<String>,
    valve: Option<f64>,
    valve_positions: Vec<f64>,
    taps: Option<f64>,
    gear: Option<f64>,
    gears: usize,
    group: Option<f64>,
    /// Kelvin from which it is degraded, and from which it fails.
    limits: [f64; 2],
}

pub(crate) fn wiring(design: &Design) -> Vec<Wired> {
    let title = titles(design);
    let spawned = Mech::new(design, Setup::default()).ok();
    let plant = design.parts(Kind::Condenser).chain(design.parts(Kind::Generator));
    let wired = plant.chain(design.parts(Family::CONSUMER)).map(|part| {
        let table = design.table(part);
        let text = |key| table.text(key).map(str::to_owned);
        let gear = spawned.as_ref().zip(design.attribute_of(part, "gear"));
        Wired {
            name: table.name().to_owned(),
            title: title(table.name()),
            label: text(Key::Label),
            kind: table.kind().map_or("", Kind::name),
            link: text(Key::Link),
            generator: text(Key::Generator),
            valve: table.number(Key::Valve),
            valve_positions: table
                .number(Key::Valve)
                .map_or(Vec::new(), |_| VALVE_POSITIONS.map(f64::from).into()),
            taps: table.number(Key::MaxTaps),
            gear: gear.map(|(mech, gear)| mech.number(gear)),
            gears: table.numbers(Key::Gears).map_or(0, |gears| gears.len()),
            group: table.number(Key::Group),
            limits: [Key::DegradationTemperature, Key::FailureTemperature]
                .map(|key| table.number(key).unwrap_or_default()),
        }
    });
    wired.collect()
}
