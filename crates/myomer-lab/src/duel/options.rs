//! The terms of a contest.

use myomer::design::Range;
use myomer::{Duty, Experience, Setup};
use myomer_arena::{Landform, Light, Pilot};
use serde::{Deserialize, Serialize};

use super::interval::Z;
use crate::Error;
use crate::error::within;
use crate::text::list;

const RUNS: Range = Range::whole(1, 100_000_000);
const PRECISION: Range = Range::within(0.0005, 0.5);
const RANGE: Range = Range::within(50.0, 5000.0);
const DURATION: Range = Range::within(1.0, 3600.0);

/// The terms of a [`Contest`](super::Contest).
// A newer option is left out at its default, which keeps the ids of contests that earlier releases played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DuelOptions {
    /// The most fights of each pair. With none: as many as `precision` takes, or else 1000 for two designs and
    /// 100 for more.
    pub runs: Option<u64>,
    /// Stops once half the width of every win rate's 95% interval is at most this: 0.02 is two points.
    pub precision: Option<f64>,
    /// The seed from which each fight's own is drawn.
    pub seed: u64,
    /// Seconds after which a fight is a draw. 600 by default, and at most 3600.
    pub duration: f64,
    /// The temperature of the air, in kelvin. 300 by default.
    pub ambient: f64,
    /// The bot that flies every mech. The stock one by default.
    pub pilot: Pilot,
    /// The pilots' level. Expert by default.
    pub experience: Experience,
    /// Day or night.
    pub light: Light,
    /// Whether fog shortens sight.
    pub fog: bool,
    /// Metres between the two mechs at the start, from 50 to 5000. With none, the arena's 1000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<f64>,
    /// A bot for each design, in the order given. With none, `pilot` flies them all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pilots: Vec<Pilot>,
    /// How many of the last designs are a field. Each of the others then meets each of those, and no other pair does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<usize>,
    /// What the first design's bot may not use. With a field, it holds for every design that is not of the field.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forbid: Vec<Duty>,
    /// The lie of the land. Flat by default.
    #[serde(skip_serializing_if = "Landform::is_flat")]
    pub ground: Landform,
}

impl Default for DuelOptions {
    fn default() -> Self {
        Self {
            runs: None,
            precision: None,
            seed: 0,
            duration: 600.0,
            ambient: 300.0,
            pilot: Pilot::Bot,
            experience: Experience::Expert,
            light: Light::Day,
            fog: false,
            range: None,
            pilots: Vec::new(),
            field: None,
            forbid: Vec::new(),
            ground: Landform::Flat,
        }
    }
}

impl DuelOptions {
    /// Whether every option is in range.
    pub fn check(&self) -> Result<(), Error> {
        self.runs.map_or(Ok(()), |runs| within("runs", RUNS, runs as f64))?;
        self.precision.map_or(Ok(()), |precision| within("precision", PRECISION, precision))?;
        within("duration", DURATION, self.duration)?;
        within("ambient", Setup::AMBIENTS, self.ambient)?;
        self.range.map_or(Ok(()), |range| within("range", RANGE, range))?;
        if self.pilot == Pilot::None || self.pilots.contains(&Pilot::None) {
            return Err(Error::option("pilot", "must be a bot, or nobody would fight"));
        }
        Ok(())
    }

    /// How many opponents each design has, leaving out those of the field.
    pub(super) fn opponents(&self, designs: usize) -> u64 {
        self.field.unwrap_or(designs - 1) as u64
    }

    pub(super) fn most_runs(&self, designs: usize) -> u64 {
        match (self.runs, self.precision) {
            (Some(runs), _) => runs,
            // An interval is widest at an even win rate, and this many fights narrow even that one.
            (None, Some(wanted)) => {
                let fights = (Z * Z / (4.0 * wanted * wanted)).ceil() as u64;
                fights.div_ceil(self.opponents(designs)).next_multiple_of(2)
            }
            (None, None) if designs == 2 => 1000,
            (None, None) => 100,
        }
    }
}

/// The terms of a fight in words.
impl std::fmt::Display for DuelOptions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { seed, duration, ambient, experience, .. } = self;
        let light = if self.light == Light::Day { "day" } else { "night" };
        let fog = if self.fog { " in fog" } else { "" };
        let pilots = match self.pilots.iter().map(|pilot| pilot.name()).collect::<Vec<_>>() {
            none if none.is_empty() => format!("pilot {}", self.pilot),
            names => format!("pilots {}", list(&names)),
        };
        write!(f, "seed {seed}, {pilots} at {experience}, by {light}{fog}, ")?;
        if !self.forbid.is_empty() {
            let side = if self.field.is_some() { "all but the field" } else { "the first design" };
            let duties: Vec<_> = self.forbid.iter().map(|duty| duty.name()).collect();
            write!(f, "{side} without {}, ", list(&duties))?;
        }
        if !self.ground.is_flat() {
            write!(f, "ground {}, ", self.ground)?;
        }
        self.range.map_or(Ok(()), |metres| write!(f, "from {metres} m apart, "))?;
        write!(f, "air at {ambient} K, a draw after {duration} s")
    }
}
