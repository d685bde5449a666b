//! `myomer run`

mod telemetry;

use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use myomer::{TICKS_PER_SECOND, UnknownName, ticks};
use myomer_arena::{Arena, Difficulty, MAX_SECONDS, Pilot, Recorder, Scenario, Tally};
use myomer_lab::report::RunReport;

use crate::failure::{Failure, Outcome};
use crate::output::{self, Content, OutputFile, Outputs};
use crate::progress::Progress;
use crate::terminal::{self, Stdout};
use crate::{input, summary};
use telemetry::Telemetry;

/// Play a scenario, and print a summary
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The scenario file, or a name from `myomer missions`
    scenario: PathBuf,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Put this bot in the seats, or with `none` nobody
    #[arg(long, ignore_case = true, value_parser = words::<Pilot>(Pilot::NAMES))]
    pilot: Option<Pilot>,
    /// Play a mission at this level [default: normal]
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = words::<Difficulty>(Difficulty::NAMES))]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    playing: Playing,
}

/// What to keep of a run.
#[derive(clap::Args, Default)]
pub(super) struct Playing {
    /// Write attributes to this CSV file: a row at spawn, then one after each tick
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a row only every so many seconds
    #[arg(long, value_name = "SECONDS", requires = "csv", value_parser = interval)]
    every: Option<u64>,
    /// Write only the attributes whose paths match, as in 'm/*/temperature'; may be repeated
    #[arg(long, value_name = "GLOB", requires = "csv")]
    watch: Vec<String>,
    /// Write the events to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write a recording to this file, for `myomer replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write a report with charts to this HTML file
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

impl Playing {
    pub(super) fn recorded(
        events: Option<PathBuf>,
        record: Option<PathBuf>,
        report: Option<PathBuf>,
        json: bool,
    ) -> Self {
        Self { events, record, report, json, ..Self::default() }
    }
}

fn words<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|word| word.parse())
}

/// Seconds as ticks, and never less than one.
fn interval(text: &str) -> Result<u64, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= MAX_SECONDS);
    seconds
        .map(|seconds| ticks(seconds).max(1))
        .ok_or(format!("give seconds above 0 and at most {MAX_SECONDS}"))
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let mut loaded = input::scenario(&args.scenario)?;
    let scenario = &mut loaded.scenario;
    scenario.seed = args.seed.unwrap_or(scenario.seed);
    scenario.difficulty = args.difficulty.unwrap_or_default();
    if let Some(pilot) = args.pilot {
        if scenario.seats().is_empty() {
            return Err(Failure::bad_call("--pilot: the scenario has no seat; give a mech `seat = true`"));
        }
        scenario.fill_seats(pilot);
    }
    play(&loaded.scenario, &loaded.files, &args.playing, out)
}

/// `inputs` are the files that the scenario came from.
pub(super) fn play(scenario: &Scenario, inputs: &[PathBuf], args: &Playing, out: &mut Stdout) -> Outcome {
    let streams = [&args.csv, &args.events, &args.record, &args.report];
    let is_taken = output::takes_stdout(streams.into_iter().flatten(), args.json)?;
    let mut arena = Arena::new(scenario).map_err(Failure::failed)?;
    let columns = args.csv.as_ref().map(|_| arena.columns(&args.watch)).transpose();
    let columns = columns.map_err(|unknown| Failure::bad_call(format!("--watch: {unknown}")))?;

    let mut outputs = Outputs::sparing(inputs);
    let csv = outputs.optional(&args.csv, Content::Other)?;
    let mut events = outputs.optional(&args.events, Content::Other)?;
    let page = outputs.optional(&args.report, Content::Other)?;
    // Last, because a new recording appears at once, and a refusal of another output must leave no file.
    let recording = outputs.optional(&args.record, Content::Recording)?;

    let start = |(file, columns)| Telemetry::start(file, columns, args.every.unwrap_or(1), &arena);
    let mut telemetry = csv.zip(columns).map(start).transpose()?;
    let mut report = page.map(|file| (file, RunReport::new(&arena)));
    let mut recorder = recording.map(|file| Recorder::new(file, &arena)).transpose()?;

    let mut tally = Tally::new(&arena);
    let mut progress = Progress::new(scenario.duration.ceil() as u64, "seconds");
    while !arena.is_over() {
        arena.step();
        tally.observe(&arena);
        report.iter_mut().for_each(|(_, report)| report.observe(&arena));
        telemetry.iter_mut().try_for_each(|telemetry| telemetry.observe(&arena))?;
        events.iter_mut().try_for_each(|file| write_events(file, &arena))?;
        recorder.iter_mut().try_for_each(|recorder| recorder.record(&arena, &tally))?;
        if arena.tick().is_multiple_of(TICKS_PER_SECOND.into()) {
            progress.set(arena.tick() / u64::from(TICKS_PER_SECOND));
        }
    }
    drop(progress);

    let result = tally.summary(&arena);
    let recording = recorder.map(|recorder| recorder.finish(&arena, &tally)).transpose()?;
    let streamed = [telemetry.map(Telemetry::into_file), events, recording].into_iter().flatten();
    let page = report.map(|(file, report)| (file, report.html(&result)));
    output::finish(streamed.map(|file| (file, String::new())).chain(page))?;

    if is_taken {
        terminal::note(summary::Readable(&result));
        return Ok(());
    }
    Ok(if args.json { out.json(&result) } else { write!(out, "{}", summary::Readable(&result)) }?)
}

fn write_events(file: &mut OutputFile, arena: &Arena) -> std::io::Result<()> {
    arena.events().iter().try_for_each(|event| {
        writeln!(file, "{}", terminal::printable_json(event.to_json(arena).to_string()))
    })
}
