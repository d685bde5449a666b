//! A file that is written beside its target, and then takes its place in one step.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempPath};

/// A file that is still being written.
pub(super) struct Draft {
    target: PathBuf,
    /// None while the file has no name. Such a file vanishes even if the program is interrupted or killed.
    path: Option<TempPath>,
}

/// A whole file that has only to be renamed.
pub(super) struct Finished {
    target: PathBuf,
    path: TempPath,
}

impl Draft {
    /// A `visible` one is called `TARGET.*.partial`, and outlives a crash.
    pub(super) fn begin(target: PathBuf, visible: bool) -> io::Result<(File, Self)> {
        if fs::metadata(&target).is_ok_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        if !visible {
            return Ok((tempfile::tempfile_in(folder_of(&target))?, Self { target, path: None }));
        }
        let (file, path) = partial(&target)?.into_parts();
        Ok((file, Self { target, path: Some(path) }))
    }

    pub(super) fn finish(self, file: File) -> io::Result<Finished> {
        match self.path {
            Some(path) => Finished::new(&file, path, self.target),
            None => Finished::copy_of(file, self.target),
        }
    }
}

impl Finished {
    pub(super) fn copy_of(mut file: File, target: PathBuf) -> io::Result<Self> {
        let (mut copy, path) = partial(&target)?.into_parts();
        file.rewind()?;
        io::copy(&mut file, &mut copy)?;
        Self::new(&copy, path, target)
    }

    fn new(file: &File, path: TempPath, target: PathBuf) -> io::Result<Self> {
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
            // The old content must not be lost to a crash before the new is on the disk.
            file.sync_data()?;
        }
        Ok(Self { target, path })
    }

    pub(super) fn publish(self) -> io::Result<()> {
        Ok(self.path.persist(self.target)?)
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// It has the permissions of any new file, where `tempfile`'s own would be for their owner alone.
fn partial(target: &Path) -> io::Result<NamedTempFile> {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    // Cut short, so that the longest name that a file may have still leaves room for the ending.
    let stem = format!("{}.", &name[..name.floor_char_boundary(200)]);
    Builder::new().prefix(&stem).suffix(".partial").make_in(folder_of(target), |path| File::create_new(path))
}
