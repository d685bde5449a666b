//! Writes a changed design over the text that it came from, and leaves the rest of that text as it is.

use myomer::Design;
use myomer::design::{Key, KeyRule, Table};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table as TomlTable};

use super::{SUBSYSTEMS_KEY, ZONES_KEY, read, write};

/// None if `original` is no valid design file. Its lines must end in `\n`.
pub(crate) fn rewrite(original: &str, design: &Design) -> Option<String> {
    let before = read(original, "").ok()?.design;
    let (before, after) = (before.blueprint(), design.blueprint());
    let mut document: DocumentMut = original.parse().ok()?;
    let mut is_reordered = update(&mut document, &before.mech, &after.mech);
    for (key, old, new) in
        [(ZONES_KEY, &before.zones, &after.zones), (SUBSYSTEMS_KEY, &before.subsystems, &after.subsystems)]
    {
        if old != new {
            is_reordered |= update_list(document.entry(key).or_insert(Item::None), old, new);
        }
    }
    if is_reordered {
        renumber(&mut document, &mut 0);
    }
    Some(document.to_string())
}

/// Whether the order of the file's headers has to follow the design's now.
fn update_list(item: &mut Item, old: &[Table], new: &[Table]) -> bool {
    let was_inline = !item.is_array_of_tables();
    let written = std::mem::take(item).into_array_of_tables().unwrap_or_default();
    let mut written: Vec<_> = old.iter().zip(written).map(Some).collect();
    let mut is_reordered = was_inline || !old.iter().map(Table::name).eq(new.iter().map(Table::name));
    let mut tables = ArrayOfTables::new();
    for table in new {
        let is_same = |(own, _): &mut (&Table, _)| own.name() == table.name() && own.owner() == table.owner();
        match written.iter_mut().find_map(|slot| slot.take_if(is_same)) {
            Some((own, mut text)) => {
                is_reordered |= update(&mut text, own, table);
                tables.push(text);
            }
            None => {
                is_reordered = true;
                tables.push(write::table(table));
            }
        }
    }
    *item = Item::ArrayOfTables(tables);
    is_reordered
}

/// Changes the keys that differ, and says whether that added a header.
fn update(text: &mut TomlTable, old: &Table, new: &Table) -> bool {
    let mut has_new_header = false;
    for key in KeyRule::of(new.owner()).map(|rule| rule.key).filter(|key| old.get(*key) != new.get(*key)) {
        // A key that returns to its default is spelt out, since a comment may belong to it.
        let Some(value) = new.value(key) else {
            text.remove(key.name());
            continue;
        };
        let mut fresh = write::item(key, &value);
        match text.get_mut(key.name()) {
            Some(Item::Table(own)) if key == Key::Extra => {
                update_extra(own, old, fresh.into_table().unwrap_or_default());
                has_new_header = true;
            }
            Some(Item::Value(own)) => {
                fresh.make_value();
                if let Item::Value(mut value) = fresh {
                    *value.decor_mut() = own.decor().clone();
                    *own = value;
                }
            }
            _ => {
                has_new_header |= fresh.is_table();
                text.insert(key.name(), fresh);
            }
        }
    }
    has_new_header
}

/// Keeps the text of each of a game's own keys whose value is as it was.
fn update_extra(text: &mut TomlTable, old: &Table, fresh: TomlTable) {
    let before = old.get(Key::Extra).and_then(|value| write::item(Key::Extra, value).into_table().ok());
    let spelling = |item: &Item| item.clone().into_value().map(|value| value.to_string()).ok();
    text.retain(|key, _| fresh.contains_key(key));
    for (key, mut item) in fresh {
        if before.as_ref().and_then(|before| before.get(&key)).map(spelling) == Some(spelling(&item)) {
            continue;
        }
        // Under its header it keeps its place among the other keys.
        if item.is_inline_table() && text.get(&key).is_some_and(Item::is_table) {
            write::set_out(&mut item);
        }
        match (text.get_mut(&key), &mut item) {
            (Some(Item::Table(own)), Item::Table(new)) => *new.decor_mut() = own.decor().clone(),
            (Some(Item::Value(own)), Item::Value(new)) => *new.decor_mut() = own.decor().clone(),
            _ => {}
        }
        *text.entry(&key).or_insert(Item::None) = item;
    }
}

/// A header is printed by its position in the old text, which a new or moved table does not have.
fn renumber(table: &mut TomlTable, next: &mut isize) {
    table.set_position(Some(*next));
    *next += 1;
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => renumber(inner, next),
            Item::ArrayOfTables(list) => list.iter_mut().for_each(|inner| renumber(inner, next)),
            Item::Value(_) | Item::None => {}
        }
    }
}
