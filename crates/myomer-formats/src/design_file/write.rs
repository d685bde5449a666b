//! Writes a design as a tidy file.

use myomer::design::{Key, Table, Value};
use myomer::{DamageType, Design};
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table as TomlTable, Value as Toml};

use super::{FORMAT_KEY, KIND_KEY, SUBSYSTEMS_KEY, ZONES_KEY, extra};
use crate::document::FORMAT;

/// A longer value in `extra` is set out over several lines.
const LONGEST_INLINE: usize = 100;

/// A design file for `design`, with defaults left out, that reads back as an equal design.
///
/// Where code has set `extra`, its TOML is tidied; text that is not TOML is kept under the key `text`.
pub fn to_toml(design: &Design) -> String {
    let blueprint = design.blueprint();
    let mut document = DocumentMut::new();
    document.insert(FORMAT_KEY, toml_edit::value(i64::from(FORMAT)));
    document.extend(table(&blueprint.mech));
    // After the roster, a long `extra` is out of the way of whoever edits the file.
    let extra = document.remove(Key::Extra.name());
    for (key, tables) in [(ZONES_KEY, &blueprint.zones), (SUBSYSTEMS_KEY, &blueprint.subsystems)] {
        document.insert(key, Item::ArrayOfTables(tables.iter().map(table).collect::<ArrayOfTables>()));
    }
    document.extend(extra.map(|extra| (Key::Extra.name(), extra)));
    document.to_string()
}

pub(super) fn table(table: &Table) -> TomlTable {
    let mut out = TomlTable::new();
    for (key, value) in table.entries() {
        out.insert(key.name(), item(key, value));
        if let (Key::Name, Some(kind)) = (key, table.kind()) {
            out.insert(KIND_KEY, toml_edit::value(kind.name()));
        }
    }
    out
}

/// A value as a design file spells it.
pub(super) fn item(key: Key, value: &Value) -> Item {
    Item::Value(match value {
        Value::Text(extra) if key == Key::Extra => return Item::Table(extra_table(extra)),
        Value::Number(value) => number(*value),
        Value::Flag(flag) => (*flag).into(),
        Value::Text(words) => text(words),
        Value::Numbers(numbers) => numbers.iter().copied().map(number).collect(),
        Value::Names(names) => names.iter().collect(),
        Value::Resistance(factors) if factors.iter().all(|factor| *factor == factors[0]) => {
            number(factors[0])
        }
        Value::Resistance(factors) => {
            let changed = DamageType::NAMES.iter().zip(factors).filter(|(_, factor)| **factor != 1.0);
            changed.map(|(name, factor)| (*name, number(*factor))).collect::<InlineTable>().into()
        }
        _ => unreachable!("a checked design holds no other value"),
    })
}

fn extra_table(extra: &str) -> TomlTable {
    let Some(document) = extra::normalize(extra).ok().and_then(|tidy| tidy.parse::<DocumentMut>().ok())
    else {
        return [("text", text(extra))].into_iter().collect();
    };
    let mut table = document.into_table();
    table.set_position(None);
    table.set_implicit(false);
    // Only the last key can become a table under a header, or the keys would change their order.
    let is_alone = table.len() == 1;
    if let Some((mut key, last)) =
        table.iter_mut().last().filter(|(_, it)| it.is_inline_table() && is_long(it))
    {
        set_out(last);
        key.fmt();
        table.set_implicit(is_alone);
    }
    table
}

fn is_long(item: &Item) -> bool {
    item.to_string().len() > LONGEST_INLINE
}

/// Puts an inline table under a header of its own, with a line for each entry of its long lists.
pub(super) fn set_out(item: &mut Item) {
    let mut inner = std::mem::take(item).into_table().unwrap_or_default();
    for list in inner.iter_mut().filter(|(_, it)| is_long(it)).filter_map(|(_, it)| it.as_array_mut()) {
        list.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
    *item = Item::Table(inner);
}

/// On one line, with escapes for what a terminal or a change of line ends would alter.
fn text(text: &str) -> Toml {
    let mut quoted = String::new();
    extra::push_text(&mut quoted, text);
    quoted.parse().unwrap_or_else(|_| text.into())
}

/// The shortest decimal, with the thousands of a large whole number set apart.
fn number(value: f64) -> Toml {
    let mut digits =
        if value != 0.0 && value.abs() < 1e-6 { format!("{value:e}") } else { value.to_string() };
    if value.fract() == 0.0 && value.abs() >= 10_000.0 {
        let first = usize::from(value < 0.0) + 1;
        for at in (first..=digits.len() - 3).rev().step_by(3) {
            digits.insert(at, '_');
        }
    }
    digits.parse().unwrap_or_else(|_| value.into())
}
