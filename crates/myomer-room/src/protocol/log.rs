//! The lines of a mission's log, in the `log` message and in the debrief.

use myomer::Cause;
use serde::Serialize;
use ts_rs::TS;

/// What a line tells of, gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Note {
    Killed,
    Exploded,
    Destroyed,
    Collision,
    Shorted,
    Critical,
    Cooking,
    Shutdown,
    Overheated,
    Leak,
    PowerLost,
    Jammed,
    Empty,
    Flush,
    Reset,
    Repaired,
    Rearmed,
    Refilled,
    Ejected,
    Recovered,
    PowerRestored,
}

/// One cause, and all that followed from it.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LogLine {
    /// A line is sent again, under the same `id`, when more has followed.
    pub(crate) id: u64,
    pub(crate) time: f64,
    pub(crate) mech: u32,
    pub(crate) event: Note,
    /// The part's title.
    pub(crate) part: Option<String>,
    #[ts(type = "string | null")]
    pub(crate) cause: Option<Cause>,
    /// The other mech's name.
    pub(crate) by: Option<String>,
    /// How often it happened, each time soon after the last.
    pub(crate) count: u32,
    pub(crate) then: Vec<Consequence>,
    /// The tick in which it last changed.
    #[serde(skip)]
    pub(crate) changed: u64,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Consequence {
    pub(crate) event: Note,
    /// Their titles.
    pub(crate) parts: Vec<String>,
}
