//! `myomer tune --overheat` and `--cool`

use myomer::Design;
use myomer_lab::{HeatFit, HeatTimes, Job, LabOptions, tables};

use crate::failure::Outcome;
use crate::study::{prose, table};

#[derive(clap::Args)]
#[group(conflicts_with_all = ["aim", "against", "refit", "runs", "range", "trials", "allow_degraded", "allow_losing", "report"])]
#[command(next_help_heading = "Fitting the heat, in place of a search")]
pub(super) struct Wanted {
    /// Scale the design's heat so that it overheats after this long on the test stand
    #[arg(long, value_name = "SECONDS")]
    overheat: Option<f64>,
    /// Scale its cooling so that it then takes this long to cool
    #[arg(long, value_name = "SECONDS")]
    cool: Option<f64>,
}

impl Wanted {
    pub(super) fn is_given(&self) -> bool {
        self.overheat.is_some() || self.cool.is_some()
    }

    pub(super) fn fit(
        &self,
        design: &Design,
        options: &LabOptions,
        job: Job<'_>,
    ) -> Outcome<(Design, HeatFit)> {
        Ok(myomer_lab::fit_heat(
            design,
            HeatTimes { overheat: self.overheat, cool: self.cool },
            options,
            job,
        )?)
    }
}

pub(super) fn describe(fit: &HeatFit) -> Vec<String> {
    let changes = (!fit.changes.is_empty()).then(|| table(&tables::heat_changes(fit)));
    [prose(&fit.finding())]
        .into_iter()
        .chain(changes)
        .chain([prose(&format!("Trial: {}.", fit.options))])
        .collect()
}
