//! One client's conversation, from its `hello` on, whatever carries it.

use serde_json::Value as Json;

use crate::feed::{Advisor, Feed};
use crate::frame::Frame;
use crate::protocol::{Code, Fault, Hello, Incoming, Message, PROTOCOL_VERSION, Role, Welcome, parse};
use crate::room::Ask;

/// The least `patience` that a client may ask for, in seconds.
const LEAST_PATIENCE: f64 = 1.0;

pub struct Connection {
    role: Role,
    feed: Feed,
}

/// What is to be done about a client's message.
pub enum Heard {
    /// Pass it to the room, with its `id`.
    Ask(Option<Json>, Ask),
    /// The subscription has changed. Send the answer, if one was asked for.
    Subscribed(Option<String>),
    /// Send this error.
    Refused(String),
}

/// Reads a client's first message.
pub fn read_hello(text: &str) -> Result<Hello, Fault> {
    match parse(text).1? {
        Incoming::Hello(hello) if hello.patience.is_some_and(|seconds| seconds < LEAST_PATIENCE) => {
            Err(Code::BadMessage.because(format!("`patience` must be at least {LEAST_PATIENCE} s")))
        }
        Incoming::Hello(hello) => Ok(hello),
        _ => Err(Code::Protocol.because(format!(
            r#"the first message must be {{"type": "hello", "protocol": {PROTOCOL_VERSION}}}"#
        ))),
    }
}

impl Connection {
    pub fn new(role: Role, advisor: Advisor) -> Self {
        Self { role, feed: Feed::new(role, advisor) }
    }

    /// The answer to `hello`.
    pub fn welcome(&self) -> String {
        let (role, seat) = match self.role {
            Role::Seat(seat) => ("pilot", Some(seat + 1)),
            Role::Instructor => ("instructor", None),
        };
        let (version, valve_positions) = (env!("CARGO_PKG_VERSION"), myomer::VALVE_POSITIONS);
        Message::Welcome(Welcome { protocol: PROTOCOL_VERSION, version, role, seat, valve_positions }).text()
    }

    pub fn hear(&mut self, text: &str) -> Heard {
        let (id, message) = parse(text);
        match message {
            Ok(Incoming::Command(json, mech)) => Heard::Ask(id, Ask::Command { json, mech }),
            Ok(Incoming::Request(request)) => Heard::Ask(id, Ask::Request(request)),
            Ok(Incoming::Subscribe(subscription)) => {
                self.feed.telemetry.subscribe(subscription);
                Heard::Subscribed(id.map(|id| Message::Done { id: &id }.text()))
            }
            Ok(Incoming::Hello(_)) => {
                Heard::Refused(Code::BadMessage.because("`hello` comes once, first").to_message(id.as_ref()))
            }
            Err(fault) => Heard::Refused(fault.to_message(id.as_ref())),
        }
    }

    /// The messages for one frame. A client that is behind can go without the `update`, since the next one has all
    /// that has changed since the last that was sent.
    pub fn tell(&mut self, frame: &Frame, is_behind: bool) -> Vec<String> {
        let mut messages = self.feed.news(frame);
        if !is_behind {
            messages.extend(self.feed.update(frame));
        }
        messages
    }
}
