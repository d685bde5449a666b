//! Who draws power from whom, and where heat drains to.

use std::collections::BTreeSet;

use myomer::design::{Family, Key, Table};
use myomer::{Design, Kind};

use super::{members, naming, number};
use crate::table::TextTable;

pub(super) fn power(design: &Design) -> Option<TextTable> {
    let generators = members(design, Kind::Generator);
    let mut table = TextTable::new(&["power", ">volts", ">taps", "feeds"]);
    for generator in &generators {
        let fed: Vec<_> = naming(design, Key::Generator, generator).map(Table::name).collect();
        table.row([
            generator.name(),
            &number(generator, Key::RatedVoltage).to_string(),
            &format!("{} of {}", fed.len(), number(generator, Key::MaxTaps)),
            &fed.join(", "),
        ]);
    }
    (!generators.is_empty()).then_some(table)
}

/// A tree with each body under the one that it drains into: the bank's first, then any that are cut off.
pub(super) fn cooling(design: &Design) -> Option<TextTable> {
    let mut roots = members(design, Family::BODY);
    roots.sort_by_key(|body| (body.kind() != Some(Kind::HeatBank), body.text(Key::Link).is_some()));
    let table = TextTable::new(&["cooling", ">thermal mass", ">conductance"]);
    let mut tree = Tree { design, table, drawn: BTreeSet::new() };
    for root in roots {
        if !tree.drawn.contains(root.name()) {
            let link = root.text(Key::Link).map(|link| format!(" (drains into {link})")).unwrap_or_default();
            tree.draw(root, format!("{}{link}", root.name()), "");
        }
    }
    Some(tree.table)
}

struct Tree<'a> {
    design: &'a Design,
    table: TextTable,
    /// Links may form a ring.
    drawn: BTreeSet<&'a str>,
}

impl<'a> Tree<'a> {
    fn draw(&mut self, body: &'a Table, line: String, indent: &str) {
        self.drawn.insert(body.name());
        self.table.row([
            line,
            number(body, Key::ThermalMass).to_string(),
            number(body, Key::Conductance).to_string(),
        ]);
        let children =
            naming(self.design, Key::Link, body).filter(|child| !self.drawn.contains(child.name()));
        let children: Vec<_> = children.collect();
        for (at, child) in children.iter().enumerate() {
            let (branch, below) =
                if at + 1 == children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            self.draw(child, format!("{indent}{branch}{}", child.name()), &format!("{indent}{below}"));
        }
    }
}
