//! The lab's analysis, as `myomer lab` gives it with no options.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;

use myomer::Design;
use myomer_lab::{Analysis, LabOptions};
use serde::Serialize;
use ts_rs::TS;

use crate::refusal::Refusal;
use crate::sync::lock;
use crate::titles::titles;

const REMEMBERED: usize = 256;

#[derive(Clone, Serialize, TS)]
pub(crate) struct Figures {
    finding: String,
    /// The part that holds it back, the evidence, and what to change.
    bottleneck: Option<String>,
    why: String,
    advice: String,
    shortfall: Option<String>,
    #[serde(skip)]
    pub(crate) rating: f64,
    gauges: Vec<Gauge>,
    /// Metres, and the sustained damage a second there.
    range: Vec<[f64; 2]>,
    weapons: Vec<Output>,
    bodies: Vec<Peak>,
    /// The highest temperature in each zone, in kelvin.
    #[ts(type = "Record<string, number>")]
    zone_heat: BTreeMap<String, f64>,
}

#[derive(Clone, Serialize, TS)]
struct Gauge {
    /// Its name in `myomer lab --json`.
    key: &'static str,
    label: &'static str,
    unit: &'static str,
    /// None for a time that never comes.
    value: Option<f64>,
    is_more_better: bool,
}

/// One weapon's damage a second.
#[derive(Clone, Serialize, TS)]
struct Output {
    name: String,
    title: String,
    in_a_fight: f64,
    sustained: f64,
}

#[derive(Clone, Serialize, TS)]
struct Peak {
    name: String,
    kelvin: f64,
    overheats_after: Option<f64>,
}

/// Remembers the last designs' figures, so that a change costs one analysis and an undo none.
#[derive(Default)]
pub(crate) struct FiguresCache(Mutex<VecDeque<(u64, Figures)>>);

impl FiguresCache {
    pub(crate) fn of(&self, design: &Design) -> Result<Figures, Refusal> {
        let hash = design.hash();
        let mut known = lock(&self.0);
        let found = known.iter().position(|(other, _)| *other == hash).and_then(|at| known.remove(at));
        drop(known);
        let figures = match found {
            Some((_, figures)) => figures,
            None => Figures::new(&myomer_lab::analyse_together(design, &LabOptions::default())?, design),
        };
        let mut known = lock(&self.0);
        known.push_front((hash, figures.clone()));
        known.truncate(REMEMBERED);
        Ok(figures)
    }
}

impl Figures {
    fn new(analysis: &Analysis, design: &Design) -> Self {
        let title = &titles(design);
        let Analysis { strength, figures, bottleneck, .. } = analysis;
        let more = |key, label, unit, value| Gauge { key, label, unit, value, is_more_better: true };
        let less = |key, label, unit, value| Gauge { key, label, unit, value, is_more_better: false };
        let weapons = analysis.weapons.iter().map(|weapon| Output {
            name: weapon.name.clone(),
            title: title(&weapon.name),
            in_a_fight: weapon.fight_dps,
            sustained: weapon.sustained_dps,
        });
        let bodies = analysis.bodies.iter().map(|body| Peak {
            name: body.name.clone(),
            kelvin: body.peak_temperature,
            overheats_after: body.time_to_overheat,
        });
        let peak = |part| analysis.bodies.iter().find(|body| body.name == design.part_name(part));
        let zone_heat =
            myomer_look::zone_heat(design, |part| peak(part).map_or(0.0, |it| it.peak_temperature));
        let [why, advice] = bottleneck.told(title);
        Self {
            finding: analysis.finding_with(title),
            bottleneck: bottleneck.part.clone(),
            why,
            advice,
            shortfall: analysis.shortfall(),
            rating: strength.rating,
            gauges: vec![
                more("rating", "Rating", "", Some(strength.rating)),
                more("fight_dps", "In a fight", "/s", Some(strength.fight_dps)),
                more("toughness", "Toughness", "", Some(strength.toughness)),
                more("sustained_dps", "Sustained", "/s", Some(figures.sustained_dps)),
                more("burst_dps", "Burst", "/s", Some(figures.burst_dps)),
                more("alpha_damage", "Alpha strike", "", Some(figures.alpha_damage)),
                more("time_to_overheat", "Overheats in", "s", figures.time_to_overheat),
                less("time_to_cool", "Cools in", "s", figures.time_to_cool),
                more("ammo_seconds", "Runs dry in", "s", figures.ammo_seconds),
            ],
            range: figures.range.iter().map(|point| [point.distance, point.sustained_dps]).collect(),
            weapons: weapons.collect(),
            bodies: bodies.collect(),
            zone_heat: zone_heat.into_iter().map(|(zone, kelvin)| (zone.to_owned(), kelvin)).collect(),
        }
    }
}
