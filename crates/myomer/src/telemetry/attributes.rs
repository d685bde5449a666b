//! Finding and reading attributes.

use std::fmt;

use serde::Serialize;

use crate::authored::{Family, Owner};
use crate::factory::Roster;
use crate::ids::Id;
use crate::{Design, Mech, Part, UnknownName};

/// One value of one design, such as `PPC/temperature`. Look it up once, with [`Design::attribute`].
#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    info: &'static AttributeInfo,
    part: Option<Part>,
    index: u32,
}

impl PartialEq for Attribute {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Attribute {}

impl Attribute {
    /// Its entry in the catalogue.
    pub fn info(&self) -> &'static AttributeInfo {
        self.info
    }

    /// The subsystem or zone that has it; `None` for the mech's own.
    pub fn part(&self) -> Option<Part> {
        self.part
    }

    /// Its place in [`Design::attributes`]. Another release may give it another.
    pub fn index(&self) -> usize {
        self.index as usize
    }
}

/// What an attribute can be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Values {
    /// A number from the first to the second, either of which may be infinite.
    Number(f64, f64),
    /// True or false.
    Flag,
    /// One of these words. Later releases only add to the end of the list.
    Word(&'static [&'static str]),
}

impl Values {
    /// The reading that a plain number stands for: a flag is 0 or 1, and a word its place in the list.
    pub fn reading(self, number: f64) -> Reading {
        match self {
            Self::Number(..) => Reading::Number(number),
            Self::Flag => Reading::Flag(number != 0.0),
            Self::Word(words) => {
                words.get(number as usize).map_or(Reading::Number(number), |word| Reading::Word(word))
            }
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(min, max) if max.is_finite() => write!(f, "{min} to {max}"),
            Self::Number(min, _) if min.is_finite() => write!(f, "{min} or more"),
            Self::Number(..) => f.write_str("any number"),
            Self::Flag => f.write_str("true, false"),
            Self::Word(words) => f.write_str(&words.join(", ")),
        }
    }
}

/// An attribute's value now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reading {
    /// A number.
    Number(f64),
    /// True or false.
    Flag(bool),
    /// The name of a state.
    Word(&'static str),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// An entry of the catalogue that CSV, sockets, panels, bindings and docs all read.
#[derive(Debug)]
#[non_exhaustive]
pub struct AttributeInfo {
    /// The last part of its path.
    pub name: &'static str,
    /// Who has it.
    pub family: Family,
    /// Its unit, or "" if it has none.
    pub unit: &'static str,
    /// What it can be.
    pub values: Values,
    /// What it means.
    pub meaning: &'static str,
    /// Whether a [`Replicant`](crate::Replicant) has it too.
    pub replicated: bool,
    pub(super) read: fn(&Mech, Part) -> f64,
}

/// Every attribute of one design: the mech's own, then part by part.
#[derive(Debug)]
struct Catalogue(Vec<Attribute>);

impl Catalogue {
    fn new(roster: &Roster) -> Self {
        let parts = roster.index.tables.entries().map(|(part, table)| (Some(part), table.owner()));
        let entries = [(None, Owner::Mech)].into_iter().chain(parts).flat_map(|(part, owner)| {
            AttributeInfo::all()
                .iter()
                .filter(move |info| info.family.contains(owner))
                .map(move |info| (part, info))
        });
        Self(entries.zip(0..).map(|((part, info), index)| Attribute { info, part, index }).collect())
    }
}

impl Design {
    /// Every attribute that a mech of this design has.
    pub fn attributes(&self) -> &[Attribute] {
        &self.catalogue(Catalogue::new).0
    }

    /// Finds `PART/ATTRIBUTE`, where the part is as for [`part`](Self::part), or `mech` for the mech's own.
    pub fn attribute(&self, path: &str) -> Result<Attribute, UnknownName> {
        let found = path.split_once('/').and_then(|(owner, name)| {
            let part = if owner == "mech" { None } else { Some(self.part(owner).ok()?) };
            self.attribute_of(part, name)
        });
        found.ok_or_else(|| match path.split_once('/').map(|(owner, name)| (self.part(owner), owner, name)) {
            Some((part, owner, name)) if part.is_ok() || owner == "mech" => {
                UnknownName::new(name, self.attributes_of(part.ok()).iter().map(|known| known.info.name))
                    .under(owner)
            }
            _ => UnknownName::new(path, self.attributes().iter().map(|attribute| self.path(*attribute))),
        })
    }

    /// Finds an attribute of a part, or with `None` of the mech itself.
    pub fn attribute_of(&self, part: impl Into<Option<Part>>, name: &str) -> Option<Attribute> {
        self.attributes_of(part.into()).iter().find(|attribute| attribute.info.name == name).copied()
    }

    fn attributes_of(&self, part: Option<Part>) -> &[Attribute] {
        let all = self.attributes();
        &all[all.partition_point(|attribute| attribute.part < part)
            ..all.partition_point(|attribute| attribute.part <= part)]
    }

    /// An attribute's path within the mech: `PPC/temperature`.
    pub fn path(&self, attribute: Attribute) -> String {
        format!("{}/{}", attribute.part.map_or("mech", |part| self.part_name(part)), attribute.info.name)
    }
}

impl Mech {
    /// Reads an attribute.
    ///
    /// # Panics
    /// May panic if the attribute is of another design.
    #[inline]
    pub fn read(&self, attribute: Attribute) -> Reading {
        attribute.info.values.reading(self.number(attribute))
    }

    /// Reads an attribute as a plain number: a flag is 0 or 1, and a word its place in [`Values::Word`].
    ///
    /// # Panics
    /// May panic if the attribute is of another design.
    #[inline]
    pub fn number(&self, attribute: Attribute) -> f64 {
        // Adding zero turns -0 into 0.
        (attribute.info.read)(self, attribute.part.unwrap_or(Part::new(0))) + 0.0
    }

    /// Finds an attribute and reads it. In a loop, find it once with [`Design::attribute`].
    pub fn get(&self, path: &str) -> Result<Reading, UnknownName> {
        self.design().attribute(path).map(|attribute| self.read(attribute))
    }
}
