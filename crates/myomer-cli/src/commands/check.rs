//! `myomer check`

use std::io::Write;
use std::path::{Path, PathBuf};

use myomer_arena::Scenario;
use myomer_formats::{Diagnostic, Entry, Error, Loaded, document, refit};
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{self, Stdout, counted, printable};

/// List every fault in designs, scenarios and equipment files
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Designs and scenarios, or folders and zips of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file, with `file`, `ok` and `diagnostics`
    #[arg(long)]
    json: bool,
}

/// The warnings of a file that loads, or the faults of one that does not.
type Verdict = Result<Vec<Diagnostic>, Error>;

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let mut all_pass = true;
    let mut report = |name: &str, verdict: Verdict| {
        all_pass &= verdict.is_ok();
        if args.json { print_json(name, &verdict, out) } else { print(name, &verdict, out) }
    };
    for file in &args.files {
        let name = input::name(file);
        let is_zip = file.is_file() && file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        if !file.exists() && Scenario::built_in_text(&name).is_some() {
            report(&name, Scenario::load(file).map(|loaded| loaded.warnings))?;
        } else if myomer_formats::stock(&name).is_some() || !file.exists() && !input::is_stdin(file) {
            report(&name, myomer_formats::load(file, ".").map(|loaded| warnings(loaded, &name)))?;
        } else if is_zip || file.is_dir() && !input::is_stdin(file) {
            match myomer_formats::list(file) {
                Ok(listing) => listing.entries.iter().try_for_each(|entry| {
                    check_entry(entry).into_iter().try_for_each(|(name, verdict)| report(&name, verdict))
                })?,
                Err(error) => report(&name, Err(error))?,
            }
        } else {
            report(&name, check(file, &name))?;
        }
    }
    if all_pass { Ok(()) } else { Err(Failure::Reported) }
}

fn check(file: &Path, name: &str) -> Verdict {
    // Read once, since it may be a pipe.
    let bytes = input::bytes(file)?;
    if is_scenario(&bytes) {
        return Ok(Scenario::from_bytes(&bytes, name, file.parent().unwrap_or(Path::new(".")))?.warnings);
    }
    if is_equipment(&bytes) {
        return refit::OwnGear::from_bytes(&bytes, name).map(|_| Vec::new());
    }
    Ok(warnings(myomer_formats::from_bytes(&bytes, name)?, name))
}

/// A design that breaks a construction rule still loads.
fn warnings(loaded: Loaded, name: &str) -> Vec<Diagnostic> {
    let illegal = refit::illegality(&loaded.design)
        .map(|faults| Diagnostic::warning(name, format!("illegal: {faults}")));
    loaded.warnings.into_iter().chain(illegal).collect()
}

fn check_entry(entry: &Entry) -> Vec<(String, Verdict)> {
    let designs = entry.load();
    // A scenario in a zip is left alone, since the designs that it names are paths on disk.
    let on_disk = entry.path().filter(|path| path.display().to_string() == entry.name());
    match on_disk.filter(|_| {
        designs.is_empty() && entry.bytes().is_ok_and(|bytes| is_scenario(&bytes) || is_equipment(&bytes))
    }) {
        Some(file) => vec![(entry.name().to_owned(), check(file, entry.name()))],
        None => designs
            .into_iter()
            .map(|(name, loaded)| (name.clone(), loaded.map(|it| warnings(it, &name))))
            .collect(),
    }
}

fn is_equipment(bytes: &[u8]) -> bool {
    document::decode(bytes, "").is_ok_and(|text| document::is_equipment(&text))
}

fn is_scenario(bytes: &[u8]) -> bool {
    document::decode(bytes, "").is_ok_and(|text| document::is_scenario(&text))
}

fn print(name: &str, verdict: &Verdict, out: &mut Stdout) -> Outcome {
    let summary = match verdict {
        Ok(warnings) if warnings.is_empty() => "ok".to_owned(),
        Ok(warnings) => {
            terminal::warn(warnings);
            format!("ok, with {}", counted(warnings.len(), "warning"))
        }
        Err(error) => {
            terminal::note(format_args!("{error}\n"));
            let errors = error.diagnostics().iter().filter(|diagnostic| diagnostic.is_error()).count();
            format!("{}{}", counted(errors, "error"), if error.omitted() > 0 { " or more" } else { "" })
        }
    };
    writeln!(out, "{}: {summary}", printable(name))?;
    Ok(out.flush()?)
}

fn print_json(name: &str, verdict: &Verdict, out: &mut Stdout) -> Outcome {
    let (diagnostics, omitted) = match verdict {
        Ok(warnings) => (warnings.as_slice(), 0),
        Err(error) => (error.diagnostics(), error.omitted()),
    };
    let line = json!({ "file": name, "ok": verdict.is_ok(), "diagnostics": diagnostics, "omitted": omitted });
    Ok(out.json_line(&line)?)
}
