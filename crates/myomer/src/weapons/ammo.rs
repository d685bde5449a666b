//! Ammo bins: drawing rounds from them, and their cooking.

use super::mechanisms::Bin;
use super::{Armament, Arsenal, Gate, Routine};
use crate::damage::Damage;
use crate::event::EventQueue;
use crate::heat::HeatLevel;
use crate::ids::BinId;
use crate::stored::fields;
use crate::watchers::Watchers;
use crate::words::words;
use crate::{EventKind, TICKS_PER_SECOND};

/// How long a bin lasts at failure heat.
pub(crate) const COOK_OFF_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The bins that a weapon or a device draws from, in order; `None` if it needs no ammo.
type Bins<'a> = Option<&'a [BinId]>;

words! {
    /// How an ammo bin fares.
    #[non_exhaustive]
    pub enum BinState {
        /// It is there, and cool enough.
        Whole = "whole",
        /// It explodes unless it cools.
        Cooking = "cooking",
        /// It was lost without an explosion.
        Destroyed = "destroyed",
        /// It blew up.
        Exploded = "exploded",
    }
}

/// What changes about a bin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stock {
    rounds: u32,
    /// Ticks that it has spent at failure heat without a break.
    cooked: u32,
    exploded: bool,
}

impl Stock {
    pub(super) fn spawn(bin: &Bin) -> Self {
        Self { rounds: bin.rounds, cooked: 0, exploded: false }
    }
}

fields!(Arsenal, |arsenal, (id, bin): (BinId, &Bin)| {
    "rounds": arsenal.stocks[id].rounds, whole(0, bin.rounds as usize);
    "cooked": arsenal.stocks[id].cooked, whole(0, COOK_OFF_TICKS as usize);
    "exploded": arsenal.stocks[id].exploded, ANY;
});

impl Arsenal {
    pub(crate) fn rounds(&self, bin: BinId) -> u32 {
        self.stocks[bin].rounds
    }

    pub(crate) fn ticks_cooked(&self, bin: BinId) -> u32 {
        self.stocks[bin].cooked
    }

    pub(crate) fn bin_state(&self, armament: &Armament, damage: &Damage, bin: BinId) -> BinState {
        if self.stocks[bin].exploded {
            BinState::Exploded
        } else if !damage.is_whole(armament.bins[bin].part) {
            BinState::Destroyed
        } else if self.stocks[bin].cooked > 0 {
            BinState::Cooking
        } else {
            BinState::Whole
        }
    }

    #[inline]
    fn usable_bins(
        &self,
        armament: &Armament,
        damage: &Damage,
        feed: Bins<'_>,
    ) -> impl Iterator<Item = BinId> {
        let bins = feed.unwrap_or_default().iter().copied();
        bins.filter(|bin| self.stocks[*bin].rounds > 0 && damage.is_whole(armament.bins[*bin].part))
    }

    pub(super) fn next_bin(&self, armament: &Armament, damage: &Damage, feed: Bins<'_>) -> Option<BinId> {
        self.usable_bins(armament, damage, feed).next()
    }

    /// Whether it needs ammo, and has none.
    #[inline]
    pub(crate) fn is_dry(&self, armament: &Armament, damage: &Damage, feed: Bins<'_>) -> bool {
        feed.is_some() && self.next_bin(armament, damage, feed).is_none()
    }

    /// `None` where no ammo is needed.
    #[inline]
    pub(crate) fn rounds_left(&self, armament: &Armament, damage: &Damage, feed: Bins<'_>) -> Option<u32> {
        feed.map(|_| self.usable_bins(armament, damage, feed).map(|bin| self.stocks[bin].rounds).sum())
    }

    /// Takes up to `wanted` rounds, and returns how many there were: all, where no ammo is needed.
    pub(crate) fn spend_rounds(
        &mut self,
        armament: &Armament,
        damage: &Damage,
        feed: Bins<'_>,
        wanted: u32,
    ) -> u32 {
        let mut spent = if feed.is_some() { 0 } else { wanted };
        while spent < wanted
            && let Some(bin) = self.next_bin(armament, damage, feed)
        {
            let taken = (wanted - spent).min(self.stocks[bin].rounds);
            self.stocks[bin].rounds -= taken;
            spent += taken;
            if self.stocks[bin].rounds == 0 {
                self.stop_dry_weapons(armament, damage);
            }
        }
        spent
    }

    /// Adds a share of a full load to a bin, unless it is destroyed.
    pub(crate) fn rearm(&mut self, armament: &Armament, damage: &Damage, id: BinId, share: f64) {
        let (bin, stock) = (&armament.bins[id], &mut self.stocks[id]);
        if damage.is_whole(bin.part) {
            stock.rounds = (stock.rounds + (share * f64::from(bin.rounds)).round() as u32).min(bin.rounds);
            self.stale = true;
        }
    }

    /// What a repair does for a bin.
    pub(crate) fn rebuild(&mut self, id: BinId) {
        self.stocks[id].exploded = false;
    }

    /// At once, since another weapon may share the bin and have yet to move in this tick.
    fn stop_dry_weapons(&mut self, armament: &Armament, damage: &Damage) {
        for (id, weapon) in armament.weapons.entries() {
            if self.guns[id].gate != Gate::Down && self.is_dry(armament, damage, weapon.bins.as_deref()) {
                (self.guns[id].gate, self.guns[id].routine) = (Gate::NoAmmo, Routine::Undecided);
            }
        }
    }

    pub(crate) fn follow_watchers(&mut self, armament: &Armament, watchers: &Watchers) {
        self.bins_at_risk |=
            armament.bins.iter().any(|bin| watchers.level(bin.watcher) == HeatLevel::Failure);
    }

    /// Whether [`cook`](Self::cook) has to be called for every bin in this tick.
    #[inline(always)]
    pub(crate) fn starts_cooking(&mut self) -> bool {
        self.bins_at_risk && std::mem::take(&mut self.bins_at_risk)
    }

    /// Counts a bin's time at failure heat, and tells whether it cooks off now.
    pub(crate) fn cook(
        &mut self,
        armament: &Armament,
        watchers: &Watchers,
        id: BinId,
        events: &mut EventQueue,
    ) -> bool {
        let (bin, stock) = (&armament.bins[id], &mut self.stocks[id]);
        let hot = watchers.level(bin.watcher) == HeatLevel::Failure;
        stock.cooked = if hot && stock.rounds > 0 { stock.cooked + 1 } else { 0 };
        self.bins_at_risk |= stock.cooked > 0;
        if stock.cooked == 1 {
            events.emit(bin.part, EventKind::Cooking);
        }
        stock.cooked >= COOK_OFF_TICKS
    }

    /// Sets off a destroyed bin's rounds, and returns how many there were.
    pub(crate) fn detonate(&mut self, id: BinId) -> u32 {
        let rounds = self.stocks[id].rounds;
        if rounds > 0 {
            self.stocks[id] = Stock { rounds: 0, cooked: 0, exploded: true };
        }
        rounds
    }
}
