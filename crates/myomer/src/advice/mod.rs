//! Advice: what will happen to a mech, and what to do about it.
//!
//! `plant` reads the gauges, and `rules` propose remedies from them. The `engineer` applies the likely ones at once.
//! The `mech_tech` first tries each on a `forecast`, and offers the pilot those that help.

mod duty;
mod engineer;
mod forecast;
mod holding;
mod mech_tech;
mod plant;
mod rules;
mod warning;

pub use duty::Duty;
pub use engineer::Engineer;
pub use forecast::{Forecast, Foreseen};
pub use warning::{Problem, Severity, Warning};
