//! The built constants of the weapons.

use super::Ballistics;
use super::mechanisms::{Bin, Breech, Capacitor};
use crate::authored::{DamageType, Directory, Family, Key, Kind};
use crate::ids::{BinId, BodyId, By, ConsumerId, WeaponId};
use crate::{Part, Shot};

#[derive(Debug)]
pub(crate) struct Armament {
    pub(crate) weapons: By<WeaponId, Weapon>,
    pub(crate) bins: By<BinId, Bin>,
}

impl Armament {
    pub(crate) fn new(index: &Directory) -> Self {
        Self { weapons: index.build(Family::WEAPON, Weapon::new), bins: index.build(Kind::AmmoBin, Bin::new) }
    }
}

#[derive(Debug)]
pub(crate) struct Weapon {
    pub(crate) part: Part,
    pub(crate) body: BodyId,
    pub(crate) consumer: ConsumerId,
    pub(super) action: Action,
    pub(crate) ballistics: Ballistics,
    /// `None` for a weapon that needs no ammo.
    pub(crate) bins: Option<Vec<BinId>>,
    pub(crate) shot_heat: f64,
    pub(crate) explosion: u16,
    shot_damage: f64,
    target_heat: f64,
    damage_type: DamageType,
    missiles: u16,
    pub(super) group: u8,
}

#[derive(Debug)]
pub(super) enum Action {
    Charged(Capacitor),
    /// A melee weapon too: it reloads, from nothing.
    Reloaded(Breech),
}

impl Weapon {
    fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        Self {
            part,
            body: index.body(part),
            consumer: index.consumer(part),
            action: if index.is(part, Family::CHARGED) {
                Action::Charged(Capacitor::new(index, part))
            } else {
                Action::Reloaded(Breech::new(index, part))
            },
            ballistics: Ballistics::new(index, part),
            bins: index.bins_of(part),
            shot_heat: index.number_of(part, Key::ShotHeat),
            explosion: index.number_of(part, Key::Explosion) as u16,
            shot_damage: index.number_of(part, Key::ShotDamage),
            target_heat: index.number_of(part, Key::TargetHeat),
            damage_type: table.word(Key::DamageType).expect("a checked damage type"),
            missiles: table.number(Key::MissileCount).map_or(1, |count| count as u16),
            group: index.number_of(part, Key::Group) as u8,
        }
    }

    /// The voltage of each gear; none for a reloaded weapon.
    pub(crate) fn gears(&self) -> &[f64] {
        match &self.action {
            Action::Charged(capacitor) => &capacitor.gears,
            Action::Reloaded(_) => &[],
        }
    }

    /// The chance that a pull jams at a temperature, where jams are simulated.
    pub(crate) fn jam_chance(&self, temperature: f64) -> f64 {
        match &self.action {
            Action::Charged(_) => 0.0,
            Action::Reloaded(breech) => breech.jam_chance(temperature),
        }
    }

    /// A shot of so many rounds from a bin, at `strength` times the authored damage.
    pub(super) fn shot(&self, shooter: u32, strength: f64, rounds: u32, bin: Option<&Bin>) -> Shot {
        Shot {
            shooter,
            weapon: Directory::slot(self.part),
            damage_type: self.damage_type,
            damage: self.shot_damage * strength * bin.map_or(1.0, |bin| bin.damage_factor),
            heat: self.target_heat * strength + bin.map_or(0.0, |bin| bin.target_heat * f64::from(rounds)),
            explosion: self.explosion,
            count: u32::from(self.missiles) * rounds,
        }
    }
}
