//! Coolant: how much each body holds, and the valves and switches that route it. Damage and heat are beneath it.

mod balance;
mod flush;
mod plumbing;

pub(crate) use plumbing::Plumbing;

use plumbing::Vessel;

use crate::authored::VALVE_POSITIONS;
use crate::heat::Wetting;
use crate::ids::{BodyId, By};
use crate::prefetch::fetch;
use crate::reuse::reusable;
use crate::revision::{Revision, Seen};
use crate::stored::{Whole, fields};

#[derive(Clone, Copy, Debug)]
struct Fittings {
    cooling: bool,
    /// Only a condenser's is ever other than 0.
    valve: u8,
    leak_lamp: bool,
    /// Derived: for how many ticks a holed body's heat load is known to have been full.
    full_for: u8,
}

/// Coolant that has come and gone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals {
    /// Lost through damage.
    pub(crate) leaked: f64,
    /// Spilt by flushing full bodies.
    pub(crate) vented: f64,
    pub(crate) added: f64,
}

reusable! {
    pub(crate) struct Coolant {
        amount: By<BodyId, f64>,
        fittings: By<BodyId, Fittings>,
        flushing: bool,
        flushes: u32,
        totals: Totals,
        /// Derived from the fittings.
        flow: By<BodyId, f64>,
        /// Derived: phase 7 may have work to do.
        stirring: bool,
        /// Derived from damage: whether a holed body has to leak in its turn, and first in `holes` those that need not.
        leaks_in_turn: bool,
        holes: Box<[Vessel]>,
        early_holes: u16,
        seen_damage: Seen,
        /// Counts the changes of any amount or flow.
        revision: Revision,
    }
}

fields!(Coolant, |coolant, _: Whole| {
    "flushing": coolant.flushing, ANY;
    "flushes": coolant.flushes, ANY;
    "coolant_leaked": coolant.totals.leaked, AMOUNT;
    "coolant_flushed": coolant.totals.vented, ANY;
    "coolant_added"?: coolant.totals.added, AMOUNT;
});

fields!(Coolant, |coolant, (id, plumbing): (BodyId, &Plumbing)| {
    "coolant": coolant.amount[id], up_to(plumbing.capacity[id]);
    "cooling": coolant.fittings[id].cooling, ANY;
    "leak_lamp": coolant.fittings[id].leak_lamp, ANY;
});

/// The key of a condenser's valve.
pub(crate) struct Valve(pub(crate) BodyId);

fields!(Coolant, |coolant, condenser: Valve| {
    "valve": coolant.fittings[condenser.0].valve, whole(0, 50);
});

/// Where one press takes a valve.
pub(crate) fn next_valve(valve: u8) -> u8 {
    VALVE_POSITIONS.into_iter().find(|position| *position > valve).unwrap_or(VALVE_POSITIONS[0])
}

impl Coolant {
    pub(crate) fn spawn(plumbing: &Plumbing) -> Self {
        let fittings = |valve: &Option<u8>| Fittings {
            cooling: true,
            valve: valve.unwrap_or(0),
            leak_lamp: false,
            full_for: 0,
        };
        Self {
            amount: plumbing.capacity.clone(),
            fittings: plumbing.valves.map(fittings),
            flushing: false,
            flushes: 0,
            totals: Totals::default(),
            flow: plumbing.capacity.map(|_| 0.0),
            stirring: true,
            leaks_in_turn: false,
            holes: plumbing.vessels.as_slice().into(),
            early_holes: 0,
            seen_damage: Seen::NOTHING,
            revision: Revision::FIRST,
        }
    }

    /// Works out every body's flow from the valves and the cooling switches.
    pub(crate) fn derive(&mut self, plumbing: &Plumbing) {
        let all_valves: u32 = self.fittings.iter().map(|fittings| u32::from(fittings.valve)).sum();
        for (id, fittings) in self.fittings.entries() {
            self.flow[id] = match plumbing.valves[id] {
                _ if !fittings.cooling => 0.0,
                Some(_) => f64::from(fittings.valve) / f64::from(all_valves.max(1)),
                None => 1.0,
            };
        }
        self.disturb();
    }

    /// An amount or a flow has changed.
    #[inline(always)]
    fn disturb(&mut self) {
        self.stirring = true;
        self.revision.bump();
    }

    pub(crate) fn set_valve(&mut self, plumbing: &Plumbing, condenser: BodyId, valve: u8) {
        self.fittings[condenser].valve = valve;
        self.derive(plumbing);
    }

    pub(crate) fn set_cooling(&mut self, plumbing: &Plumbing, body: BodyId, cooling: bool) {
        self.fittings[body].cooling = cooling;
        self.derive(plumbing);
    }

    /// Adds a share of its capacity to one body, or to each.
    pub(crate) fn refill(&mut self, plumbing: &Plumbing, only: Option<BodyId>, share: f64) {
        for (id, capacity) in
            plumbing.capacity.entries().filter(|(id, _)| only.is_none_or(|only| only == *id))
        {
            let filled = (self.amount[id] + share * capacity).min(*capacity).max(self.amount[id]);
            self.totals.added += filled - std::mem::replace(&mut self.amount[id], filled);
        }
        self.disturb();
    }

    /// Enters coolant that went, or if negative came, with a change of design.
    pub(crate) fn write_off(&mut self, amount: f64) {
        self.totals.vented += amount.max(0.0);
        self.totals.added += (-amount).max(0.0);
    }

    #[inline(always)]
    pub(crate) fn wetting(&self) -> Wetting<'_> {
        Wetting { amount: &self.amount, flow: &self.flow, revision: self.revision }
    }

    pub(crate) fn amount(&self, body: BodyId) -> f64 {
        self.amount[body]
    }

    pub(crate) fn amount_held(&self) -> f64 {
        self.amount.iter().sum()
    }

    pub(crate) fn fill(&self, plumbing: &Plumbing, body: BodyId) -> f64 {
        self.amount[body] / plumbing.capacity[body]
    }

    pub(crate) fn in_tank(&self, plumbing: &Plumbing) -> f64 {
        plumbing.tank.map_or(0.0, |tank| self.amount[tank])
    }

    pub(crate) fn flow(&self, body: BodyId) -> f64 {
        self.flow[body]
    }

    pub(crate) fn valve(&self, body: BodyId) -> u8 {
        self.fittings[body].valve
    }

    pub(crate) fn is_cooling(&self, body: BodyId) -> bool {
        self.fittings[body].cooling
    }

    /// Whether its leak lamp is lit. A body that is empty and cut off has nothing left to lose.
    pub(crate) fn shows_leak(&self, body: BodyId) -> bool {
        self.is_leaking(body) && (self.amount[body] > 0.0 || self.flow[body] > 0.0)
    }

    /// Whether it is holed badly enough to light the lamp.
    pub(crate) fn is_leaking(&self, body: BodyId) -> bool {
        self.fittings[body].leak_lamp
    }

    pub(crate) fn is_flushing(&self) -> bool {
        self.flushing
    }

    pub(crate) fn flushes(&self) -> u32 {
        self.flushes
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    pub(crate) fn prefetch(&self) {
        fetch(&self.amount);
        fetch(&self.flow);
    }
}
