//! Seeded randomness. A stream's whole state is the number of draws taken from it.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh64::xxh64;

use crate::Setup;

/// The stream that picks zones and criticals. A weapon's stream is its slot, which is never 0.
pub(crate) const DAMAGE_STREAM: u16 = 0;

/// The next number of a stream, from 0 to below 1.
pub(crate) fn roll(setup: &Setup, stream: u16, draws: &mut u64) -> f64 {
    Cursor::default().roll(setup, stream, draws)
}

/// Where the last roll left a stream. It changes no roll, and spares finding the place again for the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cursor(Option<(Place, Pcg32)>);

/// A seed, a stream's key, and the number of draws taken.
type Place = (u64, u64, u64);

impl Cursor {
    #[inline]
    pub(crate) fn roll(&mut self, setup: &Setup, stream: u16, draws: &mut u64) -> f64 {
        let wanted = (setup.seed, u64::from(setup.id) << 16 | u64::from(stream), *draws);
        let (place, generator) = match &mut self.0 {
            Some(known) if known.0 == wanted => known,
            other => other.insert((wanted, seek(wanted))),
        };
        *draws = draws.wrapping_add(1);
        place.2 = *draws;
        f64::from(generator.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }
}

#[inline(never)]
fn seek((seed, key, draws): Place) -> Pcg32 {
    let mut generator = Pcg32::seed_from_u64(xxh64(&key.to_le_bytes(), seed));
    generator.advance(draws);
    generator
}

/// The item on which `roll` falls, each taking room in proportion to its weight.
pub(crate) fn pick<T>(roll: f64, weighted: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
    let mut left = roll * weighted.clone().map(|(_, weight)| weight).sum::<f64>();
    let mut picked = None;
    for (item, weight) in weighted.filter(|(_, weight)| *weight > 0.0) {
        picked = Some(item);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    picked
}
