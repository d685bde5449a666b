//! What the readers of a scenario's tables share: the keys of each, and the file with its faults.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use myomer::Design;
use myomer::design::Range;
use myomer_formats::document::{Document, Field, Section};

use crate::scenario::check::{count_objection, name_objection};

pub(in crate::scenario) const TOP_KEYS: &[&str] = &[
    "format",
    "duration",
    "seed",
    "ambient",
    "rules",
    "arena",
    "obstacle",
    "pool",
    "mech",
    "mission",
    "place",
    "objective",
    "trigger",
];
pub(in crate::scenario) const RULE_KEYS: &[&str] =
    &["jams", "cook_off", "dead_searchlight", "overcharge_deadlock", "first_victim_takes_all"];
pub(in crate::scenario) const ARENA_KEYS: &[&str] = &[
    "light",
    "fog",
    "size",
    "scatter",
    "respawn",
    "climate",
    "scatter_pools",
    "ground",
    "ground_height",
    "water_level",
];
pub(in crate::scenario) const OBSTACLE_KEYS: &[&str] = &["x", "y", "radius", "height"];
pub(in crate::scenario) const POOL_KEYS: &[&str] = &["x", "y", "radius", "depth"];
pub(in crate::scenario) const MECH_KEYS: &[&str] =
    &["name", "design", "experience", "pilot", "team", "position", "heading", "script", "seat", "reserve"];

/// A path as this system takes it. A scenario that was written on Windows may have backslashes.
pub(super) fn resolve(reference: &str, folder: &Path) -> String {
    if folder.join(reference).exists() { reference.to_owned() } else { reference.replace('\\', "/") }
}

pub(super) fn name_in<'t>(file: &mut Document<'_>, field: Field<'t>) -> Option<&'t str> {
    let name = file.text(field)?;
    let Some(objection) = name_objection(name) else { return Some(name) };
    file.error(field.span, format!("`{}` {objection}", field.key));
    None
}

/// A faulty value is recorded and stood in for, so that the rest of the file is still checked.
pub(super) struct Reader<'a> {
    pub(super) file: Document<'a>,
    /// Where other files are looked for. With none, no file is opened.
    pub(super) folder: Option<&'a Path>,
    pub(super) designs: BTreeMap<String, Option<Design>>,
    pub(super) files: Vec<PathBuf>,
}

impl Reader<'_> {
    pub(super) fn sections<'t>(
        &mut self,
        field: Option<Field<'t>>,
        limit: usize,
        what: &str,
    ) -> Vec<Section<'t>> {
        let sections = field.map(|field| self.file.sections(field)).unwrap_or_default();
        let Some(objection) = count_objection(sections.len(), limit, what) else { return sections };
        self.file.error(sections[limit].span, objection);
        Vec::new()
    }

    pub(super) fn number(&mut self, section: Section<'_>, key: &str, range: Range) -> Option<f64> {
        self.file.number(section.get(key)?, range)
    }

    pub(super) fn required_number(&mut self, section: Section<'_>, key: &str, range: Range) -> Option<f64> {
        self.file.require(section, key).and_then(|field| self.file.number(field, range))
    }

    pub(super) fn flag(&mut self, section: Section<'_>, key: &str) -> Option<bool> {
        self.file.flag(section.get(key)?)
    }
}
