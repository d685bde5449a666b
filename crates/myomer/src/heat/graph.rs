//! The conduction graph, laid out so that a tick only ever gathers and never scatters.

use super::{Body, LANES, Lanes, lane};
use crate::Part;
use crate::design::roster::Directory;
use crate::design::{Family, Key, Kind};
use crate::ids::{BodyId, By, Id};

/// The fixed values of four bodies.
#[derive(Clone, Debug)]
#[repr(align(32))]
pub(super) struct Wiring {
    pub(super) inverse_mass: Lanes,
    /// 1 where the body drains into the bank, else 0.
    pub(super) into_bank: Lanes,
    /// 1 for the bank itself, else 0.
    pub(super) is_bank: Lanes,
    pub(super) link: [BodyId; LANES],
    /// Row by row, the bodies that drain into each. The bank's are summed through `into_bank` instead.
    pub(super) feeders: Vec<[BodyId; LANES]>,
}

#[derive(Debug)]
pub(crate) struct Graph {
    pub(super) wiring: Vec<Wiring>,
    pub(crate) bank: BodyId,
}

impl Graph {
    /// Bodies with many feeders come first, so that few blocks need rows of them.
    pub(crate) fn order(index: &Directory) -> Vec<Part> {
        let mut feeders = index.tables.map(|_| 0_u16);
        let mut bodies: Vec<Part> = index.members(Family::BODY).collect();
        for link in bodies.iter().filter_map(|body| index.follow(*body, Key::Link)) {
            feeders[link] += u16::from(!index.is(link, Kind::HeatBank));
        }
        bodies.sort_by_key(|body| std::cmp::Reverse(feeders[*body]));
        bodies
    }

    pub(crate) fn new(bodies: &By<BodyId, Body>) -> Self {
        let (bank, _) =
            bodies.entries().find(|(_, body)| body.kind == Kind::HeatBank).expect("a checked bank");
        // There is always a lane with no body, whose link moves nothing, to fill the rows with.
        let idle = [BodyId::new(bodies.len()); LANES];
        let none = [0.0; LANES];
        let blank =
            Wiring { inverse_mass: none, into_bank: none, is_bank: none, link: idle, feeders: Vec::new() };
        let mut wiring = vec![blank; bodies.len() / LANES + 1];
        let mut rows_used = bodies.map(|_| 0);
        for (id, body) in bodies.entries() {
            let (block, at) = lane(id);
            wiring[block].inverse_mass[at] = 1.0 / body.mass;
            wiring[block].is_bank[at] = f64::from(id == bank);
            let Some(link) = body.link else { continue };
            wiring[block].link[at] = link;
            if link == bank {
                wiring[block].into_bank[at] = 1.0;
                continue;
            }
            let (block, at) = lane(link);
            let rows = &mut wiring[block].feeders;
            if rows.len() == rows_used[link] {
                rows.push(idle);
            }
            rows[rows_used[link]][at] = id;
            rows_used[link] += 1;
        }
        Self { wiring, bank }
    }

    pub(super) fn blocks(&self) -> usize {
        self.wiring.len()
    }

    /// One value for each body, then zeros to the end of the last block.
    pub(crate) fn padded(&self, values: impl IntoIterator<Item = f64>) -> By<BodyId, f64> {
        values.into_iter().chain(std::iter::repeat(0.0)).take(self.blocks() * LANES).collect()
    }
}
