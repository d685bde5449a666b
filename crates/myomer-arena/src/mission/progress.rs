//! How far a mission has come, as values for a screen. Texts are a file's own: escape them where they are shown.

use serde::{Deserialize, Serialize};

use crate::ObjectiveState;

/// Where a mission stands. Its texts may hold controls' tokens, which [`plain_text`](crate::plain_text) spells out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// Every objective, in order.
    pub objectives: Vec<ObjectiveResult>,
    /// The place among them of the one that is active.
    pub step: Option<usize>,
    /// What to do now. It is empty once the mission is over.
    pub instruction: String,
    /// Why to do it.
    pub reason: Option<String>,
    /// How far a count or a hold has come, from 0 to 1.
    pub share: Option<f64>,
    /// What to show on the HUD and the radar.
    pub markers: Vec<Marker>,
    /// The last thing that a trigger said.
    pub message: Option<Message>,
    /// The result, once there is one.
    pub passed: Option<bool>,
    /// Why it ended as it did.
    pub why: Option<String>,
    /// The tick from which to try again: the start of the last objective that allows it.
    pub checkpoint: u64,
}

/// What became of one objective.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ObjectiveResult {
    /// Its name.
    pub name: String,
    /// A few words on it.
    pub title: String,
    /// Where it stands.
    pub result: ObjectiveState,
    /// When it was passed or failed, in seconds from the start of the mission.
    pub seconds: Option<f64>,
}

/// Something that a mission said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Message {
    /// The words.
    pub text: String,
    /// When.
    pub tick: u64,
}

/// A place or a mech to which a mission points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Marker {
    /// Its name.
    pub label: String,
    /// What it is there for.
    pub kind: MarkerKind,
    /// Metres east and north.
    pub position: [f64; 2],
    /// Metres; 0 for a mech.
    pub radius: f64,
    /// The mech that it follows.
    pub mech: Option<u32>,
}

/// What a [`Marker`] is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkerKind {
    /// A place to go to, or to hold.
    Goal,
    /// A repair pad that is open.
    Pad,
    /// A mech of the pilots' own team.
    Guard,
    /// An enemy.
    Target,
}

impl MarkerKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["goal", "pad", "guard", "target"][self as usize]
    }
}
