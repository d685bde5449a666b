//! A mech's summary changes little in a second, so most seconds store only an edit of the last.
//!
//! An edit is an object with an entry for each key or index that changed. An entry is a further edit, or a list of one
//! that holds the new value, or the new value itself if that is no list or object.

use serde_json::{Map, Value as Json, json};

/// The edit that turns `old` into `new`.
pub(super) fn between(old: &Json, new: &Json) -> Json {
    let entry = |key: String, old: Option<&Json>, new: &Json| {
        (old != Some(new)).then(|| (key, between(old.unwrap_or(&Json::Null), new)))
    };
    match (old, new) {
        (Json::Object(old), Json::Object(new)) if old.keys().all(|key| new.contains_key(key)) => {
            Map::from_iter(new.iter().filter_map(|(key, new)| entry(key.clone(), old.get(key), new))).into()
        }
        (Json::Array(old), Json::Array(new)) if old.len() <= new.len() => {
            let changed = new.iter().enumerate().filter(|(at, new)| old.get(*at) != Some(*new));
            Map::from_iter(changed.filter_map(|(at, new)| entry(at.to_string(), old.get(at), new))).into()
        }
        (_, Json::Object(_) | Json::Array(_)) => json!([new]),
        _ => new.clone(),
    }
}

/// Fails where the edit does not fit the value.
pub(super) fn apply(edit: Json, value: &mut Json) -> Option<()> {
    match (edit, value) {
        (Json::Object(entries), Json::Object(fields)) => entries
            .into_iter()
            .try_for_each(|(key, edit)| apply(edit, fields.entry(key).or_insert(Json::Null))),
        (Json::Object(entries), Json::Array(items)) => {
            // The keys may be sorted as text, so a list grows to its whole length first.
            let longest = items.len() + entries.len();
            entries.into_iter().try_for_each(|(key, edit)| {
                let at = key.parse::<usize>().ok().filter(|at| *at < longest)?;
                items.resize(items.len().max(at + 1), Json::Null);
                apply(edit, &mut items[at])
            })
        }
        (Json::Object(_), _) => None,
        (Json::Array(mut one), value) => one.pop().map(|new| *value = new),
        (new, value) => {
            *value = new;
            Some(())
        }
    }
}
