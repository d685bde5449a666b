//! Values on their way to and from Python, as JSON text.

use myomer::UnknownName;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json, json};

use crate::call::error;

pub(crate) fn text(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(error)
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(error)
}

/// A table of Python's, in which `None` stands for a key that is left out.
pub(crate) fn table(text: &str) -> PyResult<Json> {
    let mut table = Json::Object(parse::<Map<_, _>>(text)?);
    drop_nulls(&mut table);
    Ok(table)
}

fn drop_nulls(json: &mut Json) {
    match json {
        Json::Object(map) => {
            map.retain(|_, value| !value.is_null());
            map.values_mut().for_each(drop_nulls);
        }
        Json::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

/// Keyword arguments as a struct of options. A fault names its option, and a misspelt one gets a suggestion.
pub(crate) fn options<T: Default + Serialize + DeserializeOwned>(text: &str) -> PyResult<T> {
    check_names(&Json::Object(parse(text)?), &json!(T::default()))?;
    let given = table(text)?;
    for (name, value) in given.as_object().into_iter().flatten() {
        T::deserialize(json!({ name: value })).map_err(|fault| error(format_args!("`{name}`: {fault}")))?;
    }
    T::deserialize(given).map_err(error)
}

fn check_names(given: &Json, defaults: &Json) -> PyResult<()> {
    let (Some(given), Some(defaults)) = (given.as_object(), defaults.as_object()) else { return Ok(()) };
    given.iter().try_for_each(|(name, value)| match defaults.get(name) {
        Some(default) => check_names(value, default),
        None => Err(error(format_args!("the option {}", UnknownName::new(name, defaults.keys())))),
    })
}

/// A table as the text of a TOML file, so that the file's reader can check it.
pub(crate) fn to_toml(table: &impl Serialize) -> PyResult<String> {
    toml::to_string(table)
        .map_err(|fault| error(format_args!("a list cannot hold `None` or such a value: {fault}")))
}
