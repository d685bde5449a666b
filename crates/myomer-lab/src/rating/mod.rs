//! What a design is worth in a fight, worked out without playing one.
//!
//! Two mechs that trade fire last as long as their toughness over the other's damage, so the one with the greater
//! product of the two wins. `bout` measures the damage and `battering` the toughness, both on the real simulation.
//! `gunnery` estimates how much of the damage lands, and `outfit` what speed, size and devices add.

mod battering;
mod bout;
mod counting;
mod gunnery;
mod outfit;

use myomer::{Design, Part};
use outfit::Outfit;
use serde::{Deserialize, Serialize};

/// What a design is worth in a fight between bots.
///
/// `rating` is the square root of the other five figures multiplied together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Strength {
    /// One figure to rank by. Twice the damage and twice the toughness together double it.
    pub rating: f64,
    /// Damage that counts, a second: over a fight's length, with heat, ammo and jams, and after the resistance
    /// that a usual design has.
    pub fight_dps: f64,
    /// The share of that which lands, over the ranges that fights are fought at.
    pub landing_share: f64,
    /// The damage that counts which kills it, on average, with criticals and ammo explosions.
    pub toughness: f64,
    /// The share of its firepower that it has, on average, from its first hit to its death.
    pub firepower_kept: f64,
    /// The factor for its speed, its size and its equipment.
    pub edge: f64,
}

/// Rates a design, in air at 300 K. It takes a few milliseconds, and always gives the same result.
pub fn rate(design: &Design) -> Strength {
    assess(design, crate::LabOptions::default().ambient).0
}

/// The part of the rating that wiring decides, for a search that leaves the rest alone.
pub(crate) fn of_wiring(design: &Design, ambient: f64) -> f64 {
    let bout = bout::run(design, ambient);
    bout.dps.iter().map(|(_, dps)| dps).sum::<f64>() * (1.0 + bout.mobility)
}

/// The strength, and each weapon's part of its `fight_dps`.
pub(crate) fn assess(design: &Design, ambient: f64) -> (Strength, Vec<(Part, f64)>) {
    let (bout, battering) = (bout::run(design, ambient), battering::run(design));
    let outfit = Outfit::of(design, bout.mobility);
    let worths: Vec<_> =
        bout.dps.iter().zip(&battering.weapon_lives).map(|((part, dps), life)| (*part, dps * life)).collect();
    let shares: Vec<_> =
        worths.iter().map(|(part, _)| gunnery::landing_share(design, &outfit, *part)).collect();
    let total = |each: &[(Part, f64)]| each.iter().fold(0.0, |sum, (_, value)| sum + value);
    let landed = |each: &[(Part, f64)]| {
        each.iter().zip(&shares).fold(0.0, |sum, ((_, value), share)| sum + value * share)
    };
    let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
    let strength = Strength {
        rating: (landed(&worths) * outfit.edge).sqrt(),
        fight_dps: total(&bout.dps),
        landing_share: share(landed(&bout.dps), total(&bout.dps)),
        toughness: battering.toughness,
        firepower_kept: share(landed(&worths), landed(&bout.dps) * battering.toughness),
        edge: outfit.edge,
    };
    (strength, bout.dps)
}
