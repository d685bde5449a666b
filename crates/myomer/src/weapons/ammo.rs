//! Ammo bins, and drawing rounds from them.

use crate::Part;
use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key};
use crate::ids::{BinId, WatcherId, WeaponId};
use crate::state::State;

#[derive(Debug)]
pub(crate) struct Bin {
    pub(crate) part: Part,
    pub(crate) watcher: WatcherId,
    pub(crate) rounds: u32,
    pub(crate) round_damage: f64,
}

impl Bin {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let first_weapon_damage = || {
            let feeds = |weapon: &Part| {
                index.tables[*weapon].names(Key::Ammo).iter().any(|bin| bin == index.name(part))
            };
            index
                .members(Family::USES_AMMO)
                .find(feeds)
                .map(|weapon| index.number_of(weapon, Key::ShotDamage))
        };
        Self {
            part,
            watcher: index.watcher(part),
            rounds: index.number_of(part, Key::Rounds) as u32,
            round_damage: index.tables[part]
                .number(Key::RoundDamage)
                .or_else(first_weapon_damage)
                .unwrap_or(0.0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BinState {
    pub(crate) rounds: u32,
    /// Ticks that it has spent at failure heat without a break.
    pub(crate) cooked: u32,
    pub(crate) exploded: bool,
}

impl BinState {
    pub(crate) fn spawn(bin: &Bin) -> Self {
        Self { rounds: bin.rounds, cooked: 0, exploded: false }
    }
}

impl State {
    fn usable_bins(&self, roster: &Roster, weapon: WeaponId) -> impl Iterator<Item = BinId> {
        let bins = roster.weapons[weapon].bins.iter().flatten().copied();
        bins.filter(|bin| self.bins[*bin].rounds > 0 && self.is_whole(roster.bins[*bin].part))
    }

    pub(super) fn next_bin(&self, roster: &Roster, weapon: WeaponId) -> Option<BinId> {
        self.usable_bins(roster, weapon).next()
    }

    pub(crate) fn rounds_left(&self, roster: &Roster, weapon: WeaponId) -> u32 {
        self.usable_bins(roster, weapon).map(|bin| self.bins[bin].rounds).sum()
    }

    /// Takes up to `wanted` rounds, and returns how many there were.
    pub(super) fn spend_rounds(&mut self, roster: &Roster, weapon: WeaponId, wanted: u32) -> u32 {
        let mut spent = 0;
        while spent < wanted
            && let Some(bin) = self.next_bin(roster, weapon)
        {
            let taken = (wanted - spent).min(self.bins[bin].rounds);
            self.bins[bin].rounds -= taken;
            spent += taken;
            if self.bins[bin].rounds == 0 {
                // Another weapon may share the bin, and has yet to move in this tick.
                self.derive_gates(roster);
            }
        }
        spent
    }
}
