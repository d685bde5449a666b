//! The record sheet as a design carries it, under `record_sheet` in the mech's `extra`.

use std::collections::BTreeMap;

use myomer::design::{Blueprint, Key};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::baseline::Baseline;
use super::bounds::Bounds;
use super::frame::{COCKPITS, ENGINES, Frame, GYROS};
use super::hit_location::{HitLocation, Legs};
use super::identify::identify;
use super::outfit::Outfit;
use super::own_gear::{Definition, MOST_OWN, OwnItem};
use super::size::Scale;
use super::table::Tech;
use super::thing::Identity;
use super::unit::{Item, LONGEST_NAME, MOST_ITEMS, Section, Sink, Unit};
use crate::design_file::normalize_extra;

pub(crate) const FORMAT: u32 = 2;
/// In a normalised `extra`, each key is one line.
const LINE_START: &str = "record_sheet = ";
const MOST_SLOTS: usize = 1000;
const MOST_TONS: f64 = 1e6;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What can be read of a sheet of any format.
#[derive(Deserialize)]
pub(crate) struct Summary {
    pub(crate) format: u32,
    #[serde(default)]
    pub(super) ignored: Vec<String>,
    #[serde(default)]
    pub(super) ignored_quirks: Vec<String>,
    #[serde(default)]
    pub(super) unknown: Vec<String>,
}

/// docs/formats.md explains the keys.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredSheet {
    pub(crate) format: u32,
    chassis: String,
    clan_name: Option<String>,
    model: String,
    loadout: Option<String>,
    year: Option<u32>,
    tons: u32,
    tech: Tech,
    legs: Legs,
    #[serde(default, skip_serializing_if = "is_default")]
    transforms: bool,
    engine: String,
    engine_rating: u32,
    gyro: String,
    cockpit: String,
    actuators: [usize; 2],
    walk_mp: u32,
    heat_sinks: u32,
    omni_sinks: Option<u32>,
    sink: Sink,
    #[serde(default, skip_serializing_if = "is_default")]
    quirks: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    ignored: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    ignored_quirks: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    unknown: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    retired: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    own: Vec<Definition>,
    locations: Vec<StoredSection>,
    items: Vec<StoredItem>,
    pub(crate) converted: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredSection {
    at: String,
    armor: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    rear_armor: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    sinks: u16,
    plating: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    armor_slots: u16,
    structure: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    structure_slots: u16,
    donor_tons: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    clan_case: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    armored: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredItem {
    name: String,
    at: String,
    part: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    rear: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    turret: bool,
    tons: Option<f64>,
    /// Left out where it takes its usual slots.
    slots: Option<BTreeMap<String, usize>>,
    #[serde(default, skip_serializing_if = "is_default")]
    quirks: Vec<String>,
}

/// The sheet in the mech's `extra`, as far as `T` reads it; none if there is none.
pub(crate) fn parse<T: DeserializeOwned>(blueprint: &Blueprint) -> Option<Result<T, String>> {
    #[derive(Deserialize)]
    struct Extra<T> {
        record_sheet: Option<T>,
    }
    let extra = blueprint.mech.text(Key::Extra).filter(|text| text.contains("record_sheet"))?;
    let read = toml::from_str::<Extra<T>>(extra).map_err(|error| error.message().to_owned());
    read.map(|extra| extra.record_sheet).transpose()
}

/// Puts a sheet into the mech's `extra`, in the place of any that it has, and leaves a game's own keys as they are.
pub(crate) fn write(blueprint: &mut Blueprint, unit: &Unit, outfit: &Outfit, baseline: &Baseline) {
    let mut line = LINE_START.to_owned();
    let sheet = StoredSheet::new(unit, outfit, baseline);
    sheet.serialize(toml::ser::ValueSerializer::new(&mut line)).expect("a sheet is plain data");
    // The serialiser differs from a design file only in how it quotes text that needs it.
    let is_plain = line.bytes().all(|byte| (b' '..=b'~').contains(&byte) && !b"'\\".contains(&byte));
    let line =
        if is_plain { line + "\n" } else { normalize_extra(&line).expect("a sheet is small and shallow") };
    let extra = match blueprint.mech.text(Key::Extra).and_then(|text| normalize_extra(text).ok()) {
        Some(old) => old
            .split_inclusive('\n')
            .map(|own| if own.starts_with(LINE_START) { &line } else { own })
            .collect(),
        None => line,
    };
    blueprint.mech.set(Key::Extra, extra);
}

impl StoredSheet {
    fn new(unit: &Unit, outfit: &Outfit, baseline: &Baseline) -> Self {
        let scale = Scale::of(unit);
        let material = |named: &Option<Identity>| {
            named.as_ref().map(|it| it.thing.name(it.tech)).filter(|name| name != "Standard")
        };
        let section = |at: &HitLocation| {
            let section = unit.section(*at);
            StoredSection {
                at: at.code().to_owned(),
                armor: section.armor,
                rear_armor: section.rear_armor,
                sinks: section.sinks as u16,
                plating: material(&section.plating),
                armor_slots: section.armor_slots as u16,
                structure: material(&section.structure),
                structure_slots: section.structure_slots as u16,
                donor_tons: section.donor_mass,
                clan_case: section.clan_case,
                armored: section.armored.clone(),
            }
        };
        let item = |item: &Item| StoredItem {
            name: item.name(),
            at: item.location.code().to_owned(),
            part: item.part.clone(),
            rear: item.rear,
            turret: item.turret,
            tons: item.tons,
            slots: (item.slots != scale.spread(&item.thing, item.tech, item.location))
                .then(|| item.slots.iter().map(|(at, count)| (at.code().to_owned(), *count)).collect()),
            quirks: item.quirks.clone(),
        };
        Self {
            format: FORMAT,
            chassis: unit.chassis.clone(),
            clan_name: unit.clan_name.clone(),
            model: unit.model.clone(),
            loadout: unit.loadout.clone(),
            year: unit.year,
            tons: unit.mass,
            tech: unit.tech,
            legs: unit.legs,
            transforms: unit.transforms,
            engine: unit.frame.engine.name.to_owned(),
            engine_rating: unit.engine_rating,
            gyro: unit.frame.gyro.name.to_owned(),
            cockpit: unit.frame.cockpit.name.to_owned(),
            actuators: unit.frame.actuators,
            walk_mp: unit.walk_mp,
            heat_sinks: unit.heat_sinks,
            omni_sinks: unit.omni_sinks,
            sink: unit.sink,
            quirks: unit.quirks.clone(),
            ignored: outfit.ignored.clone(),
            ignored_quirks: outfit.ignored_quirks.clone(),
            unknown: outfit.unknown.clone(),
            retired: unit.retired.clone(),
            own: unit.own.iter().map(|own| own.definition.clone()).collect(),
            locations: unit.legs.locations().iter().map(section).collect(),
            items: unit.items.iter().map(item).collect(),
            converted: baseline.lines(),
        }
    }

    fn frame(&self) -> Result<Frame, String> {
        let unknown = |key: &str| format!("its `{key}` is of no known kind");
        Ok(Frame {
            engine: ENGINES.iter().find(|it| it.name == self.engine).ok_or_else(|| unknown("engine"))?,
            gyro: GYROS.iter().find(|it| it.name == self.gyro).ok_or_else(|| unknown("gyro"))?,
            cockpit: COCKPITS.iter().find(|it| it.name == self.cockpit).ok_or_else(|| unknown("cockpit"))?,
            actuators: self.actuators.map(|count| count.clamp(2, 4)),
        })
    }

    pub(crate) fn into_unit(self) -> Result<Unit, String> {
        let is_long = |name: &String| name.chars().count() > 2 * LONGEST_NAME + 1;
        if self.items.len() > MOST_ITEMS
            || self.own.len() > MOST_OWN
            || [&self.chassis, &self.model].into_iter().chain(&self.clan_name).any(is_long)
        {
            return Err("it has more items, or a longer name, than an imported file may".to_owned());
        }
        if !self.items.iter().filter_map(|item| item.tons).all(|tons| (0.0..=MOST_TONS).contains(&tons)) {
            return Err(format!("an item's `tons` must be from 0 to {MOST_TONS}"));
        }
        let (legs, tech) = (self.legs, self.tech);
        let mut unit = Unit {
            frame: self.frame()?,
            chassis: self.chassis,
            clan_name: self.clan_name,
            model: self.model,
            loadout: self.loadout,
            year: self.year,
            transforms: self.transforms,
            engine_rating: Bounds::RATING.check(self.engine_rating, "`engine_rating`")?,
            walk_mp: Bounds::WALK.check(self.walk_mp, "`walk_mp`")?,
            heat_sinks: Bounds::SINKS.check(self.heat_sinks, "`heat_sinks`")?,
            omni_sinks: self.omni_sinks,
            sink: self.sink,
            quirks: self.quirks,
            retired: self.retired,
            own: self.own.into_iter().map(OwnItem::new).collect::<Result<_, _>>()?,
            ..Unit::bare(Bounds::MASS.check(self.tons, "`tons`")?, legs, tech)
        };
        for stored in self.locations {
            let at = location(&stored.at, legs)?;
            *unit.section_mut(at) = stored.into_section(tech)?;
        }
        for stored in &self.items {
            let item = Item::new(unit.identify(&stored.name), location(&stored.at, legs)?);
            let StoredItem { rear, turret, tons, .. } = *stored;
            unit.items.push(Item {
                rear,
                turret,
                tons,
                quirks: stored.quirks.clone(),
                part: stored.part.clone(),
                ..item
            });
        }
        let scale = Scale::of(&unit);
        for (item, stored) in unit.items.iter_mut().zip(self.items) {
            item.slots = match stored.slots {
                None => scale.spread(&item.thing, item.tech, item.location),
                Some(slots) => {
                    let each =
                        slots.iter().map(|(at, count)| Ok((location(at, legs)?, MOST_SLOTS.min(*count))));
                    each.collect::<Result<_, String>>()?
                }
            };
        }
        unit.tidy();
        Ok(unit)
    }
}

impl StoredSection {
    fn into_section(self, tech: Tech) -> Result<Section, String> {
        Ok(Section {
            armor: Bounds::SECTION_ARMOR.check(self.armor, "`armor`")?,
            rear_armor: self.rear_armor.min(self.armor),
            plating: self.plating.map(|name| identify(&name, tech)),
            structure: self.structure.map(|name| identify(&name, tech)),
            donor_mass: self.donor_tons.map(|tons| Bounds::MASS.check(tons, "`donor_tons`")).transpose()?,
            clan_case: self.clan_case,
            sinks: Bounds::SINKS.check(self.sinks.into(), "`sinks`")?,
            armor_slots: Bounds::COUNT.check(self.armor_slots.into(), "`armor_slots`")? as usize,
            structure_slots: Bounds::COUNT.check(self.structure_slots.into(), "`structure_slots`")? as usize,
            armored: self.armored,
        })
    }
}

pub(crate) fn location(code: &str, legs: Legs) -> Result<HitLocation, String> {
    let found = HitLocation::parse(code).filter(|at| legs.locations().contains(at));
    found.ok_or_else(|| format!("the mech has no location `{}`", crate::text::clip(code, 60)))
}
