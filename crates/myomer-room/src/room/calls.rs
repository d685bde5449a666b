//! What goes into the room, and what comes out.

use myomer::{Command, Design};
use myomer_arena::{Arena, Entrant, Pilot, ScenarioError};
use serde_json::Value as Json;

use crate::protocol::{Fault, Request, Role};

/// Tells one connection from another.
pub type Client = u64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClientKind {
    Screen,
    /// Switches and lamps. They have a seat's authority, but are no sign that its pilot is there.
    Board,
}

pub enum Call {
    Arrive(Client, Role, ClientKind),
    Depart(Client),
    /// With the `id` that its answer repeats.
    Ask(Client, Option<Json>, Ask),
    /// Replaces or withdraws a seat's own design. The seat flies it if it chooses it now, or had chosen the last.
    Offer {
        seat: usize,
        design: Option<Design>,
        is_chosen: bool,
    },
    /// Whether nobody can see the screens, as in a hidden tab. The mission is paused for as long.
    Hidden(bool),
    /// The recording of this mission has gone wrong.
    RecordingFault(u64, String),
}

pub enum Ask {
    Request(Request),
    /// A command in its JSON form, and the instructor's `for`.
    Command {
        json: Json,
        mech: Option<Json>,
    },
}

/// What the room wants done.
pub enum Effect {
    Answer(Client, Answer),
    /// A mission starts. One that is tried again has `played` some ticks already, each after these inputs.
    BeginRecording {
        number: u64,
        start: Box<Arena>,
        played: Vec<Vec<Input>>,
    },
    /// It has run a tick, after these.
    RecordTick(Vec<Input>),
    EndRecording,
}

pub enum Answer {
    /// A whole `done` or `error` message.
    Say(String),
    Dismiss(Fault),
}

/// All that the room ever does to an arena between ticks, so that a copy which is given the same stays equal.
#[derive(Clone)]
pub enum Input {
    Command(u32, Command),
    /// A seat takes this mech from its bot.
    TakeOver(u32),
    Join(Box<Entrant>),
}

impl Input {
    /// Only a mech that joins can be refused, and the arena is then as it was.
    pub fn give(&self, arena: &mut Arena) -> Result<(), ScenarioError> {
        match self {
            Self::Command(mech, command) => {
                let accepted = arena.command(*mech, *command);
                debug_assert_eq!(accepted, Ok(()), "the room checked it");
            }
            Self::TakeOver(mech) => arena.set_pilot(*mech, Pilot::None),
            Self::Join(entrant) => drop(arena.join(entrant)?),
        }
        Ok(())
    }
}
