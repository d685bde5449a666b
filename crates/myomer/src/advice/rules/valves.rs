//! The rule that shares the coolant out among the loops.
//!
//! Each loop is worth its need times its share of the flow to the power ¾, so that a little flow for a loop that has
//! none beats more for one that has much. The rule proposes the turns of one valve that raise the sum most.
//! One turn often gains nothing until others follow, so it also looks at opening the neediest few loops together.

use super::{Proposals, Standing};
use crate::Command;
use crate::advice::Problem;
use crate::advice::plant::{Loop, Plant};

/// A valve is opened only from this strain on its loop, and under the second it goes back to where it started.
const WARM: f64 = 0.3;
const COLD: f64 = 0.22;
/// From this damage a bank drains the loops, once the tank is down to this.
const HOLED: f64 = 0.15;
const LOW_TANK: f64 = 0.5;
/// Shutting a valve is left to the rule for leaks.
const OPEN: [u8; 3] = {
    let [_shut, open @ ..] = crate::VALVE_POSITIONS;
    open
};
/// The sum is only a guide. A turn that raises it by this share is likely to gain, and one down to the second may.
const LIKELY: f64 = 0.02;
const POSSIBLE: f64 = -0.03;
/// The share by which several turns together must promise more than the best one alone.
const WORTH_SEVERAL: f64 = 0.03;
const MOST_PROPOSED: usize = 3;

/// By square roots, which give the same bits everywhere.
fn to_three_quarters(value: f64) -> f64 {
    let root = value.sqrt();
    root * root.sqrt()
}

pub(super) fn route(plant: &Plant, proposals: &mut Proposals<'_>) {
    if !plant.has_heat() {
        return;
    }
    let most_strain = plant.loops.iter().map(|each| each.strain).fold(0.0, f64::max);
    // The loops drain into a holed bank through their valves, so that one that is opened soon runs dry.
    let bank = &plant.bodies[plant.bank];
    let is_draining = bank.damage >= HOLED && plant.tank_fill() < LOW_TANK;
    for each in plant.loops.iter().filter(|each| each.valve != each.usual_valve && each.valve > 0) {
        let is_open = each.valve > each.usual_valve;
        let is_cold = if is_open { each.strain } else { most_strain } < COLD;
        if is_cold || is_open && is_draining {
            let (part, standing) =
                (plant.part(each.body), if is_cold { Standing::Due } else { Standing::Likely });
            proposals.offer(standing, Problem::Setting, part, Command::SetValve(part, each.usual_valve));
        }
    }
    if most_strain >= WARM && (!is_draining || proposals.wants_possible()) {
        turn_towards_need(plant, proposals);
    }
}

fn turn_towards_need(plant: &Plant, proposals: &mut Proposals<'_>) {
    let openings = OPEN.map(|valve| to_three_quarters(valve.into()));
    let open = || {
        plant
            .loops
            .iter()
            .filter_map(|each| Some((each, OPEN.iter().position(|valve| *valve == each.valve)?)))
    };
    let weighted: f64 = open().map(|(each, at)| each.worth * openings[at]).sum();
    let total: f64 = open().map(|(each, _)| f64::from(each.valve)).sum();
    if weighted <= 0.0 {
        return;
    }
    let present = weighted / to_three_quarters(total);
    let mut best: [(f64, Option<(&Loop, u8)>); MOST_PROPOSED] = [(POSSIBLE, None); MOST_PROPOSED];
    for (each, at) in open() {
        let worth = each.worth;
        let may_take = |valve| {
            if each.strain >= WARM {
                valve != each.valve
            } else {
                valve < each.valve && valve >= each.usual_valve
            }
        };
        for (valve, opening) in OPEN.into_iter().zip(openings).filter(|(valve, _)| may_take(*valve)) {
            let total = total + f64::from(valve) - f64::from(each.valve);
            let gain =
                (weighted + worth * (opening - openings[at])) / (to_three_quarters(total) * present) - 1.0;
            if let Some(place) = best.iter().position(|(other, _)| gain > *other) {
                best[place..].rotate_right(1);
                best[place] = (gain, Some((each, valve)));
            }
        }
    }
    let joint = joint_turn(plant, present * (1.0 + WORTH_SEVERAL + best[0].0.max(0.0)));
    let singles = best.into_iter().enumerate().filter_map(|(place, (gain, turn))| {
        Some((turn?, Standing::likely_if(place == 0 && gain > LIKELY && joint.is_none())))
    });
    for ((each, valve), standing) in singles.chain(joint.map(|turn| (turn, Standing::Likely))) {
        let part = plant.part(each.body);
        let (problem, about) = if valve > each.valve {
            (Problem::Hot, plant.part(each.worst))
        } else {
            (Problem::Setting, part)
        };
        proposals.offer(standing, problem, about, Command::SetValve(part, valve));
    }
}

/// The next turn towards the best setting that opens the neediest loops alike and leaves the rest at 1, if its sum
/// is over `bar`. It opens before it closes.
fn joint_turn(plant: &Plant, bar: f64) -> Option<(&Loop, u8)> {
    let open = || plant.loops.iter().filter(|each| each.valve > 0).map(|each| (each, each.worth));
    let (count, all) = open().fold((0.0, 0.0), |(count, sum), (_, worth)| (count + 1.0, sum + worth));
    let is_in = |each: &Loop, worth: f64, least: f64| worth >= least && each.strain >= WARM;
    let mut best = (bar, None);
    for (_, least) in open().filter(|(each, _)| each.strain >= WARM) {
        let chosen = open().filter(|(each, worth)| is_in(each, *worth, least));
        let (opened, theirs) = chosen.fold((0.0, 0.0), |(count, sum), (_, worth)| (count + 1.0, sum + worth));
        for valve in [OPEN[1], OPEN[2]] {
            let total = opened * f64::from(valve) + count - opened;
            let sum = (theirs * to_three_quarters(valve.into()) + all - theirs) / to_three_quarters(total);
            if sum > best.0 {
                best = (sum, Some((least, valve)));
            }
        }
    }
    let (least, valve) = best.1?;
    let turns =
        open().map(|(each, worth)| (each, worth, if is_in(each, worth, least) { valve } else { OPEN[0] }));
    let due = turns.filter(|(each, _, valve)| each.valve != *valve);
    due.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(each, _, valve)| (each, valve))
}
