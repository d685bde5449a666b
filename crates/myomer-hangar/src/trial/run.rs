//! A duel or a tuning, and its result, as plain data that a host can hand to a thread or to another worker.

use myomer::Design;
use myomer_formats::to_toml;
use myomer_lab::{Contest, DuelOptions, Job, TuneOptions};
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::refusal::{Reason, Refusal};
use crate::stamp::{renamed, stamp};
use crate::titles::titles;

#[derive(Serialize, Deserialize)]
pub struct Trial {
    /// The host names it by this when it reports back.
    pub number: u64,
    pub(super) plan: Plan,
}

#[derive(Serialize, Deserialize)]
pub struct TrialResult(pub(super) Result<Outcome, Refusal>);

/// Designs travel as design files.
#[derive(Serialize, Deserialize)]
pub(crate) enum Plan {
    Duel(Duel),
    Tune(String, Box<TuneOptions>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Duel {
    designs: [String; 2],
    options: DuelOptions,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    /// The duel whose fights can be watched.
    pub(super) duel: Option<Duel>,
    /// A better design, and its stamp.
    pub(super) tuned: Option<(String, String)>,
}

pub(super) fn read(text: &str) -> Result<Design, Refusal> {
    Ok(myomer_formats::from_bytes(text.as_bytes(), "design.toml")?.design)
}

impl Duel {
    /// A rival of the same name gets a word after it. No fight depends on a name.
    pub(super) fn new(design: &Design, rival: &Design, word: &str, options: DuelOptions) -> Self {
        let rival = match rival.name() {
            name if name == design.name() => &renamed(rival, &format!("{name} ({word})")),
            _ => rival,
        };
        Self { designs: [design, rival].map(to_toml), options }
    }

    pub(crate) fn contest(&self) -> Result<Contest, Refusal> {
        Ok(Contest::new(vec![read(&self.designs[0])?, read(&self.designs[1])?], self.options.clone())?)
    }
}

impl Trial {
    pub fn run(self, job: Job<'_>) -> TrialResult {
        TrialResult(self.plan.run(job))
    }
}

impl TrialResult {
    /// For a trial that the host has stopped before it could give a result.
    pub fn cancelled() -> Self {
        Self(Err(Reason::Missing.because("it was cancelled")))
    }

    pub fn crashed() -> Self {
        Self(Err(Reason::Invalid.because("the trial crashed")))
    }
}

impl Plan {
    fn run(self, job: Job<'_>) -> Result<Outcome, Refusal> {
        match self {
            Self::Duel(duel) => {
                let contest = duel.contest()?;
                let verdict = Verdict::of_duel(&contest, &contest.run(job)?);
                Ok(Outcome { verdict, duel: Some(duel), tuned: None })
            }
            Self::Tune(text, options) => {
                let design = read(&text)?;
                let (tuned, tuning) = myomer_lab::tune(&design, &options, job)?;
                let duel =
                    tuning.duel.as_ref().map(|it| Duel::new(&tuned, &design, "untuned", it.options.clone()));
                let contest = duel.as_ref().map(Duel::contest).transpose()?;
                let verdict = Verdict::of_tuning(&tuning, contest.as_ref(), &titles(&tuned));
                Ok(Outcome {
                    verdict,
                    duel,
                    tuned: tuning.improved.then(|| (to_toml(&tuned), stamp(&tuned))),
                })
            }
        }
    }
}
