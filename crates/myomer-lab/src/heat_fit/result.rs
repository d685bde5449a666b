//! What a fit of the heat came to, and that in words.

use serde::{Deserialize, Serialize};

use crate::LabOptions;
use crate::text::{counted, figure, list};

/// Seconds, as [`Figures`](crate::Figures) has them. None is a time that never comes, or that is not asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeatTimes {
    /// Until any body first reaches failure heat.
    pub overheat: Option<f64>,
    /// From its hottest until no body is degraded.
    pub cool: Option<f64>,
}

/// One figure that a fit scaled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeatChange {
    /// The subsystem.
    pub part: String,
    /// The key of the design file.
    pub key: String,
    /// What it was.
    pub from: f64,
    /// What it is now.
    pub to: f64,
}

/// What [`fit_heat`](crate::fit_heat) came to. Its name is the user's text: escape it where it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeatFit {
    /// The design's name.
    pub name: String,
    /// Whether the design now has the wanted times. If not, there are no changes.
    pub fitted: bool,
    /// What was asked for.
    pub wanted: HeatTimes,
    /// The times of the design as it was given.
    pub before: HeatTimes,
    /// The times of the fitted design, or else the nearest that were reached.
    pub after: HeatTimes,
    /// The figures that were scaled.
    pub changes: Vec<HeatChange>,
    /// False if it was cancelled.
    pub finished: bool,
    /// The terms of the trial.
    pub options: LabOptions,
}

impl HeatTimes {
    fn told(self) -> String {
        let overheats =
            self.overheat.map_or("never overheats".into(), |it| format!("overheats in {} s", figure(it)));
        let cools = self.cool.map_or("never cools".into(), |it| format!("cools in {} s", figure(it)));
        format!("{overheats} and {cools}")
    }
}

impl HeatFit {
    /// The outcome in a few sentences.
    pub fn finding(&self) -> String {
        let (name, before, after) = (&self.name, self.before.told(), self.after.told());
        if !self.finished {
            return format!("The fit of {name} was stopped.");
        }
        if !self.fitted {
            return format!("{name} cannot be fitted. At the nearest it {after}. {}", self.obstacle());
        }
        if self.changes.is_empty() {
            return format!("{name} {before} already, and needs no change.");
        }
        let scaled = self.changes.chunk_by(|one, other| one.key == other.key).map(|changes| {
            let whose = match changes {
                [only] => only.part.clone(),
                _ => counted(changes.len() as u64, "part"),
            };
            format!(
                "the `{}` of {whose} is {} times what it was",
                changes[0].key,
                figure(changes[0].to / changes[0].from)
            )
        });
        format!("{name} now {after}. Unchanged, it {before}. Now {}.", list(&scaled.collect::<Vec<_>>()))
    }

    fn obstacle(&self) -> &'static str {
        match (self.after.overheat, self.after.cool) {
            (None, _) if self.wanted.overheat.is_some() => {
                "It makes too little heat, or its ammunition ends too soon: give it more weapons or rounds."
            }
            (_, None) => {
                "A part stays hot however it is cooled: look for a shut valve, a missing `link`, or air that is too hot."
            }
            _ if self.wanted.overheat.is_some() && self.wanted.cool.is_some() => {
                "Cooling that is quick also puts off the overheat, and a weapon overheats only as it fires: ask for \
                 times that are nearer to these."
            }
            _ => {
                "A weapon overheats only as it fires, and no figure is scaled over 100 times: ask for a nearer time."
            }
        }
    }
}
