//! The inside of a mech, as the 1995 "Tesla" cockpit pods simulated it: every part has its own
//! temperature, valves route the coolant, generators charge the weapons, and damage spreads through it all.
//!
//! This crate is one mech and nothing else: no files, clock, threads or `unsafe`. A [`Design`] is
//! checked once and shared. A [`Mech`] takes [`Command`]s, steps at 60 Hz, and gives [`Event`]s and
//! [`Attribute`]s. The same inputs give the same bits on every platform. The `myomer-formats` crate
//! reads designs from files, and has the stock ones.
//!
//! ```
//! use myomer::{Command, EventKind, Mech, Setup, Weapons};
//!
//! let design = myomer_formats::stock("black-hawk").unwrap();
//! let temperature = design.attribute("PPC/temperature")?;
//! let mut mech = Mech::new(&design, Setup::default())?;
//!
//! mech.command(Command::Trigger(Weapons::One(design.part("PPC")?), true))?;
//! while !mech.drain_events().any(|event| matches!(event.kind, EventKind::Fired { .. })) {
//!     mech.step();
//! }
//! assert!(mech.number(temperature) > 650.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Layout
//!
//! The modules below stand in four floors, and none imports from a floor above its own. `step` has the phases of a tick.

#![forbid(unsafe_code)]

// The ground: plain values, and the authored design with its checks.
mod authored;
mod command;
mod dice;
mod event;
mod ids;
mod prefetch;
mod reuse;
mod revision;
mod setup;
mod shot;
mod stored;
mod time;
mod vector;
mod words;

// The domains. Each has its built constants, its private state and a few verbs.
mod coolant;
mod damage;
mod equipment;
mod heat;
mod motion;
mod power;
mod watchers;
mod weapons;

// The joints, which hand one domain's output to the next.
pub mod design;
mod factory;
mod harm;
mod json;
mod obey;
mod service;
mod state;
mod step;
mod tick;

// The mech, and the ways to read and copy it.
mod advice;
mod mech;
mod replication;
mod snapshot;
mod telemetry;

pub use advice::{Duty, Engineer, Forecast, Foreseen, Problem, Severity, Warning};
pub use authored::{HEAT_UNIT, PANELS, VALVE_POSITIONS};
pub use command::{Authority, Command, CommandError, PowerMode, Refusal, Verb, Weapons};
pub use design::{DamageType, Design, Family, Kind, Switch};
pub use equipment::{Device, DeviceState, Effects};
pub use event::{Cause, Event, EventKind};
pub use heat::HeatLevel;
pub use ids::Part;
pub use mech::Mech;
pub use power::{GeneratorState, PowerState};
pub use replication::{Cue, Master, Replicant, UpdateError};
pub use setup::{Experience, Flight, Placement, Rules, Setup, SetupError, Surface};
pub use shot::{Hits, Impact, Shot};
pub use snapshot::{Carried, Digest, Snapshot, SnapshotError};
pub use telemetry::{
    Attribute, AttributeInfo, AttributePattern, Button, Cluster, DamageRecord, DamageStream, Hud, Ledger,
    Panel, Pip, Pose, Reading, Senses, StreamError, Values,
};
pub use time::{Clock, Frame, TICK_SECONDS, TICKS_PER_SECOND, seconds, ticks};
pub use weapons::{Ballistics, BinState, Outage, WeaponState};
pub use words::UnknownName;

/// Rises whenever the same inputs would give other results. Digests and replicant updates hold within one version.
pub const MODEL_VERSION: u32 = 3;
