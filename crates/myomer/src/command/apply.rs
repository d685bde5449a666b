//! Phase 1: carries out the commands that are due.

use super::{Command, Refusal, Weapons};
use crate::coolant::{Fittings, next_valve};
use crate::damage::Blame;
use crate::design::{Family, Kind};
use crate::ids::Id;
use crate::step::Tick;
use crate::{EventKind, HEAT_UNIT, Part};

impl Tick<'_> {
    /// Also starts the tick: from here on, the state's tick is the one that this step completes.
    #[inline(always)]
    pub(crate) fn run_commands(&mut self) {
        let starting = self.state.tick;
        self.state.tick += 1;
        if self.state.schedule.is_due(starting) {
            self.obey_all(starting);
        }
    }

    #[inline(never)]
    fn obey_all(&mut self, starting: u64) {
        while let Some(command) = self.state.schedule.take_due(starting) {
            if let Err(reason) = self.obey(command) {
                self.emit(command.part(), EventKind::Refused { command: command.verb(), reason });
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        if command.verb().is_locked_for(self.setup.experience) && command != Command::Flush(false) {
            return Err(Refusal::Novice);
        }
        let (index, state) = (&self.roster.index, &mut *self.state);
        let fitted = |kind, on: bool| {
            if on && index.of_kind(kind).is_empty() { Err(Refusal::NotFitted) } else { Ok(on) }
        };
        match command {
            Command::Trigger(weapons, held) => self.set_triggers(weapons, held),
            Command::Throttle(value) => {
                state.controls.throttle = value;
                state.derive_drive(self.roster);
            }
            Command::Turn(value) => {
                state.controls.turn = value;
                state.derive_drive(self.roster);
            }
            Command::Twist(value) => state.controls.twist = value,
            Command::Elevate(value) => state.controls.elevate = value,
            Command::Target(mech) => state.controls.target = mech,
            Command::Searchlight(on) => state.controls.searchlight = fitted(Kind::Searchlight, on)?,
            Command::ThermalSight(on) => state.controls.thermal_sight = fitted(Kind::ThermalSight, on)?,
            Command::SetGroup(on, group) => state.weapons[index.weapon(on)].group = group,
            Command::Flush(held) => self.hold_flush(held)?,
            Command::Eject(on) => self.eject(index.weapon(on))?,
            Command::MoveValve(on) => self.refit(on, |fittings| fittings.valve = next_valve(fittings.valve)),
            Command::SetValve(on, valve) => self.refit(on, |fittings| fittings.valve = valve),
            Command::ToggleCooling(on) => self.refit(on, |fittings| fittings.cooling = !fittings.cooling),
            Command::SetCooling(on, cooling) => self.refit(on, |fittings| fittings.cooling = cooling),
            Command::Impact(impact) => self.inbox.add(state.tick, impact),
            Command::Place(placement) => state.motion.place(placement),
            Command::Hit(on, damage_type, amount) if index.is(on, Family::ZONE) => {
                state.rock(self.roster, damage_type, amount, (1.0, 0.0));
                self.hit_hull(on, damage_type, amount, Blame::INSTRUCTOR);
            }
            Command::Hit(on, damage_type, amount) => {
                self.wear(on, damage_type, amount, Blame::INSTRUCTOR);
            }
            Command::Fail(on) => self.destroy(on, Blame::INSTRUCTOR),
            Command::Short(on) => self.short(index.generator(on)),
            Command::AddHeat(on, amount) if self.setup.experience.has_heat() => {
                state.heat.energy[index.body(on)] += amount * HEAT_UNIT;
                state.heat.injected += amount * HEAT_UNIT;
            }
            Command::AddHeat(..) => {}
            Command::Reset => self.reset(),
            Command::CycleGear(on) => {
                let id = index.weapon(on);
                let next = (state.weapons[id].gear + 1) % self.roster.weapons[id].gears().len() as u8;
                self.unsettle().set_gear(id, next);
            }
            Command::SetGear(on, gear) => self.unsettle().set_gear(index.weapon(on), gear),
            Command::ToggleGenerator(on) => {
                self.unsettle().state.generators[index.generator(on)].switched_on ^= true
            }
            Command::SetGenerator(on, value) => {
                self.unsettle().state.generators[index.generator(on)].switched_on = value
            }
            Command::PowerMode(on, mode) => self.unsettle().state.consumers[index.consumer(on)].mode = mode,
            Command::SelectGenerator(on, to) => {
                self.select_generator(index.consumer(on), index.generator(to))?
            }
        }
        Ok(())
    }

    fn unsettle(&mut self) -> &mut Self {
        self.state.unsettled = true;
        self
    }

    fn set_triggers(&mut self, weapons: Weapons, held: bool) {
        let tick = self.state.tick;
        let all = &mut *self.state.weapons;
        let reached = match weapons {
            Weapons::One(part) => std::slice::from_mut(&mut all[self.roster.index.weapon(part).index()]),
            _ => all,
        };
        for weapon in reached
            .iter_mut()
            .filter(|weapon| !matches!(weapons, Weapons::Group(group) if weapon.group != group))
        {
            weapon.set_trigger(held, tick);
        }
    }

    fn refit(&mut self, part: Part, change: impl FnOnce(&mut Fittings)) {
        change(&mut self.state.coolant.fittings[self.roster.index.body(part)]);
        self.state.share_flow(self.roster);
    }

    /// The clock, the waiting commands and the random streams run on; all else starts again.
    fn reset(&mut self) {
        let state = &mut *self.state;
        let (tick, draws, schedule) = (state.tick, state.damage.draws, std::mem::take(&mut state.schedule));
        let mut weapon_draws = [0; crate::design::MAX_SUBSYSTEMS];
        weapon_draws.iter_mut().zip(state.weapons.iter()).for_each(|(kept, weapon)| *kept = weapon.draws);
        state.clone_from(self.spawn);
        state.weapons.iter_mut().zip(weapon_draws).for_each(|(weapon, kept)| weapon.draws = kept);
        (state.tick, state.damage.draws, state.schedule) = (tick, draws, schedule);
        self.inbox.clear();
        self.emit(None, EventKind::Reset);
    }
}
