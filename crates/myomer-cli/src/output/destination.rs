//! Where a path leads: to standard output, to a device or pipe, or to a plain file.

use std::io;
use std::path::{Component, Path, PathBuf, Prefix};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Destination {
    Stdout,
    /// A device, a pipe or an open descriptor, which is written in place.
    Stream(PathBuf),
    /// The true path of a plain file, which need not exist yet.
    File(PathBuf),
}

pub(super) fn is_stdout(path: &Path) -> bool {
    matches!(find(path), Ok(Destination::Stdout))
}

/// Follows symbolic links one by one, since the last may lead to nothing yet, or to an open descriptor.
pub(super) fn find(path: &Path) -> io::Result<Destination> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| path == Path::new(name)) {
            return Ok(Destination::Stdout);
        }
        if is_windows_device(&path) {
            return Ok(Destination::Stream(path));
        }
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let Some(file_name) = path.file_name().filter(|_| !is_folder) else {
            return Err(io::Error::other("it names a folder, not a file"));
        };
        let folder = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::other(format!("there is no folder `{}`", folder.display())));
        }
        let folder = folder.canonicalize()?;
        let is_descriptor = folder.starts_with("/proc") || folder == Path::new("/dev/fd");
        if is_descriptor || path.metadata().is_ok_and(|found| !found.is_file()) && !path.is_symlink() {
            return Ok(Destination::Stream(path));
        }
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Destination::File(path.canonicalize().unwrap_or(folder.join(file_name)))),
        }
    }
    Err(io::Error::other("its symbolic links lead round in a circle"))
}

/// Windows makes `NUL` absolute as `\\.\NUL`. It has no folder to write beside it in.
fn is_windows_device(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| {
        let is_device =
            |first| matches!(first, Component::Prefix(it) if matches!(it.kind(), Prefix::DeviceNS(_)));
        path.file_name().is_none() && path.components().next().is_some_and(is_device)
    })
}
