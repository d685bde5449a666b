//! What a design looks like from outside: its stance, a section of body for each zone, and each weapon's muzzle.
//!
//! A look changes nothing in a fight. Its lengths are those of a mech 12 m tall, which whoever draws it scales to the
//! mech's own height. x runs to the mech's right, y ahead and z up from its feet.

mod anatomy;
mod armament;
mod body;
mod heat;
mod mounts;

use myomer::design::Key;
use myomer::{Design, Family, Kind, Part};
use serde::Serialize;

use anatomy::Anatomy;
use body::round;
pub use body::{Form, Section, Stance};
pub use heat::zone_heat;
pub use mounts::Mount;

/// A design, as a renderer needs it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Look {
    /// How it stands.
    pub stance: Stance,
    /// How thickset it is, from 0 at 20 t to 1 at 100 t.
    pub bulk: f64,
    /// Picks its paint and trimmings. Designs whose names begin with the same word share it.
    pub style: u8,
    /// Whether it has jump jets.
    pub jets: bool,
    /// Its body. The core comes first.
    pub sections: Vec<Section>,
    /// Its weapons, in the design's order.
    pub mounts: Vec<Mount>,
}

impl Look {
    /// The look of a design.
    pub fn of(design: &Design) -> Self {
        let mass = design.blueprint().mech.number(Key::Mass).unwrap_or_default();
        let bulk = round(((mass - 20.0) / 80.0).clamp(0.0, 1.0));
        let anatomy = Anatomy::of(design);
        let weapons = armament::weapons(design, mass);
        let stance = body::stance(design, &anatomy, &weapons);
        let sections = body::sections(design, &anatomy, &weapons, stance, bulk);
        let chassis = design.name().split(' ').next().unwrap_or_default();
        let has_thrust = |device| design.table(device).number(Key::Thrust) > Some(0.0);
        Self {
            stance,
            bulk,
            style: chassis.bytes().fold(0, |style: u8, byte| style.wrapping_mul(31).wrapping_add(byte)),
            jets: design.parts(Kind::Device).any(has_thrust),
            mounts: mounts::place(design, &weapons, &sections, stance),
            sections,
        }
    }
}

/// A weapon's place in [`Look::mounts`]; `None` if the part is no weapon.
pub fn mount(design: &Design, weapon: Part) -> Option<usize> {
    design.parts(Family::WEAPON).position(|other| other == weapon)
}
