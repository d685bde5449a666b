//! Copies of the files that owners have brought.

use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::files::Store;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};

/// The same file has the same id, so that bringing it twice lists it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct UploadId {
    pub(crate) owner: Owner,
    hash: u64,
}

pub(crate) struct Upload {
    pub(crate) name: String,
    pub(crate) content: Vec<u8>,
    /// Why its name is not known, if so.
    pub(crate) fault: Option<Refusal>,
}

/// The name is kept as text, and never becomes a path.
#[derive(Serialize, Deserialize)]
struct About {
    name: String,
}

impl UploadId {
    pub(crate) fn new(owner: Owner, name: &str, bytes: &[u8]) -> Self {
        Self { owner, hash: xxh64(bytes, xxh64(name.as_bytes(), 0)) }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (owner, hash) = text.split_once("/files/")?;
        Some(Self { owner: Owner::parse(owner)?, hash: u64::from_str_radix(hash, 16).ok()? })
    }
}

/// The path of its folder.
impl fmt::Display for UploadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/files/{:016x}", self.owner, self.hash)
    }
}

impl Store {
    pub(crate) fn uploads(&self, owner: Owner) -> Vec<UploadId> {
        let names = self.list(&format!("{owner}/files")).unwrap_or_default();
        names.iter().filter_map(|name| UploadId::parse(&format!("{owner}/files/{name}"))).collect()
    }

    pub(crate) fn upload_version(&self, id: UploadId) -> u64 {
        self.version(&format!("{id}/about.json"))
    }

    pub(crate) fn keep_upload(&self, id: UploadId, name: &str, bytes: &[u8]) -> Result<(), Refusal> {
        let is_new = self.list(&id.to_string())?.is_empty();
        let kept = self
            .write(&format!("{id}/content"), bytes)
            .and_then(|()| self.write_record(&format!("{id}/about.json"), &About { name: name.to_owned() }));
        if kept.is_err() && is_new {
            self.remove(&id.to_string()).ok();
        }
        kept
    }

    pub(crate) fn read_upload(&self, id: UploadId) -> Result<Upload, Refusal> {
        let (name, fault) = match self.read_record(&format!("{id}/about.json")) {
            Ok(About { name }) => (name, None),
            Err(fault) if fault.reason == Reason::Damaged => ("a recovered file".to_owned(), Some(fault)),
            Err(fault) => return Err(fault),
        };
        Ok(Upload { name, content: self.read(&format!("{id}/content"))?, fault })
    }
}
