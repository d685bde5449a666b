//! A recording that is open in the viewer: simulated again where this release can, and otherwise as it is stored.

mod open;
mod overview;
mod samples;

pub use open::Replay;
pub use overview::Overview;
pub use samples::Track;
