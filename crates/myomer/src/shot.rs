//! Shots, on their way from one mech to another.

use serde::{Deserialize, Serialize};

use crate::authored::DamageType;
use crate::{Part, Rules};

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
    /// The heat that all its projectiles together carry into the zone that they strike.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub heat: f64,
}

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

fn one() -> u32 {
    1
}

impl Shot {
    /// The explosion resource to show where a shot hits the ground or an obstacle.
    pub const TERRAIN_EXPLOSION: u16 = 6;

    /// Damage that no weapon fired, such as a collision.
    pub fn new(shooter: u32, damage_type: DamageType, damage: f64) -> Self {
        Self { shooter, weapon: 0, damage_type, damage, explosion: 0, count: 1, heat: 0.0 }
    }

    /// The part of a salvo that `count` of its projectiles carry.
    #[must_use]
    pub fn share(self, count: u32) -> Self {
        let share = |whole: f64| whole * f64::from(count) / f64::from(self.count.max(1));
        Self { damage: share(self.damage), heat: share(self.heat), count, ..self }
    }

    /// The shot at a share of its damage and heat, such as [`Ballistics::strength_at`](crate::Ballistics::strength_at) gives.
    #[must_use]
    pub fn weakened(self, strength: f64) -> Self {
        Self { damage: self.damage * strength, heat: self.heat * strength, ..self }
    }
}

/// A shot that has reached a mech.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The shot, from the shooter's `fired` event.
    pub shot: Shot,
    /// The zone that it hit. With `None`, area and direction decide.
    pub zone: Option<Part>,
    /// Where it hit, in metres east, north and up. It is only passed on to the explosions.
    pub point: [f64; 3],
    /// The way that it was travelling, of any length. All zeros is no direction.
    pub direction: [f64; 3],
}

impl Impact {
    /// A hit whose zone is left to area and direction.
    pub fn new(shot: Shot, point: [f64; 3], direction: [f64; 3]) -> Self {
        Self { shot, zone: None, point, direction }
    }

    fn is_from_weapon(&self) -> bool {
        self.shot.weapon != 0
    }
}

/// One tick's hits on all of a host's mechs, on their way to the victims.
///
/// A host needs it only to honour [`Rules::first_victim_takes_all`], which spans mechs.
#[derive(Clone, Debug, Default)]
pub struct Hits(Vec<(u32, Impact)>);

impl Hits {
    /// Adds a hit on the mech with the id `victim`.
    pub fn add(&mut self, victim: u32, impact: Impact) {
        self.0.push((victim, impact));
    }

    /// Whether no hit waits.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the hits out, shooter by shooter, each with the victim that it goes to.
    pub fn drain(&mut self, rules: &Rules) -> impl Iterator<Item = (u32, Impact)> {
        self.0.sort_by_key(|(_, impact)| impact.shot.shooter);
        if rules.first_victim_takes_all {
            for volley in self.0.chunk_by_mut(|(_, one), (_, next)| one.shot.shooter == next.shot.shooter) {
                let Some(&(first_victim, first)) = volley.iter().find(|(_, hit)| hit.is_from_weapon()) else {
                    continue;
                };
                for hit in volley.iter_mut().filter(|(_, hit)| hit.is_from_weapon()) {
                    *hit = (first_victim, Impact { shot: hit.1.shot, ..first });
                }
            }
        }
        self.0.drain(..)
    }
}
