//! A digest of each value that the conversion gave, by which a later refit knows what has been edited.

use std::collections::BTreeMap;

use myomer::design::{Blueprint, Key, KeyRule, Owner, Table, Value};

use super::unit::Wiring;

/// No part may have this name.
pub(crate) const MECH: &str = "mech";
/// The keys that the conversion is told of, so that it sizes loops and generators for the parts that they have.
pub(crate) const WIRING: [Key; 2] = [Key::Link, Key::Generator];
/// Hex digits of a key's tag, and of its value's digest.
const DIGITS: [usize; 2] = [4, 6];

/// The name by which a table is known here.
pub(crate) fn name_of(table: &Table) -> &str {
    if table.owner() == Owner::Mech { MECH } else { table.name() }
}

pub(crate) fn tables(blueprint: &Blueprint) -> impl Iterator<Item = &Table> {
    [&blueprint.mech].into_iter().chain(&blueprint.zones).chain(&blueprint.subsystems)
}

fn tag(key_name: &str) -> u16 {
    crc32fast::hash(key_name.as_bytes()) as u16
}

fn cut(hash: u32) -> u32 {
    hash & 0xFF_FFFF
}

/// None for a key at its default. Numbers count as a checked design holds them, in 32 bits.
pub(crate) fn digest(table: &Table, key: Key) -> Option<u32> {
    let is_own = table.owner() == Owner::Mech && key == Key::Extra;
    let value = table.get(key).filter(|_| !is_own)?;
    let of_value = |value: &Value| {
        let mut hasher = crc32fast::Hasher::new();
        let mut numbers =
            |all: &[f64]| all.iter().for_each(|it| hasher.update(&(*it as f32 + 0.0).to_le_bytes()));
        match value {
            Value::Number(number) => numbers(&[*number]),
            Value::Numbers(all) => numbers(all),
            Value::Resistance(all) => numbers(all),
            Value::Flag(flag) => hasher.update(&[u8::from(*flag)]),
            Value::Text(text) => hasher.update(text.as_bytes()),
            Value::Names(names) => hasher.update(names.join(" ").as_bytes()),
            _ => unreachable!("a design holds no other value"),
        }
        cut(hasher.finalize())
    };
    let own = of_value(value);
    (KeyRule::find(table.owner(), key).and_then(|rule| rule.default(table.owner())).as_ref().map(of_value)
        != Some(own))
    .then_some(own)
}

/// The digests of one table's kind and keys, by their tags.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Digests(BTreeMap<u16, u32>);

impl Digests {
    pub(crate) fn of(table: &Table) -> Self {
        let keys = table.entries().filter_map(|(key, _)| Some((tag(key.name()), digest(table, key)?)));
        let kind = table.kind().map(|kind| (tag("kind"), cut(crc32fast::hash(kind.name().as_bytes()))));
        Self(keys.chain(kind).collect())
    }

    pub(crate) fn get(&self, key: Key) -> Option<u32> {
        self.0.get(&tag(key.name())).copied()
    }

    pub(crate) fn set(&mut self, key: Key, digest: Option<u32>) {
        match digest {
            Some(digest) => self.0.insert(tag(key.name()), digest),
            None => self.0.remove(&tag(key.name())),
        };
    }

    pub(crate) fn is_same_kind(&self, other: &Self) -> bool {
        self.0.get(&tag("kind")) == other.0.get(&tag("kind"))
    }

    /// The share of these digests that the other table has too.
    pub(crate) fn likeness(&self, other: &Self) -> f64 {
        let shared = self.0.iter().filter(|(tag, digest)| other.0.get(tag) == Some(digest)).count();
        shared as f64 / self.0.len().max(1) as f64
    }
}

/// What the conversion last gave a design.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Baseline {
    pub(crate) parts: BTreeMap<String, Digests>,
    pub(crate) wiring: Wiring,
}

impl Baseline {
    pub(crate) fn of(converted: &Blueprint) -> Self {
        let wires = |table: &Table| {
            let own = WIRING.into_iter().filter_map(|key| Some((key, table.text(key)?.to_owned())));
            (table.name().to_owned(), own.collect())
        };
        Self {
            parts: tables(converted).map(|table| (name_of(table).to_owned(), Digests::of(table))).collect(),
            wiring: converted.subsystems.iter().filter(|it| it.get(Key::Link).is_some()).map(wires).collect(),
        }
    }

    /// A line for each table: its name, its digests, and its `link` and `generator` if it has them.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |(name, digests): (&String, &Digests)| {
            let mut line = format!("{name} ");
            for (tag, digest) in &digests.0 {
                let both = u64::from(*tag) << (4 * DIGITS[1]) | u64::from(*digest);
                let digit = |at: usize| char::from_digit((both >> (4 * at)) as u32 % 16, 16);
                line.extend((0..DIGITS[0] + DIGITS[1]).rev().filter_map(digit));
            }
            let wires = WIRING.iter().filter_map(|key| self.wiring.get(name)?.get(key));
            line.extend(wires.flat_map(|target| [" ", target]));
            line
        };
        self.parts.iter().map(line).collect()
    }

    /// None if a line is not as [`lines`](Self::lines) writes it.
    pub(crate) fn from_lines(lines: &[String]) -> Option<Self> {
        let mut baseline = Self::default();
        for line in lines {
            let mut words = line.split(' ');
            let (name, digits) = (words.next()?.to_owned(), words.next()?);
            let pairs = digits.as_bytes().chunks(DIGITS[0] + DIGITS[1]).map(|pair| {
                let (tag, digest) = str::from_utf8(pair).ok()?.split_at_checked(DIGITS[0])?;
                let digest = Some(digest).filter(|digest| digest.len() == DIGITS[1])?;
                Some((u16::from_str_radix(tag, 16).ok()?, u32::from_str_radix(digest, 16).ok()?))
            });
            baseline.parts.insert(name.clone(), Digests(pairs.collect::<Option<_>>()?));
            let wires: BTreeMap<_, _> = WIRING.into_iter().zip(words.map(str::to_owned)).collect();
            baseline.wiring.extend((!wires.is_empty()).then_some((name, wires)));
        }
        baseline.parts.contains_key(MECH).then_some(baseline)
    }
}

#[cfg(test)]
#[test]
fn no_two_keys_have_one_tag() {
    let tags: std::collections::BTreeSet<_> =
        Key::NAMES.iter().chain(&["kind"]).map(|name| tag(name)).collect();
    assert_eq!(tags.len(), Key::NAMES.len() + 1);
}
