//! A design as it is authored: plain tables of keys and values, not yet checked.

use std::collections::BTreeMap;

use super::{Key, KeyRule, Kind, Owner, Value};

/// What every file format reads into and writes from. [`Design::new`](crate::Design::new) checks it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blueprint {
    /// The keys of the mech as a whole.
    pub mech: Table,
    /// The hull zones. With none, the design gets one vital zone.
    pub zones: Vec<Table>,
    /// The roster, in order.
    pub subsystems: Vec<Table>,
}

impl Blueprint {
    /// A blueprint with a name and nothing else.
    pub fn new(name: &str) -> Self {
        Self {
            mech: Table::new(Owner::Mech).with(Key::Name, name),
            zones: Vec::new(),
            subsystems: Vec::new(),
        }
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = (Place, &Table)> {
        let zones = self.zones.iter().enumerate().map(|(at, table)| (Place::Zone(at), table));
        let subsystems = self.subsystems.iter().enumerate().map(|(at, table)| (Place::Subsystem(at), table));
        std::iter::once((Place::Mech, &self.mech)).chain(zones).chain(subsystems)
    }
}

/// Where in a [`Blueprint`] a table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Place {
    /// [`Blueprint::mech`].
    Mech,
    /// An index into [`Blueprint::zones`].
    Zone(usize),
    /// An index into [`Blueprint::subsystems`].
    Subsystem(usize),
}

/// The keys of the mech, of one zone or of one subsystem.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    owner: Owner,
    values: BTreeMap<Key, Value>,
}

impl Table {
    /// An empty table.
    pub fn new(owner: Owner) -> Self {
        Self { owner, values: BTreeMap::new() }
    }

    /// A zone with only its name.
    pub fn zone(name: &str) -> Self {
        Self::new(Owner::Zone).with(Key::Name, name)
    }

    /// A subsystem with only its name.
    pub fn subsystem(name: &str, kind: Kind) -> Self {
        Self::new(Owner::Subsystem(kind)).with(Key::Name, name)
    }

    /// This table with one more key.
    #[must_use]
    pub fn with(mut self, key: Key, value: impl Into<Value>) -> Self {
        self.set(key, value);
        self
    }

    /// Sets a key.
    pub fn set(&mut self, key: Key, value: impl Into<Value>) {
        self.values.insert(key, value.into());
    }

    /// Returns a key to its default.
    pub fn unset(&mut self, key: Key) {
        self.values.remove(&key);
    }

    /// What the table describes.
    pub fn owner(&self) -> Owner {
        self.owner
    }

    /// The kind, if this is a subsystem.
    pub fn kind(&self) -> Option<Kind> {
        match self.owner {
            Owner::Subsystem(kind) => Some(kind),
            _ => None,
        }
    }

    /// Its name, or "" if it has none yet.
    pub fn name(&self) -> &str {
        self.text(Key::Name).unwrap_or_default()
    }

    /// The keys that are set, in the order in which a tidy file lists them.
    pub fn entries(&self) -> impl Iterator<Item = (Key, &Value)> {
        self.values.iter().map(|(key, value)| (*key, value))
    }

    /// A key's value, if it is set.
    pub fn get(&self, key: Key) -> Option<&Value> {
        self.values.get(&key)
    }

    /// A key's value, or else its fixed default.
    pub fn value(&self, key: Key) -> Option<Value> {
        self.get(key).cloned().or_else(|| KeyRule::find(self.owner, key)?.default(self.owner))
    }

    /// A number, or else its fixed default.
    pub fn number(&self, key: Key) -> Option<f64> {
        let as_number = |value: &Value| if let Value::Number(number) = value { Some(*number) } else { None };
        match self.get(key) {
            Some(value) => as_number(value),
            None => as_number(&KeyRule::find(self.owner, key)?.default(self.owner)?),
        }
    }

    /// A list of numbers, or else its fixed default.
    pub fn numbers(&self, key: Key) -> Option<Vec<f64>> {
        match self.value(key)? {
            Value::Numbers(numbers) => Some(numbers),
            _ => None,
        }
    }

    /// Whether a flag is true, as set or by default.
    pub fn flag(&self, key: Key) -> bool {
        self.value(key) == Some(Value::Flag(true))
    }

    /// Text or a name, if it is set.
    pub fn text(&self, key: Key) -> Option<&str> {
        match self.get(key)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A list of names; empty if it is not set.
    pub fn names(&self, key: Key) -> &[String] {
        match self.get(key) {
            Some(Value::Names(names)) => names,
            _ => &[],
        }
    }

    /// The length of a list of numbers, without the allocation of [`numbers`](Self::numbers).
    pub(crate) fn count(&self, key: Key) -> usize {
        match self.get(key) {
            Some(Value::Numbers(numbers)) => numbers.len(),
            _ => KeyRule::find(self.owner, key).map_or(0, KeyRule::default_count),
        }
    }

    /// A word as its enum, as set or by default.
    pub(crate) fn word<T: std::str::FromStr>(&self, key: Key) -> Option<T> {
        match self.value(key)? {
            Value::Text(word) => word.parse().ok(),
            _ => None,
        }
    }

    pub(crate) fn values_mut(&mut self) -> &mut BTreeMap<Key, Value> {
        &mut self.values
    }
}
