//! Coolant: how much each body holds, and the valves and switches that route it.

mod balance;
mod flush;

use crate::Part;
use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key, Kind};
use crate::heat::Graph;
use crate::ids::{BodyId, By};
use crate::state::{State, reusable};

const TANK_PER_SINK: f64 = 0.05;

#[derive(Debug)]
pub(crate) struct Plumbing {
    pub(crate) capacity: By<BodyId, f64>,
    pub(crate) tank: Option<BodyId>,
    squirt_mass: f64,
    /// Every body, in roster order.
    pipes: Vec<Pipe>,
    /// The bodies that a flush visits in one tick, some of them twice.
    flush_visits: Vec<BodyId>,
}

/// A body, and the link that it evens its fill with.
#[derive(Debug)]
struct Pipe {
    part: Part,
    body: BodyId,
    inverse_capacity: f64,
    /// The body itself where it has none, so that the gap is 0.
    link: BodyId,
    link_inverse_capacity: f64,
    smaller_capacity: f64,
}

impl Plumbing {
    pub(crate) fn new(index: &Directory) -> Self {
        let bank = index.of_kind(Kind::HeatBank)[0];
        let tank = index.of_kind(Kind::Reservoir).first().copied();
        let capacity_of = |part: Part| {
            let authored = index.number_of(part, Key::CoolantCapacity);
            if Some(part) == tank {
                authored * TANK_PER_SINK * index.number_of(bank, Key::SinkCount)
            } else {
                authored
            }
        };
        let pipes = index.members(Family::BODY).map(|part| {
            let link = index.follow(part, Key::Link).filter(|_| Some(part) != tank).unwrap_or(part);
            Pipe {
                part,
                body: index.body(part),
                inverse_capacity: 1.0 / capacity_of(part),
                link: index.body(link),
                link_inverse_capacity: 1.0 / capacity_of(link),
                smaller_capacity: capacity_of(part).min(capacity_of(link)),
            }
        });
        let visits = index
            .members(Kind::Condenser.into())
            .chain(index.members(Family::WEAPON))
            .chain(index.members(Family::BODY).filter(|part| Some(*part) != tank))
            .chain([bank]);
        Self {
            capacity: Graph::order(index).into_iter().map(capacity_of).collect(),
            tank: tank.map(|tank| index.body(tank)),
            squirt_mass: tank.map_or(0.0, |tank| index.number_of(tank, Key::SquirtMass)),
            pipes: pipes.collect(),
            flush_visits: visits.map(|part| index.body(part)).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fittings {
    pub(crate) cooling: bool,
    /// Only a condenser's is ever other than 0.
    pub(crate) valve: u8,
    pub(crate) leak_lamp: bool,
}

reusable! {
    pub(crate) struct CoolantState {
        /// Padded to whole blocks, as is `flow`.
        pub(crate) amount: By<BodyId, f64>,
        pub(crate) fittings: By<BodyId, Fittings>,
        pub(crate) flushing: bool,
        pub(crate) flushes: u32,
        /// The ledger: lost through damage, and spilt by flushing full bodies.
        pub(crate) leaked: f64,
        pub(crate) vented: f64,
        /// Derived from the fittings.
        pub(crate) flow: By<BodyId, f64>,
        /// Derived: scratch for the heat loads.
        loads: By<BodyId, f64>,
        /// Derived: phase 7 may have work to do.
        pub(crate) stirring: bool,
    }
}

impl CoolantState {
    pub(crate) fn spawn(roster: &Roster) -> Self {
        let valve = |part| roster.index.tables[part].number(Key::Valve).map_or(0, |valve| valve as u8);
        Self {
            amount: roster.graph.padded(roster.plumbing.capacity.iter().copied()),
            fittings: roster.bodies.map(|body| Fittings {
                cooling: true,
                valve: valve(body.part),
                leak_lamp: false,
            }),
            flushing: false,
            flushes: 0,
            leaked: 0.0,
            vented: 0.0,
            flow: roster.graph.padded([]),
            loads: roster.graph.padded([]),
            stirring: true,
        }
    }
}

/// Where one press takes a valve.
pub(crate) fn next_valve(valve: u8) -> u8 {
    match valve {
        0 => 1,
        1 => 5,
        5 => 50,
        _ => 0,
    }
}

impl State {
    /// Works out every body's flow from the valves and the cooling switches.
    pub(crate) fn share_flow(&mut self, roster: &Roster) {
        let coolant = &mut self.coolant;
        let all_valves: u32 = coolant.fittings.iter().map(|fittings| u32::from(fittings.valve)).sum();
        for (id, body) in roster.bodies.entries() {
            let fittings = coolant.fittings[id];
            coolant.flow[id] = match body.kind {
                _ if !fittings.cooling => 0.0,
                Kind::Condenser => f64::from(fittings.valve) / f64::from(all_valves.max(1)),
                _ => 1.0,
            };
        }
        coolant.stirring = true;
        self.heat.links_stale = true;
    }

    #[inline(always)]
    pub(crate) fn fill(&self, roster: &Roster, body: BodyId) -> f64 {
        self.coolant.amount[body] / roster.plumbing.capacity[body]
    }

    pub(crate) fn tank_holds(&self, roster: &Roster) -> f64 {
        roster.plumbing.tank.map_or(0.0, |tank| self.coolant.amount[tank])
    }
}
