//! A bare mech to build on.

use myomer::Design;

use crate::import::frame::MOST_RATING;
use crate::import::hit_location::Legs;
use crate::import::rules::MASSES;
use crate::import::table::Tech;
use crate::import::unit::{LONGEST_NAME, Unit};
use crate::text::clip;
use crate::{Diagnostic, Error, import};

/// What [`new_mech`] builds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewMech {
    /// What the design is called.
    pub name: String,
    /// Its mass: from 10 to 200, in steps of 5.
    pub tons: u32,
    /// Its walking points. The engine's rating is this times the mass, and at most 500.
    pub walk: u32,
    /// Whether it has four legs, and no arms.
    pub quad: bool,
    /// Whether an item whose name gives no make is the Clans'.
    pub clan: bool,
}

/// A mech with a fusion engine and its ten single heat sinks, standard structure, and no armour or items.
///
/// A large engine may leave it overweight, until a refit gives it a lighter kind.
pub fn new_mech(wanted: &NewMech) -> Result<Design, Error> {
    let NewMech { tons, walk, .. } = *wanted;
    let name = wanted.name.trim();
    let refuse = |why: String| Err(Diagnostic::error(&clip(name, 60), why).into());
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        return refuse(format!("a mech's name has from 1 to {LONGEST_NAME} characters"));
    }
    if !MASSES.contains(&tons) || !tons.is_multiple_of(5) {
        return refuse(format!("a mech has 10 to 200 tons, in steps of 5, and not {tons}"));
    }
    let most_walk = import::bounds::MOST_WALK.min(MOST_RATING / tons);
    if !(1..=most_walk).contains(&walk) {
        return refuse(format!(
            "a mech of {tons} t has from 1 to {most_walk} walking points, and not {walk}"
        ));
    }
    let legs = if wanted.quad { Legs::Four } else { Legs::Two };
    let bare = Unit::bare(tons, legs, if wanted.clan { Tech::Clan } else { Tech::InnerSphere });
    let heat_sinks = bare.frame.engine.free_sinks;
    let mut unit =
        Unit { chassis: name.to_owned(), engine_rating: tons * walk, walk_mp: walk, heat_sinks, ..bare };
    unit.sections.iter_mut().for_each(|section| section.clan_case = wanted.clan);
    unit.reseat_sinks();
    Ok(import::build(unit, name)?.design)
}
