//! The `scene` topic.

use myomer::Hud;
use serde::Serialize;
use ts_rs::TS;

use super::values::Values;

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(crate) enum Sight<'a> {
    Cockpit(Box<Scene<'a>>),
    Overhead { mechs: Vec<Marker> },
}

/// The world as one pilot knows it at one tick.
#[derive(Serialize, TS)]
pub(crate) struct Scene<'a> {
    pub(crate) own: Own<'a>,
    pub(crate) pips: Vec<Pip<'a>>,
    pub(crate) wrecks: Vec<Wreck<'a>>,
    pub(crate) contacts: Vec<Contact<'a>>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) markers: Vec<Waypoint>,
}

#[derive(Serialize, TS)]
pub(crate) struct Own<'a> {
    pub(crate) alive: bool,
    pub(crate) respawn_in: Option<f64>,
    pub(crate) x: f64,
    pub(crate) y: f64,
    #[serde(flatten)]
    pub(crate) outside: Outside<'a>,
    pub(crate) aim_bearing: f64,
    pub(crate) aim_elevation: f64,
    /// Of its feet.
    pub(crate) height: f64,
    /// Of its feet over what it would stand on.
    pub(crate) clearance: f64,
    pub(crate) roll: f64,
    pub(crate) heave: f64,
    #[ts(type = "string")]
    pub(crate) hud: Hud,
    pub(crate) thermal_sight: bool,
    pub(crate) radar_range: f64,
    pub(crate) target: Option<u32>,
    /// The mech that the forward weapons' pips are ranged on.
    pub(crate) ranged: Option<u32>,
}

#[derive(Serialize, TS)]
pub(crate) struct Pip<'a> {
    pub(crate) weapon: &'a str,
    pub(crate) color: [f64; 3],
    pub(crate) ready: bool,
    pub(crate) in_range: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Wreck<'a> {
    pub(crate) id: u32,
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) height: f64,
    pub(crate) heading: f64,
    #[ts(type = "Record<string, number>")]
    pub(crate) damage: Values<'a>,
}

/// A blip on the radar has a place and no more.
#[derive(Serialize, TS)]
pub(crate) struct Contact<'a> {
    pub(crate) id: u32,
    pub(crate) enemy: bool,
    /// Whether it bears a mark that missiles seek.
    pub(crate) marked: bool,
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) height: f64,
    pub(crate) distance: f64,
    pub(crate) bearing: f64,
    pub(crate) elevation: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) seen: Option<Seen<'a>>,
}

/// A mech in sight. Only a thermal sight gives its `signature` and the `heat` of each zone.
#[derive(Serialize, TS)]
pub(crate) struct Seen<'a> {
    #[serde(flatten)]
    pub(crate) outside: Outside<'a>,
    pub(crate) signature: Option<f64>,
    #[ts(type = "Record<string, number> | null")]
    pub(crate) heat: Option<Values<'a>>,
}

/// What the naked eye sees of a mech.
#[derive(Serialize, TS)]
pub(crate) struct Outside<'a> {
    pub(crate) heading: f64,
    pub(crate) speed: f64,
    pub(crate) twist: f64,
    pub(crate) elevation: f64,
    pub(crate) gait: f64,
    pub(crate) searchlight: bool,
    pub(crate) flushing: bool,
    pub(crate) jetting: bool,
    /// The share of its height that is under water.
    pub(crate) immersion: f64,
    /// The zones that coolant leaks from.
    pub(crate) leaks: Vec<&'a str>,
    #[ts(type = "Record<string, number>")]
    pub(crate) damage: Values<'a>,
}

#[derive(Serialize, TS)]
pub(crate) struct Shot {
    pub(crate) at: [f64; 3],
    pub(crate) velocity: [f64; 3],
    pub(crate) missile: bool,
    /// Whether it carries heat.
    pub(crate) flame: bool,
    /// The mech that fired it and the weapon's place in that mech's look, if that mech is in sight.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) source: Option<(u32, usize)>,
}

/// A place or a mech that the mission points out.
#[derive(Serialize, TS)]
pub(crate) struct Waypoint {
    pub(crate) label: String,
    #[ts(type = r#""goal" | "pad" | "guard" | "target""#)]
    pub(crate) kind: &'static str,
    pub(crate) x: f64,
    pub(crate) y: f64,
    /// 0 for a mech.
    pub(crate) radius: f64,
}

/// A mech on the instructor's map.
#[derive(Serialize, TS)]
pub(crate) struct Marker {
    pub(crate) alive: bool,
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) heading: f64,
    pub(crate) twist: f64,
}
