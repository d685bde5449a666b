//! Rules for finding the enemy and keeping it in view.

use glam::DVec2;
use myomer::{Command, Hud};

use super::decision::{Decision, Enemy};
use crate::{Contact, Light};

/// Another enemy must be this much nearer to be worth turning to.
const NEARER: f64 = 0.7;
/// Kelvin: the least that a thermal sight can count on.
const COLD_MECH: f64 = 77.0;
/// The share of an aiming error that is left at the next decision.
const ERROR_KEPT: f64 = 0.8;
/// Degrees by which a bot leads a passing enemy at most.
const MOST_DRIFT: f64 = 5.0;

/// Notes where the locked enemy is and where it is going.
pub(super) fn track<'a>(decision: &mut Decision<'a>, locked: Option<&'a Contact>) {
    let Some(contact) = locked.filter(|contact| contact.enemy) else { return };
    let (here, memory) = (decision.here(), &mut *decision.memory);
    memory.waypoint = Some(contact.position.into());
    if let Some(profile) = &contact.profile {
        memory.opponent = profile.against(&decision.dashboard.profile);
    }
    memory.aim_error = ERROR_KEPT * memory.aim_error + decision.dice.scatter(decision.skill.aim_error) * 0.6;
    // With no reticle, the pilot points the mech by eye.
    let error = memory.aim_error * if decision.mech.senses().hud == Hud::Dark { 1.5 } else { 1.0 };
    let own_velocity = DVec2::from(decision.pose.velocity);
    let (line, passing) =
        (DVec2::from(contact.position) - here, DVec2::from(contact.velocity) - own_velocity);
    let swing = (passing.perp_dot(line) / line.length_squared().max(1.0)).to_degrees();
    let drift = (swing * decision.interval).clamp(-MOST_DRIFT, MOST_DRIFT);
    decision.enemy = Some(Enemy { contact, bearing: contact.bearing + error, drift });
}

pub(super) fn pick_the_nearest_enemy(decision: &mut Decision<'_>) -> bool {
    let enemies = decision.contacts.iter().filter(|contact| contact.enemy);
    let Some(nearest) = enemies.min_by(|one, other| one.distance.total_cmp(&other.distance)) else {
        return false;
    };
    if decision.enemy.is_some_and(|present| nearest.distance >= NEARER * present.contact.distance) {
        return false;
    }
    let memory = &mut *decision.memory;
    (memory.engaged_at, memory.on_target_at) = (memory.now, memory.now);
    decision.give(Command::Target(Some(nearest.mech)))
}

/// The thermal sight, and the searchlight only where that is not enough, since it gives its owner away.
pub(super) fn see_in_the_dark(decision: &mut Decision<'_>) -> bool {
    let ground = decision.terrain.ground();
    if ground.light == Light::Day && !ground.fog {
        return false;
    }
    if decision.dashboard.thermal_switch.is_some_and(|switch| decision.gauge(switch) == 0.0) {
        return decision.give(Command::ThermalSight(true));
    }
    let senses = decision.mech.senses();
    let would_show = |Enemy { contact: enemy, .. }| {
        let needs_it =
            !enemy.sighted || senses.searchlight && enemy.distance > ground.thermal_range(COLD_MECH);
        needs_it && enemy.distance <= ground.searchlight_range()
    };
    let wanted = !senses.thermal_sight || decision.enemy.is_some_and(would_show);
    decision.dashboard.searchlight_switch.is_some_and(|switch| decision.gauge(switch) != f64::from(wanted))
        && decision.give(Command::Searchlight(wanted))
}
