//! Rules for the triggers.

use glam::{DVec2, DVec3};
use myomer::{Command, HeatLevel, Outage, Weapons};

use super::DECISIONS_PER_PLAN;
use super::dashboard::Weapon;
use super::decision::{Decision, Enemy};
use crate::Contact;
use crate::geometry::{BLOW_ARC, turn_between};
use crate::profile::Firepower;

/// Degrees off the enemy within which a shot is worth taking, besides the enemy's own width.
const ON_TARGET: f64 = 0.8;
const ON_TARGET_GUIDED: f64 = 10.0;
/// Metres beyond the range that it has chosen from which a bot saves unguided ammo.
const WASTEFUL_FROM: f64 = 250.0;
/// Kelvin a second. A weapon that cools more slowly is not worth waiting for.
const COOLING: f64 = -3.0;
/// Seconds beyond its recharge time after which a weapon that does not answer its trigger is no longer counted on.
const GIVEN_UP_AFTER: f64 = 20.0;
/// Seconds of waiting to cool after which heat has stopped a weapon, and does not merely slow it.
const LONG_REST: f64 = 6.0;

/// Adds up the weapons that can fire now or soon.
pub(super) fn take_stock(decision: &mut Decision<'_>) -> bool {
    let [mut usable, mut hot, mut cooling] = [Firepower::default(); 3];
    let (mech, dashboard) = (decision.mech, decision.dashboard);
    let since_last_plan = DECISIONS_PER_PLAN as f64 * decision.interval;
    let explosive_worth = decision.memory.opponent.explosive_worth();
    for (at, weapon) in dashboard.weapons.iter().enumerate() {
        let known = &mut decision.memory.weapons[at];
        if std::mem::replace(&mut known.shots, mech.number(weapon.shots)) != known.shots {
            (known.silent_for, known.rested_for) = (0.0, 0.0);
        } else if mech.number(weapon.trigger) != 0.0 {
            known.silent_for += since_last_plan;
        }
        let outage = mech.outage(weapon.part);
        let is_silent =
            known.silent_for > weapon.recharge_time + GIVEN_UP_AFTER && mech.number(weapon.trend) > COOLING;
        if is_silent || matches!(outage, Some(Outage::Empty | Outage::Destroyed)) {
            continue;
        }
        let firepower = weapon.firepower * if weapon.is_explosive { explosive_worth } else { 1.0 };
        usable += firepower;
        let generator = dashboard.generators[mech.number(weapon.generator) as usize - 1];
        let has_failed =
            mech.heat_level(weapon.part).max(mech.heat_level(generator)) == Some(HeatLevel::Failure);
        let waits = has_failed || decision.rests(weapon.part);
        let rested_for = &mut decision.memory.weapons[at].rested_for;
        *rested_for = if waits { *rested_for + since_last_plan } else { 0.0 };
        if has_failed || *rested_for > LONG_REST {
            cooling += firepower;
        }
        if waits {
            hot += firepower;
        }
    }
    let memory = &mut *decision.memory;
    (memory.firepower, memory.hot_firepower, memory.cooling_firepower) = (usable, hot, cooling);
    true
}

/// Where the enemy is, seen along the weapons.
struct Sights<'a> {
    contact: &'a Contact,
    /// Metres between the two hulls.
    gap: f64,
    /// Degrees from the forward weapons' line to the nearer edge of the enemy, and from the rear ones'.
    off_ahead: f64,
    off_behind: f64,
}

impl<'a> Sights<'a> {
    /// None if an obstacle hides the enemy.
    fn on(decision: &Decision<'_>, enemy: Enemy<'a>) -> Option<Self> {
        let (contact, hull) = (enemy.contact, decision.memory.opponent.hull);
        if !contact.sighted {
            let eye = decision.feet() + DVec3::Z * decision.dashboard.profile.hull.torso_height;
            let line = DVec2::from(contact.position).extend(contact.height + hull.torso_height) - eye;
            if decision.terrain.first_touch(eye, line).is_some() {
                return None;
            }
        }
        let half_width = (hull.radius / contact.distance).to_degrees();
        let off = turn_between(decision.pose.placement.heading + decision.pose.twist, enemy.bearing).abs();
        Some(Self {
            contact,
            gap: decision.gap_to(enemy),
            off_ahead: off - half_width,
            off_behind: 180.0 - off - half_width,
        })
    }

    fn suit(&self, weapon: &Weapon, chosen_range: f64) -> bool {
        let (ballistics, Contact { distance, sighted, marked, .. }) = (&weapon.ballistics, *self.contact);
        let off = if ballistics.rear { self.off_behind } else { self.off_ahead };
        if ballistics.melee {
            return self.gap <= ballistics.range && off <= BLOW_ARC / 2.0;
        }
        // A seeker needs only a blip.
        let seeks = ballistics.guided || weapon.is_launcher && marked;
        let is_wasted =
            !seeks && distance > chosen_range + WASTEFUL_FROM || ballistics.mark_time > 0.0 && marked;
        distance <= ballistics.range
            && if seeks { off <= ON_TARGET_GUIDED } else { sighted && off <= ON_TARGET }
            && !(is_wasted && weapon.ejecting.is_some())
    }
}

pub(super) fn fire_what_bears(decision: &mut Decision<'_>) -> bool {
    let sights = decision.enemy.and_then(|enemy| Sights::on(decision, enemy));
    if sights.as_ref().is_some_and(|sights| sights.contact.sighted && sights.off_ahead <= ON_TARGET) {
        decision.memory.on_target_at = decision.memory.now;
    }
    for weapon in &decision.dashboard.weapons {
        let bears = sights.as_ref().is_some_and(|sights| sights.suit(weapon, decision.memory.range));
        let held = bears && !decision.withheld.contains(&weapon.part) && !decision.rests(weapon.part);
        if f64::from(held) != decision.gauge(weapon.trigger) {
            decision.give(Command::Trigger(Weapons::One(weapon.part), held));
        }
    }
    true
}

pub(super) fn clear_jams(decision: &mut Decision<'_>) -> bool {
    let is_stuck = |weapon: &&Weapon| {
        weapon.ejecting.is_some_and(|ejecting| {
            decision.mech.outage(weapon.part) == Some(Outage::Jammed) && decision.gauge(ejecting) == 0.0
        })
    };
    decision
        .dashboard
        .weapons
        .iter()
        .find(is_stuck)
        .is_some_and(|weapon| decision.give(Command::Eject(weapon.part)))
}
