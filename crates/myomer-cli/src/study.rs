//! What `lab`, `tune` and `duel` share: loading many designs, long work that Ctrl-C cuts short, and printing.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use myomer::Design;
use myomer_lab::tables::Table;
use myomer_lab::{Error, Job, LabOptions, Pattern};
use signal_hook::consts::SIGINT;

use crate::failure::{Failure, Outcome};
use crate::output::OutputFile;
use crate::progress::Progress;
use crate::table::TextTable;
use crate::terminal::{self, counted, note};

/// Past so many designs, warnings are counted and not printed.
const MOST_WARNED: usize = 8;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BadOption { name: "designs", objection, .. } => {
                Self::bad_call(format!("the designs {objection}"))
            }
            Error::BadOption { name: "groups", objection, .. } => {
                Self::bad_call(format!("--group {objection}"))
            }
            Error::BadOption { name, objection, .. } => Self::bad_call(format!("--{name} {objection}")),
            other => Self::failed(other),
        }
    }
}

/// The terms of a trial.
#[derive(clap::Args)]
#[command(next_help_heading = "The trial")]
pub(crate) struct Terms {
    /// hold, careful (no shot that would overheat its weapon), volley, chain:GAP or pulse:FIRE:PAUSE
    #[arg(long, default_value_t)]
    pattern: Pattern,
    /// Fire only these trigger groups, as in 1,3
    #[arg(long, value_name = "N", value_delimiter = ',')]
    group: Vec<u8>,
    /// The temperature of the air
    #[arg(long, value_name = "KELVIN", allow_negative_numbers = true, default_value_t = LabOptions::default().ambient)]
    ambient: f64,
    /// The throttle, from -1 to 1
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true, default_value_t = LabOptions::default().throttle)]
    throttle: f64,
    /// The length of the trial
    #[arg(long, value_name = "SECONDS", default_value_t = LabOptions::default().duration)]
    duration: f64,
    /// Sustained damage is the mean from this second to the end [default: 40% of the duration]
    #[arg(long, value_name = "SECONDS")]
    settle: Option<f64>,
    /// Burst damage is the mean of the best stretch of this length
    #[arg(long, value_name = "SECONDS", default_value_t = LabOptions::default().burst)]
    burst: f64,
}

impl Terms {
    pub(crate) fn options(&self) -> Outcome<LabOptions> {
        let mut options = LabOptions::default();
        options.settle = self.settle.unwrap_or(self.duration * options.settle / options.duration);
        (options.pattern, options.groups) = (self.pattern, self.group.clone());
        (options.ambient, options.throttle) = (self.ambient, self.throttle);
        (options.duration, options.burst) = (self.duration, self.burst);
        Ok(options.check().map(|()| options)?)
    }
}

/// Long work. The first Ctrl-C asks it to stop, and a second ends the program.
pub(crate) struct Work {
    threads: Option<usize>,
    interrupted: Arc<AtomicBool>,
}

impl Work {
    pub(crate) fn begin(threads: Option<usize>) -> Outcome<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register_conditional_default(SIGINT, interrupted.clone())?;
        signal_hook::flag::register(SIGINT, interrupted.clone())?;
        Ok(Self { threads, interrupted })
    }

    pub(crate) fn job(&self, unit: &'static str) -> Job<'_> {
        let mut progress = Progress::new(0, unit);
        Job::new().threads(self.threads).watch(move |now| {
            progress.expect(now.total);
            progress.set(now.done);
            !self.interrupted.load(Ordering::Relaxed)
        })
    }
}

/// The designs that names, files and folders stand for.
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
    pub(crate) fn load(references: &[PathBuf], threads: Option<usize>) -> Outcome<Self> {
        let mut progress = Progress::new(0, "files");
        let job = Job::new().threads(threads).watch(move |now| {
            progress.expect(now.total);
            progress.set(now.done);
            true
        });
        let (all, mut field) = (myomer_lab::collect(references, job)?, Self::default());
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

    /// How the call ends, once its results are out.
    pub(crate) fn outcome(&self, is_finished: bool) -> Outcome {
        match self.refused.len() {
            _ if !is_finished => Err(Failure::Interrupted),
            0 => Ok(()),
            count => Err(Failure::failed(format!("{} left out", counted(count, "file")))),
        }
    }
}

/// Whether one of these outputs is standard output, which then has room for nothing else.
pub(crate) fn takes_stdout<'a>(outputs: impl IntoIterator<Item = &'a PathBuf>, json: bool) -> Outcome<bool> {
    let is_stdout = |path: &&PathBuf| ["-", "/dev/stdout"].map(Path::new).contains(&path.as_path());
    match outputs.into_iter().filter(is_stdout).count() {
        count if count + usize::from(json) > 1 => {
            Err(Failure::bad_call("only one output can go to standard output"))
        }
        count => Ok(count == 1),
    }
}

/// Writes every file out before any takes an old one's place, so that a full disk replaces none.
pub(crate) fn save(files: impl IntoIterator<Item = (OutputFile, String)>) -> Outcome {
    let mut written = Vec::new();
    for (mut file, content) in files {
        file.write_all(content.as_bytes()).and_then(|()| file.flush())?;
        written.push(file);
    }
    written.into_iter().try_for_each(OutputFile::commit)
}

/// Prints text for people: to standard error, if a file has taken standard output.
pub(crate) fn tell(out: &mut impl Write, paragraphs: &[String], is_taken: bool) -> Outcome {
    let text = paragraphs.iter().map(|text| text.trim_end()).collect::<Vec<_>>().join("\n\n");
    if is_taken {
        note(text);
        return Ok(());
    }
    Ok(writeln!(out, "{text}").and_then(|()| out.flush())?)
}

pub(crate) fn table(table: &Table) -> String {
    let mut text = TextTable::new(&table.headings.iter().map(String::as_str).collect::<Vec<_>>());
    table.rows.iter().for_each(|row| text.row(row));
    text.to_string()
}

/// A sentence that may have users' names in it, safe to print and folded at 100 columns.
pub(crate) fn prose(sentence: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in terminal::printable(sentence).split(' ') {
        let length = word.chars().count();
        if column > 0 {
            text.push(if column + length > 100 { '\n' } else { ' ' });
        }
        column = length + 1 + if text.ends_with('\n') { 0 } else { column };
        text.push_str(word);
    }
    text
}
