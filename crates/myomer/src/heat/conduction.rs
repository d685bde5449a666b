//! Phase 6: every link and the radiator move heat, all from the same energies.

use std::array::from_fn;

use super::{LANES, Lanes, SAMPLES, lane};
use crate::TICK_SECONDS;
use crate::design::roster::Roster;
use crate::ids::{BodyId, Id};
use crate::state::State;
use crate::step::Tick;

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn conduct_heat(&mut self) {
        if self.state.heat.links_stale {
            self.state.work_out_links(self.roster);
        }
        let graph = &self.roster.graph;
        let heat = &mut self.state.heat;
        let count = graph.wiring.len();
        let blocks = &mut heat.blocks[..count];

        let mut into_bank = [0.0; LANES];
        let energy: &[f64] = &heat.energy;
        let outflows = &mut heat.moved.as_chunks_mut::<LANES>().0[..count];
        let energies = &energy.as_chunks::<LANES>().0[..count];
        for at in 0..count {
            let (wiring, block, own) = (&graph.wiring[at], &blocks[at], energies[at]);
            let linked = gather(energy, wiring.link);
            let moved: Lanes = from_fn(|i| block.own[i] * own[i] - block.other[i] * linked[i]);
            into_bank = from_fn(|i| into_bank[i] + moved[i] * wiring.into_bank[i]);
            outflows[at] = moved;
        }

        let ambient_energy = self.setup.ambient * self.roster.bodies[graph.bank].mass;
        let radiated = (heat.energy[graph.bank] - ambient_energy) * heat.radiator_response;
        heat.radiated += radiated;
        let bank_gain = (into_bank[0] + into_bank[2]) + (into_bank[1] + into_bank[3]) - radiated;

        let newest = usize::from(heat.oldest).min(SAMPLES - 1);
        heat.oldest = if newest + 1 == SAMPLES { 0 } else { heat.oldest + 1 };
        let moved: &[f64] = &heat.moved;
        let outflows = &moved.as_chunks::<LANES>().0[..count];
        let energies = &mut heat.energy.as_chunks_mut::<LANES>().0[..count];
        let mut strayed = [0_u64; LANES];
        for at in 0..count {
            let (wiring, block) = (&graph.wiring[at], &mut blocks[at]);
            let mut energy: Lanes = from_fn(|i| energies[at][i] - outflows[at][i]);
            for row in &wiring.feeders {
                let inflow = gather(moved, *row);
                energy = from_fn(|i| energy[i] + inflow[i]);
            }
            energy = from_fn(|i| energy[i] + bank_gain * wiring.is_bank[i]);
            let temperature: Lanes = from_fn(|i| energy[i] * wiring.inverse_mass[i]);
            strayed = from_fn(|i| {
                strayed[i] | mask(temperature[i] < block.low[i]) | mask(temperature[i] >= block.high[i])
            });
            energies[at] = energy;
            block.temperature = temperature;
            block.samples[newest] = temperature;
        }
        if strayed != [0; LANES] {
            self.grade_bodies();
        }
    }
}

#[inline(always)]
fn mask(condition: bool) -> u64 {
    if condition { u64::MAX } else { 0 }
}

#[inline(always)]
fn gather(values: &[f64], bodies: [BodyId; LANES]) -> Lanes {
    from_fn(|i| values[bodies[i].index()])
}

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
    fn work_out_links(&mut self, roster: &Roster) {
        self.heat.links_stale = false;
        let amounts = self.coolant.amount.as_chunks::<LANES>().0;
        let flows = self.coolant.flow.as_chunks::<LANES>().0;
        for ((block, amount), flow) in self.heat.blocks.iter_mut().zip(amounts).zip(flows) {
            let response = responses(from_fn(|i| block.rate[i] * amount[i] * flow[i]));
            block.own = from_fn(|i| block.own_gain[i] * response[i]);
            block.other = from_fn(|i| block.other_gain[i] * response[i]);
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

/// 1 - exp(-x) by its Taylor series, which unlike a library call runs on four lanes at once.
#[inline(always)]
fn series(x: f64) -> f64 {
    let tail = 1.0 / 120.0 - x * (1.0 / 720.0 - x * (1.0 / 5040.0 - x * (1.0 / 40320.0)));
    x * (1.0 - x * (0.5 - x * (1.0 / 6.0 - x * (1.0 / 24.0 - x * tail))))
}

#[inline(always)]
fn response(x: f64) -> f64 {
    if x <= SERIES_LIMIT { series(x) } else { -libm::expm1(-x) }
}

#[inline(always)]
fn responses(x: Lanes) -> Lanes {
    if x.iter().fold(true, |small, x| small & (*x <= SERIES_LIMIT)) {
        from_fn(|i| series(x[i]))
    } else {
        x.map(response)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_response_is_one_minus_exp_on_both_sides_of_the_series_limit() {
        for step in 0..2000 {
            let x = f64::from(step) * super::SERIES_LIMIT / 1000.0;
            let exact = -libm::expm1(-x);
            assert!((super::responses([x, 0.0, x, 0.0])[2] - exact).abs() <= exact * 5e-16, "at {x}");
        }
    }
}
