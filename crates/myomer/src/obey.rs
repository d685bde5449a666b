//! Phase 1: carries out the commands that are due, each through a verb of its domain.

use crate::authored::{Family, HEAT_UNIT, Kind};
use crate::coolant::next_valve;
use crate::damage::Blame;
use crate::factory::Roster;
use crate::motion::Drive;
use crate::state::State;
use crate::tick::Tick;
use crate::{Command, EventKind, Refusal, Shot, Weapons};

impl Tick<'_> {
    /// Also starts the tick: from here on, the state's tick is the one that this step completes.
    #[inline(always)]
    pub(crate) fn obey_commands(&mut self) {
        let starting = self.state.tick;
        self.state.tick += 1;
        self.events.start_tick(self.state.tick);
        if self.state.schedule.is_due(starting) {
            self.obey_all(starting);
        }
    }

    #[inline(never)]
    fn obey_all(&mut self, starting: u64) {
        while let Some(command) = self.state.schedule.take_due(starting) {
            if let Err(reason) = self.obey(command) {
                self.events.emit(command.part(), EventKind::Refused { command: command.verb(), reason });
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        if command.verb().is_locked_for(self.setup.experience) && command != Command::Flush(false) {
            return Err(Refusal::Novice);
        }
        let Roster { index, bodies, plumbing, grid, armament, kit, chassis, .. } = self.roster;
        let State { tick, damage, heat, coolant, power, watchers, arsenal, equipment, motion, .. } =
            &mut *self.state;
        let drive = Drive { chassis, damage, power, effects: equipment.effects() };
        let fitted = |kind, on: bool| {
            if on && index.of_kind(kind).is_empty() { Err(Refusal::NotFitted) } else { Ok(on) }
        };
        match command {
            Command::Trigger(Weapons::One(on), held) => arsenal.set_trigger(index.weapon(on), held, *tick),
            Command::Trigger(weapons, held) => arsenal.set_triggers(weapons.group(), held, *tick),
            Command::SetGroup(on, group) => arsenal.set_group(index.weapon(on), group),
            Command::Target(mech) => arsenal.lock_on(mech),
            Command::Eject(on) => arsenal.eject(index.weapon(on))?,
            Command::SetGear(on, gear) => arsenal.set_gear(index.weapon(on), gear),
            Command::CycleGear(on) => {
                let id = index.weapon(on);
                arsenal.set_gear(id, (arsenal.gear(id) + 1) % armament.weapons[id].gears().len() as u8);
            }

            Command::Throttle(value) => motion.set_throttle(drive, value),
            Command::Turn(value) => motion.set_turn(drive, value),
            Command::Place(placement) => motion.place(placement),
            Command::PlaceAt(placement, flight) => {
                motion.place(placement);
                motion.set_flight(flight);
            }
            Command::Immerse(share) => motion.immerse(drive, share),
            Command::SetGround(surface) => motion.set_ground(surface),
            Command::SetGravity(gravity) => motion.set_gravity(drive, gravity),

            Command::Switch(on, value) => equipment.switch(kit, index.device(on), value)?,
            Command::Jump(held) => equipment.jump(kit, held)?,

            Command::Twist(value) => watchers.set_twist(value),
            Command::Elevate(value) => watchers.set_elevate(value),
            Command::Searchlight(on) => watchers.switch_searchlight(fitted(Kind::Searchlight, on)?),
            Command::ThermalSight(on) => watchers.switch_thermal_sight(fitted(Kind::ThermalSight, on)?),

            Command::Flush(held) => coolant.hold_flush(plumbing, bodies, held, self.events)?,
            Command::SetValve(on, valve) => coolant.set_valve(plumbing, index.body(on), valve),
            Command::MoveValve(on) => {
                let id = index.body(on);
                coolant.set_valve(plumbing, id, next_valve(coolant.valve(id)));
            }
            Command::SetCooling(on, cooling) => coolant.set_cooling(plumbing, index.body(on), cooling),
            Command::ToggleCooling(on) => {
                let id = index.body(on);
                coolant.set_cooling(plumbing, id, !coolant.is_cooling(id));
            }

            Command::SetGenerator(on, value) => power.switch_generator(index.generator(on), value),
            Command::ToggleGenerator(on) => {
                let id = index.generator(on);
                power.switch_generator(id, !power.is_switched_on(id));
            }
            Command::PowerMode(on, mode) => power.set_mode(index.consumer(on), mode),
            Command::SelectGenerator(on, to) => {
                power.select_generator(grid, index.consumer(on), index.generator(to), self.events)?;
            }
            Command::Short(on) => power.short(grid, damage, index.generator(on), self.events),

            Command::Impact(impact) => self.inbox.add(*tick, impact),
            Command::Hit(on, damage_type, amount) if index.is(on, Family::ZONE) => {
                let (shot, ahead) =
                    (Shot::new(self.setup.id, damage_type, amount), motion.placement().heading);
                self.land_shot(on, shot, (1.0, 0.0), Blame::INSTRUCTOR);
                self.report_hit(Some(ahead));
            }
            Command::Hit(on, damage_type, amount) => {
                self.wear(on, damage_type, amount, Blame::INSTRUCTOR);
            }
            Command::Fail(on) => self.destroy(on, Blame::INSTRUCTOR),
            Command::AddHeat(on, amount) if self.setup.experience.has_heat() => {
                heat.inject(index.body(on), amount * HEAT_UNIT);
            }
            Command::AddHeat(..) => {}
            Command::RemoveHeat(on, amount) => {
                heat.remove(bodies, on.map(|on| index.body(on)), amount.unwrap_or(f64::INFINITY) * HEAT_UNIT);
            }
            Command::SetAmbient(kelvin) => heat.set_ambient(kelvin),
            Command::Repair(on, share) => self.repair(on, share)?,
            Command::Rearm(on, share) => self.rearm(on, share)?,
            Command::Refill(on, share) => self.refill(on, share),
            Command::Reset => {
                self.state.reset(self.spawn);
                self.inbox.clear();
                self.events.emit(None, EventKind::Reset);
            }
        }
        Ok(())
    }
}
