//! The gauges that a bot reads, looked up once, and what it knows of its own design.

use myomer::design::Key;
use myomer::{Attribute, Ballistics, Design, Device, Family, Kind, Part, Switch};

use crate::Profile;
use crate::profile::{Firepower, is_explosive};

/// Heat a second that is not worth switching a device off for.
const NEGLIGIBLE_HEAT: f64 = 0.1;

#[derive(Debug)]
pub(super) struct Dashboard {
    pub(super) profile: Profile,
    pub(super) turn_rate: f64,
    pub(super) torso: Option<Torso>,
    pub(super) throttle: Attribute,
    pub(super) turn: Attribute,
    pub(super) hit_age: Attribute,
    pub(super) hit_bearing: Attribute,
    pub(super) weapons: Vec<Weapon>,
    pub(super) myomers: Vec<Myomers>,
    pub(super) generators: Vec<Part>,
    /// The devices that give thrust, and the others that have a switch. Those that cool are the engineer's.
    pub(super) jets: Vec<Gadget>,
    pub(super) switchable: Vec<Gadget>,
    /// Metres of gap that its longest melee weapon bridges.
    pub(super) arms_length: Option<f64>,
    pub(super) thermal_switch: Option<Attribute>,
    pub(super) searchlight_switch: Option<Attribute>,
}

#[derive(Debug)]
pub(super) struct Torso {
    pub(super) twist_rate: f64,
    pub(super) twist_limit: f64,
    pub(super) elevation_rate: f64,
    pub(super) part: Part,
}

#[derive(Debug)]
pub(super) struct Weapon {
    pub(super) part: Part,
    pub(super) ballistics: Ballistics,
    pub(super) is_launcher: bool,
    pub(super) is_explosive: bool,
    pub(super) firepower: Firepower,
    /// Seconds from one shot to the next.
    pub(super) recharge_time: f64,
    pub(super) shots: Attribute,
    pub(super) trigger: Attribute,
    pub(super) trend: Attribute,
    pub(super) generator: Attribute,
    /// A reloaded weapon's.
    pub(super) ejecting: Option<Attribute>,
}

/// A device, with its gauges.
#[derive(Debug)]
pub(super) struct Gadget {
    pub(super) part: Part,
    pub(super) device: Device,
    pub(super) switched_on: Attribute,
    pub(super) reserve: Attribute,
    pub(super) temperature: Attribute,
    pub(super) degradation_temperature: f64,
    /// Whether running it makes heat or spends a reserve.
    pub(super) has_a_price: bool,
}

#[derive(Debug)]
pub(super) struct Myomers {
    pub(super) temperature: Attribute,
    pub(super) damage: Attribute,
    pub(super) failure_temperature: f64,
}

impl Dashboard {
    pub(super) fn new(design: &Design) -> Self {
        let gauge = |part: Part, name| design.attribute_of(part, name).expect("in the catalogue");
        let own = |name| design.attribute_of(None, name).expect("in the catalogue");
        let number = |part: Part, key| design.table(part).number(key).expect("a checked number");
        let first = |kind: Kind| design.parts(kind).next();
        let myomers = |part| Myomers {
            temperature: gauge(part, "temperature"),
            damage: gauge(part, "damage"),
            failure_temperature: number(part, Key::FailureTemperature),
        };
        let weapon = |part| {
            Some(Weapon {
                part,
                ballistics: *design.ballistics(part)?,
                is_launcher: design.kind(part) == Some(Kind::MissileLauncher),
                is_explosive: is_explosive(design, part),
                firepower: Firepower::of(design, part),
                recharge_time: number(part, Key::RechargeTime),
                shots: gauge(part, "shots"),
                trigger: gauge(part, "trigger"),
                trend: gauge(part, "trend"),
                generator: gauge(part, "generator"),
                ejecting: design.attribute_of(part, "ejecting"),
            })
        };
        let gadget = |part| {
            let device = *design.device(part)?;
            Some(Gadget {
                part,
                device,
                switched_on: gauge(part, "switched_on"),
                reserve: gauge(part, "reserve"),
                temperature: gauge(part, "temperature"),
                degradation_temperature: number(part, Key::DegradationTemperature),
                has_a_price: device.reserve.is_some()
                    || number(part, Key::RunningHeat) + number(part, Key::GeneratorHeat) > NEGLIGIBLE_HEAT,
            })
        };
        let gadgets = design
            .parts(Kind::Device)
            .filter_map(gadget)
            .filter(|gadget| gadget.device.switch != Switch::Always && gadget.device.effects.chill == 0.0);
        let (jets, switchable) = gadgets.partition(|gadget| gadget.device.effects.thrust > 0.0);
        let arms = design.parts(Kind::Melee).filter_map(|part| design.ballistics(part));
        Self {
            jets,
            switchable,
            arms_length: arms.map(|ballistics| ballistics.range).reduce(f64::max),
            profile: Profile::of(design),
            turn_rate: design.blueprint().mech.number(Key::TurnRate).expect("it has a default"),
            torso: first(Kind::Torso).map(|part| Torso {
                twist_rate: number(part, Key::TwistRate),
                twist_limit: number(part, Key::TwistLimit),
                elevation_rate: number(part, Key::ElevationRate),
                part,
            }),
            throttle: own("throttle"),
            turn: own("turn"),
            hit_age: own("hit_age"),
            hit_bearing: own("hit_bearing"),
            weapons: design.parts(Family::WEAPON).filter_map(weapon).collect(),
            myomers: design.parts(Kind::Myomers).map(myomers).collect(),
            generators: design.parts(Kind::Generator).collect(),
            thermal_switch: first(Kind::ThermalSight).map(|part| gauge(part, "switched_on")),
            searchlight_switch: first(Kind::Searchlight).map(|part| gauge(part, "switched_on")),
        }
    }
}
