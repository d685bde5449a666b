//! Rules for where the legs go.

use glam::DVec2;

use super::decision::{Decision, Enemy, Stance};
use super::route::Way;
use super::steering::{LOOK_AHEAD, is_blocked, make_for, needs_routes, steer, twist_limit, walker, way_to};
use crate::geometry::{along, bearing_of, turn_between};
use crate::profile::DISTANCES;

/// Degrees: a torso that twists this far lets the legs circle, and this much of its twist is kept for tracking.
const CIRCLING_TWIST: f64 = 55.0;
const SPARE_TWIST: f64 = 5.0;
/// A torso that twists this far lets the mech run away while it fires.
const FLEEING_TWIST: f64 = 110.0;
/// Degrees off the enemy that the legs point when weaving in or out, when circling, and when running away.
const WEAVE: f64 = 45.0;
const CIRCLE: f64 = 88.0;
const FLEE: f64 = 135.0;
/// Metres within which a torso cannot follow an enemy that the legs are circling.
const TIGHTEST_CIRCLE: f64 = 80.0;
/// Shares of the chosen range: beyond the first the bot advances, and within the last it backs away, until it is
/// at the second.
const TOO_FAR: f64 = 1.0;
const JUST_RIGHT: f64 = 0.88;
const TOO_NEAR: f64 = 0.7;
/// The chance at each decision that it changes sides.
const CHANGES_SIDE: f64 = 0.01;
/// An enemy this near, in metres, that has not been in the sights for so many seconds is being orbited.
const ORBIT_DISTANCE: f64 = 200.0;
const ORBIT_SECONDS: f64 = 5.0;
/// Metres from which a ram is worth running, and within which a haven is reached.
const RUN_UP: f64 = 70.0;
const ARRIVED: f64 = 6.0;
/// Metres a second for each metre still to go to arm's length: as fast as a mech can brake.
const CLOSING_RATE: f64 = 0.6;
/// Seconds for which a reported hit is worth turning to.
const FRESH_HIT: f64 = 2.0;
const SEARCH_REACH: f64 = 900.0;

/// Walks to where it has been sent. There it leaves the legs to the fight, if there is one.
pub(super) fn go_to_goal(decision: &mut Decision<'_>) -> bool {
    let Some(goal) = decision.goal else { return false };
    let metres = decision.here().distance(goal.position.into());
    if metres > goal.radius {
        let throttle = throttle_to_stop_in(decision, metres).min(goal.throttle.max(0.0));
        return make_for(decision, goal.position.into(), throttle);
    }
    decision.enemy.is_none() && steer(decision, decision.pose.placement.heading, 0.0)
}

fn throttle_to_stop_in(decision: &Decision<'_>, metres: f64) -> f64 {
    (metres / (2.0 * decision.dashboard.profile.top_speed)).clamp(0.3, 1.0)
}

/// Whether a cliff or a building lies between the bot and its enemy.
fn is_cut_off(decision: &Decision<'_>, enemy: Enemy<'_>) -> bool {
    needs_routes(decision) && !walker(decision).can_walk_to(enemy.contact.position.into())
}

pub(super) fn ram_if_disarmed(decision: &mut Decision<'_>) -> bool {
    let Some(enemy) = decision.enemy.filter(|_| decision.memory.firepower.is_nothing()) else {
        return false;
    };
    if is_cut_off(decision, enemy) {
        return close_on_the_blip(decision);
    }
    // Back off for another run once the last has ended in a shove.
    let backing = decision.gauge(decision.dashboard.throttle) < 0.0 && enemy.contact.distance < RUN_UP;
    let stalled = decision.gap_to(enemy) < ARRIVED && decision.pose.placement.speed < 3.0;
    let is_abeam = turn_between(decision.pose.placement.heading, enemy.bearing).abs() > 45.0;
    let throttle = match (backing || stalled, is_abeam && enemy.contact.distance < RUN_UP) {
        (true, _) => -1.0,
        (false, true) => 0.0,
        (false, false) => 1.0,
    };
    steer(decision, enemy.bearing, throttle)
}

/// Runs the enemy down, and then stays at arm's length from it.
pub(super) fn close_to_strike(decision: &mut Decision<'_>) -> bool {
    let reach = decision.dashboard.arms_length.filter(|_| decision.memory.range <= DISTANCES[0]);
    let Some((enemy, reach)) =
        decision.enemy.filter(|enemy| enemy.contact.distance < RUN_UP * 2.0).zip(reach)
    else {
        return false;
    };
    if is_cut_off(decision, enemy) {
        return close_on_the_blip(decision);
    }
    let fleeing = DVec2::from(enemy.contact.velocity).dot(along(enemy.contact.bearing));
    let speed = fleeing + CLOSING_RATE * (decision.gap_to(enemy) - 0.5 * reach);
    face(decision, enemy, (speed / decision.dashboard.profile.top_speed.max(1.0)).clamp(-1.0, 1.0))
}

/// Two mechs that chase each other's backs, or round an obstacle, never meet. One that stops and turns ends that.
pub(super) fn break_orbit(decision: &mut Decision<'_>) -> bool {
    let is_near = |enemy: &Enemy<'_>| enemy.contact.distance < ORBIT_DISTANCE;
    let Some(enemy) = decision.enemy.filter(is_near).filter(|_| decision.memory.haven.is_none()) else {
        return false;
    };
    let last_hope = decision.memory.on_target_at.max(decision.memory.pivots_until);
    if decision.since(last_hope) > ORBIT_SECONDS {
        // For a time of its own, so that twins do not stop and start together.
        decision.memory.pivots_until = decision.memory.now + decision.dice.between(1.0, ORBIT_SECONDS);
    }
    decision.memory.now < decision.memory.pivots_until
        && steer(decision, enemy.bearing + enemy.drift, if enemy.contact.sighted { -1.0 } else { 0.0 })
}

pub(super) fn stay_in_haven(decision: &mut Decision<'_>) -> bool {
    let Some((haven, enemy)) = decision.memory.haven.zip(decision.enemy) else { return false };
    let way = haven.spot - decision.here();
    let (bearing, metres) = (bearing_of(way), way.length());
    if metres < ARRIVED {
        return face(decision, enemy, 0.0);
    }
    let throttle = throttle_to_stop_in(decision, metres);
    // Backwards, if that keeps the enemy in the sights and going forwards would not.
    let arc = twist_limit(decision).unwrap_or(0.0);
    let off = turn_between(enemy.bearing, bearing).abs();
    if off > arc && 180.0 - off < arc {
        steer(decision, bearing + 180.0, -1.0)
    } else {
        steer(decision, bearing, throttle)
    }
}

pub(super) fn keep_range(decision: &mut Decision<'_>) -> bool {
    let Some(enemy) = decision.enemy.filter(|enemy| enemy.contact.sighted) else { return false };
    let memory = &mut *decision.memory;
    memory.stance = next_stance(memory.stance, enemy.contact.distance / memory.range);
    if memory.side == 0.0 || decision.dice.between(0.0, 1.0) < CHANGES_SIDE {
        memory.side = decision.dice.scatter(1.0).signum();
    }
    if decision.memory.stance == Stance::Advance && is_cut_off(decision, enemy) {
        return close_on_the_blip(decision);
    }
    let circling_limit =
        twist_limit(decision).filter(|limit| *limit >= CIRCLING_TWIST && !decision.is_deadlocked());
    let can_circle = circling_limit.is_some() && enemy.contact.distance > TIGHTEST_CIRCLE;
    let (aslant, throttle) = match decision.memory.stance {
        Stance::Advance => (WEAVE, 1.0),
        Stance::Retreat if can_circle && circling_limit >= Some(FLEEING_TWIST) => (FLEE, 1.0),
        Stance::Retreat if (decision.memory.gives_ground || !can_circle) && !is_blocked(decision, -1.0) => {
            (WEAVE, -1.0)
        }
        Stance::Retreat | Stance::Hold => (CIRCLE, 1.0),
    };
    let Some(limit) = circling_limit else {
        // The legs face the enemy, so the mech can only advance or back away.
        return face(decision, enemy, if aslant == CIRCLE { 0.0 } else { throttle });
    };
    let aslant = aslant.min(limit - SPARE_TWIST);
    let is_open = |side: f64| {
        let (terrain, path) =
            (decision.terrain, along(enemy.bearing + side * aslant) * LOOK_AHEAD * throttle.signum());
        terrain.contains(decision.here() + path)
            && (!needs_routes(decision) || walker(decision).can_walk(path))
    };
    if !is_open(decision.memory.side) && is_open(-decision.memory.side) {
        decision.memory.side = -decision.memory.side;
    }
    steer(decision, enemy.contact.bearing + decision.memory.side * aslant, throttle)
}

/// `share` is the distance over the chosen range.
fn next_stance(stance: Stance, share: f64) -> Stance {
    match stance {
        _ if share > TOO_FAR => Stance::Advance,
        _ if share < TOO_NEAR => Stance::Retreat,
        Stance::Advance if share > JUST_RIGHT => Stance::Advance,
        Stance::Retreat if share < JUST_RIGHT => Stance::Retreat,
        Stance::Advance | Stance::Hold | Stance::Retreat => Stance::Hold,
    }
}

/// Points the weapons at the enemy with the legs, allowing for a torso that is stuck.
fn face(decision: &mut Decision<'_>, enemy: Enemy<'_>, throttle: f64) -> bool {
    let stuck_at = if twist_limit(decision).is_some() { 0.0 } else { decision.pose.twist };
    steer(decision, enemy.bearing + enemy.drift - stuck_at, throttle)
}

pub(super) fn close_on_the_blip(decision: &mut Decision<'_>) -> bool {
    decision.enemy.is_some_and(|enemy| make_for(decision, enemy.contact.position.into(), 1.0))
}

pub(super) fn search(decision: &mut Decision<'_>) -> bool {
    let (here, edge) = (decision.here(), (0.8 * decision.terrain.half_size).min(f64::MAX));
    let inside = |point: DVec2| point.clamp(DVec2::splat(-edge), DVec2::splat(edge));
    if (0.0..FRESH_HIT).contains(&decision.gauge(decision.dashboard.hit_age)) {
        decision.memory.waypoint =
            Some(inside(here + along(decision.gauge(decision.dashboard.hit_bearing)) * SEARCH_REACH / 2.0));
    }
    let waypoint = decision
        .memory
        .waypoint
        .filter(|waypoint| waypoint.distance(here) > LOOK_AHEAD)
        .unwrap_or_else(|| {
            // Drawn towards the middle, where others will look too.
            let inwards = (-here).clamp_length_max(SEARCH_REACH);
            inside(
                here + inwards
                    + DVec2::new(decision.dice.scatter(SEARCH_REACH), decision.dice.scatter(SEARCH_REACH))
                        / 2.0,
            )
        });
    let is_out_of_reach = matches!(way_to(decision, waypoint), Way::Barred);
    decision.memory.waypoint = (!is_out_of_reach).then_some(waypoint);
    make_for(decision, waypoint, 0.8)
}
