//! The hangar's storage as a folder on disk, and the folders of its library.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use myomer_hangar::{LibraryFolder, Storage};

/// Nothing is made on disk until there is something to keep.
pub(super) struct Folder(pub(super) PathBuf);

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Storage for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        fs::read(self.0.join(path))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(path);
        let folder = path.parent().expect("it is inside the hangar's folder");
        let replace = || {
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            file.persist(&path).map(drop).map_err(|failure| failure.error)
        };
        // The errors of `tempfile` cite the whole path, which a seat is not to see.
        replace().map_err(|error| error.kind().into())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let path = self.0.join(path);
        let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        removed.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        match fs::read_dir(self.0.join(folder)) {
            Err(error) if is_absent(&error) => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        }
    }

    fn lock(&self, folder: &str, work: &mut dyn FnMut()) -> io::Result<()> {
        let folder = self.0.join(folder);
        fs::create_dir_all(&folder)?;
        let held = File::create(folder.join("lock"))?;
        held.lock()?;
        work();
        Ok(())
    }
}

/// Lists a folder, a zip or a file. If the hangar's own folder lies inside it, that is passed over.
pub(super) fn library_folder(path: &Path, hangar: &Path) -> Result<LibraryFolder, String> {
    let mut entries = myomer_formats::list(path).map_err(|error| error.to_string())?.entries;
    // A lone file is listed without being opened, and a mistyped path should stop the server.
    path.metadata().map_err(|error| format!("cannot read `{}`: {error}", path.display()))?;
    if let (Ok(whole), Ok(hangar)) = (path.canonicalize(), hangar.canonicalize())
        && let Ok(inside) = hangar.strip_prefix(whole)
    {
        let hangar = path.join(inside);
        let is_work = |file: &Path| {
            let first = file.strip_prefix(&hangar).ok().and_then(|rest| rest.iter().next()?.to_str());
            first.is_some_and(|name| myomer_hangar::Owner::parse(name).is_some())
        };
        entries.retain(|entry| !entry.path().is_some_and(is_work));
    }
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    Ok(LibraryFolder { path: folder.display().to_string(), entries })
}
