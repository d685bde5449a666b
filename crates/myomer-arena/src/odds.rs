//! How far shots stray, and what a pilot can expect of them. Bots choose their range by this, and the lab rates by it.

use myomer::{Ballistics, Design, Effects, Kind, Part};

use crate::evasion::{evasion, exposure};

/// The most that a seeker misjudges its quarry by, in metres. About half of a salvo then hits.
pub(crate) const SEEKER_ERROR: f64 = 11.0;
/// What imported designs divide explosive damage by. It stands for a hull that is not known.
pub(crate) const USUAL_EXPLOSIVE_RESISTANCE: f64 = 2.431;
/// The damage that a unit of heat in the enemy is worth.
const HEAT_WORTH: f64 = 0.3;
/// The usual target: its metres a second, and the metres from its middle to its side and to its top.
const TARGET_SPEED: f64 = 19.0;
const TARGET_HALF_WIDTH: f64 = 4.2;
const TARGET_HALF_HEIGHT: f64 = 6.0;
/// The most degrees of a stock bot's own error that the HUD leaves in its aim.
const PILOT_ERROR: f64 = 0.7;

/// The most that a shot strays from its aim, in degrees.
pub(crate) fn spread(kind: Option<Kind>) -> f64 {
    match kind {
        Some(Kind::MissileLauncher) => 1.2,
        Some(Kind::Cannon) => 0.7,
        _ => 0.4,
    }
}

/// The armour that a shot takes off the usual mech, with something for the `heat` that it carries.
pub fn shot_worth(damage: f64, is_explosive: bool, heat: f64) -> f64 {
    damage / if is_explosive { USUAL_EXPLOSIVE_RESISTANCE } else { 1.0 } + HEAT_WORTH * heat
}

/// What one weapon lands on a walking mech of the usual size, when a stock bot fires it.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    ballistics: Ballistics,
    spread: f64,
    /// What its accuracy and the design's fire control multiply every error by.
    error: f64,
}

impl Odds {
    /// None for a part that is no weapon.
    pub fn of(design: &Design, weapon: Part) -> Option<Self> {
        let (ballistics, kind) = (*design.ballistics(weapon)?, design.kind(weapon));
        let help = |it: Effects| if kind == Some(Kind::MissileLauncher) { it.guidance } else { it.aim };
        let devices = design.parts(Kind::Device).filter_map(|part| design.device(part));
        let error =
            devices.fold(1.0 - ballistics.accuracy, |error, device| error * (1.0 - help(device.effects)));
        Some(Self { ballistics, spread: spread(kind), error })
    }

    /// The share of its damage that lands from so many metres. All of a melee weapon's does, whatever the distance.
    pub fn share_landed(&self, distance: f64) -> f64 {
        if self.ballistics.melee {
            return 1.0;
        }
        let (stray, aim) = if self.ballistics.guided {
            (SEEKER_ERROR, 0.0)
        } else {
            (distance * self.spread.to_radians(), distance * PILOT_ERROR.to_radians())
        };
        let dodge = evasion(TARGET_SPEED, 0.0, distance);
        let across = self.error * (stray * stray + aim * aim + dodge * dodge).sqrt();
        self.ballistics.strength_at(distance)
            * exposure(across, TARGET_HALF_WIDTH)
            * exposure(self.error * stray, TARGET_HALF_HEIGHT)
    }
}
