//! Checks which keys a table has.

use myomer::UnknownName;

use super::{Document, Field, Section, Span};
use crate::Error;
use crate::text::clip;

/// The version of the design and scenario formats.
pub(crate) const FORMAT: u32 = 1;

impl Document<'_> {
    /// Checks `format = 1`. It fails only for a newer file, whose other keys cannot be judged.
    /// `what` is "design" or "scenario".
    pub fn check_format(&mut self, top: Section<'_>, what: &str) -> Result<(), Error> {
        let help = format!("start the file with the line `format = {FORMAT}`");
        let Some(field) = top.get("format") else {
            if self.text.trim().is_empty() {
                self.error(Span::NONE, format!("the file is empty, and so is no {what}"));
                return Err(self.refusal());
            }
            let is_misspelt = |field: Field<'_>| UnknownName::new(field.key, ["format"]).nearest().is_some();
            // A misspelling is reported with the unknown keys.
            if !top.fields().take(100).any(is_misspelt) {
                self.error(top.span, "`format` is missing").help(help);
            }
            return Ok(());
        };
        match field.as_number() {
            Some(version) if version == f64::from(FORMAT) => {}
            Some(version) if version > f64::from(FORMAT) && version.fract() == 0.0 => {
                let message = format!(
                    "this {what} is in format {}, which is newer than this version of Myomer reads ({FORMAT})",
                    field.describe()
                );
                self.error(field.span, message).help("upgrade Myomer".to_owned());
                return Err(self.refusal());
            }
            _ => self
                .error(field.span, format!("`format` must be {FORMAT}, not {}", field.describe()))
                .help(help),
        }
        Ok(())
    }

    /// Reports each key that is not `known`. `owner` reads as in "a scenario has no key `x`".
    pub fn refuse_unknown_keys(&mut self, section: Section<'_>, known: &[&str], owner: &str) {
        for field in section.fields().filter(|field| !known.contains(&field.key)) {
            if let Some(meant) = self.refuse_key(field, known, owner) {
                self.misspelt.insert((section.span, meant));
            }
        }
    }

    /// Reports one unknown key, and returns the known key that it is near to.
    pub fn refuse_key(&mut self, field: Field<'_>, known: &[&str], owner: &str) -> Option<String> {
        let known = if self.is_full() { &[] } else { known };
        let unknown = UnknownName::new(field.key, known);
        self.error(field.key_span, format!("{owner} has no key `{}`", clip(field.key, 60)))
            .help(unknown.help());
        unknown.nearest().map(str::to_owned)
    }

    /// The field of a required key. Its absence is an error, unless it was just reported as misspelt.
    pub fn require<'t>(&mut self, section: Section<'t>, key: &str) -> Option<Field<'t>> {
        let field = section.get(key);
        if field.is_none() && !self.misspelt.contains(&(section.span, key.to_owned())) {
            self.error(section.span, format!("`{key}` is missing"));
        }
        field
    }
}
