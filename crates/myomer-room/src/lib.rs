//! The room: seats, a lobby and a mission, and what each connection is told of them.
//!
//! It takes messages and beats as arguments and returns messages. It has no socket, clock, thread or file, so the
//! server and the site run the same one. Only they call this crate, and none of it is promised: docs/protocol.md is.
//!
//! # Layout
//!
//! From the ground up: `protocol` has every message as a type, from which the pages' types are generated. `frame`
//! is what there is to tell at one beat. `room` takes calls, decides who may do what, steps the arena, and returns
//! answers and frames. `feed` turns frames into what one client asked for and may see, and a `connection` reads
//! that client's messages. `recorder` writes a mission down, and `replay` opens one for the viewer. `local` joins a
//! room, its connections and its recorder on one thread.

#![doc(hidden)]
#![allow(missing_docs, reason = "the crate has no public API")]
#![forbid(unsafe_code)]

mod connection;
pub mod feed;
pub mod frame;
mod fuzzing;
mod local;
pub mod protocol;
mod recorder;
pub mod replay;
mod room;
mod titles;

pub use connection::{Connection, Heard, read_hello};
pub use fuzzing::parse_message;
pub use local::LocalRoom;
pub use recorder::MissionRecorder;
pub use room::{Answer, Ask, Call, Client, ClientKind, Effect, Input, Room, Setup};
pub use titles::titles;
