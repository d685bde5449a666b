//! Rules for the jets: over what is in the way, and out of the line of fire.

use glam::DVec2;
use myomer::{Command, DeviceState};

use super::decision::{Decision, Jump};
use super::devices::can_run;
use crate::geometry::Cylinder;

/// Metres a second: a mech's fastest climb, and a landing that does not hurt.
const CLIMB: f64 = 8.0;
const SOFT_LANDING: f64 = 13.0;
/// Metres: how high a dodge goes, and by how much a vault clears its obstacle.
const DODGE_HEIGHT: f64 = 6.0;
const HEADROOM: f64 = 1.0;
/// Seconds of thrust with which a dodge is worth starting.
const WORTH_A_DODGE: f64 = 1.2;
/// A bot that has this share of its firepower waiting to cool spares itself the jets' heat.
const TOO_HOT_TO_DODGE: f64 = 0.5;

/// What the jets that work can do now.
struct Jets {
    /// Metres a second squared upwards, with gravity taken off.
    spare_thrust: f64,
    seconds_left: f64,
    are_cool: bool,
}

impl Jets {
    fn of(decision: &Decision<'_>) -> Option<Self> {
        let (mut thrust, mut seconds_left, mut are_cool) = (0.0, f64::INFINITY, true);
        for jet in &decision.dashboard.jets {
            if decision.mech.device_state(jet.part) != Some(DeviceState::Unavailable) {
                thrust += jet.device.effects.thrust;
                seconds_left = seconds_left
                    .min(jet.device.reserve.map_or(f64::INFINITY, |full| full * decision.gauge(jet.reserve)));
                are_cool &= can_run(decision, jet, decision.memory.jump.is_some());
            }
        }
        let spare_thrust = thrust - gravity(decision);
        (spare_thrust > 0.0).then_some(Self { spare_thrust, seconds_left, are_cool })
    }

    fn seconds_to_climb(&self, metres: f64) -> f64 {
        metres / CLIMB + 0.5 * CLIMB / self.spare_thrust
    }
}

fn gravity(decision: &Decision<'_>) -> f64 {
    decision.mech.gravity() * (1.0 - decision.mech.effects().lift)
}

/// Decides to jump an obstacle on the way, if the jets can clear it and then break the fall. Returns whether the
/// bot is doing so, and so need not steer round it.
pub(super) fn vaults(decision: &mut Decision<'_>, way: DVec2) -> bool {
    if matches!(decision.memory.jump, Some(Jump::Vault(_))) {
        return true;
    }
    let is_lined_up = way.dot(decision.pose.forward.into()) > 0.95 && !decision.pose.airborne;
    let Some(jets) = Jets::of(decision).filter(|jets| jets.are_cool && is_lined_up) else { return false };
    let speed = decision.pose.placement.speed.max(1.0);
    let radius = decision.dashboard.profile.hull.radius;
    let ahead = way * speed * jets.seconds_left.min(10.0);
    let Some(obstacle) = decision.terrain.in_the_way(decision.feet(), ahead, radius) else { return false };
    let climb = jets.seconds_to_climb(obstacle.top + HEADROOM - decision.pose.height);
    let braking = ((2.0 * gravity(decision) * (obstacle.top - decision.mech.surface().height)).sqrt()
        - SOFT_LANDING)
        .max(0.0)
        / jets.spare_thrust;
    if climb + braking > jets.seconds_left {
        return false;
    }
    if obstacle.centre.distance(decision.here()) - obstacle.radius <= speed * (climb + 0.5) + 2.0 {
        decision.memory.jump = Some(Jump::Vault(obstacle));
    }
    true
}

pub(super) fn work_the_jets(decision: &mut Decision<'_>) -> bool {
    if decision.dashboard.jets.is_empty() {
        return false;
    }
    let jets = Jets::of(decision);
    let (height, climb) = (decision.pose.height, decision.pose.climb);
    let coasts_to = height + climb * climb.abs() / (2.0 * gravity(decision).max(1.0));
    decision.memory.jump = jets.as_ref().and_then(|jets| match decision.memory.jump {
        Some(Jump::Vault(obstacle)) => {
            is_yet_to_clear(decision, jets, &obstacle).then_some(Jump::Vault(obstacle))
        }
        Some(Jump::Dodge { from }) => {
            (coasts_to < from + DODGE_HEIGHT && climb > 0.0).then_some(Jump::Dodge { from })
        }
        None => wants_to_dodge(decision, jets).then_some(Jump::Dodge { from: height }),
    });
    let held = jets.is_some_and(|jets| {
        let is_too_low = decision.memory.jump.is_some_and(|jump| match jump {
            Jump::Dodge { .. } => true,
            Jump::Vault(obstacle) => coasts_to < obstacle.top + HEADROOM,
        });
        // The height in which full thrust would just slow the fall enough, if it began at the next decision.
        let falling = gravity(decision) * decision.interval - climb;
        let braking = (falling * falling - SOFT_LANDING * SOFT_LANDING) / (2.0 * jets.spare_thrust);
        is_too_low
            || climb < 0.0
                && braking > 0.0
                && height - decision.mech.surface().height - falling * decision.interval <= braking
    });
    decision.memory.jets.replace(held) != Some(held) && decision.give(Command::Jump(held))
}

fn is_yet_to_clear(decision: &Decision<'_>, jets: &Jets, obstacle: &Cylinder) -> bool {
    let offset = obstacle.centre - decision.here();
    let is_over_it = offset.length() < obstacle.radius && decision.pose.height >= obstacle.top;
    !is_over_it && offset.dot(decision.pose.forward.into()) > 0.0 && jets.seconds_left > 0.0
}

fn wants_to_dodge(decision: &Decision<'_>, jets: &Jets) -> bool {
    let is_under_fire = decision.enemy.is_some_and(|enemy| {
        enemy.contact.sighted && decision.memory.opponent.firepower(enemy.contact.distance) > 0.0
    });
    is_under_fire
        && !decision.is_deadlocked()
        && jets.are_cool
        && jets.seconds_left > WORTH_A_DODGE
        && !decision.pose.airborne
        && decision.memory.haven.is_none()
        && decision.share_cooling() < TOO_HOT_TO_DODGE
}
