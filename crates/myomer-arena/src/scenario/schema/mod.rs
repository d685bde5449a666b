//! The JSON Schema of a scenario file, for editors. Its descriptions are also the reference page.

mod build;
mod mission;

use myomer::{DamageType, Experience, PowerMode, Setup, Verb};
use myomer_formats::document::number_schema;
use serde_json::{Value as Json, json};

use super::MAX_MECHS;
use super::check::{
    DURATION, EXTENT, HEADING, LONGEST_NAME, MAX_OBSTACLES, MAX_POOLS, METRES, SCATTER, SCATTER_POOLS,
    SECONDS, SIZE,
};
use crate::{Climate, Ground, Landform, Light, Pilot, Relief};
use build::{about, number, table, with};

/// A JSON Schema (draft 7) of the scenario file. It spells words in lower case, and cannot check names.
pub fn scenario_schema() -> Json {
    let switch = |default: bool, text| about(json!({ "type": "boolean", "default": default }), text);
    let rules = json!({
        "jams": switch(true, "Reloaded weapons can jam."),
        "cook_off": switch(true, "Ammo bins can explode."),
        "dead_searchlight": switch(false, "A fault of 1995: the searchlight never lights."),
        "overcharge_deadlock": switch(false, "A fault of 1995: a charge left above a newly selected gear never loads again."),
        "first_victim_takes_all": switch(false, "A fault of 1995: all of a shooter's hits in a tick go to whoever was hit first."),
    });
    let arena = json!({
        "light": about(json!({ "enum": Light::NAMES, "default": "day" }), "The time of day."),
        "fog": switch(false, "Fog shortens sight."),
        "size": number(SIZE, "The side of the square ground, in metres. By default it fits the mechs, a heightmap has 1800, and a mech that is alone on flat ground has no edge."),
        "scatter": number(SCATTER, "How many obstacles to scatter by the seed. By default 8 a square kilometre of flat ground, unless obstacles are given or the mech is alone."),
        "respawn": number(SECONDS, "Seconds after which a dead mech comes back. With it the fight goes the whole duration, and points decide."),
        "climate": about(json!({ "enum": Climate::NAMES, "default": "temperate" }), "Sets the air's temperature and how much water there is."),
        "scatter_pools": number(SCATTER_POOLS, "How many pools to scatter by the seed. By default as many as the climate has on flat ground, unless `scatter`, obstacles or pools are given or the mech is alone."),
        "ground": about(json!({ "anyOf": [{ "enum": Landform::NAMES }, { "type": "string", "pattern": "\\.[pP][nN][gG]$" }], "default": "flat" }), "`flat`, `hills`, `canyon` or `city`, which the seed shapes; or the path of a PNG heightmap, relative to the scenario, in which white is high and north is up."),
        "ground_height": with(number(Relief::HEIGHTS, "Metres from a heightmap's black to its white."), "default", Relief::USUAL_HEIGHT as u32),
        "water_level": number(Ground::WATER_LEVELS, "The height up to which water fills the hollows, in metres. By default a landform has its own, except in a desert, and a heightmap is dry."),
    });
    let pool = json!({
        "x": number(METRES, "Metres east of the middle."),
        "y": number(METRES, "Metres north of the middle."),
        "radius": number(EXTENT, "Metres."),
        "depth": number(EXTENT, "Metres, at most. From the shore it gets a metre deeper in every two."),
    });
    let obstacle = json!({
        "x": number(METRES, "Metres east of the middle."),
        "y": number(METRES, "Metres north of the middle."),
        "radius": number(EXTENT, "Metres."),
        "height": number(EXTENT, "Metres."),
    });
    let top = json!({
        "format": about(json!({ "const": 1 }), "The version of the file format."),
        "duration": number(DURATION, "Seconds. A fight ends sooner once one team is left."),
        "seed": about(json!({ "type": "integer", "minimum": 0, "default": 0 }), "The seed of all randomness."),
        "ambient": number(Setup::AMBIENTS, "The temperature of the air, in kelvin. By default the climate's: 230, 300 or 330."),
        "rules": table(rules, &[]),
        "arena": table(arena, &[]),
        "obstacle": { "type": "array", "maxItems": MAX_OBSTACLES, "items": table(obstacle, &["x", "y", "radius", "height"]) },
        "pool": { "type": "array", "maxItems": MAX_POOLS, "items": table(pool, &["x", "y", "radius", "depth"]) },
        "mech": { "type": "array", "minItems": 1, "maxItems": MAX_MECHS, "items": mech() },
        "mission": mission::heading(),
        "place": mission::list(mission::place()),
        "objective": mission::list(mission::objective()),
        "trigger": mission::list(mission::trigger()),
    });
    let schema = with(table(top, &["format", "duration", "mech"]), "title", "Myomer scenario");
    let schema =
        with(schema, "definitions", mission::definitions(Verb::ALL.iter().map(|verb| command_keys(*verb))));
    with(schema, "$schema", "http://json-schema.org/draft-07/schema#")
}

fn mech() -> Json {
    let name = |text| about(json!({ "type": "string", "minLength": 1, "maxLength": LONGEST_NAME }), text);
    let pair = json!({ "type": "array", "items": number_schema(METRES), "minItems": 2, "maxItems": 2 });
    let commands: Vec<Json> = Verb::ALL.iter().map(|verb| command(*verb)).collect();
    let keys = json!({
        "name": name("Its own name, which starts its attributes' paths."),
        "design": about(json!({ "type": "string" }), "A stock name, or a path relative to the scenario."),
        "experience": about(json!({ "enum": Experience::NAMES, "default": "expert" }), "The pilot's level."),
        "pilot": about(json!({ "enum": Pilot::NAMES, "default": "none" }), "The bot that flies it, besides its script."),
        "team": name("Its team. By default it is a team of its own, under its own name."),
        "position": about(pair, "Metres east and north of the middle. By default up to 16 mechs start on a ring, and more on a grid."),
        "heading": number(HEADING, "Degrees clockwise from north. By default it faces the middle."),
        "script": about(json!({ "type": "array", "items": { "oneOf": commands } }), "Commands, each with `at` in seconds."),
        "seat": about(json!({ "type": "boolean", "default": false }), "It is for a person, or for `--pilot`. If no mech says so, the seats are those with no `pilot`."),
        "reserve": about(json!({ "type": "boolean", "default": false }), "It stays out until a [mission's](missions.md) `arrive` calls it."),
    });
    table(keys, &["name", "design"])
}

fn command(verb: Verb) -> Json {
    table(with(command_keys(verb), "at", number(SECONDS, "Seconds from the start.")), &["at", "do"])
}

fn command_keys(verb: Verb) -> Json {
    let mut keys = json!({ "do": about(json!({ "const": verb }), verb.meaning()) });
    for field in verb.fields() {
        keys[field] = match *field {
            "held" => json!({ "type": "boolean" }),
            "on" | "generator" | "zone" | "mech" => json!({ "type": "string" }),
            "mode" => json!({ "enum": PowerMode::NAMES }),
            "type" => json!({ "enum": DamageType::NAMES }),
            "value" => json!({ "type": ["number", "boolean"] }),
            "shot" => json!({ "type": "object" }),
            "slope" => {
                json!({ "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 })
            }
            "point" | "direction" => {
                json!({ "type": "array", "items": { "type": "number" }, "minItems": 3, "maxItems": 3 })
            }
            _ => json!({ "type": "number" }),
        };
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::super::read::mission::{MISSION_KEYS, OBJECTIVE_KEYS, PLACE_KEYS, TRIGGER_KEYS};
    use super::super::read::reader::{ARENA_KEYS, MECH_KEYS, OBSTACLE_KEYS, POOL_KEYS, RULE_KEYS, TOP_KEYS};

    #[test]
    fn has_the_keys_that_the_reader_knows() {
        let schema = super::scenario_schema();
        for (pointer, known) in [
            ("", TOP_KEYS),
            ("/properties/rules", RULE_KEYS),
            ("/properties/arena", ARENA_KEYS),
            ("/properties/obstacle/items", OBSTACLE_KEYS),
            ("/properties/pool/items", POOL_KEYS),
            ("/properties/mech/items", MECH_KEYS),
            ("/properties/mission", MISSION_KEYS),
            ("/properties/place/items", PLACE_KEYS),
            ("/properties/objective/items", OBJECTIVE_KEYS),
            ("/properties/trigger/items", TRIGGER_KEYS),
        ] {
            let listed = schema.pointer(pointer).unwrap()["properties"].as_object().unwrap();
            assert_eq!(listed.keys().collect::<Vec<_>>(), known);
        }
    }
}
