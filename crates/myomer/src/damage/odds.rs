//! What the dice decide about a hit: its zone, and whether it is critical. The odds are ours.

use super::hull::Exposure;
use super::{Damage, Hull};
use crate::authored::DamageType;
use crate::dice::{self, DAMAGE_STREAM};
use crate::{Experience, Part, Setup};

/// The chance of a critical on whole armour, and what is added by the time that the armour has gone.
const CRITICAL_CHANCE: (f64, f64) = (0.01, 0.39);
/// A lighter hit has proportionally less chance, so that a machine gun is no better at it than a cannon.
const FULL_CHANCE_DAMAGE: f64 = 4.0;
/// The share of criticals that destroy their subsystem outright.
const OUTRIGHT_FAILURE: f64 = 0.05;

impl Damage {
    pub(crate) fn roll(&mut self, setup: &Setup) -> f64 {
        self.cursor.roll(setup, DAMAGE_STREAM, &mut self.draws)
    }

    /// Picks the zone for a hit from the side `(ahead, right)`.
    pub(crate) fn pick_zone(&mut self, hull: &Hull, setup: &Setup, (ahead, right): (f64, f64)) -> Part {
        let exposed = hull.zones.iter().map(|Exposure { zone, area, side }| {
            let turned_to_it = side.0 * ahead + side.1 * right;
            (*zone, if turned_to_it > -1.0 { area * (1.0 + turned_to_it) } else { 0.0 })
        });
        dice::pick(self.roll(setup), exposed).unwrap_or(hull.zones[0].zone)
    }

    /// The subsystem that a hit on a zone goes through to, if the hit is critical.
    pub(crate) fn pick_critical(
        &mut self,
        hull: &Hull,
        setup: &Setup,
        zone: Part,
        damage_type: DamageType,
        amount: f64,
    ) -> Option<Part> {
        if setup.experience == Experience::Novice || hull[zone].endurance[0] <= 0.0 {
            return None;
        }
        let worn = self.of(zone);
        let chance = (CRITICAL_CHANCE.0 + CRITICAL_CHANCE.1 * worn * worn * worn)
            * (amount / FULL_CHANCE_DAMAGE).min(1.0);
        if self.roll(setup) >= chance {
            return None;
        }
        let roll = self.roll(setup);
        let inside = hull.held_by(zone).filter_map(|part| {
            let armor = &hull[part];
            let weight =
                if damage_type == DamageType::Collision { armor.collision_weight } else { armor.weight };
            (!armor.is_zone && armor.endurance[0] > 0.0 && self.is_whole(part)).then_some((part, weight))
        });
        dice::pick(roll, inside)
    }

    pub(crate) fn fails_outright(&mut self, setup: &Setup) -> bool {
        self.roll(setup) < OUTRIGHT_FAILURE
    }
}
