//! Where each body lies among the lanes that heat and coolant work on four at a time.
//!
//! A *leaf* is a body that nothing drains into, and that drains into a *hub* other than the bank. Hubs lie four to a
//! block, and their leaves in the blocks after it, each in its hub's lane. So a tick needs no gather and no scatter.

use std::cmp::Reverse;

use super::{Family, Kind, Table};
use crate::Part;
use crate::ids::By;
use crate::vector::LANES;

#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// The body in each lane, block after block. A body's id is its place here.
    pub(crate) lanes: Vec<Option<Part>>,
    /// For each block of hubs, how many blocks of leaves follow it. The bank is in the last.
    pub(crate) rows: Vec<usize>,
}

impl Layout {
    pub(super) fn of(tables: &By<Part, Table>, bank: Part, link_of: impl Fn(Part) -> Option<Part>) -> Self {
        let is_body = |table: &Table| table.kind().is_some_and(|kind| kind.is(Family::BODY));
        let bodies = tables.entries().filter(|(_, table)| is_body(table)).map(|(part, _)| part);
        let mut is_hub = tables.map(|table| matches!(table.kind(), Some(Kind::Condenser | Kind::HeatBank)));
        for body in bodies.clone() {
            let link = link_of(body);
            is_hub[body] |= link.is_none_or(|link| link == bank);
            link.into_iter().for_each(|link| is_hub[link] = true);
        }
        let mut leaves: By<Part, Vec<Part>> = tables.map(|_| Vec::new());
        for leaf in bodies.clone().filter(|body| !is_hub[*body]) {
            leaves[link_of(leaf).expect("a body with no link is a hub")].push(leaf);
        }
        // Hubs with as many leaves share a block, which leaves few lanes idle.
        let mut hubs: Vec<Part> = bodies.filter(|body| is_hub[*body]).collect();
        hubs.sort_by_key(|hub| (Reverse(leaves[*hub].len()), *hub == bank));
        let mut layout = Self::default();
        for block in hubs.chunks(LANES) {
            let rows = leaves[block[0]].len();
            layout.rows.push(rows);
            layout.lanes.extend((0..LANES).map(|lane| block.get(lane).copied()));
            for row in 0..rows {
                layout.lanes.extend((0..LANES).map(|lane| leaves[*block.get(lane)?].get(row).copied()));
            }
        }
        layout
    }

    /// Each block of hubs, with the blocks of its leaves.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (&Block, &[Block])> {
        let mut blocks = self.lanes.as_chunks().0;
        self.rows.iter().filter_map(move |rows| blocks.split_off(..=*rows)?.split_first())
    }
}

pub(crate) type Block = [Option<Part>; LANES];
