//! Gathers the warnings, gives each its cure, and ranks them.

use super::cures::Cure;
use super::trial::Trial;
use super::wording;
use crate::advice::plant::Plant;
use crate::advice::{Problem, Severity, Warning};
use crate::{Mech, Part};

/// A cure that gains this share of the damage is more than worth knowing.
const PRESSING: f64 = 0.1;

pub(super) struct Survey<'a> {
    pub(super) mech: &'a Mech,
    pub(super) plant: &'a Plant,
    pub(super) outlook: &'a Trial,
    /// The best first.
    cures: Vec<Cure>,
    /// Each with its cure's gain.
    warnings: Vec<(Warning, f64)>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(mech: &'a Mech, plant: &'a Plant, outlook: &'a Trial, cures: Vec<Cure>) -> Self {
        Self { mech, plant, outlook, cures, warnings: Vec::new() }
    }

    pub(super) fn name(&self, part: Part) -> &'a str {
        self.mech.design().part_name(part)
    }

    /// The seconds until a part has a problem, under the present controls.
    pub(super) fn when(&self, part: Part, problem: Problem) -> Option<f64> {
        self.outlook.forecast.as_ref()?.when(part, problem)
    }

    pub(super) fn cure_for(&self, problem: Problem, part: Part) -> Option<&Cure> {
        let is_heat = matches!(problem, Problem::Overheated | Problem::Overheating);
        let problem = if is_heat { Problem::Hot } else { problem };
        self.cures.iter().find(|cure| (cure.remedy.problem, cure.remedy.part) == (problem, part))
    }

    /// Adds a warning of `cause`, with its cure. Where there is none, the text ends in `otherwise`.
    pub(super) fn warn(
        &mut self,
        severity: Severity,
        problem: Problem,
        part: Part,
        cause: &str,
        otherwise: &str,
    ) -> &mut Warning {
        let cure = self.cure_for(problem, part);
        let gain = cure.map_or(f64::NEG_INFINITY, |cure| cure.gain);
        let advice =
            cure.map_or(otherwise.into(), |cure| wording::instruction(self.mech, self.plant, &cure.remedy));
        let warning = Warning {
            severity: if gain >= PRESSING { severity.min(Severity::Caution) } else { severity },
            problem,
            part,
            text: format!("{cause}. {advice}").trim_end().into(),
            cure: cure.map(|cure| cure.remedy.command),
            then: cure.and_then(|cure| cure.remedy.then),
            due: None,
            effect: cure.map(|cure| cure.effect.clone()),
        };
        &mut self.warnings.push_mut((warning, gain)).0
    }

    /// By severity, and within it by what the cure gains.
    pub(super) fn ranked(mut self) -> Vec<Warning> {
        self.warnings.sort_by(|(one, gain), (other, other_gain)| {
            one.severity
                .cmp(&other.severity)
                .then(other_gain.total_cmp(gain))
                .then(one.problem.cmp(&other.problem))
        });
        self.warnings.into_iter().map(|(warning, _)| warning).collect()
    }
}
