//! `myomer refit`

mod changes;
mod print;

use std::io::Write;
use std::path::{Path, PathBuf};

use changes::Changes;
use myomer_formats::refit::{self, Fit, HeatLine, Refit};
use myomer_formats::{Diagnostic, Error};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{self, Content, Outputs, Overwrite};
use crate::terminal::{self, Stdout};

const ITEM_HELP: &str = "An ITEM is [COUNT] NAME[@LOCATION]: `PPC`, `2 Medium Laser@left-arm`, `AC/20 Ammo@LT` (a ton), \
    `Heat Sink`, `Armor` (half a ton) or `5 Armor Point@CT`. What is aboard may be named by its part, as `MediumLaser-2`. \
    With no change, it prints the record sheet.";

/// Change a design's record sheet: its weapons, equipment, engine, heat sinks or armour
#[derive(clap::Args)]
#[command(after_help = ITEM_HELP)]
pub(crate) struct Args {
    /// An .mtf or .ssw file, or a design that `myomer import`, `new mech` or `refit` wrote
    design: PathBuf,
    /// The design file to write, an .mtf for MegaMek, or `-` for standard output. Without it, the refit is only tried
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Accept a refit that breaks a construction rule
    #[arg(long)]
    force: bool,
    /// List what can be added, at its size on this mech, and the kinds of engine, structure and so on
    #[arg(long, conflicts_with_all = ["changes", "output"])]
    list: bool,
    /// Print JSON, with `changes`, `sheet`, `heat_line` and the tons and slots taken and freed
    #[arg(long)]
    json: bool,
    /// A file of your own weapons and equipment, as `myomer new equipment` starts; repeatable
    #[arg(long, value_name = "FILE")]
    equipment: Vec<PathBuf>,
    #[command(flatten)]
    changes: Changes,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    refit: &'a Refit,
    heat_line: Option<HeatLine>,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let is_quiet = output::takes_stdout(&args.output, args.json)?;
    let (loaded, original) = input::design_with_text(&args.design)?;
    let name = input::name(&args.design);
    let changes = [changes::definitions(&args.equipment)?, args.changes.list()?].concat();
    if changes.is_empty() && args.output.is_none() && !args.json && !args.list {
        let sheet = refit::RecordSheet::of(&loaded.design).map_err(|error| in_file(&name, &error))?;
        if refit::is_outdated(&loaded.design) {
            terminal::note("note: the design has an older conversion; `--update` brings it up to date");
        }
        return print::sheet(&loaded.design, &sheet, out);
    }
    let refit =
        refit::apply(&loaded.design, &changes, Fit::Waived).map_err(|error| in_file(&name, &error))?;
    if args.list {
        return print::equipment(&refit.sheet, args.json, out);
    }
    if let Some((last, others)) = refit.misfits.split_last().filter(|_| !args.force) {
        let last = Diagnostic::error(&name, last)
            .with_help("change more, or give `--force` to refit it all the same");
        return Err(Failure::BadFile(
            others.iter().map(|rule| Diagnostic::error(&name, rule)).chain([last]).collect(),
        ));
    }
    terminal::warn(&refit.warnings);
    if let Some(path) = &args.output {
        let inputs = loaded.path.iter().chain(&args.equipment);
        let text = match is_mtf(path) {
            true => refit::to_mtf(&refit.design).map_err(|error| in_file(&name, &error))?,
            false => myomer_formats::rewrite_toml(&original, &refit.design),
        };
        Outputs::sparing(inputs).overwriting(args.overwrite).write(path, Content::Design, text)?;
        if is_mtf(path) {
            terminal::warn(&refit::mtf_warnings(&refit.design));
        }
    }
    if args.json {
        return Ok(out.json(&Report { heat_line: HeatLine::of(&refit.design), refit: &refit })?);
    }
    if is_quiet {
        terminal::note(print::account(&refit));
    } else if changes.is_empty() {
        print::sheet(&refit.design, &refit.sheet, out)?;
    } else {
        writeln!(out, "{}", print::account(&refit))?;
        if args.output.is_none() {
            terminal::note("note: nothing is written without `-o FILE`");
        }
    }
    Ok(())
}

fn is_mtf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mtf"))
}

/// The library cites the design's name, and a user knows the file's.
fn in_file(name: &str, error: &Error) -> Failure {
    let each = error.diagnostics().iter().cloned().map(|mut fault| {
        name.clone_into(&mut fault.file);
        fault
    });
    Failure::BadFile(each.collect())
}
