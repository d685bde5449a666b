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
        let (mut blocks, mut detoured) = (&mut *self.blocks, self.detoured.iter());
        let mut samples = self.ring.next_row();
        for (hubs, gains) in graph.hubs.iter().zip(&self.hub_gains) {
            let Some([block, rows @ ..]) = blocks.split_off_mut(..=hubs.leaves.len()) else { break };
            let held = block.energy;
            let drained = block.moved(cpu, gains, [bank_energy; LANES]) * hubs.into_bank;
            into_bank = into_bank + drained;
            let mut energy = cpu.quad(held) - drained;
            for (leaves, fixed) in rows.iter_mut().zip(&hubs.leaves) {
                let moved = leaves.moved(cpu, &fixed.gains, held);
                energy = energy + moved;
                let temperature = leaves.hold(cpu.quad(leaves.energy) - moved, fixed.inverse_mass);
                strayed = cpu.either(strayed, leaves.strays(cpu, temperature));
                samples.put(temperature, fixed.first_column);
            }
            if let Some(gain) = detoured.next() {
                energy = energy + *gain;
            }
            // The bank's block is the last, so all that drains into it is known.
            if let Some(is_bank) = hubs.is_bank {
                let [a, b, c, d] = into_bank.lanes;
                energy = energy + cpu.splat((a + c) + (b + d) - radiated) * is_bank;
            }
            let temperature = block.hold(energy, hubs.inverse_mass);
            strayed = cpu.either(strayed, block.strays(cpu, temperature));
            samples.put(temperature, hubs.first_column);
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

    /// Takes the new energies, and returns the temperatures.
    #[inline(always)]
    fn hold<C: Cpu>(&mut self, energy: Quad<C>, inverse_mass: Lanes) -> Lanes {
        (self.energy, self.temperature) = (energy.lanes, (energy * inverse_mass).lanes);
        self.temperature
    }

    /// Which of its temperatures are outside their bands.
    #[inline(always)]
    fn strays<C: Cpu>(&self, cpu: C, temperature: Lanes) -> C::Mask {
        cpu.either(cpu.below(temperature, self.low), cpu.at_least(temperature, self.high))
    }
}
