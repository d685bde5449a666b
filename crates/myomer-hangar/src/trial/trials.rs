//! How each owner's latest trial stands.

use std::collections::BTreeMap;

use myomer::Design;
use serde::Serialize;
use ts_rs::TS;

use super::run::{Duel, Outcome, Plan, Trial, TrialResult, read};
use super::verdict::Verdict;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::stamp::{renamed, stamp};

#[derive(Default)]
pub(crate) struct Trials {
    latest: BTreeMap<Owner, State>,
    /// Those that the host has not yet taken.
    pub(crate) waiting: Vec<Trial>,
    started: u64,
}

struct State {
    number: u64,
    title: String,
    stamp: String,
    progress: [u64; 2],
    is_cancelled: bool,
    outcome: Option<Result<Outcome, Refusal>>,
}

/// How an owner's latest duel or tuning stands.
#[derive(Serialize, TS)]
pub struct Report {
    title: String,
    /// The stamp that its design had, and the one that it has once a tuning is kept.
    stamp: String,
    tuned_stamp: Option<String>,
    /// What is done, and about how much there is in all.
    progress: [u64; 2],
    /// It runs until it has one of these.
    verdict: Option<Verdict>,
    failure: Option<String>,
}

impl Trials {
    pub(crate) fn start(
        &mut self,
        owner: Owner,
        design: &Design,
        (plan, title): (Plan, String),
    ) -> Result<(), Refusal> {
        if self.latest.get(&owner).is_some_and(|state| state.outcome.is_none()) {
            return Err(
                Reason::Limit.because("a seat runs one duel or tuning at a time; cancel the other first")
            );
        }
        self.started += 1;
        let (number, stamp) = (self.started, stamp(design));
        self.latest.insert(
            owner,
            State { number, title, stamp, progress: [0, 1], is_cancelled: false, outcome: None },
        );
        self.waiting.push(Trial { number, plan });
        Ok(())
    }

    pub(crate) fn cancel(&mut self, owner: Owner) {
        self.latest.entry(owner).and_modify(|state| state.is_cancelled = true);
    }

    fn running(&mut self, number: u64) -> Option<&mut State> {
        self.latest.values_mut().find(|state| state.number == number && state.outcome.is_none())
    }

    pub(crate) fn is_wanted(&mut self, number: u64) -> bool {
        self.running(number).is_some_and(|state| !state.is_cancelled)
    }

    pub(crate) fn note_progress(&mut self, number: u64, progress: [u64; 2]) {
        if let Some(state) = self.running(number) {
            state.progress = progress;
        }
    }

    pub(crate) fn finish(&mut self, number: u64, result: TrialResult) {
        if let Some(state) = self.running(number) {
            state.outcome = Some(result.0);
        }
    }

    pub(crate) fn report(&self, owner: Owner) -> Option<Report> {
        let state = self.latest.get(&owner)?;
        let outcome = self.outcome(owner);
        Some(Report {
            title: state.title.clone(),
            stamp: state.stamp.clone(),
            tuned_stamp: outcome.and_then(|it| Some(it.tuned.as_ref()?.1.clone())),
            progress: state.progress,
            verdict: outcome.map(|it| it.verdict.clone()),
            failure: state.outcome.as_ref().and_then(|it| Some(it.as_ref().err()?.text.clone())),
        })
    }

    fn outcome(&self, owner: Owner) -> Option<&Outcome> {
        self.latest.get(&owner)?.outcome.as_ref()?.as_ref().ok()
    }

    /// The duel whose fights can be watched.
    pub(crate) fn duel(&self, owner: Owner) -> Result<Duel, Refusal> {
        let duel = self.outcome(owner).and_then(|outcome| outcome.duel.clone());
        duel.ok_or_else(|| Reason::Missing.because("no duel was fought"))
    }

    /// What the last tuning made of this design. One that has been kept already is given back as it is.
    pub(crate) fn tuned(&self, owner: Owner, design: &Design) -> Result<Design, Refusal> {
        let tuned = self.outcome(owner).and_then(|outcome| outcome.tuned.as_ref());
        let (text, tuned_stamp) =
            tuned.ok_or_else(|| Reason::Missing.because("there is no tuning to keep"))?;
        match stamp(design) {
            now if now == *tuned_stamp => Ok(design.clone()),
            now if now == self.latest[&owner].stamp => Ok(renamed(&read(text)?, design.name())),
            _ => {
                Err(Reason::Invalid
                    .because("the design has changed since it was tuned; undo, or tune it again"))
            }
        }
    }
}
