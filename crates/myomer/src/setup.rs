//! What is fixed for the life of a mech, besides its design.

use serde::{Deserialize, Serialize};

use crate::authored::Range;
use crate::words::words;

words! {
    /// How much of the simulation a pilot has to deal with.
    pub enum Experience {
        /// No heat, jams or criticals, and the engineering buttons are locked.
        Novice = "novice",
        /// No heat or jams.
        Standard = "standard",
        /// Everything, and consumers find another generator by themselves.
        Veteran = "veteran",
        /// Everything, by hand.
        Expert = "expert",
    }
}

impl Experience {
    /// Whether heat and coolant are simulated, and weapons can jam.
    #[inline]
    pub fn has_heat(self) -> bool {
        self >= Self::Veteran
    }
}

/// Switches that change the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Whether reloaded weapons can jam. On by default.
    pub jams: bool,
    /// Whether ammo bins can explode. On by default.
    pub cook_off: bool,
    /// Brings back a fault of 1995: the searchlight never lights.
    pub dead_searchlight: bool,
    /// Brings back a fault of 1995: a charge left above a newly selected gear never loads again.
    pub overcharge_deadlock: bool,
    /// Brings back a fault of 1995: all of a shooter's hits in a tick go to whoever was hit first.
    pub first_victim_takes_all: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            jams: true,
            cook_off: true,
            dead_searchlight: false,
            overcharge_deadlock: false,
            first_victim_takes_all: false,
        }
    }
}

/// Where a mech stands and how it moves. x runs east and y north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// Metres east.
    pub x: f64,
    /// Metres north.
    pub y: f64,
    /// Degrees clockwise from north.
    pub heading: f64,
    /// Metres a second along the heading.
    pub speed: f64,
}

impl Placement {
    pub(crate) const SPEEDS: Range = Range::within(-1000.0, 1000.0);

    /// The first field that is out of range, with the reason.
    pub(crate) fn objection(&self) -> Option<(&'static str, String)> {
        let lengths = [("x", self.x), ("y", self.y), ("heading", self.heading)];
        let mut fields = lengths
            .map(|field| (field, Range::ANY))
            .into_iter()
            .chain([(("speed", self.speed), Self::SPEEDS)]);
        fields.find_map(|((name, value), range)| Some((name, range.objection(value)?)))
    }
}

/// How a mech moves besides its [`Placement`]: up and down, and sideways.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// Metres up, of its feet. Above `ground` it falls.
    pub height: f64,
    /// Metres up, of what is under it.
    pub ground: f64,
    /// Metres a second upwards.
    pub climb: f64,
    /// Metres a second to the right of the heading. On the ground its legs brake that.
    pub sideways: f64,
}

impl Flight {
    pub(crate) fn objection(&self) -> Option<(&'static str, String)> {
        let fields = [
            ("height", self.height, Range::ANY),
            ("ground", self.ground, Range::ANY),
            ("climb", self.climb, Placement::SPEEDS),
            ("sideways", self.sideways, Placement::SPEEDS),
        ];
        fields.into_iter().find_map(|(name, value, range)| Some((name, range.objection(value)?)))
    }
}

/// The ground under a mech: a plane, which the mech follows until it is given another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Surface {
    /// Metres up, where the mech is.
    pub height: f64,
    /// Metres that it rises in a metre east, and in a metre north.
    pub slope: [f64; 2],
}

impl Surface {
    /// The most that ground rises in a metre and can still be walked on: 40°.
    pub const STEEPEST: f64 = 0.84;
    pub(crate) const SLOPES: Range = Range::within(-1e6, 1e6);

    /// Level ground at this height.
    pub fn level(height: f64) -> Self {
        Self { height, slope: [0.0; 2] }
    }

    /// Whether it is too steep to stand on.
    #[inline]
    pub fn is_cliff(&self) -> bool {
        let [east, north] = self.slope;
        east * east + north * north > Self::STEEPEST * Self::STEEPEST
    }

    pub(crate) fn objection(&self) -> Option<(&'static str, String)> {
        let [east, north] = self.slope;
        let fields = [
            ("height", self.height, Range::ANY),
            ("slope", east, Self::SLOPES),
            ("slope", north, Self::SLOPES),
        ];
        fields.into_iter().find_map(|(name, value, range)| Some((name, range.objection(value)?)))
    }
}

/// Everything but the design that [`Mech::new`](crate::Mech::new) needs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The host's number for this mech. Its shots carry it, and it varies the random streams.
    pub id: u32,
    /// The seed of all randomness.
    pub seed: u64,
    /// The pilot's level. Expert by default.
    pub experience: Experience,
    /// The temperature of the air at spawn, in kelvin. 300 by default.
    pub ambient: f64,
    /// Switches that change the model.
    pub rules: Rules,
    /// Where it spawns, and where a reset returns it.
    pub placement: Placement,
    /// The ground on which it stands there. Level, and at 0, by default.
    pub surface: Surface,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            id: 0,
            seed: 0,
            experience: Experience::Expert,
            ambient: 300.0,
            rules: Rules::default(),
            placement: Placement::default(),
            surface: Surface::default(),
        }
    }
}

impl Setup {
    /// The ambient temperatures that are allowed.
    pub const AMBIENTS: Range = Range::within(0.0, 10_000.0);

    /// The default setup, under a host's number and seed.
    pub fn new(id: u32, seed: u64) -> Self {
        Self { id, seed, ..Self::default() }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let ambient = Self::AMBIENTS.objection(self.ambient).map(|objection| ("ambient", objection));
        match ambient.or_else(|| self.placement.objection()).or_else(|| self.surface.objection()) {
            Some((field, objection)) => Err(SetupError(format!("`{field}` {objection}"))),
            None => Ok(()),
        }
    }
}

/// A number of a [`Setup`] that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);
