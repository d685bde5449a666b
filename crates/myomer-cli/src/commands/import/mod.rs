//! `myomer import`

mod folder;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use folder::OutputFolder;
use myomer_formats::import::{self, Imported, Sheet};
use myomer_formats::{Diagnostic, Error};
use serde::Serialize;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{self, Stdout, counted, printable};

const READ_AHEAD: usize = 16;

enum Found {
    /// A file's name, and its designs.
    File(String, Result<Vec<Imported>, Error>),
    /// So many vehicles and other kinds of unit.
    OtherUnits(usize),
}

/// Convert MegaMek (.mtf) and Solaris Skunk Werks (.ssw) files to designs
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, or folders and zips to search; `FILE.ssw#NAME` takes one loadout of an omni, and `ZIP#NAME` one design
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    inputs: Vec<PathBuf>,
    /// The folder to write to, which is made if need be
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    output: PathBuf,
    /// Replace a design of the same name, instead of numbering the new one
    #[arg(long, visible_alias = "force")]
    overwrite: bool,
    /// Print a line of JSON for each design, and one with `file` and `error` for each file that fails
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    #[serde(flatten)]
    sheet: &'a Sheet,
    warnings: Vec<&'a str>,
    design: &'a str,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let folder = OutputFolder::new(&args.output, args.overwrite)?;
    let (sender, files) = mpsc::sync_channel(READ_AHEAD);
    let inputs = &args.inputs;
    std::thread::scope(|scope| {
        // Converting a file takes about as long as writing its designs, so the two run side by side.
        scope.spawn(move || {
            inputs.iter().try_for_each(|input| read_all(input, &mut |found| sender.send(found).ok()))
        });
        write_all(files, folder, args.json, out)
    })
}

fn write_all(
    files: Receiver<Found>,
    mut folder: OutputFolder<'_>,
    as_json: bool,
    out: &mut Stdout,
) -> Outcome {
    let (mut written, mut refused, mut others) = (0, 0, 0);
    for found in files {
        match found {
            Found::OtherUnits(count) => others += count,
            Found::File(file, Ok(mechs)) => {
                for mech in &mechs {
                    terminal::warn(&mech.warnings);
                    let design = folder.store(mech.design.name(), &mech.to_toml())?;
                    print(&file, mech, &design.display().to_string(), as_json, out)?;
                    written += 1;
                }
            }
            Found::File(file, Err(error)) => {
                terminal::note(format_args!("{error}\n"));
                if as_json {
                    out.json_line(&json!({ "file": file, "error": cause(&error) }))?;
                }
                refused += 1;
            }
        }
    }
    out.flush()?;
    if others > 0 {
        terminal::note(format_args!("{} of other kinds than mechs passed over", counted(others, "unit")));
    }
    if refused > 0 {
        terminal::note(format_args!(
            "{} imported, {} refused",
            counted(written, "design"),
            counted(refused, "file")
        ));
        return Err(Failure::Reported);
    }
    if written > 1 {
        terminal::note(format_args!("{written} designs imported"));
    }
    Ok(())
}

/// Hands on each file under `input` in turn, until `send` gives none. A folder or zip with none is a failure.
fn read_all(input: &Path, send: &mut impl FnMut(Found) -> Option<()>) -> Option<()> {
    let name = input::name(input);
    let listed = match input::is_stdin(input) {
        true => input::bytes(input).and_then(|bytes| myomer_formats::list_bytes(bytes, &name)),
        false => myomer_formats::list(input),
    };
    let listing = match listed {
        Ok(listing) => listing,
        Err(error) => return send(Found::File(name, Err(error))),
    };
    if let [only] = &listing.entries[..]
        && only.name() == name
    {
        let read = if input::is_stdin(input) {
            only.bytes().and_then(|it| import::from_bytes(&it, &name))
        } else {
            import::read(input)
        };
        return send(Found::File(name, read));
    }
    let (mut others, mut is_barren) = (listing.other_units, true);
    for entry in &listing.entries {
        let has_extension = |wanted: &str| entry.name().to_ascii_lowercase().ends_with(wanted);
        // Myomer's own designs may be there from an earlier import, and need none.
        match if has_extension(".toml") { Ok(Vec::new()) } else { import::from_entry(entry) } {
            Ok(none) if none.is_empty() => others += usize::from(has_extension(".mtf")),
            read => {
                is_barren = false;
                send(Found::File(entry.name().to_owned(), read))?;
            }
        }
    }
    if is_barren {
        send(Found::File(name.clone(), Err(Diagnostic::error(&name, "it has no .mtf or .ssw mech").into())))?;
    }
    send(Found::OtherUnits(others))
}

fn print(file: &str, mech: &Imported, design: &str, as_json: bool, out: &mut Stdout) -> Outcome {
    let sheet = &mech.sheet;
    if as_json {
        let warnings = mech.warnings.iter().map(|warning| warning.message.as_str()).collect();
        return Ok(out.json_line(&Line { file, sheet, warnings, design })?);
    }
    let mut line = format!(
        "{design}: {}, {} t, {}",
        mech.design.name(),
        sheet.mass,
        counted(sheet.weapons.len(), "weapon")
    );
    line.extend(sheet.omissions().map(|omission| format!("; {omission}")));
    line.extend(sheet.faults.iter().map(|fault| format!("; illegal: {fault}")));
    Ok(writeln!(out, "{}", printable(&line))?)
}

/// The errors on one line, without the file's name.
fn cause(error: &Error) -> String {
    let describe = |fault: &Diagnostic| {
        let place = fault.location.as_ref().map_or(String::new(), |at| format!("line {}: ", at.line));
        let help = fault.help.as_ref().map_or(String::new(), |help| format!(" ({help})"));
        format!("{place}{}{help}", fault.message)
    };
    error.diagnostics().iter().filter(|fault| fault.is_error()).map(describe).collect::<Vec<_>>().join("; ")
}
