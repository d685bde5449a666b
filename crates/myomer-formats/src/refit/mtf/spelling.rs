//! MegaMek's own names for things, which are the only ones that its reader takes.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::import::identify::identify;
use crate::import::table::{Quirk, Tech};
use crate::import::thing::{Load, Thing};
use crate::import::unit::{Item, Unit};

/// By our name, and the make that the spelling says. One that says none is the Inner Sphere's.
static SPELLINGS: LazyLock<HashMap<(String, bool), &str>> = LazyLock::new(|| {
    let lines = include_str!("spellings.txt").lines().filter(|line| !line.starts_with('#'));
    let key = |line: &str| {
        let named = identify(line, Tech::InnerSphere);
        (named.name(), named.tech == Tech::Clan)
    };
    lines.map(|line| (key(line), line)).collect()
});

/// None if the list lacks it.
pub(super) fn known(thing: &Thing, tech: Tech) -> Option<&'static str> {
    let find = |is_clan: bool| SPELLINGS.get(&(thing.name(tech), is_clan)).copied();
    find(tech == Tech::Clan).or_else(|| find(tech != Tech::Clan))
}

/// The make that MegaMek needs to be told: for ammunition, that of its weapon.
pub(super) fn make(unit: &Unit, item: &Item) -> Tech {
    let taker = unit.items.iter().find(|other| other.thing.takes(&item.thing)).unwrap_or(item);
    taker.thing.made(taker.tech).unwrap_or(unit.tech)
}

/// MegaMek's name, or else the likeliest that reads back here as the same thing.
pub(super) fn of(thing: &Thing, tech: Tech) -> String {
    let with_munitions = || {
        let Thing::Ammo { row, load: Load::Ton, munitions } = thing else { return None };
        let plain = known(&Thing::Ammo { row, load: Load::Ton, munitions: Vec::new() }, tech)?;
        let name =
            munitions.iter().fold(plain.to_owned(), |name, munition| format!("{name} {}", munition.name));
        Some(name).filter(|name| identify(name, tech).name() == thing.name(tech))
    };
    known(thing, tech).map(str::to_owned).or_else(with_munitions).unwrap_or_else(|| thing.name(tech))
}

/// MegaMek's code for a quirk.
pub(super) fn quirk(name: &str) -> String {
    let codes = Quirk::named(name).into_iter().flat_map(|quirk| &quirk.also);
    let plain = || name.to_lowercase().replace('\'', "").replace([' ', '-', '/'], "_");
    codes.into_iter().find(|code| code.starts_with(char::is_lowercase)).cloned().unwrap_or_else(plain)
}

#[cfg(test)]
#[test]
fn each_spelling_is_of_a_known_thing_that_no_other_names() {
    let lines = include_str!("spellings.txt").lines().filter(|line| !line.starts_with('#'));
    let is_used =
        |line: &&str| identify(line, Tech::InnerSphere).is_known() && SPELLINGS.values().any(|it| it == line);
    assert_eq!(lines.filter(|line| !is_used(line)).collect::<Vec<_>>(), [""; 0]);
}
