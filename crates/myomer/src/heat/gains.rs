//! What a link passes for each unit of coolant and of flow.

use super::body::Body;
use crate::TICK_SECONDS;
use crate::ids::{BodyId, Sparse};
use crate::vector::{LANES, Lanes};

/// The part of a link that only damage changes.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// The exponent of its response, for each unit of coolant and of flow.
    pub(super) rate: f64,
    /// The factors on the two energies, for each unit of response.
    pub(super) own_gain: f64,
    pub(super) other_gain: f64,
}

impl Link {
    /// `None` if the body has no link.
    pub(super) fn new(body: &Body, lanes: &Sparse<BodyId, Body>, damage: f64) -> Option<Self> {
        let link_mass = lanes[body.link?].mass;
        let tau = body.mass / ((1.0 - damage) * body.refrigeration).max(1.0);
        let denom = tau + link_mass;
        Some(Self {
            rate: TICK_SECONDS * body.conductance / denom / body.capacity,
            // (T × s - (E + E_link) / denom) × tau, sorted into a factor on each of the two energies.
            own_gain: link_mass / denom,
            other_gain: tau / denom,
        })
    }
}

/// The factors of one block's [`Link`]s.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gains {
    pub(super) own: Lanes,
    pub(super) other: Lanes,
}

impl Gains {
    pub(super) fn of(links: [Option<Link>; LANES]) -> Self {
        let links = links.map(Option::unwrap_or_default);
        Self { own: links.map(|link| link.own_gain), other: links.map(|link| link.other_gain) }
    }
}
