//! Where a mech is and where it points.

use crate::{Mech, Placement, Surface};

/// Where a mech is and where it points. x runs east, y north and z up; angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// Its position, heading and speed.
    pub placement: Placement,
    /// The heading as a unit vector: east, then north.
    pub forward: [f64; 2],
    /// The torso's angle to the right of the heading.
    pub twist: f64,
    /// The torso's angle above the horizon.
    pub elevation: f64,
    /// Where the weapons point, clockwise from north: heading, twist and sway.
    pub aim_bearing: f64,
    /// Where the weapons point, above the horizon: elevation and sway.
    pub aim_elevation: f64,
    /// Metres up, of its feet.
    pub height: f64,
    /// Metres a second upwards.
    pub climb: f64,
    /// Metres a second to the right of the heading.
    pub sideways: f64,
    /// Whether it is off the ground.
    pub airborne: bool,
    /// Metres a second east and north.
    pub velocity: [f64; 2],
}

impl Mech {
    /// Where the mech is and where it points.
    #[inline]
    pub fn pose(&self) -> Pose {
        let (motion, torso) = (&self.state.motion, self.roster().watchlist.torsos.first());
        let (placement, flight, [pitch, _, yaw, _]) = (motion.placement(), motion.flight(), motion.sway());
        let (twist, elevation) = torso.map_or((0.0, 0.0), |torso| self.state.watchers.angles(torso.watcher));
        Pose {
            placement,
            forward: motion.forward(),
            twist,
            elevation,
            aim_bearing: placement.heading + twist + yaw,
            aim_elevation: elevation + pitch,
            height: flight.height,
            climb: flight.climb,
            sideways: flight.sideways,
            airborne: motion.is_airborne(),
            velocity: motion.velocity(),
        }
    }

    /// The ground under it, as far as it has been told.
    #[inline]
    pub fn surface(&self) -> Surface {
        self.state.motion.surface()
    }

    /// The gravity that it is under, in metres a second squared.
    #[inline]
    pub fn gravity(&self) -> f64 {
        self.state.motion.gravity()
    }
}
