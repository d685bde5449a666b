//! Lays a design's edits and settings over a new conversion of its sheet.
//!
//! A key is an edit if it differs from the digest that the sheet has of it, so nothing here depends on what any
//! conversion gives.

use myomer::design::{Blueprint, Key, KeyRule, Owner, Table, Value};

use crate::import::baseline::{Baseline, Digests, digest, name_of, tables};

/// What rewiring sets. A part that stays keeps these and its title, whether they were edited or not.
pub(super) const WIRES: [Key; 4] = [Key::Link, Key::Generator, Key::Group, Key::AuxScreen];

pub(super) fn find<'a>(blueprint: &'a Blueprint, name: &str) -> Option<&'a Table> {
    tables(blueprint).find(|table| name_of(table) == name)
}

fn keys(table: &Table) -> impl Iterator<Item = Key> + use<> {
    KeyRule::of(table.owner()).map(|rule| rule.key)
}

pub(super) fn copy(key: Key, from: &Table, to: &mut Table) {
    match from.get(key) {
        Some(value) => to.set(key, value.clone()),
        None => to.unset(key),
    }
}

pub(super) fn is_wiring_edited(edited: &Blueprint, baseline: &Baseline) -> bool {
    edited.subsystems.iter().any(|table| {
        let old = baseline.parts.get(table.name());
        old.is_some_and(|old| {
            WIRES.iter().chain([&Key::Valve]).any(|key| digest(table, *key) != old.get(*key))
        })
    })
}

/// Whether today's conversion of the sheet has figures that neither the design nor its digests have.
pub(super) fn has_new_figures(edited: &Blueprint, baseline: &Baseline, fresh: &Blueprint) -> bool {
    let is_figure = |key: &Key| !WIRES.contains(key) && ![Key::AuxLabel, Key::MaxTaps].contains(key);
    let differs = |table: &Table| {
        let Some(old) = baseline.parts.get(name_of(table)) else { return true };
        let mut changed = keys(table).filter(|key| is_figure(key) && digest(table, *key) != old.get(*key));
        changed
            .any(|key| find(edited, name_of(table)).is_none_or(|own| digest(own, key) != digest(table, key)))
    };
    tables(fresh).count() != baseline.parts.len() || tables(fresh).any(differs)
}

/// The design as it stands, and what it is to become.
pub(super) struct Versions<'a> {
    pub(super) edited: &'a Blueprint,
    pub(super) baseline: &'a Baseline,
    /// Today's conversion of the sheet before the refit, and after it.
    pub(super) before: &'a Blueprint,
    pub(super) fresh: &'a Blueprint,
    pub(super) rewires: bool,
}

pub(super) struct Merged {
    pub(super) blueprint: Blueprint,
    pub(super) baseline: Baseline,
    /// The subsystems that the refit has brought.
    pub(super) new_parts: Vec<String>,
    /// Where the refit and an edit are at odds: the part, and the rest of a sentence.
    pub(super) conflicts: Vec<(String, String)>,
}

impl Versions<'_> {
    pub(super) fn merge(&self) -> Merged {
        let mut merged = Merged {
            blueprint: self.edited.clone(),
            baseline: Baseline::of(self.fresh),
            new_parts: Vec::new(),
            conflicts: Vec::new(),
        };
        merged.blueprint.mech = self.table(&self.edited.mech, &self.fresh.mech, &mut merged);
        merged.blueprint.mech.set(Key::Extra, self.edited.mech.text(Key::Extra).unwrap_or_default());
        merged.blueprint.zones = self.list(&self.edited.zones, &self.fresh.zones, &mut merged);
        merged.blueprint.subsystems = self.list(&self.edited.subsystems, &self.fresh.subsystems, &mut merged);
        merged
    }

    /// What stays is in the user's order, and a new table follows the one that it follows in the conversion.
    fn list(&self, edited: &[Table], fresh: &[Table], merged: &mut Merged) -> Vec<Table> {
        let was_converted = |table: &Table| self.baseline.parts.contains_key(table.name());
        let staying = edited.iter().filter_map(|own| match fresh.iter().find(|it| it.name() == own.name()) {
            _ if !was_converted(own) => Some(own.clone()),
            new => Some(self.table(own, new?, merged)),
        });
        let mut list: Vec<_> = staying.collect();
        let mut next = 0;
        for table in fresh {
            match list.iter().position(|own| own.name() == table.name()) {
                Some(at) => next = at + 1,
                // The user has deleted it.
                None if was_converted(table) => {}
                None => {
                    list.insert(next, table.clone());
                    merged.new_parts.push(table.name().to_owned());
                    next += 1;
                }
            }
        }
        list
    }

    fn table(&self, own: &Table, fresh: &Table, merged: &mut Merged) -> Table {
        let name = name_of(own);
        let old = &self.baseline.parts[name];
        if own.owner() != fresh.owner() {
            return if old.is_same_kind(&Digests::of(own)) { fresh.clone() } else { own.clone() };
        }
        let (mut table, mut digests) = (fresh.clone(), Digests::of(fresh));
        for key in keys(own).filter(|key| !(self.rewires && WIRES.contains(key))) {
            let is_setting = WIRES.contains(&key) || key == Key::AuxLabel;
            if !is_setting && digest(own, key) == old.get(key) {
                continue;
            }
            copy(key, own, &mut table);
            let before =
                find(self.before, name).filter(|it| !is_setting && digest(it, key) != digest(fresh, key));
            if let Some(conflict) = before.and_then(|before| reconcile(key, before, fresh, &mut table)) {
                merged.conflicts.push((name.to_owned(), conflict));
            }
            // An edit stays one even while the conversion happens to agree with it.
            if is_setting || digest(&table, key) == digest(fresh, key) {
                digests.set(key, old.get(key));
            }
        }
        merged.baseline.parts.insert(name.to_owned(), digests);
        table
    }
}

/// Settles a key that was edited and that the refit changes too, and says what became of it.
fn reconcile(key: Key, before: &Table, fresh: &Table, own: &mut Table) -> Option<String> {
    let numbers = own.number(key).zip(before.number(key)).zip(fresh.number(key));
    match (key, numbers) {
        // The refit is paid for in tons of this very armour, so the zone must gain or lose it.
        (Key::Armor, Some(((edited, old), new))) if own.owner() == Owner::Zone && edited > 0.0 => {
            let armor = (edited + new - old).max(1.0);
            own.set(key, armor);
            Some(format!("was edited to `armor = {edited}`, and the refit takes that to {armor}"))
        }
        (Key::Ammo, _) => {
            let is_new = |bin: &&String| !before.names(key).contains(bin) && !own.names(key).contains(bin);
            let bins = own.names(key).iter().chain(fresh.names(key).iter().filter(is_new));
            own.set(key, bins.cloned().collect::<Vec<_>>());
            None
        }
        _ => (digest(own, key) != digest(fresh, key)).then(|| {
            format!(
                "keeps its edited `{key}` of {}, where the refit would give {}",
                shown(own, key),
                shown(fresh, key)
            )
        }),
    }
}

pub(super) fn shown(table: &Table, key: Key) -> String {
    let list = |numbers: &[f64]| numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
    match table.value(key) {
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::Flag(flag)) => flag.to_string(),
        Some(Value::Text(text)) => text,
        Some(Value::Numbers(numbers)) => list(&numbers),
        Some(Value::Resistance(factors)) => list(&factors),
        _ => "none".to_owned(),
    }
}
