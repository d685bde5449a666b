//! Why a file was refused.

use std::fmt;

use crate::Diagnostic;

/// More than any design that was written in earnest has, and few enough to print at once.
pub(crate) const MOST_DIAGNOSTICS: usize = 500;

/// Every fault of a file that was refused, warnings included. It prints as a compiler's report does.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    omitted: usize,
}

impl Error {
    pub(crate) fn new(mut diagnostics: Vec<Diagnostic>, omitted: usize) -> Self {
        let omitted = omitted + diagnostics.len().saturating_sub(MOST_DIAGNOSTICS);
        if diagnostics.len() > MOST_DIAGNOSTICS {
            // Warnings must not crowd out the reason for the refusal.
            diagnostics.sort_by_key(|diagnostic| !diagnostic.is_error());
            diagnostics.truncate(MOST_DIAGNOSTICS);
        }
        Self { diagnostics, omitted }
    }

    /// The faults, in the order of the file; 500 at most.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// How many more were found than are listed.
    pub fn omitted(&self) -> usize {
        self.omitted
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::new(vec![diagnostic], 0)
    }
}

impl FromIterator<Diagnostic> for Error {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        Self::new(diagnostics.into_iter().collect(), 0)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, diagnostic) in self.diagnostics.iter().enumerate() {
            write!(f, "{}{diagnostic}", if at == 0 { "" } else { "\n\n" })?;
        }
        if self.omitted > 0 {
            write!(f, "\n\nand {} more", self.omitted)?;
        }
        Ok(())
    }
}

/// The same report, because `unwrap` and a failed `main` print this form.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
