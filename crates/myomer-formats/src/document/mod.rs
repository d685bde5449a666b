//! Reads TOML with positions, and collects every fault in it. For Myomer's own crates: no promise is made.
//!
//! ```
//! use myomer::design::Range;
//! use myomer_formats::document::{Document, Section, decode};
//!
//! let text = decode(b"format = 1\nduratoin = 3\nseed = -1", "fight.toml")?;
//! let mut document = Document::new("fight.toml", &text);
//! let tree = document.parse()?;
//! let top = Section::top(&tree);
//! document.check_format(top, "scenario")?;
//! document.refuse_unknown_keys(top, &["format", "duration", "seed"], "a scenario");
//! let duration = document.require(top, "duration").and_then(|f| document.number(f, Range::above_zero(9.0)));
//! let seed = top.get("seed").and_then(|field| document.unsigned(field));
//! assert_eq!((duration, seed), (None, None));
//! assert_eq!(document.finish().unwrap_err().diagnostics().len(), 2);
//! # Ok::<(), myomer_formats::Error>(())
//! ```

mod bulk;
mod keys;
mod syntax;
mod tree;
mod values;

use std::collections::BTreeSet;

pub(crate) use keys::FORMAT;
pub(crate) use syntax::has_format;
pub use syntax::{is_equipment, is_scenario};
pub use toml::de::DeValue;
pub use tree::{Field, Section, Span, Tree};
pub use values::number_schema;

use crate::error::MOST_DIAGNOSTICS;
pub use crate::file::{decode, read_file};
use crate::location::Locator;
pub use crate::text::printable;
use crate::{Diagnostic, Error, Severity};

/// The deepest that lists and tables may nest.
pub(crate) const MOST_NESTED: usize = 32;

/// A file's text, and what has been found wrong with it so far.
pub struct Document<'a> {
    file: &'a str,
    text: &'a str,
    findings: Vec<Finding>,
    errors: usize,
    /// Receives what is past the limit, which is only counted.
    overflow: Finding,
    omitted: usize,
    /// Keys that were misspelt, and so are not also missing, each with its table.
    misspelt: BTreeSet<(Span, String)>,
    /// Where values start that were not TOML, and that the parser made the best of.
    mended: BTreeSet<usize>,
}

/// A fault that has been recorded, to which advice can be added.
pub struct Finding {
    span: Span,
    /// False where the diagnostic is of another file, or of this one as a whole.
    is_here: bool,
    diagnostic: Diagnostic,
}

impl Finding {
    /// Adds advice: a `String`, or the `Option` that `UnknownName::help` gives.
    pub fn help(&mut self, help: impl Into<Option<String>>) {
        self.diagnostic.help = help.into();
    }
}

impl<'a> Document<'a> {
    /// Starts on `text`, which [`decode`] gave.
    pub fn new(file: &'a str, text: &'a str) -> Self {
        let overflow = Finding { span: Span::NONE, is_here: false, diagnostic: Diagnostic::error(file, "") };
        Self {
            file,
            text,
            findings: Vec::new(),
            errors: 0,
            overflow,
            omitted: 0,
            misspelt: BTreeSet::new(),
            mended: BTreeSet::new(),
        }
    }

    /// Records an error.
    pub fn error(&mut self, span: Span, message: impl AsRef<str>) -> &mut Finding {
        self.record(span, span != Span::NONE, Diagnostic::new(Severity::Error, self.file, message.as_ref()))
    }

    /// Records a warning.
    pub fn warn(&mut self, span: Span, message: impl AsRef<str>) -> &mut Finding {
        self.record(span, span != Span::NONE, Diagnostic::new(Severity::Warning, self.file, message.as_ref()))
    }

    /// Lists the diagnostics of another file, such as a scenario's design, where `span` refers to it.
    /// Those that have no line of their own, such as a missing file, point at `span`.
    pub fn include(&mut self, span: Span, diagnostics: &[Diagnostic]) {
        for other in diagnostics {
            if other.location.is_some() {
                self.record(span, false, other.clone());
            } else {
                let message = format!("{}: {}", other.file, other.message);
                let diagnostic = Diagnostic::new(other.severity, self.file, &message);
                self.record(span, true, diagnostic).help(other.help.clone());
            }
        }
    }

    /// Whether any error has been recorded.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether further errors are only counted, so that working out advice for them is wasted.
    pub fn is_full(&self) -> bool {
        self.errors >= MOST_DIAGNOSTICS
    }

    /// The warnings; or everything that was found, if there is an error.
    pub fn finish(mut self) -> Result<Vec<Diagnostic>, Error> {
        if self.has_errors() { Err(self.refusal()) } else { Ok(self.take_diagnostics()) }
    }

    /// Everything that was found, as the error with which to stop reading.
    pub fn refusal(&mut self) -> Error {
        Error::new(self.take_diagnostics(), self.omitted)
    }

    fn record(&mut self, span: Span, is_here: bool, diagnostic: Diagnostic) -> &mut Finding {
        if self.mended.contains(&span.start) {
            return &mut self.overflow;
        }
        let has_room =
            if diagnostic.is_error() { !self.is_full() } else { self.findings.len() < MOST_DIAGNOSTICS };
        self.errors += usize::from(diagnostic.is_error());
        if has_room {
            self.findings.push_mut(Finding { span, is_here, diagnostic })
        } else {
            self.omitted += 1;
            &mut self.overflow
        }
    }

    fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        self.findings.sort_by_key(|finding| finding.span.start);
        let mut locator = Locator::new(self.text);
        let locate = |Finding { span, is_here, mut diagnostic }| {
            if is_here {
                diagnostic.location = Some(locator.locate(span.start..span.end));
            }
            diagnostic
        };
        self.findings.drain(..).map(locate).collect()
    }
}
