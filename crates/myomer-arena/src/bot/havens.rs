//! Choosing where to cool: water to fight from, or an obstacle, a building or a ridge to wait behind.

use glam::DVec2;

use super::decision::{Decision, Haven};
use super::steering::walker;
use crate::geometry::along;

/// The share of its firepower that heat has to slow for a bot to seek water.
const WADES_FROM: f64 = 0.25;
/// Shares of its firepower that heat has stopped: from which a bot seeks cover, and under which it leaves it.
const HIDES_FROM: f64 = 0.7;
const RETURNS_UNDER: f64 = 0.35;
/// Seconds of walking that each is worth.
const WAY_TO_WATER: f64 = 9.0;
const WAY_TO_COVER: f64 = 4.0;
/// Seconds that a bot stays at most, and then stays away.
const LONGEST_IN_WATER: f64 = 60.0;
const LONGEST_IN_COVER: f64 = 15.0;
const AWAY_FOR: f64 = 12.0;
/// Water must leave this share of the firepower that the chosen range has.
const FIREPOWER_KEPT: f64 = 0.7;
/// Metres between a hiding mech and its cover.
const ROOM_BEHIND_COVER: f64 = 10.0;
/// The share of its height that water must cover to be worth the walk.
const WORTH_WADING: f64 = 0.25;
/// A bot looks over the land on so many bearings, at these shares of how far it would go.
const BEARINGS: u32 = 10;
const DISTANCES: [f64; 3] = [0.35, 0.65, 0.99];

impl Decision<'_> {
    fn can_fight_from(&self, spot: DVec2, enemy: DVec2) -> bool {
        let firepower = &self.memory.firepower;
        firepower.at(spot.distance(enemy)) >= FIREPOWER_KEPT * firepower.at(self.memory.range)
    }

    /// The nearest place within `reach` that is `wanted`, of a few that the bot can walk straight to.
    fn scout(&self, reach: f64, wanted: impl Fn(DVec2) -> bool) -> Option<DVec2> {
        let bearing = |nth| self.pose.placement.heading + 360.0 * f64::from(nth) / f64::from(BEARINGS);
        let ring = |share: f64| (0..BEARINGS).map(move |nth| along(bearing(nth)) * reach * share);
        let (here, walker) = (self.here(), walker(self));
        let mut paths = DISTANCES.into_iter().flat_map(ring);
        let found = paths.find(|path| {
            self.terrain.contains(here + *path) && wanted(here + *path) && walker.can_walk(*path)
        });
        found.map(|path| here + path)
    }

    fn take_haven(&mut self, spot: Option<DVec2>, is_wet: bool) -> bool {
        self.memory.haven = spot.map(|spot| Haven { spot, is_wet, chosen_at: self.memory.now });
        spot.is_some()
    }
}

/// Applies while the bot has a haven or has just left one, so that it does not choose another.
pub(super) fn keep_or_leave(decision: &mut Decision<'_>) -> bool {
    let Some(haven) = decision.memory.haven else {
        return decision.since(decision.memory.left_haven_at) < AWAY_FOR;
    };
    let stay = decision.since(haven.chosen_at);
    let is_of_use = decision.enemy.is_some_and(|enemy| {
        if haven.is_wet {
            stay < LONGEST_IN_WATER
                && enemy.contact.sighted
                && decision.can_fight_from(haven.spot, enemy.contact.position.into())
        } else {
            let is_found = enemy.contact.sighted && decision.here().distance(haven.spot) < ROOM_BEHIND_COVER;
            stay < LONGEST_IN_COVER && decision.share_cooling() >= RETURNS_UNDER && !is_found
        }
    });
    if !is_of_use {
        (decision.memory.haven, decision.memory.left_haven_at) = (None, decision.memory.now);
    }
    true
}

pub(super) fn choose_water(decision: &mut Decision<'_>) -> bool {
    let Some(enemy) = decision.enemy.filter(|_| decision.share_hot() >= WADES_FROM) else {
        return false;
    };
    let (here, reach) = (decision.here(), WAY_TO_WATER * decision.dashboard.profile.top_speed);
    let mut nearest = Nearest::within(reach, here);
    decision.terrain.pools_near(here, reach, |pool| {
        let spot = pool.centre() + (here - pool.centre()).clamp_length_max(0.8 * pool.deep_radius());
        if decision.terrain.contains(spot) && decision.can_fight_from(spot, enemy.contact.position.into()) {
            nearest.offer(spot);
        }
    });
    if decision.terrain.ground().water_level.is_some() {
        let depth = WORTH_WADING * decision.dashboard.profile.hull.height;
        let will_do = |spot: DVec2| {
            decision.terrain.water_depth(spot.into()) >= depth
                && decision.can_fight_from(spot, enemy.contact.position.into())
        };
        Some(here)
            .filter(|here| will_do(*here))
            .or_else(|| decision.scout(reach, will_do))
            .into_iter()
            .for_each(|spot| nearest.offer(spot));
    }
    decision.take_haven(nearest.spot, true)
}

pub(super) fn choose_cover(decision: &mut Decision<'_>) -> bool {
    let is_exposed = |distance| decision.memory.opponent.firepower(distance) > 0.0;
    let Some(enemy) = decision.enemy.map(|enemy| enemy.contact).filter(|enemy| {
        enemy.sighted && is_exposed(enemy.distance) && decision.share_cooling() >= HIDES_FROM
    }) else {
        return false;
    };
    let (own, terrain) = (&decision.dashboard.profile, decision.terrain);
    let (here, reach) = (decision.here(), WAY_TO_COVER * own.top_speed);
    let mut nearest = Nearest::within(reach, here);
    decision.terrain.near(here, here, reach, |solid| {
        let Some(obstacle) = solid.cylinder() else { return };
        let away = (obstacle.centre - DVec2::from(enemy.position)).normalize_or_zero();
        let spot = obstacle.centre + away * (obstacle.radius + own.hull.radius + ROOM_BEHIND_COVER);
        let hides = obstacle.top > terrain.height(spot.into()) + own.hull.height
            && obstacle.radius > 2.0 * own.hull.radius;
        if hides && decision.terrain.contains(spot) {
            nearest.offer(spot);
        }
    });
    if !terrain.is_level() || terrain.has_barriers() {
        let eye =
            DVec2::from(enemy.position).extend(enemy.height + decision.memory.opponent.hull.torso_height);
        let hides = |spot: DVec2| {
            let head = spot.extend(terrain.height(spot.into()) + own.hull.height);
            terrain.blocks(eye, head - eye)
        };
        decision.scout(reach, hides).into_iter().for_each(|spot| nearest.offer(spot));
    }
    decision.take_haven(nearest.spot, false)
}

/// The nearest of the spots that are offered.
struct Nearest {
    here: DVec2,
    distance: f64,
    spot: Option<DVec2>,
}

impl Nearest {
    fn within(distance: f64, here: DVec2) -> Self {
        Self { here, distance, spot: None }
    }

    fn offer(&mut self, spot: DVec2) {
        if spot.distance(self.here) < self.distance {
            (self.distance, self.spot) = (spot.distance(self.here), Some(spot));
        }
    }
}
