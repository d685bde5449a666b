//! Weapons that reload from a bin and may jam: cannons and missile launchers. A melee weapon is one with neither bin nor jams.

use super::mechanisms::Breech;
use super::{Armament, Arsenal, Firing, Gate, Gun, Routine, WeaponState};
use crate::authored::Directory;
use crate::heat::Heat;
use crate::ids::WeaponId;
use crate::time::count_down;
use crate::{EventKind, Refusal, Setup, TICKS_PER_SECOND, dice};

const EJECT_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl Breech {
    pub(super) fn progress(&self, gun: &Gun) -> f64 {
        match gun.state {
            WeaponState::Loaded => 1.0,
            WeaponState::Loading => {
                (1.0 - f64::from(gun.timer) / f64::from(self.reload_ticks.max(1))).max(0.0)
            }
            WeaponState::Firing | WeaponState::Jammed | WeaponState::Empty | WeaponState::Unavailable => 0.0,
        }
    }
}

impl Armament {
    /// The chance that a pull would jam now.
    pub(crate) fn jam_chance(&self, setup: &Setup, heat: &Heat, id: WeaponId) -> f64 {
        let weapon = &self.weapons[id];
        if setup.rules.jams && setup.experience.has_heat() && heat.heat_load(weapon.body) > 0.0 {
            weapon.jam_chance(heat.temperature(weapon.body))
        } else {
            0.0
        }
    }
}

impl Arsenal {
    pub(super) fn run_reloaded(&mut self, id: WeaponId, breech: &Breech, firing: &mut Firing<'_>) {
        use WeaponState::{Empty, Jammed, Loaded, Loading, Unavailable};
        let gun = &mut self.guns[id];
        match (gun.gate, gun.state) {
            (Gate::Down, _) => (gun.state, gun.routine) = (Unavailable, Routine::Rest),
            _ if gun.jammed => self.stay_jammed(id, firing),
            (Gate::NoAmmo, Empty) => gun.routine = Routine::Rest,
            (Gate::NoAmmo, _) => self.run_dry(id, firing),
            (_, Unavailable | Empty | Jammed) => (gun.state, gun.timer) = (Loading, breech.reload_ticks),
            (Gate::Open, Loading) if count_down(&mut gun.timer) => gun.state = Loaded,
            (Gate::Open, Loading) => gun.routine = Routine::CountDown,
            (Gate::Open, Loaded) if gun.is_pulled(firing.tick) => self.pull(id, breech, firing),
            (Gate::Open | Gate::NoPower, Loading | Loaded | WeaponState::Firing) => {
                gun.routine = Routine::Rest
            }
        }
    }

    fn pull(&mut self, id: WeaponId, breech: &Breech, firing: &mut Firing<'_>) {
        let part = firing.armament.weapons[id].part;
        let chance = firing.armament.jam_chance(firing.setup, firing.heat, id);
        let gun = &mut self.guns[id];
        if chance > 0.0 && dice::roll(firing.setup, Directory::slot(part), &mut gun.draws) < chance {
            (gun.state, gun.jammed) = (WeaponState::Jammed, true);
            firing.events.emit(part, EventKind::Jammed);
        } else {
            (gun.state, gun.timer) = (WeaponState::Loading, breech.reload_ticks);
            self.discharge(id, None, breech.burst, firing);
        }
    }

    fn stay_jammed(&mut self, id: WeaponId, firing: &mut Firing<'_>) {
        let gun = &mut self.guns[id];
        gun.state = WeaponState::Jammed;
        gun.routine = if gun.ejecting { Routine::CountDown } else { Routine::Rest };
        if gun.ejecting && count_down(&mut gun.timer) {
            (gun.state, gun.jammed, gun.ejecting) = (WeaponState::Loaded, false, false);
            self.spend_rounds(firing.armament, firing.damage, firing.armament.weapons[id].bins.as_deref(), 1);
            firing.events.emit(firing.armament.weapons[id].part, EventKind::Ejected);
        }
    }

    /// What a repair does for a weapon.
    pub(crate) fn clear_jam(&mut self, id: WeaponId) {
        let gun = &mut self.guns[id];
        (gun.jammed, gun.ejecting, gun.routine) = (false, false, Routine::Undecided);
    }

    pub(crate) fn eject(&mut self, id: WeaponId) -> Result<(), Refusal> {
        let gun = &mut self.guns[id];
        if !gun.jammed {
            return Err(Refusal::NotJammed);
        }
        if !gun.ejecting {
            (gun.ejecting, gun.timer, gun.routine) = (true, EJECT_TICKS, Routine::Undecided);
        }
        Ok(())
    }
}
