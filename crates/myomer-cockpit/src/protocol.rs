//! What a client may send, and the errors that it can get back. docs/protocol.md is the manual.

use myomer::Experience;
use myomer_arena::Light;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::feed::Subscription;

/// The version of the socket and UDP protocol. Within one, messages and fields are only ever added.
pub const PROTOCOL_VERSION: u32 = 1;
/// The largest message that a client may send.
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
const LONGEST_ID: usize = 64;
const LONGEST_ERROR: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Counted from 0 here, and from 1 on the wire.
    Seat(usize),
    Instructor,
}

#[derive(Debug)]
pub(crate) enum Message {
    /// A command, still to be checked against a design, and the instructor's `for`.
    Command(Json, Option<Json>),
    Hello(Hello),
    Subscribe(Subscription),
    Request(Request),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hello {
    #[serde(rename = "protocol")]
    _protocol: u32,
    pub(crate) token: Option<String>,
    pub(crate) seat: Option<usize>,
}

/// What the room decides on. Empty braces make serde refuse stray fields.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Request {
    Ping {},
    Release {},
    Pilot(PilotChoice),
    Ready { value: bool },
    Leave {},
    Settings(SettingsChoice),
    Start {},
    Pause { value: bool },
    End {},
}

const TYPES: [&str; 11] =
    ["hello", "subscribe", "ping", "release", "pilot", "ready", "leave", "settings", "start", "pause", "end"];

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PilotChoice {
    pub(crate) call_sign: Option<String>,
    pub(crate) design: Option<String>,
    pub(crate) experience: Option<Experience>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SettingsChoice {
    pub(crate) duration: Option<f64>,
    pub(crate) bots: Option<usize>,
    pub(crate) skill: Option<String>,
    pub(crate) light: Option<Light>,
    pub(crate) fog: Option<bool>,
    pub(crate) teams: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Code {
    BadMessage,
    BadCommand,
    Forbidden,
    NotNow,
    Protocol,
    Unauthorized,
    Full,
    TooLarge,
    TooFast,
    TooSlow,
    Closing,
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) code: Code,
    pub(crate) text: String,
}

impl Code {
    pub(crate) fn because(self, text: impl ToString) -> Fault {
        Fault { code: self, text: text.to_string().chars().take(LONGEST_ERROR).collect() }
    }
}

impl Fault {
    pub(crate) fn to_message(&self, id: Option<&Json>) -> String {
        let mut message = json!({ "type": "error", "code": self.code, "text": self.text });
        if let Some(id) = id {
            message["id"] = id.clone();
        }
        message.to_string()
    }
}

/// A message's `id`, which its answer repeats, and the rest of it.
pub(crate) fn parse(text: &str) -> (Option<Json>, Result<Message, Fault>) {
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

fn read(mut fields: serde_json::Map<String, Json>) -> Result<Message, Fault> {
    if fields.contains_key("do") {
        let mech = fields.shift_remove("for");
        return Ok(Message::Command(fields.into(), mech));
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
        "hello" => serde_json::from_value(fields.into()).map(Message::Hello).map_err(bad),
        "subscribe" => serde_json::from_value(fields.into()).map(Message::Subscribe).map_err(bad),
        _ => {
            fields.insert("type".into(), kind.into());
            serde_json::from_value(fields.into()).map(Message::Request).map_err(bad)
        }
    }
}

pub(crate) fn too_large() -> Fault {
    Code::TooLarge.because(format!("a message may have {} KiB at most", MAX_MESSAGE_BYTES >> 10))
}

/// Reads a message as the server does for a seat in a stock Mad Cat, and says what is wrong with it. For fuzzing.
pub fn parse_message(bytes: &[u8]) -> Result<(), String> {
    let (id, message) = parse(str::from_utf8(bytes).map_err(|error| error.to_string())?);
    let design = myomer_formats::stock("mad-cat").expect("a stock design");
    match message.map_err(|fault| fault.to_message(id.as_ref()))? {
        Message::Command(json, _) => {
            myomer::Command::from_json(&design, &json).map(drop).map_err(|error| error.to_string())
        }
        Message::Subscribe(subscription) => {
            crate::feed::Watch::new(&subscription.attributes, [(0, "Pilot", &design)], true);
            Ok(())
        }
        Message::Hello(_) | Message::Request(_) => Ok(()),
    }
}
