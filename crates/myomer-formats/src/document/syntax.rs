//! Parses the text, and reports what is not TOML.

use toml::de::DeTable;

use super::{Document, Section, Span, Tree, bulk};
use crate::Error;
use crate::text::clip;

/// The parser keeps every error that it meets, so a larger file than this reports only its first.
const LARGEST_RECOVERED: usize = 128 << 10;

impl<'a> Document<'a> {
    /// Parses the text. It fails where a fault of syntax leaves the meaning of the rest in doubt.
    pub fn parse(&mut self) -> Result<Tree<'a>, Error> {
        if let Some((span, message)) = bulk::excess(self.text) {
            self.error(span, message);
            return Err(self.refusal());
        }
        let (table, mut faults) = parse(self.text);
        faults.sort_by_key(|fault| fault.span().map(|span| span.start));
        let mut is_sound = true;
        let mut next_line = 0;
        for fault in faults {
            let span = fault.span().map_or(Span::NONE, |span| Span { start: span.start, end: span.end });
            // What follows a fault on its line is the parser finding its feet.
            if span.start < next_line {
                continue;
            }
            let site = Site::new(self.text, span);
            let slip = site.slip();
            is_sound &= slip.is_some();
            next_line = span.start.saturating_add(site.rest_of_line.len() + 1);
            let message = slip.map_or(fault.message().to_owned(), |slip| site.wording(slip, fault.message()));
            self.error(span, message).help(advice(site.line, site.rest_of_line));
            self.mended.insert(span.start);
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

/// A fault after which the rest of the tree is as its author meant it, and can be checked too.
#[derive(Clone, Copy)]
enum Slip {
    /// A key or a header that is sound but for an earlier one.
    Clash,
    /// A word without quotes, where a value belongs.
    BareWord,
}

/// The text at and around a fault. The parser's errors have no kinds, and their wording may change.
struct Site<'a> {
    before: &'a str,
    found: &'a str,
    /// From the start of `found`.
    rest_of_line: &'a str,
    line: &'a str,
}

impl<'a> Site<'a> {
    fn new(text: &'a str, span: Span) -> Self {
        let (before, rest) = text.split_at_checked(span.start).unwrap_or((text, ""));
        let rest_of_line = rest.split('\n').next().unwrap_or_default();
        let line = &text[before.rfind('\n').map_or(0, |at| at + 1)..before.len() + rest_of_line.len()];
        Self { before, found: text.get(span.start..span.end).unwrap_or_default(), rest_of_line, line }
    }

    fn slip(&self) -> Option<Slip> {
        let next = self.rest_of_line.strip_prefix(self.found)?.trim_start().chars().next();
        let starts_line = self.line.trim_start_matches(['[', ' ', '\t']).len() == self.rest_of_line.len();
        let is_key =
            next == Some('=') || starts_line && self.line.trim_start().starts_with('[') && next == Some(']');
        if is_key {
            return DeTable::parse(&format!("{} = 0", self.found)).is_ok().then_some(Slip::Clash);
        }
        let is_value = self.before.trim_end().ends_with(['=', '[', ','])
            && matches!(next, None | Some(',' | ']' | '}' | '#'));
        (is_value && self.found.starts_with(char::is_alphabetic)).then_some(Slip::BareWord)
    }

    fn wording(&self, slip: Slip, parsers: &str) -> String {
        let found = clip(self.found, 60);
        match (slip, found.to_ascii_lowercase().as_str()) {
            (Slip::Clash, _) => format!("{parsers} `{found}`"),
            (Slip::BareWord, "nan" | "inf" | "infinity") => format!("`{found}` is not a finite number"),
            (Slip::BareWord, flag @ ("true" | "false")) => {
                format!("`{found}` must be in lower case: `{flag}`")
            }
            (Slip::BareWord, _) => format!("`{found}` is no number, true or false, and text must be quoted"),
        }
    }
}

/// Names what word processors and habit put into a line, which the parser's message does not.
fn advice(line: &str, rest_of_line: &str) -> Option<String> {
    let advice = match rest_of_line.as_bytes() {
        [b',', b'0'..=b'9', ..] => "write a number with a point and no commas, as in 1_390_000 or 0.5",
        _ if rest_of_line.contains(['“', '”', '‘', '’']) => {
            "use straight quotes (\"), not curly ones"
        }
        _ if line.starts_with("```") => "this is a Markdown fence; delete the line",
        _ if rest_of_line.contains('\u{A0}') => "this line has a no-break space; use a plain one",
        _ => return None,
    };
    Some(advice.into())
}

/// Whether TOML text is meant as a scenario rather than a design. It need not be free of faults.
pub fn is_scenario(text: &str) -> bool {
    top_level(text).is_some_and(|tree| Section::top(&tree).is_scenario())
}

/// Whether TOML text is meant as a file of a game's own equipment. It need not be free of faults.
pub fn is_equipment(text: &str) -> bool {
    top_level(text).is_some_and(|tree| Section::top(&tree).is_equipment())
}

/// Whether the text is TOML with a `format`, as every design and scenario is.
pub(crate) fn has_format(text: &str) -> bool {
    top_level(text).is_some_and(|tree| Section::top(&tree).get("format").is_some())
}

fn top_level(text: &str) -> Option<Tree<'_>> {
    if bulk::excess(text).is_some() { None } else { parse(text).0.map(Tree) }
}

impl Section<'_> {
    pub(crate) fn is_equipment(self) -> bool {
        self.get("item").is_some() && ["subsystem", "mech"].iter().all(|key| self.get(key).is_none())
    }

    pub(crate) fn is_scenario(self) -> bool {
        let has = |keys: &[&str]| keys.iter().any(|key| self.get(key).is_some());
        !has(&["subsystem"]) && (has(&["mech"]) || has(&["duration"]) && !has(&["zone"]))
    }
}
