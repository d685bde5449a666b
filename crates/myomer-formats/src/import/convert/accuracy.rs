//! How much an imported weapon scatters, against its kind's usual.

use myomer::Kind;

use super::rounded;
use crate::import::outfit::{Bin, Gun};

/// The share of its scatter that a weapon loses for each point of the tabletop's modifier.
const TO_HIT: f64 = 0.15;
const MOST_ACCURACY: f64 = 0.8;
/// The range at which a weapon has its kind's usual scatter, and the span of ranges that count.
const USUAL_HEXES: f64 = 15.0;
const COUNTED_HEXES: [f64; 2] = [9.0, 27.0];
/// In the arena a cannon and an unguided salvo stray much further than a beam, which they do not on the tabletop.
const CANNON_SCATTER: f64 = 0.7;
const SALVO_SCATTER: f64 = 0.6;

/// On the tabletop every weapon is as hard to hit with at its own long range, so a longer one scatters less. It is
/// also brought to bear sooner, which a duel of a minute would not show, so it gains more than in proportion.
/// A seeker's error does not grow with distance, so its range counts half as much.
pub(super) fn accuracy(gun: &Gun, bins: &[Bin]) -> f64 {
    let shortness = USUAL_HEXES / gun.row.range.clamp(COUNTED_HEXES[0], COUNTED_HEXES[1]);
    let (by_range, family) = (shortness * shortness.sqrt(), gun.row.weapon_type());
    let scatter = match family.kind {
        Kind::MissileLauncher if family.guided => by_range.sqrt(),
        Kind::MissileLauncher => SALVO_SCATTER * by_range,
        Kind::Cannon => CANNON_SCATTER * by_range,
        _ => by_range,
    };
    rounded((1.0 - scatter * (1.0 + TO_HIT * gun.to_hit(bins))).clamp(-1.0, MOST_ACCURACY))
}
