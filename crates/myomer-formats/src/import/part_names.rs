//! Gives each item of a record sheet the name of its part, once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::thing::{Feed, Thing};
use super::unit::{Item, Unit};

/// `Ultra AC/5` as a subsystem's name: `UltraAC5`.
pub(crate) fn compact(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// The name of its part, without a number; none if it becomes no part.
pub(crate) fn stem(thing: &Thing) -> Option<String> {
    match thing {
        Thing::Weapon { row, feed: Feed::Usual } => Some(compact(&row.name)),
        Thing::Weapon { row, .. } => Some(compact(&row.name) + "OS"),
        Thing::Ammo { row, .. } => Some(compact(&row.name) + "-Ammo"),
        Thing::GearAmmo(gear, _) => gear.device().is_some().then(|| compact(&gear.name) + "-Ammo"),
        Thing::Gear(gear) => {
            let is_part = gear.device().is_some() || gear.blow.is_some() || gear.marker.is_some();
            is_part.then(|| compact(&gear.name))
        }
        Thing::Material(_) | Thing::Unknown(_) => None,
    }
}

/// The number of a part's name, if it has this stem. The stem alone is number 1.
pub(crate) fn number(name: &str, stem: &str) -> Option<u32> {
    match name.strip_prefix(stem)? {
        "" => Some(1),
        rest => rest.strip_prefix('-')?.parse().ok(),
    }
}

/// Whether the two are one part, as the jets of a location are.
pub(crate) fn share_a_part(one: &Item, other: &Item) -> bool {
    one.location == other.location
        && matches!(one.thing, Thing::Gear(gear) if gear.device().is_some_and(|it| it.jump > 0.0))
        && one.thing == other.thing
}

impl Unit {
    /// Names the parts that have no name yet. No part gets a name that one has had, or one of `others`.
    pub(crate) fn name_parts(&mut self, others: &[&str]) {
        let mut unnamed = BTreeMap::<String, Vec<usize>>::new();
        for (at, item) in self.items.iter().enumerate().filter(|(_, item)| item.part.is_none()) {
            let is_joined =
                |(other, it): (usize, &Item)| (other < at || it.part.is_some()) && share_a_part(item, it);
            if let Some(stem) = stem(&item.thing)
                && !self.items.iter().enumerate().any(is_joined)
            {
                unnamed.entry(stem).or_default().push(at);
            }
        }
        for (stem, mut items) in unnamed {
            // Saves refer to parts by name, so every release numbers a file's weapons in this order.
            items.sort_by_key(|at| match self.items[*at].thing {
                Thing::Weapon { row, .. } => (self.items[*at].rear, Reverse(row.damage.to_bits())),
                _ => (false, Reverse(0)),
            });
            let aboard = self.items.iter().filter_map(|item| item.part.as_deref());
            let used = aboard.chain(self.retired.iter().map(String::as_str)).chain(others.iter().copied());
            let last = used.filter_map(|name| number(name, &stem)).max().unwrap_or(0);
            let is_alone = last == 0 && items.len() == 1;
            for (count, at) in (1..).zip(items) {
                let name =
                    if is_alone { stem.clone() } else { format!("{stem}-{}", u64::from(last) + count) };
                self.items[at].part = Some(name);
            }
        }
        for at in 0..self.items.len() {
            let item = &self.items[at];
            if item.part.is_none() {
                let sharers = self.items.iter().filter(|other| share_a_part(item, other));
                self.items[at].part = sharers.filter_map(|other| other.part.clone()).next();
            }
        }
    }
}
