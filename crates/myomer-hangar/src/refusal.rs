//! Why a request was not carried out.

use myomer_formats::Diagnostic;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How many of a file's faults are worded. The program's `check` lists them all.
const MOST_FAULTS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{text}")]
pub struct Refusal {
    pub reason: Reason,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Invalid,
    /// A refit breaks a construction rule, and can be forced.
    Misfit,
    Missing,
    Forbidden,
    Limit,
    /// The design has changed since the page last saw it.
    Stale,
    /// A stored file is missing, or is not what it should be.
    Damaged,
    /// The storage cannot be read or written.
    Store,
}

impl Reason {
    pub fn because(self, text: impl ToString) -> Refusal {
        Refusal { reason: self, text: text.to_string() }
    }
}

impl Refusal {
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { text: format!("{subject}: {}", self.text), ..self }
    }
}

/// A diagnostic on one line, without its file, whose path is the server's own business.
pub(crate) fn worded(diagnostic: &Diagnostic) -> String {
    let line = diagnostic.location.as_ref().map(|at| format!("line {}: ", at.line));
    let help = diagnostic.help.as_ref().map(|help| format!("; {help}"));
    line.unwrap_or_default() + &diagnostic.message + &help.unwrap_or_default()
}

impl From<myomer_formats::Error> for Refusal {
    fn from(error: myomer_formats::Error) -> Self {
        let faults: Vec<_> = error.diagnostics().iter().filter(|it| it.is_error()).collect();
        let mut lines: Vec<_> = faults.iter().copied().take(MOST_FAULTS).map(worded).collect();
        let more = faults.len() - lines.len() + error.omitted();
        lines.extend((more > 0).then(|| format!("and {more} more")));
        Reason::Invalid.because(lines.join("\n"))
    }
}

impl From<myomer_lab::Error> for Refusal {
    fn from(error: myomer_lab::Error) -> Self {
        Reason::Invalid.because(error)
    }
}
