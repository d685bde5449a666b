//! Phase 6: every link and the radiator move heat, all from the same energies.

use super::gains::Gains;
use super::graph::Graph;
use super::{Block, Bodies, Heat, lane};
use crate::event::EventQueue;
use crate::vector::{Cpu, LANES, Lanes, Plain, Quad};

impl Heat {
    #[inline(always)]
    pub(crate) fn conduct(&mut self, bodies: &Bodies, events: &mut EventQueue, cpu: impl Cpu) {
        let graph = &bodies.graph;
        if !graph.detours.is_empty() {
            self.follow_detours(graph);
        }
        let bank_energy = self.energy(graph.bank);
        let radiated = (bank_energy - self.ambient * graph.bank_mass) * self.radiator_response;
        self.totals.radiated += radiated;

        let (mut into_bank, mut strayed) = (cpu.splat(0.0), cpu.below([0.0; LANES], [0.0; LANES]));
        let (mut blocks, mut detoured) = (self.blocks.iter_mut(), self.detoured.iter());
        let mut samples = self.ring.next_row();
        for (hubs, gains) in graph.hubs.iter().zip(&self.hub_gains) {
            let Some(block) = blocks.next() else { break };
            let held = block.energy;
            let drained = block.moved(cpu, gains, [bank_energy; LANES]) * hubs.into_bank;
            into_bank = into_bank + drained;
            let mut energy = cpu.quad(held) - drained;
            for fixed in &hubs.leaves {
                let Some(leaves) = blocks.next() else { break };
                let moved = leaves.moved(cpu, &fixed.gains, held);
                energy = energy + moved;
                strayed = cpu
                    .either(strayed, leaves.hold(cpu, cpu.quad(leaves.energy) - moved, fixed.inverse_mass));
                samples.put(leaves.temperature, fixed.count);
            }
            if let Some(gain) = detoured.next() {
                energy = energy + *gain;
            }
            // The bank's block is the last, so all that drains into it is known.
            if let Some(is_bank) = hubs.is_bank {
                let [a, b, c, d] = into_bank.lanes;
                energy = energy + cpu.splat((a + c) + (b + d) - radiated) * is_bank;
            }
            strayed = cpu.either(strayed, block.hold(cpu, energy, hubs.inverse_mass));
            samples.put(block.temperature, hubs.count);
        }
        if cpu.any(strayed) {
            self.grade(bodies, events);
        }
    }

    /// Works out what each hub gains or loses along the links that the blocks do not cover.
    #[inline(never)]
    fn follow_detours(&mut self, graph: &Graph) {
        self.detoured.fill([0.0; LANES]);
        for detour in &graph.detours {
            let ((from, from_hubs), (to, to_hubs)) = (detour.from, detour.to);
            let (block, at) = lane(from);
            let moved = self.blocks[block]
                .moved(Plain, &self.hub_gains[from_hubs], [self.energy(to); LANES])
                .lanes[at];
            self.detoured[from_hubs][at] -= moved;
            self.detoured[to_hubs][lane(to).1] += moved;
        }
    }
}

impl Block {
    /// What each body passes to a link that holds so much.
    #[inline(always)]
    fn moved<C: Cpu>(&self, cpu: C, gains: &Gains, linked: Lanes) -> Quad<C> {
        (cpu.quad(gains.own) * self.energy - cpu.quad(gains.other) * linked) * self.response
    }

    /// Takes the new energies, and tells which temperatures have left their bands.
    #[inline(always)]
    fn hold<C: Cpu>(&mut self, cpu: C, energy: Quad<C>, inverse_mass: Lanes) -> C::Mask {
        let temperature = (energy * inverse_mass).lanes;
        (self.energy, self.temperature) = (energy.lanes, temperature);
        cpu.either(cpu.below(temperature, self.low), cpu.at_least(temperature, self.high))
    }
}
