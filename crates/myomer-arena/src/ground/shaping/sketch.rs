//! A grid of numbers that is worked on until it is a relief.

use glam::DVec2;

use super::noise::{ease, mix};
use crate::ground::relief::Relief;

/// Metres between two points, on ground that is small enough for that many.
const CELL: f64 = 12.5;
/// Metres to which heights are rounded.
const STEP: f64 = 1.0 / 16.0;
/// The most that walkable ground is left to rise in a metre east or north. On the diagonal that makes 38°.
const STEEPEST: f64 = 0.55;
/// Metres over which a clearing fades into what is round it, and by which it is above the water.
const CLEARING_FADE: f64 = 90.0;
const FREEBOARD: f64 = 1.5;

/// A place that is kept level, dry and empty.
#[derive(Clone, Copy)]
pub(super) struct Clearing {
    pub(super) centre: DVec2,
    pub(super) radius: f64,
}

#[derive(Clone)]
pub(super) struct Sketch {
    pub(super) size: f64,
    side: usize,
    cell: f64,
    values: Vec<f64>,
}

impl Sketch {
    pub(super) fn new(size: f64) -> Self {
        let side = ((size / CELL).ceil() as usize + 1).min(Relief::MAX_SIDE);
        Self { size, side, cell: size / (side - 1) as f64, values: vec![0.0; side * side] }
    }

    /// How many times wider than usual the ground's features must be, for this grid to show them.
    pub(super) fn stretch(&self) -> f64 {
        (self.cell / CELL).max(1.0)
    }

    fn line_of(&self, metres: f64) -> usize {
        (((metres + self.size / 2.0) / self.cell + 0.5) as usize).min(self.side - 1)
    }

    /// The value at the point of the grid that is nearest.
    pub(super) fn at(&self, point: DVec2) -> f64 {
        self.values[self.line_of(point.y) * self.side + self.line_of(point.x)]
    }

    /// Replaces each value, given its point and what it was.
    pub(super) fn paint(&mut self, value: impl Fn(DVec2, f64) -> f64) {
        self.paint_near(DVec2::ZERO, self.size, value);
    }

    /// The same, for the points within `reach` of `centre` on both axes.
    pub(super) fn paint_near(&mut self, centre: DVec2, reach: f64, value: impl Fn(DVec2, f64) -> f64) {
        for row in self.line_of(centre.y - reach)..=self.line_of(centre.y + reach) {
            for column in self.line_of(centre.x - reach)..=self.line_of(centre.x + reach) {
                let point = DVec2::new(column as f64, row as f64) * self.cell - self.size / 2.0;
                let old = &mut self.values[row * self.side + column];
                *old = value(point, *old);
            }
        }
    }

    /// The value that this share of the points is under.
    pub(super) fn quantile(&self, share: f64) -> f64 {
        let rank = ((self.values.len() - 1) as f64 * share) as usize;
        *self.values.clone().select_nth_unstable_by(rank, f64::total_cmp).1
    }

    /// Levels a clearing, above the water.
    pub(super) fn level(&mut self, Clearing { centre, radius }: Clearing, water_level: f64) {
        let (height, radius) = (self.at(centre).max(water_level + FREEBOARD), radius.max(self.cell));
        self.paint_near(centre, radius + CLEARING_FADE, |point, old| {
            mix(height, old, ease((point.distance(centre) - radius) / CLEARING_FADE))
        });
    }

    /// Cuts down whatever is too steep to walk on.
    pub(super) fn wear_down_cliffs(&mut self) {
        let (side, most) = (self.side, STEEPEST * self.cell);
        // Once from the south-west, and then, turned round, from the north-east.
        for _ in 0..2 {
            for at in 1..side * side {
                let west = if at % side > 0 { self.values[at - 1] } else { f64::INFINITY };
                let south = if at >= side { self.values[at - side] } else { f64::INFINITY };
                self.values[at] = self.values[at].min(west.min(south) + most);
            }
            self.values.reverse();
        }
    }

    pub(super) fn finish(self) -> Relief {
        Relief::rounded(self.size, &self.values, STEP)
    }
}
