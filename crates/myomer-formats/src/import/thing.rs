//! What an item of a record sheet is: a row of the table, with its make and its load.

use super::table::{Gear, Material, Munition, Tech, Weapon};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Thing {
    Weapon { row: &'static Weapon, feed: Feed },
    Ammo { row: &'static Weapon, load: Load, munitions: Vec<&'static Munition> },
    Gear(&'static Gear),
    GearAmmo(&'static Gear, Load),
    Material(&'static Material),
    Unknown(String),
}

/// Whether a weapon is the usual make, or one that holds a single salvo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feed {
    Usual,
    OneShot,
    ImprovedOneShot,
}

/// How much a bin holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Load {
    Ton,
    HalfTon,
    Shots(u16),
}

impl Load {
    pub(crate) fn shots(self, in_a_ton: f64) -> f64 {
        match self {
            Self::Ton => in_a_ton,
            Self::HalfTon => in_a_ton / 2.0,
            Self::Shots(shots) => shots.into(),
        }
    }

    fn note(self) -> String {
        match self {
            Self::Ton => String::new(),
            Self::HalfTon => " (1/2)".to_owned(),
            Self::Shots(shots) => format!(" ({shots})"),
        }
    }
}

impl Thing {
    /// The one spelling that `identify` takes back to this thing, of this make.
    pub(crate) fn name(&self, tech: Tech) -> String {
        let make = if self.has_two_makes() { tech.prefix() } else { "" };
        match self {
            Self::Weapon { row, feed: Feed::Usual } => format!("{make}{}", row.name),
            Self::Weapon { row, feed: Feed::OneShot } => format!("{make}{} (OS)", row.name),
            Self::Weapon { row, feed: Feed::ImprovedOneShot } => format!("{make}{} (I-OS)", row.name),
            Self::Ammo { row, load, munitions } => {
                let munitions: String = munitions.iter().map(|it| format!(" {}", it.name)).collect();
                format!("{} Ammo{munitions}{}", row.name, load.note())
            }
            Self::Gear(row) => format!("{make}{}", row.name),
            Self::GearAmmo(row, load) => format!("{} Ammo{}", row.name, load.note()),
            Self::Material(row) => format!("{make}{}", row.name),
            Self::Unknown(name) => name.clone(),
        }
    }

    /// Who makes it, if only one side does, or if the two makes differ and this one is `tech`'s.
    pub(crate) fn made(&self, tech: Tech) -> Option<Tech> {
        match self {
            _ if self.has_two_makes() => Some(tech),
            Self::Weapon { row, .. } => row.made,
            Self::Gear(row) => row.made,
            Self::Material(row) => row.made,
            Self::Ammo { .. } | Self::GearAmmo(..) | Self::Unknown(_) => None,
        }
    }

    pub(crate) fn is_ammo(&self) -> bool {
        matches!(self, Self::Ammo { .. } | Self::GearAmmo(..))
    }

    /// A ton of what it fires, if it takes any.
    pub(crate) fn ammunition(&self) -> Option<Self> {
        match *self {
            Self::Weapon { row, feed: Feed::Usual } if row.shots > 0.0 => {
                Some(Self::Ammo { row, load: Load::Ton, munitions: Vec::new() })
            }
            Self::Gear(gear) if gear.takes_ammunition() => Some(Self::GearAmmo(gear, Load::Ton)),
            _ => None,
        }
    }

    /// Whether it draws on this bin.
    pub(crate) fn takes(&self, bin: &Self) -> bool {
        match (self, bin) {
            (Self::Weapon { row, feed: Feed::Usual }, Self::Ammo { row: held, .. }) => row.name == held.name,
            (Self::Gear(gear), Self::GearAmmo(held, _)) => gear == held,
            _ => false,
        }
    }

    /// Whether the Clan and the Inner Sphere make differ in any figure.
    pub(crate) fn has_two_makes(&self) -> bool {
        match self {
            Self::Weapon { row, .. } => row.tech.is_some() || row.clan_tons.is_some(),
            Self::Gear(row) => row.has_two_makes(),
            Self::Material(row) => row.clan_points.is_some() || row.clan_slots.is_some(),
            Self::Ammo { .. } | Self::GearAmmo(..) | Self::Unknown(_) => false,
        }
    }
}

/// The shots in a ton of these munitions.
pub(crate) fn shots_in_a_ton(row: &Weapon, munitions: &[&Munition]) -> f64 {
    // A game's own weapon counts turns of fire, which need not be whole.
    if row.own_type.is_some() {
        return row.shots;
    }
    let own = munitions.iter().find_map(|munition| row.shots_of.get(&munition.name));
    let share: f64 = munitions
        .iter()
        .filter(|it| !row.shots_of.contains_key(&it.name))
        .filter_map(|it| it.rounds)
        .product();
    (own.unwrap_or(&row.shots) * share).floor().max(1.0)
}

#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) thing: Thing,
    pub(crate) tech: Tech,
    pub(crate) rear: bool,
    pub(crate) turret: bool,
}

impl Identity {
    /// Facing forwards, and in no turret.
    pub(crate) fn plain(thing: Thing, tech: Tech) -> Self {
        Self { thing, tech, rear: false, turret: false }
    }

    pub(crate) fn name(&self) -> String {
        self.thing.name(self.tech)
    }

    pub(crate) fn is_known(&self) -> bool {
        !matches!(self.thing, Thing::Unknown(_))
    }
}
