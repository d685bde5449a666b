//! Duels and round robins: fights that are numbered, played anywhere, and counted in whole numbers.

mod batch;
mod fight;
mod interval;
mod options;
mod result;
mod wording;

use std::io::{self, Write};
use std::ops::Range;

use myomer::design::Key;
use myomer::{Design, MODEL_VERSION};
use myomer_arena::{Scenario, Summary};
use xxhash_rust::xxh64::xxh64;

pub use batch::Batch;
use batch::Counts;
pub use fight::Fight;
pub(crate) use interval::{clearly_wins, wilson};
pub use options::DuelOptions;
pub use result::{DeathCount, DuelResult, Ending, KillTimes, Pairing, Standing};

use crate::job::Meter;
use crate::{Error, Job};

/// Past so many designs, results are kept by design and not by pair.
const MOST_PAIRED: usize = 32;
/// The fewest fights of each design after which the precision is checked.
const FIRST_LOOK: u64 = 100;
/// The version of the crate, and of the model, in each release before this one.
const EARLIER_RELEASES: [(&str, u32); 2] = [("0.1.0", 1), ("0.1.0", 2)];

/// Two designs or more, and the terms on which each meets every other, or each of a field.
///
/// Its fights are numbered from 0, round by round, and each depends on its number alone. [`run`](Self::run)
/// plays them all here. To spread them over machines, play what is [`remaining`](Self::remaining) in batches
/// of any size, merge those in any order, and repeat until nothing remains. The result is the same.
///
/// ```
/// # use myomer_lab::{Contest, DuelOptions, Job};
/// # let designs = ["black-hawk", "mad-cat"].map(|name| myomer_formats::stock(name).unwrap()).to_vec();
/// # let mut options = DuelOptions::default();
/// # options.runs = Some(3);
/// let contest = Contest::new(designs, options)?;
/// let mut total = contest.empty_batch();
/// while let Some(fights) = contest.remaining(&total)?.pop() {
///     let some = fights.start..fights.end.min(fights.start + 2);
///     total.merge(&contest.play(some, Job::new())?)?;
/// }
/// assert_eq!(contest.result(&total)?, contest.run(Job::new())?);
/// # Ok::<(), myomer_lab::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Contest {
    designs: Vec<Design>,
    /// By design: see [`fight::precedence`].
    precedence: Vec<u64>,
    options: DuelOptions,
    id: String,
}

impl Contest {
    /// The most designs that a contest takes.
    #[doc(hidden)]
    pub const MOST_DESIGNS: usize = 20_000;

    /// Checks the options. It takes 2 to 20,000 designs.
    pub fn new(designs: Vec<Design>, options: DuelOptions) -> Result<Self, Error> {
        if !(2..=Self::MOST_DESIGNS).contains(&designs.len()) {
            let objection = format!("must number 2 to {}, not {}", Self::MOST_DESIGNS, designs.len());
            return Err(Error::option("designs", objection));
        }
        options.check()?;
        if let Some(field) = options.field.filter(|field| !(1..designs.len()).contains(field)) {
            return Err(Error::option("field", format!("must be 1 to {}, not {field}", designs.len() - 1)));
        }
        if ![0, designs.len()].contains(&options.pilots.len()) {
            let (pilots, designs) = (options.pilots.len(), designs.len());
            return Err(Error::option("pilots", format!("names {pilots} pilots for {designs} designs")));
        }
        let precedence = designs.iter().map(fight::precedence).collect();
        let id = identify((env!("CARGO_PKG_VERSION"), MODEL_VERSION), &designs, &options);
        Ok(Self { designs, precedence, options, id })
    }

    /// The designs, in the order given.
    pub fn designs(&self) -> &[Design] {
        &self.designs
    }

    /// The terms.
    pub fn options(&self) -> &DuelOptions {
        &self.options
    }

    /// 16 hex digits that stand for the designs, this release, and every option but `runs` and `precision`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The most fights that it takes: the runs of one pair times the pairs.
    pub fn fights(&self) -> u64 {
        self.options.most_runs(self.designs.len()) * self.pairs()
    }

    /// How many designs are not of the field. They come first.
    fn challengers(&self) -> usize {
        self.designs.len() - self.options.field.unwrap_or(0)
    }

    fn pairs(&self) -> u64 {
        let meetings = self.challengers() as u64 * self.options.opponents(self.designs.len());
        if self.options.field.is_some() { meetings } else { meetings / 2 }
    }

    /// Each design meets its next neighbour, then the next but one, so that a part of a round is even too.
    fn pair(&self, number: u64) -> [usize; 2] {
        let (count, pair) = (self.challengers(), (number % self.pairs()) as usize);
        if self.options.field.is_some() {
            return [pair % count, count + pair / count];
        }
        let (one, other) = (pair % count, (pair % count + pair / count + 1) % count);
        [one.min(other), one.max(other)]
    }

    /// Plays the fight that has this number.
    ///
    /// Its ground and dice depend on the designs only through their masses. So variants of a design get the same
    /// fights, and a round robin is still spread over many grounds.
    pub fn fight(&self, number: u64) -> Fight {
        let designs = self.pair(number);
        let mass = |at: usize| self.designs[at].blueprint().mech.number(Key::Mass).unwrap_or_default();
        let mut masses = designs.map(|at| mass(at).to_bits());
        masses.sort_unstable();
        // Even, and of twelve digits: short enough to type, and exact as a JSON number.
        let first =
            xxh64(masses.map(u64::to_le_bytes).as_flattened(), self.options.seed) % 450_000_000_000 * 2;
        fight::play(self, designs, first + number / self.pairs())
    }

    /// The fight that the first two designs have under a [`Fight::seed`], to watch or to record.
    ///
    /// The first design's mech is called `a`, and the second's `b`.
    pub fn scenario(&self, seed: u64) -> Scenario {
        fight::scenario(self, [0, 1], seed)
    }

    /// Plays that fight again, and writes it as a recording that [`myomer_arena::Recording`] reads.
    pub fn record(&self, seed: u64, to: impl Write) -> io::Result<Summary> {
        fight::record(&self.scenario(seed), to)
    }

    /// A batch of no fights, to merge others into.
    pub fn empty_batch(&self) -> Batch {
        Batch::new(&self.id, 0..0, Counts::default())
    }

    /// Plays some of the fights. If cancelled, the batch has the first so many, and says which.
    pub fn play(&self, fights: Range<u64>, job: Job<'_>) -> Result<Batch, Error> {
        if fights.start > fights.end || fights.end > self.fights() {
            return Err(Error::option("fights", format!("must lie in 0..{}, not {fights:?}", self.fights())));
        }
        job.run(fights.end - fights.start, |meter| self.play_metered(fights, meter))
    }

    fn play_metered(&self, fights: Range<u64>, meter: &Meter) -> Batch {
        let by_pair = self.designs.len() <= MOST_PAIRED;
        let count = |counts: &mut Counts, number| counts.count(&self.fight(number), by_pair);
        let (folds, end) = meter.share(fights.clone(), count);
        let mut counts = Counts::default();
        folds.iter().for_each(|fold| counts.add(fold));
        Batch::new(&self.id, fights.start..end, counts)
    }

    /// The fights to play next; none once the contest is settled.
    ///
    /// With a wanted precision they reach only to the next fixed point at which it is looked at.
    pub fn remaining(&self, played: &Batch) -> Result<Vec<Range<u64>>, Error> {
        played.check(self)?;
        let goal = self.look_from(played.end());
        let missing = played.missing_below(goal);
        if !missing.is_empty() || goal == self.fights() || self.is_precise(played) {
            return Ok(missing);
        }
        Ok(played.missing_below(self.look_from(goal + 1)))
    }

    /// The first count of fights, from this one on, at which the precision is checked.
    ///
    /// Each such count is an even number of rounds, and about a tenth more than the last.
    fn look_from(&self, fights: u64) -> u64 {
        if self.options.precision.is_none() {
            return self.fights();
        }
        let first = FIRST_LOOK.div_ceil(self.options.opponents(self.designs.len())).next_multiple_of(2);
        let rounds = std::iter::successors(Some(first), |at| Some(at + at.div_ceil(10).next_multiple_of(2)));
        let look = rounds.map(|rounds| rounds * self.pairs()).find(|look| *look >= fights);
        look.unwrap_or(fights).min(self.fights())
    }

    fn is_precise(&self, played: &Batch) -> bool {
        self.options.precision.is_some_and(|wanted| result::precision(self, played) <= wanted)
    }

    /// What a batch comes to. It need not be the whole contest, and an earlier release may have played it.
    pub fn result(&self, played: &Batch) -> Result<DuelResult, Error> {
        let ending = match self.remaining(played)?.is_empty() {
            false => Ending::Unfinished,
            true if self.is_precise(played) => Ending::Precision,
            true => Ending::Runs,
        };
        Ok(result::gather(self, played, ending))
    }

    /// Plays the whole contest. If cancelled, it gives what is known so far, as [`Ending::Unfinished`].
    pub fn run(&self, job: Job<'_>) -> Result<DuelResult, Error> {
        job.run(self.fights(), |meter| self.run_metered(meter))?
    }

    pub(crate) fn run_metered(&self, meter: &Meter) -> Result<DuelResult, Error> {
        let mut played = self.empty_batch();
        while !meter.is_cancelled()
            && let Some(fights) = self.remaining(&played)?.pop()
        {
            if let Some(wanted) = self.options.precision.filter(|_| fights.start > 0) {
                let shortfall = result::precision(self, &played) / wanted;
                let likely = (fights.start as f64 * shortfall * shortfall).min(self.fights() as f64);
                meter.expect(self.look_from(fights.end.max(likely as u64)));
            }
            played.merge(&self.play_metered(fights, meter))?;
        }
        self.result(&played)
    }

    /// Whether a batch with this id is of these designs and terms, in this release or an earlier one.
    fn owns(&self, id: &str) -> bool {
        id == self.id || EARLIER_RELEASES.iter().any(|it| id == identify(*it, &self.designs, &self.options))
    }
}

fn identify((release, model): (&str, u32), designs: &[Design], options: &DuelOptions) -> String {
    let hashes: Vec<u64> = designs.iter().map(Design::hash).collect();
    // How many fights are wanted changes none of them, so a contest can be extended.
    let terms = DuelOptions { runs: None, precision: None, ..options.clone() };
    let identity = serde_json::to_vec(&(release, model, hashes, terms)).expect("plain data");
    format!("{:016x}", xxh64(&identity, 0))
}
