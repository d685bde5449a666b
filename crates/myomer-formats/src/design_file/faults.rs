//! Points the checker's faults back at the text, and drops those that only echo one already reported.

use myomer::design::{Fault, Key, Place};

use crate::document::{Document, Field, Section, Span};

/// Where one table of a blueprint came from.
pub(super) struct Origin<'t> {
    pub(super) section: Section<'t>,
    /// Its kind was unknown or missing, and it stands under the likeliest.
    pub(super) is_guessed: bool,
    /// Keys whose fault has been reported, and that hold a stand-in.
    pub(super) reported: Vec<Key>,
    /// Unknown keys, each after the key that it is near to.
    pub(super) misspelt: Vec<(String, Field<'t>)>,
}

pub(super) struct Origins<'t> {
    pub(super) mech: Origin<'t>,
    pub(super) zones: Vec<Origin<'t>>,
    pub(super) subsystems: Vec<Origin<'t>>,
}

impl<'t> Origins<'t> {
    pub(super) fn report(&self, document: &mut Document<'_>, faults: &[Fault]) {
        let guessed = self.subsystems.iter().filter(|origin| origin.is_guessed);
        let guessed: Vec<_> =
            guessed.filter_map(|origin| origin.section.get("name")?.value.as_str()).collect();
        for fault in faults {
            let origin = self.of(fault.place);
            let field = origin.field(fault);
            let is_reported = fault.key.is_some_and(|key| origin.reported.contains(&key));
            let follows_from_guess = origin.is_guessed && (field.is_none() || !fault.is_error);
            let names_a_guess = fault.key != Some(Key::Name)
                && field.and_then(|field| field.value.as_str()).is_some_and(|name| guessed.contains(&name));
            // Each of these has an error of its own on record, so the file is refused in any case.
            if is_reported || follows_from_guess || names_a_guess {
                continue;
            }
            let span = field.map_or_else(|| origin.heading(), |field| field.span);
            let finding = if fault.is_error {
                document.error(span, &fault.message)
            } else {
                document.warn(span, &fault.message)
            };
            finding.help(fault.help.clone());
        }
    }

    fn of(&self, place: Place) -> &Origin<'t> {
        match place {
            Place::Zone(at) => self.zones.get(at),
            Place::Subsystem(at) => self.subsystems.get(at),
            _ => None,
        }
        .unwrap_or(&self.mech)
    }
}

impl<'t> Origin<'t> {
    /// The value at fault, if the file has it.
    fn field(&self, fault: &Fault) -> Option<Field<'t>> {
        let field = self.section.get(fault.key?.name())?;
        Some(fault.item.and_then(|item| field.as_items()?.nth(item)).unwrap_or(field))
    }

    /// What stands for the table as a whole. Every header reads the same, so its name is more telling.
    fn heading(&self) -> Span {
        self.section.get(Key::Name.name()).map_or(self.section.span, |name| name.span)
    }
}
