//! The record sheet, and what can be put on it.

use myomer::Design;
use myomer_formats::refit::{self, Category, HeatLine, Kinds, RecordSheet};
use serde::Serialize;
use ts_rs::TS;

use crate::edit::Component;
use crate::refusal::Refusal;
use crate::searchable::Searchable;

const LONGEST_SEARCH: usize = 200;

#[derive(Serialize, TS)]
pub(crate) struct Sheet {
    tons: u32,
    /// Below 0 if it is overweight.
    spare_tons: f64,
    /// What its structure, engine and so on weigh.
    weights: Vec<(String, f64)>,
    walk: u32,
    engine_rating: u32,
    choices: Vec<Choice>,
    heat_sinks: u32,
    dissipation: u32,
    heat_line: Option<String>,
    armor: u32,
    armor_tons: f64,
    locations: Vec<Bay>,
    /// Whether an earlier release's conversion gave it its figures.
    is_outdated: bool,
}

#[derive(Serialize, TS)]
struct Choice {
    of: Component,
    chosen: String,
    kinds: Vec<String>,
}

#[derive(Serialize, TS)]
struct Bay {
    name: String,
    armor: u32,
    most_armor: u32,
    free_slots: i32,
    heat_sinks: u32,
    items: Vec<Mounted>,
}

#[derive(Serialize, TS)]
struct Mounted {
    name: String,
    part: Option<String>,
    #[ts(type = r#""weapon" | "ammo" | "gear""#)]
    category: Category,
    tons: f64,
    slots: usize,
    rear: bool,
    /// The ammunition that would go with it.
    ammo_tons: f64,
}

/// What a refit can add.
#[derive(Serialize, TS)]
pub struct Equipment {
    name: String,
    /// Whether the search was for its whole name.
    is_named: bool,
    #[ts(type = r#""weapon" | "ammo" | "gear""#)]
    category: Category,
    tons: f64,
    slots: usize,
    /// The ammunition that would come with it.
    ammo_tons: f64,
    /// A weapon's tabletop damage and heat in a turn, and its range in metres.
    damage: Option<f64>,
    heat: Option<f64>,
    range: Option<f64>,
}

impl Sheet {
    pub(crate) fn of(design: &Design) -> Option<Self> {
        let sheet = RecordSheet::of(design).ok()?;
        let locations = sheet.locations.iter().map(|section| {
            let items = sheet.items.iter().filter(|item| item.location == section.name).map(|item| Mounted {
                name: item.name.clone(),
                part: item.part.clone(),
                category: item.category,
                tons: item.tons,
                slots: item.slots,
                rear: item.rear,
                ammo_tons: item.ammo_tons,
            });
            Bay {
                name: section.name.clone(),
                armor: section.armor,
                most_armor: section.most_armor,
                free_slots: section.free_slots,
                heat_sinks: section.heat_sinks,
                items: items.collect(),
            }
        });
        Some(Self {
            tons: sheet.tons,
            spare_tons: sheet.spare_tons,
            weights: sheet.weights.iter().map(|weight| (weight.name.clone(), weight.tons)).collect(),
            walk: sheet.walk_mp,
            engine_rating: sheet.engine_rating,
            choices: choices(&sheet),
            heat_sinks: sheet.heat_sinks,
            dissipation: sheet.dissipation,
            heat_line: HeatLine::of(design).map(|line| line.to_string()),
            armor: sheet.armor,
            armor_tons: sheet.armor_tons,
            locations: locations.collect(),
            is_outdated: refit::is_outdated(design),
        })
    }
}

fn choices(sheet: &RecordSheet) -> Vec<Choice> {
    let Kinds { engines, gyros, cockpits, structures, armors, sinks, .. } = refit::kinds();
    let all = [
        (Component::Engine, &sheet.engine, engines),
        (Component::Gyro, &sheet.gyro, gyros),
        (Component::Cockpit, &sheet.cockpit, cockpits),
        (Component::Structure, &sheet.structure, structures),
        (Component::Armour, &sheet.armor_kind, armors),
        (Component::HeatSinks, &sheet.sink_kind, sinks),
    ];
    all.map(|(of, chosen, kinds)| Choice { of, chosen: chosen.clone(), kinds }).into()
}

/// The equipment whose name has every word of the text. Sinks and armour are counted, and are not among it.
pub(crate) fn equipment(design: &Design, text: &str) -> Result<Vec<Equipment>, Refusal> {
    let text: String = text.chars().take(LONGEST_SEARCH).collect();
    let (whole, words) = (Searchable::word(&text), text.split_whitespace().map(Searchable::word));
    let words: Vec<_> = words.collect();
    let found = RecordSheet::of(design)?.equipment().into_iter().filter(|it| {
        let name = Searchable::new([it.name.as_str()]);
        [Category::Weapon, Category::Ammo, Category::Gear].contains(&it.category)
            && words.iter().all(|word| name.has(word))
    });
    let described = found.map(|it| Equipment {
        is_named: Searchable::word(it.name.trim_start_matches("IS ").trim_start_matches("Clan ")) == whole,
        name: it.name,
        category: it.category,
        tons: it.tons,
        slots: it.slots,
        ammo_tons: it.ammo_tons,
        damage: it.damage,
        heat: it.heat,
        range: it.range,
    });
    Ok(described.collect())
}
