//! One mech on a test stand: what it deals, what gives out first, and why.

mod bottleneck;
mod evidence;
mod figures;
mod side_trials;
mod trial;
mod wording;

use myomer::{Design, Family, Ledger};
use serde::{Deserialize, Serialize};

pub use bottleneck::{Bottleneck, BottleneckKind};
pub use figures::{BodyFigures, Figures, Losses, RangePoint, WeaponFigures};
use trial::Trial;

use crate::rating::{self, Strength};
use crate::{Error, Job, LabOptions};

/// What the lab found out about a design. Its name is the user's text: escape it where it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The design's name.
    pub name: String,
    /// The construction rules that its record sheet breaks, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub illegal: Option<String>,
    /// What it is worth in a fight. Of the options, only `ambient` bears on this.
    #[serde(flatten)]
    pub strength: Strength,
    /// The figures of all the chosen groups firing together.
    #[serde(flatten)]
    pub figures: Figures,
    /// What holds it back.
    pub bottleneck: Bottleneck,
    /// Each of those groups firing alone.
    pub groups: Vec<GroupFigures>,
    /// Each of their weapons, with all firing.
    pub weapons: Vec<WeaponFigures>,
    /// Each body, with all firing.
    pub bodies: Vec<BodyFigures>,
    /// The heat and coolant accounts at the end of the trial.
    pub ledger: Ledger,
    /// The terms of the trial.
    pub options: LabOptions,
}

/// One trigger group firing alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroupFigures {
    /// Its number.
    pub group: u8,
    /// Its weapons.
    pub weapons: Vec<String>,
    /// Its figures.
    #[serde(flatten)]
    pub figures: Figures,
}

/// Tries a design: all the chosen groups together, then each alone. It takes some tens of milliseconds.
pub fn analyse(design: &Design, options: &LabOptions) -> Result<Analysis, Error> {
    let together = analyse_together(design, options)?;
    let mut numbers: Vec<u8> = together.weapons.iter().map(|weapon| weapon.group).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let alone = |&group: &u8| {
        let options = LabOptions { groups: vec![group], ..options.clone() };
        let members = together.weapons.iter().filter(|weapon| weapon.group == group);
        GroupFigures {
            group,
            weapons: members.map(|weapon| weapon.name.clone()).collect(),
            figures: match numbers.len() {
                1 => together.figures.clone(),
                _ => figures::of(&Trial::run(design, &options)).0,
            },
        }
    };
    Ok(Analysis { groups: numbers.iter().map(alone).collect(), ..together })
}

/// [`analyse`] without the trial of each group alone, for pages that do not show them.
#[doc(hidden)]
pub fn analyse_together(design: &Design, options: &LabOptions) -> Result<Analysis, Error> {
    options.check_for(design)?;
    let trial = Trial::run(design, options);
    let (figures, mut weapons) = figures::of(&trial);
    let (strength, by_weapon) = rating::assess(design, options.ambient);
    for (weapon, gun) in weapons.iter_mut().zip(&trial.guns) {
        weapon.fight_dps = by_weapon.iter().find(|(part, _)| *part == gun.part).map_or(0.0, |(_, dps)| *dps);
    }
    Ok(Analysis {
        name: design.name().to_owned(),
        illegal: myomer_formats::refit::illegality(design),
        strength,
        bottleneck: bottleneck::find(&trial, &figures, &weapons),
        groups: Vec::new(),
        bodies: design.parts(Family::BODY).map(|part| BodyFigures::new(&trial, part)).collect(),
        ledger: trial.end.ledger(),
        options: options.clone(),
        figures,
        weapons,
    })
}

/// [`analyse`] for many designs, in their order. If cancelled, it gives the first so many.
pub fn analyse_all(
    designs: &[Design],
    options: &LabOptions,
    job: Job<'_>,
) -> Result<Vec<Result<Analysis, Error>>, Error> {
    options.check()?;
    job.run(designs.len() as u64, |meter| meter.map(designs, |design| analyse(design, options)))
}

/// The times to overheat and to cool, as [`analyse`] would give them. The options must have been checked.
pub(crate) fn heat_times(design: &Design, options: &LabOptions) -> (Option<f64>, Option<f64>) {
    let trial = Trial::run(design, options);
    (trial.first_overheat().map(|(tick, _)| myomer::seconds(tick)), side_trials::time_to_cool(trial.hottest))
}
