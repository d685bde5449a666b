//! Drives real servers on loopback, as a client would.

mod docs;
mod door;
mod hands;
mod load;
mod lobby;
#[path = "../../../../tests/manual.rs"]
mod manual;
mod rig;
mod sight;
mod telemetry;
