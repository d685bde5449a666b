//! Loads many designs, and goes on past the bad ones.

use std::path::PathBuf;

use myomer::Design;
use myomer_lab::{Job, Sources};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::progress::Progress;
use crate::terminal::{self, counted, note};

/// Past so many designs, warnings are counted and not printed.
const MOST_WARNED: usize = 8;

/// The designs that names, files, folders and zips stand for.
#[derive(Default)]
pub(crate) struct Field {
    pub(crate) designs: Vec<Design>,
    /// Where each came from.
    pub(crate) sources: Vec<String>,
    /// Each source that gave no design, with the reason. It has been printed.
    pub(crate) refused: Vec<(String, String)>,
    pub(crate) files: Vec<PathBuf>,
}

impl Field {
    /// More than `most` designs are refused.
    pub(crate) fn load(references: &[PathBuf], most: usize, threads: Option<usize>) -> Outcome<Self> {
        let mut sources = Sources::default();
        for reference in references {
            if input::is_stdin(reference) {
                sources.add_bytes(&input::name(reference), input::bytes(reference));
            } else {
                sources.add(reference);
            }
        }
        if sources.other_units > 0 {
            note(format_args!(
                "Passed over {} of other kinds than mechs.",
                counted(sources.other_units, "unit")
            ));
        }
        let mut progress = Progress::new(0, "files");
        let job = Job::new().threads(threads).watch(move |now| {
            progress.expect(now.total);
            progress.set(now.done);
            true
        });
        let (all, mut field) = (sources.load(most, job)?, Self::default());
        let doubtful = all.iter().filter(|found| !found.warnings.is_empty());
        match doubtful.clone().count() {
            count if count <= MOST_WARNED => doubtful.for_each(|found| terminal::warn(&found.warnings)),
            count => note(format_args!("{count} designs have warnings, which `myomer check` lists.")),
        }
        for found in all {
            field.files.extend(found.path);
            match found.design {
                Ok(design) => {
                    field.designs.push(design);
                    field.sources.push(found.source);
                }
                Err(error) => {
                    note(format_args!("{error}\n"));
                    let faults = error
                        .diagnostics()
                        .iter()
                        .filter(|it| it.severity == myomer_formats::Severity::Error);
                    let messages: Vec<&str> = faults.map(|fault| fault.message.as_str()).collect();
                    field.refused.push((found.source, messages.join("; ")));
                }
            }
        }
        Ok(field)
    }

    pub(crate) fn extend(&mut self, more: Self) {
        self.designs.extend(more.designs);
        self.sources.extend(more.sources);
        self.refused.extend(more.refused);
        self.files.extend(more.files);
    }

    /// How the call ends, once its results are out.
    pub(crate) fn outcome(&self, is_finished: bool) -> Outcome {
        match self.refused.len() {
            _ if !is_finished => Err(Failure::Interrupted),
            0 => Ok(()),
            count => Err(Failure::failed(format!("{} left out", counted(count, "file")))),
        }
    }
}
