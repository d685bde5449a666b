//! The record sheet as an imported design carries it, under `record_sheet` in the mech's `extra`.

use std::collections::BTreeMap;

use myomer::design::{Blueprint, Key};
use serde::{Deserialize, Serialize};

use super::bounds::Bounds;
use super::hit_location::{HitLocation, Legs};
use super::identify::{Identity, identify};
use super::outfit::Outfit;
use super::size::Scale;
use super::table::Tech;
use super::unit::{Item, LONGEST_NAME, MOST_ITEMS, Section, Sink, Unit};
use crate::design_file::normalize_extra;

const FORMAT: u32 = 1;
/// In a normalised `extra`, each key is one line.
const LINE_START: &str = "record_sheet = ";
const MOST_SLOTS: usize = 1000;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What can be read of a sheet of any format.
#[derive(Deserialize)]
pub(super) struct Summary {
    format: u32,
    #[serde(default)]
    pub(super) ignored: Vec<String>,
    #[serde(default)]
    pub(super) ignored_quirks: Vec<String>,
    #[serde(default)]
    pub(super) unknown: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredSheet {
    format: u32,
    conversion: String,
    chassis: String,
    clan_name: Option<String>,
    model: String,
    loadout: Option<String>,
    tons: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    spare_tons: f64,
    tech: Tech,
    legs: Legs,
    #[serde(default, skip_serializing_if = "is_default")]
    torso_cockpit: bool,
    engine_rating: u32,
    engine_side_slots: usize,
    walk_mp: u32,
    heat_sinks: u32,
    sink: Sink,
    #[serde(default, skip_serializing_if = "is_default")]
    quirks: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    ignored: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    ignored_quirks: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    unknown: Vec<String>,
    locations: Vec<StoredSection>,
    items: Vec<StoredItem>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredSection {
    at: String,
    armor: u32,
    free_slots: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    sink_slots: u16,
    plating: Option<String>,
    structure: Option<String>,
    donor_tons: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    clan_case: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredItem {
    name: String,
    at: String,
    #[serde(default, skip_serializing_if = "is_default")]
    rear: bool,
    /// Left out where it takes its usual slots, all at its own location.
    slots: Option<BTreeMap<String, usize>>,
    #[serde(default, skip_serializing_if = "is_default")]
    quirks: Vec<String>,
}

/// Tells one conversion's result from another's, so that a refit knows what was edited by hand since.
pub(crate) fn fingerprint(converted: &Blueprint) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for table in [&converted.mech].into_iter().chain(&converted.zones).chain(&converted.subsystems) {
        for (key, value) in table.entries().filter(|(key, _)| *key != Key::Extra) {
            hasher.update(key.name().as_bytes());
            hasher.update(crate::stream::encode_value(value).unwrap_or_default().as_bytes());
        }
    }
    format!("{:08x}", hasher.finalize())
}

fn usual_slots(item: &Item, scale: Scale) -> BTreeMap<HitLocation, usize> {
    Some((item.location, scale.slots(&item.thing, item.tech))).into_iter().filter(|(_, n)| *n > 0).collect()
}

/// The `extra` of the design that `unit` was `converted` to.
pub(super) fn write(unit: &Unit, outfit: &Outfit, converted: &Blueprint) -> String {
    let scale = Scale::of(unit);
    let material = |named: &Option<Identity>| {
        named.as_ref().map(|it| it.thing.name(it.tech)).filter(|name| name != "Standard")
    };
    let section = |at: &HitLocation| {
        let section = unit.section(*at);
        StoredSection {
            at: at.code().to_owned(),
            armor: section.armor,
            free_slots: section.free_slots as i16,
            sink_slots: section.sink_slots as u16,
            plating: material(&section.plating),
            structure: material(&section.structure),
            donor_tons: section.donor_mass,
            clan_case: section.clan_case,
        }
    };
    let item = |item: &Item| StoredItem {
        name: item.name(),
        at: item.location.code().to_owned(),
        rear: item.rear,
        slots: (item.slots != usual_slots(item, scale))
            .then(|| item.slots.iter().map(|(at, count)| (at.code().to_owned(), *count)).collect()),
        quirks: item.quirks.clone(),
    };
    let sheet = StoredSheet {
        format: FORMAT,
        conversion: fingerprint(converted),
        chassis: unit.chassis.clone(),
        clan_name: unit.clan_name.clone(),
        model: unit.model.clone(),
        loadout: unit.loadout.clone(),
        tons: unit.mass,
        spare_tons: unit.spare_tons,
        tech: unit.tech,
        legs: unit.legs,
        torso_cockpit: unit.torso_cockpit,
        engine_rating: unit.engine_rating,
        engine_side_slots: unit.engine_side_slots,
        walk_mp: unit.walk_mp,
        heat_sinks: unit.heat_sinks,
        sink: unit.sink,
        quirks: unit.quirks.clone(),
        ignored: outfit.ignored.clone(),
        ignored_quirks: outfit.ignored_quirks.clone(),
        unknown: outfit.unknown.clone(),
        locations: unit.legs.locations().iter().map(section).collect(),
        items: unit.items.iter().map(item).collect(),
    };
    let mut line = LINE_START.to_owned();
    sheet.serialize(toml::ser::ValueSerializer::new(&mut line)).expect("a sheet is plain data");
    normalize_extra(&line).expect("a sheet is small and shallow")
}

/// The sheet's inline table, and the lines of the mech's `extra` that are a game's own.
pub(crate) fn split(blueprint: &Blueprint) -> (Option<String>, String) {
    let extra =
        blueprint.mech.text(Key::Extra).and_then(|text| normalize_extra(text).ok()).unwrap_or_default();
    let sheet = extra.lines().find_map(|line| line.strip_prefix(LINE_START)).map(str::to_owned);
    (sheet, extra.split_inclusive('\n').filter(|line| !line.starts_with(LINE_START)).collect())
}

fn parse<'a, T: Deserialize<'a>>(table: &'a str) -> Result<T, String> {
    toml::de::ValueDeserializer::parse(table)
        .and_then(T::deserialize)
        .map_err(|error| error.message().to_owned())
}

pub(super) fn summary(blueprint: &Blueprint) -> Option<Summary> {
    parse(&split(blueprint).0?).ok()
}

/// The unit of a sheet's inline table, and the fingerprint of its conversion.
pub(crate) fn read(table: &str) -> Result<(Unit, String), String> {
    let Summary { format, .. } = parse(table)?;
    if format > FORMAT {
        return Err(format!(
            "it is in format {format}, which is newer than this version of Myomer reads ({FORMAT})"
        ));
    }
    let sheet: StoredSheet = parse(table)?;
    let names = [&sheet.chassis, &sheet.model].into_iter().chain(&sheet.clan_name);
    if sheet.items.len() > MOST_ITEMS
        || names.into_iter().any(|name| name.chars().count() > 2 * LONGEST_NAME + 1)
    {
        return Err("it has more items, or a longer name, than an imported file may".to_owned());
    }
    if !sheet.spare_tons.is_finite() {
        return Err("`spare_tons` must be a finite number".to_owned());
    }
    let mut unit = Unit {
        chassis: sheet.chassis,
        clan_name: sheet.clan_name,
        model: sheet.model,
        loadout: sheet.loadout,
        mass: Bounds::MASS.check(sheet.tons, "`tons`")?,
        tech: sheet.tech,
        legs: sheet.legs,
        torso_cockpit: sheet.torso_cockpit,
        engine_rating: Bounds::RATING.check(sheet.engine_rating, "`engine_rating`")?,
        engine_side_slots: sheet.engine_side_slots,
        walk_mp: Bounds::WALK.check(sheet.walk_mp, "`walk_mp`")?,
        heat_sinks: Bounds::SINKS.check(sheet.heat_sinks, "`heat_sinks`")?,
        sink: sheet.sink,
        sections: Default::default(),
        items: Vec::new(),
        quirks: sheet.quirks,
        spare_tons: sheet.spare_tons,
        retired: Vec::new(),
        wiring: Default::default(),
        listed_gear: Vec::new(),
        warnings: Vec::new(),
    };
    let (legs, tech) = (unit.legs, unit.tech);
    let location = |code: &str| {
        let found = HitLocation::parse(code).filter(|at| legs.locations().contains(at));
        found.ok_or_else(|| format!("the mech has no location `{code}`"))
    };
    for stored in sheet.locations {
        *unit.section_mut(location(&stored.at)?) = Section {
            armor: Bounds::SECTION_ARMOR.check(stored.armor, "`armor`")?,
            plating: stored.plating.map(|name| identify(&name, tech)),
            structure: stored.structure.map(|name| identify(&name, tech)),
            donor_mass: stored.donor_tons.map(|tons| Bounds::MASS.check(tons, "`donor_tons`")).transpose()?,
            clan_case: stored.clan_case,
            free_slots: stored.free_slots.into(),
            sink_slots: stored.sink_slots.into(),
        };
    }
    for stored in &sheet.items {
        let item = Item::new(identify(&stored.name, tech), location(&stored.at)?);
        unit.items.push(Item { rear: stored.rear, quirks: stored.quirks.clone(), ..item });
    }
    let scale = Scale::of(&unit);
    for (item, stored) in unit.items.iter_mut().zip(sheet.items) {
        item.slots = match stored.slots {
            None => usual_slots(item, scale),
            Some(slots) => {
                let each = slots.iter().map(|(at, count)| Ok((location(at)?, MOST_SLOTS.min(*count))));
                each.collect::<Result<_, String>>()?
            }
        };
    }
    unit.tidy();
    Ok((unit, sheet.conversion))
}
