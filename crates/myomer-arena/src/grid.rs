//! A square of cells, so that looking for what is near costs the same however much is far.

use glam::DVec2;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    half_size: f64,
    cells_per_metre: f64,
    side: usize,
    /// Each in rising order, so that what a search finds first does not depend on history.
    cells: Vec<Vec<u32>>,
}

impl Grid {
    /// What lies beyond `half_size` counts as in the nearest cell.
    pub(crate) fn new(half_size: f64, side: usize) -> Self {
        let side = side.max(1);
        Self {
            half_size,
            cells_per_metre: side as f64 / (2.0 * half_size),
            side,
            cells: vec![Vec::new(); side * side],
        }
    }

    #[inline]
    fn line_of(&self, metres: f64) -> usize {
        (((metres + self.half_size) * self.cells_per_metre) as u32 as usize).min(self.side - 1)
    }

    #[inline]
    pub(crate) fn cell_of(&self, point: DVec2) -> usize {
        if self.side == 1 { 0 } else { self.line_of(point.y) * self.side + self.line_of(point.x) }
    }

    pub(crate) fn insert(&mut self, cell: usize, item: u32) {
        let items = &mut self.cells[cell];
        items.insert(items.partition_point(|other| *other < item), item);
    }

    pub(crate) fn remove(&mut self, cell: usize, item: u32) {
        self.cells[cell].retain(|other| *other != item);
    }

    /// Puts an item in every cell that a box touches.
    pub(crate) fn cover(&mut self, low: DVec2, high: DVec2, item: u32) {
        for row in self.line_of(low.y)..=self.line_of(high.y) {
            for column in self.line_of(low.x)..=self.line_of(high.x) {
                self.insert(row * self.side + column, item);
            }
        }
    }

    /// Visits the items of every cell within `margin` of the box between two corners.
    #[inline]
    pub(crate) fn near(&self, one: DVec2, other: DVec2, margin: f64, mut visit: impl FnMut(u32)) {
        if let [only] = self.cells.as_slice() {
            return only.iter().copied().for_each(visit);
        }
        let (low, high) = (one.min(other) - margin, one.max(other) + margin);
        let (first, last) = (self.line_of(low.x), self.line_of(high.x));
        for row in self.line_of(low.y)..self.line_of(high.y) + 1 {
            for items in &self.cells[row * self.side + first..row * self.side + last + 1] {
                items.iter().copied().for_each(&mut visit);
            }
        }
    }
}
