//! The shape of what stands on the ground.

use glam::{DVec2, DVec3};

use crate::geometry::{Cylinder, slab};

/// An obstacle, which is a cylinder, or a building, which is a box. Each reaches down into the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    pub(crate) centre: DVec2,
    /// An obstacle's; 0 for a building.
    pub(crate) radius: f64,
    /// Half of a building's width and length; 0 for an obstacle.
    pub(crate) half: DVec2,
    pub(crate) top: f64,
}

impl Solid {
    /// Its shape, if it is an obstacle.
    #[inline]
    pub(crate) fn cylinder(&self) -> Option<Cylinder> {
        let Self { centre, radius, top, .. } = *self;
        (radius > 0.0).then_some(Cylinder { centre, radius, bottom: f64::NEG_INFINITY, top })
    }

    /// Half of the width and length of the box that holds it.
    pub(crate) fn extent(&self) -> DVec2 {
        self.half + self.radius
    }

    /// From an obstacle's middle, or from the nearest point of a building, to a point.
    #[inline]
    fn offset(&self, point: DVec2) -> DVec2 {
        let offset = point - self.centre;
        offset - offset.max(-self.half).min(self.half)
    }

    /// Metres from its side to a point, seen from above. They are not above 0 inside it.
    #[inline]
    pub(crate) fn distance(&self, point: DVec2) -> f64 {
        self.offset(point).length() - self.radius
    }

    /// The way out, as a unit vector, for a hull of this radius that overlaps it, and how many metres that is.
    pub(crate) fn overlap(&self, point: DVec2, radius: f64) -> Option<(DVec2, f64)> {
        let (offset, apart) = (self.offset(point), radius + self.radius);
        if offset != DVec2::ZERO || self.radius > 0.0 {
            return (offset.length_squared() < apart * apart)
                .then(|| (offset.normalize_or(DVec2::NEG_X), apart - offset.length()));
        }
        let inside = point - self.centre;
        let to_wall = self.half - inside.abs();
        let axis = if to_wall.x < to_wall.y { DVec2::X } else { DVec2::Y };
        Some((axis * inside.signum(), to_wall.min_element() + radius))
    }

    /// The share of the way from `start` to `start + path` at which that line enters it.
    #[inline]
    pub(crate) fn entry(&self, start: DVec3, path: DVec3) -> Option<f64> {
        if let Some(cylinder) = self.cylinder() {
            return cylinder.entry(start, path);
        }
        let (low, high) =
            ((self.centre - self.half).extend(f64::NEG_INFINITY), (self.centre + self.half).extend(self.top));
        let mut inside = (0.0_f64, 1.0_f64);
        for axis in 0..3 {
            let (enters, leaves) = slab(low[axis], high[axis], start[axis], path[axis])?;
            inside = (inside.0.max(enters), inside.1.min(leaves));
            if inside.0 > inside.1 {
                return None;
            }
        }
        Some(inside.0)
    }

    /// Whether a hull of this radius would brush it on its way along `path`. One that is that near already may leave.
    pub(crate) fn bars(&self, start: DVec2, path: DVec2, radius: f64) -> bool {
        let widen = |by: f64| match self.cylinder() {
            Some(_) => Self { radius: self.radius + by, ..*self },
            None => Self { half: self.half + by, ..*self },
        };
        let enters = |solid: Self| solid.entry(start.extend(self.top), path.extend(0.0));
        enters(widen(radius)).is_some_and(|share| {
            share > 0.0 || self.offset(start).dot(path) < 0.0 && enters(widen(0.7 * radius)).is_some()
        })
    }
}
