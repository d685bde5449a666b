//! The ground under a mech: staying on it, what a climb costs, and cliffs. All of the numbers are ours.

use super::{Balance, EARTH_GRAVITY, Motion};
use crate::Surface;

/// Metres by which the ground may drop away under a walking mech before it falls.
pub(super) const STEP: f64 = 1.5;
/// The load of a climb of one metre in each metre, under the Earth's gravity.
const CLIMB_LOAD: f64 = 1.5;
/// The share by which each unit of load raises the myomers' heat.
const HEAT_PER_LOAD: f64 = 2.0;
/// A mech that is further inside a cliff than this, in metres, did not get there by moving.
const DEEPEST_IN_CLIFF: f64 = 20.0;

fn dot(one: [f64; 2], other: [f64; 2]) -> f64 {
    one[0] * other[0] + one[1] * other[1]
}

impl Motion {
    #[inline(always)]
    pub(crate) fn surface(&self) -> Surface {
        Surface { height: self.flight.ground, slope: self.slope }
    }

    pub(crate) fn set_ground(&mut self, surface: Surface) {
        let (rise, is_on_its_feet) = (surface.height - self.flight.height, self.is_on_its_feet());
        if surface.is_cliff() && is_on_its_feet && rise > 0.0 && self.step_back_from(surface) {
            return;
        }
        (self.flight.ground, self.slope) = (surface.height, surface.slope);
        if surface.is_cliff() {
            self.scrape();
        } else if rise > 0.0 || is_on_its_feet && -rise <= STEP {
            self.flight.height = surface.height;
        }
        self.adrift = self.is_adrift();
    }

    /// Puts a mech that has walked into a cliff back on the line where that meets its own ground, if it is near.
    fn step_back_from(&mut self, cliff: Surface) -> bool {
        let inwards = [cliff.slope[0] - self.slope[0], cliff.slope[1] - self.slope[1]];
        let steepening = dot(inwards, inwards).sqrt();
        let depth = (cliff.height - self.flight.ground) / steepening;
        if depth > DEEPEST_IN_CLIFF {
            return false;
        }
        let inwards = inwards.map(|part| part / steepening);
        self.shift(inwards.map(|part| -part * depth));
        self.flight.height = self.flight.ground;
        let head_on = (dot(inwards, self.forward()) * self.speed.signum()).max(0.0);
        self.speed *= 1.0 - head_on * head_on;
        true
    }

    /// Moves over the ground by so many metres east and north.
    pub(super) fn shift(&mut self, way: [f64; 2]) {
        (self.x, self.y) = (self.x + way[0], self.y + way[1]);
        self.flight.ground += dot(self.slope, way);
    }

    /// A mech that touches a cliff gets no foothold: it is kept outside, and falls along the face.
    pub(super) fn scrape(&mut self) {
        let (steepness, depth) =
            (dot(self.slope, self.slope).sqrt(), self.flight.ground - self.flight.height);
        if depth < 0.0 {
            return;
        }
        let inwards = self.slope.map(|part| part / steepness);
        if depth <= DEEPEST_IN_CLIFF * steepness {
            self.shift(inwards.map(|part| -part * depth / steepness));
        }
        self.flight.height = self.flight.ground;

        let (velocity, climb) = (self.velocity(), self.flight.climb);
        let closing = dot(velocity, inwards);
        let mut allowed = closing.min(climb.max(0.0) / steepness);
        if allowed * steepness > climb && climb < 0.0 {
            allowed = (allowed + climb * steepness) / (1.0 + steepness * steepness);
            self.flight.climb = (allowed * steepness).max(climb);
        }
        self.set_velocity([0, 1].map(|axis| velocity[axis] + (allowed - closing) * inwards[axis]));
    }

    /// What the climb that the throttle asks for adds to the myomers' work. Level ground and a descent add nothing.
    fn load(&self) -> f64 {
        let grade = dot(self.slope, self.forward());
        let uphill = if self.throttle < 0.0 { -grade } else { grade };
        uphill.max(0.0) * self.gravity * (CLIMB_LOAD / EARTH_GRAVITY)
    }

    /// What the climb multiplies the myomers' heat by.
    #[inline(never)]
    pub(super) fn strain(&self) -> f64 {
        if self.is_leaping() { 1.0 } else { 1.0 + HEAT_PER_LOAD * self.load() }
    }

    /// One tick on the ground, for a mech that slides or is on a slope.
    #[inline(never)]
    pub(super) fn walk_unevenly(&mut self, balance: Balance<'_>) {
        let (x, y) = (self.x, self.y);
        if self.flight.sideways != 0.0 {
            self.slide(balance.chassis);
        }
        self.walk(balance, self.wanted_speed / (1.0 + self.load()));
        self.flight.ground += dot(self.slope, [self.x - x, self.y - y]);
        self.flight.height = self.flight.ground;
    }
}
