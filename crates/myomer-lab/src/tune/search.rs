//! Simulated annealing by a fixed number of walkers, each with dice of its own, so that threads change nothing.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh64::xxh64;

use super::judge::{Judge, Tried};
use super::wiring::{Board, Wiring};
use crate::job::Meter;

const WALKERS: u64 = 8;
/// After each leg, the walkers that are furthest behind join those in front.
const LEGS: u64 = 10;
const STRAGGLERS: usize = 2;
/// The annealing temperatures of the first leg and the last: about the loss of fitness that a step may still accept.
const TEMPERATURES: (f64, f64) = (0.05, 0.003);

#[derive(Clone)]
struct Walker {
    /// Its place in the field, which decides its share of the trials.
    place: u64,
    dice: Pcg32,
    at: Tried,
    fitness: f64,
    best: Option<Tried>,
    trials: u64,
}

/// The best wiring that counts as better than the original, if there is one, and the number of trials.
pub(super) fn run(judge: &Judge<'_>, meter: &Meter) -> (Option<Tried>, u64) {
    if judge.board.knobs.is_empty() {
        return (None, 0);
    }
    let walker = |number: u64| Walker {
        place: number,
        dice: Pcg32::seed_from_u64(xxh64(&number.to_le_bytes(), judge.options.seed)),
        at: Tried { wiring: judge.board.original.clone(), marks: judge.before },
        fitness: judge.fitness(&judge.before),
        best: None,
        trials: 0,
    };
    let mut walkers: Vec<Walker> = (0..WALKERS).map(walker).collect();
    for leg in 0..LEGS {
        let (hot, cold) = TEMPERATURES;
        let temperature = hot * libm::pow(cold / hot, leg as f64 / (LEGS - 1) as f64);
        walkers = meter.map_all(&walkers, |walker, counters| {
            let trials_by = |stretch: u64| judge.options.trials * stretch / (LEGS * WALKERS);
            let (mut walker, stretch) = (walker.clone(), leg * WALKERS + walker.place);
            for _ in (trials_by(stretch)..trials_by(stretch + 1)).take_while(|_| !counters.is_cancelled()) {
                walker.step(judge, temperature);
                counters.count_one();
            }
            walker
        });
        walkers.sort_by(|one, other| other.fitness.total_cmp(&one.fitness));
        walkers.iter_mut().zip(0..).for_each(|(walker, place)| walker.place = place);
        for leader in 0..STRAGGLERS {
            let (at, fitness) = (walkers[leader].at.clone(), walkers[leader].fitness);
            let straggler = &mut walkers[WALKERS as usize - 1 - leader];
            (straggler.at, straggler.fitness) = (at, fitness);
        }
    }
    let trials = walkers.iter().map(|walker| walker.trials).sum();
    let bests = walkers.into_iter().filter_map(|walker| walker.best);
    (bests.reduce(|best, other| if other.marks.beats(&best.marks) { other } else { best }), trials)
}

impl Walker {
    fn step(&mut self, judge: &Judge<'_>, temperature: f64) {
        self.trials += 1;
        let Some(tried) = judge.attempt(self.neighbour(&judge.board), false) else { return };
        if judge.is_better(&tried.marks)
            && self.best.as_ref().is_none_or(|best| tried.marks.beats(&best.marks))
        {
            if !judge.lasts(&tried.wiring) {
                return;
            }
            self.best = Some(tried.clone());
        }
        let (fitness, luck) =
            (judge.fitness(&tried.marks), f64::from(self.dice.next_u32()) / f64::from(u32::MAX));
        if fitness - self.fitness >= temperature * libm::log(luck) {
            (self.at, self.fitness) = (tried, fitness);
        }
    }

    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.dice.next_u32()) * count as u64) >> 32) as usize
    }

    /// Turns a knob, or swaps it with another of its sort; now and then two or three times over.
    fn neighbour(&mut self, board: &Board<'_>) -> Wiring {
        let (mut wiring, knobs) = (self.at.wiring.clone(), &board.knobs);
        for _ in 0..[1, 1, 1, 2, 2, 3][self.below(6)] {
            let at = self.below(knobs.len());
            let count = knobs[at].positions.len();
            let is_partner = |other: &usize| {
                let knob = &knobs[*other];
                knob.setting == knobs[at].setting
                    && knob.positions.len() == count
                    && wiring[*other] != wiring[at]
            };
            let partners: Vec<usize> = (0..knobs.len()).filter(is_partner).collect();
            if !partners.is_empty() && self.below(4) == 0 {
                wiring.swap(at, partners[self.below(partners.len())]);
            } else {
                wiring[at] = (wiring[at] + 1 + self.below(count - 1)) % count;
            }
        }
        wiring
    }
}
