//! Output files that take the place of the old ones only once they are whole.

use std::collections::BTreeSet;
use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::draft::Draft;
use crate::failure::{Failure, Outcome};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Opens the files that one call writes, and keeps them off its inputs and off each other.
#[derive(Default)]
pub(crate) struct Outputs {
    inputs: BTreeSet<PathBuf>,
    taken: BTreeSet<PathBuf>,
    outlive_readers: bool,
}

impl Outputs {
    /// `inputs` are the files that the call reads, such as `Loaded::path`.
    pub(crate) fn sparing<P: AsRef<Path>>(inputs: impl IntoIterator<Item = P>) -> Self {
        let inputs = inputs.into_iter().filter_map(|input| input.as_ref().canonicalize().ok()).collect();
        Self { inputs, ..Self::default() }
    }

    /// With several outputs, a pipe whose reader has gone must not end the call, or the others would be lost.
    pub(crate) fn for_several(self, count: usize) -> Self {
        Self { outlive_readers: count > 1, ..self }
    }

    /// Starts a file; `-` is standard output. Do it before long work, so that a bad path fails at once.
    pub(crate) fn create(&mut self, path: &Path) -> Outcome<OutputFile> {
        self.open(path, false)
    }

    /// Starts a file whose flushed part is worth having after a crash. A new one is written in place.
    pub(crate) fn create_visible(&mut self, path: &Path) -> Outcome<OutputFile> {
        self.open(path, true)
    }

    fn open(&mut self, path: &Path, visible: bool) -> Outcome<OutputFile> {
        let name =
            if path == Path::new("-") { "standard output".into() } else { format!("`{}`", path.display()) };
        let (sink, draft) = match destination(path).map_err(|error| named(&name, &error))? {
            Destination::Stream(sink) => (sink, None),
            Destination::File(target) if self.inputs.contains(&target) => {
                return Err(Failure::bad_call(format!(
                    "{name} is an input of this call; write to another file"
                )));
            }
            Destination::File(target) if !self.taken.insert(target.clone()) => {
                return Err(Failure::bad_call(format!("{name} is named for two outputs of this call")));
            }
            Destination::File(target) if visible && !target.exists() => {
                (Sink::File(File::create_new(target).map_err(|error| named(&name, &error))?), None)
            }
            Destination::File(target) => {
                let (file, draft) = Draft::begin(target, visible).map_err(|error| named(&name, &error))?;
                (Sink::File(file), Some(draft))
            }
        };
        Ok(OutputFile {
            writer: BufWriter::with_capacity(64 << 10, sink),
            draft,
            name,
            outlive_reader: self.outlive_readers,
        })
    }

    /// Writes a whole file.
    pub(crate) fn write(&mut self, path: &Path, content: impl AsRef<[u8]>) -> Outcome {
        let mut file = self.create(path)?;
        file.write_all(content.as_ref())?;
        file.commit()
    }
}

/// A buffered file. Dropped without [`commit`](Self::commit), it leaves the old file as it was.
///
/// With several files, flush them all before the first commit, so that a full disk replaces none.
pub(crate) struct OutputFile {
    writer: BufWriter<Sink>,
    /// None for what is written in place, such as a device or a pipe.
    draft: Option<Draft>,
    name: String,
    outlive_reader: bool,
}

impl OutputFile {
    fn excuse(&mut self, error: &io::Error) -> io::Result<()> {
        if !self.outlive_reader || error.kind() != io::ErrorKind::BrokenPipe {
            return Err(named(&self.name, error));
        }
        self.writer = BufWriter::new(Sink::Unread);
        Ok(())
    }

    /// Puts the finished file in its place.
    pub(crate) fn commit(mut self) -> Outcome {
        self.flush()?;
        if let (Sink::File(file), Some(draft)) = (self.writer.into_parts().0, self.draft) {
            draft.publish(file).map_err(|error| named(&self.name, &error))?;
        }
        Ok(())
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).or_else(|error| self.excuse(&error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().or_else(|error| self.excuse(&error))
    }
}

fn named(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}

enum Sink {
    File(File),
    /// Opened anew, a redirected standard output would be written over by what is printed after.
    Stdout(io::Stdout),
    /// A pipe whose reader has gone.
    Unread,
}

impl Write for Sink {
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

enum Destination {
    Stream(Sink),
    /// The true path of a plain file, which need not exist yet.
    File(PathBuf),
}

/// Follows symbolic links one by one, since the last may lead to nothing yet, or to an open descriptor.
fn destination(path: &Path) -> io::Result<Destination> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| path == Path::new(name)) {
            return Ok(Destination::Stream(Sink::Stdout(io::stdout())));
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
            return Ok(Destination::Stream(Sink::File(OpenOptions::new().append(true).open(&path)?)));
        }
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Destination::File(path.canonicalize().unwrap_or(folder.join(file_name)))),
        }
    }
    Err(io::Error::other("its symbolic links lead round in a circle"))
}
