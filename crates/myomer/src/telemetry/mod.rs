//! The ways out of a mech: events, attributes, the ledger, warnings and panels.

mod attributes;
mod catalogue;
mod event;
mod ledger;
mod mech_tech;
mod panel;

pub(crate) use attributes::Catalogue;
pub use attributes::{Attribute, AttributeInfo, Reading, Values};
pub(crate) use event::EventQueue;
pub use event::{Event, EventKind};
pub use ledger::Ledger;
pub use mech_tech::{Problem, Severity, Warning};
pub use panel::{Button, Cluster, PANELS, Panel};
