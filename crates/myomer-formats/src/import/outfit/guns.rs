//! A unit's guns, with what is fitted to them and the bins that they draw on.

use std::collections::BTreeSet;

use myomer::Kind;

use super::Outfit;
use crate::import::hit_location::HitLocation;
use crate::import::identify::calibre;
use crate::import::table::{Gear, Munition, Role, Tech, Tweak, Weapon};

pub(crate) struct Gun {
    /// The name of its subsystem.
    pub(crate) part: String,
    pub(crate) row: &'static Weapon,
    pub(crate) location: HitLocation,
    pub(crate) rear: bool,
    pub(crate) one_shot: bool,
    pub(super) additions: Vec<&'static Gear>,
    pub(super) tweaks: Vec<Tweak>,
    /// Indices into [`Outfit::bins`].
    pub(crate) bins: Vec<usize>,
}

impl Gun {
    /// The table's name, and a mark on the one-shot make of a launcher that usually reloads.
    pub(crate) fn name(&self) -> String {
        format!("{}{}", self.row.name, if self.one_shot && !self.row.one_shot { " (OS)" } else { "" })
    }

    pub(crate) fn is_clan(&self) -> bool {
        self.row.tech == Some(Tech::Clan)
    }

    pub(crate) fn has_capacitor(&self) -> bool {
        self.additions.iter().any(|gear| gear.role == Role::Capacitor)
    }

    /// What its cooling jacket, insulator and the like multiply its heat by. They never take it under 1 a turn.
    pub(crate) fn heat_factor(&self) -> f64 {
        let change: f64 = self.tweaks.iter().map(|tweak| tweak.heat).sum();
        if self.heat() > 0.0 { (self.heat() + change).max(1.0) / self.heat() } else { 1.0 }
    }

    /// The tabletop's modifier, with its tweaks and the mean of its munitions'.
    pub(crate) fn to_hit(&self, bins: &[Bin]) -> f64 {
        let munitions = self.bins.iter().flat_map(|at| &bins[*at].munitions).map(|munition| munition.to_hit);
        let tweaks: f64 = self.tweaks.iter().map(|tweak| tweak.to_hit).sum();
        self.row.to_hit
            + self.row.weapon_type().to_hit
            + tweaks
            + munitions.sum::<f64>() / self.bins.len().max(1) as f64
    }

    /// Tabletop heat in a turn at the full rate of fire.
    pub(crate) fn heat(&self) -> f64 {
        self.row.heat * f64::from(self.row.burst())
    }
}

pub(crate) struct Bin {
    pub(crate) part: String,
    pub(crate) row: &'static Weapon,
    pub(crate) location: HitLocation,
    pub(crate) shots: f64,
    pub(crate) munitions: Vec<&'static Munition>,
}

impl Outfit {
    /// Forward guns first, then launchers, one-shots and rear weapons; the hardest hitting first in each.
    pub(super) fn sort_guns(&mut self) {
        let rank = |gun: &Gun| (gun.rear, gun.one_shot, gun.row.weapon_type().kind == Kind::MissileLauncher);
        self.guns.sort_by(|one, other| {
            let by_damage = other.row.damage.total_cmp(&one.row.damage);
            let by_name = (&one.row.name, one.location).cmp(&(&other.row.name, other.location));
            rank(one).cmp(&rank(other)).then(by_damage).then(by_name)
        });
        self.bins.sort_by_key(|bin| (&bin.row.name, bin.location));
    }

    /// Fits an addition to a weapon that has none of its kind, in the same location if there is one.
    pub(super) fn fit(&mut self, gear: &'static Gear, location: HitLocation) {
        let is_for_all = gear.tweak.is_some_and(|tweak| tweak.all);
        let free = self.guns.iter_mut().filter(|gun| gear.fits(gun.row) && !gun.additions.contains(&gear));
        let hosts: Vec<_> = match is_for_all {
            true => free.filter(|gun| gun.location == location).collect(),
            false => free.min_by_key(|gun| gun.location != location).into_iter().collect(),
        };
        if hosts.is_empty() && !is_for_all {
            self.remarks.push(format!("a `{}` has no weapon to be fitted to, and is left out", gear.name));
        }
        for gun in hosts {
            gun.additions.push(gear);
            gun.tweaks.extend(gear.tweak);
        }
    }

    /// A weapon's quirk that a file gives for the mech as a whole goes to the hottest weapon.
    pub(super) fn tweak_guns(&mut self, tweak: Tweak) {
        let hottest =
            (0..self.guns.len()).rev().max_by(|a, b| self.guns[*a].heat().total_cmp(&self.guns[*b].heat()));
        let meant = self.guns.iter_mut().enumerate().filter(|(at, _)| tweak.all || Some(*at) == hottest);
        meant.for_each(|(_, gun)| gun.tweaks.push(tweak));
    }

    /// A gun draws on every bin of its own name. A gun or bin that is left over pairs up by calibre.
    pub(super) fn feed(&mut self) {
        let bins = &self.bins;
        let reloading = |gun: &&mut Gun| gun.row.shots > 0.0 && !gun.one_shot;
        for gun in self.guns.iter_mut().filter(reloading) {
            gun.bins = (0..bins.len()).filter(|at| bins[*at].row.name == gun.row.name).collect();
        }
        let calibres: Vec<_> = bins.iter().map(|bin| calibre(bin.row)).collect();
        let taken: BTreeSet<usize> = self.guns.iter().flat_map(|gun| gun.bins.clone()).collect();
        for gun in self.guns.iter_mut().filter(reloading) {
            let (is_dry, own) = (gun.bins.is_empty(), calibre(gun.row));
            let free = (0..bins.len()).filter(|at| is_dry || !taken.contains(at));
            gun.bins.extend(free.filter(|at| calibres[*at] == own));
        }
        for (at, bin) in bins.iter().enumerate() {
            let remark =
                format!("no weapon takes the `{}` ammunition, which can still explode", bin.row.name);
            if !self.guns.iter().any(|gun| gun.bins.contains(&at)) && !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
        }
    }
}
