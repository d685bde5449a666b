//! The coefficients of the links and the radiator, worked out again only when a fill, a flow or damage changes.

use super::lane;
use crate::TICK_SECONDS;
use crate::design::roster::Roster;
use crate::ids::BodyId;
use crate::state::State;
use crate::vector::{Cpu, LANES, Plain, Quad};

impl State {
    /// The part of a link that only damage changes.
    pub(crate) fn derive_link(&mut self, roster: &Roster, id: BodyId) {
        self.heat.links_stale = true;
        let body = &roster.bodies[id];
        let Some(link) = body.link else { return };
        let link_mass = roster.bodies[link].mass;
        let scale = ((1.0 - self.damage.of[body.part]) * body.refrigeration).max(1.0);
        let tau = body.mass / scale;
        let denom = tau + link_mass;
        let (block, lane) = lane(id);
        let block = &mut self.heat.blocks[block];
        block.rate[lane] = TICK_SECONDS * body.conductance / denom / roster.plumbing.capacity[id];
        // (T × s - (E + E_link) / denom) × tau, sorted into a factor on each of the two energies.
        block.own_gain[lane] = link_mass / denom;
        block.other_gain[lane] = tau / denom;
    }

    #[inline(always)]
    pub(super) fn work_out_links(&mut self, roster: &Roster, cpu: impl Cpu) {
        self.heat.links_stale = false;
        let amounts = self.coolant.amount.as_chunks::<LANES>().0;
        let flows = self.coolant.flow.as_chunks::<LANES>().0;
        for ((block, amount), flow) in self.heat.blocks.iter_mut().zip(amounts).zip(flows) {
            let response = responses(cpu, cpu.quad(block.rate) * *amount * *flow);
            block.own = (response * block.own_gain).lanes;
            block.other = (response * block.other_gain).lanes;
        }
        let id = roster.graph.bank;
        let bank = &roster.bodies[id];
        let working = (1.0 - self.damage.of[bank.part]) * self.fill(roster, id) * self.coolant.flow[id];
        self.heat.radiator_response = response(bank.conductance * working / bank.mass * TICK_SECONDS);
    }

    /// The energy a second that a body is passing to its link.
    pub(crate) fn outflow(&self, roster: &Roster, id: BodyId) -> f64 {
        let Some(link) = roster.bodies[id].link else { return 0.0 };
        let (block, i) = lane(id);
        let block = &self.heat.blocks[block];
        let pull = block.own_gain[i] * self.heat.energy[id] - block.other_gain[i] * self.heat.energy[link];
        pull * response(block.rate[i] * self.coolant.amount[id] * self.coolant.flow[id]) / TICK_SECONDS
    }
}

/// Up to here the series is as exact as `libm`. The stock designs stay under 0.01.
const SERIES_LIMIT: f64 = 1.0 / 32.0;

/// 1 - exp(-x) in each lane. Its Taylor series, unlike a library call, runs on all four at once.
#[inline(always)]
fn responses<C: Cpu>(cpu: C, x: Quad<C>) -> Quad<C> {
    let mut sum = cpu.splat(1.0 / 40_320.0);
    for factorial in [5040.0, 720.0, 120.0, 24.0, 6.0, 2.0, 1.0] {
        sum = cpu.splat(1.0 / factorial) - x * sum;
    }
    let mut response = x * sum;
    if cpu.any(cpu.at_least(x.lanes, [SERIES_LIMIT; LANES])) {
        for (response, x) in response.lanes.iter_mut().zip(x.lanes).filter(|(_, x)| *x >= SERIES_LIMIT) {
            *response = -libm::expm1(-x);
        }
    }
    response
}

#[inline(always)]
fn response(x: f64) -> f64 {
    responses(Plain, Plain.splat(x)).lanes[0]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_response_is_one_minus_exp_on_both_sides_of_the_series_limit() {
        for step in 0..2000 {
            let x = f64::from(step) * super::SERIES_LIMIT / 1000.0;
            let exact = -libm::expm1(-x);
            assert!((super::response(x) - exact).abs() <= exact * 5e-16, "at {x}");
        }
    }
}
