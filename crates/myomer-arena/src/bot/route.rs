//! A bot's way round cliffs and buildings, and out of a corner.

use glam::{DVec2, DVec3};

use crate::Terrain;
use crate::geometry::along;

/// Metres within which a point of the route, or its end, counts as reached.
const REACHED: f64 = 12.0;
const AT_THE_END: f64 = 30.0;
/// Seconds that a route is kept at least.
const LEAST_AGE: f64 = 2.0;
/// A route is planned again once its destination has moved by this share of the distance to it.
const DRIFT: f64 = 0.2;
/// A bot that has stalled for so many seconds within so many metres of one spot is cornered.
const CORNERED: (f64, f64) = (5.0, 10.0);
/// The metres that it then walks out, and the seconds that it tries to at most.
const WAY_OUT: (f64, f64) = (20.0, 15.0);
/// Seconds for which it then plans routes even round obstacles, two of which may have made the corner.
const WARY_FOR: f64 = 40.0;

/// Who wants a way.
#[derive(Clone, Copy)]
pub(super) struct Walker<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) feet: DVec3,
    /// Metres that it needs to each side.
    pub(super) room: f64,
}

impl Walker<'_> {
    pub(super) fn can_walk(&self, path: DVec2) -> bool {
        let here = self.feet.truncate();
        let goes_over_the_edge = self.terrain.contains(here) && !self.terrain.contains(here + path);
        !goes_over_the_edge && self.terrain.can_walk(self.feet, path, self.room)
    }

    /// The last few metres do not count, since what is there may stand against a wall.
    pub(super) fn can_walk_to(&self, point: DVec2) -> bool {
        let (way, metres) = (point - self.feet.truncate()).normalize_and_length();
        metres <= REACHED || self.can_walk(way * (metres - REACHED))
    }
}

pub(super) enum Way {
    Straight,
    /// By way of this point.
    Round(DVec2),
    /// The walker is as near as it can get.
    Barred,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// What is left of it, last first.
    points: Vec<DVec2>,
    /// Where to it was planned, and when.
    plan: Option<(DVec2, f64)>,
    /// Where it last stalled, and for how many seconds in all.
    stall: (DVec2, f64),
    /// The bearing on which it left the last corner, and when it set out.
    way_out: Option<(f64, f64)>,
}

impl Route {
    /// Notes that the legs, on this heading, have pushed for some more seconds and got nowhere.
    pub(super) fn stall(&mut self, walker: Walker<'_>, heading: f64, seconds: f64, now: f64) {
        let here = walker.feet.truncate();
        if here.distance(self.stall.0) > CORNERED.1 {
            self.stall = (here, 0.0);
        }
        self.stall.1 += seconds;
        if self.stall.1 > CORNERED.0 {
            let mut bearings =
                (2..=8).flat_map(|nth| [1.0, -1.0].map(|side| heading + side * 22.5 * f64::from(nth)));
            let open = bearings.find(|bearing| walker.can_walk(along(*bearing) * WAY_OUT.0));
            (self.stall, self.way_out) = ((here, 0.0), Some((open.unwrap_or(heading + 180.0), now)));
        }
    }

    /// The bearing that leads out of the corner, while it is in one.
    pub(super) fn way_out(&mut self, here: DVec2, now: f64) -> Option<f64> {
        let (bearing, since) = self.way_out.as_mut().filter(|(_, since)| now - since < WAY_OUT.1)?;
        if here.distance(self.stall.0) >= WAY_OUT.0 {
            *since = now - WAY_OUT.1;
            return None;
        }
        Some(*bearing)
    }

    pub(super) fn is_wary(&self, now: f64) -> bool {
        self.way_out.is_some_and(|(_, since)| now - since < WARY_FOR)
    }

    /// Follows the route, and plans it again if it has to. `now` is in seconds.
    pub(super) fn way(&mut self, walker: Walker<'_>, destination: DVec2, now: f64) -> Way {
        if walker.can_walk_to(destination) {
            self.plan = None;
            return Way::Straight;
        }
        let here = walker.feet.truncate();
        let is_outdated = self.plan.is_none_or(|(planned, at)| {
            let has_moved = planned.distance(destination) > REACHED.max(DRIFT * here.distance(destination));
            let is_lost = || self.points.last().is_some_and(|next| !walker.can_walk_to(*next));
            now - at >= LEAST_AGE && (has_moved || is_lost())
        });
        if is_outdated {
            (self.points, self.plan) = (walker.terrain.route(here, destination), Some((destination, now)));
        }
        // It makes for the furthest point that it can walk straight to.
        while let [.., after, next] = self.points[..]
            && (here.distance(next) < REACHED || walker.can_walk(after - here))
        {
            self.points.pop();
        }
        match self.points.last() {
            Some(next) if here.distance(*next) >= REACHED => Way::Round(*next),
            _ if here.distance(destination) < AT_THE_END => Way::Straight,
            _ => Way::Barred,
        }
    }
}
