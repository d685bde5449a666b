//! Myomer's own host: a world for mechs to fight in.
//!
//! A [`Scenario`] says who fights where. An [`Arena`] plays it tick by tick: it moves the shots, decides
//! who sees whom, and lets bots fly the mechs that have them. A [`Tally`] watches it and gives a
//! [`Summary`]; a [`Recorder`] writes it down, and a [`Recording`] reads that back.
//!
//! ```
//! use myomer_arena::{Arena, Scenario};
//!
//! let black_hawk = myomer_formats::stock("black-hawk").unwrap();
//! let mut arena = Arena::new(&Scenario::duel(&black_hawk, &black_hawk, 7))?;
//! while !arena.is_over() {
//!     arena.step();
//! }
//! println!("{:?} won after {} ticks", arena.winner(), arena.tick());
//! # Ok::<(), myomer_arena::ScenarioError>(())
//! ```
//!
//! # Layout
//!
//! `arena` lists the steps of a tick. `world` has the ground, sight, shots and collisions; `bot` the
//! pilots' rules; `scenario`, `summary` and `recording` what goes in and comes out.

#![forbid(unsafe_code)]

mod arena;
mod bot;
mod columns;
mod dice;
mod event;
mod orders;
mod recording;
mod rewind;
mod scenario;
mod score;
mod summary;
mod world;

pub use arena::Arena;
pub use bot::Pilot;
pub use columns::Column;
pub use event::{ArenaEvent, Happening};
pub use orders::OrderError;
pub use recording::{
    Difference, Divergence, RecordedAttribute, RecordedMech, Recorder, Recording, RecordingError, Second,
    Verified,
};
pub use rewind::ArenaSnapshot;
pub use scenario::{
    Entrant, Ground, Light, LoadedScenario, MAX_MECHS, MAX_SECONDS, Obstacle, Scenario, ScenarioError,
    scenario_schema,
};
pub use score::{Death, Score};
pub use summary::{MechSummary, Moment, Summary, Tally, Tank, WeaponSummary, ZoneSummary};
pub use world::{Contact, Hull, Projectile};
