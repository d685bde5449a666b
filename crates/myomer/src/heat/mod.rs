//! Heat: bodies, the graph that joins them, and their heat levels. Damage is beneath it.

mod bands;
mod bodies;
mod body;
mod conduction;
mod exchange;
mod gains;
mod graph;
mod level;
mod links;
mod samples;

pub(crate) use bodies::Bodies;
pub(crate) use exchange::Totals;
pub use level::HeatLevel;
pub(crate) use level::Thresholds;
pub(crate) use links::Wetting;
pub(crate) use samples::Samples;

use gains::Gains;
use samples::{Ring, SAMPLES};

use crate::Setup;
use crate::ids::{BodyId, By, Id};
use crate::prefetch::fetch;
use crate::reuse::reusable;
use crate::revision::{Revision, Seen};
use crate::stored::{Whole, fields};
use crate::vector::{LANES, Lanes};

/// The changing values of four bodies, side by side.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Block {
    /// Pending heat is added here at once.
    energy: Lanes,
    /// What each body's own work has added.
    made: Lanes,
    /// As of the last phase 6, so without pending heat.
    temperature: Lanes,
    /// Derived from damage: the exponent of each link's response, for each unit of coolant and of flow.
    rate: Lanes,
    /// Derived: the share of the way to balance that each link covers in a tick.
    response: Lanes,
    /// Derived: no heat level changes while the temperature is from `low` to below `high`.
    low: Lanes,
    high: Lanes,
}

#[derive(Clone, Copy, Debug)]
struct Gauge {
    level: HeatLevel,
    /// Fixed: the body's column in the ring of samples.
    column: u8,
}

reusable! {
    pub(crate) struct Heat {
        blocks: Box<[Block]>,
        gauges: By<BodyId, Gauge>,
        ring: Ring,
        totals: Totals,
        /// The temperature of the air.
        ambient: f64,
        /// Derived from damage, for each block of hubs.
        hub_gains: Box<[Gains]>,
        /// Derived: scratch for what each block of hubs gains by detours; empty where there are none.
        detoured: Box<[Lanes]>,
        /// Derived from damage: the radiator's exponent, for each unit of coolant and of flow.
        radiator_rate: f64,
        /// Derived: the share of its distance from ambient that the bank covers in a tick.
        radiator_response: f64,
        /// What the links were worked out from.
        seen_damage: Seen,
        seen_wetting: Seen,
        revision: Revision,
    }
}

fields!(Heat, |heat, _: Whole| {
    "oldest_sample": heat.ring.oldest, whole(0, SAMPLES - 1);
    "energy_injected": heat.totals.injected, AMOUNT;
    "energy_radiated": heat.totals.radiated, ANY;
    "energy_flushed": heat.totals.flushed, AMOUNT;
    "energy_struck"?: heat.totals.struck, AMOUNT;
    "energy_removed"?: heat.totals.removed, AMOUNT;
    "energy_to_water"?: heat.totals.water, AMOUNT;
    "ambient"?: heat.ambient, Setup::AMBIENTS;
});

fields!(Heat, |heat, id: BodyId| {
    "energy": heat.blocks[lane(id).0].energy[lane(id).1], AMOUNT;
    "energy_made": heat.blocks[lane(id).0].made[lane(id).1], AMOUNT;
    "temperature": heat.blocks[lane(id).0].temperature[lane(id).1], AMOUNT;
    "heat_level": heat.gauges[id].level, ANY;
});

/// The block and the lane that hold a body.
#[inline(always)]
fn lane(body: BodyId) -> (usize, usize) {
    (body.index() / LANES, body.index() % LANES)
}

impl Heat {
    pub(crate) fn spawn(bodies: &Bodies, ambient: f64) -> Self {
        let unbounded =
            Block { high: [f64::INFINITY; LANES], low: [f64::NEG_INFINITY; LANES], ..Block::default() };
        let mut blocks = vec![unbounded; bodies.lanes.0.len() / LANES];
        for (id, body) in bodies.entries() {
            let (block, lane) = lane(id);
            blocks[block].temperature[lane] = body.start_temperature;
            blocks[block].energy[lane] = body.start_temperature * body.mass;
        }
        let hubs = bodies.graph.hubs.len();
        Self {
            blocks: blocks.into(),
            gauges: bodies.graph.columns.map(|&column| Gauge { level: HeatLevel::Normal, column }),
            ring: Ring::empty(bodies.graph.row_width),
            totals: Totals::default(),
            ambient,
            hub_gains: vec![Gains::default(); hubs].into(),
            detoured: vec![[0.0; LANES]; if bodies.graph.detours.is_empty() { 0 } else { hubs }].into(),
            radiator_rate: 0.0,
            radiator_response: 0.0,
            seen_damage: Seen::NOTHING,
            seen_wetting: Seen::NOTHING,
            revision: Revision::FIRST,
        }
    }

    /// Returns to the spawn state, in the same air.
    pub(crate) fn reset(&mut self, spawn: &Self) {
        let ambient = self.ambient;
        self.clone_from(spawn);
        self.ambient = ambient;
    }

    /// Rebuilds what is derived from the stored fields.
    pub(crate) fn derive(&mut self, bodies: &Bodies) {
        bodies.entries().for_each(|(id, _)| self.reset_band(bodies, id));
    }

    /// Counts the times that a temperature has left its band, which is when a heat level may change.
    #[inline(always)]
    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    #[inline(always)]
    pub(crate) fn temperature(&self, body: BodyId) -> f64 {
        let (block, lane) = lane(body);
        self.blocks[block].temperature[lane]
    }

    #[inline(always)]
    pub(crate) fn level(&self, body: BodyId) -> HeatLevel {
        self.gauges[body].level
    }

    /// With pending heat.
    #[inline(always)]
    pub(crate) fn energy(&self, body: BodyId) -> f64 {
        let (block, lane) = lane(body);
        self.blocks[block].energy[lane]
    }

    #[inline(always)]
    fn energy_mut(&mut self, body: BodyId) -> &mut f64 {
        let (block, lane) = lane(body);
        &mut self.blocks[block].energy[lane]
    }

    pub(crate) fn energy_held(&self) -> f64 {
        self.blocks.iter().flat_map(|block| block.energy).sum()
    }

    pub(crate) fn made(&self, body: BodyId) -> f64 {
        let (block, lane) = lane(body);
        self.blocks[block].made[lane]
    }

    pub(crate) fn ambient(&self) -> f64 {
        self.ambient
    }

    pub(crate) fn set_ambient(&mut self, kelvin: f64) {
        self.ambient = kelvin;
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    pub(crate) fn prefetch(&self) {
        fetch(&self.blocks);
        fetch(&self.hub_gains);
        fetch(self.ring.oldest_row());
    }
}
