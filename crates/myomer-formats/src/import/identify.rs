//! Tells what a name in a file stands for.

use std::cell::RefCell;
use std::collections::HashMap;

use super::index::INDEX;
use super::table::{ROWS, Row, Tech, Weapon};
use super::thing::{Feed, Identity, Load, Thing};
use super::words::{Words, is_number, squash};
use crate::text::clip;

/// Longer than any real name with all its suffixes.
const LONGEST_NAME: usize = 120;
const MOST_REMEMBERED: usize = 10_000;
/// Bracketed notes on how an item is mounted or faces, which are no part of its name.
const REAR_MARKS: [&str; 2] = ["r", "rear"];
const OTHER_MARKS: [&str; 14] =
    ["t", "st", "pt", "turret", "omnipod", "pod", "fixed", "armored", "split", "f", "fl", "fr", "rl", "rr"];
/// Solaris Skunk Werks exports an addition to a weapon as the weapon's name with one of these after it.
const ADDITIONS: [&str; 3] = ["Capacitor", "Insulator", "RISC Laser Pulse Module"];
/// Makes of a weapon that can take the plain one's ammunition.
const MAKES: [&str; 5] = ["primitive", "prototype", "improved", "enhanced", "thb"];

/// What `written` names; of the make `assumed`, unless it says otherwise.
///
/// Every word must be accounted for, so a name with a strange one is unknown and never a near neighbour.
pub(crate) fn identify(written: &str, assumed: Tech) -> Identity {
    thread_local! {
        /// A library of thousands of designs has only hundreds of names. There is a map for each make.
        static SEEN: RefCell<[HashMap<String, Identity>; 2]> = RefCell::default();
    }
    if let Some(seen) = SEEN.with_borrow(|seen| seen[assumed as usize].get(written).cloned()) {
        return seen;
    }
    let identity = look_up(written, assumed);
    SEEN.with_borrow_mut(|seen| {
        let seen = &mut seen[assumed as usize];
        if identity.is_known() && seen.len() < MOST_REMEMBERED {
            seen.insert(written.to_owned(), identity.clone());
        }
    });
    identity
}

fn look_up(written: &str, assumed: Tech) -> Identity {
    let unknown = |name: &str| Thing::Unknown(clip(name.trim(), LONGEST_NAME).into_owned());
    if written.len() > LONGEST_NAME {
        return Identity::plain(unknown(written), assumed);
    }
    let (name, rear) = without_marks(written);
    let turret = written.contains("(T)");
    let squashed = squash(&spelt_out(&name)).replace("ammo", " ammo ");
    let mut words = INDEX.vocabulary.words(&squashed);
    let tech = match (words.remove("is"), words.remove("clan")) {
        (true, _) => Tech::InnerSphere,
        (_, true) => Tech::Clan,
        _ => assumed,
    };
    let is_ammo =
        words.remove("ammo") || name.contains('@') || words.contains("narc") && words.contains("pod");
    let thing = if is_ammo { ammunition(&name, words, tech) } else { equipment(words, tech) };
    let thing = thing.or_else(|| addition(&name, tech));
    Identity { thing: thing.unwrap_or_else(|| unknown(&name)), tech, rear, turret }
}

/// The table's name for a quirk in either program's spelling, or else the spelling itself.
pub(crate) fn quirk_name(written: &str) -> String {
    // MegaMek adds a grade, a side or a faction, as in `rugged_1` and `battle_fists_la`.
    let code = written.split(':').next().unwrap_or_default().trim();
    let is_suffix = |end: &str| is_number(end) || ["la", "ra", "is", "clan"].contains(&end);
    let stem = squash(code.rsplit_once('_').filter(|(_, end)| is_suffix(end)).map_or(code, |(stem, _)| stem));
    let row = ROWS
        .quirks
        .iter()
        .find(|row| std::iter::once(&row.name).chain(&row.also).any(|it| squash(it) == stem));
    row.map_or_else(|| clip(code, LONGEST_NAME).into_owned(), |row| row.name.clone())
}

/// Two abbreviations mean something else in ammunition: `CL` is cluster, and `IMP` alone a magnetic pulse.
fn spelt_out(name: &str) -> String {
    let name = name.replace(" CL Ammo", " Cluster Ammo");
    match name
        .split_once("IMP")
        .filter(|(_, after)| !after.trim().starts_with(char::is_alphabetic) || *after == " Ammo")
    {
        Some((before, after)) => format!("{before} iATM Magnetic Pulse {after}"),
        None => name,
    }
}

/// The name without mount marks and size, and whether one of the marks says rear.
fn without_marks(written: &str) -> (String, bool) {
    let mut rest = &written[..written.to_ascii_lowercase().find(":size:").unwrap_or(written.len())];
    let (mut name, mut rear) = (String::new(), false);
    while let Some((before, after)) = rest.split_once('(')
        && let Some((inside, after)) = after.split_once(')')
    {
        let is_one_of = |marks: &[&str]| marks.iter().any(|mark| inside.trim().eq_ignore_ascii_case(mark));
        rear |= is_one_of(&REAR_MARKS);
        name += before;
        if !is_one_of(&REAR_MARKS) && !is_one_of(&OTHER_MARKS) {
            name.extend(["(", inside, ")"]);
        }
        rest = after;
    }
    (name + rest, rear)
}

fn equipment(mut words: Words<'_>, tech: Tech) -> Option<Thing> {
    let mut feed = Feed::Usual;
    let row = INDEX.find(&words, tech).or_else(|| {
        feed = match (words.remove("os"), words.remove("ios")) {
            (_, true) => Feed::ImprovedOneShot,
            (true, _) => Feed::OneShot,
            _ => Feed::Usual,
        };
        // A gun that is built for caseless rounds has the plain one's figures.
        let is_caseless = words.remove("caseless");
        let plain = INDEX.find(&words, tech).filter(|row| match row {
            Row::Weapon(weapon) => weapon.shots > 0.0 || weapon.one_shot,
            Row::Gear(_) | Row::Material(_) => false,
        });
        if is_caseless || feed != Feed::Usual {
            return plain;
        }
        // So has an early model of any gear that has no row of its own. An early weapon may differ.
        words.retain(|word| !["primitive", "prototype", "thb"].contains(word));
        INDEX.find(&words, tech).filter(|row| !matches!(row, Row::Weapon(_)))
    })?;
    Some(match row {
        Row::Weapon(row) => Thing::Weapon { row, feed: if row.one_shot { Feed::Usual } else { feed } },
        Row::Gear(row) => Thing::Gear(row),
        Row::Material(row) => Thing::Material(row),
    })
}

fn addition(name: &str, tech: Tech) -> Option<Thing> {
    let (weapon, ending) = ADDITIONS.iter().find_map(|end| Some((name.trim().strip_suffix(end)?, *end)))?;
    let Thing::Weapon { row, .. } = identify(weapon, tech).thing else { return None };
    let last_word = ending.rsplit(' ').next()?;
    ROWS.gear().find(|gear| gear.name.ends_with(last_word) && gear.fits(row)).map(Thing::Gear)
}

/// Ammunition belongs to the weapon that has the most of its words; the other words must name munitions.
fn ammunition(name: &str, mut words: Words<'_>, tech: Tech) -> Option<Thing> {
    let (name, note) =
        name.trim().strip_suffix(')').and_then(|open| open.rsplit_once('(')).unwrap_or((name, ""));
    let is_half = words.remove("half") || note == "1/2";
    let load = match note.parse::<u16>() {
        Ok(shots @ 1..) => Load::Shots(shots),
        _ if is_half => Load::HalfTon,
        _ => Load::Ton,
    };
    if is_number(note) {
        let squashed = squash(name);
        words.retain(|word| !is_number(word) || squashed.split(' ').any(|run| run == *word));
    }
    if words.contains("narc") {
        words.remove("pod");
    }
    if words.contains("torpedo") {
        let renamed =
            [("lrm", "lrt"), ("srm", "srt")].into_iter().filter(|(missile, _)| words.remove(missile));
        let renamed: Vec<_> = renamed.map(|(_, torpedo)| torpedo).collect();
        words.extend(renamed);
    }
    let fitting = INDEX.fed.iter().filter(|(own, _)| own.iter().all(|word| words.contains(word.as_str())));
    let readings = fitting.rev().filter_map(|(own, row)| {
        let rest = words.iter().copied().filter(|word| !own.iter().any(|used| used == word));
        Some((own.len(), *row, INDEX.munitions(rest.collect())?))
    });
    if let Some((_, row, munitions)) = readings.max_by_key(|(count, row, _)| (*count, row.tech == Some(tech)))
    {
        return Some(Thing::Ammo { row, load, munitions });
    }
    // What a sprayer or a dispenser is loaded with makes no difference here.
    let own = words.iter().copied().find(|word| *word == "sprayer").map_or(words, |word| [word].into());
    match INDEX.find(&own, tech)? {
        Row::Gear(row) if row.takes_ammunition() => Some(Thing::GearAmmo(row, load)),
        Row::Gear(_) | Row::Weapon(_) | Row::Material(_) => None,
    }
}

/// Equal for weapons that differ only in make, such as a prototype and the finished gun.
pub(crate) fn calibre(weapon: &Weapon) -> String {
    if weapon.own_type.is_some() {
        return weapon.name.clone();
    }
    let squashed = squash(&weapon.name);
    let plain: String =
        INDEX.vocabulary.words(&squashed).into_iter().filter(|word| !MAKES.contains(word)).collect();
    // Solaris Skunk Werks exports torpedoes as missiles.
    plain.replace("lrt", "lrm").replace("srt", "srm")
}
