//! How well a body is cooled at the moment.

use crate::Mech;
use crate::ids::BodyId;

/// The share of its usual cooling that its coolant and its switch or valve leave it.
#[inline]
pub(in crate::advice) fn cooling(mech: &Mech, id: BodyId) -> f64 {
    mech.state.coolant.flow(id) * mech.state.coolant.fill(&mech.roster().plumbing, id)
}

/// The energy a second that it passes on for each kelvin by which it is hotter than its link.
#[inline]
pub(in crate::advice) fn link_rate(mech: &Mech, id: BodyId) -> f64 {
    let bodies = &mech.roster().bodies;
    bodies[id].link.map_or(0.0, |link| {
        let (own, other) = (bodies[id].mass, bodies[link].mass);
        bodies[id].conductance * cooling(mech, id) * own * other / ((own + other) * (own + other))
    })
}
