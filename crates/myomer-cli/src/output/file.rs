//! One output while it is being written.

use std::cell::Cell;
use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use same_file::Handle;

use super::content::Content;
use super::destination::Destination;
use super::draft::{Draft, Finished};

/// A buffered file. Unless it is given to [`finish`](super::finish), it leaves the old file as it was.
///
/// When a pipe's reader leaves, writes go nowhere. They fail only once no output of the call has a reader.
pub(crate) struct OutputFile {
    writer: BufWriter<Outlet>,
    ending: Ending,
    name: String,
    /// How many of the call's outputs still have somewhere to go.
    wanted: Rc<Cell<usize>>,
    outlives_reader: bool,
}

/// What is left to do once the last byte is written.
enum Ending {
    Nothing,
    Replace(Draft),
    /// The file grew under its own name, which another run may have taken since.
    Reclaim(PathBuf),
}

impl OutputFile {
    pub(super) fn open(
        destination: Destination,
        content: Content,
        name: String,
        wanted: Rc<Cell<usize>>,
    ) -> io::Result<Self> {
        let (outlet, ending) = begin(destination, content).map_err(|error| named(&name, &error))?;
        wanted.set(wanted.get() + 1);
        Ok(Self {
            writer: BufWriter::with_capacity(64 << 10, outlet),
            ending,
            name,
            wanted,
            outlives_reader: false,
        })
    }

    /// From now on the call goes on even with no reader left, because its exit code is still to come.
    pub(crate) fn outlive_reader(&mut self) {
        self.outlives_reader = true;
    }

    fn excuse(&mut self, error: &io::Error) -> io::Result<()> {
        if error.kind() == io::ErrorKind::BrokenPipe {
            self.writer = BufWriter::new(Outlet::Unread);
            self.wanted.set(self.wanted.get() - 1);
            if self.outlives_reader || self.wanted.get() > 0 {
                return Ok(());
            }
        }
        Err(named(&self.name, error))
    }

    /// Does all that can fill a disk, and gives the last step, which puts the file in its place.
    pub(super) fn finish(mut self, last: &[u8]) -> io::Result<impl FnOnce() -> io::Result<()> + use<>> {
        self.outlive_reader();
        self.write_all(last).and_then(|()| self.flush())?;
        let finished = match (self.writer.into_parts().0, self.ending) {
            (Outlet::File(file), Ending::Replace(draft)) => draft.finish(file).map(Some),
            (Outlet::File(file), Ending::Reclaim(target)) => reclaim(file, target),
            _ => Ok(None),
        };
        let name = self.name;
        let finished = finished.map_err(|error| named(&name, &error))?;
        Ok(move || finished.map_or(Ok(()), Finished::publish).map_err(|error| named(&name, &error)))
    }
}

/// The flushed part of a recording is worth having after a crash, so a new one grows under its own name.
fn begin(destination: Destination, content: Content) -> io::Result<(Outlet, Ending)> {
    let target = match destination {
        Destination::Stdout => return Ok((Outlet::Stdout(io::stdout()), Ending::Nothing)),
        Destination::Stream(path) => {
            return Ok((Outlet::File(OpenOptions::new().append(true).open(path)?), Ending::Nothing));
        }
        Destination::File(target) => target,
    };
    let is_recording = content == Content::Recording;
    if is_recording {
        match File::create_new(&target) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return Ok((Outlet::File(created?), Ending::Reclaim(target))),
        }
    }
    let (file, draft) = Draft::begin(target, is_recording)?;
    Ok((Outlet::File(file), Ending::Replace(draft)))
}

/// The run that ends last has the name, as it does when both replace an older file.
fn reclaim(file: File, target: PathBuf) -> io::Result<Option<Finished>> {
    if is_at(&file, &target)? { Ok(None) } else { Finished::copy_of(file, target).map(Some) }
}

fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    let own = Handle::from_file(file.try_clone()?)?;
    Ok(Handle::from_path(path).is_ok_and(|found| found == own))
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).or_else(|error| self.excuse(&error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().or_else(|error| self.excuse(&error))
    }
}

pub(super) fn named(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}

enum Outlet {
    File(File),
    /// Opened anew, a redirected standard output would be written over by what is printed after.
    Stdout(io::Stdout),
    /// A pipe whose reader has gone.
    Unread,
}

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.write(bytes),
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::Unread => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::File(file) => file.flush(),
            Self::Stdout(stdout) => stdout.flush(),
            Self::Unread => Ok(()),
        }
    }
}
