//! `myomer duel`

use std::path::PathBuf;

use myomer::{Duty, Experience};
use myomer_arena::{Landform, Light, Pilot};
use myomer_lab::{Contest, DuelOptions, DuelResult, Ending, report, tables};

use super::run::{Playing, play};
use crate::failure::{Failure, Outcome};
use crate::output::{self, Content, Outputs};
use crate::study::{self, Field, Work, prose, table};
use crate::terminal::{Stdout, note};

/// A larger round robin gets the standings alone.
const MOST_IN_DETAIL: usize = 8;

/// Play many fights between designs, and say which wins how often
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stock names, files, folders or zips. More than two designs play a round robin
    #[arg(required = true, value_name = "DESIGN")]
    designs: Vec<PathBuf>,
    /// Play those against a field of these designs, folders or zips, and not against each other
    #[arg(long, value_name = "DESIGN", num_args = 1..)]
    against: Vec<PathBuf>,
    /// The most fights of each pair [default: 1000, or 100 in a round robin, or what --precision takes]
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// Stop once every win rate is known to within this, as in 0.02 or 2%
    #[arg(long, value_name = "SHARE", value_parser = share)]
    precision: Option<f64>,
    /// The seed from which each fight's own is drawn
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// Play only the fight that has this seed, and print its summary as `run` does
    #[arg(long, value_name = "SEED", conflicts_with_all = ["runs", "precision"])]
    fight: Option<u64>,
    /// Write that fight's events to this file, as JSON Lines
    #[arg(long, value_name = "FILE", requires = "fight")]
    events: Option<PathBuf>,
    /// Write that fight's recording to this file, for `myomer replay`
    #[arg(long, value_name = "FILE", requires = "fight")]
    record: Option<PathBuf>,
    #[command(flatten)]
    delivery: study::Delivery,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Each fight")]
struct Terms {
    /// The bot that flies every mech: rookie, bot, ace or trigger-happy. Or one for each design or side, as in ace,rookie
    #[arg(long, default_value = "bot", value_delimiter = ',')]
    pilot: Vec<Pilot>,
    /// Keep the first design's bot from using these: valves, gears, generators or flush
    #[arg(long, value_name = "CONTROLS", value_delimiter = ',')]
    forbid: Vec<Duty>,
    /// The lie of the land: flat, hills, canyon or city
    #[arg(long, default_value_t)]
    ground: Landform,
    /// How far apart the mechs start [default: 1000]
    #[arg(long, value_name = "METRES")]
    range: Option<f64>,
    /// The pilots' level: novice, standard, veteran or expert
    #[arg(long, value_name = "LEVEL", default_value_t = DuelOptions::default().experience)]
    experience: Experience,
    /// The temperature of the air
    #[arg(long, value_name = "KELVIN", allow_negative_numbers = true, default_value_t = DuelOptions::default().ambient)]
    ambient: f64,
    /// A fight is a draw after this long
    #[arg(long, value_name = "SECONDS", default_value_t = DuelOptions::default().duration)]
    duration: f64,
    /// Fight at night
    #[arg(long)]
    night: bool,
    /// Fight in fog
    #[arg(long)]
    fog: bool,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    number.trim().parse().map(|number: f64| number / whole).map_err(|_| "give a share such as 0.02, or 2%")
}

impl Args {
    fn options(&self) -> Outcome<DuelOptions> {
        let (mut options, terms) = (DuelOptions::default(), &self.terms);
        (options.runs, options.precision, options.seed) = (self.runs, self.precision, self.seed);
        match terms.pilot[..] {
            [for_all] => options.pilot = for_all,
            _ => options.pilots.clone_from(&terms.pilot),
        }
        (options.forbid, options.ground) = (terms.forbid.clone(), terms.ground);
        (options.range, options.experience) = (terms.range, terms.experience);
        (options.ambient, options.duration) = (terms.ambient, terms.duration);
        (options.light, options.fog) = (if terms.night { Light::Night } else { Light::Day }, terms.fog);
        Ok(options.check().map(|()| options)?)
    }
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let mut options = args.options()?;
    let is_taken = output::takes_stdout(
        [&args.events, &args.record, &args.delivery.report].into_iter().flatten(),
        args.delivery.json,
    )?;
    let mut field = Field::load(&args.designs, Contest::MOST_DESIGNS, args.delivery.threads)?;
    let challengers = field.designs.len();
    if !args.against.is_empty() {
        field.extend(Field::load(&args.against, Contest::MOST_DESIGNS, args.delivery.threads)?);
        options.field = Some(field.designs.len() - challengers);
    }
    let lacks_a_side = field.designs.len() < 2 || challengers == 0 || options.field == Some(0);
    if lacks_a_side && !field.refused.is_empty() {
        return Err(Failure::Reported);
    }
    if let (Some(size), [ours, theirs]) = (options.field, &args.terms.pilot[..]) {
        options.pilots = [vec![*ours; challengers], vec![*theirs; size]].concat();
    }
    let contest = Contest::new(field.designs.clone(), options)?;
    let caveats = study::lines(&tables::caveats(field.designs.iter()));
    if args.fight.is_some() || args.delivery.json {
        caveats.iter().for_each(note);
    }
    if let Some(seed) = args.fight {
        if field.designs.len() + field.refused.len() > 2 {
            return Err(Failure::bad_call("--fight takes two designs: name the pair that had the fight"));
        }
        let playing = Playing::recorded(args.events, args.record, args.delivery.report, args.delivery.json);
        return play(&contest.scenario(seed), &field.files, &playing, out);
    }

    let page = Outputs::sparing(&field.files).optional(&args.delivery.report, Content::Other)?;
    let mut result = contest.run(Work::begin(args.delivery.threads)?.job("fights"))?;
    for (standing, source) in result.designs.iter_mut().zip(&field.sources) {
        standing.file = Some(source.clone());
    }
    let is_finished = result.ending != Ending::Unfinished;
    output::finish(
        page.filter(|_| is_finished).map(|file| (file, report::duel(contest.designs(), &result))),
    )?;
    if args.delivery.json {
        out.json(&result)?;
    } else {
        study::tell(out, &describe(&result, caveats), is_taken)?;
    }
    field.outcome(is_finished)
}

fn describe(result: &DuelResult, caveats: Option<String>) -> Vec<String> {
    let mut paragraphs = vec![
        format!("{}\n{}", prose(&result.finding()), prose(&result.extent())),
        table(&tables::standings(result)) + tables::STANDINGS_KEY,
    ];
    paragraphs.extend(study::lines(&result.namesakes()).into_iter().chain(caveats));
    let details = match result.designs.len() {
        2 => vec![tables::deaths(result), tables::notable_fights(result)],
        ..=MOST_IN_DETAIL => vec![tables::head_to_head(result), tables::deaths(result)],
        _ => Vec::new(),
    };
    paragraphs.extend(details.iter().filter(|it| !it.rows.is_empty()).map(table));
    paragraphs.push(prose(&format!("Terms: {}.", result.options)));
    paragraphs
}
