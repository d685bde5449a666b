//! Fits a refit's new parts in among those that stay, and mends references to parts that have gone.

use std::collections::BTreeSet;

use myomer::design::{Blueprint, Key, KeyRule, Shape, Table};
use myomer::{Kind, PANELS};
use serde::Serialize;

use super::edits::{Merged, WIRES, copy, find, shown};
use crate::import::baseline::{Digests, digest, tables};

/// One setting of a part that a refit has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Moved {
    /// The part's name.
    pub part: String,
    /// `link`, `generator`, `group` or `aux_screen`.
    pub key: String,
    /// What it was, or `none`.
    pub from: String,
    /// What it is now, or `none`.
    pub to: String,
}

pub(super) fn moves(before: &Blueprint, after: &Blueprint) -> Vec<Moved> {
    let pairs = after.subsystems.iter().filter_map(|new| Some((find(before, new.name())?, new)));
    let settings = pairs.flat_map(|(old, new)| {
        WIRES.map(|key| Moved {
            part: new.name().into(),
            key: key.name().into(),
            from: shown(old, key),
            to: shown(new, key),
        })
    });
    settings.filter(|moved| moved.from != moved.to).collect()
}

impl Merged {
    /// `fresh` is the conversion, which knows nothing of the user's groups, panels and own parts.
    pub(super) fn settle(&mut self, fresh: &Blueprint, rewires: bool) {
        let new_parts = std::mem::take(&mut self.new_parts);
        self.mend_references(fresh, &new_parts);
        for (done, name) in new_parts.iter().enumerate() {
            let roster = &self.blueprint.subsystems;
            let Some(at) = roster.iter().position(|table| table.name() == name) else { continue };
            let is_placed = |other: &&Table| !new_parts[done..].iter().any(|new| new == other.name());
            let (mut table, placed) =
                (roster[at].clone(), roster.iter().filter(is_placed).collect::<Vec<_>>());
            give_title(&mut table, &placed);
            if !rewires {
                join_group(&mut table, &placed, fresh);
                take_panel(&mut table, &placed);
            }
            self.take_tap(&mut table, fresh);
            self.baseline.parts.insert(name.clone(), Digests::of(&table));
            self.blueprint.subsystems[at] = table;
        }
        if rewires {
            self.free_own_panels();
        }
        self.widen_generators(fresh);
    }

    fn mend_references(&mut self, fresh: &Blueprint, new_parts: &[String]) {
        let names: BTreeSet<String> = tables(&self.blueprint).map(|table| table.name().to_owned()).collect();
        let first = |kind| {
            self.blueprint.subsystems.iter().find(|it| it.kind() == Some(kind)).map(|it| it.name().to_owned())
        };
        let spares =
            [(Key::Link, Kind::Condenser), (Key::Generator, Kind::Generator), (Key::Watches, Kind::HeatBank)];
        let spares = spares.map(|(key, kind)| (key, first(kind)));
        for table in &mut self.blueprint.subsystems {
            if table.names(Key::Ammo).iter().any(|bin| !names.contains(bin)) {
                let bins = table.names(Key::Ammo).iter().filter(|bin| names.contains(*bin));
                table.set(Key::Ammo, bins.cloned().collect::<Vec<_>>());
            }
            // What a user's own part refers to is theirs to choose, so the check refuses the refit.
            let Some(converted) = find(fresh, table.name()) else { continue };
            for rule in KeyRule::of(table.owner()).filter(|rule| matches!(rule.shape, Shape::Reference(_))) {
                let key = rule.key;
                let Some(gone) = table.text(key).filter(|name| !names.contains(*name)).map(str::to_owned)
                else {
                    continue;
                };
                let spare = spares.iter().find(|(own, _)| *own == key).and_then(|(_, name)| name.as_deref());
                match converted.text(key).filter(|name| names.contains(*name)).or(spare) {
                    Some(name) => table.set(key, name),
                    None => table.unset(key),
                }
                if !new_parts.iter().any(|new| new == table.name()) {
                    let words = format!(
                        "had {gone} as its `{key}`, which is gone, and now has {}",
                        shown(table, key)
                    );
                    self.conflicts.push((table.name().to_owned(), words));
                }
            }
        }
    }

    fn taps(&self, generator: &Table) -> f64 {
        self.blueprint
            .subsystems
            .iter()
            .filter(|it| it.text(Key::Generator) == Some(generator.name()))
            .count() as f64
    }

    /// Whether its `max_taps` is the conversion's, and so may grow.
    fn may_widen(&self, generator: &Table, fresh: &Blueprint) -> bool {
        let converted =
            self.baseline.parts.get(generator.name()).filter(|_| find(fresh, generator.name()).is_some());
        converted.is_some_and(|old| old.get(Key::MaxTaps) == digest(generator, Key::MaxTaps))
    }

    /// Moves a new part off a generator that its user has limited, and that is full.
    fn take_tap(&self, table: &mut Table, fresh: &Blueprint) {
        let spare = |it: &Table| it.number(Key::MaxTaps).unwrap_or_default() - self.taps(it);
        let own = table.text(Key::Generator).and_then(|name| find(&self.blueprint, name));
        if own.is_some_and(|own| spare(own) < 0.0 && !self.may_widen(own, fresh)) {
            let all = self.blueprint.subsystems.iter().filter(|it| it.kind() == Some(Kind::Generator));
            let open = all.filter(|it| spare(it) > 0.0 || self.may_widen(it, fresh));
            if let Some(other) = open.max_by(|one, other| spare(one).total_cmp(&spare(other))) {
                table.set(Key::Generator, other.name());
            }
        }
    }

    fn widen_generators(&mut self, fresh: &Blueprint) {
        for at in 0..self.blueprint.subsystems.len() {
            let table = &self.blueprint.subsystems[at];
            let Some(most) = table.number(Key::MaxTaps) else { continue };
            let taps = self.taps(table);
            if taps > most && self.may_widen(table, fresh) {
                let table = &mut self.blueprint.subsystems[at];
                table.set(Key::MaxTaps, taps);
                self.baseline
                    .parts
                    .entry(table.name().to_owned())
                    .or_default()
                    .set(Key::MaxTaps, digest(table, Key::MaxTaps));
            }
        }
    }

    /// The importer's panels take no account of a user's own parts, which keep theirs.
    fn free_own_panels(&mut self) {
        for at in 0..self.blueprint.subsystems.len() {
            let roster = &self.blueprint.subsystems;
            let mut table = roster[at].clone();
            if let Some(digests) = self.baseline.parts.get_mut(table.name()) {
                take_panel(
                    &mut table,
                    &roster.iter().filter(|other| other.name() != roster[at].name()).collect::<Vec<_>>(),
                );
                digests.set(Key::AuxScreen, digest(&table, Key::AuxScreen));
                copy(Key::AuxScreen, &table, &mut self.blueprint.subsystems[at]);
            }
        }
    }
}

/// A new weapon fires with its twin, or else with what the conversion groups it with, or else alone.
fn join_group(table: &mut Table, placed: &[&Table], fresh: &Blueprint) {
    let Some(group) = table.number(Key::Group) else { return };
    let is_peer =
        |other: &&&Table| find(fresh, other.name()).and_then(|it| it.number(Key::Group)) == Some(group);
    let is_twin = |other: &&&Table| other.text(Key::Label) == table.text(Key::Label);
    let peer = placed.iter().filter(is_peer).min_by_key(|other| !is_twin(other));
    let unused =
        (1..100).map(f64::from).find(|group| placed.iter().all(|it| it.number(Key::Group) != Some(*group)));
    table.set(Key::Group, peer.and_then(|it| it.number(Key::Group)).or(unused).unwrap_or(group));
}

fn take_panel(table: &mut Table, placed: &[&Table]) {
    let Some(wanted) = table.number(Key::AuxScreen) else { return };
    let is_free = |panel: &f64| placed.iter().all(|other| other.number(Key::AuxScreen) != Some(*panel));
    match std::iter::once(wanted).chain((1..=PANELS).map(f64::from)).find(is_free) {
        Some(panel) => table.set(Key::AuxScreen, panel),
        None => table.unset(Key::AuxScreen),
    }
}

/// `ML #3`, where there are others of its title.
fn give_title(table: &mut Table, placed: &[&Table]) {
    fn split(title: &str) -> (&str, u64) {
        title
            .rsplit_once(" #")
            .and_then(|(stem, number)| Some((stem, number.parse::<u32>().ok()?.into())))
            .unwrap_or((title, 1))
    }
    let Some(title) = table.text(Key::AuxLabel) else { return };
    let others = placed.iter().filter_map(|other| other.text(Key::AuxLabel)).map(split);
    let stem = split(title).0;
    if let Some(last) = others.filter(|(own, _)| *own == stem).map(|(_, number)| number).max() {
        table.set(Key::AuxLabel, format!("{stem} #{}", last + 1));
    }
}
