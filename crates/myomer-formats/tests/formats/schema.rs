//! The schema accepts good designs and refuses bad values.

use myomer_formats::{design_schema, stock, stock_names, to_toml};
use serde_json::Value as Json;

use crate::sample::{TEXT, edited};

/// Validates by the few keywords that the schema uses, and panics on any other. A full validator would
/// bring a URL parser and its Unicode tables into every test build.
fn fits(schema: &Json, value: &Json) -> bool {
    let same = |a: &Json| a == value || a.as_f64().is_some_and(|a| Some(a) == value.as_f64());
    schema.as_object().unwrap().iter().all(|(keyword, rule)| {
        let each = || rule.as_array().unwrap().iter();
        let number =
            |holds: fn(&f64, &f64) -> bool| value.as_f64().is_none_or(|n| holds(&n, &rule.as_f64().unwrap()));
        let items = || value.as_array().into_iter().flatten();
        let entries = || value.as_object().into_iter().flatten();
        match keyword.as_str() {
            "$schema" | "title" | "description" | "default" | "then" => true,
            "type" => match rule.as_str().unwrap() {
                "object" => value.is_object(),
                "array" => value.is_array(),
                "string" => value.is_string(),
                "boolean" => value.is_boolean(),
                "number" => value.is_number(),
                "integer" => value.as_f64().is_some_and(|n| n.fract() == 0.0),
                other => panic!("unknown type {other}"),
            },
            "const" => same(rule),
            "enum" => each().any(same),
            "minimum" => number(f64::ge),
            "maximum" => number(f64::le),
            "exclusiveMinimum" => number(f64::gt),
            "exclusiveMaximum" => number(f64::lt),
            "pattern" if rule == "^[A-Za-z0-9_-]+$" => value.as_str().is_none_or(myomer::design::is_name),
            "items" => items().all(|item| fits(rule, item)),
            "minItems" => items().count() as u64 >= rule.as_u64().unwrap(),
            "maxItems" => items().count() as u64 <= rule.as_u64().unwrap(),
            "uniqueItems" => items().all(|item| items().filter(|other| *other == item).count() == 1),
            "required" => each().all(|key| value.get(key.as_str().unwrap()).is_some()),
            "properties" => entries().all(|(key, item)| rule.get(key).is_none_or(|rule| fits(rule, item))),
            "additionalProperties" => entries().all(|(key, _)| schema["properties"].get(key).is_some()),
            "allOf" => each().all(|rule| fits(rule, value)),
            "anyOf" => each().any(|rule| fits(rule, value)),
            "if" => !fits(rule, value) || fits(&schema["then"], value),
            other => panic!("unknown keyword {other}"),
        }
    })
}

fn is_valid(text: &str) -> bool {
    fits(&design_schema(), &serde_json::to_value(text.parse::<toml::Table>().unwrap()).unwrap())
}

#[test]
fn accepts_the_stock_and_every_kind() {
    assert!(is_valid(TEXT));
    assert!(is_valid(include_str!("../../stock/black-hawk.toml")));
    assert!(is_valid(include_str!("../../stock/mad-cat.toml")));
    assert!(stock_names().iter().all(|name| is_valid(&to_toml(&stock(name).unwrap()))));
}

#[test]
fn refuses_what_the_reader_does() {
    let edits = [
        ("format = 1", "format = 2"),
        ("top_speed", "top_sped"),
        ("sink_count = 6", ""),
        ("\"heat-bank\"", "\"radiator\""),
        ("rear = true", "valve = 1"),
        ("valve = 5", "valve = 2"),
        ("rounds = 15", "rounds = 1.5"),
        ("[0.5, 0.9]", "[0.5, 1]"),
        ("explosive", "explosiv"),
        ("\"Tech\"", "\"Mech Tech\""),
    ];
    for edit in edits {
        assert!(!is_valid(&edited(&[edit])), "{edit:?}");
    }
}
