//! A game's own weapons and equipment: a designer's figures, and the rows of the table that they become.

use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, Mutex, PoisonError};

use myomer::Kind;
use myomer::design::{Key, KeyRule, Owner, Range, Shape};
use serde::{Deserialize, Serialize};

use super::table::{Blow, Device, Gear, Place, Role, Setting, TURN_SECONDS, Tech, Weapon, WeaponType};
use super::thing::{Feed, Identity, Load, Thing};
use super::words::squash;

/// The most items that one mech may define.
pub(crate) const MOST_OWN: usize = 64;
/// Rows are never freed, so a process has room for only so many different ones.
const MOST_ROWS: usize = 1 << 16;
const LONGEST_NAME: usize = 40;
pub(crate) const HEX_METRES: f64 = 50.0;

pub(crate) const KINDS: [&str; 8] =
    ["laser", "ppc", "cannon", "gauss", "missile-launcher", "melee", "jets", "device"];
const GUNS: &[&str] = &["laser", "ppc", "cannon", "gauss", "missile-launcher"];

/// A number of an item, the kinds that have it, and whether they must give it.
pub(crate) struct Figure {
    pub(crate) key: &'static str,
    pub(crate) range: Range,
    kinds: &'static [&'static str],
    is_required: bool,
}

const fn figure(
    key: &'static str,
    range: Range,
    kinds: &'static [&'static str],
    is_required: bool,
) -> Figure {
    Figure { key, range, kinds, is_required }
}

pub(crate) const FIGURES: [Figure; 9] = [
    figure("tons", Range::within(0.0, 200.0), &KINDS, true),
    figure("slots", Range::whole(0, 24), &KINDS, true),
    figure("damage", Range::within(0.1, 200.0), KINDS.split_at(6).0, true),
    figure("heat", Range::within(0.0, 100.0), &KINDS, false),
    figure("range", Range::within(10.0, 5000.0), GUNS, true),
    figure("min_range", Range::within(0.0, 5000.0), GUNS, false),
    figure("reload", Range::within(0.5, 60.0), GUNS, false),
    figure("ammunition", Range::whole(1, 10_000), GUNS.split_at(2).1, true),
    figure("missiles", Range::whole(1, 100), &["missile-launcher"], true),
];

/// One item, as its file and a record sheet give it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Definition {
    pub(crate) name: String,
    kind: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    guided: bool,
    #[serde(flatten)]
    figures: BTreeMap<String, f64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    effects: BTreeMap<Key, Setting>,
}

impl Definition {
    /// The key at fault and what is wrong with it, if anything is.
    pub(crate) fn objection(&self) -> Option<(&str, String)> {
        let (name, kind) = (&self.name, self.kind.as_str());
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || " -/.'".contains(letter);
        if name.len() > LONGEST_NAME || !name.starts_with(char::is_alphabetic) || !name.chars().all(is_plain)
        {
            let rule = "must start with a letter, and have only ASCII letters, digits, spaces and -/.'";
            return Some(("name", format!("{rule}, {LONGEST_NAME} at most")));
        }
        if !KINDS.contains(&kind) {
            return Some(("kind", format!("must be one of {}", KINDS.join(", "))));
        }
        let not_its_own = || format!("is no key of kind `{kind}`");
        for (key, number) in &self.figures {
            let figure = FIGURES.iter().find(|figure| figure.key == key && figure.kinds.contains(&kind));
            if let Some(objection) = figure.map_or(Some(not_its_own()), |it| it.range.objection(*number)) {
                return Some((key, objection));
            }
        }
        let is_missing =
            |it: &&Figure| it.is_required && it.kinds.contains(&kind) && !self.figures.contains_key(it.key);
        let is_effect = |key: &Key| {
            let has = |kind| KeyRule::of(Owner::Subsystem(kind)).any(|rule| rule.key == *key);
            has(Kind::Device) && !has(Kind::Equipment) && *key != Key::Ammo
        };
        let stray = self.effects.keys().find(|key| !is_effect(key));
        let misfit = self.effects.iter().find_map(|(key, setting)| {
            let shape = KeyRule::find(Owner::Subsystem(Kind::Device), *key)?.shape;
            let fits = match (shape, setting) {
                (Shape::Number(range), Setting::Number(number)) => range.contains(*number),
                (Shape::Word(words), Setting::Word(word)) => words.contains(&word.as_str()),
                (shape, setting) => matches!((shape, setting), (Shape::Flag, Setting::Flag(_))),
            };
            (!fits).then(|| ("effects", format!("has `{key}`, which must be {shape}")))
        });
        (FIGURES.iter().find(is_missing).map(|it| (it.key, "is missing".to_owned())))
            .or_else(|| (self.guided && kind != "missile-launcher").then(|| ("guided", not_its_own())))
            .or_else(|| (!self.effects.is_empty() && kind != "device").then(|| ("effects", not_its_own())))
            .or_else(|| {
                stray.map(|key| ("effects", format!("has `{key}`, which is no effect or switch of a device")))
            })
            .or(misfit)
    }

    fn number(&self, key: &str) -> f64 {
        self.figures.get(key).copied().unwrap_or(if key == "reload" { TURN_SECONDS } else { 0.0 })
    }

    /// The table gives a turn's figures, and a designer one shot's.
    fn weapon(&self, kind: Kind) -> Weapon {
        let (reload, min_range) = (self.number("reload"), self.number("min_range"));
        let pulls = TURN_SECONDS / reload;
        let is_gauss = kind == Kind::Gauss;
        Weapon {
            name: self.name.clone(),
            slots: self.number("slots") as usize,
            tons: self.number("tons"),
            damage: self.number("damage") * pulls,
            heat: self.number("heat") * pulls,
            range: self.number("range") / HEX_METRES,
            // The conversion forgives the first three hexes.
            min_range: if min_range > 0.0 { min_range / HEX_METRES + 3.0 } else { 0.0 },
            // A shade over, since the conversion rounds down.
            shots: self.number("ammunition") / pulls * (1.0 + 1e-9),
            missiles: self.number("missiles") as u32,
            own_type: Some(WeaponType {
                kind,
                cycle: Some(reload),
                damage_type: None,
                beam: false,
                guided: self.guided,
                inert: is_gauss,
                explodes: is_gauss,
                to_hit: 0.0,
            }),
            ..Weapon::default()
        }
    }

    fn gear(&self) -> Gear {
        let (heat, title) = (self.number("heat"), self.name.clone());
        let gear = Gear {
            name: self.name.clone(),
            role: Role::Working,
            is_own: true,
            slots: Some(self.number("slots") as usize),
            tons: Some(self.number("tons")),
            ..Gear::default()
        };
        match self.kind.as_str() {
            "melee" => Gear { blow: Some(Blow { share: 0.0, damage: self.number("damage"), heat }), ..gear },
            "jets" => {
                let usual = Device::named(&Some("jet".to_owned())).cloned().unwrap_or_default();
                Gear {
                    own_device: Some(Device { title, heat, ..usual }),
                    at: Place::TorsoOrLeg,
                    jets: 1.0,
                    ..gear
                }
            }
            _ => {
                let device = Device { title, heat, keys: self.effects.clone(), ..Device::default() };
                Gear { own_device: Some(device), ..gear }
            }
        }
    }
}

/// A sound definition, with its row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnItem {
    pub(crate) definition: Definition,
    pub(crate) thing: Thing,
}

impl OwnItem {
    /// Rows are shared for the life of the process, as the built-in ones are, and equal definitions share one.
    pub(crate) fn new(definition: Definition) -> Result<Self, String> {
        static THINGS: LazyLock<Mutex<HashMap<String, Thing>>> = LazyLock::new(Mutex::default);
        if let Some((key, objection)) = definition.objection() {
            return Err(format!("`{key}` {objection}"));
        }
        let (mut things, key) =
            (THINGS.lock().unwrap_or_else(PoisonError::into_inner), format!("{definition:?}"));
        if things.len() >= MOST_ROWS && !things.contains_key(&key) {
            return Err(format!("this program has read {MOST_ROWS} different items, which is its limit"));
        }
        let thing = things.entry(key).or_insert_with(|| match definition.kind.parse() {
            Ok(kind) if GUNS.contains(&definition.kind.as_str()) => {
                Thing::Weapon { row: Box::leak(Box::new(definition.weapon(kind))), feed: Feed::Usual }
            }
            _ => Thing::Gear(Box::leak(Box::new(definition.gear()))),
        });
        Ok(Self { thing: thing.clone(), definition })
    }

    /// The item or a ton of its ammunition, if that is what `written` names.
    pub(crate) fn identify(&self, written: &str, tech: Tech) -> Option<Identity> {
        let front = written.trim().strip_suffix("(R)");
        let (name, own) = (front.unwrap_or(written), &self.definition.name);
        let is_named = |own: &str| squash(name).trim() == squash(own).trim();
        let thing = match self.thing {
            _ if is_named(own) => self.thing.clone(),
            Thing::Weapon { row, .. } if row.shots > 0.0 && is_named(&format!("{own} Ammo")) => {
                Thing::Ammo { row, load: Load::Ton, munitions: Vec::new() }
            }
            _ => return None,
        };
        Some(Identity { thing, tech, rear: front.is_some(), turret: false })
    }
}
