//! Measures how far heat decides the fights of imported designs. docs/measurements.md describes each row.
//!
//!     cargo run --release -p myomer-lab --example heat -- FOLDER [FIGHTS] [ROW...]
//!
//! Each share of wins rests on `FIGHTS` (2000) fights. With no `ROW`, it prints all of them.

mod battle_value;
mod builds;
mod fights;
mod sample;

use std::error::Error;

use fights::{Side, Tally, median, play};
use myomer::{Command, Design, Duty, EventKind, Mech, Setup, Weapons, seconds, ticks};
use myomer_arena::Pilot;
use sample::Specimen;

type Row = fn(&[Specimen], usize);

const ROWS: [(&str, Row); 10] = [
    ("sinks", doubles_against_singles),
    ("overheat", first_overheat),
    ("trigger-happy", bot_against_trigger_happy),
    ("valves", |sample, fights| with_and_without(Duty::Valves, sample, fights)),
    ("gears", |sample, fights| with_and_without(Duty::Gears, sample, fights)),
    ("lasers", builds::lasers),
    ("builds", builds::other_weapons),
    ("jets", jets_for_sinks),
    ("mirrors", mirrors),
    ("battle-value", battle_value::correlate),
];

/// Seconds after which a mech that has not overheated is taken never to.
const LONGEST_TRIAL: f64 = 300.0;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let folder = args.first().ok_or("name a folder of .mtf and .ssw files")?;
    let fights = args.get(1).map_or(Ok(2000), |count| count.parse())?;
    let (wanted, names) = (args.get(2..).unwrap_or_default(), ROWS.map(|(name, _)| name));
    if let Some(unknown) = wanted.iter().find(|row| !names.contains(&row.as_str())) {
        return Err(format!("there is no row `{unknown}`; the rows are {}", names.join(", ")).into());
    }
    let sample = sample::read(folder);
    if sample.is_empty() {
        return Err(format!("{folder} has no armed design that imports").into());
    }
    println!("| {} designs | |\n|---|---|", sample.len());
    for (name, row) in ROWS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            row(&sample, fights);
        }
    }
    Ok(())
}

fn doubles_against_singles(sample: &[Specimen], fights: usize) {
    let hot = sample.iter().filter(|it| it.heat() >= 1.4 * f64::from(it.sheet.heat_sinks));
    let pairs = hot.take(fights).filter_map(|it| Some([it.with_sinks("Double")?, it.with_sinks("Single")?]));
    let pairs: Vec<_> = pairs.map(|designs| designs.map(Side::bot)).collect();
    println!("| doubles against singles | {} |", play(&pairs, fights));
}

fn first_overheat(sample: &[Specimen], _: usize) {
    let surplus = |it: &Specimen| it.heat() - f64::from(it.sheet.dissipation);
    for (name, span) in [("20 or more surplus heat", 20.0..=f64::MAX), ("heat-neutral", -4.0..=0.0)] {
        let designs = sample.iter().filter(|it| span.contains(&surplus(it)));
        let times: Vec<f64> = designs.map(|it| seconds_to_overheat(&it.design)).collect();
        println!("| first overheat, {name} | {:.0} s, of {} designs |", median(times.clone()), times.len());
    }
}

/// Standing still, with every trigger held and no jams.
fn seconds_to_overheat(design: &Design) -> f64 {
    let mut setup = Setup::default();
    setup.rules.jams = false;
    let mut mech = Mech::new(design, setup).expect("the default setup");
    mech.command(Command::Trigger(Weapons::All, true)).expect("every mech has triggers");
    while mech.tick() < ticks(LONGEST_TRIAL) {
        mech.step();
        if mech.drain_events().any(|event| matches!(event.kind, EventKind::Shutdown | EventKind::Overheated))
        {
            break;
        }
    }
    seconds(mech.tick())
}

/// Each design's stock bot against the same design, as `change` leaves its side.
fn mirrored(sample: &[Specimen], fights: usize, change: impl Fn(Side) -> Side) -> Tally {
    let sides = sample.iter().map(|it| Side::bot(it.design.clone()));
    play(&sides.map(|side| [side.clone(), change(side)]).collect::<Vec<_>>(), fights)
}

fn bot_against_trigger_happy(sample: &[Specimen], fights: usize) {
    let tally = mirrored(sample, fights, |side| Side { pilot: Pilot::TriggerHappy, ..side });
    println!("| `bot` against `trigger-happy` | {tally} |");
}

fn with_and_without(duty: Duty, sample: &[Specimen], fights: usize) {
    let tally = mirrored(sample, fights, |side| Side { forbidden: Some(duty), ..side });
    println!("| a bot with {duty} against one without | {tally} |");
}

fn jets_for_sinks(sample: &[Specimen], fights: usize) {
    for jets in [1, 2, 4] {
        let pairs =
            sample.iter().filter_map(|it| Some([it.with_jets_for_sinks(jets, 4)?, it.design.clone()]));
        let pairs: Vec<_> = pairs.take(fights).map(|designs| designs.map(Side::bot)).collect();
        println!("| {jets} jumping points in place of four sinks | {} |", play(&pairs, fights));
    }
}

fn mirrors(sample: &[Specimen], fights: usize) {
    let tally = mirrored(sample, fights, |side| side);
    println!("| mirror matches: the median fight | {:.0} s |", tally.median_seconds());
    println!("| mirror matches: timed out | {:.1}% |", 100.0 * tally.share_timed_out());
    println!("| mirror matches: a bot's shutdowns in a fight | {:.1} |", tally.mean_shutdowns());
}
