//! The world outside the mechs. x runs east, y north and z up; all of its numbers are ours.

mod collision;
mod crowd;
mod flight;
mod geometry;
mod grid;
mod gunnery;
mod sight;
mod terrain;

pub(crate) use crowd::Crowd;
pub use crowd::Hull;
pub use flight::Projectile;
pub(crate) use geometry::{Cylinder, along, bearing_of, turn_between};
pub use sight::Contact;
pub(crate) use terrain::Terrain;
