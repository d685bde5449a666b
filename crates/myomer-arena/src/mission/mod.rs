//! Objectives and triggers: what a scenario asks of its pilots, and what it does in answer.
//!
//! The scenario's reader resolves every name, so a [`Mission`] holds only indices. It knows a mech by its *role*, which is
//! its place in the file: a reserve has no id until it arrives, and friends share the role of the first seat.

mod condition;
mod definition;
mod director;
mod guidance;
mod progress;
mod situation;
mod text;
mod words;

pub(crate) use condition::{Bounds, Condition, Count, EventFilter};
pub(crate) use definition::{Action, Change, Effect, End, Marked, Trigger};
pub use definition::{Mission, Objective};
pub(crate) use director::Director;
pub use progress::{Marker, MarkerKind, Message, ObjectiveResult, Progress};
pub(crate) use situation::{Cast, Place, Role, Situation};
pub use text::plain_text;
pub(crate) use text::{Piece, Text, check_token, split_tokens};
pub use words::{Difficulty, MissionKind};
