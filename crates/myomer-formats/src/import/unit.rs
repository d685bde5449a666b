//! A mech as the tabletop describes it: what both formats are read into, and what a refit changes.

use std::collections::BTreeMap;

use myomer::design::Key;
use serde::{Deserialize, Serialize};

use super::frame::{Frame, packed};
use super::hit_location::{HitLocation, Legs};
use super::identify::identify;
use super::own_gear::OwnItem;
use super::table::{Gear, Material, Quirk, Role, Tech, Weapon};
use super::thing::{Identity, Thing};
use super::words::squash;
use crate::Diagnostic;

/// Twice what the largest mech has slots for.
pub(crate) const MOST_ITEMS: usize = 256;
pub(crate) const LONGEST_NAME: usize = 200;

/// Each part's `link` and `generator`, by its name.
pub(crate) type Wiring = BTreeMap<String, BTreeMap<Key, String>>;

/// What a record sheet says of one location, apart from its equipment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    /// Points, front and rear together.
    pub(crate) armor: u32,
    /// Those of them that are on its back.
    pub(crate) rear_armor: u32,
    pub(crate) plating: Option<Identity>,
    pub(crate) structure: Option<Identity>,
    /// The mass of the mech that it was built for, where that is another.
    pub(crate) donor_mass: Option<u32>,
    /// Whether anything in it that can explode is given CASE.
    pub(crate) clan_case: bool,
    /// The heat sinks in its slots.
    pub(crate) sinks: u32,
    /// The slots that the mech's armour and structure take here.
    pub(crate) armor_slots: usize,
    pub(crate) structure_slots: usize,
    /// What is in each of its armoured slots.
    pub(crate) armored: Vec<String>,
}

impl Section {
    /// The slots of armour if `kind` is 0, and otherwise those of structure.
    pub(crate) fn material_slots(&mut self, kind: usize) -> &mut usize {
        if kind == 0 { &mut self.armor_slots } else { &mut self.structure_slots }
    }
}

pub(crate) fn material(named: &Option<Identity>) -> Option<&'static Material> {
    if let Thing::Material(material) = named.as_ref()?.thing { Some(material) } else { None }
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) thing: Thing,
    pub(crate) tech: Tech,
    /// Where it is, or most of it.
    pub(crate) location: HitLocation,
    pub(crate) rear: bool,
    pub(crate) turret: bool,
    /// Its weight, where that varies and is not the usual one.
    pub(crate) tons: Option<f64>,
    /// The slots that it takes in each location.
    pub(crate) slots: BTreeMap<HitLocation, usize>,
    pub(crate) quirks: Vec<String>,
    /// The name of the subsystem that it becomes, if it becomes one.
    pub(crate) part: Option<String>,
}

impl Item {
    /// An item that takes no slot yet.
    pub(crate) fn new(identity: Identity, location: HitLocation) -> Self {
        let Identity { thing, tech, rear, turret } = identity;
        Self {
            thing,
            tech,
            location,
            rear,
            turret,
            tons: None,
            slots: BTreeMap::new(),
            quirks: Vec::new(),
            part: None,
        }
    }

    pub(crate) fn name(&self) -> String {
        self.thing.name(self.tech)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sink {
    Single,
    Compact,
    Double,
    ClanDouble,
    Laser,
}

impl Sink {
    pub(crate) const ALL: [Self; 5] =
        [Self::Single, Self::Double, Self::ClanDouble, Self::Compact, Self::Laser];
    pub(crate) const CHOICES: &str = "Single, Double, Compact or Laser";

    /// The kind that a file names; a double is of the make `assumed` unless it says.
    pub(crate) fn parse(written: &str, assumed: Tech) -> Option<Self> {
        let squashed = squash(written);
        let has = |words: &[&str]| words.iter().any(|word| squashed.contains(word));
        let is_inner_sphere = squashed.starts_with("is") || has(&["innersphere"]);
        // Prototype doubles do not fit in an engine, so they are counted where they stand.
        if squashed.is_empty() || has(&["single", "standard", "prototype", "freezer"]) {
            Some(Self::Single)
        } else if has(&["compact"]) {
            Some(Self::Compact)
        } else if has(&["laser"]) {
            Some(Self::Laser)
        } else if has(&["double"]) && (has(&["clan"]) || assumed == Tech::Clan && !is_inner_sphere) {
            Some(Self::ClanDouble)
        } else {
            has(&["double"]).then_some(Self::Double)
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Single => "Single",
            Self::Compact => "Compact",
            Self::Double => "IS Double",
            Self::ClanDouble => "Clan Double",
            Self::Laser => "Laser",
        }
    }

    pub(crate) fn is_double(self) -> bool {
        matches!(self, Self::Double | Self::ClanDouble | Self::Laser)
    }

    pub(crate) fn slots(self) -> usize {
        match self {
            Self::Single | Self::Compact => 1,
            Self::ClanDouble | Self::Laser => 2,
            Self::Double => 3,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub(crate) chassis: String,
    pub(crate) clan_name: Option<String>,
    pub(crate) model: String,
    pub(crate) loadout: Option<String>,
    pub(crate) year: Option<u32>,
    pub(crate) mass: u32,
    /// The make of an item whose name does not say.
    pub(crate) tech: Tech,
    pub(crate) legs: Legs,
    /// Whether it is a LAM or a QuadVee.
    pub(crate) transforms: bool,
    pub(crate) frame: Frame,
    pub(crate) engine_rating: u32,
    /// This and the engine's slots in each side torso follow from the frame, when the unit is tidied.
    pub(crate) torso_cockpit: bool,
    pub(crate) engine_side_slots: usize,
    pub(crate) walk_mp: u32,
    pub(crate) heat_sinks: u32,
    /// For an omni, the sinks of its base chassis.
    pub(crate) omni_sinks: Option<u32>,
    pub(crate) sink: Sink,
    /// By [`HitLocation`].
    pub(crate) sections: [Section; 9],
    pub(crate) items: Vec<Item>,
    pub(crate) quirks: Vec<String>,
    /// The names of parts that were removed, which no other may take.
    pub(crate) retired: Vec<String>,
    /// Where an earlier conversion wired its parts.
    pub(crate) wiring: Wiring,
    /// What a game has defined for it, mounted or not.
    pub(crate) own: Vec<OwnItem>,
    /// The support gear in an .mtf's weapon list.
    pub(crate) listed_gear: Vec<String>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Unit {
    /// A nameless mech with the usual frame, and no rating, sinks, armour or items.
    pub(crate) fn bare(mass: u32, legs: Legs, tech: Tech) -> Self {
        Self {
            chassis: String::new(),
            clan_name: None,
            model: String::new(),
            loadout: None,
            year: None,
            mass,
            tech,
            legs,
            transforms: false,
            frame: Frame::usual(mass),
            engine_rating: 0,
            torso_cockpit: false,
            engine_side_slots: 0,
            walk_mp: 0,
            heat_sinks: 0,
            omni_sinks: None,
            sink: Sink::Single,
            sections: Default::default(),
            items: Vec::new(),
            quirks: Vec::new(),
            retired: Vec::new(),
            wiring: Wiring::new(),
            own: Vec::new(),
            listed_gear: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// What a name stands for on this mech: one of its own items, or else the tabletop's.
    pub(crate) fn identify(&self, written: &str) -> Identity {
        let own = self.own.iter().find_map(|own| own.identify(written, self.tech));
        own.unwrap_or_else(|| identify(written, self.tech))
    }

    pub(crate) fn gear(&self) -> impl Iterator<Item = (&'static Gear, &Item)> {
        self.items
            .iter()
            .filter_map(|item| if let Thing::Gear(gear) = item.thing { Some((gear, item)) } else { None })
    }

    pub(crate) fn weapons(&self) -> impl Iterator<Item = &'static Weapon> {
        self.items
            .iter()
            .filter_map(|item| if let Thing::Weapon { row, .. } = item.thing { Some(row) } else { None })
    }

    pub(crate) fn name(&self) -> String {
        format!("{} {}", self.chassis, self.model).trim().to_owned()
    }

    /// Each name that a player may know its chassis by: `Mad Cat (Timber Wolf)` has three.
    pub(crate) fn chassis_names(&self) -> impl Iterator<Item = &str> {
        let halves = self.chassis.strip_suffix(')').and_then(|open| open.split_once('('));
        let halves = halves.into_iter().flat_map(|(outer, inner)| [outer.trim(), inner.trim()]);
        std::iter::once(self.chassis.as_str()).chain(halves).chain(self.clan_name.as_deref())
    }

    pub(crate) fn section(&self, location: HitLocation) -> &Section {
        &self.sections[location as usize]
    }

    pub(crate) fn section_mut(&mut self, location: HitLocation) -> &mut Section {
        &mut self.sections[location as usize]
    }

    /// Its quirks that the table knows.
    pub(crate) fn known_quirks(&self) -> impl Iterator<Item = &'static Quirk> {
        self.quirks.iter().filter_map(|name| Quirk::named(name))
    }

    pub(crate) fn armor_total(&self) -> u32 {
        self.sections.iter().fold(0, |total, section| total.saturating_add(section.armor))
    }

    /// Puts everything in one order, so that a mech converts alike however its file or its refit lists it.
    pub(crate) fn tidy(&mut self) {
        self.torso_cockpit = self.frame.cockpit.is_in_torso();
        self.engine_side_slots = packed(self.frame.engine.slots[1], self.mass);
        self.items.retain(|item| !matches!(item.thing, Thing::Gear(gear) if gear.role == Role::Frame));
        // Some files have slots for a third leg that the mech lacks.
        for item in self.items.iter_mut().filter(|item| !self.legs.locations().contains(&item.location)) {
            (item.location, item.slots) = (HitLocation::CenterTorso, BTreeMap::new());
        }
        self.items.iter_mut().for_each(|item| item.quirks.sort());
        self.items.sort_by_cached_key(|item| (item.location, item.name(), item.rear, item.quirks.clone()));
        self.quirks.sort();
        self.quirks.dedup();
    }
}
