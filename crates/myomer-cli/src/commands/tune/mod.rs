//! `myomer tune`

mod heat;

use std::path::{Path, PathBuf};

use myomer::Design;
use myomer_lab::{Aim, TuneOptions, Tuning, report, tables};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{self, Content, Outputs, Overwrite};
use crate::study::{self, Field, Terms, Work, prose, table};
use crate::terminal::{Stdout, printable};

/// Search for a better wiring or loadout, and duel it against the original; or fit a design's heat
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A stock name or a file
    design: PathBuf,
    /// The design file to write, or `-` for standard output. Without it, the changes are only listed
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// What to raise: sustained, first-minute, burst, endurance (the time to overheat), or wins (in real fights)
    #[arg(long, default_value_t)]
    aim: Aim,
    /// With --aim wins: fight these designs, folders or zips instead of the original; may be repeated
    #[arg(long, value_name = "DESIGN", num_args = 1..)]
    against: Vec<PathBuf>,
    /// With --aim wins: also trade equal tonnage among sinks, ammo, armour and the weapons aboard
    #[arg(long)]
    refit: bool,
    /// The fights of the closing duel [default: a quarter of --trials, or half with --aim wins]
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// How far apart the mechs start each fight [default: 1000]
    #[arg(long, value_name = "METRES")]
    range: Option<f64>,
    /// How many wirings to try; with --aim wins, also the most fights of a round
    #[arg(long, value_name = "N", default_value_t = TuneOptions::default().trials)]
    trials: u64,
    /// The seed of the search
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// Let the sensor and the myomers spend longer at half output than they did
    #[arg(long)]
    allow_degraded: bool,
    /// With --aim sustained: take a wiring even if it clearly loses its duel against the original
    #[arg(long)]
    allow_losing: bool,
    #[command(flatten)]
    delivery: study::Delivery,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    heat: heat::Wanted,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let mut options = TuneOptions::default();
    (options.aim, options.trials, options.seed) = (args.aim, args.trials, args.seed);
    (options.allow_degraded, options.lab) = (args.allow_degraded, args.terms.options()?);
    (options.refit, options.runs, options.range) = (args.refit, args.runs, args.range);
    options.allow_losing = args.allow_losing;
    options.check()?;
    let is_taken = output::takes_stdout(args.output.iter().chain(&args.delivery.report), args.delivery.json)?;
    let (loaded, text) = input::design_with_text(&args.design)?;
    let field = Field::load(&args.against, usize::MAX, args.delivery.threads)?;
    if field.designs.is_empty() && !args.against.is_empty() {
        return Err(Failure::Reported);
    }
    let mut outputs = Outputs::sparing(loaded.path.iter().chain(&field.files)).overwriting(args.overwrite);
    let file = outputs.optional(&args.output, Content::Design)?;
    let page = outputs.optional(&args.delivery.report, Content::Other)?;
    let work = Work::begin(args.delivery.threads)?;

    if args.heat.is_given() {
        let (fitted, fit) = args.heat.fit(&loaded.design, &options.lab, work.job("ways"))?;
        output::finish(
            file.filter(|_| fit.fitted).map(|file| (file, myomer_formats::rewrite_toml(&text, &fitted))),
        )?;
        if args.delivery.json {
            out.json(&fit)?;
        } else {
            let mut paragraphs = heat::describe(&fit);
            paragraphs.extend(
                fit.fitted.then(|| written(args.output.as_deref(), !fit.changes.is_empty())).flatten(),
            );
            study::tell(out, &paragraphs, is_taken)?;
        }
        field.outcome(fit.finished)?;
        return if fit.fitted {
            Ok(())
        } else {
            Err(Failure::failed("the times cannot be met, so no file was written"))
        };
    }
    let (tuned, tuning) =
        myomer_lab::tune_against(&loaded.design, &field.designs, &options, work.job("trials"))?;
    if tuning.finished {
        let page = page.map(|file| report::tune(&loaded.design, &tuned, &tuning).map(|html| (file, html)));
        output::finish(
            file.map(|file| (file, design_file(&text, &tuned, &tuning))).into_iter().chain(page.transpose()?),
        )?;
    }
    if args.delivery.json {
        out.json(&tuning)?;
    } else {
        study::tell(out, &describe(&tuning, &args), is_taken)?;
    }
    field.outcome(tuning.finished)
}

/// The design with the original's comments, and one more at the end that lists the changes.
fn design_file(original: &str, tuned: &Design, tuning: &Tuning) -> String {
    let mut text = myomer_formats::rewrite_toml(original, tuned);
    if tuning.improved {
        text += &format!("\n# Changed by `myomer tune` to raise {}:\n", tuning.options.aim.meaning());
        let changes = tuning.changes.iter().map(|change| change.told(&str::to_owned));
        text.extend(
            tuning.trades.iter().cloned().chain(changes).map(|line| format!("#   {}\n", printable(&line))),
        );
    }
    text
}

fn describe(tuning: &Tuning, args: &Args) -> Vec<String> {
    let mut paragraphs = vec![prose(&tuning.finding())];
    if tuning.improved {
        if !tuning.changes.is_empty() {
            paragraphs.push(table(&tables::changes(tuning)) + &tables::changes_key(tuning));
        }
        paragraphs.push(table(&tables::marks(tuning)));
    }
    if tuning.lost_duel.is_some() {
        paragraphs.push("--allow-losing takes that wiring all the same.".into());
    }
    if tuning.after.outage > 0.0 && tuning.options.aim != Aim::Wins {
        paragraphs
            .push(format!("It still loses the sensor or the myomers, for {:.0} s.", tuning.after.outage));
    }
    paragraphs.push(prose(&format!("Trial: {}.", tuning.options.lab)));
    if let Some(duel) = &tuning.duel {
        paragraphs.push(prose(&format!("Duel: {} Terms: {}.", duel.extent(), duel.options)));
    }
    paragraphs.extend(match tuning.finished {
        true => written(args.output.as_deref(), tuning.improved),
        false => Some(format!("Stopped early, after {} trials. No file was written.", tuning.trials)),
    });
    paragraphs
}

fn written(output: Option<&Path>, is_changed: bool) -> Option<String> {
    match output {
        Some(path) if is_changed => Some(prose(&format!("Wrote {}.", path.display()))),
        Some(path) => Some(prose(&format!("Wrote the design unchanged to {}.", path.display()))),
        None => is_changed.then(|| "-o FILE writes the tuned design.".into()),
    }
}
