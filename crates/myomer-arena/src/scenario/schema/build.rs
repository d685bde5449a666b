//! The pieces of a JSON Schema.

use myomer::design::Range;
use myomer_formats::document::number_schema;
use serde_json::{Value as Json, json};

pub(super) fn table(properties: Json, required: &[&str]) -> Json {
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

pub(super) fn number(range: Range, description: &str) -> Json {
    about(number_schema(range), description)
}

pub(super) fn about(schema: Json, description: &str) -> Json {
    with(schema, "description", description)
}

pub(super) fn with(mut schema: Json, key: &str, value: impl Into<Json>) -> Json {
    schema[key] = value.into();
    schema
}
