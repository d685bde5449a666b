//! One fault or doubt about a file.

use std::fmt;

use myomer::design::Fault;

use crate::Location;
use crate::text::{clip, printable};

const LONGEST_MESSAGE: usize = 600;

/// Whether a diagnostic stops a file from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The file is refused.
    Error,
    /// The file loads, but may not do what its author meant.
    Warning,
}

/// One thing that is wrong with a file, or doubtful. It prints as a compiler's message does.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// The file, as it was named.
    pub file: String,
    /// The place, unless the fault is of the file as a whole or the file is not text.
    #[serde(flatten)]
    pub location: Option<Location>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
}

impl Diagnostic {
    /// An error in `file` as a whole.
    pub fn error(file: &str, message: impl AsRef<str>) -> Self {
        Self::new(Severity::Error, file, message.as_ref())
    }

    /// A warning about `file` as a whole.
    pub fn warning(file: &str, message: impl AsRef<str>) -> Self {
        Self::new(Severity::Warning, file, message.as_ref())
    }

    /// This diagnostic with advice.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Whether it stops the file from loading.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(crate) fn new(severity: Severity, file: &str, message: &str) -> Self {
        let message = clip(message, LONGEST_MESSAGE).into_owned();
        Self { severity, file: file.to_owned(), location: None, message, help: None }
    }

    /// What the checker found, in a file that has no lines to point at.
    pub(crate) fn of_fault(file: &str, fault: &Fault) -> Self {
        let severity = if fault.is_error { Severity::Error } else { Severity::Warning };
        Self { help: fault.help.clone(), ..Self::new(severity, file, &fault.message) }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        let (file, message) = (printable(&self.file), printable(&self.message));
        let mut margin = String::from(" ");
        match &self.location {
            Some(Location { line, column, excerpt, marked }) => {
                margin = " ".repeat(line.to_string().len() + 2);
                writeln!(f, "{file}:{line}:{column}: {severity}: {message}")?;
                writeln!(f, "  {line} | {excerpt}")?;
                write!(f, "{margin} | {}{}", " ".repeat(marked.start), "^".repeat(marked.len()))?;
            }
            None => write!(f, "{file}: {severity}: {message}")?,
        }
        self.help.iter().try_for_each(|help| write!(f, "\n{margin} = help: {}", printable(help)))
    }
}
