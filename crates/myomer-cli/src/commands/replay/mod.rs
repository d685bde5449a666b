//! `myomer replay`

mod source;

use std::io::{BufReader, Write};
use std::path::PathBuf;

use myomer::{MODEL_VERSION, seconds};
use myomer_arena::{Recording, RecordingError, Verified};
use myomer_lab::report::RunReport;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::output::{self, Content, OutputFile, Outputs};
use crate::table::TextTable;
use crate::terminal::{Stdout, counted, note, printable, printable_json};
use crate::{input, summary};
use source::Source;

const MOST_LISTED: usize = 20;

/// Print the summary of a recording
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file that `--record` or the cockpit wrote, or `-` for standard input
    recording: PathBuf,
    /// Simulate it again, and name the first tick and the attributes that differ
    #[arg(long)]
    verify: bool,
    /// Write its events to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write a report with charts to this HTML file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

/// Reads the recording from its start.
fn open(source: &mut Source) -> Result<Recording<BufReader<&mut Source>>, RecordingError> {
    source.rewind()?;
    Recording::open(BufReader::new(source))
}

fn copy_events(
    source: &mut Source,
    file: &mut OutputFile,
    in_file: impl Fn(RecordingError) -> Failure,
) -> Outcome {
    for second in open(source).map_err(&in_file)? {
        let write = |line: &str| writeln!(file, "{}", printable_json(line.to_owned()));
        second.map_err(&in_file)?.event_lines().try_for_each(write)?;
    }
    Ok(())
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let is_stdin = input::is_stdin(&args.recording);
    let name = input::name(&args.recording);
    let in_file = |error: RecordingError| Failure::failed(format!("{name}: {error}"));
    let is_taken = output::takes_stdout(args.events.iter().chain(&args.report), args.json)?;
    let is_reread = args.events.is_some() || args.report.is_some();
    let mut source = Source::open(&args.recording, is_reread).map_err(|error| in_file(error.into()))?;
    let mut outputs = Outputs::sparing((!is_stdin).then_some(&args.recording));
    let mut events = outputs.optional(&args.events, Content::Other)?;
    let page = outputs.optional(&args.report, Content::Other)?;

    if let Some(file) = &mut events {
        if args.verify {
            file.outlive_reader();
        }
        copy_events(&mut source, file, in_file)?;
    }
    let report =
        page.as_ref().map(|_| RunReport::read(&mut open(&mut source)?)).transpose().map_err(in_file)?;
    let mut recording = open(&mut source).map_err(in_file)?;
    let verified = args.verify.then(|| recording.verify()).transpose().map_err(in_file)?;
    let result = recording.summary().map_err(in_file)?;
    if !recording.is_complete() {
        note(format_args!(
            "{}: warning: the recording was cut short; it is whole up to {:.1} s",
            printable(&name),
            seconds(result.ticks)
        ));
    }
    let page = page.zip(report).map(|(file, report)| (file, report.html(&result)));
    output::finish(events.map(|file| (file, String::new())).into_iter().chain(page))?;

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
