//! The `mission` message: what stays the same from the first tick to the last.

use myomer::design::{Key, Table, Value};
use myomer::{Design, Effects, Family, PANELS};
use myomer_arena::Hull;
use myomer_look::Look;
use serde_json::Value as Json;

use crate::frame::{Play, Viewpoint};
use crate::protocol::{DeviceRole, MechInfo, Mission, PartInfo};
use crate::titles::titles;

/// The `running_heat` above which a jammer is no mere electronics.
const STEALTH_HEAT: f64 = 0.1;

/// The keys of a design that screens draw from.
const SHOWN: &[Key] = &[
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
    Key::Rear,
    Key::Switch,
    Key::Reserve,
    Key::Thrust,
    Key::Gears,
    Key::Rounds,
    Key::TwistRate,
    Key::TwistLimit,
    Key::ElevationRate,
    Key::ElevationLimit,
];

pub(super) fn briefing(play: &Play, viewpoint: Viewpoint) -> Mission<'_> {
    let scenario = play.arena.scenario();
    let mechs = scenario.mechs.iter().zip(0..).map(|(entrant, id)| {
        let hull = Hull::of(&entrant.design);
        let number = |key| entrant.design.blueprint().mech.number(key).unwrap_or_default();
        let sees_inside = viewpoint.mech() == Some(id) || viewpoint == Viewpoint::Everything;
        MechInfo {
            id,
            name: &entrant.name,
            team: entrant.team_name(),
            seat: play.crew.iter().position(|mech| *mech == Some(id)).map(|seat| seat + 1),
            design: entrant.design.name(),
            illegal: myomer_formats::refit::illegality(&entrant.design).is_some(),
            experience: entrant.experience,
            mass: number(Key::Mass),
            top_speed: number(Key::TopSpeed),
            turn_rate: number(Key::TurnRate),
            radius: hull.radius,
            height: hull.height,
            torso_height: hull.torso_height,
            look: Look::of(&entrant.design),
            parts: sees_inside.then(|| parts(&entrant.design)),
        }
    });
    Mission {
        mission: play.number,
        duration: scenario.duration,
        respawn: scenario.respawn,
        ground: &scenario.ground,
        sight_range: scenario.ground.sight_range(),
        searchlight_range: scenario.ground.searchlight_range(),
        you: viewpoint.mech(),
        watching: matches!(viewpoint, Viewpoint::Passenger(_)),
        valve_positions: myomer::VALVE_POSITIONS,
        mechs: mechs.collect(),
    }
}

fn parts(design: &Design) -> Vec<PartInfo<'_>> {
    let mut titles = titles(design);
    let panels: Vec<_> = (1..=PANELS).map(|at| (design.part(&format!("panel:{at}")).ok(), at)).collect();
    let all = design.parts(Family::SUBSYSTEM).chain(design.parts(Family::ZONE));
    let described = all.map(|part| {
        let table = design.table(part);
        PartInfo {
            name: table.name(),
            title: titles.remove(table.name()).unwrap_or_default(),
            kind: table.owner().name(),
            zone: design.follow(part, Key::Zone).map(|zone| design.part_name(zone)),
            panel: panels.iter().find(|(shown, _)| *shown == Some(part)).map(|(_, at)| *at),
            role: design.device(part).map(|device| role(&device.effects, table)),
            keys: SHOWN.iter().filter_map(|key| Some((key.name().to_owned(), value(table, *key)?))).collect(),
        }
    });
    described.collect()
}

/// A jammer that does nothing else, and heats its mech while it runs, is stealth armour.
fn role(effects: &Effects, table: &Table) -> DeviceRole {
    let roles = [
        (effects.thrust > 0.0, DeviceRole::Jump),
        (effects.speed > 0.0 || effects.force > 0.0, DeviceRole::Boost),
        (
            effects.jamming > 0.0
                && effects.probe == 0.0
                && table.number(Key::RunningHeat) > Some(STEALTH_HEAT),
            DeviceRole::Stealth,
        ),
        (effects.jamming > 0.0, DeviceRole::Ecm),
        (effects.probe > 0.0 || effects.sight > 0.0, DeviceRole::Probe),
        (effects.chill > 0.0, DeviceRole::Coolant),
        (effects.shield > 0.0, DeviceRole::Shield),
        (effects.intercept > 0.0, DeviceRole::AntiMissile),
    ];
    roles.into_iter().find(|(fits, _)| *fits).map_or(DeviceRole::Other, |(_, role)| role)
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

#[cfg(test)]
mod tests {
    #[test]
    fn an_imported_ecm_and_stealth_armour_have_roles_of_their_own() {
        let file = include_str!("../../../myomer-cockpit/browser/arsenal.mtf");
        let file = file.replace("Armor:Standard(Clan)", "Armor:Stealth");
        let design = myomer_formats::from_bytes(file.as_bytes(), "stealthy.mtf").unwrap().design;
        let parts = serde_json::to_value(super::parts(&design)).unwrap();
        for (title, role) in [("ECM", "ecm"), ("Stealth", "stealth")] {
            let is_it = |part: &&serde_json::Value| part["name"].as_str().unwrap().contains(title);
            assert_eq!(parts.as_array().unwrap().iter().find(is_it).unwrap()["role"], role);
        }
    }
}
