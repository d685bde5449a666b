//! Turns byte offsets into lines, columns and a short excerpt.

use std::ops::Range;

use crate::text::printable;

/// Characters of a long line that an excerpt keeps before the fault, and from it on.
const BEFORE: usize = 70;
const AFTER: usize = 90;

/// Where in a text file a fault is.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The offending line: clipped if it is long, and safe to print.
    pub excerpt: String,
    /// The characters of the excerpt to underline.
    #[serde(skip)]
    pub(crate) marked: Range<usize>,
}

/// Locates spans. Taken in ascending order, they cost one pass over the text in all.
pub(crate) struct Locator<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1, column: 1 }
    }

    pub(crate) fn locate(&mut self, span: Range<usize>) -> Location {
        let start = self.text.floor_char_boundary(span.start);
        self.move_to(start);
        let (before, after) = self.text.split_at(start);
        let lead: usize = before.chars().rev().take((self.column - 1).min(BEFORE)).map(char::len_utf8).sum();
        let rest: usize = after.chars().take_while(|c| *c != '\n').take(AFTER).map(char::len_utf8).sum();
        let end = after.floor_char_boundary(span.end.saturating_sub(start).min(rest));
        let show = |part: &str| printable(&part.replace('\t', " ")).into_owned();

        let mut excerpt = String::from(if self.column - 1 > BEFORE { "…" } else { "" });
        excerpt += &show(&before[start - lead..]);
        let first = excerpt.chars().count();
        excerpt += &show(&after[..end]);
        let marked = first..excerpt.chars().count().max(first + 1);
        excerpt += &show(&after[end..rest]);
        if after[rest..].starts_with(|c| c != '\n') {
            excerpt.push('…');
        }
        Location { line: self.line, column: self.column, excerpt, marked }
    }

    fn move_to(&mut self, offset: usize) {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        for character in self.text[self.offset..offset].chars() {
            (self.line, self.column) =
                if character == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.offset = offset;
    }
}
