//! The rows of equipment that is no gun, and what each does.

use std::collections::BTreeMap;

use myomer::design::Key;
use serde::{Deserialize, Serialize};

use super::{Place, ROWS, Tech, Weapon};

/// Anything in a slot but weapons, ammunition and materials.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Gear {
    pub(crate) name: String,
    pub(crate) also: Vec<String>,
    pub(crate) role: Role,
    pub(crate) per: Option<Extent>,
    pub(crate) slots: Option<usize>,
    pub(crate) clan_slots: Option<usize>,
    pub(crate) tons: Option<f64>,
    pub(crate) clan_tons: Option<f64>,
    pub(crate) share: f64,
    pub(crate) clan_share: Option<f64>,
    pub(crate) whole: bool,
    pub(crate) slot_share: f64,
    pub(crate) sized: Option<Sizing>,
    pub(crate) shots: f64,
    pub(crate) clan_shots: Option<f64>,
    pub(crate) fits: Vec<String>,
    pub(crate) at: Place,
    pub(crate) clan_at: Option<Place>,
    pub(crate) each: bool,
    pub(crate) scattered: bool,
    pub(crate) actuators: Option<[usize; 2]>,
    pub(crate) made: Option<Tech>,
    pub(crate) class: Option<String>,
    pub(crate) needs: Option<String>,
    pub(crate) excludes: Vec<String>,
    pub(crate) not_superheavy: bool,
    pub(crate) jets: f64,
    pub(crate) aimed: bool,
    pub(crate) device: Option<String>,
    /// Whether a game has defined it.
    #[serde(skip)]
    pub(crate) is_own: bool,
    #[serde(skip)]
    pub(crate) own_device: Option<Device>,
    pub(crate) blow: Option<Blow>,
    pub(crate) marker: Option<Marker>,
    pub(crate) tweak: Option<Tweak>,
    pub(crate) sinks: i32,
    pub(crate) armor: i32,
}

impl Gear {
    pub(crate) fn slots(&self, tech: Tech) -> usize {
        tech.pick(self.slots.unwrap_or(1), self.clan_slots)
    }

    pub(crate) fn tons(&self, tech: Tech) -> f64 {
        tech.pick(self.tons.unwrap_or(1.0), self.clan_tons)
    }

    pub(crate) fn share(&self, tech: Tech) -> f64 {
        tech.pick(self.share, self.clan_share)
    }

    pub(crate) fn shots(&self, tech: Tech) -> f64 {
        tech.pick(self.shots, self.clan_shots)
    }

    pub(crate) fn takes_ammunition(&self) -> bool {
        self.shots > 0.0
    }

    pub(crate) fn has_two_makes(&self) -> bool {
        self.clan_slots.is_some() || self.clan_tons.or(self.clan_share).or(self.clan_shots).is_some()
    }

    /// The device that it becomes, if it becomes one.
    pub(crate) fn device(&self) -> Option<&Device> {
        self.own_device.as_ref().or_else(|| Device::named(&self.device))
    }

    /// Whether a rule that names this word means it.
    pub(crate) fn is(&self, word: &str) -> bool {
        self.name == word || self.class.as_deref() == Some(word)
    }

    /// Whether it is an addition to a weapon, as a capacitor is to a PPC.
    pub(crate) fn is_fitted(&self) -> bool {
        !self.fits.is_empty()
    }

    pub(crate) fn fits(&self, weapon: &Weapon) -> bool {
        self.fits.iter().any(|pattern| match pattern.strip_prefix('*') {
            Some(end) => weapon.name.ends_with(end),
            None => weapon.name.starts_with(pattern),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    #[default]
    Ignored,
    Frame,
    /// It has weight and slots, and every design has its effect.
    Given,
    Engine,
    Sink,
    PrototypeSink,
    Case,
    /// It is in the list of equipment that works.
    #[serde(skip)]
    Working,
    Capacitor,
}

/// How an item's weight follows from the mech that carries it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sizing {
    Class,
    Whole,
    Weapons,
    Engine,
    Turret,
    Limb,
    Load,
}

/// How far one item of varying size reaches.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extent {
    Location,
    Mech,
}

/// A subsystem of kind `device`, as far as the table sets it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Device {
    pub(crate) title: String,
    pub(crate) heat: f64,
    pub(crate) duty: Option<f64>,
    pub(crate) rise: Option<f64>,
    pub(crate) jump: f64,
    pub(crate) pooled: bool,
    pub(crate) blast: f64,
    pub(crate) keys: BTreeMap<Key, Setting>,
}

impl Device {
    pub(crate) fn named(name: &Option<String>) -> Option<&'static Self> {
        name.as_ref().map(|name| &ROWS.devices[name])
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub(crate) enum Setting {
    Flag(bool),
    Number(f64),
    Word(String),
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Blow {
    pub(crate) share: f64,
    pub(crate) damage: f64,
    pub(crate) heat: f64,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Marker {
    pub(crate) range: f64,
    pub(crate) marks: f64,
}

/// A change to a weapon's tabletop figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tweak {
    pub(crate) heat: f64,
    pub(crate) to_hit: f64,
    pub(crate) all: bool,
}
