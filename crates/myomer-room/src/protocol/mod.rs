//! Every message, as a type. docs/protocol.md is the manual, and the pages' `protocol.d.ts` is generated from here.

mod fault;
mod log;
mod message;
mod mission;
mod request;
mod room;
mod scene;
mod subscription;
#[cfg(test)]
mod typescript;
mod values;

pub use fault::{Code, Fault};
pub(crate) use log::{Consequence, LogLine, Note};
pub use message::Timing;
pub(crate) use message::{Debrief, Message, Panel, Update, Welcome};
pub(crate) use mission::{DeviceRole, MechInfo, Mission, PartInfo};
pub use request::{Hello, PilotChoice, Request, SettingsChoice, TeamChoice, too_large};
pub(crate) use request::{Incoming, parse};
pub use room::Team;
pub(crate) use room::{Bot, Chosen, MissionOffer, Offer, Phase, PilotInfo, RoomInfo, SeatInfo, Settings};
pub(crate) use scene::*;
pub use subscription::{Pace, Patterns, Subscription, Topic};
pub use values::Values;
pub(crate) use values::{Raw, raw};

/// The version of the socket and UDP protocol. Within one, messages and fields are only ever added.
pub const PROTOCOL_VERSION: u32 = 1;
/// The largest message that a client may send.
pub const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// The most seats that a server has.
pub const MAX_SEATS: usize = 16;
/// The most mechs in a mission that is served.
pub const MAX_MECHS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Counted from 0 here, and from 1 on the wire.
    Seat(usize),
    Instructor,
}
