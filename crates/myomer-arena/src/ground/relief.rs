//! The ground's heights on a grid, and the surface that they span.

use std::fmt;
use std::sync::Arc;

use glam::{DVec2, DVec3};
use myomer::Surface;
use myomer::design::Range;
use serde::{Deserialize, Serialize};

const SIZES: Range = Range::within(1.0, 250_000.0);
const ALTITUDES: Range = Range::within(-100_000.0, 100_000.0);
/// Metres to which a host's heights are rounded.
const FINE_STEP: f64 = 1.0 / 256.0;

/// The heights of a square of ground, whose middle is at x = y = 0. Ask a [`Terrain`](crate::Terrain) about them.
///
/// Each cell of the grid is two flat triangles, which meet on its diagonal from south-west to north-east. Beyond the
/// square, the height of its edge goes on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Relief {
    side: usize,
    /// Metres between two points.
    cell: f64,
    /// Metres for each unit of `heights`.
    step: f64,
    heights: Arc<[i32]>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    side: usize,
    cell: f64,
    step: f64,
    heights: Vec<i32>,
}

/// Why heights or a picture make no [`Relief`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReliefError(pub(super) String);

pub(super) fn within(what: &str, range: Range, value: f64) -> Result<(), ReliefError> {
    range.objection(value).map_or(Ok(()), |objection| Err(ReliefError(format!("{what} {objection}"))))
}

fn check_grid(side: usize, count: usize, size: f64) -> Result<(), ReliefError> {
    if !(2..=Relief::MAX_SIDE).contains(&side) || side * side != count {
        return Err(ReliefError(format!(
            "the heights must make a square of 2 to {} points a side, and there are {count} of them",
            Relief::MAX_SIDE
        )));
    }
    within("the ground's size", SIZES, size)
}

impl TryFrom<Stored> for Relief {
    type Error = ReliefError;

    fn try_from(Stored { side, cell, step, heights }: Stored) -> Result<Self, ReliefError> {
        check_grid(side, heights.len(), cell * side.saturating_sub(1) as f64)?;
        heights.iter().try_for_each(|units| within("a height", ALTITUDES, f64::from(*units) * step))?;
        Ok(Self { side, cell, step, heights: heights.into() })
    }
}

impl From<Relief> for Stored {
    fn from(Relief { side, cell, step, heights }: Relief) -> Self {
        Self { side, cell, step, heights: heights.to_vec() }
    }
}

impl fmt::Debug for Relief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Relief").field("side", &self.side).field("cell", &self.cell).finish_non_exhaustive()
    }
}

/// The triangle that a point is over.
struct Triangle {
    column: usize,
    row: usize,
    /// From the cell's south-west corner, in cells.
    inside: DVec2,
}

impl Triangle {
    fn is_south_east(&self) -> bool {
        self.inside.x >= self.inside.y
    }
}

impl Relief {
    /// The most points a side.
    pub const MAX_SIDE: usize = 513;

    /// Ground of `size` metres a side, from a square of heights in metres: row by row from the south-west corner,
    /// with each row running east. They are kept to the nearest 4 mm.
    pub fn new(size: f64, heights: &[f64]) -> Result<Self, ReliefError> {
        check_grid(heights.len().isqrt(), heights.len(), size)?;
        heights.iter().try_for_each(|height| within("a height", ALTITUDES, *height))?;
        Ok(Self::rounded(size, heights, FINE_STEP))
    }

    /// For heights that are known to make a square.
    pub(super) fn rounded(size: f64, heights: &[f64], step: f64) -> Self {
        let side = heights.len().isqrt();
        let heights =
            heights.iter().map(|height| (height / step + 0.5_f64.copysign(*height)) as i32).collect();
        Self { side, cell: size / (side - 1) as f64, step, heights }
    }

    /// Metres a side.
    pub fn size(&self) -> f64 {
        self.cell * self.last()
    }

    pub(super) fn cells_a_side(&self) -> usize {
        self.side - 1
    }

    #[inline]
    fn last(&self) -> f64 {
        f64::from(self.side as u32 - 1)
    }

    /// A point in cells from the south-west corner.
    #[inline]
    fn on_grid(&self, point: DVec2) -> DVec2 {
        point / self.cell + 0.5 * self.last()
    }

    #[inline]
    fn triangle(&self, at: DVec2) -> Triangle {
        let at = at.max(DVec2::ZERO).min(DVec2::splat(self.last()));
        let (column, row) =
            ((at.x as u32).min(self.side as u32 - 2), (at.y as u32).min(self.side as u32 - 2));
        Triangle {
            column: column as usize,
            row: row as usize,
            inside: at - DVec2::new(column.into(), row.into()),
        }
    }

    /// The units at a triangle's south-west corner, at its right angle, and at its north-east corner.
    #[inline]
    fn corners(&self, triangle: &Triangle) -> [f64; 3] {
        let first = triangle.row * self.side + triangle.column;
        let to_right_angle = std::hint::select_unpredictable(triangle.is_south_east(), 1, self.side);
        let units = |offset: usize| f64::from(self.heights[first + offset]);
        [units(0), units(to_right_angle), units(self.side + 1)]
    }

    #[inline]
    fn height_on_grid(&self, at: DVec2) -> f64 {
        let triangle = self.triangle(at);
        let ([start, middle, end], inside) = (self.corners(&triangle), triangle.inside);
        (start + (middle - start) * inside.max_element() + (end - middle) * inside.min_element()) * self.step
    }

    #[inline]
    pub(super) fn height(&self, point: DVec2) -> f64 {
        self.height_on_grid(self.on_grid(point))
    }

    fn is_beyond(&self, cells: f64) -> bool {
        !(0.0..=self.last()).contains(&cells)
    }

    pub(super) fn surface(&self, point: DVec2) -> Surface {
        let at = self.on_grid(point);
        let triangle = self.triangle(at);
        let [start, middle, end] = self.corners(&triangle);
        let rise = if triangle.is_south_east() {
            [middle - start, end - middle]
        } else {
            [end - middle, middle - start]
        };
        let slope = [0, 1]
            .map(|axis| if self.is_beyond(at[axis]) { 0.0 } else { rise[axis] * self.step / self.cell });
        Surface { height: self.height_on_grid(at), slope }
    }

    /// A number that two points share only if they are on one plane.
    #[inline]
    pub(super) fn facet(&self, point: DVec2) -> u32 {
        let at = self.on_grid(point);
        let triangle = self.triangle(at);
        let flags = [triangle.is_south_east(), self.is_beyond(at.x), self.is_beyond(at.y)];
        flags
            .into_iter()
            .fold((triangle.row * self.side + triangle.column) as u32, |id, flag| 2 * id + u32::from(flag))
    }

    /// No triangle rises more than this in a metre.
    pub(super) fn steepest(&self) -> f64 {
        let most_apart = |gap: usize, values: &[i32]| {
            values.iter().zip(&values[gap..]).map(|(one, other)| one.abs_diff(*other)).max().unwrap_or(0)
        };
        let east = self.heights.chunks(self.side).map(|row| most_apart(1, row)).max().unwrap_or(0);
        DVec2::new(east.into(), most_apart(self.side, &self.heights).into()).length() * self.step.abs()
            / self.cell
    }

    pub(super) fn ray(&self, start: DVec3, path: DVec3) -> Ray<'_> {
        let (from, way) = (self.on_grid(start.truncate()), path.truncate() / self.cell);
        let families = [
            Crossings::new(from.x, way.x, 0.0, self.last()),
            Crossings::new(from.y, way.y, 0.0, self.last()),
            Crossings::new(from.x - from.y, way.x - way.y, -self.last(), self.last()),
        ];
        Ray { relief: self, from: from.extend(start.z), way: way.extend(path.z), families }
    }
}

/// A line over a relief. Under it, the ground bends only where it crosses a column, a row or a diagonal of the grid,
/// so those are the only places to look.
pub(super) struct Ray<'a> {
    relief: &'a Relief,
    /// In cells east and north, and in metres up.
    from: DVec3,
    way: DVec3,
    families: [Crossings; 3],
}

impl Ray<'_> {
    /// Metres over the ground, after a share of its way.
    #[inline]
    fn clearance(&self, share: f64) -> f64 {
        let point = self.from + self.way * share;
        point.z - self.relief.height_on_grid(point.truncate())
    }

    pub(super) fn is_blocked(&self) -> bool {
        let is_buried = |share| self.clearance(share) < 0.0;
        self.families.iter().any(|family| family.before(1.0).any(is_buried)) || is_buried(1.0)
    }

    /// The share of its way after which it goes into the ground.
    pub(super) fn first_touch(&self) -> Option<f64> {
        let mut buried = (self.clearance(1.0) < 0.0).then_some(1.0);
        for family in self.families {
            buried =
                family.before(buried.unwrap_or(1.0)).find(|share| self.clearance(*share) < 0.0).or(buried);
        }
        let buried = buried?;
        let clear =
            self.families.iter().filter_map(|family| family.before(buried).last()).fold(0.0, f64::max);
        let (above, below) = (self.clearance(clear).max(0.0), self.clearance(buried));
        Some(clear + (buried - clear) * above / (above - below))
    }
}

/// The shares of a path at which one of its coordinates is a whole number.
#[derive(Clone, Copy)]
struct Crossings {
    first: f64,
    gap: f64,
    count: u32,
}

impl Crossings {
    /// The coordinate goes from `from` to `from + way`, and only the numbers from `least` to `most` count.
    #[inline]
    fn new(from: f64, way: f64, least: f64, most: f64) -> Self {
        let (from, way, least, most) =
            if way < 0.0 { (-from, -way, -most, -least) } else { (from, way, least, most) };
        let passed = if from < least { 0.0 } else { f64::from((from - least) as u32) + 1.0 };
        let next = least + passed;
        let count = if next < from + way { (most - next + 1.0) as u32 } else { 0 };
        Self { first: (next - from) / way, gap: 1.0 / way, count }
    }

    #[inline]
    fn before(self, end: f64) -> impl Iterator<Item = f64> {
        (0..self.count)
            .map(move |nth| self.first + f64::from(nth) * self.gap)
            .take_while(move |share| *share < end)
    }
}
