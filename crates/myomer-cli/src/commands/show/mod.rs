//! `myomer show`

mod json;
mod roster;
mod wiring;

use std::io::Write;
use std::path::PathBuf;

use myomer::design::{Blueprint, Key, Table};

use crate::failure::Outcome;
use crate::input;
use crate::terminal::{Stdout, printable};

/// The controls mapper and one more slot come before what a design lists.
const FIRST_SLOT: usize = 2;

/// Print a design's roster and its wiring
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A stock name or a file
    design: PathBuf,
    /// Print JSON, with every key's value or fixed default
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let design = input::design(&args.design)?.design;
    let blueprint = design.blueprint();
    if args.json {
        return out.json(&json::design(blueprint));
    }
    let mech = &blueprint.mech;
    let [mass, speed, turn] = [Key::Mass, Key::TopSpeed, Key::TurnRate].map(|key| number(mech, key));
    writeln!(
        out,
        "{}: {mass} t, {speed} m/s ({:.0} km/h), turns {turn}°/s",
        printable(design.name()),
        speed * 3.6
    )?;
    if let Some(label) = mech.text(Key::Label) {
        writeln!(out, "{}", printable(label))?;
    }
    let tables = [roster::zones, roster::subsystems, roster::weapons, wiring::power, wiring::cooling];
    for table in tables.iter().filter_map(|table| table(blueprint)) {
        write!(out, "\n{table}")?;
    }
    Ok(())
}

fn number(table: &Table, key: Key) -> f64 {
    table.number(key).unwrap_or_default()
}

/// The zone that a subsystem sits in; none if the design lists no zones.
fn zone_of<'a>(blueprint: &'a Blueprint, subsystem: &'a Table) -> Option<&'a str> {
    subsystem.text(Key::Zone).or(blueprint.zones.first().map(Table::name))
}

/// The subsystems whose `key` names `target`.
fn naming<'a>(blueprint: &'a Blueprint, key: Key, target: &'a Table) -> impl Iterator<Item = &'a Table> {
    blueprint.subsystems.iter().filter(move |table| table.text(key) == Some(target.name()))
}
