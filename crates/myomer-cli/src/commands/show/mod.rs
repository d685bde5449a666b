//! `myomer show`

mod json;
mod roster;
mod wiring;

use std::io::Write;
use std::path::PathBuf;

use myomer::design::{Key, Table};
use myomer::{Design, Family, Part};

use crate::failure::Outcome;
use crate::input;
use crate::terminal::{Stdout, printable};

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
    if args.json {
        return Ok(out.json(&json::design(&design))?);
    }
    let mech = &design.blueprint().mech;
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
    if let Some(losses) = myomer_formats::import::losses(&design) {
        writeln!(out, "{losses}")?;
    }
    if let Some(faults) = myomer_formats::refit::illegality(&design) {
        writeln!(out, "illegal: {faults}")?;
    }
    if myomer_formats::refit::is_outdated(&design) {
        writeln!(out, "it has an older conversion; `myomer refit --update` brings it up to date")?;
    }
    let tables = [roster::zones, roster::subsystems, roster::weapons, wiring::power, wiring::cooling];
    for table in tables.iter().filter_map(|table| table(&design)) {
        write!(out, "\n{table}")?;
    }
    Ok(())
}

fn number(table: &Table, key: Key) -> f64 {
    table.number(key).unwrap_or_default()
}

fn zone_of(design: &Design, subsystem: Part) -> &str {
    design.follow(subsystem, Key::Zone).map_or("", |zone| design.part_name(zone))
}

fn members(design: &Design, family: impl Into<Family>) -> Vec<&Table> {
    design.parts(family).map(|part| design.table(part)).collect()
}

/// The subsystems whose `key` names `target`.
fn naming<'a>(design: &'a Design, key: Key, target: &'a Table) -> impl Iterator<Item = &'a Table> {
    design.blueprint().subsystems.iter().filter(move |table| table.text(key) == Some(target.name()))
}
