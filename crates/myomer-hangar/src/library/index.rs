//! What the library lists, and what it has yet to read and rate.

use std::collections::{BTreeMap, VecDeque};

use super::item::{BadFile, File, Home, Item};
use crate::store::UploadId;

#[derive(Default)]
pub(super) struct Index {
    pub(super) items: BTreeMap<String, Item>,
    pub(super) bad_files: Vec<(Home, BadFile)>,
    /// The version of each draft and upload that is listed, or is waiting to be.
    pub(super) versions: BTreeMap<Home, u64>,
    pub(super) sizes: BTreeMap<UploadId, Size>,
    pub(super) to_read: VecDeque<Unread>,
    /// How many of those have been taken, and are not yet listed.
    pub(super) being_read: usize,
    pub(super) to_rate: VecDeque<String>,
}

pub(super) enum Unread {
    File(File),
    /// With its version.
    Stored(Home, u64),
}

/// What an upload counts for against its owner's limits.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) bytes: usize,
    pub(super) files: usize,
}

pub(super) type Read = Vec<Result<Item, BadFile>>;

impl Index {
    pub(super) fn unread(&self) -> usize {
        self.to_read.len() + self.being_read
    }

    pub(super) fn add(&mut self, home: Home, read: Read) {
        for item in read {
            match item {
                Ok(item) => {
                    self.to_rate.extend(item.row.summary.rating.is_none().then(|| item.row.id.clone()));
                    self.items.insert(item.row.id.clone(), item);
                }
                Err(bad) => self.bad_files.push((home, bad)),
            }
        }
    }

    pub(super) fn remove(&mut self, home: Home) {
        self.items.retain(|_, item| item.home != home);
        self.bad_files.retain(|(own, _)| *own != home);
        if let Home::Upload(upload) = home {
            self.sizes.remove(&upload);
        }
    }

    /// Unlists the drafts and uploads that are gone, and queues those that are new or have changed.
    pub(super) fn follow(&mut self, versions: BTreeMap<Home, u64>) {
        let before = std::mem::take(&mut self.versions);
        before.keys().filter(|home| !versions.contains_key(home)).for_each(|home| self.remove(*home));
        for (home, version) in versions.iter().filter(|(home, now)| before.get(home) != Some(now)) {
            self.to_read.push_front(Unread::Stored(*home, *version));
        }
        self.versions = versions;
    }
}
