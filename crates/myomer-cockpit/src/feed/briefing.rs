//! The `mission` message: what stays the same from the first tick to the last.

use myomer::design::{Key, Table, Value};
use myomer::{Design, Family};
use myomer_arena::Hull;
use serde_json::{Map, Value as Json, json};

use crate::protocol::Role;
use crate::room::Play;

/// The keys of a design that screens draw from.
const SHOWN: [Key; 20] = [
    Key::Label,
    Key::AuxLabel,
    Key::Vital,
    Key::Leg,
    Key::Facing,
    Key::Armor,
    Key::Link,
    Key::Parent,
    Key::Watches,
    Key::DegradationTemperature,
    Key::FailureTemperature,
    Key::RatedVoltage,
    Key::MaxTaps,
    Key::Range,
    Key::Gears,
    Key::Rounds,
    Key::TwistRate,
    Key::TwistLimit,
    Key::ElevationRate,
    Key::ElevationLimit,
];

pub(super) fn briefing(play: &Play, role: Role) -> Json {
    let scenario = play.arena.scenario();
    let you = if let Role::Seat(seat) = role { play.crew[seat] } else { None };
    let mechs = scenario.mechs.iter().zip(0..).map(|(entrant, id)| {
        let (hull, number) = (Hull::of(&entrant.design), |key| entrant.design.blueprint().mech.number(key));
        let mut mech = json!({
            "id": id,
            "name": entrant.name,
            "team": entrant.team_name(),
            "seat": play.crew.iter().position(|mech| *mech == Some(id)).map(|seat| seat + 1),
            "design": entrant.design.name(),
            "experience": entrant.experience,
            "mass": number(Key::Mass),
            "top_speed": number(Key::TopSpeed),
            "turn_rate": number(Key::TurnRate),
            "radius": hull.radius,
            "height": hull.height,
            "torso_height": hull.torso_height,
        });
        if you == Some(id) || role == Role::Instructor {
            mech["parts"] = parts(&entrant.design);
        }
        mech
    });
    json!({
        "type": "mission",
        "mission": play.number,
        "duration": scenario.duration,
        "respawn": scenario.respawn,
        "ground": scenario.ground,
        "sight_range": scenario.ground.sight_range(),
        "searchlight_range": scenario.ground.searchlight_range(),
        "you": you,
        "mechs": mechs.collect::<Json>(),
    })
}

fn parts(design: &Design) -> Json {
    let all = design.parts(Family::SUBSYSTEM).chain(design.parts(Family::ZONE));
    let described = all.map(|part| {
        let table = design.table(part);
        let mut fields = Map::from_iter([
            ("name".to_owned(), table.name().into()),
            ("kind".to_owned(), table.owner().name().into()),
        ]);
        fields.extend(
            design.follow(part, Key::Zone).map(|zone| ("zone".into(), design.part_name(zone).into())),
        );
        fields.extend(SHOWN.iter().filter_map(|key| Some((key.name().to_owned(), value(table, *key)?))));
        Json::Object(fields)
    });
    described.collect()
}

fn value(table: &Table, key: Key) -> Option<Json> {
    Some(match table.value(key)? {
        Value::Number(number) => number.into(),
        Value::Numbers(numbers) => numbers.into(),
        Value::Flag(flag) => flag.into(),
        Value::Text(text) => text.into(),
        _ => return None,
    })
}
