//! Reads the map's words from a mech.

use std::collections::BTreeMap;

use myomer::design::Value;
use myomer::{Attribute, Design, Mech, Reading};
use myomer_room::titles;

use super::field::{Scale, Slot, Source};
use super::map::{BY_NAME, SLOTS, WORDS};
use super::wording::Wording;
use crate::cues::{CUES, Cue, Cues};

/// The map, looked up in one design.
pub(super) struct Gauges {
    /// What stays the same for a whole mission.
    fixed: Vec<u16>,
    /// Each with the value that is the end of its scale, where the design gives that.
    attributes: BTreeMap<usize, (Scale, Attribute, f64)>,
    cues: Vec<(&'static Slot, &'static Cue)>,
    titles: BTreeMap<String, String>,
}

impl Gauges {
    pub(super) fn new(design: &Design) -> Self {
        let (mut fixed, mut attributes, mut cues) = (vec![0; WORDS.len()], BTreeMap::new(), Vec::new());
        let titles = titles(design);
        for slot in SLOTS.iter() {
            let part = slot.part(design);
            if slot.block.part.is_some() && part.is_none() {
                continue;
            }
            let table = part.map_or(&design.blueprint().mech, |part| design.table(part));
            match slot.field.source {
                Source::Attribute(name) => {
                    let end =
                        if let Scale::ShareOf(key) = slot.field.scale { table.number(key) } else { None };
                    let found = design.attribute_of(part, name);
                    let gauge = |attribute| (slot.index, (slot.field.scale, attribute, end.unwrap_or(1.0)));
                    attributes.extend(found.map(gauge));
                }
                Source::Cue(name) => {
                    cues.extend(CUES.iter().find(|cue| cue.name == name).map(|cue| (slot, cue)))
                }
                Source::Key(key) => {
                    fixed[slot.index] = matches!(table.value(key), Some(Value::Flag(true))).into()
                }
                Source::Fitted => fixed[slot.index] = 1,
                Source::Label => write_text(&mut fixed, slot, &titles[table.name()], b' '),
                Source::Aircraft => write_text(&mut fixed, slot, "Myomer", 0),
                Source::Design => write_text(&mut fixed, slot, design.name(), b' '),
                Source::Running | Source::Warning | Source::Cure | Source::Echo => {}
            }
        }
        Self { fixed, attributes, cues, titles }
    }

    /// One slot's word, if it shows an attribute that this mech has.
    pub(super) fn word(&self, slot: &Slot, mech: &Mech) -> Option<u16> {
        self.attributes.get(&slot.index).map(|gauge| read(mech, gauge))
    }

    pub(super) fn words(&self, mech: &Mech, cues: &Cues, is_running: bool) -> Vec<u16> {
        let mut words = self.fixed.clone();
        for (index, gauge) in &self.attributes {
            words[*index] = read(mech, gauge);
        }
        for (slot, cue) in &self.cues {
            words[slot.index] = scaled(slot.field.scale, (cue.read)(cues), cue.reading(cues), 1.0);
        }
        words[BY_NAME["RUNNING"].index] = is_running.into();
        words[BY_NAME["CURE"].index] = cues.first_cure().is_some().into();
        let wording = Wording { design: mech.design(), titles: &self.titles };
        for (name, text) in [
            ("WARNING", cues.warnings.first().map(|first| wording.warning(first))),
            ("CURE_TEXT", cues.first_cure().and_then(|first| first.cure).map(|cure| wording.cure(cure))),
        ] {
            write_text(&mut words, BY_NAME[name], &text.unwrap_or_default(), b' ');
        }
        words
    }
}

fn read(mech: &Mech, &(scale, attribute, end): &(Scale, Attribute, f64)) -> u16 {
    scaled(scale, mech.number(attribute), mech.read(attribute), end)
}

/// A cast from a float stops at the ends of the word, as a needle does.
fn scaled(scale: Scale, number: f64, reading: Reading, end: f64) -> u16 {
    let share = |share: f64| (share * f64::from(u16::MAX)).round() as u16;
    match scale {
        Scale::Whole | Scale::Flag | Scale::Word | Scale::Text(_) => number.round() as u16,
        Scale::Wrapping => number as u64 as u16,
        Scale::Span(low, high) => share((number - low) / (high - low)),
        Scale::ShareOf(_) => share(number / end),
        Scale::AtLeast(least) => (number >= least).into(),
        Scale::Below(limit) => (number < limit).into(),
        Scale::Is(word) => (reading == Reading::Word(word)).into(),
        Scale::Among(values) => {
            values.iter().position(|value| f64::from(*value) == number).unwrap_or(0) as u16
        }
        Scale::LessOne => (number - 1.0) as u16,
    }
}

/// Character displays have ASCII alone. Padding with spaces wipes what stood there before.
fn write_text(words: &mut [u16], slot: &Slot, text: &str, padding: u8) {
    let printable = |character| if matches!(character, ' '..='~') { character as u8 } else { b'?' };
    let mut bytes = text.chars().map(printable);
    for word in &mut words[slot.index..][..slot.field.words().into()] {
        *word = u16::from_le_bytes([(); 2].map(|()| bytes.next().unwrap_or(padding)));
    }
}
