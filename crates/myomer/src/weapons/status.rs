//! What a weapon shows: its state, its dial, and what keeps it from firing.

use super::armament::Action;
use super::charged::{self, is_above_window, is_under_window};
use super::{Armament, Arsenal, Outage, WeaponState};
use crate::damage::Damage;
use crate::ids::WeaponId;
use crate::power::{Power, PowerState};

impl Arsenal {
    #[inline]
    pub(crate) fn state(&self, id: WeaponId) -> WeaponState {
        self.guns[id].state
    }

    #[inline]
    pub(crate) fn outage(
        &self,
        armament: &Armament,
        damage: &Damage,
        power: &Power,
        id: WeaponId,
    ) -> Option<Outage> {
        let (weapon, gun) = (&armament.weapons[id], &self.guns[id]);
        match gun.state {
            WeaponState::Unavailable if !damage.is_whole(weapon.part) => Some(Outage::Destroyed),
            WeaponState::Unavailable if !damage.is_alive() => Some(Outage::Killed),
            WeaponState::Unavailable => Some(Outage::Overheated),
            WeaponState::Jammed => Some(Outage::Jammed),
            WeaponState::Empty => Some(Outage::Empty),
            _ if power.state(weapon.consumer) != PowerState::Ready => Some(Outage::NoPower),
            WeaponState::Loading if !weapon.gears().is_empty() => {
                let seek = self.seek(armament, id);
                if is_above_window(gun.charge, seek) {
                    Some(Outage::Overcharged)
                } else {
                    is_under_window(power.supply(weapon.consumer), seek).then_some(Outage::LowVoltage)
                }
            }
            WeaponState::Loading | WeaponState::Loaded | WeaponState::Firing => None,
        }
    }

    #[inline]
    pub(crate) fn is_held(&self, id: WeaponId) -> bool {
        self.guns[id].held
    }

    pub(crate) fn is_jammed(&self, id: WeaponId) -> bool {
        self.guns[id].jammed
    }

    pub(crate) fn is_ejecting(&self, id: WeaponId) -> bool {
        self.guns[id].ejecting
    }

    pub(crate) fn group(&self, id: WeaponId) -> u8 {
        self.guns[id].group
    }

    pub(crate) fn gear(&self, id: WeaponId) -> u8 {
        self.guns[id].gear
    }

    pub(crate) fn charge(&self, id: WeaponId) -> f64 {
        self.guns[id].charge
    }

    pub(crate) fn shots(&self, id: WeaponId) -> u32 {
        self.guns[id].shots
    }

    /// The voltage of the selected gear; 0 for a reloaded weapon.
    #[inline]
    pub(crate) fn seek(&self, armament: &Armament, id: WeaponId) -> f64 {
        armament.weapons[id].gears().get(usize::from(self.guns[id].gear)).copied().unwrap_or(0.0)
    }

    /// How near a weapon is to firing, from 0 to 1, as its dial shows it.
    #[inline]
    pub(crate) fn dial(&self, armament: &Armament, id: WeaponId) -> f64 {
        let gun = &self.guns[id];
        match &armament.weapons[id].action {
            Action::Charged(_) => charged::dial(gun.charge, self.seek(armament, id)),
            Action::Reloaded(breech) => breech.progress(gun),
        }
    }

    /// The energy with which charging a weapon from so many volts to its gear would heat its generator.
    #[inline]
    pub(crate) fn heat_of_charging(
        &self,
        armament: &Armament,
        power: &Power,
        id: WeaponId,
        from: f64,
    ) -> f64 {
        let weapon = &armament.weapons[id];
        let Action::Charged(capacitor) = &weapon.action else { return 0.0 };
        charged::charging_loss(capacitor, power.supply(weapon.consumer), from, self.seek(armament, id))
    }

    /// The same, for what is left of a charge that is under way or about to begin.
    #[inline]
    pub(crate) fn heat_left_to_charge(&self, armament: &Armament, power: &Power, id: WeaponId) -> f64 {
        let gun = &self.guns[id];
        let is_charging = matches!(gun.state, WeaponState::Loading | WeaponState::Firing);
        if is_charging { self.heat_of_charging(armament, power, id, gun.charge) } else { 0.0 }
    }

    /// The heat that the next shot will add to its weapon.
    #[inline]
    pub(crate) fn next_shot_heat(&self, armament: &Armament, damage: &Damage, id: WeaponId) -> f64 {
        let weapon = &armament.weapons[id];
        weapon.shot_heat
            * match &weapon.action {
                Action::Charged(_) if self.is_dry(armament, damage, weapon.bins.as_deref()) => 0.0,
                Action::Charged(capacitor) => capacitor.strength(self.seek(armament, id)),
                Action::Reloaded(breech) => f64::from(
                    self.rounds_left(armament, damage, weapon.bins.as_deref())
                        .map_or(breech.burst, |left| left.min(breech.burst)),
                ),
            }
    }
}
