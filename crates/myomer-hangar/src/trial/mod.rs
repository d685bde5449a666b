//! Duels and tuning, which the host runs in the background: one at a time for each owner.

mod run;
mod terms;
mod trials;
mod verdict;

pub(crate) use run::Duel;
pub use run::{Trial, TrialResult};
pub(crate) use terms::{DuelTerms, TuneTerms};
pub(crate) use trials::{Report, Trials};
