//! The fixed values of the conduction graph, block by block as the layout has them.

use super::body::Body;
use super::gains::{Gains, Link};
use crate::authored::Directory;
use crate::authored::layout::Block;
use crate::ids::{BodyId, By, Sparse};
use crate::vector::{LANES, Lanes};

/// A block of hubs.
#[derive(Debug)]
pub(super) struct Hubs {
    pub(super) bodies: [Option<BodyId>; LANES],
    pub(super) first_column: u8,
    pub(super) inverse_mass: Lanes,
    /// 1 where the body drains into the bank, else 0.
    pub(super) into_bank: Lanes,
    /// In the bank's block, 1 for the bank and 0 for the others.
    pub(super) is_bank: Option<Lanes>,
    pub(super) leaves: Vec<Leaves>,
}

/// A block of leaves. None is a condenser, so damage does not change their links.
#[derive(Debug)]
pub(super) struct Leaves {
    pub(super) inverse_mass: Lanes,
    pub(super) gains: Gains,
    pub(super) first_column: u8,
}

/// A hub that drains into anything but the bank, which few designs have. Each end has its place among the blocks of hubs.
#[derive(Debug)]
pub(super) struct Detour {
    pub(super) from: (BodyId, usize),
    pub(super) to: (BodyId, usize),
}

#[derive(Debug)]
pub(super) struct Graph {
    pub(super) hubs: Vec<Hubs>,
    pub(super) detours: Vec<Detour>,
    /// Each body's place in a row of samples: the order in which conduction finishes them.
    pub(super) columns: By<BodyId, u8>,
    /// With room at the end for the idle lanes of the last block.
    pub(super) row_width: usize,
    /// For each block, the bodies' masses and the heights at which they are wet through, as shares of the mech's.
    pub(super) waterlines: Vec<(Lanes, Lanes)>,
    pub(super) bank: BodyId,
    pub(super) bank_mass: f64,
}

impl Graph {
    pub(super) fn new(index: &Directory, lanes: &Sparse<BodyId, Body>) -> Self {
        let bank = index.body(index.bank());
        let bodies = |block: &Block| block.map(|part| Some(&lanes[index.body(part?)]));
        let each =
            |block: &Block, value: &dyn Fn(&Body) -> f64| bodies(block).map(|body| body.map_or(0.0, value));
        let mut columns = index.by_body(|_| 0);
        let finished =
            index.layout.groups().flat_map(|(block, rows)| rows.iter().chain([block])).flatten().flatten();
        finished.zip(0..=u8::MAX).for_each(|(body, column)| columns[index.body(*body)] = column);
        let first_column = |block: &Block| block[0].map_or(0, |body| columns[index.body(body)]);
        let hubs = index.layout.groups().map(|(block, rows)| Hubs {
            bodies: block.map(|part| Some(index.body(part?))),
            first_column: first_column(block),
            inverse_mass: each(block, &|body| 1.0 / body.mass),
            into_bank: each(block, &|body| (body.link == Some(bank)).into()),
            is_bank: block
                .contains(&Some(index.bank()))
                .then(|| each(block, &|body| (body.part == index.bank()).into())),
            leaves: Vec::from_iter(rows.iter().map(|row| Leaves {
                inverse_mass: each(row, &|body| 1.0 / body.mass),
                gains: Gains::of(bodies(row).map(|body| Link::new(body?, lanes, 0.0))),
                first_column: first_column(row),
            })),
        });
        let hubs: Vec<Hubs> = hubs.collect();
        let end = |id| Some((id, hubs.iter().position(|block| block.bodies.contains(&Some(id)))?));
        let detours = lanes.entries().filter_map(|(id, body)| {
            let link = body.link.filter(|link| *link != bank)?;
            Some(Detour { from: end(id)?, to: end(link)? })
        });
        let waterlines = lanes.0.as_chunks::<LANES>().0.iter().map(|block| {
            let each = |value: fn(&Body) -> f64, idle| {
                block.each_ref().map(|body| body.as_ref().map_or(idle, value))
            };
            (each(|body| body.mass, 0.0), each(|body| body.height, 1.0))
        });
        Self {
            detours: detours.collect(),
            row_width: hubs.last().map_or(0, |last| usize::from(last.first_column) + LANES),
            hubs,
            columns,
            waterlines: waterlines.collect(),
            bank,
            bank_mass: lanes[bank].mass,
        }
    }
}
