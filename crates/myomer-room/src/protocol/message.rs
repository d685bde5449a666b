//! What the server sends. Where a value is the core's or the arena's own JSON, `web/js/types.d.ts` has its type.

use std::collections::BTreeMap;

use myomer::Cluster;
use myomer_arena::{Progress, Score, Summary};
use serde::Serialize;
use serde_json::Value as Json;
use ts_rs::TS;

use super::fault::{Code, Fault};
use super::log::LogLine;
use super::mission::Mission;
use super::room::RoomInfo;
use super::scene::Sight;
use super::values::Raw;
pub(super) use super::values::Values;

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Message<'a> {
    Welcome(Welcome),
    Room(RoomInfo),
    Mission(Mission<'a>),
    Subscribed {
        count: usize,
        unmatched: &'a [String],
    },
    Update(Box<Update<'a>>),
    Events {
        #[ts(type = "MissionEvent[]")]
        events: Vec<Json>,
    },
    Log {
        lines: Vec<&'a LogLine>,
    },
    Debrief(Debrief),
    Done {
        #[ts(type = "number | string")]
        id: &'a Json,
    },
    Error {
        code: Code,
        text: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional, type = "number | string")]
        id: Option<&'a Json>,
    },
}

impl Message<'_> {
    pub(crate) fn text(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }
}

impl Fault {
    pub fn to_message(&self, id: Option<&Json>) -> String {
        Message::Error { code: self.code, text: &self.text, id }.text()
    }
}

#[derive(Serialize, TS)]
pub(crate) struct Welcome {
    pub(crate) protocol: u32,
    pub(crate) version: &'static str,
    #[ts(type = r#""pilot" | "instructor""#)]
    pub(crate) role: &'static str,
    pub(crate) seat: Option<usize>,
    #[ts(type = "number[]")]
    pub(crate) valve_positions: [u8; 4],
}

#[derive(Default, Serialize, TS)]
#[ts(optional_fields)]
pub(crate) struct Update<'a> {
    pub(crate) tick: u64,
    pub(crate) time: f64,
    pub(crate) full: bool,
    #[ts(type = "Record<string, Reading>")]
    pub(crate) attributes: Values<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scene: Option<Sight<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) panels: Option<Vec<Panel<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Warning[]")]
    pub(crate) warnings: Option<&'a Json>,
    /// The time that the warnings' `due` counts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) warned_at: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Score[]")]
    pub(crate) scores: Option<Vec<Score>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) timing: Option<Timing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "Progress")]
    pub(crate) progress: Option<Progress>,
}

#[derive(Serialize, TS)]
pub(crate) struct Panel<'a> {
    pub(crate) position: u8,
    pub(crate) subsystem: &'a str,
    #[ts(type = "string")]
    pub(crate) cluster: Cluster,
    pub(crate) label: &'a str,
    pub(crate) placement: Option<u16>,
    #[ts(type = "Record<string, Reading>")]
    pub(crate) readings: Values<'a>,
    #[ts(type = "PanelButton[]")]
    pub(crate) buttons: &'a Raw,
}

/// How well the clock has kept time since the server started.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Timing {
    pub ticks: u64,
    /// Ticks that started more than one tick after their time, or were skipped.
    pub late: u64,
    pub worst_ms: f64,
    /// The time that all ticks took.
    pub busy_ms: f64,
}

#[derive(Serialize, TS)]
pub(crate) struct Debrief {
    pub(crate) mission: u64,
    /// Its name in `missions`, if it was chosen there.
    pub(crate) name: Option<String>,
    /// Whether it has objectives and was not passed.
    pub(crate) may_retry: bool,
    /// Each seat's mech.
    pub(crate) crew: Vec<Option<u32>>,
    pub(crate) recording: String,
    #[ts(type = "Summary")]
    pub(crate) summary: Summary,
    /// For each mech, what screens call its parts, by their names.
    #[ts(type = "Record<string, string>[]")]
    pub(crate) titles: Vec<BTreeMap<String, String>>,
    pub(crate) log: Vec<LogLine>,
    /// For each mech, the earlier lines that the log had no room for.
    pub(crate) left_out: Vec<u32>,
}
