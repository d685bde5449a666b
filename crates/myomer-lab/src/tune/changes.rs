//! Cuts a better wiring down to the changes that matter, and says what each gains.

use myomer::design::Value;
use serde::{Deserialize, Serialize};

use super::judge::{Judge, Tried};
use super::wiring::{Board, Setting, Wiring};
use crate::job::Meter;

/// The share of the aim that is given up, in all, for a shorter list.
const SLACK: f64 = 0.005;
/// How many changes are tried for each place in the list, so that the cost grows only with the list's length.
const MOST_COMPARED: usize = 32;

/// One change to a design.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// The subsystem.
    pub part: String,
    /// What is set.
    pub key: Setting,
    /// What it was, as a design file has it. There a gear counts from 0.
    pub from: String,
    /// What it is now.
    pub to: String,
    /// What it adds to the aim, on top of the changes before it. It may only pay off with a later one.
    ///
    /// Under [`Aim::Wins`](super::Aim::Wins), this and `worth` are in points of rating.
    pub gain: f64,
    /// What the aim loses if this change alone is undone; none if the design would then be refused.
    pub worth: Option<f64>,
    /// What else undoing it would harm, as in "it keeps ...".
    pub keeps: Option<String>,
}

impl Change {
    /// What it was and what it is, as screens show them: gears count from 1, and parts are called as `title` says.
    pub(crate) fn ends(&self, title: &dyn Fn(&str) -> String) -> [String; 2] {
        [&self.from, &self.to].map(|value| match (self.key, value.parse::<u32>()) {
            (Setting::StartGear, Ok(gear)) => format!("gear {}", gear + 1),
            (Setting::Valve | Setting::StartGear, _) => format!("valve {value}"),
            (Setting::Link | Setting::Generator, _) => title(value),
        })
    }

    /// In words, as "PPC from gear 2 to gear 3", with each part called as `title` says.
    pub fn told(&self, title: &dyn Fn(&str) -> String) -> String {
        let [from, to] = self.ends(title);
        format!("{} from {from} to {to}", title(&self.part))
    }

    /// The change of one knob from the original to `wiring`, with no figures yet.
    pub(super) fn new(board: &Board<'_>, at: usize, wiring: &Wiring) -> Self {
        let knob = &board.knobs[at];
        let spell = |wiring: &Wiring| match &knob.positions[wiring[at]] {
            Value::Number(number) => number.to_string(),
            Value::Text(name) => name.clone(),
            _ => String::new(),
        };
        let (part, from, to) =
            (board.design.part_name(knob.part).to_owned(), spell(&board.original), spell(wiring));
        Self { part, key: knob.setting, from, to, gain: 0.0, worth: None, keeps: None }
    }
}

/// `wiring`, with one knob as it is in `like`.
pub(super) fn set(wiring: &Wiring, knob: usize, like: &Wiring) -> Wiring {
    let mut wiring = wiring.clone();
    wiring[knob] = like[knob];
    wiring
}

/// Undoes changes for as long as little or nothing is lost by it.
pub(super) fn fewest(judge: &Judge<'_>, mut best: Tried) -> Tried {
    let (board, outage, mut top) = (&judge.board, best.marks.outage, best.marks.aim);
    for slack in [0.0, SLACK] {
        loop {
            let moved = board.moved(&best.wiring);
            for &knob in &moved {
                let tried = judge.attempt(set(&best.wiring, knob, &board.original), false).filter(|tried| {
                    let marks = &tried.marks;
                    judge.is_better(marks)
                        && marks.aim >= top * (1.0 - slack)
                        && marks.outage <= outage
                        && judge.lasts(&tried.wiring)
                });
                best = tried.unwrap_or(best);
                top = top.max(best.marks.aim);
            }
            if board.moved(&best.wiring) == moved {
                break;
            }
        }
    }
    best
}

/// Makes the changes one by one, each time the one that gains most.
pub(super) fn explain(judge: &Judge<'_>, best: &Tried, meter: &Meter) -> Vec<Change> {
    let board = &judge.board;
    let (mut wiring, mut aim) = (board.original.clone(), judge.before.aim);
    let (mut left, mut changes) = (board.moved(&best.wiring), Vec::new());
    while !left.is_empty() {
        let after =
            |knob: &usize| judge.attempt(set(&wiring, *knob, &best.wiring), true).map(|it| it.marks.aim);
        let aims = meter.map_all(&left[..left.len().min(MOST_COMPARED)], |knob, _| after(knob));
        let next = (0..aims.len()).fold(0, |next, at| if aims[at] > aims[next] { at } else { next });
        let (at, reached) = (left.remove(next), aims[next].unwrap_or(aim));
        let undone = judge.attempt(set(&best.wiring, at, &board.original), true);
        let rest = board.build(&set(&best.wiring, at, &board.original), false);
        let keeps = match &undone {
            Some(_) if rest.is_none() => Some("a tap free"),
            _ if rest.as_ref().is_some_and(|rest| board.strands(rest)) => Some("parts off a shut loop"),
            Some(undone) if undone.marks.outage > best.marks.outage => {
                Some("the sensor and the myomers running")
            }
            Some(undone) if undone.marks.aim >= judge.before.aim => judge
                .breach(&undone.marks)
                .or_else(|| (!judge.lasts(&undone.wiring)).then_some("the long trial safe")),
            _ => None,
        };
        changes.push(Change {
            gain: reached - aim,
            worth: undone.filter(|_| rest.is_some()).map(|undone| best.marks.aim - undone.marks.aim),
            keeps: keeps.map(str::to_owned),
            ..Change::new(board, at, &best.wiring)
        });
        (wiring[at], aim) = (best.wiring[at], reached);
    }
    changes
}
