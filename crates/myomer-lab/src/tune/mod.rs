//! Searches valves, gears, loops and generators for a better wiring of the same parts.

mod changes;
mod judge;
mod search;
mod wiring;

use std::fmt;
use std::str::FromStr;

use myomer::design::Range;
use myomer::{Design, UnknownName};
use serde::{Deserialize, Serialize};

pub use changes::Change;
use judge::Judge;
pub use judge::Marks;
pub use wiring::Setting;

use crate::error::within;
use crate::text::figure;
use crate::{Error, Job, LabOptions};

const TRIALS: Range = Range::whole(1, 10_000_000);

/// What tuning raises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
#[non_exhaustive]
pub enum Aim {
    /// Sustained damage.
    #[default]
    Sustained,
    /// The damage of the first minute.
    FirstMinute,
    /// Burst damage.
    Burst,
    /// The time to overheat, up to the length of the trial.
    Endurance,
}

impl Aim {
    /// Every aim.
    pub const ALL: &[Self] = &[Self::Sustained, Self::FirstMinute, Self::Burst, Self::Endurance];
    /// Their names, in the same order.
    pub const NAMES: &[&str] = &["sustained", "first-minute", "burst", "endurance"];

    /// What it measures, in words.
    pub fn meaning(self) -> &'static str {
        ["sustained damage", "the first minute's damage", "burst damage", "the time to overheat"]
            [self as usize]
    }

    /// The unit of that.
    pub fn unit(self) -> &'static str {
        if self == Self::Endurance { "s" } else { "damage/s" }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}

impl FromStr for Aim {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        UnknownName::position(word, Self::NAMES).map(|found| Self::ALL[found])
    }
}

impl TryFrom<String> for Aim {
    type Error = UnknownName;

    fn try_from(word: String) -> Result<Self, UnknownName> {
        word.parse()
    }
}

/// What to tune for, and how hard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TuneOptions {
    /// What to raise. Sustained damage by default.
    pub aim: Aim,
    /// How many wirings the search tries. 4000 by default.
    pub trials: u64,
    /// The seed of the search.
    pub seed: u64,
    /// Lets the sensor and the myomers run hotter, at half output, for longer than they did.
    pub allow_degraded: bool,
    /// The terms of each trial.
    pub lab: LabOptions,
}

impl Default for TuneOptions {
    fn default() -> Self {
        Self { aim: Aim::Sustained, trials: 4000, seed: 0, allow_degraded: false, lab: LabOptions::default() }
    }
}

impl TuneOptions {
    /// Whether every option is in range.
    pub fn check(&self) -> Result<(), Error> {
        within("trials", TRIALS, self.trials as f64)?;
        self.lab.check()
    }
}

/// What tuning came to. Its name is the user's text: escape it where it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuning {
    /// The design's name.
    pub name: String,
    /// Whether a better wiring was found. If not, there are no changes.
    pub improved: bool,
    /// The design as it was given.
    pub before: Marks,
    /// The design with every change.
    pub after: Marks,
    /// The changes. Their gains add up to the whole gain.
    pub changes: Vec<Change>,
    /// The wirings that the search tried.
    pub trials: u64,
    /// False if it was cancelled.
    pub finished: bool,
    /// What was asked for.
    pub options: TuneOptions,
}

/// Finds a better wiring, and gives the design that has it; or the same design, if it finds none.
///
/// A wiring is better if it raises the aim by 1% or more and lowers nothing else that [`Marks`] says it keeps.
/// The same design and options give the same result. If cancelled, it gives the best so far.
pub fn tune(design: &Design, options: &TuneOptions, job: Job<'_>) -> Result<(Design, Tuning), Error> {
    options.check()?;
    options.lab.check_for(design)?;
    job.run(options.trials, |meter| {
        let judge = Judge::new(design, options);
        let (best, trials) = search::run(&judge, meter);
        let finished = !meter.is_cancelled();
        let best = best.map(|best| changes::fewest(&judge, best));
        let tuned = best.as_ref().and_then(|best| judge.board.build(&best.wiring, false));
        let tuning = Tuning {
            name: design.name().to_owned(),
            improved: best.is_some(),
            before: judge.before,
            after: best.as_ref().map_or(judge.before, |best| best.marks),
            changes: best.map(|best| changes::explain(&judge, &best)).unwrap_or_default(),
            trials,
            finished,
            options: options.clone(),
        };
        (tuned.unwrap_or_else(|| design.clone()), tuning)
    })
}

impl Tuning {
    /// The outcome in a sentence.
    pub fn finding(&self) -> String {
        let Self { name, trials, .. } = self;
        let (meaning, unit) = (self.options.aim.meaning(), self.options.aim.unit());
        let (before, after) = (self.before.aim, self.after.aim);
        let (from, to) = (figure(before), figure(after));
        if *trials == 0 && self.finished {
            return format!(
                "No better wiring was found for {name}: it has no valve, gear, loop or generator to choose."
            );
        }
        if !self.improved {
            return format!(
                "No better wiring was found for {name} in {trials} trials: {meaning} stays at {from} {unit}."
            );
        }
        let rise =
            if before > 0.0 { format!(" by {:.0}%,", 100.0 * (after / before - 1.0)) } else { String::new() };
        let changes = match self.changes.len() {
            1 => "one change raises".into(),
            count => format!("{count} changes raise"),
        };
        format!("{name}: {changes} {meaning}{rise} from {from} to {to} {unit}.")
    }
}
