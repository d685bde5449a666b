//! Damage: how worn each part is, and whether the mech lives. No domain is beneath it.

mod hull;
mod inbox;
mod odds;

pub(crate) use hull::Hull;
pub(crate) use inbox::{Inbox, same_shooter};

use crate::authored::DamageType;
use crate::dice::Cursor;
use crate::event::EventQueue;
use crate::ids::By;
use crate::prefetch::fetch;
use crate::reuse::reusable;
use crate::revision::Revision;
use crate::stored::{Whole, fields};
use crate::{Cause, EventKind, Part};

/// Ten hits of a tenth each add up to a hair under 1, and must still destroy.
const NEARLY_GONE: f64 = 1.0 - 1e-12;

/// Who and what a loss is put down to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blame {
    pub(crate) cause: Cause,
    pub(crate) shooter: Option<u32>,
}

impl Blame {
    pub(crate) const INSTRUCTOR: Self = Self { cause: Cause::Instructor, shooter: None };
}

reusable! {
    pub(crate) struct Damage {
        /// From 0 to 1.
        worn: By<Part, f64>,
        alive: bool,
        draws: u64,
        /// Derived.
        cursor: Cursor,
        /// The message manager's last report: its tick (0 for none) and the bearing that the hit came from.
        reported_at: u64,
        reported_bearing: f64,
        revision: Revision,
    }
}

fields!(Damage, |damage, _: Whole| {
    "alive": damage.alive, ANY;
    "damage_draws": damage.draws, ANY;
    "hit_tick": damage.reported_at, TICKS;
    "hit_bearing": damage.reported_bearing, BEARING;
});

fields!(Damage, |damage, part: Part| {
    "damage": damage.worn[part], SHARE;
});

impl Damage {
    pub(crate) fn spawn(hull: &Hull) -> Self {
        Self {
            worn: hull.armor.map(|_| 0.0),
            alive: true,
            draws: 0,
            cursor: Cursor::default(),
            reported_at: 0,
            reported_bearing: 0.0,
            revision: Revision::FIRST,
        }
    }

    /// Returns to the spawn state, while the dice run on.
    pub(crate) fn reset(&mut self, spawn: &Self) {
        let draws = self.draws;
        self.clone_from(spawn);
        self.draws = draws;
    }

    /// Counts what others can feel: any change of a subsystem, and the loss of a zone.
    #[inline(always)]
    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    #[inline(always)]
    pub(crate) fn of(&self, part: Part) -> f64 {
        self.worn[part]
    }

    #[inline(always)]
    pub(crate) fn is_whole(&self, part: Part) -> bool {
        self.worn[part] < 1.0
    }

    #[inline(always)]
    pub(crate) fn is_alive(&self) -> bool {
        self.alive
    }

    /// Whether a service is there: one of its parts is whole, or the design does without them.
    pub(crate) fn has_service(&self, parts: &[Part]) -> bool {
        parts.is_empty() || parts.iter().any(|part| self.is_whole(*part))
    }

    /// The zone that takes a hit aimed at `zone`: itself, or its nearest ancestor that is left.
    pub(crate) fn standing_zone(&self, hull: &Hull, zone: Part) -> Option<Part> {
        std::iter::successors(Some(zone), |zone| hull[*zone].holder).find(|zone| self.is_whole(*zone))
    }

    /// The amount of a damage type that would destroy a part.
    pub(crate) fn room(&self, hull: &Hull, part: Part, damage_type: DamageType) -> f64 {
        (1.0 - self.worn[part]) * hull[part].endurance[damage_type as usize]
    }

    /// Wears a part if it survives the hit. If not, it is left for the caller to destroy, and the excess is returned.
    pub(crate) fn absorb(
        &mut self,
        hull: &Hull,
        part: Part,
        damage_type: DamageType,
        amount: f64,
    ) -> Option<f64> {
        let endurance = hull[part].endurance[damage_type as usize];
        if !self.is_whole(part) {
            return Some(amount);
        }
        if endurance <= 0.0 {
            return None;
        }
        let after = self.worn[part] + amount / endurance;
        if after >= NEARLY_GONE {
            return Some((amount - self.room(hull, part, damage_type)).max(0.0));
        }
        self.worn[part] = after;
        if !hull[part].is_zone {
            self.revision.bump();
        }
        None
    }

    /// Destroys this part alone, and tells whether it was there to lose.
    pub(crate) fn lose(&mut self, hull: &Hull, part: Part, blame: Blame, events: &mut EventQueue) -> bool {
        if !self.is_whole(part) {
            return false;
        }
        let Blame { cause, shooter } = blame;
        self.worn[part] = 1.0;
        self.revision.bump();
        events.emit(part, EventKind::Destroyed { cause, shooter });
        if hull[part].vital && std::mem::take(&mut self.alive) {
            events.emit(part, EventKind::Killed { cause, shooter });
        }
        true
    }

    /// Takes a share off the damage of some parts. The mech lives if that leaves no vital one lost.
    pub(crate) fn repair(&mut self, hull: &Hull, parts: impl Iterator<Item = Part>, share: f64) {
        parts.for_each(|part| self.worn[part] = (self.worn[part] - share).max(0.0));
        self.alive = hull.entries().all(|(part, armor)| !armor.vital || self.is_whole(part));
        self.revision.bump();
    }

    pub(crate) fn report_hit(&mut self, tick: u64, bearing: f64) {
        (self.reported_at, self.reported_bearing) = (tick, bearing);
    }

    /// The tick of the last reported hit.
    pub(crate) fn hit_tick(&self) -> Option<u64> {
        (self.reported_at > 0).then_some(self.reported_at)
    }

    pub(crate) fn hit_bearing(&self) -> f64 {
        self.reported_bearing
    }

    pub(crate) fn prefetch(&self) {
        fetch(&self.worn);
    }
}
