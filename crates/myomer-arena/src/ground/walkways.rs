//! Where a mech can walk, as a grid on which routes are planned.

use glam::DVec2;
use pathfinding::prelude::astar;

/// What a step to the next cell costs on level, open ground, and what one on the diagonal does.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
/// What is added for ending beside something, in water, and for each metre climbed.
const BESIDE_BARRIER: u32 = 8;
const WADING: u32 = 3;
const PER_METRE_CLIMBED: f32 = 1.2;
/// The search overrates the way ahead by this many tenths, which finds a route nearly as short after far fewer cells.
const GREED: u32 = 13;

const NEIGHBOURS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// What there is in one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub(super) height: f32,
    pub(super) is_barred: bool,
    pub(super) is_wet: bool,
}

/// A cell's column and row.
type Cell = (i32, i32);

#[derive(Clone, Debug)]
pub(super) struct Walkways {
    side: i32,
    /// Metres a side of a cell.
    spacing: f64,
    patches: Vec<Patch>,
    /// Whether each cell is barred, or next to one that is.
    is_tight: Vec<bool>,
    /// Cells between which a mech can walk share a number, counted from 1. A barred one has 0.
    regions: Vec<u32>,
    largest_region: u32,
}

impl Walkways {
    /// `survey` is given the middle of each cell of a square of `size` metres.
    pub(super) fn new(size: f64, side: usize, survey: impl Fn(DVec2) -> Patch) -> Self {
        let mut walkways = Self {
            side: side as i32,
            spacing: size / side as f64,
            patches: Vec::new(),
            is_tight: vec![false; side * side],
            regions: vec![0; side * side],
            largest_region: 0,
        };
        walkways.patches = walkways.cells().map(|cell| survey(walkways.middle(cell))).collect();
        let (mut regions, mut most_cells) = (0, 0);
        for (at, cell) in walkways.cells().enumerate() {
            if walkways.patches[at].is_barred {
                for (east, north) in NEIGHBOURS.into_iter().chain([(0, 0)]) {
                    if let Some(near) = walkways.index((cell.0 + east, cell.1 + north)) {
                        walkways.is_tight[near] = true;
                    }
                }
            } else if walkways.regions[at] == 0 {
                regions += 1;
                let cells = walkways.flood(cell, regions);
                if cells > most_cells {
                    (most_cells, walkways.largest_region) = (cells, regions);
                }
            }
        }
        walkways
    }

    /// Numbers every cell that can be walked to from `start`, and counts them.
    fn flood(&mut self, start: Cell, region: u32) -> usize {
        let (mut waiting, mut count) = (vec![start], 0);
        while let Some(cell) = waiting.pop() {
            if let Some(at) = self.open(cell).filter(|at| self.regions[*at] == 0) {
                (self.regions[at], count) = (region, count + 1);
                waiting.extend(NEIGHBOURS[..4].iter().map(|(east, north)| (cell.0 + east, cell.1 + north)));
            }
        }
        count
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| (0..side).map(move |column| (column, row)))
    }

    fn index(&self, (column, row): Cell) -> Option<usize> {
        ((0..self.side).contains(&column) && (0..self.side).contains(&row))
            .then(|| (row * self.side + column) as usize)
    }

    fn open(&self, cell: Cell) -> Option<usize> {
        self.index(cell).filter(|at| !self.patches[*at].is_barred)
    }

    fn middle(&self, (column, row): Cell) -> DVec2 {
        (DVec2::new(column.into(), row.into()) + 0.5 * f64::from(1 - self.side)) * self.spacing
    }

    #[inline]
    fn cell_of(&self, point: DVec2) -> Cell {
        let line = |metres: f64| {
            ((metres / self.spacing + 0.5 * f64::from(self.side)) as i32).clamp(0, self.side - 1)
        };
        (line(point.x), line(point.y))
    }

    #[inline]
    fn index_of(&self, point: DVec2) -> usize {
        let (column, row) = self.cell_of(point);
        (row * self.side + column) as usize
    }

    pub(super) fn spacing(&self) -> f64 {
        self.spacing
    }

    /// Whether there may be a barrier within a cell's width of a point.
    #[inline]
    pub(super) fn is_tight(&self, point: DVec2) -> bool {
        self.is_tight[self.index_of(point)]
    }

    /// Whether a point has room around it, and most of the ground can be walked to from it.
    pub(super) fn is_in_the_open(&self, point: DVec2) -> bool {
        !self.is_tight(point) && self.regions[self.index_of(point)] == self.largest_region
    }

    /// Of the open cells nearest to a point that are `wanted`, the one that is least far from it, height included.
    fn nearest(&self, point: DVec2, height: f64, wanted: impl Fn(usize) -> bool) -> Option<(Cell, usize)> {
        let (column, row) = self.cell_of(point);
        let ring = |reach: i32| {
            let sides = move |along| [(along, -reach), (reach, along), (-along, reach), (-reach, -along)];
            (-reach..reach.max(1)).flat_map(sides).map(move |(east, north)| (column + east, row + north))
        };
        let distance = |(cell, at): &(Cell, usize)| {
            (self.middle(*cell) - point).extend(f64::from(self.patches[*at].height) - height).length_squared()
        };
        (0..self.side).find_map(|reach| {
            let fitting =
                ring(reach).filter_map(|cell| Some((cell, self.open(cell).filter(|at| wanted(*at))?)));
            fitting.min_by(|one, other| distance(one).total_cmp(&distance(other)))
        })
    }

    /// The middles of the cells on a short way between two points, each with the ground's height there, last first. If
    /// there is no way, it ends as near as a mech can get.
    pub(super) fn route(&self, from: (DVec2, f64), to: (DVec2, f64)) -> Option<Vec<DVec2>> {
        let (start, first) = self.nearest(from.0, from.1, |_| true)?;
        let (end, _) = self.nearest(to.0, to.1, |at| self.regions[at] == self.regions[first])?;
        let still_to_go = |cell: &Cell| {
            let (east, north) = (cell.0.abs_diff(end.0), cell.1.abs_diff(end.1));
            (STRAIGHT * east.max(north) + (DIAGONAL - STRAIGHT) * east.min(north)) * GREED / 10
        };
        let (cells, _) = astar(&start, |cell| self.steps_from(*cell), still_to_go, |cell| *cell == end)?;
        Some(cells.into_iter().rev().map(|cell| self.middle(cell)).collect())
    }

    fn steps_from(&self, (column, row): Cell) -> impl Iterator<Item = (Cell, u32)> {
        let height = self.patches[(row * self.side + column) as usize].height;
        NEIGHBOURS.into_iter().filter_map(move |(east, north)| {
            let next = (column + east, row + north);
            // A diagonal step may not cut a corner.
            let at = self.open((next.0, row)).and(self.open((column, next.1))).and(self.open(next))?;
            let patch = self.patches[at];
            let cost = if east == 0 || north == 0 { STRAIGHT } else { DIAGONAL }
                + BESIDE_BARRIER * u32::from(self.is_tight[at])
                + WADING * u32::from(patch.is_wet)
                + ((patch.height - height) * PER_METRE_CLIMBED).min(1000.0) as u32;
            Some((next, cost))
        })
    }
}
