//! Remembers the rows of files by their content, so that a second start neither converts nor rates them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::item::File;
use super::row::Summary;
use crate::store::Store;

const PATH: &str = "cache.json";
/// Fewer files than this are soon read again, and leave nothing in the storage.
const FEWEST_SAVED: usize = 100;
/// Past so many files, those that this start has not met are forgotten.
const MOST_SAVED: usize = 50_000;

/// Each design of a file, after what picks it from the file.
pub(super) type Designs = Vec<(String, Summary)>;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Cache {
    made_by: String,
    files: BTreeMap<u64, Designs>,
    #[serde(skip)]
    met: BTreeSet<u64>,
    /// Ratings since it was last saved.
    #[serde(skip)]
    pub(super) unsaved: usize,
    /// Whether one stored rating has been worked out again, to see that this build agrees with it.
    #[serde(skip)]
    pub(super) is_verified: bool,
}

pub(super) fn key(file: &File) -> Option<u64> {
    Some(xxh64(&file.entry.bytes().ok()?, xxh64(file.origin.as_bytes(), 0)))
}

impl Cache {
    /// One that is damaged, or that another release made, counts as empty.
    pub(super) fn load(store: &Store) -> Self {
        let made_by = format!("{} with model {}", env!("CARGO_PKG_VERSION"), myomer::MODEL_VERSION);
        let stored = store.read_record::<Self>(PATH).ok().filter(|cache| cache.made_by == made_by);
        stored.unwrap_or(Self { made_by, is_verified: true, ..Self::default() })
    }

    pub(super) fn get(&mut self, key: u64) -> Option<Designs> {
        self.met.insert(key);
        self.files.get(&key).cloned()
    }

    pub(super) fn insert(&mut self, key: u64, designs: Designs) {
        self.unsaved += designs.iter().filter(|(_, summary)| summary.rating.is_some()).count();
        self.files.insert(key, designs);
    }

    pub(super) fn clear(&mut self) {
        self.files.clear();
    }

    /// A summary that differs in more than its rating is of a file that has changed since it was listed.
    pub(super) fn note_rating(&mut self, key: u64, pick: &str, rated: &Summary) {
        let unrated = Summary { rating: None, ..rated.clone() };
        let mut designs = self.files.get_mut(&key).into_iter().flatten();
        if let Some((_, summary)) = designs.find(|(own, summary)| own == pick && *summary == unrated) {
            summary.rating = rated.rating;
            self.unsaved += 1;
        }
    }

    /// A failure costs only time at the next start.
    pub(super) fn save(&mut self, store: &Store) {
        if self.files.len() > MOST_SAVED {
            self.files.retain(|key, _| self.met.contains(key));
        }
        if std::mem::take(&mut self.unsaved) > 0 && self.files.len() >= FEWEST_SAVED {
            store.write_record(PATH, self).ok();
        }
    }
}
