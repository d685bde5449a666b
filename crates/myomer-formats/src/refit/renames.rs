//! Follows parts that a user has renamed in the design, where the sheet and the conversion keep the old names.

use std::collections::BTreeMap;

use myomer::design::{Blueprint, Key, KeyRule, Shape, Value};

use crate::import::baseline::{Baseline, Digests, name_of, tables};

/// A table is a part that has gone, under a new name, if it has more than this share of that part's values.
const LEAST_LIKENESS: f64 = 0.5;

/// The user's name for each renamed part, by the conversion's.
#[derive(Default)]
pub(super) struct Renames(BTreeMap<String, String>);

impl Renames {
    pub(super) fn find(edited: &Blueprint, baseline: &Baseline) -> Self {
        let strangers = tables(edited).filter(|table| !baseline.parts.contains_key(name_of(table)));
        let strangers: Vec<_> = strangers.map(|table| (table.name(), Digests::of(table))).collect();
        let is_gone =
            |name: &str| !strangers.is_empty() && tables(edited).all(|table| name_of(table) != name);
        let mut pairs = Vec::new();
        for (old, digests) in baseline.parts.iter().filter(|(name, _)| is_gone(name)) {
            let akin = strangers.iter().filter(|(_, own)| own.is_same_kind(digests));
            pairs.extend(
                akin.map(|(new, own)| (digests.likeness(own), old, *new)).filter(|it| it.0 > LEAST_LIKENESS),
            );
        }
        pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut names = BTreeMap::<String, String>::new();
        for (_, old, new) in pairs {
            if !names.contains_key(old) && names.values().all(|taken| taken != new) {
                names.insert(old.clone(), new.to_owned());
            }
        }
        Self(names)
    }

    /// The user's name for a part.
    pub(super) fn shown<'a>(&'a self, converted: &'a str) -> &'a str {
        self.0.get(converted).map_or(converted, String::as_str)
    }

    /// The conversion's name for a part.
    pub(super) fn converted<'a>(&'a self, shown: &'a str) -> &'a str {
        self.0.iter().find(|(_, new)| *new == shown).map_or(shown, |(old, _)| old)
    }

    pub(super) fn undo(&self, blueprint: &mut Blueprint) {
        rename(blueprint, |name| self.converted(name).to_owned());
    }

    pub(super) fn redo(&self, blueprint: &mut Blueprint) {
        rename(blueprint, |name| self.shown(name).to_owned());
    }
}

fn rename(blueprint: &mut Blueprint, new_name: impl Fn(&str) -> String) {
    for table in blueprint.zones.iter_mut().chain(&mut blueprint.subsystems) {
        for rule in KeyRule::of(table.owner()) {
            let is_one = rule.key == Key::Name || matches!(rule.shape, Shape::Reference(_));
            match table.get(rule.key) {
                Some(Value::Text(name)) if is_one => table.set(rule.key, new_name(name)),
                Some(Value::Names(names)) => {
                    table.set(rule.key, names.iter().map(|it| new_name(it)).collect::<Vec<_>>())
                }
                _ => {}
            }
        }
    }
}
