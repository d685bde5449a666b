//! The built constants of coolant.
//!
//! The model takes each body in turn, but only what touches the same body has to keep its order. So most leaks are
//! taken first, and most leaves even out last, four at a time.

use crate::authored::layout::Block;
use crate::authored::{Directory, Family, Key, Kind};
use crate::ids::{BodyId, By};
use crate::vector::Lanes;
use crate::{Part, TICK_SECONDS};

#[derive(Debug)]
pub(crate) struct Plumbing {
    /// 0 in an idle lane.
    pub(crate) capacity: By<BodyId, f64>,
    pub(crate) tank: Option<BodyId>,
    pub(super) bank: BodyId,
    pub(super) squirt_mass: f64,
    /// The valve of each condenser at spawn; `None` for other bodies.
    pub(super) valves: By<BodyId, Option<u8>>,
    /// Every body, in roster order.
    pub(super) vessels: Vec<Vessel>,
    /// The bodies that have to be taken one by one, in roster order.
    pub(super) mains: Vec<Main>,
    pub(super) manifolds: Vec<Manifold>,
    /// The bodies that a flush visits in one tick, some of them twice.
    pub(super) flush_visits: Vec<BodyId>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Vessel {
    pub(super) part: Part,
    pub(super) body: BodyId,
    /// An earlier body draws from it, so its leak has to wait for its turn.
    pub(super) leaks_in_turn: bool,
}

/// Bodies that follow one another in the roster and even their fills with one link, as the condensers do with the bank.
#[derive(Debug)]
pub(super) struct Main {
    /// `None` for bodies that only leak in their turn.
    pub(super) link: Option<BodyId>,
    pub(super) inverse_capacity: f64,
    pub(super) pipes: Vec<Pipe>,
}

#[derive(Debug)]
pub(super) struct Pipe {
    pub(super) vessel: Vessel,
    pub(super) inverse_capacity: f64,
    /// What it takes in a tick, for each unit of gap and of flow.
    pub(super) bore: f64,
}

/// A block of hubs, and the pipes of the blocks of leaves after it.
#[derive(Debug)]
pub(super) struct Manifold {
    pub(super) inverse_capacity: Lanes,
    pub(super) rows: Vec<Row>,
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) inverse_capacity: Lanes,
    /// 0 for a leaf that is on one of the `mains`, or does not even out.
    pub(super) bore: Lanes,
}

impl Plumbing {
    pub(crate) fn new(index: &Directory) -> Self {
        let (bank, tank) = (index.bank(), index.of_kind(Kind::Reservoir).first().copied());
        let link_of = |part| index.follow(part, Key::Link).filter(|_| Some(part) != tank);
        let bore = |part| {
            link_of(part).map_or(0.0, |link| index.capacity(part).min(index.capacity(link)) * TICK_SECONDS)
        };

        let mut drawn_from = index.tables.map(|_| false);
        let vessels = Vec::from_iter(index.members(Family::BODY).map(|part| {
            link_of(part).into_iter().for_each(|link| drawn_from[link] = true);
            Vessel { part, body: index.body(part), leaks_in_turn: drawn_from[part] }
        }));

        // A leaf can go last unless a later body that cannot touches its hub.
        let mut goes_last = index.tables.map(|_| false);
        index
            .layout
            .groups()
            .flat_map(|(_, rows)| rows)
            .flatten()
            .flatten()
            .for_each(|leaf| goes_last[*leaf] = true);
        let mut touched_later = index.tables.map(|_| false);
        for &Vessel { part, .. } in vessels.iter().rev() {
            goes_last[part] &= link_of(part).is_none_or(|hub| !touched_later[hub]);
            if !goes_last[part] {
                [part].into_iter().chain(link_of(part)).for_each(|body| touched_later[body] = true);
            }
        }

        let in_turn = |vessel: &&Vessel| {
            !goes_last[vessel.part] && (vessel.leaks_in_turn || link_of(vessel.part).is_some())
        };
        let pipe = |&vessel: &Vessel| Pipe {
            vessel,
            inverse_capacity: 1.0 / index.capacity(vessel.part),
            bore: bore(vessel.part),
        };
        let in_turn = Vec::from_iter(vessels.iter().filter(in_turn).copied());
        let mains = in_turn.chunk_by(|one, next| link_of(one.part) == link_of(next.part)).map(|vessels| {
            let link = link_of(vessels[0].part);
            Main {
                link: link.map(|link| index.body(link)),
                inverse_capacity: link.map_or(0.0, |link| 1.0 / index.capacity(link)),
                pipes: vessels.iter().map(pipe).collect(),
            }
        });
        let inverse_capacity =
            |block: &Block| block.map(|body| body.map_or(0.0, |body| 1.0 / index.capacity(body)));
        let manifolds = index.layout.groups().map(|(hubs, rows)| Manifold {
            inverse_capacity: inverse_capacity(hubs),
            rows: Vec::from_iter(rows.iter().map(|row| Row {
                inverse_capacity: inverse_capacity(row),
                bore: row.map(|leaf| leaf.filter(|leaf| goes_last[*leaf]).map_or(0.0, bore)),
            })),
        });
        let visits = index
            .members(Kind::Condenser.into())
            .chain(index.members(Family::WEAPON))
            .chain(index.members(Family::BODY).filter(|part| Some(*part) != tank))
            .chain([bank]);
        Self {
            capacity: index.by_body(|part| index.capacity(part)),
            tank: tank.map(|tank| index.body(tank)),
            bank: index.body(bank),
            squirt_mass: tank.map_or(0.0, |tank| index.number_of(tank, Key::SquirtMass)),
            valves: index.by_body(|part| Some(index.tables[part].number(Key::Valve)? as u8)),
            mains: mains.collect(),
            manifolds: manifolds.collect(),
            vessels,
            flush_visits: visits.map(|part| index.body(part)).collect(),
        }
    }
}
