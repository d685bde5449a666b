//! Ammo that blows up, from heat or from damage.

use super::{Blame, Cause};
use crate::heat::HeatLevel;
use crate::step::Tick;
use crate::{DamageType, EventKind, Kind, Part, TICKS_PER_SECOND};

/// How long a bin lasts at failure heat.
pub(crate) const COOK_OFF_TICKS: u32 = 10 * TICKS_PER_SECOND;

impl Tick<'_> {
    #[inline(never)]
    pub(super) fn cook_bins(&mut self) {
        self.state.damage.bins_at_risk = false;
        for (id, bin) in self.roster.bins.entries() {
            let hot = self.state.watchers[bin.watcher].level == HeatLevel::Failure;
            let now = &mut self.state.bins[id];
            now.cooked = if hot && now.rounds > 0 && self.setup.rules.cook_off { now.cooked + 1 } else { 0 };
            let cooked = now.cooked;
            self.state.damage.bins_at_risk |= cooked > 0;
            if cooked == 1 {
                self.emit(bin.part, EventKind::Cooking);
            } else if cooked >= COOK_OFF_TICKS {
                self.destroy(bin.part, Blame { cause: Cause::CookOff, shooter: None });
            }
        }
    }

    /// Runs once for each part, as it is destroyed.
    pub(super) fn explode_if_loaded(&mut self, part: Part, blame: Blame) {
        if !self.setup.rules.cook_off || !self.roster.index.is(part, Kind::AmmoBin) {
            return;
        }
        let id = self.roster.index.bin(part);
        let rounds = std::mem::take(&mut self.state.bins[id].rounds);
        let Some(zone) = self.roster.armor[part].holder.filter(|_| rounds > 0) else { return };
        (self.state.bins[id].exploded, self.state.bins[id].cooked) = (true, 0);
        let damage = f64::from(rounds) * self.roster.bins[id].round_damage;
        self.emit(part, EventKind::Exploded { damage, rounds });
        let cause = if blame.cause == Cause::CookOff { Cause::CookOff } else { Cause::AmmoExplosion };
        self.state.rock(self.roster, DamageType::Explosive, damage, (-1.0, 0.0));
        self.wear_through(zone, DamageType::Explosive, damage, Blame { cause, ..blame }, true);
    }
}
