//! The schema of a mission's tables.

use serde_json::{Map, Value as Json, json};

use super::build::{about, number, table, with};
use crate::event::EVENT_NAMES;
use crate::mission::End;
use crate::scenario::check::{LONGEST_NAME, METRES, SECONDS};
use crate::scenario::read::action::{ACTION_KEYS, MOST_ACTIONS, THROTTLE};
use crate::scenario::read::condition::{CONDITION_KEYS, COUNT};
use crate::scenario::read::mission::{MOST_OF_EACH, PLACE_RADIUS};
use crate::scenario::read::names::LONGEST_TEXT;
use crate::{Difficulty, MissionKind, Pilot};

pub(super) fn list(item: Json) -> Json {
    json!({ "type": "array", "maxItems": MOST_OF_EACH, "items": item })
}

pub(super) fn heading() -> Json {
    let keys = json!({
        "title": text("Its name for people."),
        "kind": about(json!({ "enum": MissionKind::NAMES, "default": "mission" }), "A lesson is for one pilot, and friends may join a mission."),
        "summary": text("One line for a list."),
        "briefing": text("What to read before it starts."),
    });
    table(keys, &[])
}

pub(super) fn place() -> Json {
    let keys = json!({
        "name": name("Its name, which is also its marker's label."),
        "x": number(METRES, "Metres east of the middle."),
        "y": number(METRES, "Metres north of the middle."),
        "radius": number(PLACE_RADIUS, "Metres."),
    });
    table(keys, &["name", "x", "y", "radius"])
}

pub(super) fn objective() -> Json {
    let keys = json!({
        "name": name("What triggers and results call it."),
        "title": name("A few words for the list of objectives. By default its name."),
        "text": text("The instruction. About 140 characters fit a phone."),
        "reason": text("A sentence on why, which is shown smaller."),
        "marker": about(names(), "The places and mechs to mark on the HUD and the radar."),
        "start": about(actions(), "The actions to take as it begins."),
        "done": about(condition(), "The condition that passes it."),
        "checkpoint": about(json!({ "type": "boolean", "default": true }), "Whether a pilot who fails tries again from its start. If not, it is from that of an earlier one."),
    });
    table(keys, &["name", "text", "done"])
}

pub(super) fn trigger() -> Json {
    let keys = json!({
        "when": about(condition(), "The condition."),
        "then": about(actions(), "The actions."),
        "during": about(names(), "The objectives during which it watches. By default it always does."),
        "repeat": about(json!({ "type": "boolean", "default": false }), "Whether it acts each time that its condition comes to hold, with its time and counts started afresh."),
    });
    table(keys, &["when", "then"])
}

/// `commands` has the keys of each verb.
pub(super) fn definitions(commands: impl Iterator<Item = Json>) -> Json {
    let commands =
        commands.map(|keys| table(with(with(keys, "to", names()), "difficulty", key("difficulty")), &["do"]));
    let others = ACTION_KEYS.iter().filter(|keys| keys[0] != "do").map(|keys| kind(keys));
    json!({
        "condition": { "oneOf": CONDITION_KEYS.iter().map(|keys| kind(keys)).collect::<Vec<_>>() },
        "action": { "oneOf": others.chain(commands).collect::<Vec<_>>() },
    })
}

fn kind(keys: &[&str]) -> Json {
    table(Map::from_iter(keys.iter().map(|name| (name.to_string(), key(name)))).into(), &keys[..1])
}

fn key(name: &str) -> Json {
    match name {
        "is" => json!({ "type": ["number", "boolean", "string"] }),
        "above" | "below" => json!({ "type": "number" }),
        "every" | "last_team" | "open" => json!({ "type": "boolean" }),
        "time" => number(SECONDS, "Seconds since the watch began."),
        "for" => number(SECONDS, "Seconds for which it must hold without a break."),
        "count" => number(COUNT, "How many times."),
        "throttle" => number(THROTTLE, "The most throttle on the way."),
        "event" => json!({ "enum": EVENT_NAMES }),
        "pilot" => json!({ "enum": Pilot::NAMES }),
        "end" => json!({ "enum": End::NAMES }),
        "difficulty" => one_or_more(json!({ "enum": Difficulty::NAMES })),
        "mech" | "by" | "destroyed" | "arrive" | "send" | "to" => names(),
        "all" | "any" => json!({ "type": "array", "minItems": 1, "items": condition() }),
        "not" => condition(),
        _ => json!({ "type": "string" }),
    }
}

fn condition() -> Json {
    json!({ "allOf": [{ "$ref": "#/definitions/condition" }] })
}

fn actions() -> Json {
    with(one_or_more(json!({ "$ref": "#/definitions/action" })), "maxItems", MOST_ACTIONS)
}

fn names() -> Json {
    one_or_more(json!({ "type": "string" }))
}

fn one_or_more(item: Json) -> Json {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

fn name(description: &str) -> Json {
    about(json!({ "type": "string", "minLength": 1, "maxLength": LONGEST_NAME }), description)
}

fn text(description: &str) -> Json {
    about(json!({ "type": "string", "maxLength": LONGEST_TEXT }), description)
}
