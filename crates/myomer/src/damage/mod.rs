//! Damage: armour, what is lost with what, and death.

mod cook_off;
mod hull;
mod manager;
mod stream;

pub(crate) use cook_off::COOK_OFF_TICKS;
pub(crate) use manager::Inbox;
pub use manager::{Hits, Impact};
pub use stream::{DamageRecord, DamageStream, StreamError};

use crate::design::roster::{Directory, Roster};
use crate::design::{Facing, Family, Key, Value};
use crate::ids::By;
use crate::state::{State, reusable};
use crate::step::Tick;
use crate::words::words;
use crate::{DamageType, EventKind, Part};

/// Ten hits of a tenth each add up to a hair under 1, and must still destroy.
const NEARLY_GONE: f64 = 1.0 - 1e-12;

words! {
    /// What set off a part's loss.
    #[non_exhaustive]
    pub enum Cause {
        /// A shot that went through the armour.
        Shot = "shot",
        /// A critical hit.
        Critical = "critical",
        /// Running into something.
        Collision = "collision",
        /// A bin that was destroyed with rounds in it.
        AmmoExplosion = "ammo-explosion",
        /// A bin that stayed at failure heat.
        CookOff = "cook-off",
        /// A `hit` or `fail` command.
        Instructor = "instructor",
    }
}

/// Who and what a loss is put down to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blame {
    pub(crate) cause: Cause,
    pub(crate) shooter: Option<u32>,
}

impl Blame {
    pub(crate) const INSTRUCTOR: Self = Self { cause: Cause::Instructor, shooter: None };
}

/// A hull zone, or a subsystem's private one.
#[derive(Debug)]
pub(crate) struct Armor {
    /// The amount of each damage type that destroys it; 0 or less if it is inert.
    endurance: [f64; 5],
    /// A subsystem's zone, or a zone's parent.
    pub(crate) holder: Option<Part>,
    pub(crate) vital: bool,
    /// A zone's area, or a subsystem's critical weight.
    weight: f64,
    collision_weight: f64,
    facing: Facing,
    contains_explosion: bool,
}

impl Armor {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        let is_zone = index.is(part, Family::ZONE);
        let resistance = match table.get(Key::Resistance) {
            Some(Value::Resistance(factors)) => *factors,
            _ => [1.0; 5],
        };
        Self {
            endurance: resistance.map(|factor| factor * index.number_of(part, Key::Armor)),
            holder: if is_zone {
                index.follow(part, Key::Parent)
            } else {
                index.follow(part, Key::Zone).or(index.zones.first().copied())
            },
            vital: table.flag(Key::Vital),
            weight: index.number_of(part, if is_zone { Key::Area } else { Key::CriticalWeight }),
            collision_weight: table.number(Key::CollisionWeight).unwrap_or(0.0),
            facing: table.word(Key::Facing).unwrap_or(Facing::Any),
            contains_explosion: table.flag(Key::ContainsExplosion),
        }
    }
}

reusable! {
    pub(crate) struct DamageState {
        /// From 0 to 1.
        pub(crate) of: By<Part, f64>,
        pub(crate) alive: bool,
        pub(crate) draws: u64,
        /// The message manager's last report: its tick (0 for none) and the bearing that the hit came from.
        pub(crate) reported_at: u64,
        pub(crate) reported_bearing: f64,
        /// Derived: a bin may be cooking.
        pub(crate) bins_at_risk: bool,
    }
}

impl DamageState {
    pub(crate) fn spawn(roster: &Roster) -> Self {
        Self {
            of: roster.armor.map(|_| 0.0),
            alive: true,
            draws: 0,
            reported_at: 0,
            reported_bearing: 0.0,
            bins_at_risk: true,
        }
    }
}

impl State {
    #[inline(always)]
    pub(crate) fn is_whole(&self, part: Part) -> bool {
        self.damage.of[part] < 1.0
    }

    /// Whether a service is there: one of its parts is whole, or the design does without them.
    pub(crate) fn has_service(&self, parts: &[Part]) -> bool {
        parts.is_empty() || parts.iter().any(|part| self.is_whole(*part))
    }
}

impl Tick<'_> {
    /// Damages one part, and returns how much of `amount` was more than it could take.
    pub(crate) fn wear(&mut self, part: Part, damage_type: DamageType, amount: f64, blame: Blame) -> f64 {
        let endurance = self.roster.armor[part].endurance[damage_type as usize];
        let before = self.state.damage.of[part];
        if before >= 1.0 {
            return amount;
        }
        if endurance <= 0.0 {
            return 0.0;
        }
        let after = before + amount / endurance;
        if after < NEARLY_GONE {
            self.set_damage(part, after);
            0.0
        } else {
            self.destroy(part, blame);
            (amount - (1.0 - before) * endurance).max(0.0)
        }
    }

    /// Destroys a part, and all that goes with it.
    pub(crate) fn destroy(&mut self, part: Part, blame: Blame) {
        if !self.state.is_whole(part) {
            return;
        }
        let Blame { cause, shooter } = blame;
        self.set_damage(part, 1.0);
        self.emit(part, EventKind::Destroyed { cause, shooter });
        if self.roster.armor[part].vital && std::mem::take(&mut self.state.damage.alive) {
            self.emit(part, EventKind::Killed { cause, shooter });
        }
        for (held, _) in self.roster.armor.entries().filter(|(_, armor)| armor.holder == Some(part)) {
            self.destroy(held, blame);
        }
        self.explode_if_loaded(part, blame);
    }

    fn set_damage(&mut self, part: Part, damage: f64) {
        self.state.damage.of[part] = damage;
        self.state.unsettled = true;
        if let Some(body) = self.roster.index.as_body(part) {
            self.state.derive_link(self.roster, body);
            self.state.coolant.stirring = true;
        }
    }
}
