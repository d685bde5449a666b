//! The cockpit's motion as the packet of Live for Speed's OutSim.
//!
//! Its axes are ours: x and y on the ground, and z up. Its heading runs anticlockwise, in radians.

use std::array::from_fn;
use std::f64::consts::{PI, TAU};

use myomer::{Mech, TICK_SECONDS, seconds};

use crate::cues::{own, was_reset};
use myomer_room::frame::Play;

/// A collision stops a mech within a tick, and no rig should be asked to follow that. In m/s².
const MOST_ACCELERATION: f64 = 30.0;
const UNITS_PER_METRE: f64 = 65536.0;

type Vector = [f64; 3];

#[derive(Clone, Copy, Default)]
struct Sample {
    place: Vector,
    /// Heading, pitch and roll.
    angles: Vector,
}

#[derive(Default)]
pub(super) struct OutSim {
    id: i32,
    /// Since the server started, so that packets stay in order across pauses and missions.
    beats: u64,
    now: Sample,
    /// The mission and the tick of `now`, while the mech is moving on from it.
    sampled: Option<(u64, u64)>,
    velocity: Option<Vector>,
    acceleration: Vector,
    spin: Vector,
}

impl Sample {
    fn of(mech: &Mech) -> Self {
        let pose = mech.pose();
        let heading = pose.placement.heading + pose.twist + own(mech, "sway_yaw");
        let angles = [-heading, own(mech, "sway_pitch"), own(mech, "sway_roll")];
        Self {
            place: [pose.placement.x, pose.placement.y, pose.height + own(mech, "sway_heave")],
            angles: angles.map(|degrees| wrap(degrees.to_radians())),
        }
    }
}

fn wrap(radians: f64) -> f64 {
    (radians + PI).rem_euclid(TAU) - PI
}

impl OutSim {
    pub(super) fn new(id: i32) -> Self {
        Self { id, ..Self::default() }
    }

    pub(super) fn see(&mut self, flying: Option<(&Play, u32)>) {
        self.beats += 1;
        let (before, velocity, sampled) = (self.now, self.velocity.take(), self.sampled.take());
        (self.acceleration, self.spin) = Default::default();
        let Some((play, id)) = flying.filter(|(play, _)| play.stepped) else {
            self.now.angles = [before.angles[0], 0.0, 0.0];
            return;
        };
        self.now = Sample::of(&play.arena.mechs()[id as usize]);
        self.sampled = Some((play.number, play.arena.tick()));
        // A respawn is a jump in place, not a movement.
        if sampled != Some((play.number, play.arena.tick().wrapping_sub(1))) || was_reset(&play.arena, id) {
            return;
        }
        let now: Vector = from_fn(|axis| (self.now.place[axis] - before.place[axis]) / TICK_SECONDS);
        self.velocity = Some(now);
        if let Some(before) = velocity {
            let change: Vector = from_fn(|axis| (now[axis] - before[axis]) / TICK_SECONDS);
            let size = change[0].hypot(change[1]).hypot(change[2]);
            self.acceleration = change.map(|part| part * MOST_ACCELERATION / size.max(MOST_ACCELERATION));
        }
        let [yaw, pitch, roll]: Vector =
            from_fn(|axis| wrap(self.now.angles[axis] - before.angles[axis]) / TICK_SECONDS);
        let (sin, cos) = self.now.angles[0].sin_cos();
        self.spin = [pitch * cos - roll * sin, pitch * sin + roll * cos, yaw];
    }

    pub(super) fn packet(&self) -> Vec<u8> {
        let milliseconds = (seconds(self.beats) * 1e3) as u64 as u32;
        let vectors = [self.spin, self.now.angles, self.acceleration, self.velocity.unwrap_or_default()];
        let floats = vectors.into_iter().flatten().map(|number| (number as f32).to_le_bytes());
        let place = self.now.place.map(|metres| ((metres * UNITS_PER_METRE).round() as i32).to_le_bytes());
        let id = (self.id != 0).then(|| self.id.to_le_bytes());
        [milliseconds.to_le_bytes()].into_iter().chain(floats).chain(place).chain(id).flatten().collect()
    }
}
