//! The built constants of motion.

use crate::authored::{Directory, HEAT_UNIT, Key, Kind, Table};
use crate::ids::{BodyId, ConsumerId, WatcherId};
use crate::{Part, TICK_SECONDS};

const SECONDS_TO_TOP_SPEED: f64 = 3.0;
/// Metres a second squared: even a mech that cannot walk comes to rest.
const LEAST_BRAKING: f64 = 1.0;

#[derive(Debug)]
pub(crate) struct Chassis {
    pub(super) mass: f64,
    pub(super) exaggeration: f64,
    pub(super) top_speed: f64,
    pub(super) turn_rate: f64,
    pub(super) speed_step: f64,
    pub(super) myomers: Vec<Myomers>,
    pub(super) gyroscopes: Vec<WatcherId>,
    pub(crate) legs: Vec<Part>,
}

#[derive(Debug)]
pub(super) struct Myomers {
    pub(super) consumer: ConsumerId,
    pub(super) body: BodyId,
    pub(super) energy_per_tick: f64,
}

impl Chassis {
    pub(crate) fn new(index: &Directory, mech: &Table) -> Self {
        let number = |key| mech.number(key).expect("a checked number");
        let myomers = index.of_kind(Kind::Myomers).iter().map(|part| Myomers {
            consumer: index.consumer(*part),
            body: index.body(*part),
            energy_per_tick: index.number_of(*part, Key::MovementHeat) * HEAT_UNIT * TICK_SECONDS,
        });
        let gyroscope = index.of_kind(Kind::Gyroscope).first();
        let usual_acceleration = (number(Key::TopSpeed) / SECONDS_TO_TOP_SPEED).max(LEAST_BRAKING);
        Self {
            mass: number(Key::Mass),
            exaggeration: gyroscope.map_or(1.0, |part| index.number_of(*part, Key::Exaggeration)),
            top_speed: number(Key::TopSpeed),
            turn_rate: number(Key::TurnRate),
            speed_step: mech.number(Key::Acceleration).unwrap_or(usual_acceleration) * TICK_SECONDS,
            myomers: myomers.collect(),
            gyroscopes: index.build(Kind::Gyroscope, Directory::watcher),
            legs: index.zones.iter().copied().filter(|zone| index.tables[*zone].flag(Key::Leg)).collect(),
        }
    }
}
