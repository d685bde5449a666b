//! Writes the map's page of the manual and its Arduino header, and holds the map to what has been released.

use std::collections::BTreeSet;

use myomer::{AttributeInfo, Authority, Family, Kind, Values, Verb};

use super::field::{Block, Field, Manner, Scale, Source};
use super::map::{BLOCKS, SLOTS, WORDS};
use crate::cues::CUES;

#[path = "../../../../tests/manual.rs"]
mod pages;

const HEADER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/home-cockpit/coolant_panel/Myomer.h");

/// Each field of a block, with its family and its address at the first place.
fn fields(block: &Block) -> impl Iterator<Item = (Family, &Field, u16)> {
    block.groups.iter().flat_map(|(first, group)| {
        group.fields.iter().scan(block.base + 2 * first, |address, field| {
            Some((group.family, field, std::mem::replace(address, *address + 2 * field.words())))
        })
    })
}

/// What the catalogue says of a field: its meaning, its unit, and its words.
fn catalogued(family: Family, field: &Field) -> (&'static str, &'static str, &'static [&'static str]) {
    let is_shared =
        |other: Family| other == family || Kind::ALL.iter().any(|kind| kind.is(other) && kind.is(family));
    match field.source {
        Source::Attribute(name) => {
            let info = AttributeInfo::all().iter().find(|info| info.name == name && is_shared(info.family));
            let info = info.unwrap_or_else(|| panic!("the catalogue has no `{name}`"));
            (info.meaning, info.unit, if let Values::Word(words) = info.values { words } else { &[] })
        }
        Source::Cue(name) => {
            let cue = CUES.iter().find(|cue| cue.name == name).unwrap();
            (cue.meaning, "", cue.words)
        }
        _ => ("", "", &[]),
    }
}

fn values(field: &Field, unit: &str, words: &[&str]) -> String {
    let listed = |names: Vec<String>| {
        names.iter().enumerate().map(|(at, name)| format!("{at}: {name}")).collect::<Vec<_>>().join(", ")
    };
    match field.scale {
        Scale::Whole if unit.is_empty() => "a number".into(),
        Scale::Whole => format!("in {unit}"),
        Scale::Wrapping => "a counter".into(),
        Scale::Span(low, high) => format!("0 to 65535 for {low} to {high} {unit}").trim_end().into(),
        Scale::ShareOf(key) => format!("0 to 65535 for 0 to `{}`", key.name()),
        Scale::Is(word) if !words.contains(&word) => panic!("`{}` is never `{word}`", field.name),
        Scale::Flag | Scale::AtLeast(_) | Scale::Below(_) | Scale::Is(_) => "0 or 1".into(),
        Scale::Word => listed(words.iter().map(|word| (*word).to_owned()).collect()),
        Scale::Among(values) => listed(values.iter().map(u8::to_string).collect()),
        Scale::LessOne => "0 for the first".into(),
        Scale::Text(characters) => format!("{characters} characters"),
    }
}

fn row(block: &Block, (family, field, address): (Family, &Field, u16)) -> String {
    let (meaning, unit, words) = catalogued(family, field);
    let meaning = if field.meaning.is_empty() { meaning } else { field.meaning };
    let input = field.control.map_or(String::new(), |control| match control.manner {
        Manner::Switch => format!("switch, 0 to {}", control.last),
        Manner::Button => "button".into(),
        Manner::Stick | Manner::Throttle => "axis".into(),
    });
    let name = [block.name, if block.places > 0 { "n" } else { "" }, field.name];
    let name = name.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    format!("| `{name}` | 0x{address:04X} | {} | {input} | {meaning} |\n", values(field, unit, words))
}

#[test]
fn docs_have_the_map() {
    let mut page = String::new();
    for block in BLOCKS.iter().filter(|block| block.base > 0) {
        page += &format!("\n## {}\n\n", if block.name.is_empty() { "The mech" } else { block.name });
        if block.places > 0 {
            let (places, stride) = (block.places, block.stride);
            page += &format!("n is 1 to {places}. Add 0x{stride:02X} × (n - 1) to each address.\n\n");
        }
        page += "| name | address | value | input | meaning |\n|---|---|---|---|---|\n";
        page.extend(fields(block).map(|field| row(block, field)));
    }
    pages::assert_generated("panel-map.md", &page);
}

#[test]
fn docs_have_the_cues() {
    let rows = CUES.iter().map(|cue| {
        let values = if cue.words.is_empty() { "a number".to_owned() } else { cue.words.join(", ") };
        format!("| `cue/{}` | {values} | {} |\n", cue.name, cue.meaning)
    });
    pages::assert_generated(
        "motion.md",
        &rows.fold("\n| key | values | meaning |\n|---|---|---|\n".to_owned(), |page, row| page + &row),
    );
}

fn header() -> String {
    let mut text = String::from(
        "// Myomer's address map for the DCS-BIOS Arduino library, version 1. docs/panel-map.md describes it.\n\
         // Generated: MYOMER_BLESS=1 cargo test docs\n\
         //\n\
         // As in the library's own header, a name stands for an address, a mask and a shift. With _AM it is the\n\
         // address and the mask, for a lamp, and with _A the address alone, for a needle or a text.\n\n\
         #pragma once\n",
    );
    for block in BLOCKS.iter().filter(|block| block.base > 0) {
        text += "\n";
        for (_, field, address) in fields(block) {
            let name = format!("MYOMER_{}_{}", block.name, field.name).replace("__", "_");
            let (place, address) = match block.places {
                0 => ("", format!("0x{address:04X}")),
                _ => ("(n)", format!("(0x{address:04X}u + 0x{:02X}u * ((n) - 1))", block.stride)),
            };
            let forms: &[_] = match field.scale {
                Scale::Text(_) => &[("_A", "")],
                Scale::Span(..) | Scale::ShareOf(_) | Scale::Whole => &[("", ", 0xFFFF, 0"), ("_A", "")],
                Scale::Wrapping | Scale::Word | Scale::Among(_) | Scale::LessOne => &[("", ", 0xFFFF, 0")],
                Scale::Flag | Scale::AtLeast(_) | Scale::Below(_) | Scale::Is(_) => {
                    &[("", ", 0x0001, 0"), ("_AM", ", 0x0001")]
                }
            };
            text.extend(
                forms.iter().map(|(form, rest)| format!("#define {name}{form}{place} {address}{rest}\n")),
            );
        }
    }
    text
}

#[test]
fn docs_have_the_header() {
    if std::env::var_os("MYOMER_BLESS").is_some_and(|bless| bless == "1") {
        std::fs::write(HEADER, header()).unwrap();
    }
    let stored = std::fs::read_to_string(HEADER).unwrap().replace("\r\n", "\n");
    assert!(stored == header(), "Myomer.h is out of date: run the tests with MYOMER_BLESS=1");
}

#[test]
fn nothing_in_the_released_header_has_moved() {
    let frozen =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/v2/Myomer.h")).unwrap();
    let now = header();
    let moved =
        frozen.lines().filter(|line| line.starts_with("#define") && !now.lines().any(|same| same == *line));
    assert_eq!(moved.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_two_words_or_names_overlap() {
    assert!(WORDS.is_sorted_by(|before, after| before.0 < after.0));
    assert_eq!(SLOTS.iter().map(|slot| &slot.name).collect::<BTreeSet<_>>().len(), SLOTS.len());
}

#[test]
fn every_command_of_a_pilot_has_a_control() {
    let text = [
        include_str!("../../../myomer-formats/stock/mad-cat.toml"),
        include_str!("../../tests/devices.toml"),
    ];
    let design = myomer_formats::from_bytes(text.concat().as_bytes(), "equipped.toml").unwrap().design;
    let commands = SLOTS.iter().filter_map(|slot| (slot.field.control?.command)(slot, &design, 1));
    let worked = commands.filter_map(|json| myomer::Command::from_json(&design, &json).ok());
    let worked: Vec<Verb> = worked.map(|command| command.verb()).collect();
    // TOGGLE does what these do.
    let is_step =
        |verb: &Verb| ["move-", "cycle-", "toggle-"].iter().any(|step| verb.name().starts_with(step));
    let missing = Verb::ALL.iter().filter(|verb| verb.authority() == Authority::Pilot && !is_step(verb));
    assert_eq!(missing.filter(|verb| !worked.contains(verb)).collect::<Vec<_>>(), [&Verb::Reset; 0]);
}
