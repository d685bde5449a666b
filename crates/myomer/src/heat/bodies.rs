//! The built constants of heat.

use std::ops::Index;

use super::body::Body;
use super::graph::Graph;
use crate::Part;
use crate::authored::Directory;
use crate::ids::{BodyId, Sparse};

#[derive(Debug)]
pub(crate) struct Bodies {
    pub(crate) lanes: Sparse<BodyId, Body>,
    /// Quicker to go through than the lanes.
    pub(crate) listed: Vec<(BodyId, Part)>,
    pub(super) graph: Graph,
}

impl Bodies {
    pub(crate) fn new(index: &Directory) -> Self {
        let lanes = Sparse(index.by_body(|part| Some(Body::new(index, part))));
        let listed = lanes.entries().map(|(id, body)| (id, body.part)).collect();
        Self { graph: Graph::new(index, &lanes), listed, lanes }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (BodyId, &Body)> + Clone {
        self.lanes.entries()
    }

    #[inline(always)]
    pub(crate) fn bank(&self) -> BodyId {
        self.graph.bank
    }
}

impl Index<BodyId> for Bodies {
    type Output = Body;

    #[inline(always)]
    fn index(&self, id: BodyId) -> &Body {
        &self.lanes[id]
    }
}
