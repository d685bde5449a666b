//! The authored design: its tables and keys, the checks on them, and who is who among its parts.

mod blueprint;
mod check;
mod directory;
mod fault;
mod hash;
pub(crate) mod keys;
mod kind;
pub(crate) mod layout;
mod rules;
pub(crate) mod shape;
mod tidy;

pub use blueprint::{Blueprint, Place, Table};
pub(crate) use check::check;
pub(crate) use directory::Directory;
pub use fault::{DesignError, Fault};
pub(crate) use hash::hash;
pub use keys::{Key, VALVE_POSITIONS};
pub use kind::{DamageType, Facing, Family, Kind, Owner, Switch};
pub use rules::KeyRule;
pub use shape::{Range, Shape, Value};
pub(crate) use tidy::tidy;

/// The most subsystems that a design may have.
pub const MAX_SUBSYSTEMS: usize = 256;
/// The most zones that a design may have.
pub const MAX_ZONES: usize = 64;
/// The number of engineering panels.
pub const PANELS: u8 = 12;
/// The energy in one unit of heat. Every amount of heat that a user writes or reads is in these units.
pub const HEAT_UNIT: f64 = 1e7;
const MAX_NAME: usize = 96;
const MAX_TEXT: usize = 1000;

/// Whether `name` may name a zone or a subsystem: 1 to 96 of `A-Z`, `a-z`, `0-9`, `_` and `-`.
pub fn is_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.len())
        && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_' || b == b'-')
}

pub(crate) fn bank_conductance(authored: f64, sink_count: f64) -> f64 {
    authored * 0.1 * sink_count
}

pub(crate) fn default_gear(weapon: &Table) -> usize {
    let last = weapon.numbers(Key::Gears).map_or(0, |gears| gears.len().saturating_sub(1));
    weapon.number(Key::DefaultGear).map_or(last.min(2), |gear| gear as usize)
}
