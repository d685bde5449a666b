//! The cockpit's motion as the packet of Live for Speed's OutSim.
//!
//! Its axes are ours: x and y on the ground, and z up. Its heading runs anticlockwise, in radians.

use std::array::from_fn;
use std::f64::consts::{PI, TAU};

use myomer::{EventKind, Mech, TICK_SECONDS, seconds};
use myomer_arena::{Arena, Happening};
use myomer_room::frame::Play;

use crate::cues::{own, was_reset};

/// A collision stops a mech within a tick, and no rig should be asked to follow that. In m/s².
const MOST_ACCELERATION: f64 = 30.0;
/// On its feet, an acceleration is sent as it is up to the first, and beyond that only approaches the second.
const WALKING: (f64, f64) = (6.0, 9.5);
/// A footfall or a fold in the ground changes the velocity within one tick. Three lags of this many seconds round it off.
const LAG: f64 = 0.07;
/// A landing or a collision takes two ticks to stop a mech, which are sent unsmoothed.
const JOLT_TICKS: u8 = 2;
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
    /// The acceleration after each lag.
    lagged: [Vector; 3],
    jolt_ticks: u8,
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

fn resized(vector: Vector, limit: impl Fn(f64) -> f64) -> Vector {
    let size = vector[0].hypot(vector[1]).hypot(vector[2]);
    if size > 0.0 { vector.map(|part| part * limit(size) / size) } else { vector }
}

fn is_jolted(arena: &Arena, id: u32) -> bool {
    arena.events().iter().filter(|event| event.mech == id).any(|event| match event.what {
        Happening::Inside(inside) => matches!(inside.kind, EventKind::Landed { .. }),
        other => matches!(other, Happening::Collision { .. }),
    })
}

impl OutSim {
    pub(super) fn new(id: i32) -> Self {
        Self { id, ..Self::default() }
    }

    pub(super) fn see(&mut self, flying: Option<(&Play, u32)>) {
        self.beats += 1;
        let (before, velocity, sampled) = (self.now, self.velocity.take(), self.sampled.take());
        let lagged = std::mem::take(&mut self.lagged);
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
            self.lagged = lagged;
            self.acceleration = self.bearable(change, &play.arena, id);
        }
        let [yaw, pitch, roll]: Vector =
            from_fn(|axis| wrap(self.now.angles[axis] - before.angles[axis]) / TICK_SECONDS);
        let (sin, cos) = self.now.angles[0].sin_cos();
        self.spin = [pitch * cos - roll * sin, pitch * sin + roll * cos, yaw];
    }

    fn bearable(&mut self, change: Vector, arena: &Arena, id: u32) -> Vector {
        self.jolt_ticks = if is_jolted(arena, id) { JOLT_TICKS } else { self.jolt_ticks.saturating_sub(1) };
        if self.jolt_ticks > 0 {
            self.lagged = Default::default();
            return resized(change, |size| size.min(MOST_ACCELERATION));
        }
        let smooth = self.lagged.iter_mut().fold(change, |input, lagged| {
            *lagged = from_fn(|axis| lagged[axis] + (input[axis] - lagged[axis]) * TICK_SECONDS / LAG);
            *lagged
        });
        let (knee, most) = WALKING;
        match own(&arena.mechs()[id as usize], "airborne") == 0.0 {
            true => resized(smooth, |size| {
                size.min(knee) + (most - knee) * ((size - knee).max(0.0) / (most - knee)).tanh()
            }),
            false => resized(smooth, |size| size.min(MOST_ACCELERATION)),
        }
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use myomer::Command;
    use myomer_arena::Scenario;

    use super::*;

    #[test]
    fn a_run_at_full_speed_is_felt_but_stays_under_ten_and_has_no_step() {
        let text =
            "format = 1\nduration = 60\n[[mech]]\nname = 'a'\ndesign = 'mad-cat'\n[arena]\nscatter = 0";
        let scenario = Scenario::from_bytes(text.as_bytes(), "run.toml", ".").unwrap().scenario;
        let (mut arena, mut rig, mut upwards) = (Arena::new(&scenario).unwrap(), OutSim::new(0), Vec::new());
        arena.command(0, Command::Throttle(1.0)).unwrap();
        for _ in 0..900 {
            arena.step();
            let arena = Arc::new(arena.clone());
            rig.see(Some((&Play { number: 1, arena, crew: [].into(), stepped: true, touched: vec![] }, 0)));
            assert!(rig.acceleration.iter().map(|part| part * part).sum::<f64>() < 100.0);
            upwards.push(rig.acceleration[2]);
        }
        let peak = upwards.iter().fold(0.0, |peak, up| up.abs().max(peak));
        let step = upwards.windows(2).fold(0.0, |step, pair| (pair[1] - pair[0]).abs().max(step));
        assert!(peak > 3.0 && step < peak / 2.0, "{peak} {step}");
    }
}
