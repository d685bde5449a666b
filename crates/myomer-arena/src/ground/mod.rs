//! The ground, what stands on it, and the weather. x runs east, y north and z up.

mod climate;
mod heightmap;
mod landform;
mod relief;
mod shaping;
mod solid;
mod terrain;
mod walkways;

use glam::DVec2;
use myomer::Surface;
use myomer::design::Range;
use serde::{Deserialize, Serialize};

pub use climate::Climate;
pub use landform::Landform;
pub use relief::{Relief, ReliefError};
pub(crate) use shaping::shape;
pub use terrain::Terrain;

/// Metres that anything is seen from, at best.
pub(crate) const CLEAR_DAY: f64 = 2000.0;

/// The ground, what stands on it, and the weather.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Ground {
    /// Day or night.
    pub light: Light,
    /// Whether fog shortens sight.
    pub fog: bool,
    /// The side of the square, in metres. With none it fits the mechs, and a mech that is alone has no edge.
    pub size: Option<f64>,
    /// Obstacles in given places.
    pub obstacles: Vec<Obstacle>,
    /// How many more to scatter by the seed. With none, a fight on flat ground that has no given ones gets 8 a square kilometre.
    pub scatter: Option<u32>,
    /// Pools in given places.
    pub pools: Vec<Pool>,
    /// How many more to scatter by the seed. With none, the climate decides, on flat ground that is all left to the seed.
    pub scatter_pools: Option<u32>,
    /// The climate. [`Scenario::set_climate`](crate::Scenario::set_climate) sets the air's temperature with it.
    pub climate: Climate,
    /// The shape that the seed gives it, unless it has a [`relief`](Self::relief) already.
    #[serde(skip_serializing_if = "Landform::is_flat")]
    pub landform: Landform,
    /// Its heights. With none it is level, at 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relief: Option<Relief>,
    /// The height up to which water fills the hollows. With none, a landform has its own, except in a desert.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub water_level: Option<f64>,
    /// Buildings in given places. A city adds its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub buildings: Vec<Building>,
    /// Places that a landform leaves dry, empty and within reach on foot, as it does the mechs' starts. Each is metres
    /// east and north, and a radius.
    #[serde(skip)]
    pub clearings: Vec<[f64; 3]>,
}

impl Ground {
    /// What [`water_level`](Self::water_level) may be.
    pub const WATER_LEVELS: Range = Range::within(-100_000.0, 100_000.0);

    /// The ground on which a mech spawns at a point, before there is a [`Terrain`] to ask.
    pub(crate) fn surface(&self, point: [f64; 2]) -> Surface {
        self.relief.as_ref().map_or(Surface::default(), |relief| relief.surface(point.into()))
    }

    /// What is wrong with its water level or with anything that it lists, if something is.
    pub fn objection(&self) -> Option<String> {
        const MOST: usize = 16_384;
        const PLACE: Range = Range::within(-100_000.0, 100_000.0);
        const EXTENT: Range = Range::above_zero(500.0);
        let Self { obstacles, pools, buildings, clearings, .. } = self;
        let count = obstacles.len().max(pools.len()).max(buildings.len()).max(clearings.len());
        if count > MOST {
            return Some(format!("the ground lists {count} things of one kind, and the limit is {MOST}"));
        }
        let within = |key: &str, range: Range, value| Some(format!("`{key}` {}", range.objection(value)?));
        let thing = |x, y, extents: &[(&str, f64)]| {
            let misplaced = within("x", PLACE, x).or_else(|| within("y", PLACE, y));
            misplaced.or_else(|| extents.iter().find_map(|(key, metres)| within(key, EXTENT, *metres)))
        };
        let mut objections = (obstacles
            .iter()
            .map(|it| thing(it.x, it.y, &[("radius", it.radius), ("height", it.height)])))
        .chain(pools.iter().map(|it| thing(it.x, it.y, &[("radius", it.radius), ("depth", it.depth)])))
        .chain(buildings.iter().map(|it| {
            thing(it.x, it.y, &[("width", it.width), ("length", it.length), ("height", it.height)])
        }))
        .chain(clearings.iter().map(|&[x, y, _]| thing(x, y, &[])))
        .chain(self.water_level.map(|level| within("water_level", Self::WATER_LEVELS, level)));
        objections.find_map(|objection| objection)
    }

    /// Metres that the naked eye reaches.
    pub fn sight_range(&self) -> f64 {
        match (self.light, self.fog) {
            (Light::Day, false) => CLEAR_DAY,
            (Light::Day, true) => 300.0,
            (Light::Night, false) => 200.0,
            (Light::Night, true) => 120.0,
        }
    }

    /// Metres that the eye reaches within 30° of where a lit searchlight points.
    pub fn searchlight_range(&self) -> f64 {
        self.sight_range().max(if self.fog { 400.0 } else { 600.0 })
    }

    /// Metres from which a thermal sight shows a mech of this [`myomer::Senses::signature`].
    pub fn thermal_range(&self, signature: f64) -> f64 {
        ((250.0 + signature) * if self.fog { 0.8 } else { 1.0 }).min(CLEAR_DAY)
    }
}

/// The time of day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Light {
    /// Sight reaches across the arena.
    #[default]
    Day,
    /// Sight is short without a searchlight or a thermal sight.
    Night,
}

impl Light {
    pub(crate) const ALL: [Self; 2] = [Self::Day, Self::Night];
    pub(crate) const NAMES: [&str; 2] = ["day", "night"];
}

/// An upright cylinder that blocks movement, fire and sight. All in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// East of the middle.
    pub x: f64,
    /// North of the middle.
    pub y: f64,
    /// Its radius.
    pub radius: f64,
    /// Its height over the ground at its middle.
    pub height: f64,
}

impl Obstacle {
    /// One that stands so many metres east and north of the middle.
    pub fn new([x, y]: [f64; 2], radius: f64, height: f64) -> Self {
        Self { x, y, radius, height }
    }

    /// Whether a point on the ground is inside it, or within `margin` of it.
    pub(crate) fn covers(&self, [x, y]: [f64; 2], margin: f64) -> bool {
        let (east, north, reach) = (x - self.x, y - self.y, self.radius + margin);
        east * east + north * north < reach * reach
    }
}

/// A box that blocks movement, fire and sight, with its walls facing north, east, south and west. All in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Building {
    /// East of the middle.
    pub x: f64,
    /// North of the middle.
    pub y: f64,
    /// From west to east.
    pub width: f64,
    /// From south to north.
    pub length: f64,
    /// Its height over the ground at its middle.
    pub height: f64,
}

impl Building {
    /// One whose middle is so many metres east and north of the ground's.
    pub fn new([x, y]: [f64; 2], [width, length]: [f64; 2], height: f64) -> Self {
        Self { x, y, width, length, height }
    }
}

/// Round, still water that slows and cools a mech. All in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pool {
    /// East of the middle.
    pub x: f64,
    /// North of the middle.
    pub y: f64,
    /// Its radius.
    pub radius: f64,
    /// Its greatest depth. From the shore it gets a metre deeper in every two.
    pub depth: f64,
}

impl Pool {
    const SHORE_SLOPE: f64 = 0.5;

    /// One whose middle is so many metres east and north of the ground's.
    pub fn new([x, y]: [f64; 2], radius: f64, depth: f64) -> Self {
        Self { x, y, radius, depth }
    }

    pub(crate) fn centre(&self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }

    /// The radius within which it is as deep as it gets.
    pub(crate) fn deep_radius(&self) -> f64 {
        (self.radius - self.depth / Self::SHORE_SLOPE).max(0.0)
    }

    fn depth_at(&self, point: DVec2) -> f64 {
        ((self.radius - self.centre().distance(point)) * Self::SHORE_SLOPE).min(self.depth).max(0.0)
    }
}
