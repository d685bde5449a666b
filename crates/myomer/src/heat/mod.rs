//! Heat: bodies, the graph that joins them, and their heat levels.

mod conduction;
mod graph;
mod level;
mod links;

pub(crate) use graph::Graph;
pub(crate) use level::{HeatLevel, Thresholds};

use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key, Kind, bank_conductance};
use crate::ids::{BodyId, By, Id};
use crate::state::reusable;
use crate::vector::{Cpu, LANES, Lanes, Plain};
use crate::{Part, TICK_SECONDS};

/// The energy in one unit of heat. Every amount of heat that a user writes or reads is in these units.
pub const HEAT_UNIT: f64 = 1e7;

/// The heat load is a mean over this many ticks.
pub(crate) const SAMPLES: usize = 15;
const LOAD_PER_KELVIN: f64 = 0.002;

#[derive(Debug)]
pub(crate) struct Body {
    pub(crate) part: Part,
    pub(crate) kind: Kind,
    pub(crate) mass: f64,
    pub(crate) conductance: f64,
    pub(crate) refrigeration: f64,
    pub(crate) link: Option<BodyId>,
    pub(crate) start_temperature: f64,
    pub(crate) thresholds: Thresholds,
}

impl Body {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        let authored = index.number_of(part, Key::Conductance);
        Self {
            part,
            kind: table.kind().expect("a body is a subsystem"),
            mass: index.number_of(part, Key::ThermalMass),
            conductance: table
                .number(Key::SinkCount)
                .map_or(authored, |sinks| bank_conductance(authored, sinks)),
            refrigeration: table.number(Key::Refrigeration).unwrap_or(1.0),
            link: index.follow(part, Key::Link).map(|link| index.body(link)),
            start_temperature: index.number_of(part, Key::StartTemperature),
            thresholds: Thresholds::new(index, part, !index.is(part, Family::WEAPON)),
        }
    }
}

/// The changing values of four bodies, side by side.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Block {
    /// As of the last phase 6, so without pending heat.
    pub(crate) temperature: Lanes,
    /// Fixed, and kept here so that a tick reads one block.
    inverse_mass: Lanes,
    /// Derived: a link moves `own × E - other × E_link` in a tick.
    own: Lanes,
    other: Lanes,
    /// Derived: no heat level changes while the temperature is from `low` to below `high`.
    low: Lanes,
    high: Lanes,
    /// Derived from damage: the link's exponent per unit of coolant and flow, and its two factors per unit of response.
    rate: Lanes,
    own_gain: Lanes,
    other_gain: Lanes,
    /// The last temperatures, in a ring.
    pub(crate) samples: [Lanes; SAMPLES],
}

impl Block {
    /// The heat loads of its bodies.
    #[inline(always)]
    pub(crate) fn loads(&self, cpu: impl Cpu) -> Lanes {
        const FULL_LOAD: f64 = 1.0 / LOAD_PER_KELVIN;
        let mut sum = cpu.splat(0.0);
        for row in &self.samples {
            sum = sum + cpu.min(*row, [FULL_LOAD; LANES]);
        }
        sum.lanes.map(|sum| sum / (FULL_LOAD * SAMPLES as f64))
    }
}

reusable! {
    pub(crate) struct HeatState {
        /// Pending heat is added here at once. Padded to whole blocks.
        pub(crate) energy: By<BodyId, f64>,
        pub(crate) blocks: Vec<Block>,
        pub(crate) levels: By<BodyId, HeatLevel>,
        /// The place in the ring of the oldest sample.
        pub(crate) oldest: u8,
        /// The ledger: what each body's own work has added, and the totals that belong to no body.
        pub(crate) made: By<BodyId, f64>,
        pub(crate) injected: f64,
        pub(crate) radiated: f64,
        pub(crate) flushed: f64,
        /// Derived: scratch for what each link moves.
        pub(crate) moved: By<BodyId, f64>,
        /// Derived: the share of its distance from ambient that the bank covers in a tick.
        radiator_response: f64,
        /// Derived: a fill, a flow or damage has changed since the links were worked out.
        pub(crate) links_stale: bool,
    }
}

/// The block and the lane that hold a body.
#[inline(always)]
pub(crate) fn lane(body: BodyId) -> (usize, usize) {
    (body.index() / LANES, body.index() % LANES)
}

impl HeatState {
    pub(crate) fn spawn(roster: &Roster) -> Self {
        let unbounded =
            Block { high: [f64::INFINITY; LANES], low: [f64::NEG_INFINITY; LANES], ..Block::default() };
        let mut blocks = vec![unbounded; roster.graph.blocks()];
        for (id, body) in roster.bodies.entries() {
            let (block, lane) = lane(id);
            blocks[block].temperature[lane] = body.start_temperature;
            blocks[block].inverse_mass[lane] = 1.0 / body.mass;
        }
        Self {
            energy: roster.graph.padded(roster.bodies.iter().map(|body| body.start_temperature * body.mass)),
            blocks,
            levels: roster.bodies.map(|_| HeatLevel::Normal),
            oldest: 0,
            made: roster.bodies.map(|_| 0.0),
            injected: 0.0,
            radiated: 0.0,
            flushed: 0.0,
            moved: roster.graph.padded([]),
            radiator_response: 0.0,
            links_stale: true,
        }
    }

    #[inline(always)]
    pub(crate) fn temperature(&self, body: BodyId) -> f64 {
        let (block, lane) = lane(body);
        self.blocks[block].temperature[lane]
    }

    /// Adds the heat of a body's own work.
    #[inline(always)]
    pub(crate) fn make(&mut self, body: BodyId, energy: f64) {
        self.energy[body] += energy;
        self.made[body] += energy;
    }

    pub(crate) fn load(&self, body: BodyId) -> f64 {
        let (block, lane) = lane(body);
        self.blocks[block].loads(Plain)[lane]
    }

    /// Kelvin a second, over the samples held.
    pub(crate) fn trend(&self, body: BodyId) -> f64 {
        let (block, lane) = lane(body);
        let earlier = self.blocks[block].samples[usize::from(self.oldest)][lane];
        if earlier == 0.0 {
            0.0
        } else {
            (self.temperature(body) - earlier) / ((SAMPLES - 1) as f64 * TICK_SECONDS)
        }
    }
}
