//! The one path by which every command writes files. A file takes an old one's place only once it is whole.
//!
//! A command creates its files through [`Outputs`] before its long work, so that a bad path fails at once, and
//! hands them all to [`finish`] afterwards.

mod content;
mod destination;
mod draft;
mod file;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use content::Content;
use destination::Destination;
pub(crate) use file::OutputFile;

use crate::failure::{Failure, Outcome};

/// The flag of every command that writes a design.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Overwrite {
    /// Replace the file if it already holds a design
    #[arg(long)]
    overwrite: bool,
}

impl From<bool> for Overwrite {
    fn from(overwrite: bool) -> Self {
        Self { overwrite }
    }
}

/// Opens the files that one call writes. It keeps them off its inputs, off each other, and off the user's work.
#[derive(Default)]
pub(crate) struct Outputs {
    inputs: BTreeSet<PathBuf>,
    taken: BTreeSet<PathBuf>,
    overwrites: bool,
    /// How many of the files still have somewhere to go. A pipe has not, once its reader has left.
    wanted: Rc<Cell<usize>>,
}

impl Outputs {
    /// `inputs` are the files that the call reads, such as `Loaded::path`.
    pub(crate) fn sparing<P: AsRef<Path>>(inputs: impl IntoIterator<Item = P>) -> Self {
        let inputs = inputs.into_iter().filter_map(|input| input.as_ref().canonicalize().ok()).collect();
        Self { inputs, ..Self::default() }
    }

    /// With the flag, a design may replace a design, even the one that it was made from.
    pub(crate) fn overwriting(self, flag: Overwrite) -> Self {
        Self { overwrites: flag.overwrite, ..self }
    }

    /// Starts a file; `-` is standard output. Create all of a call's files before writing to any.
    pub(crate) fn create(&mut self, path: &Path, content: Content) -> Outcome<OutputFile> {
        let name =
            if path == Path::new("-") { "standard output".into() } else { format!("`{}`", path.display()) };
        let destination = destination::find(path).map_err(|error| file::named(&name, &error))?;
        if let Destination::File(target) = &destination {
            self.claim(target, content)
                .map_err(|objection| Failure::BadCall(format!("{name} {objection}")))?;
        }
        Ok(OutputFile::open(destination, content, name, self.wanted.clone())?)
    }

    /// [`create`](Self::create) for a flag that may be absent.
    pub(crate) fn optional(
        &mut self,
        path: &Option<PathBuf>,
        content: Content,
    ) -> Outcome<Option<OutputFile>> {
        path.as_deref().map(|path| self.create(path, content)).transpose()
    }

    /// Writes the only file of a call.
    pub(crate) fn write(&mut self, path: &Path, content: Content, bytes: impl AsRef<[u8]>) -> Outcome {
        finish([(self.create(path, content)?, bytes)])
    }

    fn claim(&mut self, target: &Path, content: Content) -> Result<(), String> {
        if self.inputs.contains(target) && !(content.is_design() && self.overwrites) {
            let or = if content.is_design() { ", or give --overwrite" } else { "" };
            return Err(format!("is an input of this call; write to another file{or}"));
        }
        if !self.taken.insert(target.to_owned()) {
            return Err("is named for two outputs of this call".into());
        }
        content.may_replace(target, self.overwrites)
    }
}

/// Ends each file with its last bytes. All are written out before any takes an old one's place, so that a
/// full disk replaces none.
pub(crate) fn finish<B: AsRef<[u8]>>(files: impl IntoIterator<Item = (OutputFile, B)>) -> Outcome {
    let last_steps = files.into_iter().map(|(file, last)| file.finish(last.as_ref()));
    Ok(last_steps.collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(|publish| publish())?)
}

/// Whether one of these outputs is standard output, which then has room for nothing else.
pub(crate) fn takes_stdout<'a>(outputs: impl IntoIterator<Item = &'a PathBuf>, json: bool) -> Outcome<bool> {
    match outputs.into_iter().filter(|path| destination::is_stdout(path)).count() {
        count if count + usize::from(json) > 1 => {
            Err(Failure::bad_call("only one output can go to standard output"))
        }
        count => Ok(count == 1),
    }
}
