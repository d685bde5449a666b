//! The world as one pilot knows it at one tick.

use myomer::{DamageType, Family, Kind, Mech, Reading, seconds};
use myomer_arena::{Arena, Contact};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::watch::Values;
use super::witness::sees_point;
use super::{Raw, raw, round, rounded};

/// Pips show whether they reach the locked mech, or else the nearest enemy within this many degrees of the reticle.
const RANGING_CONE: f64 = 10.0;
const MOST_SHOTS: usize = 256;

pub(super) fn scene(arena: &Arena, id: u32) -> Raw {
    let (mech, contacts) = (&arena.mechs()[id as usize], arena.contacts(id));
    let (pose, senses) = (mech.pose(), mech.senses());
    let is_ahead = |contact: &&Contact| {
        let off = (contact.bearing - pose.aim_bearing + 180.0).rem_euclid(360.0) - 180.0;
        contact.enemy && off.abs() <= RANGING_CONE
    };
    let locked = contacts.iter().find(|contact| Some(contact.mech) == mech.target());
    let ranged = locked.or_else(|| contacts.iter().find(is_ahead));
    let pips = mech.pips(ranged.map(|contact| contact.distance));
    let back_at =
        arena.death(id).zip(arena.scenario().respawn).map(|(death, wait)| seconds(death.tick) + wait);

    let wrecks = arena.mechs().iter().zip(0_u32..).filter_map(|(other, other_id)| {
        let place = (!other.is_alive() && other_id != id).then(|| other.pose().placement)?;
        sees_point(arena, id, [place.x, place.y, 2.0])
            .then(|| json!({ "id": other_id, "x": place.x, "y": place.y, "heading": place.heading }))
    });
    let shots = arena.projectiles().iter();
    let shots = shots.filter(|shot| shot.shot().shooter == id || sees_point(arena, id, shot.position()));
    let shots = shots.take(MOST_SHOTS).map(|shot| {
        let missile = shot.shot().damage_type == DamageType::Explosive;
        Shot { at: shot.position().map(round), velocity: shot.velocity().map(round), missile }
    });
    let rest = rounded(json!({
        "own": {
            "alive": mech.is_alive(),
            "respawn_in": back_at.filter(|_| !mech.is_alive()).map(|time| (time - seconds(arena.tick())).max(0.0)),
            "x": pose.placement.x,
            "y": pose.placement.y,
            "heading": pose.placement.heading,
            "speed": pose.placement.speed,
            "twist": pose.twist,
            "elevation": pose.elevation,
            "aim_bearing": pose.aim_bearing,
            "aim_elevation": pose.aim_elevation,
            "roll": own_number(mech, "sway_roll"),
            "heave": own_number(mech, "sway_heave"),
            "gait": own_number(mech, "gait"),
            "flushing": is_flushing(mech),
            "hud": senses.hud,
            "searchlight": senses.searchlight,
            "thermal_sight": senses.thermal_sight,
            "radar_range": senses.radar_range,
            "target": locked.map(|contact| contact.mech),
            "ranged": ranged.map(|contact| contact.mech),
        },
        "pips": pips.iter().map(|pip| pip.to_json(mech.design())).collect::<Json>(),
        "wrecks": wrecks.collect::<Json>(),
    }));
    let contacts = contacts.iter().map(|other| contact(arena, other, senses.thermal_sight)).collect();
    raw(&Scene { rest, contacts, shots: shots.collect() })
}

/// A blip has a place and no more. Contacts and shots are most of a scene, so they skip `json!`, which is slow.
#[derive(Serialize)]
struct Blip<'a> {
    id: u32,
    enemy: bool,
    x: f64,
    y: f64,
    distance: f64,
    bearing: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<Seen<'a>>,
}

/// What can be seen of a mech from outside.
#[derive(Serialize)]
struct Seen<'a> {
    heading: f64,
    speed: f64,
    twist: f64,
    gait: Option<f64>,
    searchlight: bool,
    flushing: bool,
    signature: Option<f64>,
    damage: Values<'a>,
}

#[derive(Serialize)]
struct Shot {
    at: [f64; 3],
    velocity: [f64; 3],
    missile: bool,
}

#[derive(Serialize)]
struct Scene<'a> {
    #[serde(flatten)]
    rest: Json,
    contacts: Vec<Blip<'a>>,
    shots: Vec<Shot>,
}

fn contact<'a>(arena: &'a Arena, contact: &Contact, thermal_sight: bool) -> Blip<'a> {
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
            gait: own_number(mech, "gait").map(round),
            searchlight: senses.searchlight,
            flushing: is_flushing(mech),
            signature: thermal_sight.then_some(round(senses.signature)),
            damage: Values(damage.collect()),
        }
    });
    let [x, y] = contact.position.map(round);
    let (distance, bearing) = (round(contact.distance), round(contact.bearing));
    Blip { id: contact.mech, enemy: contact.enemy, x, y, distance, bearing, seen }
}

/// The instructor's map.
pub(super) fn overhead(arena: &Arena) -> Raw {
    let mechs = arena.mechs().iter().map(|mech| {
        let (pose, alive) = (mech.pose(), mech.is_alive());
        let place = pose.placement;
        json!({ "alive": alive, "x": place.x, "y": place.y, "heading": place.heading, "twist": pose.twist })
    });
    raw(&rounded(json!({ "mechs": mechs.collect::<Json>() })))
}

fn own_number(mech: &Mech, name: &str) -> Option<f64> {
    mech.design().attribute_of(None, name).map(|attribute| mech.number(attribute))
}

fn is_flushing(mech: &Mech) -> bool {
    let design = mech.design();
    let mut lamps = design.parts(Kind::Reservoir).filter_map(|tank| design.attribute_of(tank, "flushing"));
    lamps.any(|lamp| mech.number(lamp) != 0.0)
}
