//! Follows the heat from the part that gives out first to the air, and names the narrowest place.

use myomer::design::Key;
use myomer::{Design, HEAT_UNIT, Kind, Part};
use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, Stage};
use super::figures::{Figures, WeaponFigures, sum};
use super::trial::Trial;
use crate::rig::number;

/// What holds a design back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bottleneck {
    /// What sort of limit it is.
    pub kind: BottleneckKind,
    /// The part at fault, which need not be the one that overheats.
    pub part: Option<String>,
    /// The evidence, in words.
    pub why: String,
    /// What to change, in words.
    pub advice: String,
    /// What those two were worded from. An earlier release stored none.
    #[serde(default)]
    evidence: Option<Evidence>,
}

/// The sorts of [`Bottleneck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BottleneckKind {
    /// One shot makes up most of the way to failure heat.
    Shot,
    /// A part cannot pass its heat on fast enough, or has nowhere to pass it.
    Link,
    /// A condenser takes in more than its valve lets it pass.
    Loop,
    /// The bank cannot give the heat to the air.
    Radiator,
    /// The air itself is too hot.
    Ambient,
    /// Nothing overheats, and the ammo runs out.
    Ammo,
    /// Nothing overheats, but a hot generator charges slowly.
    Generator,
    /// Nothing but the rate of fire.
    None,
}

impl Bottleneck {
    fn new(kind: BottleneckKind, part: Option<&str>, evidence: Evidence) -> Self {
        let [why, advice] = evidence.told(&str::to_owned);
        Self { kind, part: part.map(str::to_owned), why, advice, evidence: Some(evidence) }
    }

    /// [`why`](Self::why) and [`advice`](Self::advice), with each part called as `title` says.
    pub fn told(&self, title: &dyn Fn(&str) -> String) -> [String; 2] {
        self.evidence.as_ref().map_or_else(|| [self.why.clone(), self.advice.clone()], |it| it.told(title))
    }

    /// A few words for a table: `Condenser5 (loop)`.
    pub fn label(&self) -> String {
        let kind = match self.kind {
            BottleneckKind::Shot => "shot",
            BottleneckKind::Link => "link",
            BottleneckKind::Loop => "loop",
            BottleneckKind::Radiator => "radiator",
            BottleneckKind::Ambient => "ambient",
            BottleneckKind::Ammo => "ammo",
            BottleneckKind::Generator => "generator",
            BottleneckKind::None => "none",
        };
        self.part.as_ref().map_or(kind.to_owned(), |part| format!("{part} ({kind})"))
    }
}

pub(super) fn find(trial: &Trial<'_>, figures: &Figures, weapons: &[WeaponFigures]) -> Bottleneck {
    let design = trial.design;
    let worst = |loss: fn(&WeaponFigures) -> f64| {
        let losers = trial.guns.iter().zip(weapons).filter(|(_, weapon)| loss(weapon) > 0.0);
        losers
            .max_by(|one, other| loss(one.1).total_cmp(&loss(other.1)))
            .map(|(gun, weapon)| (gun.part, weapon))
    };
    let held_back = worst(|weapon| weapon.losses.overheated).map(|(part, _)| part);
    if let Some(victim) = trial.first_overheat().map(|(_, part)| part).or(held_back) {
        return of_heat(trial, victim);
    }
    let losses = figures.losses;
    let slowed = worst(|weapon| weapon.losses.slow_charge);
    let dry = worst(|weapon| weapon.losses.out_of_ammo).filter(|_| losses.out_of_ammo >= losses.slow_charge);
    if let Some((_, WeaponFigures { name, ammo_seconds, .. })) = dry {
        let evidence = Evidence::Dry { weapon: name.clone(), seconds: ammo_seconds.unwrap_or_default() };
        Bottleneck::new(BottleneckKind::Ammo, Some(name), evidence)
    } else if let Some(generator) = slowed.and_then(|(part, _)| design.follow(part, Key::Generator)) {
        let (name, peak) = (design.part_name(generator), trial.body(generator).peak);
        let evidence = Evidence::WarmGenerator { generator: name.to_owned(), peak };
        Bottleneck::new(BottleneckKind::Generator, Some(name), evidence)
    } else {
        Bottleneck::new(BottleneckKind::None, None, Evidence::Unhindered)
    }
}

/// The bodies that a body's heat passes, itself first, as far as the bank or a dead end.
fn path(design: &Design, from: Part) -> Vec<Part> {
    let mut path = vec![from];
    while let Some(&last) = path.last().filter(|last| design.kind(**last) != Some(Kind::HeatBank))
        && let Some(next) = design.follow(last, Key::Link).filter(|next| !path.contains(next))
    {
        path.push(next);
    }
    path
}

/// Splits a body's temperature, in kelvin, into what each stage of its path accounts for.
///
/// It uses the hottest quarter of the trial's seconds. A condenser stops passing heat when its temperature times its
/// refrigeration equals its link's, so each stage beyond a condenser is divided by that refrigeration.
fn stages(trial: &Trial<'_>, victim: Part) -> Vec<(BottleneckKind, Part, f64)> {
    let (design, log) = (trial.design, trial.body(victim));
    let mut hot: Vec<usize> = (0..log.means.len()).collect();
    hot.sort_by(|one, other| log.means[*other].total_cmp(&log.means[*one]));
    hot.truncate(hot.len().div_ceil(4));
    let mean = |part| sum(hot.iter().map(|second| trial.body(part).means[*second])) / hot.len() as f64;
    let shots = trial.guns.iter().find(|gun| gun.part == victim).map_or(0, |gun| gun.shots.0.len());
    let mut stages = Vec::new();
    if shots > 0 {
        let energy = trial.last(victim, "heat_made") * HEAT_UNIT / shots as f64;
        let jump = energy / number(design, victim, Key::ThermalMass);
        stages.push((BottleneckKind::Shot, victim, jump.min(log.peak - mean(victim))));
    }
    let (path, mut scale) = (path(design, victim), 1.0);
    for (at, &part) in path.iter().enumerate() {
        let refrigeration = number(design, part, Key::Refrigeration).max(1.0);
        let (kind, beyond) = match (design.kind(part), path.get(at + 1)) {
            (Some(Kind::HeatBank), _) => (BottleneckKind::Radiator, trial.options.ambient),
            (_, None) => return vec![(BottleneckKind::Link, part, mean(victim))],
            (Some(Kind::Condenser), Some(next)) => (BottleneckKind::Loop, mean(*next) / refrigeration),
            (_, Some(next)) => (BottleneckKind::Link, mean(*next)),
        };
        stages.push((kind, part, (mean(part) - beyond) * scale));
        scale /= refrigeration;
    }
    stages.push((BottleneckKind::Ambient, victim, trial.options.ambient * scale));
    stages
}

fn of_heat(trial: &Trial<'_>, victim: Part) -> Bottleneck {
    let (design, stages) = (trial.design, stages(trial, victim));
    let &(kind, part, kelvin) = stages.iter().max_by(|a, b| a.2.total_cmp(&b.2)).expect("at least one stage");
    let name = |part| design.part_name(part).to_owned();
    let (made, sources) = intake(trial, part);
    let intake = made / trial.options.duration;
    let stage = match (kind, path(design, part).get(1)) {
        (BottleneckKind::Shot, _) => Stage::Shot { lift: kelvin },
        (BottleneckKind::Loop, _) => {
            Stage::Loop { intake, sources, flow: trial.last(part, "flow"), cooler: cooler_loop(trial, part) }
        }
        (BottleneckKind::Radiator, _) => {
            Stage::Radiator { made: intake, radiated: trial.end.ledger().radiated / trial.options.duration }
        }
        (BottleneckKind::Ambient, _) => Stage::Air { ambient: trial.options.ambient },
        (_, Some(next)) => {
            let is_generator = design.kind(part) == Some(Kind::Generator);
            Stage::Link { intake, rise: kelvin, onward: name(*next), is_generator }
        }
        (_, None) => Stage::DeadEnd,
    };
    let share = kelvin / sum(stages.iter().map(|stage| stage.2.max(0.0))).max(1.0);
    let evidence = Evidence::Heat { victim: name(victim), share, part: name(part), stage };
    Bottleneck::new(kind, (kind != BottleneckKind::Ambient).then(|| design.part_name(part)), evidence)
}

/// The heat made by all that drains through a body, and who made it, the most first.
fn intake(trial: &Trial<'_>, part: Part) -> (f64, Vec<String>) {
    let upstream = trial.bodies.iter().filter(|body| path(trial.design, body.part).contains(&part));
    let mut made: Vec<_> = upstream.map(|body| (trial.last(body.part, "heat_made"), body.part)).collect();
    made.retain(|(heat, _)| *heat > 0.0);
    made.sort_by(|one, other| other.0.total_cmp(&one.0));
    let names = made.iter().map(|(_, part)| trial.design.part_name(*part).to_owned()).collect();
    (sum(made.iter().map(|(heat, _)| *heat)), names)
}

fn cooler_loop(trial: &Trial<'_>, hot: Part) -> Option<(String, f64)> {
    let peak = |part: &Part| trial.body(*part).peak;
    let open = trial.design.parts(Kind::Condenser).filter(|part| trial.last(*part, "flow") > 0.0);
    let coolest = open.min_by(|one, other| peak(one).total_cmp(&peak(other)));
    let cooler = coolest.filter(|coolest| peak(coolest) < 0.8 * peak(&hot))?;
    Some((trial.design.part_name(cooler).to_owned(), peak(&cooler)))
}
