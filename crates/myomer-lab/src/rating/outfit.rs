//! What speed, size and devices are worth. Devices that stop damage count in the toughness instead.
//!
//! The numbers were fitted to the outcomes of bots' fights, as docs/measurements.md describes.

use myomer::design::Key;
use myomer::{Design, Effects, Kind};

/// Metres a second and tonnes.
const USUAL_SPEED: f64 = 22.0;
const USUAL_MASS: f64 = 55.0;
/// Below this speed a mech is no easier to hit.
const LEAST_SPEED: f64 = 4.0;
/// The share of a fight for which a device that adds speed runs.
const SPRINTING: f64 = 0.3;
/// The powers of speed and of mass that the edge goes with: a fast or small mech is harder to hit.
const WORTH_OF_SPEED: f64 = 0.53;
const WORTH_OF_MASS: f64 = -0.23;
/// The shares that are added by jump jets of the usual speed, by full jamming, and by a coolant pod.
const WORTH_OF_JUMPING: f64 = 0.24;
const WORTH_OF_JAMMING: f64 = 0.34;
const WORTH_OF_CHILL: f64 = 0.13;

pub(super) struct Outfit {
    /// Its speed in a fight, over the usual one.
    pub(super) pace: f64,
    /// See [`Strength::edge`](super::Strength::edge).
    pub(super) edge: f64,
}

impl Outfit {
    /// `mobility` is the myomers' mean output in a fight.
    pub(super) fn of(design: &Design, mobility: f64) -> Self {
        let devices =
            || design.parts(Kind::Device).filter_map(|part| design.device(part)).map(|it| it.effects);
        let sum = |effect: fn(Effects) -> f64| devices().map(effect).sum::<f64>();
        let compound =
            |effect: fn(Effects) -> f64| 1.0 - devices().map(|it| 1.0 - effect(it)).product::<f64>();
        let number = |key| design.blueprint().mech.number(key).unwrap_or_default();
        let speed = number(Key::TopSpeed) * mobility * (1.0 + SPRINTING * sum(|it| it.speed));
        let pace = speed.max(LEAST_SPEED) / USUAL_SPEED;
        let factors = [
            libm::pow(pace, WORTH_OF_SPEED),
            libm::pow(number(Key::Mass) / USUAL_MASS, WORTH_OF_MASS),
            1.0 + WORTH_OF_JUMPING * sum(|it| it.jump_speed) / USUAL_SPEED,
            1.0 + WORTH_OF_JAMMING * compound(|it| it.jamming),
            1.0 + WORTH_OF_CHILL * sum(|it| it.chill).min(1.0),
        ];
        Self { pace, edge: factors.iter().product() }
    }
}
