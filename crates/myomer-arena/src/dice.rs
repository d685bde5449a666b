//! Seeded randomness, in streams that do not disturb each other.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh64::xxh64;

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Ground,
    Gunnery,
    Pilot,
    Water,
    Relief,
}

#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64, stream: Stream, mech: u32) -> Self {
        let key = [stream as u32, mech, u32::MAX].map(u32::to_le_bytes);
        Self(Pcg32::seed_from_u64(xxh64(key.as_flattened(), seed)))
    }

    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    /// From -`most` to `most`, and likeliest near 0.
    pub(crate) fn scatter(&mut self, most: f64) -> f64 {
        self.between(0.0, most) - self.between(0.0, most)
    }

    /// Stands for the stream's state in a digest.
    pub(crate) fn peek(&self) -> u64 {
        self.0.clone().next_u64()
    }
}
