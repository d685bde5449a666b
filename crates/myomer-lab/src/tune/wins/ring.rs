//! Judges designs by real fights. Every design gets the same opponents, grounds and dice.

use std::cell::Cell;
use std::ops::{AddAssign, Range};

use myomer::Design;

use crate::job::Meter;
use crate::{Contest, DuelOptions};

/// A race has at most so many runners, and halves them after each leg.
pub(super) const MOST_RUNNERS: usize = 16;
const LEGS: u32 = 4;
/// Standard errors by which a runner must trail to drop out early, or lead to end the race early.
const CLEAR: f64 = 2.5;

/// Wins, with a draw as half, out of so many fights.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    points: f64,
    fights: f64,
}

impl Record {
    pub(super) fn share(self) -> f64 {
        self.points / self.fights.max(1.0)
    }

    /// By how many standard errors its share is above the other's.
    pub(super) fn lead_over(self, other: Self) -> f64 {
        let variance = |it: Self| {
            // One win and one loss are added, so that a short clean sweep is not taken for a certainty.
            let share = (it.points + 1.0) / (it.fights + 2.0);
            share * (1.0 - share) / (it.fights + 2.0)
        };
        (self.share() - other.share()) / (variance(self) + variance(other)).sqrt()
    }

    /// A design's record against itself, which is known without a fight.
    pub(super) const EVEN: Self = Self { points: 1e12, fights: 2e12 };
}

impl AddAssign for Record {
    fn add_assign(&mut self, more: Self) {
        self.points += more.points;
        self.fights += more.fights;
    }
}

pub(super) struct Ring<'a> {
    opponents: &'a [Design],
    terms: DuelOptions,
    meter: &'a Meter<'a>,
    played: Cell<u64>,
}

impl<'a> Ring<'a> {
    pub(super) fn new(opponents: &'a [Design], terms: DuelOptions, meter: &'a Meter<'a>) -> Self {
        Self { opponents, terms, meter, played: Cell::new(0) }
    }

    pub(super) fn fights_played(&self) -> u64 {
        self.played.get()
    }

    /// Each design's record over these fights, which count from 0.
    pub(super) fn play(&self, designs: &[&Design], fights: Range<u64>) -> Vec<Record> {
        let Self { opponents, terms, meter, .. } = self;
        let count = designs.len() as u64;
        let play = |records: &mut Vec<Record>, turn: u64| {
            let (at, number) = ((turn % count) as usize, turn / count);
            let pair = vec![designs[at].clone(), opponent(opponents, number).clone()];
            let contest = Contest::new(pair, terms.clone()).expect("the terms were checked");
            let points = contest.fight(number).winner.map_or(0.5, |winner| f64::from(winner == 0));
            records.resize(designs.len(), Record::default());
            records[at] += Record { points, fights: 1.0 };
        };
        let (by_thread, end) = meter.share(fights.start * count..fights.end * count, play);
        self.played.set(self.played.get() + end - fights.start * count);
        let mut records = vec![Record::default(); designs.len()];
        for found in by_thread {
            records.iter_mut().zip(found).for_each(|(record, more)| *record += more);
        }
        records
    }

    /// The place and record of the best runner, unless the holder clearly beats them all. It plays at most `budget` fights.
    pub(super) fn race(&self, runners: &[&Design], holder: Record, budget: u64) -> Option<(usize, Record)> {
        let mut field: Vec<(usize, Record)> = (0..runners.len()).map(|at| (at, Record::default())).collect();
        let mut played = 0;
        for leg in 0..LEGS {
            let goal = Self::fights_by_the_end_of(leg, budget);
            let designs: Vec<&Design> = field.iter().map(|(at, _)| runners[*at]).collect();
            for ((_, record), more) in field.iter_mut().zip(self.play(&designs, played..goal)) {
                *record += more;
            }
            played = goal;
            field.sort_by(|one, other| other.1.share().total_cmp(&one.1.share()));
            let (_, best) = *field.first()?;
            field.truncate(MOST_RUNNERS >> (leg + 1));
            field.retain(|(_, record)| best.lead_over(*record) < CLEAR && holder.lead_over(*record) < CLEAR);
            if field.len() == 1 && best.lead_over(holder) >= CLEAR {
                break;
            }
        }
        field.first().copied()
    }

    /// The fights that the winner of a whole race has had.
    pub(super) fn longest_record(budget: u64) -> u64 {
        Self::fights_by_the_end_of(LEGS - 1, budget)
    }

    /// Half the runners go on, to twice the fights. So the first leg costs two fifths of a race, and each other one.
    fn fights_by_the_end_of(leg: u32, budget: u64) -> u64 {
        (budget * 2 / 5 / MOST_RUNNERS as u64).max(1).next_multiple_of(2) << leg
    }
}

/// Two fights in a row are one ground from both sides. Steps of the golden ratio spread any number of them evenly.
fn opponent(opponents: &[Design], fight: u64) -> &Design {
    const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;
    &opponents[(((fight / 2) as f64 * GOLDEN_RATIO).fract() * opponents.len() as f64) as usize]
}
