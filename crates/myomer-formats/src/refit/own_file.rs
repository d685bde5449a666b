//! Reads a file of a game's own weapons and equipment.

use std::path::Path;

use crate::Error;
use crate::document::{Document, Section, decode, read_file};
use crate::import::identify::identify;
use crate::import::own_gear::{Definition, FIGURES, KINDS, MOST_OWN, OwnItem};
use crate::import::table::Tech;

/// The items of an equipment file, which [`Change::Define`](super::Change::Define) lets a mech take.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGear(pub(super) Vec<OwnItem>);

impl OwnGear {
    /// Reads an equipment file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_bytes(&read_file(path.as_ref())?, &path.as_ref().display().to_string())
    }

    /// As [`read`](Self::read), from the content of a file. Messages cite `file_name`.
    pub fn from_bytes(bytes: &[u8], file_name: &str) -> Result<Self, Error> {
        let text = decode(bytes, file_name)?;
        let mut document = Document::new(file_name, &text);
        let tree = document.parse()?;
        let top = Section::top(&tree);
        document.check_format(top, "equipment file")?;
        document.refuse_unknown_keys(top, &["format", "item"], "an equipment file");
        let sections =
            document.require(top, "item").map(|field| document.sections(field)).unwrap_or_default();
        if let Some(first_over) = sections.get(MOST_OWN) {
            document.error(first_over.span, format!("the file has more than the limit of {MOST_OWN} items"));
            return Err(document.refusal());
        }
        let mut items = Vec::new();
        for section in sections {
            let item = read_item(&mut document, section, &items);
            items.extend(item);
        }
        document.finish().map(|_| Self(items))
    }

    /// The name of each item.
    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|own| own.definition.name.as_str()).collect()
    }
}

fn read_item(document: &mut Document<'_>, section: Section<'_>, earlier: &[OwnItem]) -> Option<OwnItem> {
    let known: Vec<_> =
        ["name", "kind", "guided", "effects"].into_iter().chain(FIGURES.map(|it| it.key)).collect();
    document.refuse_unknown_keys(section, &known, "an item");
    let name = document.require(section, "name").and_then(|field| document.text(field));
    let kind = document.require(section, "kind").and_then(|field| document.one_of(field, &KINDS));
    let mut is_sound = section.fields().all(|field| known.contains(&field.key));
    for figure in &FIGURES {
        is_sound &=
            section.get(figure.key).is_none_or(|field| document.number(field, figure.range).is_some());
    }
    is_sound &= section.get("guided").is_none_or(|field| document.flag(field).is_some());
    let (name, kind) = name.zip(kind).filter(|_| is_sound)?;
    let mut object = document.json_object(section, &[])?;
    object["kind"] = KINDS[kind].into();
    let mut refuse = |key: &str, why: String| {
        document.error(section.get(key).map_or(section.span, |field| field.span), format!("`{key}` {why}"));
    };
    let definition: Definition = serde_json::from_value(object)
        .map_err(|error| refuse("effects", format!("cannot be read: {error}")))
        .ok()?;
    let is_taken = earlier.iter().any(|own| own.identify(name, Tech::InnerSphere).is_some());
    match definition.objection() {
        Some((key, why)) => refuse(key, why),
        None if is_taken => refuse("name", "is that of an earlier item".to_owned()),
        None if identify(name, Tech::InnerSphere).is_known() => {
            refuse("name", "is that of a tabletop item, which a mech can have already".to_owned());
        }
        None => {
            return OwnItem::new(definition)
                .map_err(|why| refuse("name", format!("cannot be added: {why}")))
                .ok();
        }
    }
    None
}
