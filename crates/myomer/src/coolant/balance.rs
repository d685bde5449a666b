//! Phase 7: leaks, evening out along the links, and the bank's top-up.

use super::Pipe;
use crate::design::roster::Roster;
use crate::ids::BodyId;
use crate::state::State;
use crate::step::Tick;
use crate::vector::Cpu;
use crate::{EventKind, TICK_SECONDS};

const LEAK_FLOOR: f64 = 0.0025;
const LAMP_LIGHTS: f64 = 0.003;
const NEGLIGIBLE: f64 = 1e-4;

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn move_coolant(&mut self, cpu: impl Cpu) {
        if self.state.coolant.stirring {
            let loads = self.state.coolant.loads.as_chunks_mut().0;
            for (loads, block) in loads.iter_mut().zip(&self.state.heat.blocks) {
                *loads = block.loads(cpu);
            }
            self.stir();
        }
    }

    #[inline(never)]
    fn stir(&mut self) {
        let (mut holed, mut changed) = (false, false);
        for pipe in &self.roster.plumbing.pipes {
            let damage = self.state.damage.of[pipe.part];
            if damage > 0.0 {
                holed = true;
                changed |= self.leak(pipe, damage);
            }
            let coolant = &mut self.state.coolant;
            let (own, linked) = (coolant.amount[pipe.body], coolant.amount[pipe.link]);
            let gap = linked * pipe.link_inverse_capacity - own * pipe.inverse_capacity;
            if gap.abs() > NEGLIGIBLE {
                let taken = gap * (pipe.smaller_capacity * coolant.flow[pipe.body] * TICK_SECONDS);
                coolant.amount[pipe.body] = own + taken;
                coolant.amount[pipe.link] = linked - taken;
                changed |= taken != 0.0;
            }
        }
        changed |= self.top_up_bank();
        self.state.coolant.stirring = holed || changed;
        self.state.heat.links_stale |= changed;
    }

    #[inline(always)]
    fn leak(&mut self, pipe: &Pipe, damage: f64) -> bool {
        let rate = damage * self.state.coolant.loads[pipe.body];
        let coolant = &mut self.state.coolant;
        if rate < LEAK_FLOOR {
            coolant.fittings[pipe.body].leak_lamp = false;
            return false;
        }
        let lost = (rate * TICK_SECONDS).min(coolant.amount[pipe.body]);
        coolant.amount[pipe.body] -= lost;
        coolant.leaked += lost;
        if rate >= LAMP_LIGHTS && !std::mem::replace(&mut coolant.fittings[pipe.body].leak_lamp, true) {
            self.emit(pipe.part, EventKind::Leak);
        }
        lost > 0.0
    }

    fn top_up_bank(&mut self) -> bool {
        let (bank, coolant) = (self.roster.graph.bank, &mut self.state.coolant);
        let short = self.roster.plumbing.capacity[bank] - coolant.amount[bank];
        match self.roster.plumbing.tank {
            Some(tank) if short > NEGLIGIBLE && coolant.fittings[bank].cooling => {
                let taken = short.min(coolant.amount[tank]);
                coolant.amount[tank] -= taken;
                coolant.amount[bank] += taken;
                taken > 0.0
            }
            _ => false,
        }
    }
}

impl State {
    /// Coolant a second that a body's damage lets out while it has any.
    pub(crate) fn leak_rate(&self, roster: &Roster, body: BodyId) -> f64 {
        let rate = self.damage.of[roster.bodies[body].part] * self.heat.load(body);
        if rate < LEAK_FLOOR { 0.0 } else { rate }
    }
}
