//! The flush: the tank's coolant is spent to carry heat away.

use crate::ids::BodyId;
use crate::step::Tick;
use crate::{EventKind, Refusal, TICK_SECONDS};

impl Tick<'_> {
    pub(crate) fn hold_flush(&mut self, held: bool) -> Result<(), Refusal> {
        if held {
            self.roster.plumbing.tank.ok_or(Refusal::NotFitted)?;
            if self.state.tank_holds(self.roster) <= 0.0 {
                return Err(Refusal::TankEmpty);
            }
        }
        self.set_flushing(held);
        Ok(())
    }

    fn set_flushing(&mut self, flushing: bool) {
        let coolant = &mut self.state.coolant;
        if std::mem::replace(&mut coolant.flushing, flushing) != flushing {
            coolant.flushes = coolant.flushes.wrapping_add(flushing.into());
            let tank = self.roster.plumbing.tank.map(|tank| self.roster.bodies[tank].part);
            self.emit(tank, if flushing { EventKind::FlushStarted } else { EventKind::FlushEnded });
        }
    }

    #[inline(always)]
    pub(crate) fn flush(&mut self) {
        if self.state.coolant.flushing {
            self.visit_bodies();
        }
    }

    #[inline(never)]
    fn visit_bodies(&mut self) {
        if let Some(tank) = self.roster.plumbing.tank {
            self.roster.plumbing.flush_visits.iter().for_each(|body| self.squirt(tank, *body));
        }
        self.state.coolant.stirring = true;
        self.state.heat.links_stale = true;
        if self.state.tank_holds(self.roster) <= 0.0 {
            self.set_flushing(false);
        }
    }

    fn squirt(&mut self, tank: BodyId, body: BodyId) {
        let (plumbing, bodies) = (&self.roster.plumbing, &self.roster.bodies);
        let (coolant, heat) = (&mut self.state.coolant, &mut self.state.heat);
        let in_tank = coolant.amount[tank];
        let squirt = (plumbing.squirt_mass * coolant.flow[body] * TICK_SECONDS).min(in_tank);
        if squirt <= 0.0 {
            return;
        }
        let offered = coolant.amount[body] + squirt;
        coolant.amount[body] = offered.min(plumbing.capacity[body]);
        coolant.vented += offered - coolant.amount[body];
        coolant.amount[tank] -= squirt;
        if self.setup.experience.has_heat() {
            let held = heat.energy[body];
            let tank_energy = heat.temperature(tank) * bodies[tank].mass;
            let relief = held * squirt / coolant.amount[body] - tank_energy * squirt / in_tank;
            let cold = bodies[body].mass * bodies[tank].start_temperature;
            let removed = relief.min(cold).min(held - cold).max(0.0);
            heat.energy[body] -= removed;
            heat.flushed += removed;
        }
    }
}
