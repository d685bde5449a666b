//! A tick in progress. Each phase here hands one domain what it needs of the others.

use crate::damage::Inbox;
use crate::equipment::{Effects, Running};
use crate::event::EventQueue;
use crate::factory::Roster;
use crate::motion::{Balance, Drive, Motion};
use crate::state::State;
use crate::vector::Cpu;
use crate::weapons::Firing;
use crate::{Part, Setup};

pub(crate) struct Tick<'a> {
    pub(crate) roster: &'a Roster,
    pub(crate) setup: &'a Setup,
    pub(crate) spawn: &'a State,
    pub(crate) state: &'a mut State,
    pub(crate) inbox: &'a mut Inbox,
    pub(crate) events: &'a mut EventQueue,
}

impl Tick<'_> {
    /// Generators, consumers and watchers only change after something else has, so most ticks just count their timers.
    #[inline(always)]
    pub(crate) fn supply_power(&mut self) {
        let State { damage, heat, power, arsenal, .. } = &mut *self.state;
        if power.is_stale(damage, heat) || arsenal.is_stale() {
            self.pass_changes_up();
        } else {
            power.count_timers();
        }
    }

    /// Lets each domain, from the bottom up, follow what has changed beneath it.
    #[inline(never)]
    fn pass_changes_up(&mut self) {
        let Roster { bodies, plumbing, grid, watchlist, armament, chassis, .. } = self.roster;
        let State { damage, heat, coolant, power, watchers, arsenal, equipment, motion, .. } =
            &mut *self.state;
        heat.follow_damage(bodies, damage);
        coolant.follow_damage(plumbing, damage);
        power.run(grid, damage, heat, |weapon| arsenal.seek(armament, weapon), self.events);
        watchers.follow_heat(watchlist, bodies, heat);
        watchers.follow_power(watchlist, grid, power, damage);
        arsenal.follow_watchers(armament, watchers);
        arsenal.follow_power(armament, grid, power, bodies, heat, damage);
        equipment.unsettle();
        motion.follow(Drive { chassis, damage, power, effects: equipment.effects() });
    }

    #[inline(always)]
    pub(crate) fn aim_torsos(&mut self) {
        self.state.watchers.aim_torsos(&self.roster.watchlist, &self.state.damage);
    }

    /// Returns a device that has wrecked itself, if one has.
    #[inline(always)]
    pub(crate) fn run_devices(&mut self) -> Option<Part> {
        if self.state.equipment.is_idle() { None } else { self.run_each_device() }
    }

    #[inline(never)]
    fn run_each_device(&mut self) -> Option<Part> {
        let Roster { bodies, grid, armament, kit, chassis, .. } = self.roster;
        let State { damage, heat, power, arsenal, equipment, motion, .. } = &mut *self.state;
        let mut running =
            Running { kit, setup: self.setup, damage, bodies, heat, grid, power, events: self.events };
        let outcome = equipment.run(&mut running, |bins| arsenal.is_dry(armament, damage, Some(bins)));
        if outcome.effects_changed {
            motion.follow(Drive { chassis, damage, power, effects: equipment.effects() });
        }
        outcome.wrecked
    }

    #[inline(always)]
    pub(crate) fn run_weapons(&mut self) {
        let heats = self.setup.experience.has_heat();
        if let Some(undecided) = self.state.arsenal.follow_routines(&mut self.state.heat, heats) {
            self.choose_weapons_moves(undecided);
        }
    }

    #[inline(never)]
    fn choose_weapons_moves(&mut self, first: usize) {
        let State { tick, damage, heat, arsenal, equipment, .. } = &mut *self.state;
        let (armament, setup, force) =
            (&self.roster.armament, self.setup, Effects::factor(equipment.effects().force));
        arsenal.choose_moves(
            first,
            &mut Firing { armament, setup, tick: *tick, force, damage, heat, events: self.events },
        );
    }

    #[inline(always)]
    pub(crate) fn warm_myomers(&mut self) {
        if self.setup.experience.has_heat() {
            self.state.motion.warm_myomers(&self.roster.chassis, &self.state.power, &mut self.state.heat);
        }
    }

    #[inline(always)]
    pub(crate) fn flush(&mut self) {
        let State { heat, coolant, .. } = &mut *self.state;
        if coolant.is_flushing() {
            let heat = self.setup.experience.has_heat().then_some(heat);
            coolant.flush(&self.roster.plumbing, &self.roster.bodies, heat, self.events);
        }
    }

    #[inline(always)]
    pub(crate) fn soak(&mut self) {
        let immersion = self.state.motion.immersion();
        if immersion > 0.0 {
            self.state.heat.soak(&self.roster.bodies, immersion);
        }
    }

    #[inline(always)]
    pub(crate) fn conduct_heat(&mut self, cpu: impl Cpu) {
        let (roster, State { heat, coolant, .. }) = (self.roster, &mut *self.state);
        heat.follow_coolant(&roster.bodies, coolant.wetting(), cpu);
        heat.conduct(&roster.bodies, self.events, cpu);
    }

    #[inline(always)]
    pub(crate) fn circulate_coolant(&mut self, cpu: impl Cpu) {
        let State { damage, heat, coolant, .. } = &mut *self.state;
        coolant.circulate(&self.roster.plumbing, damage, heat, self.events, cpu);
    }

    /// Returns the speed of a landing, if there is one.
    #[inline(always)]
    pub(crate) fn advance(&mut self, cpu: impl Cpu) -> Option<f64> {
        let (motion, balance) = self.motion();
        motion.advance(balance, cpu)
    }

    #[inline(always)]
    pub(crate) fn motion(&mut self) -> (&mut Motion, Balance<'_>) {
        let Roster { chassis, watchlist, .. } = self.roster;
        let State { damage, watchers, motion, .. } = &mut *self.state;
        (motion, Balance { chassis, watchlist, watchers, damage })
    }
}
