//! The kinds of ground that are made from a seed.

use std::fmt;
use std::str::FromStr;

use myomer::UnknownName;
use serde::{Deserialize, Serialize};

/// The shape of the ground, which the seed fills in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Landform {
    /// A level plain, with scattered obstacles and pools.
    #[default]
    Flat,
    /// Ridges and valleys that can all be walked, with lakes in the hollows.
    Hills,
    /// A river's gorge and its branches, between cliffs.
    Canyon,
    /// Streets and blocks on a river, with towers in the middle.
    City,
}

impl Landform {
    /// Every landform.
    pub const ALL: &[Self] = &[Self::Flat, Self::Hills, Self::Canyon, Self::City];
    /// Their names in a scenario, in the same order.
    pub const NAMES: &[&str] = &["flat", "hills", "canyon", "city"];

    /// Its name in a scenario.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether it is the level plain.
    pub fn is_flat(&self) -> bool {
        *self == Self::Flat
    }
}

impl fmt::Display for Landform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Ignores letter case.
impl FromStr for Landform {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        UnknownName::position(word, Self::NAMES).map(|found| Self::ALL[found])
    }
}
