//! Where the mechs are, kept apart from their insides so that searching them stays in the cache.

use glam::{DVec2, DVec3};
use myomer::Mech;

use crate::geometry::Cylinder;
use crate::grid::Grid;
use crate::ground::Terrain;
use crate::hull::{Hull, mass_of};

/// Metres that a mech is expected to move in a tick at most.
pub(super) const STRIDE: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub(crate) body: Cylinder,
    /// From its feet.
    pub(super) torso_height: f64,
    pub(super) height: f64,
    pub(super) velocity: DVec2,
    pub(super) is_airborne: bool,
    pub(super) footing: Footing,
    /// The tick at which the mark on it fades.
    pub(super) marked_until: u64,
    pub(super) mass: f64,
    /// Before this tick it can touch no obstacle, edge or other mech.
    pub(super) clear_until: u64,
    /// Its cell in the grid. A wreck has none: nothing hits it or runs into it.
    cell: Option<u32>,
}

/// What a mech was last told of where it stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footing {
    /// The top of the obstacle or building that it is on or over.
    pub(super) roof: Option<f64>,
    /// The terrain's number for the plane that it follows.
    pub(super) facet: Option<u32>,
    /// The share of its height that is under water.
    pub(super) immersion: f64,
}

impl Figure {
    pub(super) fn torso(&self) -> DVec3 {
        self.body.centre.extend(self.body.bottom + self.torso_height)
    }

    pub(super) fn is_standing(&self) -> bool {
        self.cell.is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Crowd {
    pub(crate) figures: Vec<Figure>,
    pub(super) widest: f64,
    /// Whether a mech has appeared or been moved by more than a stride in this tick, which voids every `clear_until`.
    pub(super) is_upset: bool,
    grid: Grid,
}

impl Crowd {
    pub(crate) fn new(mechs: &[Mech], terrain: &Terrain) -> Self {
        let side = if mechs.len() <= 8 { 1 } else { (2 * mechs.len()).isqrt() };
        let grid = Grid::new(terrain.half_size.min(f64::MAX / 4.0), side);
        let mut crowd = Self { figures: Vec::with_capacity(mechs.len()), widest: 0.0, is_upset: false, grid };
        mechs.iter().for_each(|mech| crowd.add(mech));
        crowd
    }

    /// A mech that is reset has forgotten where it stood, and lost its mark.
    pub(super) fn start_afresh(&mut self, id: u32) {
        let figure = &mut self.figures[id as usize];
        (figure.footing, figure.marked_until) = (Footing::default(), 0);
    }

    pub(crate) fn add(&mut self, mech: &Mech) {
        let (Hull { radius, height, torso_height }, mass) = (Hull::of(mech.design()), mass_of(mech.design()));
        let body = Cylinder::standing(DVec2::ZERO, radius, height);
        self.figures.push(Figure {
            body,
            torso_height,
            height,
            is_airborne: false,
            footing: Footing::default(),
            marked_until: 0,
            velocity: DVec2::ZERO,
            mass,
            clear_until: 0,
            cell: None,
        });
        self.widest = self.widest.max(radius);
        self.follow(self.figures.len() as u32 - 1, mech);
    }

    #[inline(always)]
    pub(crate) fn follow(&mut self, id: u32, mech: &Mech) {
        let (pose, figure) = (mech.pose(), &mut self.figures[id as usize]);
        let centre = DVec2::new(pose.placement.x, pose.placement.y);
        self.is_upset |=
            std::mem::replace(&mut figure.body.centre, centre).distance_squared(centre) > STRIDE * STRIDE;
        (figure.body.bottom, figure.body.top) = (pose.height, pose.height + figure.height);
        (figure.velocity, figure.is_airborne) = (pose.velocity.into(), pose.airborne);
        let cell = mech.is_alive().then(|| self.grid.cell_of(figure.body.centre) as u32);
        if cell != figure.cell {
            self.change_cell(id, cell);
        }
    }

    #[cold]
    fn change_cell(&mut self, id: u32, cell: Option<u32>) {
        let before = std::mem::replace(&mut self.figures[id as usize].cell, cell);
        self.is_upset |= before.is_none();
        before.into_iter().for_each(|left| self.grid.remove(left as usize, id));
        cell.into_iter().for_each(|entered| self.grid.insert(entered as usize, id));
    }

    /// Visits at least every living mech whose middle is within `margin` of a line.
    #[inline]
    pub(super) fn near(&self, from: DVec2, to: DVec2, margin: f64, mut visit: impl FnMut(u32, &Figure)) {
        self.grid.near(from, to, margin, |id| visit(id, &self.figures[id as usize]));
    }

    /// Metres from a point to the nearest hull that `counts`, seen from above, and at most `most`.
    pub(super) fn clearance(&self, point: DVec2, most: f64, counts: impl Fn(u32, &Cylinder) -> bool) -> f64 {
        let mut metres = most;
        self.near(point, point, most + self.widest, |other, figure| {
            if counts(other, &figure.body) {
                metres = metres.min(figure.body.centre.distance(point) - figure.body.radius);
            }
        });
        metres
    }

    /// The first mech but `shooter` that a line meets, and after what share of `path`.
    #[inline]
    pub(super) fn first_touch(&self, shooter: u32, start: DVec3, path: DVec3) -> Option<(u32, f64)> {
        let mut first: Option<(u32, f64)> = None;
        self.near(start.truncate(), (start + path).truncate(), self.widest, |id, figure| {
            if id != shooter
                && let Some(share) = figure.body.entry(start, path)
                && first.is_none_or(|(_, nearest)| share < nearest)
            {
                first = Some((id, share));
            }
        });
        first
    }
}
