//! `myomer replay`

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::PathBuf;

use myomer::{MODEL_VERSION, seconds};
use myomer_arena::{Recording, RecordingError, Verified};
use myomer_lab::report::RunReport;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::output::Outputs;
use crate::table::TextTable;
use crate::terminal::{Stdout, counted, note, printable};
use crate::{study, summary};

const MOST_LISTED: usize = 20;

/// Print the summary of a recording
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file that `--record` or the cockpit wrote
    recording: PathBuf,
    /// Simulate it again, and name the first tick and the attributes that differ
    #[arg(long)]
    verify: bool,
    /// Write a report with charts to this HTML file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let name = args.recording.display().to_string();
    let in_file = |error: RecordingError| Failure::failed(format!("{name}: {error}"));
    let is_taken = study::takes_stdout(&args.report, args.json)?;
    let open = || Recording::open(BufReader::new(File::open(&args.recording)?));
    let mut recording = open().map_err(in_file)?;
    let page =
        args.report.as_deref().map(|path| Outputs::sparing([&args.recording]).create(path)).transpose()?;
    let report = page.as_ref().map(|_| RunReport::read(&mut recording)).transpose().map_err(in_file)?;
    if report.is_some() && args.verify {
        recording = open().map_err(in_file)?;
    }
    let verified = args.verify.then(|| recording.verify()).transpose().map_err(in_file)?;
    let result = recording.summary().map_err(in_file)?;
    if !recording.is_complete() {
        note(format_args!(
            "{}: warning: the recording was cut short; it is whole up to {:.1} s",
            printable(&name),
            seconds(result.ticks)
        ));
    }
    study::save(page.zip(report).map(|(file, report)| (file, report.html(&result))))?;

    if args.json {
        let mut document = json!(result);
        verified.iter().for_each(|verified| document["verified"] = json!(verified));
        out.json(&document)?;
    } else if is_taken {
        note(summary::Readable(&result));
    } else {
        write!(out, "{}", summary::Readable(&result))?;
    }
    match verified {
        Some(Verified { divergence: None, ticks, .. }) if !args.json && !is_taken => {
            Ok(writeln!(out, "\nVerified: all {ticks} ticks come out the same.")?)
        }
        Some(verified) => report_divergence(&verified, recording.model_version()),
        None => Ok(()),
    }
}

fn report_divergence(verified: &Verified, model: u32) -> Outcome {
    let Some(divergence) = &verified.divergence else { return Ok(()) };
    let (tick, differing) = (divergence.tick, &divergence.attributes);
    let mut message =
        format!("the simulation first differs from the recording at tick {tick} ({:.2} s)\n", seconds(tick));
    if model != MODEL_VERSION {
        message += &format!("It was recorded with model version {model}, and this is {MODEL_VERSION}.\n");
    }
    message += &format!(
        "At the next sample, tick {}: {} different.\n",
        divergence.sample_tick,
        counted(differing.len(), "attribute")
    );
    if !differing.is_empty() {
        let mut table = TextTable::new(&["attribute", ">recorded", ">now"]);
        differing
            .iter()
            .take(MOST_LISTED)
            .for_each(|each| table.row([&each.path, &each.recorded, &each.now]));
        message += &table.to_string();
    }
    if differing.len() > MOST_LISTED {
        message += "--json lists them all.";
    }
    Err(Failure::failed(message))
}
