//! Working the throttle, the pedals and the torso.

use glam::DVec2;
use myomer::{Command, PowerState};

use super::dashboard::Myomers;
use super::decision::Decision;
use super::jumping::vaults;
use super::route::{Walker, Way};
use crate::geometry::{along, bearing_of, turn_between};

/// Metres.
pub(super) const LOOK_AHEAD: f64 = 60.0;
const ELBOW_ROOM: f64 = 4.0;
/// Metres that a route keeps between a hull and what it passes.
const ROUTE_ROOM: f64 = 1.5;
/// Metres that a bot looks ahead for a barrier at least, and degrees between the bearings that it tries.
const LEAST_LOOK_AHEAD: f64 = 25.0;
const SWERVE: f64 = 22.5;
/// Metres from a drop at which a bot stops, and by which a place must be lower to be worth jumping down to.
const BRINK: f64 = 7.0;
const WORTH_A_LEAP: f64 = 8.0;
/// Metres a second under which legs that push have stalled.
const STALLED: f64 = 0.6;
/// The share of their failure temperature from which the myomers are spared, since they also turn the mech.
const SPENT_MYOMERS: f64 = 0.9;

/// Degrees that the torso twists each way, if it works.
pub(super) fn twist_limit(decision: &Decision<'_>) -> Option<f64> {
    let torso = decision.dashboard.torso.as_ref()?;
    (torso.twist_rate > 0.0 && decision.mech.power_state(torso.part) == Some(PowerState::Ready))
        .then_some(torso.twist_limit)
}

pub(super) fn walker<'a>(decision: &Decision<'a>) -> Walker<'a> {
    Walker {
        terrain: decision.terrain,
        feet: decision.feet(),
        room: decision.dashboard.profile.hull.radius + ROUTE_ROOM,
    }
}

/// Whether a swerve may not be enough to get past what is on the ground.
pub(super) fn needs_routes(decision: &Decision<'_>) -> bool {
    decision.terrain.has_barriers() || decision.memory.route.is_wary(decision.memory.now)
}

/// Whether an obstacle, a barrier or the edge is within braking distance: ahead for a `way` of 1, and behind for -1.
pub(super) fn is_blocked(decision: &Decision<'_>, way: f64) -> bool {
    let braking_distance = 5.0 + 1.5 * decision.pose.placement.speed.abs();
    let (here, path) = (decision.here(), DVec2::from(decision.pose.forward) * braking_distance * way);
    let leaves_the_ground = !decision.terrain.contains(here + path) && way < 0.0;
    let (terrain, radius) = (decision.terrain, decision.dashboard.profile.hull.radius);
    leaves_the_ground
        || terrain.in_the_way(decision.feet(), path, radius).is_some()
        || terrain.has_barriers() && !terrain.can_walk(decision.feet(), path, radius)
}

/// The way to a place, by a route if a cliff or a building bars the straight one.
pub(super) fn way_to(decision: &mut Decision<'_>, destination: DVec2) -> Way {
    if !needs_routes(decision) {
        return Way::Straight;
    }
    let (walker, now) = (walker(decision), decision.memory.now);
    decision.memory.route.way(walker, destination, now)
}

/// Goes to a place. Where no route leads there, it jumps down to it or else stands and faces it.
pub(super) fn make_for(decision: &mut Decision<'_>, destination: DVec2, throttle: f64) -> bool {
    let (here, terrain) = (decision.here(), decision.terrain);
    let bearing = bearing_of(destination - here);
    match way_to(decision, destination) {
        Way::Straight if needs_routes(decision) => drive_with_care(decision, bearing, throttle),
        Way::Straight => dodge_obstacles(decision, bearing, throttle),
        Way::Round(corner) => drive_with_care(decision, bearing_of(corner - here), throttle),
        Way::Barred if decision.pose.height - terrain.height(destination.into()) > WORTH_A_LEAP => {
            drive(decision, bearing, throttle)
        }
        Way::Barred => drive(decision, bearing, 0.0),
    }
}

/// Heads for a bearing, round whatever is in the way. It does not back into things.
pub(super) fn steer(decision: &mut Decision<'_>, bearing: f64, throttle: f64) -> bool {
    if throttle <= 0.0 || !needs_routes(decision) {
        return dodge_obstacles(decision, bearing, throttle);
    }
    // The nearest open bearing, and of two as near, the one that the legs are turned towards.
    let side = turn_between(bearing, decision.pose.placement.heading).signum();
    let mut bearings =
        (1..=16).map(|nth| bearing + SWERVE * f64::from(nth / 2) * if nth % 2 == 0 { side } else { -side });
    let (walker, reach) = (walker(decision), (LOOK_AHEAD * throttle).max(LEAST_LOOK_AHEAD));
    let open = bearings.find(|bearing| walker.can_walk(along(*bearing) * reach));
    drive_with_care(decision, open.unwrap_or(bearing), throttle)
}

fn dodge_obstacles(decision: &mut Decision<'_>, mut bearing: f64, throttle: f64) -> bool {
    let (here, room) = (decision.here(), decision.dashboard.profile.hull.radius + ELBOW_ROOM);
    let way = along(bearing);
    if throttle > 0.0 && !decision.dashboard.jets.is_empty() && vaults(decision, way) {
        return drive(decision, bearing, throttle);
    }
    if throttle > 0.0
        && let Some(obstacle) =
            decision.terrain.in_the_way(decision.feet(), way * LOOK_AHEAD * throttle, room)
    {
        let offset = obstacle.centre - here;
        let clear_by = libm::asin((obstacle.radius / offset.length()).min(1.0)).to_degrees() + 5.0;
        let passes_left = offset.perp_dot(decision.pose.forward.into()) > 0.0;
        bearing = bearing_of(offset) + if passes_left { -clear_by } else { clear_by };
    }
    drive_with_care(decision, bearing, throttle)
}

/// Creeps while something is within braking distance, stops at the brink of a cliff, and walks out of a corner.
fn drive_with_care(decision: &mut Decision<'_>, bearing: f64, mut throttle: f64) -> bool {
    let (here, now, heading) = (decision.here(), decision.memory.now, decision.pose.placement.heading);
    if let Some(way_out) = decision.memory.route.way_out(here, now) {
        let is_lined_up = turn_between(heading, way_out).abs() < SWERVE;
        return drive(decision, way_out, if is_lined_up { 0.6 } else { 0.0 });
    }
    let is_blocked = throttle != 0.0 && is_blocked(decision, throttle.signum());
    let is_at_the_edge = !decision.terrain.contains(here + DVec2::from(decision.pose.forward));
    let is_slow = decision.pose.placement.speed < STALLED;
    if throttle > 0.0 && (is_at_the_edge || is_slow && (is_blocked || needs_routes(decision))) {
        let walker = walker(decision);
        decision.memory.route.stall(walker, heading, decision.interval, now);
    }
    if is_blocked {
        let ahead = decision.terrain.surface((here + DVec2::from(decision.pose.forward) * BRINK).into());
        let is_at_the_brink = ahead.is_cliff() && ahead.height < decision.pose.height;
        throttle = throttle.clamp(0.0, if is_at_the_brink { 0.0 } else { 0.15 });
    }
    drive(decision, bearing, throttle)
}

fn drive(decision: &mut Decision<'_>, bearing: f64, mut throttle: f64) -> bool {
    let off = turn_between(decision.pose.placement.heading, bearing);
    if off.abs() > 90.0 {
        throttle = throttle.min(0.3);
    }
    let is_spent = |myomers: &Myomers| {
        decision.gauge(myomers.temperature) > SPENT_MYOMERS * myomers.failure_temperature
            && decision.gauge(myomers.damage) < 1.0
    };
    if decision.dashboard.myomers.iter().any(is_spent) {
        throttle = throttle.clamp(-0.3, 0.3);
    }
    // In tenths, so that a steady hand gives few commands.
    let throttle = f64::from((throttle * 10.0) as i32) / 10.0;
    if throttle != decision.gauge(decision.dashboard.throttle) {
        decision.give(Command::Throttle(throttle));
    }
    let pedals = effort(off, decision.dashboard.turn_rate * decision.interval);
    if pedals != decision.gauge(decision.dashboard.turn) {
        decision.give(Command::Turn(pedals));
    }
    decision.pedals = pedals;
    true
}

pub(super) fn aim_torso(decision: &mut Decision<'_>) -> bool {
    let Some(torso) = &decision.dashboard.torso else { return false };
    let (bearing, elevation) = decision.enemy.map_or((0.0, 0.0), |enemy| {
        let heading = decision.pose.placement.heading
            + decision.pedals * decision.dashboard.turn_rate * decision.interval;
        (turn_between(heading, enemy.bearing + enemy.drift), enemy.contact.elevation)
    });
    let wanted = bearing.clamp(-torso.twist_limit, torso.twist_limit);
    let twist = effort(wanted - decision.pose.twist, torso.twist_rate * decision.interval);
    if decision.memory.twist.replace(twist) != Some(twist) {
        decision.give(Command::Twist(twist));
    }
    let elevate = effort(elevation - decision.pose.elevation, torso.elevation_rate * decision.interval);
    if decision.memory.elevate.replace(elevate) != Some(elevate) {
        decision.give(Command::Elevate(elevate));
    }
    true
}

/// The position, in hundredths, of a control that closes an angle, if at full it would close `most` degrees.
fn effort(degrees: f64, most: f64) -> f64 {
    if most > 0.0 { f64::from(((degrees / most).clamp(-1.0, 1.0) * 100.0) as i32) / 100.0 } else { 0.0 }
}
