//! What a refit is asked to do.

use std::fmt;

use super::own_file::OwnGear;
use crate::import::hit_location::HitLocation;
use crate::import::identify::identify;
use crate::import::table::Tech;
use crate::text::clip;

/// Why a change cannot be made, and what to do about it.
pub(super) type Objection = (String, Option<String>);

/// One change of a record sheet. A kind is one of those that [`kinds`](super::kinds) lists.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// Puts something on. With no location it goes where a removal made room, or else where there is most.
    Add(Order),
    /// Takes something off. If the same refit adds it again, it has been moved.
    Remove(Order),
    /// Moves an item, with its part's name and settings.
    Move {
        /// What is moved, and from where.
        item: Order,
        /// The location that it goes to.
        to: String,
    },
    /// Sets the number of heat sinks.
    HeatSinks(u32),
    /// Sets the armour of one location.
    Armor {
        /// A zone's name, or a code such as `RT`.
        location: String,
        /// Points, front and rear together.
        points: u32,
    },
    /// Sets the kind of engine.
    Engine(String),
    /// Sets the engine's rating, and the walking points that it gives.
    Rating(u32),
    /// Sets the walking points, and the rating that they need.
    Walk(u32),
    /// Sets the kind of gyro.
    Gyro(String),
    /// Sets the kind of cockpit.
    Cockpit(String),
    /// Sets the kind of structure.
    Structure(String),
    /// Sets the kind of armour, and keeps its points.
    ArmorKind(String),
    /// Sets the kind of heat sink, and keeps their number.
    SinkKind(String),
    /// Lets the mech take a game's own items. One that it has already gets its new figures.
    Define(OwnGear),
    /// Gives every part the importer's loop, generator, group and panel.
    Rewire,
    /// Brings the design up to today's conversion. If its wiring was never edited, that is made anew too.
    Update,
}

impl Change {
    /// Adds what a user has worded as `[COUNT] NAME[@LOCATION]`.
    pub fn add(text: impl Into<String>) -> Self {
        Self::Add(Order::parse(&text.into()))
    }

    /// Removes what a user has worded as `[COUNT] NAME[@LOCATION]`.
    pub fn remove(text: impl Into<String>) -> Self {
        Self::Remove(Order::parse(&text.into()))
    }
}

/// So many of something, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub(super) name: String,
    pub(super) count: u32,
    pub(super) location: Option<String>,
    pub(super) rear: bool,
    pub(super) with_ammo: bool,
}

impl Order {
    /// One of what is named, anywhere.
    ///
    /// An item is spelt as in any imported file, such as `PPC`, `Clan ER Medium Laser` or `AC/20 Ammo`, which is a
    /// ton. `Heat Sink` is one of the mech's own kind, `Armor` is half a ton, and `Armor Point` is one point. What is
    /// aboard may also be named by its part, such as `MediumLaser-2`.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), count: 1, location: None, rear: false, with_ammo: false }
    }

    /// Reads `[COUNT] NAME[@LOCATION]`.
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        // `@` may also start the name of ammunition, and a comma be part of a name.
        let is_place = |place: &str| {
            HitLocation::parse(place).is_some() || !identify(text, Tech::InnerSphere).is_known()
        };
        let split = text.rsplit_once(['@', ':', ',']).filter(|(_, place)| is_place(place));
        let (name, location) =
            split.map_or((text, None), |(name, place)| (name.trim(), Some(place.trim().to_owned())));
        let counted = name
            .split_once(' ')
            .and_then(|(count, rest)| Some((count.trim_end_matches('x').parse().ok()?, rest)));
        let (count, name) = counted.unwrap_or((1, name));
        Self { count, location, ..Self::new(name.trim()) }
    }

    /// So many of it.
    #[must_use]
    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// In this location: a zone's name, or a code such as `RT`.
    #[must_use]
    pub fn at(self, location: impl Into<String>) -> Self {
        Self { location: Some(location.into()), ..self }
    }

    /// Facing backwards, if it is a weapon.
    #[must_use]
    pub fn rear(self, rear: bool) -> Self {
        Self { rear, ..self }
    }

    /// The first weapon of its type brings a ton of ammunition, and the last takes all of it away.
    #[must_use]
    pub fn with_ammo(self) -> Self {
        Self { with_ammo: true, ..self }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count != 1 {
            write!(f, "{} ", self.count)?;
        }
        write!(f, "{}{}", clip(&self.name, 120), if self.rear { " (R)" } else { "" })?;
        self.location.iter().try_for_each(|place| write!(f, "@{}", clip(place, 60)))
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, value) = match self {
            Self::Add(order) => return write!(f, "add {order}"),
            Self::Remove(order) => return write!(f, "remove {order}"),
            Self::Move { item, to } => return write!(f, "move {item} to {}", clip(to, 60)),
            Self::Armor { location, points } => {
                return write!(f, "set the armour of {} to {points}", clip(location, 60));
            }
            Self::Define(gear) => return write!(f, "define {}", gear.names().join(", ")),
            Self::Rewire => return f.write_str("rewire"),
            Self::Update => return f.write_str("update the conversion"),
            Self::HeatSinks(count) => ("heat sinks", count.to_string()),
            Self::Rating(rating) => ("engine's rating", rating.to_string()),
            Self::Walk(points) => ("walk", points.to_string()),
            Self::Engine(kind) => ("engine", kind.clone()),
            Self::Gyro(kind) => ("gyro", kind.clone()),
            Self::Cockpit(kind) => ("cockpit", kind.clone()),
            Self::Structure(kind) => ("structure", kind.clone()),
            Self::ArmorKind(kind) => ("armour", kind.clone()),
            Self::SinkKind(kind) => ("heat sinks", kind.clone()),
        };
        write!(f, "set the {what} to {}", clip(&value, 60))
    }
}
