//! What the list shows of one design.

use myomer::design::Key;
use myomer::{Design, Family};
use myomer_formats::Loaded;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::owner::Owner;

#[derive(Clone, Serialize, TS)]
pub(crate) struct Row {
    pub(crate) id: String,
    /// The file that it came from.
    pub(crate) origin: String,
    /// Such as `seat-2`; none for the stock and the server's own.
    #[serde(serialize_with = "by_folder")]
    #[ts(type = "string | null")]
    pub(crate) owner: Option<Owner>,
    pub(crate) is_draft: bool,
    #[serde(flatten)]
    pub(crate) summary: Summary,
}

/// All of a row that follows from the design alone.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Summary {
    pub(crate) name: String,
    /// Its other name, if it has one.
    pub(crate) label: Option<String>,
    pub(crate) tons: f64,
    /// Kilometres an hour.
    pub(crate) speed: f64,
    pub(crate) weapon_count: usize,
    /// Such as "PPC, 2 Medium Laser", the hardest hitting first.
    pub(crate) weapons: String,
    /// The construction rules that it breaks, its weight first.
    pub(crate) illegal: Option<String>,
    /// None until it has been worked out.
    pub(crate) rating: Option<f64>,
}

fn by_folder<S: serde::Serializer>(owner: &Option<Owner>, serializer: S) -> Result<S::Ok, S::Error> {
    owner.map(|owner| owner.to_string()).serialize(serializer)
}

impl Summary {
    pub(crate) fn unrated(design: &Design) -> Self {
        Self::with_faults(design, myomer_formats::refit::illegality(design))
    }

    pub(super) fn of_loaded(loaded: &Loaded) -> Self {
        Self::with_faults(&loaded.design, loaded.illegality())
    }

    fn with_faults(design: &Design, illegal: Option<String>) -> Self {
        let mech = &design.blueprint().mech;
        let number = |key| mech.number(key).unwrap_or_default();
        Self {
            name: design.name().to_owned(),
            label: mech.text(Key::Label).map(str::to_owned),
            tons: number(Key::Mass),
            speed: (number(Key::TopSpeed) * 3.6).round(),
            weapon_count: design.parts(Family::WEAPON).count(),
            weapons: armament(design),
            illegal,
            rating: None,
        }
    }

    pub(super) fn rated(self, design: &Design) -> Self {
        Self { rating: Some(myomer_lab::rate(design).rating), ..self }
    }
}

fn armament(design: &Design) -> String {
    let mut tables: Vec<_> = design.parts(Family::WEAPON).map(|part| design.table(part)).collect();
    let damage = |table: &myomer::design::Table| table.number(Key::ShotDamage).unwrap_or_default();
    tables.sort_by(|one, other| damage(other).total_cmp(&damage(one)));
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    for table in tables {
        let unnumbered = || table.name().trim_end_matches(|letter: char| !letter.is_alphabetic());
        let name = table.text(Key::Label).unwrap_or_else(unnumbered);
        match kinds.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => kinds.push((name, 1)),
        }
    }
    let counted =
        |(name, count): (&str, usize)| if count > 1 { format!("{count} {name}") } else { name.into() };
    kinds.into_iter().map(counted).collect::<Vec<_>>().join(", ")
}
