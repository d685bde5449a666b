//! The reference tables in the manual are what the code gives.

use myomer::{AttributeInfo, Experience, Verb};
use serde_json::Value;

use crate::manual::assert_generated;

fn quoted<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_commands_and_attributes() {
    let mut page = String::from(
        "\n## Commands\n\nA command is a table such as `{ do = \"eject\", on = \"SRM1\" }`. A novice is locked out of those marked *.\n\n\
         | `do` | fields | `on` names a | given by | what it does |\n|---|---|---|---|---|\n",
    );
    for verb in Verb::ALL {
        let locked = if verb.is_locked_for(Experience::Novice) { " *" } else { "" };
        let (fields, on) =
            (quoted(verb.fields().iter().copied()), verb.applies_to().map_or("", |family| family.name()));
        page +=
            &format!("| `{verb}`{locked} | {fields} | {on} | {} | {} |\n", verb.authority(), verb.meaning());
    }
    page += "\n## Attributes\n\nEvery value has one path, `MECH/PART/ATTRIBUTE`, where the part is `mech` for the mech's own. \
             `myomer attributes` prints this list, and\nwith a design its paths. A replicant has those marked *.\n\n\
             | on | attribute | unit | values | meaning |\n|---|---|---|---|---|\n";
    for info in AttributeInfo::all() {
        let replicated = if info.replicated { " *" } else { "" };
        page += &format!(
            "| {} | `{}`{replicated} | {} | {} | {} |\n",
            info.family.name(),
            info.name,
            info.unit,
            info.values,
            info.meaning
        );
    }
    assert_generated("reference.md", &page);
}

#[test]
fn the_scenario_keys() {
    let tables = [
        ("At the top", ""),
        ("`[rules]`", "/properties/rules"),
        ("`[arena]`", "/properties/arena"),
        ("`[[obstacle]]`", "/properties/obstacle/items"),
        ("`[[pool]]`", "/properties/pool/items"),
        ("`[[mech]]`", "/properties/mech/items"),
    ];
    assert_generated("scenarios.md", &keys_of(&tables));
}

#[test]
fn the_mission_keys() {
    let tables = [
        ("`[mission]`", "/properties/mission"),
        ("`[[place]]`", "/properties/place/items"),
        ("`[[objective]]`", "/properties/objective/items"),
        ("`[[trigger]]`", "/properties/trigger/items"),
    ];
    assert_generated("missions.md", &keys_of(&tables));
}

/// Each table is a heading, and a pointer into the scenario's schema.
fn keys_of(tables: &[(&str, &str)]) -> String {
    let (schema, mut page) = (myomer_arena::scenario_schema(), String::new());
    for (heading, pointer) in tables {
        let table = schema.pointer(pointer).unwrap();
        page += &format!("\n### {heading}\n\n| key | default | meaning |\n|---|---|---|\n");
        for (key, rule) in table["properties"].as_object().unwrap() {
            let Some(meaning) = rule["description"].as_str() else { continue };
            let is_required = table["required"].as_array().unwrap().contains(&key.as_str().into());
            let default = if is_required {
                "required".into()
            } else {
                rule.get("default").map(Value::to_string).unwrap_or_default()
            };
            let words = rule["enum"]
                .as_array()
                .map(|words| format!(" One of {}.", quoted(words.iter().filter_map(Value::as_str))));
            page += &format!("| `{key}` | {default} | {meaning}{} |\n", words.unwrap_or_default());
        }
    }
    page
}
