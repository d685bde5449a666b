//! Finds the files to import under a folder.

use std::path::{Path, PathBuf};

use super::Format;

/// Every .mtf and .ssw under `path`, in name order; or `path` itself, if that is no folder.
///
/// Hidden entries and links to folders are passed over. A folder that cannot be listed is returned too, so
/// that [`read`](super::read) reports it in its turn.
pub fn find_files(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let (mut found, mut folders) = (Vec::new(), vec![path.as_ref().to_owned()]);
    while let Some(folder) = folders.pop() {
        let Ok(entries) = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>) else {
            found.push(folder);
            continue;
        };
        for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if Format::of_name(&path).is_some() && path.metadata().ok().is_none_or(|it| it.is_file()) {
                found.push(path);
            }
        }
    }
    found.sort();
    found
}
