//! The world as one pilot knows it at one tick.

use std::collections::BTreeSet;

use myomer::design::Key;
use myomer::{DamageType, Family, Kind, Mech, Part, Reading, seconds};
use myomer_arena::Arena;

use super::round;
use super::witness::sees_point;
use crate::protocol::{
    Contact, Marker, Outside, Own, Pip, Scene, Seen, Shot, Sight, Values, Waypoint, Wreck,
};

/// Pips show whether they reach the locked mech, or else the nearest enemy within this many degrees of their line.
const RANGING_CONE: f64 = 10.0;
const MOST_SHOTS: usize = 256;
/// Metres over the ground at which a wreck is looked for.
const WRECK_HEIGHT: f64 = 4.0;

pub(super) fn scene(arena: &Arena, id: u32) -> Scene<'_> {
    let observation = arena.observe(id);
    let (mech, contacts) = (&arena.mechs()[id as usize], observation.contacts());
    let (pose, senses) = (mech.pose(), mech.senses());
    let locked = observation.target();
    let ranged_along = |bearing: f64| {
        let off = |to: f64| ((to - bearing + 180.0).rem_euclid(360.0) - 180.0).abs();
        let in_cone = || contacts.iter().find(|other| other.enemy && off(other.bearing) <= RANGING_CONE);
        locked.filter(|locked| off(locked.bearing) <= 90.0).or_else(in_cone)
    };
    let (ahead, behind) = (ranged_along(pose.aim_bearing), ranged_along(pose.aim_bearing + 180.0));
    let back_at =
        arena.death(id).zip(arena.scenario().respawn).map(|(death, wait)| seconds(death.tick) + wait);
    let own = Own {
        alive: mech.is_alive(),
        respawn_in: back_at
            .filter(|_| !mech.is_alive())
            .map(|at| round((at - seconds(arena.tick())).max(0.0))),
        x: round(pose.placement.x),
        y: round(pose.placement.y),
        outside: outside(mech),
        aim_bearing: round(pose.aim_bearing),
        aim_elevation: round(pose.aim_elevation),
        height: round(pose.height),
        clearance: if pose.airborne { round(pose.height - mech.surface().height) } else { 0.0 },
        roll: number(mech, None, "sway_roll"),
        heave: number(mech, None, "sway_heave"),
        hud: senses.hud,
        thermal_sight: senses.thermal_sight,
        radar_range: round(senses.radar_range),
        target: locked.map(|contact| contact.mech),
        ranged: ahead.map(|contact| contact.mech),
    };
    Scene {
        own,
        pips: pips(mech, ahead.map(|other| other.distance), behind.map(|other| other.distance)),
        wrecks: wrecks(arena, id),
        contacts: contacts.iter().map(|other| contact(arena, other, senses.thermal_sight)).collect(),
        shots: shots(arena, id, contacts),
        markers: arena.markers().into_iter().map(waypoint).collect(),
    }
}

/// A rear weapon is ranged on the enemy behind.
fn pips(mech: &Mech, ahead: Option<f64>, behind: Option<f64>) -> Vec<Pip<'_>> {
    let design = mech.design();
    let is_rear = |weapon| design.ballistics(weapon).is_some_and(|ballistics| ballistics.rear);
    let backwards = if behind.is_some() { mech.pips(behind) } else { Vec::new() };
    let pips = mech.pips(ahead).into_iter().enumerate().map(|(at, pip)| Pip {
        weapon: design.part_name(pip.weapon),
        color: pip.color.map(round),
        ready: pip.ready,
        in_range: match is_rear(pip.weapon) {
            true => backwards.get(at).is_some_and(|pip| pip.in_range),
            false => pip.in_range,
        },
    });
    pips.collect()
}

/// A wreck burns, and so shows from as far as a searchlight reaches.
fn wrecks(arena: &Arena, id: u32) -> Vec<Wreck<'_>> {
    let (here, reach) =
        (arena.mechs()[id as usize].pose().placement, arena.scenario().ground.searchlight_range());
    let seen = arena.mechs().iter().zip(0_u32..).filter_map(|(other, other_id)| {
        let pose = (!other.is_alive() && other_id != id).then(|| other.pose())?;
        let [x, y, height, heading] =
            [pose.placement.x, pose.placement.y, pose.height, pose.placement.heading].map(round);
        let shows =
            (x - here.x).hypot(y - here.y) <= reach && arena.has_line_to(id, [x, y, height + WRECK_HEIGHT]);
        shows.then(|| Wreck { id: other_id, x, y, height, heading, damage: damage(other) })
    });
    seen.collect()
}

fn shots(arena: &Arena, id: u32, contacts: &[myomer_arena::Contact]) -> Vec<Shot> {
    let source = |shot: &myomer::Shot| {
        let is_in_sight = contacts.iter().any(|contact| contact.mech == shot.shooter && contact.sighted);
        let design =
            (is_in_sight || shot.shooter == id).then(|| arena.mechs()[shot.shooter as usize].design())?;
        Some((shot.shooter, myomer_look::mount(design, design.in_slot(shot.weapon)?)?))
    };
    let shots = arena.projectiles().iter();
    let shots = shots.filter(|shot| shot.shot().shooter == id || sees_point(arena, id, shot.position()));
    let shots = shots.take(MOST_SHOTS).map(|shot| Shot {
        at: shot.position().map(round),
        velocity: shot.velocity().map(round),
        missile: shot.shot().damage_type == DamageType::Explosive,
        flame: shot.shot().heat > 0.0,
        source: source(shot.shot()),
    });
    shots.collect()
}

fn waypoint(marker: myomer_arena::Marker) -> Waypoint {
    let [x, y] = marker.position.map(round);
    Waypoint { label: marker.label, kind: marker.kind.name(), x, y, radius: marker.radius }
}

fn contact<'a>(arena: &'a Arena, contact: &myomer_arena::Contact, thermal_sight: bool) -> Contact<'a> {
    let mech = &arena.mechs()[contact.mech as usize];
    let seen = contact.sighted.then(|| Seen {
        outside: outside(mech),
        signature: thermal_sight.then(|| round(mech.senses().signature)),
        heat: thermal_sight.then(|| heat(mech)),
    });
    let [x, y] = contact.position.map(round);
    let (distance, bearing) = (round(contact.distance), round(contact.bearing));
    Contact {
        id: contact.mech,
        enemy: contact.enemy,
        marked: contact.marked,
        x,
        y,
        height: round(contact.height),
        distance,
        bearing,
        elevation: round(contact.elevation),
        seen,
    }
}

/// The instructor's map.
pub(super) fn overhead(arena: &Arena) -> Sight<'_> {
    let mechs = arena.mechs().iter().map(|mech| {
        let pose = mech.pose();
        let [x, y, heading, twist] =
            [pose.placement.x, pose.placement.y, pose.placement.heading, pose.twist].map(round);
        Marker { alive: mech.is_alive(), x, y, heading, twist }
    });
    Sight::Overhead { mechs: mechs.collect() }
}

fn outside(mech: &Mech) -> Outside<'_> {
    let (design, pose) = (mech.design(), mech.pose());
    let leaking = design.parts(Family::BODY).filter(|body| number(mech, Some(*body), "leaking") != 0.0);
    let leaks: BTreeSet<_> =
        leaking.filter_map(|body| Some(design.part_name(design.follow(body, Key::Zone)?))).collect();
    Outside {
        heading: round(pose.placement.heading),
        speed: round(pose.placement.speed),
        twist: round(pose.twist),
        elevation: round(pose.elevation),
        gait: number(mech, None, "gait"),
        searchlight: mech.senses().searchlight,
        flushing: design.parts(Kind::Reservoir).any(|tank| number(mech, Some(tank), "flushing") != 0.0),
        jetting: mech.effects().thrust > 0.0,
        immersion: number(mech, None, "immersion"),
        leaks: leaks.into_iter().collect(),
        damage: damage(mech),
    }
}

fn damage(mech: &Mech) -> Values<'_> {
    let design = mech.design();
    let of = |zone| (design.part_name(zone), Reading::Number(number(mech, Some(zone), "damage")));
    Values(design.parts(Family::ZONE).map(of).collect())
}

/// A destroyed part keeps its last temperature for good, so it is not counted.
fn heat(mech: &Mech) -> Values<'_> {
    let kelvin = |body| match number(mech, Some(body), "damage") < 1.0 {
        true => number(mech, Some(body), "temperature").round(),
        false => 0.0,
    };
    let zones = myomer_look::zone_heat(mech.design(), kelvin).into_iter();
    Values(zones.map(|(zone, kelvin)| (zone, Reading::Number(kelvin))).collect())
}

fn number(mech: &Mech, part: Option<Part>, name: &str) -> f64 {
    round(mech.number(mech.design().attribute_of(part, name).expect("every part of its family has it")))
}
