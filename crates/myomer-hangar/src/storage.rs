//! Where the host keeps the hangar's files: a folder for the server, and memory for the site.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Mutex;

use crate::sync::lock;

/// Files by paths such as `seat-1/drafts/3/0.toml`. An error never names a place outside them.
pub trait Storage: Send + Sync {
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;
    /// Replaces the whole file or nothing, and makes its folders.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;
    /// Removes a file, or a folder with all that is in it, if it is there.
    fn remove(&self, path: &str) -> io::Result<()>;
    /// The names of what is directly in a folder. The top is `""`, and a folder that is not there is empty.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Calls `work` once, while nobody else has this folder locked.
    fn lock(&self, folder: &str, work: &mut dyn FnMut()) -> io::Result<()>;
}

/// Holds the files, and notes what changes so that a host can copy that to a store of its own.
#[derive(Default)]
pub struct MemoryStorage {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    changed: Mutex<BTreeSet<String>>,
    exclusive: Mutex<()>,
}

impl MemoryStorage {
    pub fn new(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        Self { files: Mutex::new(files.into_iter().collect()), ..Self::default() }
    }

    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        lock(&self.files).clone().into_iter().collect()
    }

    /// Each file that has changed since the last call, with its content unless it was removed.
    pub fn take_changes(&self) -> Vec<(String, Option<Vec<u8>>)> {
        let changed = std::mem::take(&mut *lock(&self.changed));
        changed.into_iter().map(|path| (path.clone(), self.read(&path).ok())).collect()
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let files = lock(&self.files);
        files
            .range(prefix.clone()..)
            .map(|(path, _)| path)
            .take_while(|it| it.starts_with(&prefix))
            .cloned()
            .collect()
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        lock(&self.files).get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        lock(&self.files).insert(path.to_owned(), bytes.to_vec());
        lock(&self.changed).insert(path.to_owned());
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        for path in self.paths_in(path).into_iter().chain([path.to_owned()]) {
            if lock(&self.files).remove(&path).is_some() {
                lock(&self.changed).insert(path);
            }
        }
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let name =
            |path: &String| Some(path[folder.len()..].split('/').find(|it| !it.is_empty())?.to_owned());
        Ok(self.paths_in(folder).iter().filter_map(name).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn lock(&self, _: &str, work: &mut dyn FnMut()) -> io::Result<()> {
        let _held = lock(&self.exclusive);
        work();
        Ok(())
    }
}
