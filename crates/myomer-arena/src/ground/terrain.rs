//! The one place that knows the shape of the ground. Asking what is near a place costs the same however much is far.

use std::sync::OnceLock;

use glam::{DVec2, DVec3};
use myomer::Surface;

use super::solid::Solid;
use super::walkways::{Patch, Walkways};
use super::{Ground, Pool};
use crate::geometry::Cylinder;
use crate::grid::Grid;

/// No cell is smaller, so that the largest obstacle covers few of them.
const LEAST_CELL: f64 = 200.0;
/// Metres that a route keeps from a solid, which is enough for the widest real mech.
const ROOM_TO_PASS: f64 = 6.5;
/// Metres between the points of a route, where the ground is small enough for that many.
const ROUTE_SPACING: f64 = 12.5;
const MOST_ROUTE_CELLS: usize = 512;
/// Metres ahead at which a walk is first checked for a cliff, which the mech may be standing against.
const FIRST_STEP: f64 = 0.3;

/// A [`Ground`] that is ready to be asked about. Make it once, and lend it to every observation.
///
/// A point is given in metres east and north, and then up.
#[derive(Clone, Debug)]
pub struct Terrain {
    ground: Ground,
    /// Infinite where the ground has no edge.
    pub(crate) half_size: f64,
    /// The ground rises no more than this in a metre.
    steepest: f64,
    solids: Vec<Solid>,
    solid_grid: Grid,
    pool_grid: Grid,
    /// Made when a route is first wanted.
    walkways: OnceLock<Walkways>,
}

/// A grid of boxes, each given as its middle and half of its width and length.
fn index(boxes: impl ExactSizeIterator<Item = (DVec2, DVec2)> + Clone) -> Grid {
    let reach = boxes.clone().map(|(centre, _)| centre.abs().max_element()).fold(1.0, f64::max);
    let mut grid = Grid::new(reach, (2 * boxes.len()).isqrt().min((2.0 * reach / LEAST_CELL) as usize));
    for ((centre, half), number) in boxes.zip(0..) {
        grid.cover(centre - half, centre + half, number);
    }
    grid
}

impl Terrain {
    /// Indexes what the ground lists. It makes nothing from a seed: for that, take an arena's
    /// [`scenario`](crate::Arena::scenario).
    pub fn new(ground: &Ground) -> Self {
        let standing = |centre: DVec2, radius, half, height: f64| {
            let top = ground.relief.as_ref().map_or(height, |relief| relief.height(centre) + height);
            Solid { centre, radius, half, top }
        };
        let obstacles = (ground.obstacles.iter())
            .map(|it| standing(DVec2::new(it.x, it.y), it.radius, DVec2::ZERO, it.height));
        let buildings = (ground.buildings.iter()).map(|it| {
            standing(DVec2::new(it.x, it.y), 0.0, DVec2::new(it.width, it.length) / 2.0, it.height)
        });
        let solids: Vec<Solid> = obstacles.chain(buildings).collect();
        Self {
            ground: ground.clone(),
            half_size: ground.size.map_or(f64::INFINITY, |size| size / 2.0),
            steepest: ground.relief.as_ref().map_or(0.0, |relief| relief.steepest()),
            solid_grid: index(solids.iter().map(|solid| (solid.centre, solid.extent()))),
            pool_grid: index(ground.pools.iter().map(|pool| (pool.centre(), DVec2::splat(pool.radius)))),
            solids,
            walkways: OnceLock::new(),
        }
    }

    /// The ground, with all that is on it and the weather.
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// The height of the ground at a point, whatever stands on it or covers it.
    #[inline]
    pub fn height(&self, point: [f64; 2]) -> f64 {
        self.ground.relief.as_ref().map_or(0.0, |relief| relief.height(point.into()))
    }

    /// The height and slope of the ground at a point, as [`Command::SetGround`](myomer::Command::SetGround) takes them.
    pub fn surface(&self, point: [f64; 2]) -> Surface {
        self.ground.surface(point)
    }

    /// Metres of water over the ground at a point; 0 on land.
    pub fn water_depth(&self, point: [f64; 2]) -> f64 {
        let mut depth = self.ground.water_level.map_or(0.0, |level| (level - self.height(point)).max(0.0));
        self.pools_near(point.into(), 0.0, |pool| depth = depth.max(pool.depth_at(point.into())));
        depth
    }

    /// Where the line between two points first meets the ground, an obstacle or a building, if it does.
    pub fn cast(&self, from: [f64; 3], to: [f64; 3]) -> Option<[f64; 3]> {
        let (start, path) = (DVec3::from(from), DVec3::from(to) - DVec3::from(from));
        self.first_touch(start, path).map(|share| (start + path * share).into())
    }

    #[inline]
    pub(crate) fn is_level(&self) -> bool {
        self.ground.relief.is_none()
    }

    pub(crate) fn has_water(&self) -> bool {
        self.ground.water_level.is_some() || !self.ground.pools.is_empty()
    }

    /// A number that two points share only if the ground at both is one plane.
    #[inline]
    pub(crate) fn facet(&self, point: DVec2) -> u32 {
        self.ground.relief.as_ref().map_or(0, |relief| relief.facet(point))
    }

    /// Visits at least every pool within `margin` of a point, some of them more than once.
    pub(crate) fn pools_near(&self, point: DVec2, margin: f64, mut visit: impl FnMut(&Pool)) {
        self.pool_grid.near(point, point, margin, |number| visit(&self.ground.pools[number as usize]));
    }

    pub(crate) fn contains(&self, point: DVec2) -> bool {
        point.abs().max_element() <= self.half_size
    }

    /// Visits at least every solid within `margin` of a line, some of them more than once.
    #[inline]
    pub(crate) fn near(&self, from: DVec2, to: DVec2, margin: f64, mut visit: impl FnMut(&Solid)) {
        self.solid_grid.near(from, to, margin, |number| visit(&self.solids[number as usize]));
    }

    /// The share of `path` after which a line from `start` meets a solid or the ground.
    #[inline]
    pub(crate) fn first_touch(&self, start: DVec3, path: DVec3) -> Option<f64> {
        let end = start + path;
        let ground = match &self.ground.relief {
            Some(relief) => relief.ray(start, path).first_touch().unwrap_or(f64::INFINITY),
            None if end.z < 0.0 => start.z / -path.z,
            None => f64::INFINITY,
        };
        Some(ground.min(self.first_solid(start, path))).filter(|first| first.is_finite())
    }

    /// The same for solids alone, and infinite if it meets none.
    #[inline]
    pub(crate) fn first_solid(&self, start: DVec3, path: DVec3) -> f64 {
        let mut first = f64::INFINITY;
        self.near(start.truncate(), (start + path).truncate(), 0.0, |solid| {
            if let Some(share) = solid.entry(start, path) {
                first = first.min(share);
            }
        });
        first
    }

    /// Whether that line meets anything at all, which is quicker to tell than where.
    #[inline]
    pub(crate) fn blocks(&self, start: DVec3, path: DVec3) -> bool {
        let (end, mut is_blocked) = (start + path, false);
        self.near(start.truncate(), end.truncate(), 0.0, |solid| {
            is_blocked = is_blocked || solid.entry(start, path).is_some();
        });
        is_blocked
            || self.ground.relief.as_ref().map_or(end.z < 0.0, |relief| relief.ray(start, path).is_blocked())
    }

    /// False if what has come `metres` along a straight line to `end` has certainly not been in the ground.
    #[inline]
    pub(crate) fn may_have_grounded(&self, end: DVec3, metres: f64) -> bool {
        match &self.ground.relief {
            Some(relief) => {
                let above = end.z - relief.height(end.truncate());
                above < 0.0 || above * above < metres * metres * (1.0 + self.steepest * self.steepest)
            }
            None => end.z < 0.0,
        }
    }

    /// Metres that a line from a point along a unit vector certainly stays above the ground.
    #[inline]
    pub(crate) fn metres_aloft(&self, start: DVec3, direction: DVec3) -> f64 {
        let closing = self.steepest - direction.z;
        if closing > 0.0 { (start.z - self.height(start.truncate().into())) / closing } else { f64::INFINITY }
    }

    /// Metres from a point within which there is certainly no solid.
    pub(crate) fn clearance(&self, point: DVec2) -> f64 {
        let mut metres = LEAST_CELL / 2.0;
        self.near(point, point, metres, |solid| metres = metres.min(solid.distance(point)));
        metres.max(0.0)
    }

    /// The first obstacle that something of this radius would brush on its way along `path`, with its feet at `start`.
    pub(crate) fn in_the_way(&self, start: DVec3, path: DVec2, radius: f64) -> Option<Cylinder> {
        let (feet, start, mut first) = (start.z, start.truncate(), None::<(f64, Cylinder)>);
        self.near(start, start + path, radius, |solid| {
            let Some(obstacle) = solid.cylinder() else { return };
            let widened = Cylinder { radius: obstacle.radius + radius, ..obstacle };
            let is_ahead = (obstacle.centre - start).dot(path) > 0.0;
            if let Some(share) = widened.entry(start.extend(obstacle.top), path.extend(0.0))
                && is_ahead
                && obstacle.top > feet
                && first.is_none_or(|(nearest, _)| share < nearest)
            {
                first = Some((share, widened));
            }
        });
        first.map(|(_, obstacle)| obstacle)
    }
}

/// Finding a way on foot.
impl Terrain {
    /// Whether it may have cliffs or buildings, which take a route to get round. A round obstacle takes only a swerve.
    #[inline]
    pub(crate) fn has_barriers(&self) -> bool {
        self.steepest > Surface::STEEPEST || !self.ground.buildings.is_empty()
    }

    /// Whether a hull of this radius can walk along `path` without meeting a solid or a cliff, up or down.
    pub(crate) fn can_walk(&self, start: DVec3, path: DVec2, radius: f64) -> bool {
        let (feet, start, mut is_barred) = (start.z, start.truncate(), false);
        self.near(start, start + path, radius, |solid| {
            is_barred = is_barred
                || !(solid.top <= feet && solid.distance(start) < radius) && solid.bars(start, path, radius);
        });
        !is_barred && !self.crosses_cliff(start, path, radius)
    }

    fn crosses_cliff(&self, start: DVec2, path: DVec2, radius: f64) -> bool {
        if self.steepest <= Surface::STEEPEST {
            return false;
        }
        let (walkways, (way, metres)) = (self.walkways(), path.normalize_and_length());
        let (stride, aside) = (walkways.spacing() / 4.0, way.perp() * radius);
        (0..=((metres / stride) as u32 + 1).min(4 * MOST_ROUTE_CELLS as u32)).any(|strides| {
            let walked = (FIRST_STEP + f64::from(strides) * stride).min(metres);
            // A mech that stands against a cliff needs no room on that side to leave.
            let sides: &[f64] = if walked < 3.0 * radius { &[0.0] } else { &[0.0, -1.0, 1.0] };
            let point = start + way * walked;
            walkways.is_tight(point)
                && sides.iter().any(|side| self.surface((point + aside * *side).into()).is_cliff())
        })
    }

    /// Points on a short way on foot, last first. It ends as near to `to` as a mech can get.
    pub(crate) fn route(&self, from: DVec2, to: DVec2) -> Vec<DVec2> {
        let [from, to] = [from, to].map(|point| (point, self.height(point.into())));
        self.walkways().route(from, to).unwrap_or_default()
    }

    /// Whether a point is clear of cliffs and buildings, and most of the ground can be walked to from it.
    pub(crate) fn is_in_the_open(&self, point: DVec2) -> bool {
        !self.has_barriers() || self.walkways().is_in_the_open(point)
    }

    fn walkways(&self) -> &Walkways {
        self.walkways.get_or_init(|| {
            let (size, side) = self.ground.relief.as_ref().map_or_else(
                || {
                    let reach =
                        self.solids.iter().map(|solid| (solid.centre.abs() + solid.extent()).max_element());
                    (2.0 * (reach.fold(0.0, f64::max) + LEAST_CELL), 1)
                },
                |relief| (relief.size(), relief.cells_a_side()),
            );
            // A whole number of cells in each of the relief's, so that each has two triangles at most.
            let split = ((size / ROUTE_SPACING) as usize).min(MOST_ROUTE_CELLS) / side;
            let side = side * split.max(1);
            let corner = DVec2::new(0.25, -0.25) * size / side as f64;
            Walkways::new(size, side, |middle| self.survey(middle, corner))
        })
    }

    /// `corner` leads from the middle of a cell into one of its triangles.
    fn survey(&self, middle: DVec2, corner: DVec2) -> Patch {
        let mut is_barred = !self.contains(middle)
            || [middle + corner, middle - corner]
                .iter()
                .any(|point| self.surface((*point).into()).is_cliff());
        self.near(middle, middle, ROOM_TO_PASS, |solid| is_barred |= solid.distance(middle) < ROOM_TO_PASS);
        let height = self.height(middle.into());
        Patch {
            height: height as f32,
            is_barred,
            is_wet: self.ground.water_level.is_some_and(|level| level > height),
        }
    }
}
