//! The world as one pilot knows it at one tick.

use myomer::{DamageType, Family, Kind, Mech, Reading, seconds};
use myomer_arena::Arena;

use super::round;
use super::witness::sees_point;
use crate::protocol::{Contact, Marker, Own, Pip, Scene, Seen, Shot, Sight, Values, Wreck};

/// Pips show whether they reach the locked mech, or else the nearest enemy within this many degrees of their line.
const RANGING_CONE: f64 = 10.0;
const MOST_SHOTS: usize = 256;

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
        heading: round(pose.placement.heading),
        speed: round(pose.placement.speed),
        twist: round(pose.twist),
        elevation: round(pose.elevation),
        aim_bearing: round(pose.aim_bearing),
        aim_elevation: round(pose.aim_elevation),
        height: round(pose.height),
        jetting: is_jetting(mech),
        immersion: own_number(mech, "immersion"),
        roll: own_number(mech, "sway_roll"),
        heave: own_number(mech, "sway_heave"),
        gait: own_number(mech, "gait"),
        flushing: is_flushing(mech),
        hud: senses.hud,
        searchlight: senses.searchlight,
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
        shots: shots(arena, id),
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

fn wrecks(arena: &Arena, id: u32) -> Vec<Wreck> {
    let seen = arena.mechs().iter().zip(0_u32..).filter_map(|(other, other_id)| {
        let place = (!other.is_alive() && other_id != id).then(|| other.pose().placement)?;
        let [x, y, heading] = [place.x, place.y, place.heading].map(round);
        sees_point(arena, id, [place.x, place.y, 2.0]).then_some(Wreck { id: other_id, x, y, heading })
    });
    seen.collect()
}

fn shots(arena: &Arena, id: u32) -> Vec<Shot> {
    let shots = arena.projectiles().iter();
    let shots = shots.filter(|shot| shot.shot().shooter == id || sees_point(arena, id, shot.position()));
    let shots = shots.take(MOST_SHOTS).map(|shot| {
        let missile = shot.shot().damage_type == DamageType::Explosive;
        Shot {
            at: shot.position().map(round),
            velocity: shot.velocity().map(round),
            missile,
            flame: shot.shot().heat > 0.0,
        }
    });
    shots.collect()
}

fn contact<'a>(arena: &'a Arena, contact: &myomer_arena::Contact, thermal_sight: bool) -> Contact<'a> {
    let seen = contact.sighted.then(|| {
        let mech = &arena.mechs()[contact.mech as usize];
        let (design, pose, senses) = (mech.design(), mech.pose(), mech.senses());
        let damage = design.parts(Family::ZONE).filter_map(|zone| {
            let damage = round(mech.number(design.attribute_of(zone, "damage")?));
            Some((design.part_name(zone), Reading::Number(damage)))
        });
        Seen {
            heading: round(pose.placement.heading),
            speed: round(pose.placement.speed),
            twist: round(pose.twist),
            gait: own_number(mech, "gait"),
            searchlight: senses.searchlight,
            flushing: is_flushing(mech),
            jetting: is_jetting(mech),
            signature: thermal_sight.then_some(round(senses.signature)),
            damage: Values(damage.collect()),
        }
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

fn own_number(mech: &Mech, name: &str) -> f64 {
    round(mech.number(mech.design().attribute_of(None, name).expect("every mech has it")))
}

fn is_jetting(mech: &Mech) -> bool {
    mech.effects().thrust > 0.0
}

fn is_flushing(mech: &Mech) -> bool {
    let design = mech.design();
    let mut lamps = design.parts(Kind::Reservoir).filter_map(|tank| design.attribute_of(tank, "flushing"));
    lamps.any(|lamp| mech.number(lamp) != 0.0)
}
