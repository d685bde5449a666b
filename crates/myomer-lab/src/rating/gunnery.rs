//! How much of a mech's fire lands, over the ranges that it will fight at.
//!
//! The numbers were fitted to the outcomes of bots' fights, as docs/measurements.md describes.

use myomer::{Design, Part};
use myomer_arena::Odds;

use super::outfit::Outfit;

/// Metres at which bots trade fire, each with what it counts for in a fight between usual mechs.
const RANGES: [(f64, f64); 5] = [(120.0, 0.44), (250.0, 0.1), (400.0, 0.02), (600.0, 0.26), (850.0, 0.18)];
const USUAL_RANGE: f64 = 400.0;
/// How far a mech that is faster than usual draws the fight in from the usual range, and a slower one is kept out.
const PULL_OF_SPEED: f64 = 0.22;

/// The share of a weapon's damage that lands.
pub(super) fn landing_share(design: &Design, outfit: &Outfit, weapon: Part) -> f64 {
    let Some(odds) = Odds::of(design, weapon) else { return 0.0 };
    let (mut landed, mut whole) = (0.0, 0.0);
    for (metres, usual_share) in RANGES {
        let time = usual_share * libm::pow(outfit.pace, PULL_OF_SPEED * (1.0 - metres / USUAL_RANGE));
        landed += time * odds.share_landed(metres);
        whole += time;
    }
    landed / whole
}
