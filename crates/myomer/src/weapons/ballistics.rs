//! What a host needs in order to carry a shot to its target.

use serde::{Deserialize, Serialize};

use crate::design::Key;
use crate::design::roster::Directory;
use crate::{DamageType, Part};

/// One pull of a trigger. It stands alone, so it can land after its shooter has gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shot {
    /// The [`Setup::id`](crate::Setup::id) of the mech that fired.
    pub shooter: u32,
    /// The weapon's slot in the shooter's roster; 0 if no weapon fired it.
    #[serde(default)]
    pub weapon: u16,
    /// How it does its harm.
    #[serde(rename = "type")]
    pub damage_type: DamageType,
    /// The damage of all its projectiles together.
    pub damage: f64,
    /// The explosion resource to show where it lands; 0 for none.
    #[serde(default)]
    pub explosion: u16,
    /// How many projectiles share the damage.
    #[serde(default = "one")]
    pub count: u32,
}

fn one() -> u32 {
    1
}

impl Shot {
    /// The explosion resource to show where a shot hits the ground or an obstacle.
    pub const TERRAIN_EXPLOSION: u16 = 6;

    /// Damage that no weapon fired, such as a collision.
    pub fn new(shooter: u32, damage_type: DamageType, damage: f64) -> Self {
        Self { shooter, weapon: 0, damage_type, damage, explosion: 0, count: 1 }
    }

    /// The part of a salvo that `count` of its projectiles carry.
    #[must_use]
    pub fn share(self, count: u32) -> Self {
        Self { damage: self.damage * f64::from(count) / f64::from(self.count.max(1)), count, ..self }
    }
}

/// How a weapon's shots travel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ballistics {
    /// Metres of full damage.
    pub range: f64,
    /// Metres under which damage fades.
    pub min_range: f64,
    /// Metres a second, or 0 for a beam, which hits at once.
    pub speed: f64,
    /// Whether it seeks the locked target.
    pub guided: bool,
    /// Whether it fires backwards.
    pub rear: bool,
}

impl Ballistics {
    const FADE: f64 = 0.25;
    const POINT_BLANK: f64 = 0.25;

    pub(super) fn new(index: &Directory, part: Part) -> Self {
        Self {
            range: index.number_of(part, Key::Range),
            min_range: index.number_of(part, Key::MinRange),
            speed: index.number_of(part, Key::ProjectileSpeed),
            guided: index.tables[part].flag(Key::Guided),
            rear: index.tables[part].flag(Key::Rear),
        }
    }

    /// The distance at which a shot has faded to nothing.
    pub fn reach(&self) -> f64 {
        self.range * (1.0 + Self::FADE)
    }

    /// The share of its damage that a shot does at `distance` metres.
    pub fn strength_at(&self, distance: f64) -> f64 {
        let far = ((self.reach() - distance) / (self.range * Self::FADE)).clamp(0.0, 1.0);
        let near = if distance < self.min_range { (distance / self.min_range).max(0.0) } else { 1.0 };
        far * (Self::POINT_BLANK + (1.0 - Self::POINT_BLANK) * near)
    }
}
