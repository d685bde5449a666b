//! What a run came to, in terms that a pilot can read. Recordings store it, so its fields only ever grow.

mod curve;
mod tally;
mod weapon;

use std::collections::BTreeMap;

use myomer::design::{MAX_SUBSYSTEMS, MAX_ZONES};
use myomer::{Digest, Ledger, Outage};
use serde::{Deserialize, Serialize};

pub use tally::Tally;

use crate::{Difficulty, ObjectiveResult, Score};

/// The result of a run so far. Names in it are users' text: escape them where they are shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The ticks that ran.
    pub ticks: u64,
    /// The digest of the final state.
    pub digest: Digest,
    /// The team that won.
    pub winner: Option<String>,
    /// Whether the run reached its end.
    pub finished: bool,
    /// Whether the mission was passed; `None` without objectives, or before their end.
    pub passed: Option<bool>,
    /// Why the mission ended as it did.
    pub why: Option<String>,
    /// What became of each objective.
    #[serde(default)]
    pub objectives: Vec<ObjectiveResult>,
    /// The level at which it was played, if the mission has levels.
    pub difficulty: Option<Difficulty>,
    /// The scenario's seed.
    pub seed: u64,
    /// The seconds that each point of a temperature curve stands for.
    pub curve_seconds: f64,
    /// Each mech, by id.
    pub mechs: Vec<MechSummary>,
}

impl Summary {
    /// Each team's totals, in the order of their first mechs.
    pub fn teams(&self) -> Vec<TeamSummary> {
        let mut teams: Vec<TeamSummary> = Vec::new();
        for mech in &self.mechs {
            let team = match teams.iter().position(|team| team.name == mech.team) {
                Some(known) => &mut teams[known],
                None => teams.push_mut(TeamSummary { name: mech.team.clone(), ..TeamSummary::default() }),
            };
            team.mechs += 1;
            team.alive += u32::from(mech.alive);
            team.score.add(mech.score);
        }
        teams
    }
}

/// One team's totals.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TeamSummary {
    /// Its name.
    pub name: String,
    /// How many mechs it has.
    pub mechs: u32,
    /// How many of them are alive.
    pub alive: u32,
    /// The sum of their scores.
    pub score: Score,
}

/// One mech's part of a [`Summary`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MechSummary {
    /// Its name.
    pub name: String,
    /// Its design's name.
    pub design: String,
    /// Its team's name.
    pub team: String,
    /// Whether it is alive.
    pub alive: bool,
    /// Its score.
    pub score: Score,
    /// Its last death.
    pub death: Option<Moment>,
    /// What reached failure heat first.
    pub first_overheat: Option<Moment>,
    /// The first time that each notable thing happened to each part; at most 40.
    pub timeline: Vec<Moment>,
    /// The highest temperature of any body in each stretch of [`Summary::curve_seconds`], in kelvin.
    pub temperatures: Vec<u32>,
    /// Its reservoir, if it has one.
    pub tank: Option<Tank>,
    /// The heat and coolant accounts of its present life.
    pub ledger: Ledger,
    /// Its weapons, in roster order.
    pub weapons: Vec<WeaponSummary>,
    /// Its zones.
    pub zones: Vec<ZoneSummary>,
    /// The subsystems that are destroyed.
    pub destroyed: Vec<String>,
    /// What collisions came to, which is in no weapon's figures.
    pub ramming: Ramming,
}

/// A mech's collisions. Damage is counted before resistance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Ramming {
    /// Times that it ran into an enemy and hurt it.
    pub rams: u64,
    /// The damage of those rams, which is part of [`Score::damage_dealt`].
    pub damage_dealt: f64,
    /// The damage that it took from all collisions.
    pub damage_taken: f64,
}

impl MechSummary {
    /// Whether a [`Tally`] could have made it.
    pub(crate) fn is_in_bounds(&self) -> bool {
        let is_curve = |points: &[u32]| points.len() <= curve::MOST_POINTS;
        self.weapons.len().max(self.destroyed.len()) <= MAX_SUBSYSTEMS
            && self.zones.len() <= MAX_ZONES
            && self.timeline.len() <= tally::LONGEST_TIMELINE
            && is_curve(&self.temperatures)
            && self.weapons.iter().all(|weapon| {
                is_curve(&weapon.temperatures) && weapon.out_of_action.len() <= Outage::ALL.len()
            })
    }
}

/// The coolant in a mech's reservoir.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tank {
    /// What is left.
    pub left: f64,
    /// What it held at spawn.
    pub capacity: f64,
}

/// Something that happened to a mech.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Moment {
    /// Seconds from the start.
    pub time: f64,
    /// The name of the event.
    pub event: String,
    /// The subsystem or zone.
    pub part: Option<String>,
    /// The cause of a loss, or the reason for a refusal.
    pub cause: Option<String>,
    /// The mech that did it.
    pub by: Option<String>,
}

/// One weapon's part of a [`Summary`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct WeaponSummary {
    /// Its name.
    pub name: String,
    /// Times that it fired.
    pub shots: u64,
    /// Times that it jammed.
    pub jams: u64,
    /// The damage that it fired.
    pub damage: f64,
    /// The damage that landed on a mech, before resistance.
    pub damage_landed: f64,
    /// Its highest temperature, in kelvin.
    pub peak_temperature: f64,
    /// Its highest temperature in each stretch of [`Summary::curve_seconds`].
    pub temperatures: Vec<u32>,
    /// Seconds in which it could not work while the mech lived, by cause:
    /// `destroyed`, `overheated`, `jammed`, `empty`, `no-power`, `low-voltage` or `overcharged`.
    pub out_of_action: BTreeMap<String, f64>,
}

/// One zone's part of a [`Summary`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ZoneSummary {
    /// Its name.
    pub name: String,
    /// Its damage now, from 0 to 1.
    pub damage: f64,
    /// The damage of the shots that landed on it, before resistance.
    pub damage_taken: f64,
}
