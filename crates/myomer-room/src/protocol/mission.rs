//! The `mission` message.

use myomer::Experience;
use myomer_arena::Ground;
use myomer_look::Look;
use serde::Serialize;
use serde_json::{Map, Value as Json};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub(crate) struct Mission<'a> {
    pub(crate) mission: u64,
    pub(crate) duration: f64,
    pub(crate) respawn: Option<f64>,
    #[ts(type = "Ground")]
    pub(crate) ground: &'a Ground,
    pub(crate) sight_range: f64,
    pub(crate) searchlight_range: f64,
    /// The mech whose cockpit this client is in.
    pub(crate) you: Option<u32>,
    /// Whether it only rides along there.
    pub(crate) watching: bool,
    #[ts(type = "number[]")]
    pub(crate) valve_positions: [u8; 4],
    pub(crate) mechs: Vec<MechInfo<'a>>,
}

#[derive(Serialize, TS)]
pub(crate) struct MechInfo<'a> {
    pub(crate) id: u32,
    pub(crate) name: &'a str,
    pub(crate) team: &'a str,
    pub(crate) seat: Option<usize>,
    pub(crate) design: &'a str,
    /// Whether it is overweight, or breaks another construction rule.
    pub(crate) illegal: bool,
    #[ts(type = "string")]
    pub(crate) experience: Experience,
    pub(crate) mass: f64,
    pub(crate) top_speed: f64,
    pub(crate) turn_rate: f64,
    pub(crate) radius: f64,
    pub(crate) height: f64,
    pub(crate) torso_height: f64,
    #[ts(type = "Look")]
    pub(crate) look: Look,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Part[]")]
    pub(crate) parts: Option<Vec<PartInfo<'a>>>,
}

/// On the wire it also has the keys of its design that screens draw from.
#[derive(Serialize, TS)]
pub(crate) struct PartInfo<'a> {
    pub(crate) name: &'a str,
    /// What screens call it.
    pub(crate) title: String,
    pub(crate) kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) zone: Option<&'a str>,
    /// Its engineering position.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) panel: Option<u8>,
    /// What a device is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) role: Option<DeviceRole>,
    #[serde(flatten)]
    #[ts(skip)]
    pub(crate) keys: Map<String, Json>,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DeviceRole {
    Jump,
    Boost,
    Ecm,
    Stealth,
    Probe,
    Coolant,
    Shield,
    AntiMissile,
    Other,
}
