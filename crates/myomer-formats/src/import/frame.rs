//! The engine, gyro, cockpit and actuators: their kinds, their weights and the slots that they take.

use super::hit_location::HitLocation;
use super::table::Tech;
use super::words::squash;

pub(crate) const MOST_RATING: u32 = 500;
/// An engine above this rating takes two more slots in the centre.
pub(crate) const LARGEST_USUAL_RATING: u32 = 400;
/// A mech above this mass is a superheavy.
pub(crate) const LARGEST_USUAL_MASS: u32 = 100;
pub(crate) const ENGINE_SLOT: &str = "Fusion Engine";
pub(crate) const COCKPIT_SLOT: &str = "Cockpit";
pub(crate) const ARM_SLOTS: [&str; 4] =
    ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"];
const LEG_SLOTS: [&str; 4] = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"];
const LIFE_SUPPORT: &str = "Life Support";
const SENSORS: &str = "Sensors";
/// The weight of a fusion engine, for each rating from 0 in steps of 5.
#[rustfmt::skip]
const FUSION_TONS: [f64; 101] = [
    0.0, 0.25, 0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.5, 1.5, 1.5, 2.0, 2.0, 2.0, 2.5, 2.5, 3.0, 3.0,
    3.0, 3.5, 3.5, 4.0, 4.0, 4.0, 4.5, 4.5, 5.0, 5.0, 5.5, 5.5, 6.0, 6.0, 6.0, 7.0, 7.0, 7.5, 7.5, 8.0,
    8.5, 8.5, 9.0, 9.5, 10.0, 10.0, 10.5, 11.0, 11.5, 12.0, 12.5, 13.0, 13.5, 14.0, 14.5, 15.5, 16.0, 16.5, 17.5, 18.0,
    19.0, 19.5, 20.5, 21.5, 22.5, 23.5, 24.5, 25.5, 27.0, 28.5, 29.5, 31.5, 33.0, 34.5, 36.5, 38.5, 41.0, 43.5, 46.0, 49.0,
    52.5, 56.5, 61.0, 66.5, 72.5, 79.5, 87.5, 97.0, 107.5, 119.5, 133.5, 150.0, 168.5, 190.0, 214.5, 243.0, 275.5, 313.0, 356.0, 405.5,
    462.5,
];
const LIGHTEST_FISSION: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fuel {
    Fusion,
    Fission,
    /// Its energy weapons need amplifiers, and it cannot feed jets.
    Chemical,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Engine {
    pub(crate) name: &'static str,
    /// Its weight over a fusion engine's.
    weight: f64,
    /// Its slots in the centre torso, and in each side torso.
    pub(crate) slots: [usize; 2],
    /// The heat sinks that come with it, and weigh nothing more.
    pub(crate) free_sinks: u32,
    pub(crate) fuel: Fuel,
    pub(crate) made: Option<Tech>,
}

const fn fusion(name: &'static str, weight: f64, slots: [usize; 2], made: Option<Tech>) -> Engine {
    Engine { name, weight, slots, free_sinks: 10, fuel: Fuel::Fusion, made }
}

/// The commoner kinds come first, here and in the next two lists.
pub(crate) static ENGINES: [Engine; 10] = [
    fusion("Fusion", 1.0, [6, 0], None),
    fusion("IS XL", 0.5, [6, 3], Some(Tech::InnerSphere)),
    fusion("Clan XL", 0.5, [6, 2], Some(Tech::Clan)),
    fusion("Light", 0.75, [6, 2], Some(Tech::InnerSphere)),
    fusion("IS XXL", 1.0 / 3.0, [6, 6], Some(Tech::InnerSphere)),
    fusion("Clan XXL", 1.0 / 3.0, [6, 4], Some(Tech::Clan)),
    fusion("Compact", 1.5, [3, 0], Some(Tech::InnerSphere)),
    Engine { name: "ICE", weight: 2.0, slots: [6, 0], free_sinks: 0, fuel: Fuel::Chemical, made: None },
    Engine { name: "Fuel Cell", weight: 1.2, slots: [6, 0], free_sinks: 1, fuel: Fuel::Chemical, made: None },
    Engine { name: "Fission", weight: 1.75, slots: [6, 0], free_sinks: 5, fuel: Fuel::Fission, made: None },
];

impl Engine {
    /// The kind that a file names, of this make where there are two. Any other words mean fusion.
    pub(crate) fn parse(written: &str, tech: Tech) -> &'static Self {
        let squashed = squash(written);
        let words = ["xxl", "xl", "light", "compact", "fuelcell", "fission", "ice"];
        let word = words.into_iter().find(|word| squashed.contains(word)).unwrap_or("fusion");
        let is_meant =
            |engine: &&Self| [word.to_owned(), squash(tech.prefix()) + word].contains(&squash(engine.name));
        ENGINES.iter().find(is_meant).unwrap_or(&ENGINES[0])
    }

    pub(crate) fn tons(&self, rating: u32) -> f64 {
        let tons = FUSION_TONS[rating.min(MOST_RATING).div_ceil(5) as usize] * self.weight;
        up_to_half(if self.fuel == Fuel::Fission { tons.max(LIGHTEST_FISSION) } else { tons })
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Gyro {
    pub(crate) name: &'static str,
    /// Tons for each hundred of the engine's rating, or part of one.
    weight: f64,
    slots: usize,
}

pub(crate) static GYROS: [Gyro; 6] = [
    Gyro { name: "Standard", weight: 1.0, slots: 4 },
    Gyro { name: "XL", weight: 0.5, slots: 6 },
    Gyro { name: "Compact", weight: 1.5, slots: 2 },
    Gyro { name: "Heavy Duty", weight: 2.0, slots: 4 },
    Gyro { name: "Superheavy", weight: 2.0, slots: 2 },
    Gyro { name: "None", weight: 0.0, slots: 0 },
];

impl Gyro {
    /// The kind that a file names. Any other words mean the usual one for a mech of this mass.
    pub(crate) fn parse(written: &str, mass: u32) -> &'static Self {
        let squashed = squash(written).replace("extralight", "xl").replace("nogyro", "none");
        let usual = if mass > LARGEST_USUAL_MASS { &GYROS[4] } else { &GYROS[0] };
        GYROS[1..].iter().find(|gyro| squashed.starts_with(&squash(gyro.name))).unwrap_or(usual)
    }

    pub(crate) fn tons(&self, rating: u32) -> f64 {
        up_to_half(f64::from(rating.div_ceil(100)) * self.weight)
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Cockpit {
    pub(crate) name: &'static str,
    pub(crate) tons: f64,
    /// The head's slots, in order. An empty name is a free slot.
    head: &'static [&'static str],
}

const ONE_SEAT: &[&str] = &[LIFE_SUPPORT, SENSORS, COCKPIT_SLOT, "", SENSORS, LIFE_SUPPORT];
const TWO_SEATS: &[&str] = &[LIFE_SUPPORT, SENSORS, COCKPIT_SLOT, COCKPIT_SLOT, SENSORS, LIFE_SUPPORT];

pub(crate) static COCKPITS: [Cockpit; 8] = [
    Cockpit { name: "Standard", tons: 3.0, head: ONE_SEAT },
    Cockpit { name: "Small", tons: 2.0, head: &[LIFE_SUPPORT, SENSORS, COCKPIT_SLOT, SENSORS] },
    Cockpit { name: "Industrial", tons: 3.0, head: ONE_SEAT },
    Cockpit { name: "Primitive", tons: 5.0, head: ONE_SEAT },
    Cockpit { name: "Primitive Industrial", tons: 5.0, head: ONE_SEAT },
    Cockpit { name: "Torso-Mounted", tons: 4.0, head: &[SENSORS, SENSORS] },
    Cockpit { name: "Interface", tons: 4.0, head: TWO_SEATS },
    Cockpit { name: "Dual", tons: 4.0, head: TWO_SEATS },
];

impl Cockpit {
    /// The kind that a file names. Any other words mean the standard one.
    pub(crate) fn parse(written: &str) -> &'static Self {
        let squashed = squash(written);
        // With advanced fire control, an industrial cockpit is the standard one.
        let is_named = |it: &&Self| squashed.contains(&squash(it.name)) && !squashed.contains("adv");
        COCKPITS.iter().rev().find(is_named).unwrap_or(&COCKPITS[0])
    }

    pub(crate) fn is_in_torso(&self) -> bool {
        !self.head.contains(&COCKPIT_SLOT)
    }

    /// The least rating with which a mech of this mass walks so fast. A primitive one needs a fifth more.
    pub(crate) fn rating_for(&self, mass: u32, walk: u32) -> u32 {
        let usual = mass.saturating_mul(walk);
        if self.name.starts_with("Primitive") { usual.saturating_mul(6).div_ceil(25) * 5 } else { usual }
    }
}

/// What a mech is built around.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub(crate) engine: &'static Engine,
    pub(crate) gyro: &'static Gyro,
    pub(crate) cockpit: &'static Cockpit,
    /// The slots that the left and the right arm's actuators take, from 2 to 4.
    pub(crate) actuators: [usize; 2],
}

impl Frame {
    pub(crate) fn usual(mass: u32) -> Self {
        let (engine, cockpit) = (&ENGINES[0], &COCKPITS[0]);
        Self { engine, gyro: Gyro::parse("", mass), cockpit, actuators: [ARM_SLOTS.len(); 2] }
    }

    /// What it puts in a location, in the order of the slots. An empty name is a free slot among them.
    pub(crate) fn slots(&self, at: HitLocation, is_leg: bool, mass: u32, rating: u32) -> Vec<&'static str> {
        let engine = |count: usize| std::iter::repeat_n(ENGINE_SLOT, count);
        let if_in_torso =
            |names: &'static [&'static str]| names.iter().filter(|_| self.cockpit.is_in_torso());
        match at {
            _ if is_leg => LEG_SLOTS.to_vec(),
            HitLocation::Head => self.cockpit.head.to_vec(),
            HitLocation::CenterTorso => {
                let large = if rating > LARGEST_USUAL_RATING { 2 } else { 0 };
                let all = packed(self.engine.slots[0] + large, mass);
                let gyro = std::iter::repeat_n("Gyro", self.gyro.slots);
                let cockpit = if_in_torso(&[COCKPIT_SLOT, SENSORS]).copied();
                engine(all.min(3)).chain(gyro).chain(engine(all.saturating_sub(3))).chain(cockpit).collect()
            }
            HitLocation::LeftTorso | HitLocation::RightTorso => engine(packed(self.engine.slots[1], mass))
                .chain(if_in_torso(&[LIFE_SUPPORT]).copied())
                .collect(),
            _ => ARM_SLOTS[..self.actuators[usize::from(at == HitLocation::RightArm)]].to_vec(),
        }
    }
}

/// A superheavy's slots hold twice as much.
pub(crate) fn packed(slots: usize, mass: u32) -> usize {
    if mass > LARGEST_USUAL_MASS { slots.div_ceil(2) } else { slots }
}

pub(crate) fn up_to_half(tons: f64) -> f64 {
    ((tons * 2.0 - 1e-9).ceil() / 2.0).abs()
}
