//! The kinds of ground that are made from a seed.

use myomer::words;

words! {
    /// The shape of the ground, which the seed fills in.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Landform {
        /// A level plain, with scattered obstacles and pools.
        #[default]
        Flat = "flat",
        /// Ridges and valleys that can all be walked, with lakes in the hollows.
        Hills = "hills",
        /// A river's gorge and its branches, between cliffs.
        Canyon = "canyon",
        /// Streets and blocks on a river, with towers in the middle.
        City = "city",
    }
}

impl Landform {
    /// Whether it is the level plain.
    pub fn is_flat(&self) -> bool {
        *self == Self::Flat
    }
}
