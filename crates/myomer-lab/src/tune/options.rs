//! What to tune for, and how hard.

use myomer::design::Range;
use myomer::words;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::error::within;
use crate::{DuelOptions, Error, LabOptions};

const TRIALS: Range = Range::whole(1, 10_000_000);
const FEWEST_RUNS: u64 = 20;
const MOST_USUAL_RUNS: u64 = 10_000;

words! {
    /// What tuning raises.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Aim {
        /// Sustained damage.
        #[default]
        Sustained = "sustained",
        /// The damage of the first minute.
        FirstMinute = "first-minute",
        /// Burst damage.
        Burst = "burst",
        /// The time to overheat, up to the length of the trial.
        Endurance = "endurance",
        /// The share of real fights that it wins.
        Wins = "wins",
    }
}

impl Aim {
    /// What it measures, in words.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Sustained => "sustained damage",
            Self::FirstMinute => "the first minute's damage",
            Self::Burst => "burst damage",
            Self::Endurance => "the time to overheat",
            Self::Wins => "its share of the wins",
        }
    }

    /// The unit of that.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Sustained | Self::FirstMinute | Self::Burst => "damage/s",
            Self::Endurance => "s",
            Self::Wins => "%",
        }
    }
}

/// What to tune for, and how hard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TuneOptions {
    /// What to raise. Sustained damage by default.
    pub aim: Aim,
    /// How many wirings the search tries. Under [`Aim::Wins`], also about the most fights of a round. 4000 by default.
    pub trials: u64,
    /// The seed of the search.
    pub seed: u64,
    /// Lets the sensor and the myomers run hotter, at half output, for longer than they did.
    pub allow_degraded: bool,
    /// The terms of each trial.
    pub lab: LabOptions,
    /// The fights of the closing duel. With none: a quarter of `trials`, or half under [`Aim::Wins`].
    pub runs: Option<u64>,
    /// Metres between the mechs at the start of every fight. With none, the arena's 1000.
    pub range: Option<f64>,
    /// Under [`Aim::Wins`], also trades equal tonnage among sinks, ammo, armour and the weapons aboard.
    pub refit: bool,
    /// Under the default aim, takes a wiring even if it clearly loses the closing duel. The other aims always do.
    pub allow_losing: bool,
}

impl Default for TuneOptions {
    fn default() -> Self {
        Self {
            aim: Aim::Sustained,
            trials: 4000,
            seed: 0,
            allow_degraded: false,
            lab: LabOptions::default(),
            runs: None,
            range: None,
            refit: false,
            allow_losing: false,
        }
    }
}

impl TuneOptions {
    /// Whether every option is in range.
    pub fn check(&self) -> Result<(), Error> {
        within("trials", TRIALS, self.trials as f64)?;
        if self.refit && self.aim != Aim::Wins {
            return Err(Error::option("refit", "goes with the aim `wins`"));
        }
        self.lab.check()?;
        self.closing_terms().check()
    }

    /// The terms of the search's own fights.
    pub(super) fn search_terms(&self) -> DuelOptions {
        self.terms(b"search")
    }

    /// The terms of the closing duel, whose seeds the search never sees.
    pub(super) fn closing_terms(&self) -> DuelOptions {
        let usual = if self.aim == Aim::Wins { self.trials / 2 } else { self.trials / 4 };
        let runs = self.runs.unwrap_or(usual.clamp(FEWEST_RUNS, MOST_USUAL_RUNS).next_multiple_of(2));
        DuelOptions { runs: Some(runs), ..self.terms(b"closing") }
    }

    fn terms(&self, purpose: &[u8]) -> DuelOptions {
        // Nine digits, so that `myomer duel --seed` can play the same fights again.
        let seed = xxh64(purpose, self.seed) % 1_000_000_000;
        DuelOptions { seed, ambient: self.lab.ambient, range: self.range, ..DuelOptions::default() }
    }
}
