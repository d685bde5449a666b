//! The `room` message.

use myomer::{Experience, Kind};
use myomer_arena::{Climate, Difficulty, Landform, Light, MissionKind};
use myomer_look::Look;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "Room")]
pub(crate) struct RoomInfo {
    pub(crate) phase: Phase,
    pub(crate) leader: Option<usize>,
    pub(crate) seats: Vec<SeatInfo>,
    /// The mechs of the next mission that no seat flies.
    pub(crate) bots: Vec<Bot>,
    /// None where a scenario sets the mission.
    pub(crate) settings: Option<Settings>,
    pub(crate) designs: Vec<Offer>,
    /// The lessons in the order of the course, the missions, and a file that was brought. None where a scenario is set.
    pub(crate) missions: Vec<MissionOffer>,
    /// None for a free fight, which `settings` sets up.
    pub(crate) chosen: Option<Chosen>,
    /// Whether the instructor has yet to dismiss the last debrief.
    pub(crate) instructor_debrief_due: bool,
    /// Why the next mission cannot start as it is set up.
    pub(crate) hindrance: Option<String>,
    /// What has gone wrong with the present or last mission's recording.
    pub(crate) recording_fault: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    Lobby,
    Running,
    Paused,
}

#[derive(Serialize, TS)]
#[ts(rename = "Seat")]
pub(crate) struct SeatInfo {
    pub(crate) seat: usize,
    pub(crate) screens: usize,
    /// Whether it has a place in the next mission.
    pub(crate) joined: bool,
    /// Whether that place is being kept for a pilot who has no screen.
    pub(crate) away: bool,
    pub(crate) sitting_out: bool,
    pub(crate) ready: bool,
    pub(crate) flying: bool,
    /// Whether `join` would take it into the mission that is under way.
    pub(crate) may_join: bool,
    /// Whether it flies alone and with no instructor, and so may `pause`.
    pub(crate) may_pause: bool,
    /// Whether it flew the last mission, and has yet to dismiss the debrief.
    pub(crate) debrief_due: bool,
    /// As it flies now or would on `join`, or else as in `next`.
    #[serde(flatten)]
    pub(crate) now: PilotInfo,
    /// As it will fly the next mission.
    pub(crate) next: PilotInfo,
    /// A design that this seat alone may choose.
    pub(crate) own_design: Option<Offer>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct PilotInfo {
    pub(crate) call_sign: String,
    /// The key of an offer; none where a scenario sets it.
    pub(crate) design: Option<String>,
    pub(crate) design_name: String,
    #[ts(type = "string")]
    pub(crate) experience: Experience,
    /// Whether it is overweight, or breaks another construction rule.
    pub(crate) illegal: bool,
    /// None for a mech that fights alone.
    pub(crate) team: Option<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct Bot {
    pub(crate) name: String,
    pub(crate) design_name: String,
    pub(crate) illegal: bool,
    pub(crate) team: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
pub enum Team {
    Pilots,
    Raiders,
    Rangers,
    Nomads,
}

impl Team {
    pub(crate) const ALL: [Self; 4] = [Self::Pilots, Self::Raiders, Self::Rangers, Self::Nomads];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pilots => "Pilots",
            Self::Raiders => "Raiders",
            Self::Rangers => "Rangers",
            Self::Nomads => "Nomads",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
pub(crate) struct Settings {
    pub(crate) duration: f64,
    pub(crate) bots: usize,
    pub(crate) skill: &'static str,
    #[ts(type = "string")]
    pub(crate) light: Light,
    pub(crate) fog: bool,
    #[ts(type = "string")]
    pub(crate) ground: Landform,
    #[ts(type = "string")]
    pub(crate) climate: Climate,
    /// Whether those who have chosen no team fight as pilots against bots.
    pub(crate) teams: bool,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Offer {
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) mass: f64,
    pub(crate) top_speed: f64,
    pub(crate) twists: bool,
    #[ts(type = "string[]")]
    pub(crate) weapons: Vec<Kind>,
    #[ts(type = "Look")]
    pub(crate) look: Look,
    /// The construction rules that it breaks, its weight first.
    pub(crate) faults: Vec<String>,
    /// What it lost on import, in one line.
    pub(crate) lost: Option<String>,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct MissionOffer {
    pub(crate) name: String,
    #[ts(type = r#""lesson" | "mission""#)]
    pub(crate) kind: MissionKind,
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) briefing: String,
    /// None where the difficulty changes nothing.
    pub(crate) difficulties: &'static [&'static str],
    /// Whether it is the file that was brought.
    pub(crate) own: bool,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct Chosen {
    pub(crate) name: String,
    #[ts(type = "string")]
    pub(crate) difficulty: Difficulty,
}
