//! The built constants of one body.

use super::Thresholds;
use crate::Part;
use crate::authored::{Directory, Family, Key, Kind, bank_conductance};
use crate::ids::BodyId;

/// The share of a mech's height that its legs make up.
const LEG_HEIGHT: f64 = 0.4;

#[derive(Debug)]
pub(crate) struct Body {
    pub(crate) part: Part,
    pub(crate) kind: Kind,
    pub(crate) mass: f64,
    pub(crate) conductance: f64,
    pub(crate) refrigeration: f64,
    pub(crate) link: Option<BodyId>,
    pub(crate) start_temperature: f64,
    pub(crate) thresholds: Thresholds,
    /// The share of the mech's height at which it is all under water.
    pub(super) height: f64,
    pub(super) capacity: f64,
}

impl Body {
    pub(super) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        let authored = index.number_of(part, Key::Conductance);
        let in_leg = index.holder(part).is_some_and(|zone| index.tables[zone].flag(Key::Leg));
        Self {
            part,
            kind: table.kind().expect("a body is a subsystem"),
            mass: index.number_of(part, Key::ThermalMass),
            conductance: table
                .number(Key::SinkCount)
                .map_or(authored, |sinks| bank_conductance(authored, sinks)),
            refrigeration: table.number(Key::Refrigeration).unwrap_or(1.0),
            link: index.follow(part, Key::Link).map(|link| index.body(link)),
            start_temperature: index.number_of(part, Key::StartTemperature),
            height: if in_leg { LEG_HEIGHT } else { 1.0 },
            capacity: index.capacity(part),
            thresholds: Thresholds::new(index, part, !index.is(part, Family::WEAPON)),
        }
    }
}
