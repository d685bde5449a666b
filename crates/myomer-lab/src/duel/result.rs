//! What a contest came to.

use myomer::{Cause, Design, seconds};
use serde::{Deserialize, Serialize};

use super::batch::{DAMAGE_STEPS, Record, total};
use super::interval::wilson;
use super::{Batch, Contest, DuelOptions};

/// What a duel or a round robin came to. Names in it are users' text: escape them where they are shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DuelResult {
    /// The fights that were played, of all pairs together.
    pub runs: u64,
    /// Each design's wins, in the order given.
    pub wins: Vec<u64>,
    /// Fights that nobody won.
    pub draws: u64,
    /// The draws in which time ran out. In the others both died.
    pub timeouts: u64,
    /// Why it stopped.
    pub ending: Ending,
    /// Half the width of the widest interval.
    pub precision: f64,
    /// Each design, in the order given.
    pub designs: Vec<Standing>,
    /// Each pair that has met. It is empty past 32 designs.
    pub pairs: Vec<Pairing>,
    /// The terms.
    pub options: DuelOptions,
}

/// Why a contest stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// Every run was played.
    Runs,
    /// The wanted precision was reached.
    Precision,
    /// It was cancelled, or batches are missing.
    Unfinished,
}

/// One design's part of a [`DuelResult`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The design's name.
    pub name: String,
    /// Where the design came from. A contest leaves it empty, for the caller who knows to fill in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The construction rules that its record sheet breaks, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub illegal: Option<String>,
    /// From 1, by `score`. Equal scores share a rank. A field is ranked apart.
    pub rank: usize,
    /// Fights won.
    pub wins: u64,
    /// Fights lost.
    pub losses: u64,
    /// Fights drawn.
    pub draws: u64,
    /// Its wins and half its draws, over its fights.
    pub score: f64,
    /// Its wins over its fights.
    pub win_rate: f64,
    /// The 95% Wilson interval of the win rate.
    pub interval: [f64; 2],
    /// How long its wins took; none if it has none.
    pub time_to_kill: Option<KillTimes>,
    /// How it died, the commonest way first.
    pub deaths: Vec<DeathCount>,
    /// The damage that it landed in an average fight.
    pub damage: f64,
    /// Its shutdowns from heat in an average fight.
    pub shutdowns: f64,
    /// Its jams in an average fight.
    pub jams: f64,
}

/// How long a design's wins took, in seconds from spawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KillTimes {
    /// The mean.
    pub mean: f64,
    /// Half its wins took at most so many whole seconds.
    pub median: u64,
    /// The quickest win.
    pub quickest: f64,
    /// That fight's seed.
    pub quickest_seed: u64,
    /// The place in the contest of the design that lost it.
    pub quickest_against: usize,
    /// The slowest win.
    pub slowest: f64,
    /// That fight's seed.
    pub slowest_seed: u64,
    /// The place in the contest of the design that lost it.
    pub slowest_against: usize,
    /// Whole seconds, rounded up, each with the wins that took so long.
    pub histogram: Vec<(u64, u64)>,
}

/// One way in which a design died.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DeathCount {
    /// What set it off.
    pub cause: Cause,
    /// The vital zone or subsystem that it lost.
    pub part: String,
    /// How often.
    pub count: u64,
}

/// How two designs fared against each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// Their places in the contest.
    pub designs: [usize; 2],
    /// Their wins.
    pub wins: [u64; 2],
    /// Their draws.
    pub draws: u64,
}

pub(super) fn precision(contest: &Contest, played: &Batch) -> f64 {
    let record = |at| played.counts.designs.get(&at).map_or((0, 0), |record| (record.wins, record.fights()));
    let intervals = (0..contest.challengers()).map(record).map(|(wins, fights)| wilson(wins, fights));
    intervals.map(|[low, high]| (high - low) / 2.0).fold(0.0, f64::max)
}

pub(super) fn gather(contest: &Contest, played: &Batch, ending: Ending) -> DuelResult {
    let (counts, unplayed) = (&played.counts, Record::default());
    let mut designs: Vec<Standing> = (contest.designs.iter().enumerate())
        .map(|(at, design)| Standing::new(design, counts.designs.get(&at).unwrap_or(&unplayed)))
        .collect();
    let (challengers, field) = designs.split_at_mut(contest.challengers());
    [challengers, field].into_iter().for_each(rank);
    let wins: Vec<u64> = designs.iter().map(|standing| standing.wins).collect();
    let pairs = counts.each_pair().map(|(designs, [a, b, draws])| Pairing { designs, wins: [a, b], draws });
    DuelResult {
        runs: played.played(),
        draws: played.played() - total(wins.iter().copied()),
        wins,
        timeouts: counts.timeouts,
        ending,
        precision: precision(contest, played),
        designs,
        pairs: pairs.collect(),
        options: contest.options.clone(),
    }
}

fn rank(standings: &mut [Standing]) {
    let mut scores: Vec<f64> = standings.iter().map(|standing| standing.score).collect();
    scores.sort_by(|one, other| other.total_cmp(one));
    for standing in standings {
        standing.rank = 1 + scores.partition_point(|score| *score > standing.score);
    }
}

impl Standing {
    fn new(design: &Design, record: &Record) -> Self {
        let mean = |sum: u64| sum as f64 / record.fights().max(1) as f64;
        let mut deaths = Vec::new();
        for (&cause, parts) in &record.deaths {
            deaths.extend(parts.iter().map(|(part, &count)| DeathCount { cause, part: part.clone(), count }));
        }
        deaths.sort_by_key(|death| std::cmp::Reverse(death.count));
        Self {
            name: design.name().to_owned(),
            illegal: myomer_formats::refit::illegality(design),
            file: None,
            rank: 0,
            wins: record.wins,
            losses: record.losses,
            draws: record.draws,
            score: mean(2 * record.wins + record.draws) / 2.0,
            win_rate: mean(record.wins),
            interval: wilson(record.wins, record.fights()),
            time_to_kill: KillTimes::new(record),
            deaths,
            damage: mean(record.damage) / DAMAGE_STEPS,
            shutdowns: mean(record.shutdowns),
            jams: mean(record.jams),
        }
    }
}

impl KillTimes {
    fn new(record: &Record) -> Option<Self> {
        let ((quickest, quickest_seed, quickest_against), (slowest, slowest_seed, slowest_against)) =
            record.quickest.zip(record.slowest)?;
        let mut so_far = 0;
        let (&median, _) = record.kill_seconds.iter().find(|(_, wins)| {
            so_far += **wins;
            2 * so_far >= record.wins
        })?;
        Some(Self {
            mean: seconds(record.kill_ticks) / record.wins as f64,
            median,
            quickest: seconds(quickest),
            quickest_seed,
            quickest_against,
            slowest: seconds(slowest),
            slowest_seed,
            slowest_against,
            histogram: record.kill_seconds.iter().map(|(second, wins)| (*second, *wins)).collect(),
        })
    }
}
