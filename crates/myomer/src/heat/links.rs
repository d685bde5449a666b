//! The coefficients of the links and the radiator, worked out again only when a fill, a flow or damage changes.

use std::iter::Zip;
use std::slice::Iter;

use super::body::Body;
use super::gains::{Gains, Link};
use super::{Bodies, Heat, lane};
use crate::TICK_SECONDS;
use crate::damage::Damage;
use crate::ids::{BodyId, By};
use crate::revision::{Revision, Seen};
use crate::vector::{Cpu, LANES, Lanes, Plain, Quad};

/// What the links need to know of the coolant.
#[derive(Clone, Copy)]
pub(crate) struct Wetting<'a> {
    pub(crate) amount: &'a By<BodyId, f64>,
    pub(crate) flow: &'a By<BodyId, f64>,
    pub(crate) revision: Revision,
}

impl<'a> Wetting<'a> {
    /// Amounts and flows, four at a time.
    #[inline(always)]
    fn blocks(self) -> Zip<Iter<'a, Lanes>, Iter<'a, Lanes>> {
        self.amount.as_chunks().0.iter().zip(self.flow.as_chunks().0)
    }
}

impl Heat {
    pub(crate) fn follow_damage(&mut self, bodies: &Bodies, damage: &Damage) {
        if !self.seen_damage.catch_up(damage.revision()) {
            return;
        }
        self.seen_wetting = Seen::NOTHING;
        let link = |body: &Body| Link::new(body, &bodies.lanes, damage.of(body.part));
        for (gains, hubs) in self.hub_gains.iter_mut().zip(&bodies.graph.hubs) {
            *gains = Gains::of(hubs.bodies.map(|id| link(&bodies[id?])));
        }
        for (id, body) in bodies.entries() {
            let (block, lane) = lane(id);
            self.blocks[block].rate[lane] = link(body).unwrap_or_default().rate;
        }
        let bank = &bodies[bodies.bank()];
        self.radiator_rate =
            TICK_SECONDS * bank.conductance * (1.0 - damage.of(bank.part)) / bank.mass / bank.capacity;
    }

    #[inline(always)]
    pub(crate) fn follow_coolant(&mut self, bodies: &Bodies, wetting: Wetting<'_>, cpu: impl Cpu) {
        if !self.seen_wetting.catch_up(wetting.revision) {
            return;
        }
        let mut largest = [0.0; LANES];
        for (block, (amount, flow)) in self.blocks.iter_mut().zip(wetting.blocks()) {
            let exponent = cpu.quad(block.rate) * *amount * *flow;
            block.response = series(cpu, exponent).lanes;
            largest = cpu.max(largest, exponent.lanes);
        }
        if cpu.any(cpu.at_least(largest, [SERIES_LIMIT; LANES])) {
            self.respond_past_the_series(wetting);
        }
        let bank = bodies.bank();
        self.radiator_response = response(self.radiator_rate * wetting.amount[bank] * wetting.flow[bank]);
    }

    #[cold]
    fn respond_past_the_series(&mut self, wetting: Wetting<'_>) {
        for (block, (amount, flow)) in self.blocks.iter_mut().zip(wetting.blocks()) {
            block.response = (Plain.quad(block.rate) * *amount * *flow).lanes.map(response);
        }
    }

    /// The energy a second that a body is passing to its link.
    pub(crate) fn outflow(&self, bodies: &Bodies, damage: &Damage, wetting: Wetting<'_>, id: BodyId) -> f64 {
        let body = &bodies[id];
        let Some((to, link)) = body.link.zip(Link::new(body, &bodies.lanes, damage.of(body.part))) else {
            return 0.0;
        };
        let pull = link.own_gain * self.energy(id) - link.other_gain * self.energy(to);
        pull * response(link.rate * wetting.amount[id] * wetting.flow[id]) / TICK_SECONDS
    }
}

/// Up to here the series is as exact as `libm`. The stock designs stay under 0.01.
const SERIES_LIMIT: f64 = 1.0 / 32.0;

/// 1 - exp(-x) in each lane. Its Taylor series, unlike a library call, runs on all four at once.
#[inline(always)]
fn series<C: Cpu>(cpu: C, x: Quad<C>) -> Quad<C> {
    // In pairs of terms, which do not wait for one another.
    let [first, second, third, fourth] = [[1.0, 2.0], [6.0, 24.0], [120.0, 720.0], [5040.0, 40_320.0]];
    let square = x * x;
    let (low, high) = (
        pair(cpu, x, first) + square * pair(cpu, x, second),
        pair(cpu, x, third) + square * pair(cpu, x, fourth),
    );
    x * (low + square * square * high)
}

#[inline(always)]
fn pair<C: Cpu>(cpu: C, x: Quad<C>, [factorial, next]: [f64; 2]) -> Quad<C> {
    cpu.splat(1.0 / factorial) - x * cpu.splat(1.0 / next)
}

/// 1 - exp(-x).
#[inline(always)]
fn response(x: f64) -> f64 {
    if x < SERIES_LIMIT { series(Plain, Plain.splat(x)).lanes[0] } else { -libm::expm1(-x) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_response_is_one_minus_exp_on_both_sides_of_the_series_limit() {
        for step in 0..2000 {
            let x = f64::from(step) * super::SERIES_LIMIT / 1000.0;
            let exact = -libm::expm1(-x);
            assert!((super::response(x) - exact).abs() <= exact * 5e-16, "at {x}");
        }
    }
}
