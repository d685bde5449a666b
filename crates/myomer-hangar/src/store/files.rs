//! Reads and writes files and versioned records, and words what goes wrong.

use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::storage::Storage;

const FORMAT: u32 = 1;

#[derive(Clone)]
pub(crate) struct Store(Arc<dyn Storage>);

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

fn cannot<'a>(verb: &'a str, path: &'a str) -> impl FnOnce(io::Error) -> Refusal + 'a {
    move |error| Reason::Store.because(format!("the hangar cannot {verb} its `{path}`: {error}"))
}

impl Store {
    pub(crate) fn new(storage: Arc<dyn Storage>) -> Self {
        Self(storage)
    }

    pub(crate) fn owners(&self) -> Vec<Owner> {
        self.list("").unwrap_or_default().iter().filter_map(|name| Owner::parse(name)).collect()
    }

    /// Keeps other threads and other servers from changing an owner's work meanwhile.
    pub(crate) fn locked<T>(
        &self,
        owner: Owner,
        work: impl FnOnce() -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (folder, mut work, mut result) = (owner.to_string(), Some(work), None);
        self.0
            .lock(&folder, &mut || result = work.take().map(|work| work()))
            .map_err(cannot("write to", &folder))?;
        result.expect("the storage calls it once")
    }

    pub(super) fn list(&self, folder: &str) -> Result<Vec<String>, Refusal> {
        self.0.list(folder).map_err(cannot("list", folder))
    }

    pub(super) fn read(&self, path: &str) -> Result<Vec<u8>, Refusal> {
        self.0.read(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Reason::Damaged.because(format!("`{path}` is missing")),
            _ => cannot("read", path)(error),
        })
    }

    /// Changes whenever the file does.
    pub(super) fn version(&self, path: &str) -> u64 {
        self.0.read(path).map_or(0, |bytes| xxh64(&bytes, 0))
    }

    pub(super) fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Refusal> {
        self.0.write(path, bytes).map_err(cannot("write", path))
    }

    pub(crate) fn remove(&self, path: &str) -> Result<(), Refusal> {
        self.0.remove(path).map_err(cannot("remove", path))
    }

    pub(crate) fn write_record(&self, path: &str, content: &impl Serialize) -> Result<(), Refusal> {
        self.write(
            path,
            &serde_json::to_vec_pretty(&Versioned { format: FORMAT, content }).expect("plain data"),
        )
    }

    pub(crate) fn read_record<T: DeserializeOwned>(&self, path: &str) -> Result<T, Refusal> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }

        let damaged = |why: String| Reason::Damaged.because(format!("`{path}` is damaged: {why}"));
        let bytes = self.read(path)?;
        let json = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
        let Head { format } = serde_json::from_slice(json).map_err(|error| damaged(error.to_string()))?;
        if format > FORMAT {
            return Err(Reason::Store.because(format!(
                "`{path}` is in format {format}, which is newer than this version of Myomer reads ({FORMAT}); upgrade Myomer"
            )));
        }
        serde_json::from_slice(json).map_err(|error| damaged(error.to_string()))
    }
}
