//! Sorts the lines of an .mtf into keys, the weapon list and slot blocks, and skips its prose.

use std::collections::BTreeMap;
use std::iter::Peekable;

use crate::import::hit_location::{HitLocation, Legs};
use crate::import::identify::identify;
use crate::import::source::Source;
use crate::import::table::Tech;
use crate::import::unit::MOST_ITEMS;
use crate::import::words::squash;
use crate::{Diagnostic, Error};

/// Enough to show what is wrong with a file that repeats itself without end.
const MOST_DOUBTS: usize = 20;
const LONGEST_KEY: usize = 40;
/// The keys that a file can start with, squashed. None of them is a positional chassis or model.
const OPENING_KEYS: [&str; 13] = [
    "uuid",
    "version",
    "generator",
    "chassis",
    "clanname",
    "model",
    "mulid",
    "config",
    "techbase",
    "era",
    "source",
    "ruleslevel",
    "mass",
];
/// The keys that programs write among the positional names.
const ASIDES: [&str; 3] = ["generator", "uuid", "clanname"];

/// A key's value, and the next different one if the key is repeated.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) value: &'a str,
    pub(super) rival: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Layout<'a> {
    /// By squashed key.
    pub(super) keys: BTreeMap<String, Entry<'a>>,
    pub(super) quirks: Vec<&'a str>,
    pub(super) weapon_quirks: Vec<&'a str>,
    /// Lines that should not be as they are, each with the reason.
    pub(super) doubts: Vec<(&'a str, &'static str)>,
    /// Equipment that takes no slot, as `name:location`.
    pub(super) slotless: Vec<&'a str>,
    pub(super) list: Vec<&'a str>,
    pub(super) blocks: BTreeMap<HitLocation, Vec<&'a str>>,
}

#[derive(Clone, Copy)]
enum Section {
    Keys,
    List,
    Block(HitLocation),
}

/// Whether the text starts with a `key:value` line, which no TOML does, and has a key that an .mtf opens with.
pub(in crate::import) fn is_mtf(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| has_content(line)).peekable();
    lines.peek().is_some_and(|first| !first.starts_with(['[', '"', '\'']) && split_key(first).is_some())
        && lines.any(is_opening_key)
}

impl<'a> Layout<'a> {
    pub(super) fn read(source: Source<'a>) -> Result<Self, Error> {
        let mut layout = Self::default();
        let mut lines = source.text.lines().map(str::trim).peekable();
        let (mut section, mut after_gap) = (Section::Keys, false);
        while let Some(line) = lines.next() {
            if !has_content(line) {
                after_gap |= line.is_empty();
            } else if let Some((key, value)) = split_key(line) {
                // Some programs write their own name in the place of the version.
                let is_opening = key == "version" || key == "generator" && layout.keys.is_empty();
                if is_opening && !layout.keys.contains_key("chassis") {
                    layout.read_positional_names(&mut lines);
                }
                (section, after_gap) = (layout.open(key, value, line), false);
            } else {
                layout.add(section, line, after_gap);
            }
            if layout.longest_section() > MOST_ITEMS {
                let message = format!("this part of the file is longer than the limit of {MOST_ITEMS} lines");
                return Err(source.error_at(source.span(line), message).into());
            }
        }
        if layout.keys.is_empty() {
            let why = if source.text.trim().is_empty() { "is empty" } else { "has no `key:value` line" };
            return Err(
                Diagnostic::error(source.file, format!("the file {why}, so it is no .mtf design")).into()
            );
        }
        Ok(layout)
    }

    /// A blank model is followed by a key, so it is never mistaken.
    fn read_positional_names(&mut self, lines: &mut Peekable<impl Iterator<Item = &'a str>>) {
        let is_aside = |line: &&str| {
            !has_content(line) || split_key(line).is_some_and(|(key, _)| ASIDES.contains(&key.as_str()))
        };
        for key in ["chassis", "model"] {
            while let Some(aside) = lines.next_if(is_aside) {
                if let Some((key, value)) = split_key(aside).filter(|_| has_content(aside)) {
                    self.set(key, value);
                }
            }
            if let Some(name) = lines.next_if(|line| !is_opening_key(line)) {
                self.set(key.to_owned(), name);
            }
        }
    }

    fn open(&mut self, key: String, value: &'a str, line: &'a str) -> Section {
        match (key.as_str(), HitLocation::parse(&key)) {
            (_, Some(location)) if value.is_empty() => {
                if self.blocks.contains_key(&location) {
                    self.doubt(line, "this location is given again; its first slots are used");
                    return Section::Keys;
                }
                self.blocks.insert(location, Vec::new());
                return Section::Block(location);
            }
            ("weapons", _) if value.is_empty() || value.starts_with(|first: char| first.is_ascii_digit()) => {
                if !value.bytes().all(|byte| byte.is_ascii_digit()) {
                    self.doubt(line, "`Weapons:` should be a number alone");
                }
                if self.list.is_empty() {
                    return Section::List;
                }
                self.doubt(line, "the weapon list is given again; the first one is used");
            }
            ("quirk", _) => self.quirks.push(value),
            ("weaponquirk", _) if !self.weapon_quirks.contains(&value) => self.weapon_quirks.push(value),
            ("nocrit", _) if !self.slotless.contains(&value) => self.slotless.push(value),
            ("weaponquirk" | "nocrit", _) => {}
            _ => self.set(key, value),
        }
        Section::Keys
    }

    fn set(&mut self, key: String, value: &'a str) {
        let entry = self.keys.entry(key).or_insert(Entry { value, rival: None });
        if entry.value != value {
            entry.rival.get_or_insert(value);
        }
    }

    fn doubt(&mut self, line: &'a str, message: &'static str) {
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push((line, message));
        }
    }

    /// Once a section could have ended, only known equipment continues it: anything else is prose.
    fn add(&mut self, section: Section, line: &'a str, after_gap: bool) {
        let is_known = |name: &str| identify(name, Tech::InnerSphere).is_known();
        match section {
            Section::Keys => {}
            Section::List if !after_gap || is_known(split_list_line(line).1) => self.list.push(line),
            Section::List => {}
            Section::Block(location) => {
                let block = self.blocks.entry(location).or_default();
                let is_short = !after_gap || block.len() < location.capacity(Legs::Two);
                if is_short || line.split('|').all(is_known) {
                    block.push(line);
                }
            }
        }
    }

    fn longest_section(&self) -> usize {
        let others = [self.list.len(), self.slotless.len(), self.quirks.len(), self.weapon_quirks.len()];
        self.blocks.values().map(Vec::len).chain(others).max().unwrap_or(0)
    }
}

/// The count and the name in `2 ISERPPC, Right Arm, Ammo:16`. A comma in brackets is part of the name.
pub(super) fn split_list_line(line: &str) -> (&str, &str) {
    let mut bracketed = false;
    let end = line.find(|character| {
        bracketed = character == '(' || bracketed && character != ')';
        character == ',' && !bracketed
    });
    let name = line[..end.unwrap_or(line.len())].trim();
    match name.split_once(char::is_whitespace) {
        Some((count, name)) if count.bytes().all(|byte| byte.is_ascii_digit()) => (count, name.trim()),
        _ => ("1", name),
    }
}

fn has_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

fn is_opening_key(line: &str) -> bool {
    split_key(line).is_some_and(|(key, _)| OPENING_KEYS.contains(&key.as_str()))
}

/// A list line's `Ammo:16` and a slot's `:SIZE:` only look like keys.
fn split_key(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_size = value.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("size:"));
    (key.len() <= LONGEST_KEY && !key.contains([',', '=']) && !is_size).then(|| (squash(key), value.trim()))
}
