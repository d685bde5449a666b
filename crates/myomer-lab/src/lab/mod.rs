//! One mech on a test stand: what it deals, what gives out first, and why.

mod bottleneck;
mod figures;
mod side_trials;
mod trial;

use myomer::{Design, Family, Ledger};
use serde::{Deserialize, Serialize};

pub use bottleneck::{Bottleneck, BottleneckKind};
pub use figures::{BodyFigures, Figures, Losses, RangePoint, WeaponFigures};
use trial::Trial;

use crate::rating::{self, Strength};
use crate::text::{figure, list};
use crate::{Error, Job, LabOptions};

/// What the lab found out about a design. Its name is the user's text: escape it where it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The design's name.
    pub name: String,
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

impl Analysis {
    /// Where the rest of its potential damage goes, in a sentence; none if none is lost.
    pub fn shortfall(&self) -> Option<String> {
        let mut losses: Vec<_> = self.figures.losses.each().filter(|(_, loss)| *loss >= 0.005).collect();
        losses.sort_by(|one, other| other.1.total_cmp(&one.1));
        let told: Vec<_> =
            losses.iter().map(|(cause, loss)| format!("{} to {cause}", figure(*loss))).collect();
        let potential = figure(self.figures.potential_dps);
        (!told.is_empty()).then(|| format!("Of a possible {potential} a second, it loses {}.", list(&told)))
    }

    /// Its rating, what it sustains and what gives out first, in a sentence or two.
    pub fn finding(&self) -> String {
        let Self { name, figures, .. } = self;
        let heat = match figures.first_to_overheat.as_ref().zip(figures.time_to_overheat) {
            Some((part, time)) => format!("{part} overheats first, after {} s", figure(time)),
            None => format!("nothing overheats in {} s", self.options.duration),
        };
        let Strength { rating, fight_dps, toughness, .. } = self.strength;
        let [rating, dealt, taken, sustained] =
            [rating, fight_dps, toughness, figures.sustained_dps].map(figure);
        match self.weapons.len() {
            0 => format!("{name} has no weapon, and {heat}."),
            // A result that was stored before there were ratings.
            _ if self.strength == Strength::default() => {
                format!("{name} sustains {sustained} damage a second, and {heat}.")
            }
            _ => format!(
                "{name} rates {rating}: in a fight it deals {dealt} damage a second that counts, and takes {taken} \
                 to kill. On the test stand it sustains {sustained}, and {heat}."
            ),
        }
    }
}
