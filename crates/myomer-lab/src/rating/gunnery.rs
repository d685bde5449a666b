//! How much of a mech's fire lands, over the ranges that it will fight at.
//!
//! The numbers were fitted to the outcomes of bots' fights, as docs/lab.md describes.

use myomer::{Design, Part};
use myomer_arena::Odds;

use super::outfit::Outfit;

/// Metres at which bots trade fire, each with its share of a fight between usual mechs.
const RANGES: [(f64, f64); 5] = [(120.0, 0.18), (250.0, 0.12), (400.0, 0.3), (600.0, 0.3), (850.0, 0.1)];
const USUAL_RANGE: f64 = 400.0;
/// How far a mech that is faster than usual draws the fight in from the usual range, and a slower one is kept out.
const PULL_OF_SPEED: f64 = 0.38;
/// How far a pilot can keep the fight at the ranges where its own weapons do best. At 0 it could not at all.
const PULL_OF_WEAPONS: f64 = 0.33;

/// For each weapon, the share of its damage that lands. `worths` is what each weapon would do if all of it landed.
pub(super) fn landing_shares(design: &Design, outfit: &Outfit, worths: &[(Part, f64)]) -> Vec<f64> {
    let lands =
        |odds: Option<Odds>| RANGES.map(|(metres, _)| odds.map_or(0.0, |odds| odds.share_landed(metres)));
    let by_range: Vec<_> = worths.iter().map(|(part, _)| lands(Odds::of(design, *part))).collect();
    let times: [f64; RANGES.len()] = std::array::from_fn(|at| {
        let (metres, usual_share) = RANGES[at];
        let firepower: f64 = by_range.iter().zip(worths).map(|(lands, (_, worth))| lands[at] * worth).sum();
        let by_speed = libm::pow(outfit.pace, PULL_OF_SPEED * (1.0 - metres / USUAL_RANGE));
        usual_share * by_speed * libm::pow(1.0 + firepower, PULL_OF_WEAPONS)
    });
    let whole: f64 = times.iter().sum();
    by_range
        .iter()
        .map(|lands| lands.iter().zip(times).map(|(share, time)| share * time / whole).sum())
        .collect()
}
