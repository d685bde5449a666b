//! Weapons that reload from a bin and may jam: cannons and missile launchers.

use super::{Action, Gate, Readiness, Routine, WeaponState};
use crate::design::Key;
use crate::design::roster::{Directory, Roster};
use crate::ids::WeaponId;
use crate::power::count_down;
use crate::state::State;
use crate::step::Tick;
use crate::{EventKind, Part, Refusal, Setup, TICKS_PER_SECOND, dice};

const EJECT_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Debug)]
pub(crate) struct Breech {
    reload_ticks: u32,
    pub(super) burst: u32,
    min_jam_chance: f64,
    jam_factor: f64,
}

impl Breech {
    pub(super) fn new(index: &Directory, part: Part) -> Self {
        Self {
            reload_ticks: index.ticks_of(part, Key::RechargeTime),
            burst: index.number_of(part, Key::Burst) as u32,
            min_jam_chance: index.number_of(part, Key::MinJamChance),
            jam_factor: index.number_of(part, Key::JamFactor),
        }
    }

    pub(super) fn progress(&self, now: &WeaponState) -> f64 {
        match now.readiness {
            Readiness::Loaded => 1.0,
            Readiness::Loading => (1.0 - f64::from(now.timer) / f64::from(self.reload_ticks.max(1))).max(0.0),
            _ => 0.0,
        }
    }
}

impl Tick<'_> {
    pub(super) fn run_reloaded(&mut self, id: WeaponId, breech: &Breech) {
        let now = &mut self.state.weapons[id];
        match (now.gate, now.readiness) {
            (Gate::Down, _) => (now.readiness, now.routine) = (Readiness::Unavailable, Routine::Rest),
            _ if now.jammed => self.stay_jammed(id),
            (Gate::NoAmmo, Readiness::Empty) => now.routine = Routine::Rest,
            (Gate::NoAmmo, _) => self.run_dry(id),
            (_, Readiness::Unavailable) => {
                (now.readiness, now.timer) = (Readiness::Loading, breech.reload_ticks)
            }
            (Gate::Open, Readiness::Loading) if count_down(&mut now.timer) => {
                now.readiness = Readiness::Loaded
            }
            (Gate::Open, Readiness::Loading) => now.routine = Routine::CountDown,
            (Gate::Open, Readiness::Loaded) if now.is_pulled(self.state.tick) => self.pull(id, breech),
            _ => now.routine = Routine::Rest,
        }
    }

    fn pull(&mut self, id: WeaponId, breech: &Breech) {
        let part = self.roster.weapons[id].part;
        let chance = self.state.jam_chance(self.roster, self.setup, id);
        let now = &mut self.state.weapons[id];
        if chance > 0.0 && dice::roll(self.setup, Directory::slot(part), &mut now.draws) < chance {
            (now.readiness, now.jammed) = (Readiness::Jammed, true);
            self.emit(part, EventKind::Jammed);
        } else {
            (now.readiness, now.timer) = (Readiness::Loading, breech.reload_ticks);
            let rounds = self.state.spend_rounds(self.roster, id, breech.burst);
            self.discharge(id, f64::from(rounds), rounds);
        }
    }

    fn stay_jammed(&mut self, id: WeaponId) {
        let now = &mut self.state.weapons[id];
        now.readiness = Readiness::Jammed;
        now.routine = if now.ejecting { Routine::CountDown } else { Routine::Rest };
        if now.ejecting && count_down(&mut now.timer) {
            (now.readiness, now.jammed, now.ejecting) = (Readiness::Loaded, false, false);
            self.state.spend_rounds(self.roster, id, 1);
            self.emit(self.roster.weapons[id].part, EventKind::Ejected);
        }
    }

    pub(crate) fn eject(&mut self, id: WeaponId) -> Result<(), Refusal> {
        let now = &mut self.state.weapons[id];
        if !now.jammed {
            return Err(Refusal::NotJammed);
        }
        if !now.ejecting {
            (now.ejecting, now.timer, now.routine) = (true, EJECT_TICKS, Routine::Unknown);
        }
        Ok(())
    }
}

impl State {
    /// The chance that a pull would jam now.
    pub(crate) fn jam_chance(&self, roster: &Roster, setup: &Setup, id: WeaponId) -> f64 {
        let weapon = &roster.weapons[id];
        match &weapon.action {
            Action::Reloaded(breech)
                if setup.rules.jams && setup.experience.has_heat() && self.heat.load(weapon.body) > 0.0 =>
            {
                let share =
                    self.heat.temperature(weapon.body) / roster.bodies[weapon.body].thresholds.failure;
                (breech.jam_factor * share).clamp(breech.min_jam_chance, 1.0)
            }
            _ => 0.0,
        }
    }
}
