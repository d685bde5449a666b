//! Writes a design as a tidy file.

use myomer::design::{Key, Table, Value};
use myomer::{DamageType, Design};

use super::{FORMAT_KEY, KIND_KEY, SUBSYSTEMS_KEY, ZONES_KEY, extra};
use crate::document::FORMAT;
use crate::text::steers_terminal;

/// A design file for `design`, with defaults left out, that reads back as an equal design.
///
/// Where code has set `extra`, its TOML is tidied; text that is not TOML is kept under the key `text`.
pub fn to_toml(design: &Design) -> String {
    let blueprint = design.blueprint();
    let mut out = format!("{FORMAT_KEY} = {FORMAT}\n");
    push_table(&mut out, &blueprint.mech, "");
    for (key, tables) in [(ZONES_KEY, &blueprint.zones), (SUBSYSTEMS_KEY, &blueprint.subsystems)] {
        for table in tables {
            out += &format!("\n[[{key}]]\n");
            push_table(&mut out, table, &format!("{key}."));
        }
    }
    out
}

fn push_table(out: &mut String, table: &Table, path: &str) {
    for (key, value) in table.entries().filter(|(key, _)| *key != Key::Extra) {
        *out += &format!("{key} = {}\n", literal(value));
        if let (Key::Name, Some(kind)) = (key, table.kind()) {
            *out += &format!("{KIND_KEY} = \"{kind}\"\n");
        }
    }
    if let Some(text) = table.text(Key::Extra) {
        *out += &format!("\n[{path}{}]\n", Key::Extra);
        *out += &extra::normalize(text).unwrap_or_else(|_| format!("text = {}\n", literal(&text.into())));
    }
}

/// A value as a design file spells it.
pub(crate) fn literal(value: &Value) -> String {
    let quoted = |text: &String| {
        let mut out = String::new();
        push_text(&mut out, text);
        out
    };
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    match value {
        Value::Number(value) => number(*value),
        Value::Flag(flag) => flag.to_string(),
        Value::Text(text) => quoted(text),
        Value::Numbers(numbers) => list(numbers.iter().copied().map(number).collect()),
        Value::Names(names) => list(names.iter().map(quoted).collect()),
        Value::Resistance(factors) if factors.iter().all(|factor| *factor == factors[0]) => {
            number(factors[0])
        }
        Value::Resistance(factors) => {
            let changed = DamageType::ALL.iter().zip(factors).filter(|(_, factor)| **factor != 1.0);
            let entries: Vec<_> =
                changed.map(|(name, factor)| format!("{name} = {}", number(*factor))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        _ => unreachable!("a checked design holds no other value"),
    }
}

/// The shortest decimal, with the thousands of a large whole number set apart.
fn number(value: f64) -> String {
    if value != 0.0 && value.abs() < 1e-6 {
        return format!("{value:e}");
    }
    let mut digits = value.to_string();
    if value.fract() == 0.0 && value.abs() >= 10_000.0 {
        let first = usize::from(value < 0.0) + 1;
        for at in (first..=digits.len() - 3).rev().step_by(3) {
            digits.insert(at, '_');
        }
    }
    digits
}

pub(super) fn push_key(out: &mut String, key: &str) {
    if myomer::design::is_name(key) { out.push_str(key) } else { push_text(out, key) }
}

/// Text on one line, with nothing in it that a terminal or a change of line ends would alter.
pub(super) fn push_text(out: &mut String, text: &str) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(character.escape_default()),
            _ if steers_terminal(character) => *out += &format!("\\u{:04X}", u32::from(character)),
            _ => out.push(character),
        }
    }
    out.push('"');
}
