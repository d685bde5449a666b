//! Bearings and cylinders. Trigonometry goes through `libm`, so that every platform gets the same bits.

use glam::{DVec2, DVec3};

/// Degrees to each side of the torso that a blow reaches.
pub(crate) const BLOW_ARC: f64 = 45.0;

/// The unit vector of a bearing in degrees clockwise from north.
pub(crate) fn along(bearing: f64) -> DVec2 {
    libm::sincos(bearing.to_radians()).into()
}

/// From -180 to 180.
pub(crate) fn bearing_of(direction: DVec2) -> f64 {
    libm::atan2(direction.x + 0.0, direction.y + 0.0).to_degrees()
}

pub(crate) fn elevation_of(direction: DVec3) -> f64 {
    libm::atan2(direction.z, direction.truncate().length()).to_degrees()
}

pub(crate) fn pointing(bearing: f64, elevation: f64) -> DVec3 {
    let (up, level) = libm::sincos(elevation.to_radians());
    (along(bearing) * level).extend(up)
}

/// The shortest turn from one bearing to another, positive to the right.
pub(crate) fn turn_between(from: f64, to: f64) -> f64 {
    let turn = to - from;
    turn - 360.0 * libm::floor(turn / 360.0 + 0.5)
}

/// An upright cylinder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cylinder {
    pub(crate) centre: DVec2,
    pub(crate) radius: f64,
    /// The heights of its underside and its top.
    pub(crate) bottom: f64,
    pub(crate) top: f64,
}

impl Cylinder {
    pub(crate) fn standing(centre: DVec2, radius: f64, height: f64) -> Self {
        Self { centre, radius, bottom: 0.0, top: height }
    }

    /// The share of the way from `start` to `start + path` at which that line enters it.
    #[inline]
    pub(crate) fn entry(&self, start: DVec3, path: DVec3) -> Option<f64> {
        let (enters_circle, leaves_circle) = self.within_circle(start.truncate(), path.truncate())?;
        let (enters_heights, leaves_heights) = slab(self.bottom, self.top, start.z, path.z)?;
        let enters = enters_circle.max(enters_heights).max(0.0);
        (enters <= leaves_circle.min(leaves_heights).min(1.0)).then_some(enters)
    }

    /// Between which shares of `path` a line is inside it, seen from above.
    #[inline]
    fn within_circle(&self, start: DVec2, path: DVec2) -> Option<(f64, f64)> {
        let offset = start - self.centre;
        let (a, half_b, c) =
            (path.length_squared(), offset.dot(path), offset.length_squared() - self.radius * self.radius);
        let discriminant = half_b * half_b - a * c;
        if discriminant > 0.0 {
            let root = discriminant.sqrt();
            Some(((-half_b - root) / a, (-half_b + root) / a))
        } else {
            // From above, a vertical line is a point.
            (a == 0.0 && c < 0.0).then_some((0.0, 1.0))
        }
    }
}

/// Between which shares of its way a coordinate that goes from `start` to `start + change` is from `low` to `high`.
#[inline]
pub(crate) fn slab(low: f64, high: f64, start: f64, change: f64) -> Option<(f64, f64)> {
    if change == 0.0 {
        return (low..=high).contains(&start).then_some((0.0, 1.0));
    }
    let (at_low, at_high) = ((low - start) / change, (high - start) / change);
    Some((at_low.min(at_high), at_low.max(at_high)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vertical_ray_meets_the_top_or_the_underside() {
        let cylinder = Cylinder { centre: DVec2::new(10.0, 0.0), radius: 4.0, bottom: 20.0, top: 30.0 };
        let entry = |x, z, rise| cylinder.entry(DVec3::new(x, 0.0, z), DVec3::new(0.0, 0.0, rise));
        assert_eq!(entry(12.0, 50.0, -40.0), Some(0.5));
        assert_eq!(entry(12.0, 10.0, 40.0), Some(0.25));
        assert_eq!(entry(12.0, 25.0, 40.0), Some(0.0));
        assert_eq!([entry(15.0, 50.0, -40.0), entry(12.0, 50.0, 40.0), entry(12.0, 50.0, -10.0)], [None; 3]);
    }
}
