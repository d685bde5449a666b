//! Parses the text, and reports what is not TOML.

use toml::de::DeTable;

use super::{Document, Span, Tree};
use crate::Error;

/// The parser keeps every error that it meets, so a larger file than this reports only its first.
const LARGEST_RECOVERED: usize = 128 << 10;
/// After these the rest of the tree is as its author meant it, and can be checked too.
const HARMLESS: [&str; 2] = ["duplicate key", "string values must be quoted"];

impl<'a> Document<'a> {
    /// Parses the text. It fails where a fault of syntax leaves the meaning of the rest in doubt.
    pub fn parse(&mut self) -> Result<Tree<'a>, Error> {
        let (table, mut faults) = parse(self.text);
        faults.sort_by_key(|fault| fault.span().map(|span| span.start));
        let mut is_sound = true;
        let mut next_line = 0;
        for fault in faults {
            let span = fault.span().map_or(Span::NONE, |span| Span { start: span.start, end: span.end });
            let rest = self.text.get(span.start..).unwrap_or_default();
            is_sound &= HARMLESS.iter().any(|start| fault.message().starts_with(start))
                && !rest.starts_with(['“', '”', '‘', '’']);
            // What follows a fault on its line is the parser finding its feet.
            if span.start >= next_line {
                let line = rest.split('\n').next().unwrap_or_default();
                next_line = span.start.saturating_add(line.len() + 1);
                self.error(span, fault.message()).help(advice(line));
            }
        }
        match table {
            Some(table) if is_sound => Ok(Tree(table)),
            _ => Err(self.refusal()),
        }
    }
}

fn parse(text: &str) -> (Option<DeTable<'_>>, Vec<toml::de::Error>) {
    if text.len() <= LARGEST_RECOVERED {
        let (table, faults) = DeTable::parse_recoverable(text);
        return (Some(table.into_inner()), faults);
    }
    match DeTable::parse(text) {
        Ok(table) => (Some(table.into_inner()), Vec::new()),
        Err(fault) => (None, vec![fault]),
    }
}

/// Names what word processors and habit put into a line, which the parser's message does not.
fn advice(rest_of_line: &str) -> Option<String> {
    let advice = match rest_of_line.as_bytes() {
        [b',', b'0'..=b'9', ..] => "write a number with a point and no commas, as in 1_390_000 or 0.5",
        _ if rest_of_line.contains(['“', '”', '‘', '’']) => {
            "use straight quotes (\"), not curly ones"
        }
        _ if rest_of_line.contains('\u{A0}') => "this line has a no-break space; use a plain one",
        _ => return None,
    };
    Some(advice.into())
}

/// Whether TOML text is meant as a scenario rather than a design. It need not be valid.
pub fn is_scenario(text: &str) -> bool {
    let mut has_duration = false;
    for line in text.lines().map(str::trim_start) {
        let key = line.trim_start_matches(['[', ' ', '"']);
        let key = key.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
        match key {
            "mech" => return true,
            "zone" | "subsystem" | "extra" => return false,
            "duration" => has_duration = true,
            _ => {}
        }
    }
    has_duration
}
