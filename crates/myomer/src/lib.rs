//! The inside of a mech: heat, coolant, power, weapons and damage.

#![forbid(unsafe_code)]

pub mod design;
mod words;

pub use design::{DamageType, Design, Kind};
pub use words::UnknownName;

/// The length of one tick.
pub const TICK_SECONDS: f64 = 1.0 / 60.0;
/// The energy in one unit of heat.
pub const HEAT_UNIT: f64 = 1e7;
/// The number of engineering panels.
pub const PANELS: u8 = 12;
