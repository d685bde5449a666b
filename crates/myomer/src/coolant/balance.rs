//! Phase 7: leaks, evening out along the links, and the bank's top-up.

use super::plumbing::{Main, Pipe, Vessel};
use super::{Coolant, Fittings, Plumbing};
use crate::damage::Damage;
use crate::event::EventQueue;
use crate::heat::Heat;
use crate::ids::Id;
use crate::vector::{Cpu, LANES};
use crate::{EventKind, TICK_SECONDS};

const LEAK_FLOOR: f64 = 0.0025;
const LAMP_LIGHTS: f64 = 0.003;
const NEGLIGIBLE: f64 = 1e-4;

impl Coolant {
    /// Coolant a second that a body's damage lets out while it has any.
    pub(crate) fn leak_rate(damage: f64, heat_load: f64) -> f64 {
        let rate = damage * heat_load;
        if rate < LEAK_FLOOR { 0.0 } else { rate }
    }

    pub(crate) fn follow_damage(&mut self, plumbing: &Plumbing, damage: &Damage) {
        if !self.seen_damage.catch_up(damage.revision()) {
            return;
        }
        (self.stirring, self.leaks_in_turn, self.early_holes) = (true, false, 0);
        for vessel in &plumbing.vessels {
            let fittings = &mut self.fittings[vessel.body];
            if damage.of(vessel.part) == 0.0 {
                (fittings.leak_lamp, fittings.full_for) = (false, 0);
                continue;
            }
            self.leaks_in_turn |= vessel.leaks_in_turn;
            if !vessel.leaks_in_turn {
                self.holes[usize::from(self.early_holes)] = *vessel;
                self.early_holes += 1;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn circulate(
        &mut self,
        plumbing: &Plumbing,
        damage: &Damage,
        heat: &Heat,
        events: &mut EventQueue,
        cpu: impl Cpu,
    ) {
        if !self.stirring {
            return;
        }
        let lanes = self.amount.len();
        let mut stir = Stir {
            amount: &mut self.amount,
            flow: &(*self.flow)[..lanes],
            fittings: &mut (*self.fittings)[..lanes],
            leaked: self.totals.leaked,
            moved: 0.0,
        };
        for hole in &self.holes[..usize::from(self.early_holes)] {
            stir.leak(hole, damage, heat, events);
        }
        if self.leaks_in_turn {
            for main in &plumbing.mains {
                for pipe in &main.pipes {
                    if pipe.vessel.leaks_in_turn && damage.of(pipe.vessel.part) > 0.0 {
                        stir.leak(&pipe.vessel, damage, heat, events);
                    }
                    stir.even_out(main, std::slice::from_ref(pipe));
                }
            }
        } else {
            plumbing.mains.iter().for_each(|main| stir.even_out(main, &main.pipes));
        }
        stir.even_out_leaves(plumbing, cpu);
        stir.top_up_bank(plumbing);
        let moved = stir.moved > 0.0;
        (self.totals.leaked, self.stirring) = (stir.leaked, self.early_holes > 0 || self.leaks_in_turn);
        if moved {
            self.disturb();
        }
    }
}

/// One tick's work on the coolant. Its lists have one length, so that one check of an index serves for all.
struct Stir<'a> {
    amount: &'a mut [f64],
    flow: &'a [f64],
    fittings: &'a mut [Fittings],
    leaked: f64,
    /// Above 0 once any coolant has moved.
    moved: f64,
}

impl Stir<'_> {
    #[inline(always)]
    fn leak(&mut self, vessel: &Vessel, damage: &Damage, heat: &Heat, events: &mut EventQueue) {
        let (amount, fittings) =
            (&mut self.amount[vessel.body.index()], &mut self.fittings[vessel.body.index()]);
        let damage = damage.of(vessel.part);
        // A lost part is soon empty, and then only its lamp could change.
        if *amount == 0.0 && fittings.leak_lamp && heat.least_load(vessel.body) * damage >= LEAK_FLOOR {
            fittings.full_for = 0;
            return;
        }
        let rate = heat.running_load(vessel.body, &mut fittings.full_for) * damage;
        if rate < LEAK_FLOOR {
            fittings.leak_lamp = false;
            return;
        }
        let lost = lesser(rate * TICK_SECONDS, *amount);
        *amount -= lost;
        self.leaked += lost;
        self.moved += lost;
        if !fittings.leak_lamp && rate >= LAMP_LIGHTS {
            fittings.leak_lamp = true;
            events.emit(vessel.part, EventKind::Leak);
        }
    }

    /// Each pipe waits for the one before, so the link's amount stays in a register.
    #[inline(always)]
    fn even_out(&mut self, main: &Main, pipes: &[Pipe]) {
        let Some(link) = main.link.map(Id::index) else { return };
        let mut linked = self.amount[link];
        for pipe in pipes {
            let body = pipe.vessel.body.index();
            let own = self.amount[body];
            let gap = linked * main.inverse_capacity - own * pipe.inverse_capacity;
            if gap.abs() > NEGLIGIBLE {
                let bore = pipe.bore * self.flow[body];
                self.amount[body] = own + gap * bore;
                linked -= gap * bore;
                self.moved += bore;
            }
        }
        self.amount[link] = linked;
    }

    #[inline(always)]
    fn even_out_leaves(&mut self, plumbing: &Plumbing, cpu: impl Cpu) {
        let (mut amounts, mut flows) = (self.amount.as_chunks_mut().0, self.flow.as_chunks().0);
        let mut moved = cpu.splat(0.0);
        for manifold in &plumbing.manifolds {
            let group = ..=manifold.rows.len();
            let Some([hubs, leaves @ ..]) = amounts.split_off_mut(group) else { break };
            let Some([_, leaf_flows @ ..]) = flows.split_off(group) else { break };
            let mut linked = cpu.quad(*hubs);
            for ((own, flow), row) in leaves.iter_mut().zip(leaf_flows).zip(&manifold.rows) {
                let gap = linked * manifold.inverse_capacity - cpu.quad(*own) * row.inverse_capacity;
                let wide = cpu.below([NEGLIGIBLE * NEGLIGIBLE; LANES], (gap * gap).lanes);
                let taken = cpu.quad(cpu.only(wide, (gap * (cpu.quad(row.bore) * *flow)).lanes));
                *own = (taken + *own).lanes;
                linked = linked - taken;
                moved = moved + taken * taken;
            }
            *hubs = linked.lanes;
        }
        if cpu.any(cpu.below([0.0; LANES], moved.lanes)) {
            self.moved = 1.0;
        }
    }

    #[inline(always)]
    fn top_up_bank(&mut self, plumbing: &Plumbing) {
        let Some(tank) = plumbing.tank.map(Id::index).filter(|tank| self.amount[*tank] > 0.0) else { return };
        let bank = plumbing.bank.index();
        let short = plumbing.capacity[plumbing.bank] - self.amount[bank];
        if short > NEGLIGIBLE && self.fittings[bank].cooling {
            let taken = lesser(short, self.amount[tank]);
            self.amount[tank] -= taken;
            self.amount[bank] += taken;
            self.moved += taken;
        }
    }
}

/// One instruction, where `f64::min` spends several on NaN.
#[inline(always)]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}
