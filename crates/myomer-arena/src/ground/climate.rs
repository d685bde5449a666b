//! Climates: the air's temperature, and how much water there is.

use myomer::words;

words! {
    /// Where in the world a fight is.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Climate {
        /// Air of 230 K, and two pools a square kilometre.
        Arctic = "arctic",
        /// Air of 300 K, and one pool a square kilometre.
        #[default]
        Temperate = "temperate",
        /// Air of 330 K, and no water.
        Desert = "desert",
    }
}

impl Climate {
    /// The temperature of its air, in kelvin.
    pub fn ambient(self) -> f64 {
        match self {
            Self::Arctic => 230.0,
            Self::Temperate => 300.0,
            Self::Desert => 330.0,
        }
    }

    pub(crate) fn pools_per_square_metre(self) -> f64 {
        match self {
            Self::Arctic => 2e-6,
            Self::Temperate => 1e-6,
            Self::Desert => 0.0,
        }
    }
}
