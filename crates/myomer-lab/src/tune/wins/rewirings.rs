//! Wirings that are worth a fight. The rating proposes them, since a trial costs far less than a fight's worth of runs.

use crate::job::{Counters, Meter};
use crate::rating;
use crate::tune::changes::{Change, set};
use crate::tune::wiring::{Board, Setting, Wiring};

/// Each climb turns only these knobs, so that a change that misleads the rating spoils only some proposals.
const CLIMBS: [&[Setting]; 4] = [
    &[Setting::Link],
    &[Setting::Link, Setting::Generator],
    &[Setting::Generator, Setting::StartGear],
    &[Setting::Link, Setting::Generator, Setting::StartGear, Setting::Valve],
];
/// The share by which a change must raise the rated firepower to be worth making.
const LEAST_STEP: f64 = 0.004;

/// Wirings to try after `from`, the most promising first, and the number of trials that it took to find them.
pub(super) fn propose(
    board: &Board<'_>,
    from: &Wiring,
    ambient: f64,
    budget: u64,
    meter: &Meter,
) -> (Vec<Wiring>, u64) {
    let each = budget.div_ceil(CLIMBS.len() as u64);
    let climbs = meter.map_all(&CLIMBS, |knobs, counters| climb(board, from, knobs, ambient, each, counters));
    let summits = climbs.iter().filter_map(|(path, _)| path.last());
    let halfway = climbs.iter().filter_map(|(path, _)| path.get(path.len() / 2));
    let mut proposals: Vec<Wiring> = Vec::new();
    for wiring in summits.chain(halfway).cloned().chain(gear_shifts(board, from)) {
        if wiring != *from && !proposals.contains(&wiring) {
            proposals.push(wiring);
        }
    }
    (proposals, climbs.iter().map(|(_, trials)| trials).sum())
}

/// Sets one knob after another to its best position, until none gains. It gives the wiring after each gain.
fn climb(
    board: &Board<'_>,
    from: &Wiring,
    settings: &[Setting],
    ambient: f64,
    budget: u64,
    counters: &Counters,
) -> (Vec<Wiring>, u64) {
    let worth = |wiring: &Wiring| {
        let design = board.build(wiring, false).filter(|design| !board.strands(design));
        design.map_or(0.0, |design| rating::of_wiring(&design, ambient))
    };
    let knobs: Vec<usize> =
        (0..from.len()).filter(|at| settings.contains(&board.knobs[*at].setting)).collect();
    let (mut wiring, mut height, mut path) = (from.clone(), worth(from), Vec::new());
    let (mut trials, mut idle_knobs) = (0, 0);
    for &knob in knobs.iter().cycle() {
        if idle_knobs == knobs.len() || trials >= budget || counters.is_cancelled() {
            break;
        }
        let (mut best, mut tried) = (None, wiring.clone());
        for position in (0..board.knobs[knob].positions.len()).filter(|position| *position != wiring[knob]) {
            tried[knob] = position;
            let reached = worth(&tried);
            if reached > best.map_or(height * (1.0 + LEAST_STEP), |(_, top)| top) {
                best = Some((position, reached));
            }
            trials += 1;
            counters.count_one();
        }
        idle_knobs += 1;
        if let Some(step) = best {
            ((wiring[knob], height), idle_knobs) = (step, 1);
            path.push(wiring.clone());
        }
    }
    (path, trials)
}

/// Every charged weapon a gear down, and a gear up. A few heavy hits or many light ones is a choice for fights to make.
fn gear_shifts(board: &Board<'_>, from: &Wiring) -> [Wiring; 2] {
    [-1, 1].map(|shift| {
        let shifted = from.iter().zip(&board.knobs).map(|(position, knob)| match knob.setting {
            Setting::StartGear => position.saturating_add_signed(shift).min(knob.positions.len() - 1),
            Setting::Valve | Setting::Link | Setting::Generator => *position,
        });
        shifted.collect()
    })
}

/// The changes that make a wiring, each with what it does to the rating.
pub(super) fn explain(board: &Board<'_>, best: &Wiring, ambient: f64) -> Vec<Change> {
    let rated = |wiring: &Wiring| {
        // More taps would change what the engineer does, so they are lent only halfway through a swap.
        let design = board.build(wiring, false).or_else(|| board.build(wiring, true));
        design.map(|design| rating::assess(&design, ambient).0.rating)
    };
    let (mut wiring, whole) = (board.original.clone(), rated(best));
    let mut so_far = rated(&wiring).unwrap_or_default();
    let change = |at| {
        wiring[at] = best[at];
        let reached = rated(&wiring).unwrap_or(so_far);
        let undone = set(best, at, &board.original);
        let without = board.build(&undone, false).and_then(|_| rated(&undone));
        let worth = whole.zip(without).map(|(whole, without)| whole - without);
        Change {
            gain: reached - std::mem::replace(&mut so_far, reached),
            worth,
            ..Change::new(board, at, best)
        }
    };
    board.moved(best).into_iter().map(change).collect()
}
