//! Plays duels, and counts how they end.

use std::{fmt, thread};

use myomer::{Design, Duty, EventKind, seconds};
use myomer_arena::{Arena, Happening, Pilot, Scenario};

#[derive(Clone)]
pub(crate) struct Side {
    pub(crate) design: Design,
    pub(crate) pilot: Pilot,
    pub(crate) forbidden: Option<Duty>,
}

impl Side {
    pub(crate) fn bot(design: Design) -> Self {
        Self { design, pilot: Pilot::Bot, forbidden: None }
    }
}

pub(crate) struct Fight {
    /// Whether each side was alive at the end.
    pub(crate) alive: [bool; 2],
    seconds: f64,
    /// Of both sides together.
    shutdowns: usize,
}

pub(crate) struct Tally(pub(crate) Vec<Fight>);

/// Plays the pairs in turn, and round again, each fight on a ground of its own. The sides change places each time.
pub(crate) fn play(pairs: &[[Side; 2]], fights: usize) -> Tally {
    let numbers = Vec::from_iter(0..if pairs.is_empty() { 0 } else { fights });
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let play_all =
        |numbers: &[usize]| Vec::from_iter(numbers.iter().map(|it| fight(&pairs[it % pairs.len()], *it)));
    thread::scope(|scope| {
        let shares = numbers.chunks(fights.div_ceil(cores).max(1));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || play_all(share))).collect();
        Tally(workers.into_iter().flat_map(|worker| worker.join().expect("no fight panics")).collect())
    })
}

fn fight(sides: &[Side; 2], number: usize) -> Fight {
    let ids = if number.is_multiple_of(2) { [0, 1] } else { [1, 0] };
    let seated = ids.map(|id| &sides[id]);
    let mut scenario = Scenario::duel(&seated[0].design, &seated[1].design, number as u64);
    scenario.mechs.iter_mut().zip(seated).for_each(|(entrant, side)| entrant.pilot = side.pilot);
    let mut arena = Arena::new(&scenario).expect("a plain duel");
    for (id, side) in (0..).zip(seated) {
        if let Some(duty) = side.forbidden {
            arena.bot_mut(id).expect("bots fly both").forbid(duty);
        }
    }
    let mut shutdowns = 0;
    while !arena.is_over() {
        arena.step();
        for event in arena.events() {
            let Happening::Inside(inside) = &event.what else { continue };
            shutdowns += usize::from(matches!(inside.kind, EventKind::Shutdown));
        }
    }
    Fight { alive: ids.map(|id| arena.mechs()[id].is_alive()), seconds: seconds(arena.tick()), shutdowns }
}

impl Tally {
    fn count(&self, alive: [bool; 2]) -> f64 {
        self.0.iter().filter(|fight| fight.alive == alive).count() as f64
    }

    /// The first side's share of the decided fights.
    pub(crate) fn share_won(&self) -> f64 {
        let (wins, losses) = (self.count([true, false]), self.count([false, true]));
        wins / (wins + losses)
    }

    pub(crate) fn share_timed_out(&self) -> f64 {
        self.count([true, true]) / self.0.len() as f64
    }

    pub(crate) fn median_seconds(&self) -> f64 {
        median(self.0.iter().map(|fight| fight.seconds).collect())
    }

    /// For one side.
    pub(crate) fn mean_shutdowns(&self) -> f64 {
        self.0.iter().map(|fight| fight.shutdowns).sum::<usize>() as f64 / (2 * self.0.len()) as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            f.write_str("no design suits")
        } else {
            write!(f, "{:.1}%", 100.0 * self.share_won())
        }
    }
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
