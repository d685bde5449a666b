//! What a refit can add, and the kinds of engine, structure and the like that it can choose from.

use serde::Serialize;

use crate::import::capacity::kilograms;
use crate::import::frame::{COCKPITS, ENGINES, GYROS};
use crate::import::hit_location::Legs;
use crate::import::own_gear::HEX_METRES;
use crate::import::size::Scale;
use crate::import::table::{Material, ROWS, Role, Tech};
use crate::import::thing::{Feed, Identity, Thing};
use crate::import::unit::{Sink, Unit};

/// What sort of thing an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Category {
    /// A gun or a launcher.
    Weapon,
    /// A bin of ammunition.
    Ammo,
    /// Any other equipment, known or not.
    Gear,
    /// A heat sink, which a sheet counts and does not list.
    HeatSink,
    /// Armour, which a sheet gives by location.
    Armor,
}

impl Category {
    pub(super) fn of(thing: &Thing) -> Self {
        match thing {
            Thing::Weapon { .. } => Self::Weapon,
            Thing::Ammo { .. } | Thing::GearAmmo(..) => Self::Ammo,
            Thing::Gear(_) | Thing::Material(_) | Thing::Unknown(_) => Self::Gear,
        }
    }
}

/// Something that a refit can add.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Equipment {
    /// The name that an [`Order`](super::Order) takes.
    pub name: String,
    /// What sort of thing it is.
    pub category: Category,
    /// Its weight. A targeting computer's grows with the weapons aboard.
    pub tons: f64,
    /// Its slots. A heat sink's are those that it takes outside the engine.
    pub slots: usize,
    /// The name of a ton of its ammunition, if it takes any.
    pub ammo: Option<String>,
    /// The tons of that which [`Order::with_ammo`](super::Order::with_ammo) would bring: none if the mech has some.
    pub ammo_tons: f64,
    /// A weapon's tabletop damage in a turn of 5 s, at its full rate.
    pub damage: Option<f64>,
    /// Its tabletop heat in the same time.
    pub heat: Option<f64>,
    /// Its range in metres.
    pub range: Option<f64>,
}

fn makes(thing: &Thing, only: Option<Tech>) -> impl Iterator<Item = Tech> + use<> {
    let all =
        [Tech::InnerSphere, Tech::Clan].into_iter().filter(move |tech| only.is_none_or(|own| own == *tech));
    all.take(if thing.has_two_makes() { 2 } else { 1 })
}

/// Everything that a refit can add, at its size on a plain biped of `mech_tons`. Munitions are named after the ammunition.
///
/// [`RecordSheet::equipment`](super::RecordSheet::equipment) is exact for one mech.
pub fn equipment(mech_tons: u32) -> Vec<Equipment> {
    let usual = Unit::bare(mech_tons, Legs::Two, Tech::InnerSphere);
    equipment_for(&Unit { engine_rating: mech_tons.saturating_mul(4), ..usual })
}

pub(super) fn equipment_for(unit: &Unit) -> Vec<Equipment> {
    let scale = Scale::of(unit);
    let own = unit.own.iter().map(|own| (own.thing.clone(), None));
    let weapons = ROWS.weapons.iter().map(|row| (Thing::Weapon { row, feed: Feed::Usual }, row.tech));
    let gear = ROWS.gear().filter(|gear| !matches!(gear.role, Role::Frame | Role::Engine | Role::Sink));
    let describe = |thing: &Thing, tech: Tech| {
        let row = if let Thing::Weapon { row, .. } = thing { Some(row) } else { None };
        let ammo = thing.ammunition().map(|bin| bin.name(tech));
        let is_dry = ammo.is_some() && !unit.items.iter().any(|bin| thing.takes(&bin.thing));
        Equipment {
            name: thing.name(tech),
            category: Category::of(thing),
            tons: kilograms(scale.tons(thing, tech)),
            slots: scale.slots(thing, tech),
            ammo,
            ammo_tons: is_dry.into(),
            damage: row.map(|row| kilograms(row.damage * f64::from(row.burst()))),
            heat: row.map(|row| kilograms(row.heat * f64::from(row.burst()))),
            range: row.map(|row| kilograms(row.range * HEX_METRES)),
        }
    };
    let (mut all, mut bins) = (Vec::new(), Vec::new());
    for (thing, only) in own.chain(weapons).chain(gear.map(|gear| (Thing::Gear(gear), None))) {
        all.extend(makes(&thing, only).map(|tech| describe(&thing, tech)));
        bins.extend(thing.ammunition().map(|bin| describe(&bin, Tech::InnerSphere)));
    }
    bins.dedup();
    let counted = [
        ("Heat Sink", Category::HeatSink, unit.sink_tons(), unit.sink_slots(1)),
        ("Armor", Category::Armor, 0.5, 0),
    ];
    let counted = counted.map(|(name, category, tons, slots)| {
        let (ammo, damage, heat, range) = (None, None, None, None);
        Equipment { name: name.into(), category, tons, slots, ammo, ammo_tons: 0.0, damage, heat, range }
    });
    all.into_iter().chain(bins).chain(counted).collect()
}

/// The names that a [`Change`](super::Change) of a kind takes, and that a record sheet shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Kinds {
    /// Of engine.
    pub engines: Vec<String>,
    /// Of gyro.
    pub gyros: Vec<String>,
    /// Of cockpit.
    pub cockpits: Vec<String>,
    /// Of structure.
    pub structures: Vec<String>,
    /// Of armour.
    pub armors: Vec<String>,
    /// Of heat sink.
    pub sinks: Vec<String>,
}

pub(super) fn structures() -> Vec<Identity> {
    materials(|row| row.share.is_some())
}

pub(super) fn armors() -> Vec<Identity> {
    materials(|row| row.points.is_some())
}

fn materials(test: fn(&&Material) -> bool) -> Vec<Identity> {
    let things = ROWS.materials.iter().filter(test).map(Thing::Material);
    let each = |thing: Thing| makes(&thing, None).map(move |tech| Identity::plain(thing.clone(), tech));
    things.flat_map(each).collect()
}

/// Every kind of engine, gyro, cockpit, structure, armour and heat sink, the usual one first.
pub fn kinds() -> Kinds {
    let names = |all: Vec<Identity>| all.iter().map(Identity::name).collect();
    Kinds {
        engines: ENGINES.iter().map(|it| it.name.to_owned()).collect(),
        gyros: GYROS.iter().map(|it| it.name.to_owned()).collect(),
        cockpits: COCKPITS.iter().map(|it| it.name.to_owned()).collect(),
        structures: names(structures()),
        armors: names(armors()),
        sinks: Sink::ALL.iter().map(|it| it.name().to_owned()).collect(),
    }
}
