//! The terms of a duel or a tuning, as the page sets them.

use myomer::Design;
use myomer_formats::to_toml;
use myomer_lab::{Aim, DuelOptions, TuneOptions};
use serde::Deserialize;
use ts_rs::TS;

use super::run::{Duel, Plan};
use crate::refusal::{Reason, Refusal};

/// The most fights or trials that the page may ask for. The program has no such limit.
const MOST_WORK: u64 = 20_000;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct DuelTerms {
    /// The id of the other design; none for this one's original.
    pub(crate) against: Option<String>,
    fights: u64,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TuneTerms {
    #[ts(type = r#""wins" | "sustained" | "first-minute" | "burst" | "endurance""#)]
    aim: Aim,
    refit: bool,
    trials: u64,
}

fn within_limit(work: u64) -> Result<u64, Refusal> {
    let refusal = || Reason::Limit.because(format!("the hangar plays at most {MOST_WORK} fights or trials"));
    Some(work).filter(|work| *work <= MOST_WORK).ok_or_else(refusal)
}

impl DuelTerms {
    /// With its title.
    pub(crate) fn plan(&self, design: &Design, rival: &Design) -> Result<(Plan, String), Refusal> {
        let mut options = DuelOptions::default();
        options.runs = Some(within_limit(self.fights)?);
        let duel =
            Duel::new(design, rival, if self.against.is_some() { "rival" } else { "original" }, options);
        let title = format!("{} against {}", design.name(), duel.contest()?.designs()[1].name());
        Ok((Plan::Duel(duel), title))
    }
}

impl TuneTerms {
    /// With its title.
    pub(crate) fn plan(&self, design: &Design) -> Result<(Plan, String), Refusal> {
        let mut options = TuneOptions::default();
        (options.aim, options.refit, options.trials) = (self.aim, self.refit, within_limit(self.trials)?);
        options.check()?;
        let title = format!("Tuning {} for {}", design.name(), self.aim.meaning());
        Ok((Plan::Tune(to_toml(design), Box::new(options)), title))
    }
}
