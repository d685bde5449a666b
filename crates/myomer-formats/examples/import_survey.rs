//! Measures the importer on a folder of .mtf and .ssw files. docs/measurements.md explains each figure.
//!
//! `cargo run --release -p myomer-formats --example import_survey -- FOLDER [EXPECTED.jsonl]`

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use myomer::{Command, Design, Family, Mech, Setup, Weapons, ticks};
use myomer_formats::document::printable;
use myomer_formats::import::{self, Imported};
use serde_json::Value;

type Outcome = Result<(), Box<dyn Error>>;
type Designs = BTreeMap<PathBuf, Vec<Imported>>;

const FIELDS: [&str; 6] = ["chassis", "model", "mass", "heat_sinks", "walk_mp", "armor_total"];

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let ([folder] | [folder, _]) = arguments.as_slice() else {
        eprintln!("usage: import_survey FOLDER [EXPECTED.jsonl]");
        return ExitCode::from(2);
    };
    survey(folder, arguments.get(1), &mut io::stdout()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Figures go to `out`, and each file that misses one to standard error.
fn survey(folder: &Path, expected: Option<&PathBuf>, out: &mut impl Write) -> Outcome {
    let designs = import_all(folder, out)?;
    if designs.is_empty() {
        return Err(format!("no design was imported from `{}`", folder.display()).into());
    }
    if let Some(expected) = expected {
        let lines =
            std::fs::read_to_string(expected).map_err(|error| format!("{}: {error}", expected.display()))?;
        compare(folder, &lines, &designs, out)?;
    }
    let all: Vec<_> = designs.values().flatten().collect();
    for mech in all.iter().filter(|mech| !mech.sheet.unknown.is_empty()) {
        eprintln!("{}: unknown {:?}", printable(mech.design.name()), mech.sheet.unknown);
    }
    share(out, "nothing unknown", all.iter().map(|mech| mech.sheet.unknown.is_empty()))?;
    share(out, "anything ignored", all.iter().map(|mech| !mech.sheet.ignored.is_empty()))?;
    share(out, "a quirk without effect", all.iter().map(|mech| !mech.sheet.ignored_quirks.is_empty()))?;
    let reloaded: Vec<_> =
        all.iter().map(|mech| myomer_formats::from_bytes(mech.to_toml().as_bytes(), "out.toml")).collect();
    share(out, "the written design passes the check", reloaded.iter().map(Result::is_ok))?;
    share(
        out,
        "and without a warning",
        reloaded.iter().map(|it| it.as_ref().is_ok_and(|it| it.warnings.is_empty())),
    )?;
    share(out, "survives a minute of steady fire", all.iter().map(|mech| survives_steady_fire(&mech.design)))
}

fn import_all(folder: &Path, out: &mut impl Write) -> Result<Designs, Box<dyn Error>> {
    let started = Instant::now();
    let files = import::find_files(folder);
    let mut designs = Designs::new();
    for path in &files {
        match import::read(path) {
            Ok(mechs) => {
                mechs.iter().for_each(|mech| drop(std::hint::black_box(mech.to_toml())));
                designs.insert(path.clone(), mechs);
            }
            Err(error) => eprintln!("{error}"),
        }
    }
    let each = started.elapsed().as_secs_f64() / files.len() as f64;
    for format in ["mtf", "ssw"] {
        let of_format =
            files.iter().filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(format)));
        share(out, &format!(".{format} files imported"), of_format.map(|path| designs.contains_key(path)))?;
    }
    writeln!(out, "seconds for 1,000 files, read and turned into TOML: {:.2}", each * 1000.0)?;
    Ok(designs)
}

/// Each line's `file` is relative to the folder. Lines with an `error`, or for files that are absent, are skipped.
fn compare(folder: &Path, lines: &str, designs: &Designs, out: &mut impl Write) -> Outcome {
    let (mut fields, mut counts) = (Vec::new(), Vec::new());
    for line in lines.lines().filter(|line| !line.trim().is_empty()) {
        let expected: Value = serde_json::from_str(line)?;
        let path = folder.join(expected["file"].as_str().ok_or("an expected line has no `file`")?);
        if !path.exists() || expected.get("error").is_some_and(|error| !error.is_null()) {
            continue;
        }
        let sheet = designs.get(&path).map(|mechs| &mechs[0].sheet);
        let found = serde_json::to_value(sheet)?;
        let count = sheet.map(|sheet| (sheet.weapons.len() + sheet.listed_gear.len()) as u64);
        let same = (
            FIELDS.iter().all(|field| found[field] == expected[field]),
            count == expected["weapon_count"].as_u64(),
        );
        if same != (true, true) {
            eprintln!("{path:?}: other {} than expected", if same.0 { "weapon count" } else { "figures" });
        }
        fields.push(same.0);
        counts.push(same.1);
    }
    share(out, "chassis, model, mass, heat sinks, walk and armour as expected", fields)?;
    share(out, "weapons and listed gear add up to the expected count", counts)
}

/// Whether a mech is alive, with every temperature a number, after a minute with every trigger held and no jams.
fn survives_steady_fire(design: &Design) -> bool {
    let mut setup = Setup::default();
    setup.rules.jams = false;
    let mut mech = Mech::new(design, setup).expect("the default setup is sound");
    mech.command(Command::Trigger(Weapons::All, true)).expect("every mech has triggers");
    (0..ticks(60.0)).for_each(|_| mech.step());
    let mut temperatures =
        design.parts(Family::BODY).filter_map(|body| design.attribute_of(body, "temperature"));
    mech.is_alive() && temperatures.all(|temperature| mech.number(temperature).is_finite())
}

fn share(out: &mut impl Write, what: &str, cases: impl IntoIterator<Item = bool>) -> Outcome {
    let (passed, all) =
        cases.into_iter().fold((0_u32, 0_u32), |(passed, all), pass| (passed + u32::from(pass), all + 1));
    let percent = if all > 0 {
        format!(" ({:.2}%)", 100.0 * f64::from(passed) / f64::from(all))
    } else {
        String::new()
    };
    Ok(writeln!(out, "{what}: {passed} of {all}{percent}")?)
}
