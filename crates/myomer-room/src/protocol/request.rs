//! What a client may send.

use myomer::Experience;
use myomer_arena::{Climate, Difficulty, Landform, Light};
use serde::Deserialize;
use serde_json::Value as Json;
use ts_rs::TS;

use super::fault::{Code, Fault};
use super::room::Team;
use super::subscription::Subscription;
use super::{MAX_MESSAGE_BYTES, PROTOCOL_VERSION};

const LONGEST_ID: usize = 64;

#[derive(Debug)]
pub(crate) enum Incoming {
    /// A command, still to be checked against a design, and the instructor's `for`.
    Command(Json, Option<Json>),
    Hello(Hello),
    Subscribe(Subscription),
    Request(Request),
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Hello {
    #[serde(rename = "protocol")]
    _protocol: u32,
    pub token: Option<String>,
    pub seat: Option<usize>,
    /// Seconds of silence after which the server is to drop this client, if that is sooner than its own limit.
    pub patience: Option<f64>,
}

// Empty braces make serde refuse stray fields.
/// What the room decides on.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "RoomRequest")]
pub enum Request {
    Ping {},
    Release {},
    Attend {},
    /// A warning's `cure` and `then`.
    Cure {
        #[ts(type = "Command")]
        command: Json,
        #[ts(optional, type = "Command | null")]
        then: Option<Json>,
    },
    Pilot(PilotChoice),
    Team(TeamChoice),
    Ready {
        value: bool,
    },
    Join {},
    Leave {},
    Watch {
        mech: Option<u32>,
    },
    Dismiss {},
    Settings(SettingsChoice),
    /// A name from `missions`, or none for a free fight.
    Choose {
        mission: Option<String>,
        #[ts(optional, type = "string")]
        difficulty: Option<Difficulty>,
    },
    /// A scenario file, which is then chosen.
    MissionFile {
        name: String,
        text: String,
    },
    Retry {
        #[ts(optional)]
        from_start: Option<bool>,
    },
    Start {},
    Pause {
        value: bool,
    },
    End {},
}

#[rustfmt::skip]
const TYPES: [&str; 20] = [
    "hello", "subscribe", "ping", "release", "attend", "pilot", "team", "ready", "join", "leave", "watch",
    "dismiss", "settings", "start", "pause", "end", "cure", "choose", "mission-file", "retry",
];

#[derive(Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PilotChoice {
    pub(crate) call_sign: Option<String>,
    pub(crate) design: Option<String>,
    #[ts(optional, type = "string")]
    pub(crate) experience: Option<Experience>,
}

/// With neither `seat` nor `bot`, it is for the sender's seat.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TeamChoice {
    #[ts(optional)]
    pub(crate) seat: Option<usize>,
    #[ts(optional)]
    pub(crate) bot: Option<usize>,
    /// With none it fights alone.
    pub(crate) team: Option<Team>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SettingsChoice {
    pub(crate) duration: Option<f64>,
    pub(crate) bots: Option<usize>,
    pub(crate) skill: Option<String>,
    #[ts(optional, type = "string")]
    pub(crate) light: Option<Light>,
    pub(crate) fog: Option<bool>,
    #[ts(optional, type = "string")]
    pub(crate) ground: Option<Landform>,
    #[ts(optional, type = "string")]
    pub(crate) climate: Option<Climate>,
    pub(crate) teams: Option<bool>,
}

/// A message's `id`, which its answer repeats, and the rest of it.
pub(crate) fn parse(text: &str) -> (Option<Json>, Result<Incoming, Fault>) {
    if text.len() > MAX_MESSAGE_BYTES {
        return (None, Err(too_large()));
    }
    let mut fields = match serde_json::from_str(text) {
        Ok(Json::Object(fields)) => fields,
        Ok(_) => return (None, Err(Code::BadMessage.because("a message must be a JSON object"))),
        Err(error) => return (None, Err(Code::BadMessage.because(format!("not JSON: {error}")))),
    };
    let id = fields.shift_remove("id");
    let is_short = |id: &Json| id.is_number() || id.as_str().is_some_and(|id| id.len() <= LONGEST_ID);
    if !id.as_ref().is_none_or(is_short) {
        let text = format!("`id` must be a number, or text of at most {LONGEST_ID} bytes");
        return (None, Err(Code::BadMessage.because(text)));
    }
    (id, read(fields))
}

fn read(mut fields: serde_json::Map<String, Json>) -> Result<Incoming, Fault> {
    if fields.contains_key("do") {
        let mech = fields.shift_remove("for");
        return Ok(Incoming::Command(fields.into(), mech));
    }
    let Some(Json::String(kind)) = fields.shift_remove("type") else {
        return Err(Code::BadMessage.because("a message needs `do` (a command) or `type`"));
    };
    let kind = myomer::UnknownName::position(&kind, &TYPES)
        .map(|found| TYPES[found])
        .map_err(|unknown| Code::BadMessage.because(format!("the `type` {unknown}")))?;
    let bad = |error| Code::BadMessage.because(format!("`{kind}`: {error}"));
    match kind {
        // The version comes first, since a newer client may send fields that are unknown here.
        "hello" if fields.get("protocol") != Some(&PROTOCOL_VERSION.into()) => Err(Code::Protocol.because(
            format!("this server speaks `protocol` {PROTOCOL_VERSION}; a newer one needs a newer Myomer"),
        )),
        "hello" => serde_json::from_value(fields.into()).map(Incoming::Hello).map_err(bad),
        "subscribe" => serde_json::from_value(fields.into()).map(Incoming::Subscribe).map_err(bad),
        _ => {
            fields.insert("type".into(), kind.into());
            serde_json::from_value(fields.into()).map(Incoming::Request).map_err(bad)
        }
    }
}

pub fn too_large() -> Fault {
    Code::TooLarge.because(format!("a message may have {} KiB at most", MAX_MESSAGE_BYTES >> 10))
}
