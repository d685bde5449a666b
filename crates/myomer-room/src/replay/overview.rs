//! What the viewer knows of a recording before it plays: who is in it, and what came of it.

use std::collections::BTreeMap;

use myomer::seconds;
use myomer_arena::{MechSummary, Moment, Recording, Summary};
use serde::Serialize;
use ts_rs::TS;

use crate::titles::titles;

#[derive(Clone, Serialize, TS)]
pub struct Overview {
    /// Tells it from the owner's earlier ones.
    pub number: u64,
    title: String,
    seconds: f64,
    winner: Option<String>,
    /// None for a fight that has no objectives.
    passed: Option<bool>,
    /// False if a crash cut it short.
    is_complete: bool,
    /// Why only its stored samples can be shown, if so.
    pub(super) why_stored: Option<String>,
    /// The mech to ride in at first.
    pub seat: usize,
    /// The seconds that each point of a mech's `temperatures` stands for.
    curve_seconds: f64,
    mechs: Vec<Participant>,
}

#[derive(Clone, Serialize, TS)]
struct Participant {
    name: String,
    design: String,
    points: f64,
    kills: f64,
    deaths: f64,
    damage_dealt: f64,
    /// Of its hottest part, in kelvin.
    temperatures: Vec<u32>,
    moments: Vec<Highlight>,
    /// What screens call its parts, by their names.
    titles: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, TS)]
struct Highlight {
    time: f64,
    event: String,
    part: Option<String>,
}

impl Overview {
    pub(super) fn new(title: String, recording: &Recording<&[u8]>, summary: &Summary) -> Self {
        let mechs = summary.mechs.iter().zip(recording.mechs()).map(|(mech, recorded)| {
            Participant::new(mech, recorded.design().map(|design| titles(&design)).unwrap_or_default())
        });
        Self {
            number: 0,
            title,
            seconds: seconds(summary.ticks),
            winner: summary.winner.clone(),
            passed: summary.passed,
            is_complete: recording.is_complete(),
            why_stored: None,
            seat: 0,
            curve_seconds: summary.curve_seconds,
            mechs: mechs.collect(),
        }
    }
}

impl Participant {
    fn new(mech: &MechSummary, titles: BTreeMap<String, String>) -> Self {
        let last_death = mech.death.iter().filter(|death| !mech.timeline.contains(death));
        let highlight =
            |it: &Moment| Highlight { time: it.time, event: it.event.clone(), part: it.part.clone() };
        Self {
            name: mech.name.clone(),
            design: mech.design.clone(),
            points: mech.score.points,
            kills: mech.score.kills as f64,
            deaths: mech.score.deaths as f64,
            damage_dealt: mech.score.damage_dealt,
            temperatures: mech.temperatures.clone(),
            moments: mech.timeline.iter().chain(last_death).map(highlight).collect(),
            titles,
        }
    }
}
