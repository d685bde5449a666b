//! Myomer's own host: a world for mechs to fight in.
//!
//! A [`Scenario`] says who fights where, and its [`Mission`] what for.
//! An [`Arena`] plays it tick by tick: it moves the shots, decides
//! who sees whom, and lets bots fly the mechs that have them. A [`Tally`] watches it and gives a
//! [`Summary`]; a [`Recorder`] writes it down, and a [`Recording`] reads that back.
//! A [`Controller`] turns an [`Observation`] into commands. Our [`Bot`] is one, and also flies in other hosts.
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
//! Each module imports only those after it: `recording` and `summary` watch an `arena`, which joins a
//! `scenario`, its `mission`, the `bot`s, the `score` and the `world`. That has sight, shots and collisions, on the `ground`.
//! Bots know the world only through an `observation`.

#![forbid(unsafe_code)]

mod arena;
mod bot;
mod dice;
mod evasion;
mod event;
mod geometry;
mod grid;
mod ground;
mod hull;
mod mission;
mod observation;
mod odds;
mod orders;
mod pilot;
mod profile;
mod recording;
mod scenario;
mod score;
mod summary;
mod world;

pub use arena::{Arena, ArenaSnapshot, Column};
pub use bot::Bot;
pub use event::{ArenaEvent, Happening, ObjectiveState};
pub use ground::{Building, Climate, Ground, Landform, Light, Obstacle, Pool, Relief, ReliefError, Terrain};
pub use hull::Hull;
pub use mission::{
    Difficulty, Marker, MarkerKind, Message, Mission, MissionKind, Objective, ObjectiveResult, Progress,
    plain_text,
};
pub use observation::{Contact, Controller, DECISION_TICKS, Goal, Observation};
pub use odds::{Odds, shot_worth};
pub use orders::OrderError;
pub use pilot::Pilot;
pub use profile::Profile;
pub use recording::{
    Difference, Divergence, Playback, RecordedAttribute, RecordedMech, Recorder, Recording, RecordingError,
    Second, Verified,
};
pub use scenario::{
    Entrant, LoadedScenario, MAX_MECHS, MAX_SECONDS, Scenario, ScenarioError, scenario_schema,
};
pub use score::{Death, Score};
pub use summary::{
    MechSummary, Moment, Ramming, Summary, Tally, Tank, TeamSummary, WeaponSummary, ZoneSummary,
};
pub use world::Projectile;
