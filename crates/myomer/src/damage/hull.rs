//! Hits on the hull: which zone they land on, criticals, and what passes to the parent. The odds are ours.

use super::{Blame, Cause};
use crate::design::{Facing, Family, Kind};
use crate::dice::{self, DAMAGE_STREAM};
use crate::step::Tick;
use crate::{DamageType, EventKind, Experience, Part};

/// The chance of a critical on whole armour, and what is added by the time that the armour has gone.
const CRITICAL_CHANCE: (f64, f64) = (0.01, 0.39);
/// A lighter hit has proportionally less chance, so that a machine gun is no better at it than a cannon.
const FULL_CHANCE_DAMAGE: f64 = 4.0;
/// The share of criticals that destroy their subsystem outright.
const OUTRIGHT_FAILURE: f64 = 0.05;

impl Tick<'_> {
    fn roll_for_damage(&mut self) -> f64 {
        dice::roll(self.setup, DAMAGE_STREAM, &mut self.state.damage.draws)
    }

    /// Picks the zone for a hit from the side `(ahead, right)`.
    pub(super) fn pick_zone(&mut self, (ahead, right): (f64, f64)) -> Part {
        let (roster, roll) = (self.roster, self.roll_for_damage());
        let exposed = roster.index.zones.iter().map(|zone| {
            let armor = &roster.armor[*zone];
            let turned_to_it = match armor.facing {
                Facing::Any => 0.0,
                Facing::Front => ahead,
                Facing::Rear => -ahead,
                Facing::Right => right,
                Facing::Left => -right,
            };
            (*zone, armor.weight * (1.0 + turned_to_it).max(0.0))
        });
        dice::pick(roll, exposed).unwrap_or(roster.index.zones[0])
    }

    /// The zone that takes a hit aimed at `zone`: itself, or its nearest ancestor that is left.
    pub(super) fn standing_zone(&self, zone: Part) -> Option<Part> {
        let mut lineage = std::iter::successors(Some(zone), |zone| self.roster.armor[*zone].holder);
        lineage.find(|zone| self.state.is_whole(*zone))
    }

    pub(crate) fn hit_hull(&mut self, zone: Part, damage_type: DamageType, amount: f64, blame: Blame) {
        if let Some(zone) = self.standing_zone(zone) {
            let left = self.try_critical(zone, damage_type, amount, blame);
            self.wear_through(zone, damage_type, left, blame, false);
        }
    }

    /// Damages a zone, and hands what it cannot take to its parents.
    pub(super) fn wear_through(
        &mut self,
        zone: Part,
        damage_type: DamageType,
        amount: f64,
        blame: Blame,
        containable: bool,
    ) {
        let (mut next, mut left) = (Some(zone), amount);
        while let Some(zone) = next.filter(|_| left > 0.0) {
            left = self.wear(zone, damage_type, left, blame);
            let armor = &self.roster.armor[zone];
            next = armor.holder.filter(|_| !(containable && armor.contains_explosion));
        }
    }

    /// Returns what is left of the hit once a critical has been charged for the harm that it did.
    fn try_critical(&mut self, zone: Part, damage_type: DamageType, amount: f64, blame: Blame) -> f64 {
        let roster = self.roster;
        if self.setup.experience == Experience::Novice || roster.armor[zone].endurance[0] <= 0.0 {
            return amount;
        }
        let worn = self.state.damage.of[zone];
        let chance = (CRITICAL_CHANCE.0 + CRITICAL_CHANCE.1 * worn * worn * worn)
            * (amount / FULL_CHANCE_DAMAGE).min(1.0);
        if self.roll_for_damage() >= chance {
            return amount;
        }
        let roll = self.roll_for_damage();
        let inside = roster.index.members(Family::SUBSYSTEM).filter_map(|part| {
            let armor = &roster.armor[part];
            let weight =
                if damage_type == DamageType::Collision { armor.collision_weight } else { armor.weight };
            (armor.holder == Some(zone) && armor.endurance[0] > 0.0 && self.state.is_whole(part))
                .then_some((part, weight))
        });
        let Some(struck) = dice::pick(roll, inside) else { return amount };

        let blame = Blame { cause: Cause::Critical, ..blame };
        let room =
            (1.0 - self.state.damage.of[struck]) * roster.armor[struck].endurance[damage_type as usize];
        let charged = amount.min(room);
        self.emit(struck, EventKind::Critical { damage_type, amount: charged, shooter: blame.shooter });
        self.wear(struck, damage_type, amount, blame);
        if self.roll_for_damage() < OUTRIGHT_FAILURE {
            self.destroy(struck, blame);
        }
        if damage_type == DamageType::Energy {
            self.short_nearest(struck);
        }
        amount - charged
    }

    /// Shorts the struck generator, or the one that feeds what was struck, or else any.
    fn short_nearest(&mut self, struck: Part) {
        let index = &self.roster.index;
        let generator = if index.is(struck, Kind::Generator) {
            Some(index.generator(struck))
        } else if index.is(struck, Family::CONSUMER) {
            Some(self.state.consumers[index.consumer(struck)].generator)
        } else {
            let roll = self.roll_for_damage();
            let left =
                self.roster.generators.entries().filter(|(_, generator)| self.state.is_whole(generator.part));
            dice::pick(roll, left.map(|(id, _)| (id, 1.0)))
        };
        if let Some(generator) = generator {
            self.short(generator);
        }
    }
}
