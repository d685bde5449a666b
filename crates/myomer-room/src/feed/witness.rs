//! Which events reach a pilot: all of the own mech's, and of the others' what shows from outside.

use myomer::EventKind;
use myomer::design::{Key, Value};
use myomer_arena::{Arena, ArenaEvent, Happening};
use serde_json::{Value as Json, json};

/// The fields of another mech's event that give away nothing of its inside.
const OUTWARD: &[&str] = &[
    "time", "mech", "event", "zone", "by", "with", "point", "resource", "delay", "from", "to", "type",
    "flame", "mount",
];

/// `before` is the arena a tick earlier, when a mech that has just died could still be seen.
pub(super) fn witness(arena: &Arena, before: &Arena, own: Option<u32>, event: &ArenaEvent) -> Option<Json> {
    let design = arena.mechs()[event.mech as usize].design();
    let told = || {
        let mut json = event.to_json(arena);
        if let Happening::Beam { weapon, .. } = event.what
            && let Some(Value::Text(damage_type)) = design.table(weapon).value(Key::DamageType)
        {
            json["type"] = damage_type.into();
            json["flame"] = (design.table(weapon).number(Key::TargetHeat) > Some(0.0)).into();
        }
        let weapon = match event.what {
            Happening::Beam { weapon, .. } | Happening::Blow { weapon, .. } => Some(weapon),
            Happening::Inside(inside) if matches!(inside.kind, EventKind::Fired { .. }) => inside.part,
            _ => None,
        };
        if let Some(mount) = weapon.and_then(|weapon| myomer_look::mount(design, weapon)) {
            json["mount"] = mount.into();
        }
        json
    };
    if own == Some(event.mech) {
        return Some(told());
    }
    let outward = || {
        let mut json = told();
        json.as_object_mut()?.retain(|key, _| OUTWARD.contains(&key.as_str()));
        Some(json)
    };
    // The scores tell everyone of a kill.
    if matches!(event.what, Happening::Inside(inside) if matches!(inside.kind, EventKind::Killed { .. })) {
        return outward();
    }
    let own = own?;
    let in_sight = |arena: &Arena| arena.contact(own, event.mech).is_some_and(|contact| contact.sighted);
    let sighted = in_sight(arena) || in_sight(before);
    match event.what {
        Happening::Inside(inside) if sighted => match inside.kind {
            EventKind::Destroyed { .. } if inside.part.is_some_and(|part| design.kind(part).is_some()) => {
                None
            }
            EventKind::Destroyed { .. }
            | EventKind::Fired { .. }
            | EventKind::Landed { .. }
            | EventKind::Intercepted { .. }
            | EventKind::FlushStarted
            | EventKind::FlushEnded
            | EventKind::Explosion { .. }
            | EventKind::Exploded { .. } => outward(),
            _ => None,
        },
        Happening::Beam { .. } | Happening::Collision { .. } | Happening::Blow { .. } if sighted => outward(),
        // A beam from the dark shows only its last stretch, which gives a direction and no place.
        Happening::Beam { from, to, .. } if sees_point(arena, own, to) => {
            let length = from.iter().zip(to).map(|(from, to)| (from - to).powi(2)).sum::<f64>().sqrt();
            let shown = (arena.scenario().ground.sight_range() / 2.0).min(100.0);
            let share = (shown / length).min(0.9);
            let from: [f64; 3] = std::array::from_fn(|axis| to[axis] + (from[axis] - to[axis]) * share);
            let mut json = outward()?;
            json.as_object_mut()?.shift_remove("mount");
            (json["mech"], json["from"]) = (Json::Null, json!(from));
            Some(json)
        }
        Happening::TerrainHit { point, .. } if sees_point(arena, own, point) => {
            let mut json = outward()?;
            json["mech"] = if sighted { json["mech"].take() } else { Json::Null };
            Some(json)
        }
        _ => None,
    }
}

pub(super) fn sees_point(arena: &Arena, id: u32, point: [f64; 3]) -> bool {
    let here = arena.mechs()[id as usize].pose().placement;
    (point[0] - here.x).hypot(point[1] - here.y) <= arena.scenario().ground.sight_range()
        && arena.has_line_to(id, point)
}
