//! Reads and changes a design's keys by their paths: `PPC/conductance`, or `mech/mass`.

use myomer::design::{Key, KeyRule, Owner, Table, Value};
use myomer::{DamageType, Design, UnknownName};
use pyo3::prelude::*;
use serde_json::{Map, Value as Json, json};

use crate::call::{error, unknown_name};

fn find<'a>(design: &'a Design, path: &str) -> PyResult<(&'a Table, Key)> {
    let Some((owner, name)) = path.split_once('/') else {
        let forms = "`PART/KEY`, as in `PPC/conductance`, or `mech/KEY`, as in `mech/mass`";
        return Err(unknown_name(format_args!("`{path}` is not a path; write {forms}")));
    };
    let table = match owner {
        "mech" => &design.blueprint().mech,
        _ => design.table(design.part(owner).map_err(unknown_name)?),
    };
    let keys = || KeyRule::of(table.owner()).map(|rule| rule.key);
    match keys().find(|key| key.name() == name) {
        Some(key) => Ok((table, key)),
        None => {
            let unknown = UnknownName::new(name, keys().map(Key::name));
            Err(unknown_name(format_args!("{owner}: the key {unknown}")))
        }
    }
}

/// A key's value or else its fixed default; null if it has neither.
pub(crate) fn value(design: &Design, path: &str) -> PyResult<Json> {
    let (table, key) = find(design, path)?;
    Ok(match table.value(key) {
        Some(Value::Text(text)) if key == Key::Extra => toml::from_str(&text).map_err(error)?,
        Some(Value::Text(text)) => json!(text),
        Some(Value::Number(number)) => json!(number),
        Some(Value::Flag(flag)) => json!(flag),
        Some(Value::Numbers(numbers)) => json!(numbers),
        Some(Value::Names(names)) => json!(names),
        Some(Value::Resistance(factors)) => DamageType::NAMES.iter().copied().zip(factors).collect(),
        _ => Json::Null,
    })
}

/// The design's file with some keys set, or with null removed. It has yet to be checked.
pub(crate) fn changed_toml(design: &Design, changes: Map<String, Json>) -> PyResult<String> {
    let mut file: toml::Table = toml::from_str(&myomer_formats::to_toml(design)).map_err(error)?;
    for (path, value) in changes {
        let (table, key) = find(design, &path)?;
        let section =
            section(&mut file, design, table).ok_or_else(|| error(format_args!("cannot change `{path}`")))?;
        if value.is_null() {
            section.remove(key.name());
        } else {
            let value =
                toml::Value::try_from(value).map_err(|fault| error(format_args!("`{path}`: {fault}")))?;
            section.insert(key.name().to_owned(), value);
        }
    }
    crate::json::to_toml(&file)
}

/// Goes by position, since an earlier change may have renamed the part.
fn section<'a>(file: &'a mut toml::Table, design: &Design, table: &Table) -> Option<&'a mut toml::Table> {
    let (list, tables) = match table.owner() {
        Owner::Mech => return Some(file),
        Owner::Zone => ("zone", &design.blueprint().zones),
        _ => ("subsystem", &design.blueprint().subsystems),
    };
    let position = tables.iter().position(|other| other.name() == table.name())?;
    file.get_mut(list)?.get_mut(position)?.as_table_mut()
}
