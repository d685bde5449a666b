//! Phase 6: every link and the radiator move heat, all from the same energies.

use std::array::from_fn;

use super::{Block, SAMPLES};
use crate::ids::{BodyId, Id};
use crate::step::Tick;
use crate::vector::{Cpu, LANES, Lanes, Quad};

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn conduct_heat(&mut self, cpu: impl Cpu) {
        if self.state.heat.links_stale {
            self.state.work_out_links(self.roster, cpu);
        }
        let (graph, heat) = (&self.roster.graph, &mut self.state.heat);
        let newest = usize::from(heat.oldest).min(SAMPLES - 1);
        heat.oldest = if newest + 1 == SAMPLES { 0 } else { heat.oldest + 1 };
        // One length for all, so that the loops need no other bounds checks than the gathers'.
        let (links, count) = (graph.links.as_slice(), graph.links.len());
        let hubs = &graph.hubs[..graph.hubs.len().min(count)];
        let blocks = &mut heat.blocks[..count];
        let energies = &mut heat.energy.as_chunks_mut().0[..count];
        let outflows = &mut heat.moved.as_chunks_mut().0[..count];
        let mut strayed = cpu.below([0.0; LANES], [0.0; LANES]);

        let bank_energy = energies.as_flattened()[graph.bank.index()];
        let mut into_bank = cpu.splat(0.0);
        for (at, hub) in hubs.iter().enumerate() {
            let linked =
                if hub.drains_elsewhere { gather(energies, &links[at]) } else { [bank_energy; LANES] };
            let moved = blocks[at].moved(cpu, energies[at], linked);
            into_bank = into_bank + moved * hub.into_bank;
            outflows[at] = moved.lanes;
        }
        let radiated = (bank_energy - self.setup.ambient * graph.bank_mass) * heat.radiator_response;
        heat.radiated += radiated;
        let [a, b, c, d] = into_bank.lanes;
        let bank_gain = cpu.splat((a + c) + (b + d) - radiated);

        for at in hubs.len()..count {
            let moved = blocks[at].moved(cpu, energies[at], gather(energies, &links[at]));
            let energy = cpu.quad(energies[at]) - moved;
            (outflows[at], energies[at]) = (moved.lanes, energy.lanes);
            strayed = cpu.either(strayed, blocks[at].settle(cpu, energy, newest));
        }

        for (at, hub) in hubs.iter().enumerate() {
            let mut energy = cpu.quad(energies[at]) - outflows[at] + bank_gain * hub.is_bank;
            for row in &hub.feeders {
                energy = energy + gather(outflows, row);
            }
            energies[at] = energy.lanes;
            strayed = cpu.either(strayed, blocks[at].settle(cpu, energy, newest));
        }
        if cpu.any(strayed) {
            self.grade_bodies();
        }
    }
}

impl Block {
    #[inline(always)]
    fn moved<C: Cpu>(&self, cpu: C, own: Lanes, linked: Lanes) -> Quad<C> {
        cpu.quad(self.own) * own - cpu.quad(self.other) * linked
    }

    /// Takes the new temperatures, and tells which have left their bands.
    #[inline(always)]
    fn settle<C: Cpu>(&mut self, cpu: C, energy: Quad<C>, sample: usize) -> C::Mask {
        let temperature = (energy * self.inverse_mass).lanes;
        (self.temperature, self.samples[sample]) = (temperature, temperature);
        cpu.either(cpu.below(temperature, self.low), cpu.at_least(temperature, self.high))
    }
}

#[inline(always)]
fn gather(values: &[Lanes], bodies: &[BodyId; LANES]) -> Lanes {
    from_fn(|i| values.as_flattened()[bodies[i].index()])
}
