//! The JSON forms that the C, JavaScript and Python bindings share, so that all three say the same.
//!
//! It is private to them: nothing here is promised to other programs.

pub mod advice;
pub mod bots;
pub mod keys;
pub mod lists;
pub mod tables;

use myomer_formats::Diagnostic;

/// Why a value was refused.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A path names nothing.
    #[error("{0}")]
    UnknownName(String),
    /// Any other fault.
    #[error("{0}")]
    Bad(String),
}

impl Error {
    fn bad(reason: impl ToString) -> Self {
        Self::Bad(reason.to_string())
    }

    /// For a file that we wrote from the caller's values, whose lines would mean nothing to the caller.
    pub fn in_own_file(refusal: myomer_formats::Error) -> Self {
        let faults = refusal.diagnostics().iter().filter(|fault| fault.is_error());
        Self::Bad(faults.map(without_place).collect::<Vec<_>>().join("\n"))
    }
}

/// A fault or a warning in one line, without its file and line.
pub fn without_place(fault: &Diagnostic) -> String {
    match &fault.help {
        Some(help) => format!("{}; {help}", fault.message),
        None => fault.message.clone(),
    }
}
