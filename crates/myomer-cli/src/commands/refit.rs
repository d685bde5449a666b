//! `myomer refit`

use std::io::Write;
use std::path::PathBuf;

use myomer_formats::refit::{self, Change, Fit, RecordSheet};
use myomer_formats::{Diagnostic, Error};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{self, Content, Outputs, Overwrite};
use crate::table::TextTable;
use crate::terminal::{self, Stdout, printable};

const ITEM_HELP: &str = "An ITEM is [COUNT] NAME[@LOCATION]: `PPC`, `2 Medium Laser@left-arm`, `AC/20 Ammo@LT` (a ton), \
    `Heat Sink`, `Armor` (half a ton) or `5 Armor Point@CT`. With no change, it prints the record sheet.";

/// Change an imported design's weapons, ammunition, equipment, heat sinks or armour
#[derive(clap::Args)]
#[command(after_help = ITEM_HELP)]
pub(crate) struct Args {
    /// An .mtf or .ssw file, or a design that `myomer import` or `refit` wrote
    design: PathBuf,
    /// Take this off; repeatable. Removals come before additions
    #[arg(long, value_name = "ITEM")]
    remove: Vec<String>,
    /// Put this on; repeatable. With no location it goes where a removal made room
    #[arg(long, value_name = "ITEM")]
    add: Vec<String>,
    /// The design file to write, or `-` for standard output. Without it, the refit is only tried
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Accept a refit that does not fit the mech's tonnage or slots
    #[arg(long)]
    force: bool,
    /// List what can be added, at its size on this mech
    #[arg(long, conflicts_with_all = ["remove", "add", "output"])]
    list: bool,
    /// Print JSON, with `changes`, `sheet` and the tons and slots taken and freed
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let is_quiet = output::takes_stdout(&args.output, args.json)?;
    let (loaded, original) = input::design_with_text(&args.design)?;
    let in_file = |error: Error| {
        let name = input::name(&args.design);
        let each = error.diagnostics().iter().cloned().map(|mut fault| {
            fault.file.clone_from(&name);
            fault
        });
        each.collect::<Vec<Diagnostic>>()
    };
    let refuse = |error: Error| Failure::BadFile(in_file(error).into_iter().collect());
    if args.list {
        return list(RecordSheet::of(&loaded.design).map_err(refuse)?.tons, args.json, out);
    }
    let changes: Vec<_> =
        args.remove.iter().map(Change::remove).chain(args.add.iter().map(Change::add)).collect();
    let fit = if args.force { Fit::Waived } else { Fit::Required };
    let refit = refit::apply(&loaded.design, &changes, fit).map_err(|error| {
        let mut faults = in_file(error);
        if let (Some(last), Ok(_)) = (faults.last_mut(), refit::apply(&loaded.design, &changes, Fit::Waived))
        {
            last.help = Some("remove more, or give `--force` to refit it all the same".to_owned());
        }
        Failure::BadFile(faults.into_iter().collect())
    })?;
    terminal::warn(&refit.warnings);
    if let Some(path) = &args.output {
        let text = myomer_formats::rewrite_toml(&original, &refit.design);
        Outputs::sparing(&loaded.path).overwriting(args.overwrite).write(path, Content::Design, text)?;
    }
    if args.json {
        return Ok(out.json(&refit)?);
    }
    let mut lines = refit.changes.clone();
    lines.push(format!(
        "takes {} t and {} slots, frees {} t and {} slots; {} t spare",
        refit.tons_taken, refit.slots_taken, refit.tons_freed, refit.slots_freed, refit.sheet.spare_tons
    ));
    let account = lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n");
    if is_quiet {
        terminal::note(account);
    } else if changes.is_empty() {
        print_sheet(&refit.sheet, out)?;
    } else {
        writeln!(out, "{account}")?;
        if args.output.is_none() {
            terminal::note("note: nothing is written without `-o FILE`");
        }
    }
    Ok(())
}

fn print_sheet(sheet: &RecordSheet, out: &mut Stdout) -> Outcome {
    let RecordSheet { tons, spare_tons, heat_sinks, armor, armor_tons, .. } = sheet;
    let name = printable(&sheet.name);
    writeln!(
        out,
        "{name}: {tons} t, {spare_tons} t spare, {heat_sinks} heat sinks, {armor} points of armour in {armor_tons} t\n"
    )?;
    let mut locations = TextTable::new(&["location", ">armour", ">most", ">free slots"]);
    for it in &sheet.locations {
        locations.row([
            &it.name,
            &it.armor.to_string(),
            &it.most_armor.to_string(),
            &it.free_slots.to_string(),
        ]);
    }
    let mut items = TextTable::new(&["item", "location", ">tons", ">slots"]);
    for it in &sheet.items {
        let name = format!("{}{}", it.name, if it.rear { " (R)" } else { "" });
        items.row([&name, &it.location, &it.tons.to_string(), &it.slots.to_string()]);
    }
    Ok(write!(out, "{locations}\n{items}")?)
}

fn list(mech_tons: u32, as_json: bool, out: &mut Stdout) -> Outcome {
    let equipment = refit::equipment(mech_tons);
    if as_json {
        return Ok(out.json(&serde_json::json!({ "equipment": equipment }))?);
    }
    let mut table = TextTable::new(&["item", ">tons", ">slots"]);
    for it in &equipment {
        table.row([&it.name, &it.tons.to_string(), &it.slots.to_string()]);
    }
    Ok(write!(out, "{table}")?)
}
