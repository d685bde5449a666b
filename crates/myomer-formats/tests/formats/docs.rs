//! The reference tables in the manual are what the code gives.

use myomer::Kind;
use myomer::design::{Family, KeyRule, Owner};
use myomer_formats::{inspect, pack};

use crate::manual::assert_generated;
use crate::sample::design;

#[test]
fn the_key_reference() {
    let mut families: Vec<Family> = Vec::new();
    for rule in KeyRule::ALL {
        if !families.contains(&rule.family) {
            families.push(rule.family);
        }
    }
    let mut out = String::new();
    for family in families {
        let kinds = Kind::ALL.iter().filter(|kind| family.contains(Owner::Subsystem(**kind)));
        let kinds: Vec<_> = kinds.map(|kind| format!("`{kind}`")).collect();
        out += &match kinds.len() {
            _ if family == Family::MECH => "\n### Top level\n".to_owned(),
            1 => format!("\n### {}\n", kinds[0]),
            count if count == 0 || count == Kind::ALL.len() => format!("\n### Every {}\n", family.name()),
            _ => format!("\n### Every {}\n\nKinds: {}.\n", family.name(), kinds.join(", ")),
        };
        out += "\n| key | value | default | meaning |\n|---|---|---|---|\n";
        for rule in KeyRule::ALL.iter().filter(|rule| rule.family == family) {
            out += &format!(
                "| `{}` | {} | {} | {} |\n",
                rule.key,
                rule.shape,
                rule.default_text(),
                rule.meaning
            );
        }
    }
    assert_generated("designs.md", &out);
}

#[test]
fn the_stream_layout() {
    let mut classes = String::from("\n| class | id | size | built from |\n|---|---|---|---|\n");
    let mut layers =
        String::from("\n| part | fields, each after its offset in the record | ends at |\n|---|---|---|\n");
    let add = |table: &mut String, row: String| {
        if !table.contains(&row) {
            *table += &row;
        }
    };
    for record in inspect(&pack(&design()).unwrap(), "d.bin").unwrap() {
        let parts: Vec<_> = record.fields.chunk_by(|a, b| a.layer == b.layer).collect();
        for part in &parts {
            let fields: Vec<_> =
                part.iter().map(|field| format!("0x{:02X} `{}`", field.offset, field.name)).collect();
            let end = part.last().map_or(0, |last| last.offset + last.size);
            add(&mut layers, format!("| {} | {} | 0x{end:X} |\n", part[0].layer, fields.join(", ")));
        }
        if let Ok(kind) = record.class.parse::<Kind>() {
            let names: Vec<_> = parts[1..].iter().map(|part| part[0].layer).collect();
            let (id, size) = (kind.class_id(), record.size);
            add(&mut classes, format!("| `{kind}` | 0x{id:X} | 0x{size:X} | {} |\n", names.join(" → ")));
        }
    }
    assert_generated("resource-stream.md", &(classes + &layers));
}
