//! The ways in and out for heat besides the radiator, each with its entry in the ledger.

use super::body::Body;
use super::{Bodies, Heat, lane};
use crate::TICK_SECONDS;
use crate::ids::{BodyId, Id};
use crate::vector::{Cpu, LANES, Plain};

/// The share a second that a submerged body sheds of its heat above the water's.
const WATER_COOLING: f64 = 0.15;
/// Water is as warm as the air, from ice to steam.
const WATER_TEMPERATURES: (f64, f64) = (273.0, 373.0);

/// Energy that has come and gone without belonging to one body's work.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) injected: f64,
    pub(crate) struck: f64,
    pub(crate) radiated: f64,
    pub(crate) flushed: f64,
    pub(crate) removed: f64,
    pub(crate) water: f64,
}

impl Heat {
    /// Adds the heat of a body's own work.
    #[inline(always)]
    pub(crate) fn make(&mut self, body: BodyId, energy: f64) {
        let (block, lane) = lane(body);
        let block = &mut self.blocks[block];
        block.energy[lane] += energy;
        block.made[lane] += energy;
    }

    pub(crate) fn inject(&mut self, body: BodyId, energy: f64) {
        *self.energy_mut(body) += energy;
        self.totals.injected += energy;
    }

    pub(crate) fn flush_away(&mut self, body: BodyId, energy: f64) {
        *self.energy_mut(body) -= energy;
        self.totals.flushed += energy;
    }

    /// [`make`](Self::make), for work that is done after phase 6.
    pub(crate) fn make_late(&mut self, bodies: &Bodies, body: BodyId, energy: f64) {
        self.make(body, energy);
        self.show_at_once(bodies, body);
    }

    /// Adds heat that a shot has carried in, after phase 6.
    pub(crate) fn strike(&mut self, bodies: &Bodies, body: BodyId, energy: f64) {
        *self.energy_mut(body) += energy;
        self.totals.struck += energy;
        self.show_at_once(bodies, body);
    }

    /// So that no heat is pending between two ticks.
    fn show_at_once(&mut self, bodies: &Bodies, body: BodyId) {
        let (block, lane) = lane(body);
        self.blocks[block].temperature[lane] = self.energy(body) / bodies[body].mass;
        self.revision.bump();
    }

    /// One tick of a device that carries off a share a second of all heat above ambient.
    pub(crate) fn chill(&mut self, bodies: &Bodies, share: f64) {
        let (ambient, share) = (self.ambient, (share * TICK_SECONDS).min(1.0));
        self.totals.flushed += self.shed(bodies, |_, _| (share, ambient));
    }

    /// One tick with a share of the mech's height under water. The legs are the first to be wet through.
    #[inline(never)]
    pub(crate) fn soak(&mut self, bodies: &Bodies, immersion: f64) {
        let water = self.ambient.clamp(WATER_TEMPERATURES.0, WATER_TEMPERATURES.1);
        let mut all = Plain.splat(0.0);
        for (block, (mass, height)) in self.blocks.iter_mut().zip(&bodies.graph.waterlines) {
            let wet = height.map(|height| if immersion < height { immersion / height } else { 1.0 });
            let excess = Plain.quad(block.energy) - Plain.splat(water) * *mass;
            let shed =
                Plain.splat(WATER_COOLING * TICK_SECONDS) * wet * Plain.max(excess.lanes, [0.0; LANES]);
            (block.energy, all) = ((Plain.quad(block.energy) - shed).lanes, all + shed);
        }
        self.totals.water += all.lanes.iter().sum::<f64>();
    }

    /// Takes up to `energy` from one body or from all, in proportion to what each has gained since spawn.
    pub(crate) fn remove(&mut self, bodies: &Bodies, only: Option<BodyId>, energy: f64) {
        let places = only.map_or(0..usize::MAX, |id| id.index()..id.index() + 1);
        let chosen = |id: BodyId| places.contains(&id.index());
        let gains = bodies.entries().filter(|(id, _)| chosen(*id));
        let gained: f64 =
            gains.map(|(id, body)| (self.energy(id) - body.mass * body.start_temperature).max(0.0)).sum();
        let share = if energy < gained { energy / gained } else { 1.0 };
        self.totals.removed +=
            self.shed(bodies, |id, body| (if chosen(id) { share } else { 0.0 }, body.start_temperature));
    }

    /// Takes from each body a share of its heat above some temperature, and returns the sum.
    fn shed(&mut self, bodies: &Bodies, share_above: impl Fn(BodyId, &Body) -> (f64, f64)) -> f64 {
        let mut all = 0.0;
        for (id, body) in bodies.entries() {
            let (share, floor) = share_above(id, body);
            let shed = share * (self.energy(id) - body.mass * floor).max(0.0);
            *self.energy_mut(id) -= shed;
            all += shed;
        }
        all
    }

    /// Enters energy that went, or if negative came, with a change of design.
    pub(crate) fn write_off(&mut self, energy: f64) {
        self.totals.removed += energy.max(0.0);
        self.totals.injected += (-energy).max(0.0);
    }
}
