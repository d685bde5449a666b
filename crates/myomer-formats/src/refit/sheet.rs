//! The record sheet, as a refit's user sees it.

use myomer::Design;
use serde::Serialize;

use super::equipment::{Category, Equipment, equipment_for};
use super::opened::Opened;
use super::renames::Renames;
use crate::Error;
use crate::import::capacity::kilograms;
use crate::import::outfit::Outfit;
use crate::import::size::Scale;
use crate::import::thing::Identity;
use crate::import::unit::{self, Item, Unit};

/// The surplus heat at which a mech on the tabletop is sure to shut down.
const SHUTDOWN_HEAT: f64 = 30.0;

/// The tabletop's description of a design.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RecordSheet {
    /// The chassis and the model.
    pub name: String,
    /// The mech's mass.
    pub tons: u32,
    /// Its mass less all its `weights`; below 0 if it is overweight.
    pub spare_tons: f64,
    /// What its structure, engine, armour, items and so on weigh.
    pub weights: Vec<Weight>,
    /// Each construction rule that it breaks, its weight first.
    pub faults: Vec<String>,
    /// Walking movement points.
    pub walk_mp: u32,
    /// The kind of engine. This and the other kinds are names from [`kinds`](super::kinds).
    pub engine: String,
    /// The engine's rating.
    pub engine_rating: u32,
    /// The kind of gyro.
    pub gyro: String,
    /// The kind of cockpit.
    pub cockpit: String,
    /// The kind of structure, or `Patchwork` if its locations differ.
    pub structure: String,
    /// The kind of armour, or `Patchwork` if its locations differ.
    pub armor_kind: String,
    /// The kind of heat sink.
    pub sink_kind: String,
    /// The number of heat sinks.
    pub heat_sinks: u32,
    /// Those of them that come with the engine, and weigh nothing.
    pub free_sinks: u32,
    /// The heat that they shed in a turn.
    pub dissipation: u32,
    /// The heat that all its guns and launchers make in a turn, at their full rate.
    pub heat: f64,
    /// The volley of them all at which it shuts down on the tabletop; none if it never does.
    pub tabletop_volleys: Option<u32>,
    /// The points of every location, front and rear.
    pub armor: u32,
    /// What those points weigh, to the half ton above.
    pub armor_tons: f64,
    /// Its locations.
    pub locations: Vec<Section>,
    /// Its weapons, ammunition and equipment, by location.
    pub items: Vec<Mounted>,
    #[serde(skip)]
    source: Source,
}

/// The unit that a sheet shows. Two sheets are equal if they show the same.
#[derive(Clone, Debug)]
struct Source(Box<Unit>);

impl PartialEq for Source {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// One heading of a [`RecordSheet`]'s weights.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weight {
    /// What it is, such as `engine`.
    pub name: String,
    /// What that weighs.
    pub tons: f64,
}

/// One location of a [`RecordSheet`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// The name of its zone.
    pub name: String,
    /// Its points, front and rear.
    pub armor: u32,
    /// The most points that it can carry.
    pub most_armor: u32,
    /// Its empty slots; below 0 if it is overfull.
    pub free_slots: i32,
    /// The heat sinks in its slots.
    pub heat_sinks: u32,
}

/// One item of a [`RecordSheet`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mounted {
    /// The name that an [`Order`](super::Order) takes. It starts with `IS` or `Clan` where the two makes differ.
    pub name: String,
    /// The name of the subsystem that it becomes, if it becomes one. The jets of a location share theirs.
    pub part: Option<String>,
    /// A weapon, ammunition or gear.
    pub category: Category,
    /// The zone that holds it, or most of it.
    pub location: String,
    /// Whether it fires backwards. A user names such a weapon with `(R)` after it.
    pub rear: bool,
    /// Its weight; 0 for an unknown item.
    pub tons: f64,
    /// Its slots, in all locations.
    pub slots: usize,
    /// For ammunition, the name of an item aboard that takes it.
    pub feeds: Option<String>,
    /// The tons of ammunition that only it draws on, which [`Order::with_ammo`](super::Order::with_ammo) would take with it.
    pub ammo_tons: f64,
}

impl RecordSheet {
    /// The record sheet that a design carries.
    pub fn of(design: &Design) -> Result<Self, Error> {
        let opened = Opened::new(design)?;
        Ok(Self::new(&opened.unit, &Renames::find(design.blueprint(), &opened.baseline)))
    }

    /// Everything that a refit can add, at its size on this mech, with the mech's own items first.
    pub fn equipment(&self) -> Vec<Equipment> {
        equipment_for(&self.source.0)
    }

    pub(super) fn new(unit: &Unit, renames: &Renames) -> Self {
        let (scale, outfit) = (Scale::of(unit), Outfit::new(unit));
        let takers =
            |bin: &Item| unit.items.iter().filter(|it| it.thing.takes(&bin.thing)).collect::<Vec<_>>();
        let items = unit.items.iter().map(|item| {
            let own_bins =
                unit.items.iter().filter(|bin| item.thing.takes(&bin.thing) && takers(bin).len() == 1);
            Mounted {
                name: item.name(),
                part: item.part.as_deref().map(|part| renames.shown(part).to_owned()),
                category: Category::of(&item.thing),
                location: item.location.zone_name(unit.legs).to_owned(),
                rear: item.rear,
                tons: kilograms(scale.weigh(item)),
                slots: item.slots.values().sum(),
                feeds: takers(item).first().map(|taker| taker.name()),
                ammo_tons: kilograms(own_bins.map(|bin| scale.weigh(bin)).sum()),
            }
        });
        let locations = unit.legs.locations().iter().map(|at| Section {
            name: at.zone_name(unit.legs).to_owned(),
            armor: unit.section(*at).armor,
            most_armor: unit.most_armor(*at),
            free_slots: unit.free_slots(*at),
            heat_sinks: unit.section(*at).sinks,
        });
        let weights =
            unit.weights().map(|(name, tons)| Weight { name: name.to_owned(), tons: kilograms(tons) });
        let heat = kilograms(outfit.guns.iter().map(|gun| gun.heat() * gun.heat_factor()).sum());
        let surplus = heat - f64::from(outfit.dissipation) - f64::from(outfit.extra_dissipation);
        Self {
            name: unit.name(),
            tons: unit.mass,
            spare_tons: unit.spare_tons(),
            weights: weights.into_iter().filter(|weight| weight.tons != 0.0).collect(),
            faults: unit.faults().into_iter().map(|fault| fault.words).collect(),
            walk_mp: unit.walk_mp,
            engine: unit.frame.engine.name.to_owned(),
            engine_rating: unit.engine_rating,
            gyro: unit.frame.gyro.name.to_owned(),
            cockpit: unit.frame.cockpit.name.to_owned(),
            structure: material_name(unit, |section| &section.structure),
            armor_kind: material_name(unit, |section| &section.plating),
            sink_kind: unit.sink.name().to_owned(),
            heat_sinks: unit.heat_sinks,
            free_sinks: unit.frame.engine.free_sinks,
            dissipation: outfit.dissipation,
            heat,
            tabletop_volleys: (surplus > 0.0).then(|| (SHUTDOWN_HEAT / surplus).ceil() as u32),
            armor: unit.armor_total(),
            armor_tons: unit.armor_tons(),
            locations: locations.collect(),
            items: items.collect(),
            source: Source(Box::new(unit.clone())),
        }
    }
}

fn material_name(unit: &Unit, of: fn(&unit::Section) -> &Option<Identity>) -> String {
    let name = |at: &_| of(unit.section(*at)).as_ref().map_or("Standard".to_owned(), Identity::name);
    let mut names: Vec<_> = unit.legs.locations().iter().map(name).collect();
    names.dedup();
    if names.len() == 1 { names.remove(0) } else { "Patchwork".to_owned() }
}
