//! The rows of `equipment.toml`.

mod gear;
mod place;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use myomer::{DamageType, Kind};
use serde::{Deserialize, Serialize};

pub(crate) use self::gear::{Blow, Device, Extent, Gear, Marker, Role, Setting, Sizing, Tweak};
pub(crate) use self::place::Place;

/// The seconds that stand for a tabletop turn: the reload of the pods' PPC and SRM6.
pub(crate) const TURN_SECONDS: f64 = 5.0;

pub(crate) static ROWS: LazyLock<Rows> = LazyLock::new(|| {
    let mut rows: Rows =
        toml::from_str(include_str!("../equipment.toml")).expect("the built-in table is tested");
    rows.equipment.iter_mut().for_each(|gear| gear.role = Role::Working);
    rows
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tech {
    #[serde(rename = "is")]
    InnerSphere,
    Clan,
}

impl Tech {
    /// The figure for this make, where the Clan one may have its own.
    pub(crate) fn pick<T>(self, usual: T, clan: Option<T>) -> T {
        clan.filter(|_| self == Self::Clan).unwrap_or(usual)
    }

    /// What goes before a name to say this make.
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::InnerSphere => "IS ",
            Self::Clan => "Clan ",
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rows {
    pub(crate) weapons: Vec<Weapon>,
    equipment: Vec<Gear>,
    ignored: Vec<Gear>,
    fittings: Vec<Gear>,
    pub(crate) materials: Vec<Material>,
    pub(crate) munitions: Vec<Munition>,
    pub(crate) quirks: Vec<Quirk>,
    devices: BTreeMap<String, Device>,
    families: BTreeMap<String, WeaponType>,
    pub(crate) words: BTreeMap<String, String>,
}

impl Rows {
    pub(crate) fn gear(&self) -> impl Iterator<Item = &Gear> {
        self.equipment.iter().chain(&self.ignored).chain(&self.fittings)
    }
}

/// The head of `equipment.toml` explains the fields.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Weapon {
    pub(crate) name: String,
    pub(crate) also: Vec<String>,
    pub(crate) tech: Option<Tech>,
    pub(crate) made: Option<Tech>,
    pub(crate) family: String,
    /// For a game's own weapon, which is of no family.
    #[serde(skip)]
    pub(crate) own_type: Option<WeaponType>,
    pub(crate) at: Place,
    pub(crate) unaimed: bool,
    pub(crate) needs_fusion: bool,
    pub(crate) slots: usize,
    pub(crate) tons: f64,
    pub(crate) clan_tons: Option<f64>,
    pub(crate) to_hit: f64,
    pub(crate) target_heat: f64,
    pub(crate) marks: f64,
    pub(crate) damage: f64,
    pub(crate) heat: f64,
    pub(crate) range: f64,
    pub(crate) min_range: f64,
    pub(crate) shots: f64,
    pub(crate) shots_of: BTreeMap<String, f64>,
    pub(crate) burst: Option<u32>,
    pub(crate) missiles: u32,
    pub(crate) one_shot: bool,
    pub(crate) nominal: bool,
}

impl Weapon {
    pub(crate) fn weapon_type(&self) -> &WeaponType {
        self.own_type.as_ref().unwrap_or_else(|| &ROWS.families[&self.family])
    }

    /// Whether a targeting computer leaves it out, as it does flamers and machine guns.
    pub(crate) fn is_unaimed(&self) -> bool {
        self.unaimed || self.own_type.is_none() && self.weapon_type().cycle.is_some()
    }

    pub(crate) fn replaces_an_omnis_forearm(&self) -> bool {
        let is_light = ["AP Gauss Rifle", "Magshot"].contains(&self.name.as_str());
        self.family == "gauss" && !is_light || self.name.ends_with("PPC") || self.name.contains("AC")
    }

    pub(crate) fn burst(&self) -> u32 {
        self.burst.unwrap_or(1)
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponType {
    pub(crate) kind: Kind,
    pub(crate) cycle: Option<f64>,
    pub(crate) damage_type: Option<DamageType>,
    #[serde(default)]
    pub(crate) beam: bool,
    #[serde(default)]
    pub(crate) guided: bool,
    #[serde(default)]
    pub(crate) inert: bool,
    #[serde(default)]
    pub(crate) explodes: bool,
    #[serde(default)]
    pub(crate) to_hit: f64,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Munition {
    pub(crate) name: String,
    pub(crate) also: Vec<String>,
    pub(crate) rounds: Option<f64>,
    plain: bool,
    pub(crate) to_hit: f64,
    pub(crate) target_heat: f64,
    pub(crate) damage: Option<f64>,
}

impl Munition {
    /// Whether what it does on the tabletop is lost when it fires here.
    pub(crate) fn is_ignored(&self) -> bool {
        !self.plain && self.to_hit == 0.0 && self.target_heat == 0.0
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Quirk {
    pub(crate) name: String,
    pub(crate) also: Vec<String>,
    pub(crate) twist: f64,
    pub(crate) fixed_torso: bool,
    pub(crate) weapon: Option<Tweak>,
    pub(crate) sinks: i32,
    pub(crate) sight: Option<f64>,
    pub(crate) sway: Option<f64>,
    pub(crate) hull: Option<f64>,
    pub(crate) head: i32,
    given: bool,
}

impl Quirk {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        ROWS.quirks.iter().find(|quirk| quirk.name == name)
    }

    pub(crate) fn has_effect(&self) -> bool {
        *self != Self { name: self.name.clone(), also: self.also.clone(), ..Self::default() }
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Material {
    pub(crate) name: String,
    pub(crate) also: Vec<String>,
    pub(crate) strength: Option<f64>,
    pub(crate) resists: BTreeMap<DamageType, f64>,
    pub(crate) points: Option<f64>,
    pub(crate) clan_points: Option<f64>,
    pub(crate) share: Option<f64>,
    pub(crate) slots: usize,
    pub(crate) clan_slots: Option<usize>,
    pub(crate) at: Place,
    pub(crate) made: Option<Tech>,
    pub(crate) needs: Option<String>,
    pub(crate) device: Option<String>,
    pub(crate) ignored: bool,
}

/// A row of any list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Row {
    Weapon(&'static Weapon),
    Gear(&'static Gear),
    Material(&'static Material),
}

impl Row {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let gear = ROWS.gear().map(Self::Gear);
        ROWS.weapons.iter().map(Self::Weapon).chain(gear).chain(ROWS.materials.iter().map(Self::Material))
    }

    /// Its name, and then its other spellings.
    pub(crate) fn spellings(self) -> impl Iterator<Item = &'static str> {
        let (name, also) = match self {
            Self::Weapon(row) => (&row.name, &row.also),
            Self::Gear(row) => (&row.name, &row.also),
            Self::Material(row) => (&row.name, &row.also),
        };
        std::iter::once(name).chain(also).map(String::as_str)
    }
}
