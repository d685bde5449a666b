//! Points a message at its place in a file.

use std::ops::Range;

use crate::Diagnostic;
use crate::location::Locator;

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) file: &'a str,
    pub(super) text: &'a str,
}

impl Source<'_> {
    pub(super) fn error_at(self, span: Range<usize>, message: impl AsRef<str>) -> Diagnostic {
        self.place(span, Diagnostic::error(self.file, message))
    }

    pub(super) fn warning_at(self, span: Range<usize>, message: impl AsRef<str>) -> Diagnostic {
        self.place(span, Diagnostic::warning(self.file, message))
    }

    /// Where `piece`, which must be a slice of the text, stands in it.
    pub(super) fn span(self, piece: &str) -> Range<usize> {
        let start = piece.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len());
        start..start + piece.len()
    }

    fn place(self, span: Range<usize>, diagnostic: Diagnostic) -> Diagnostic {
        Diagnostic { location: Some(Locator::new(self.text).locate(span)), ..diagnostic }
    }
}
