//! A design as JSON.

use myomer::design::{Key, KeyRule, Table, Value};
use myomer::{DamageType, Design, Family};
use serde_json::{Map, Value as Json};

use super::{members, zone_of};

pub(super) fn design(design: &Design) -> Json {
    let subsystem = |part| {
        let table = design.table(part);
        let mut object = Map::new();
        object.insert("slot".into(), design.slot(part).into());
        object.insert("name".into(), table.name().into());
        object.insert("kind".into(), table.owner().name().into());
        object.insert("class_id".into(), table.kind().map(myomer::Kind::class_id).into());
        object.extend(keys(table));
        object.insert(Key::Zone.name().into(), zone_of(design, part).into());
        object
    };
    let mut object = keys(&design.blueprint().mech);
    object.insert("lost_on_import".into(), myomer_formats::import::losses(design).into());
    object.insert("illegal".into(), myomer_formats::refit::illegality(design).into());
    object.insert("outdated".into(), myomer_formats::refit::is_outdated(design).into());
    object.insert("zones".into(), members(design, Family::ZONE).into_iter().map(keys).collect());
    object.insert("subsystems".into(), design.parts(Family::SUBSYSTEM).map(subsystem).collect());
    object.into()
}

/// Every key that the table may have; null where it is unset and has no fixed default.
fn keys(table: &Table) -> Map<String, Json> {
    KeyRule::of(table.owner()).map(|rule| (rule.key.name().into(), value(table.value(rule.key)))).collect()
}

fn value(value: Option<Value>) -> Json {
    // A count or a screen should reach a typed reader as an integer.
    let number = |n: f64| if n.fract() == 0.0 { Json::from(n as i64) } else { Json::from(n) };
    match value {
        Some(Value::Number(n)) => number(n),
        Some(Value::Flag(flag)) => flag.into(),
        Some(Value::Text(text)) => text.into(),
        Some(Value::Numbers(numbers)) => numbers.into_iter().map(number).collect(),
        Some(Value::Names(names)) => names.into(),
        Some(Value::Resistance(factors)) => {
            DamageType::NAMES.iter().copied().zip(factors.map(number)).collect()
        }
        _ => Json::Null,
    }
}
