//! What a file says in tabletop terms, and what became of its equipment.

use serde::Serialize;

use super::outfit::Outfit;
use super::unit::Unit;

/// The record sheet of an imported design. Every figure is the tabletop's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The chassis, as written.
    pub chassis: String,
    /// The name that the Clans know it by, where an .mtf gives one.
    pub clan_name: Option<String>,
    /// The model, which may be empty. For an omni .ssw it ends in the loadout's name.
    pub model: String,
    /// The loadout, if the design is one of an omni .ssw's.
    pub loadout: Option<String>,
    /// Tons.
    pub mass: u32,
    /// The number of heat sinks, of whatever kind.
    pub heat_sinks: u32,
    /// The heat that they shed in a turn.
    pub dissipation: u32,
    /// Walking movement points.
    pub walk_mp: u32,
    /// The points of every location, front and rear.
    pub armor_total: u32,
    /// The mass less all that it carries; below 0 if it is overweight.
    pub spare_tons: f64,
    /// Each construction rule that it breaks, its weight first.
    pub faults: Vec<String>,
    /// The weapons, in the order of the design's roster.
    pub weapons: Vec<SheetWeapon>,
    /// Equipment that has no effect here, one entry for each item.
    pub ignored: Vec<String>,
    /// Quirks that have no effect here, each once. Most are about upkeep, reputation or the like.
    pub ignored_quirks: Vec<String>,
    /// Names that the equipment table lacks, each once, as written.
    pub unknown: Vec<String>,
    /// The entries of an .mtf's weapon list that are support gear and not weapons.
    pub listed_gear: Vec<String>,
}

/// One weapon of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SheetWeapon {
    /// Its name in the equipment table, with `(OS)` after a one-shot make.
    pub name: String,
    /// The zone that holds it, or most of it.
    pub location: String,
    /// Whether it fires backwards.
    pub rear: bool,
    /// Whether it is the Clan make of a weapon that has two.
    pub clan: bool,
    /// Its heat in a turn, at its full rate of fire.
    pub heat: f64,
}

impl Sheet {
    /// What the design lacks, in words: `ignored: 2 Lift Hoist, Cargo`, and the like for quirks and for what is unknown.
    pub fn omissions(&self) -> impl Iterator<Item = String> {
        omissions(&self.ignored, &self.ignored_quirks, &self.unknown)
    }

    pub(super) fn new(unit: &Unit, outfit: Outfit) -> Self {
        let weapons = outfit.guns.iter().map(|gun| SheetWeapon {
            name: gun.name(),
            location: gun.location.zone_name(unit.legs).to_owned(),
            rear: gun.rear,
            clan: gun.is_clan(),
            heat: gun.heat(),
        });
        Self {
            chassis: unit.chassis.clone(),
            clan_name: unit.clan_name.clone(),
            model: unit.model.clone(),
            loadout: unit.loadout.clone(),
            mass: unit.mass,
            heat_sinks: unit.heat_sinks,
            dissipation: outfit.dissipation,
            walk_mp: unit.walk_mp,
            armor_total: unit.armor_total(),
            spare_tons: unit.spare_tons(),
            faults: unit.faults().into_iter().map(|fault| fault.words).collect(),
            weapons: weapons.collect(),
            ignored: outfit.ignored,
            ignored_quirks: outfit.ignored_quirks,
            unknown: outfit.unknown,
            listed_gear: unit.listed_gear.clone(),
        }
    }
}

pub(super) fn omissions(
    ignored: &[String],
    quirks: &[String],
    unknown: &[String],
) -> impl Iterator<Item = String> + use<> {
    let lists =
        [("ignored", counted(ignored)), ("ignored quirks", quirks.join(", ")), ("unknown", counted(unknown))];
    lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(title, names)| format!("{title}: {names}"))
}

/// Sorted names as `2 Lift Hoist, Cargo`.
fn counted(names: &[String]) -> String {
    let entry = |same: &[String]| match same.len() {
        1 => same[0].clone(),
        count => format!("{count} {}", same[0]),
    };
    names.chunk_by(String::eq).map(entry).collect::<Vec<_>>().join(", ")
}
