//! Gradient noise: smooth, random swells.

use glam::DVec2;

use crate::dice::Dice;
use crate::geometry::along;

/// The noise repeats after so many swells.
const PERIOD: usize = 64;

pub(super) struct Noise {
    /// The slope at each point of its lattice.
    gradients: Vec<DVec2>,
    /// Turns and scales a point on to the lattice, so that no two noises line up.
    turn: DVec2,
    shift: DVec2,
}

impl Noise {
    /// Swells that are about `width` metres across.
    pub(super) fn new(dice: &mut Dice, width: f64) -> Self {
        let directions: [DVec2; 16] = std::array::from_fn(|nth| along(22.5 * nth as f64) * 1.6);
        Self {
            gradients: (0..PERIOD * PERIOD).map(|_| directions[dice.between(0.0, 15.999) as usize]).collect(),
            turn: along(dice.between(0.0, 360.0)) / width,
            // Far enough to keep every point positive, where a cast rounds down.
            shift: DVec2::new(dice.between(0.0, 1.0), dice.between(0.0, 1.0)) + 1e6,
        }
    }

    /// From about -1 to 1.
    pub(super) fn at(&self, point: DVec2) -> f64 {
        let point = self.turn.rotate(point) + self.shift;
        let (column, row) = (point.x as u32, point.y as u32);
        let inside = point - DVec2::new(column.into(), row.into());
        let corner = |east: u32, north: u32| {
            let at = (row + north) as usize % PERIOD * PERIOD + (column + east) as usize % PERIOD;
            self.gradients[at].dot(inside - DVec2::new(east.into(), north.into()))
        };
        let (east, north) = (ease(inside.x), ease(inside.y));
        mix(mix(corner(0, 0), corner(1, 0), east), mix(corner(0, 1), corner(1, 1), east), north)
    }
}

/// Rises from 0 at 0 to 1 at 1, and is level at both ends and beyond them.
pub(super) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub(super) fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
