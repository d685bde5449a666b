//! A square of cells, so that looking for what is near costs the same however much is far.

use glam::DVec2;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    half_size: f64,
    cells_per_metre: f64,
    side: usize,
    /// The middle of the last line, counted in cells.
    last_middle: f64,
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
            last_middle: side as f64 - 0.5,
            cells: vec![Vec::new(); side * side],
        }
    }

    /// The column and the row of a point.
    #[inline]
    fn lines_of(&self, point: DVec2) -> [usize; 2] {
        // Adding this leaves a whole number in the low bits, which is quicker than a cast that checks its range.
        const WHOLE: f64 = (1_u64 << 52) as f64;
        let lines = (point + self.half_size) * self.cells_per_metre;
        lines.to_array().map(|line| {
            let line = if line > 0.5 { line } else { 0.5 };
            let line = if line < self.last_middle { line } else { self.last_middle };
            (line - 0.5 + WHOLE).to_bits() as u32 as usize
        })
    }

    #[inline]
    pub(crate) fn cell_of(&self, point: DVec2) -> usize {
        if self.side == 1 {
            return 0;
        }
        let [column, row] = self.lines_of(point);
        row * self.side + column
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
        let ([left, bottom], [right, top]) = (self.lines_of(low), self.lines_of(high));
        for row in bottom..=top {
            for column in left..=right {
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
        let ([left, bottom], [right, top]) = (self.lines_of(low), self.lines_of(high));
        for row in bottom..top + 1 {
            for items in &self.cells[row * self.side + left..row * self.side + right + 1] {
                items.iter().copied().for_each(&mut visit);
            }
        }
    }
}
