//! Jumping, falling, landing and sliding sideways. All of the numbers are ours.

use super::slope::STEP;
use super::{Chassis, Motion};
use crate::equipment::Effects;
use crate::{Flight, Placement, Surface, TICK_SECONDS};

/// Thrust lifts no faster than this, in metres a second, so that a jump is long rather than high.
const FASTEST_CLIMB: f64 = 8.0;
const FASTEST_FALL: f64 = 100.0;
/// The legs take a landing at this speed, which is a fall of 13 m, without harm.
const SOFT_LANDING: f64 = 16.0;
/// Damage to each leg for each tonne, and each metre a second beyond that.
const LANDING_DAMAGE: f64 = 0.01;
/// The legs brake a slide this many times as hard as they speed the mech up.
const SLIDE_BRAKING: f64 = 2.0;

/// What the running devices do in the air.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Jets {
    thrust: f64,
    /// Thrust less gravity.
    rise: f64,
    /// Along the heading, under thrust.
    wanted_speed: f64,
}

impl Jets {
    pub(super) fn new(effects: &Effects, gravity: f64, throttle: f64, walking_speed: f64) -> Self {
        let jump_speed = throttle * effects.jump_speed.min(Placement::SPEEDS.max);
        Self {
            thrust: effects.thrust,
            rise: effects.thrust - gravity * (1.0 - effects.lift),
            wanted_speed: if jump_speed.abs() > walking_speed.abs() { jump_speed } else { walking_speed },
        }
    }
}

/// What a landing does to each leg.
pub(crate) fn landing_damage(chassis: &Chassis, speed: f64) -> f64 {
    (speed - SOFT_LANDING).max(0.0) * chassis.mass * LANDING_DAMAGE
}

fn towards(goal: f64, from: f64, step: f64) -> f64 {
    goal.clamp(from - step, from + step)
}

impl Motion {
    pub(crate) fn set_flight(&mut self, flight: Flight) {
        self.flight = if self.is_walking_on(flight) {
            Flight { height: flight.ground, climb: 0.0, ..flight }
        } else {
            Flight { height: flight.height.max(flight.ground), ..flight }
        };
        self.adrift = self.is_adrift();
    }

    /// Whether a host's correction only carries a walking mech up or down a hill, and so starts no jump or fall.
    fn is_walking_on(&self, flight: Flight) -> bool {
        let rise = flight.ground - self.flight.ground;
        let follows_it =
            flight.climb * rise >= 0.0 && flight.climb.abs() <= Surface::STEEPEST * self.speed.abs();
        let is_lifted = flight.height > self.flight.height.max(flight.ground);
        rise != 0.0
            && follows_it
            && !is_lifted
            && flight.height - flight.ground <= STEP
            && self.is_on_its_feet()
    }

    #[inline(always)]
    pub(crate) fn flight(&self) -> Flight {
        self.flight
    }

    #[inline(always)]
    pub(crate) fn is_airborne(&self) -> bool {
        self.flight.height > self.flight.ground
    }

    /// Metres a second east and north.
    #[inline(always)]
    pub(crate) fn velocity(&self) -> [f64; 2] {
        let sideways = self.flight.sideways;
        [self.east * self.speed + self.north * sideways, self.north * self.speed - self.east * sideways]
    }

    pub(super) fn set_velocity(&mut self, [east, north]: [f64; 2]) {
        let capped = |speed: f64| speed.clamp(Placement::SPEEDS.min, Placement::SPEEDS.max);
        self.speed = capped(east * self.east + north * self.north);
        self.flight.sideways = capped(east * self.north - north * self.east);
    }

    pub(super) fn is_adrift(&self) -> bool {
        self.is_leaping() || self.flight.sideways != 0.0 || self.slope != [0.0; 2]
    }

    /// A mech that is put on the ground while it still falls has yet to land.
    #[inline(always)]
    pub(super) fn is_on_its_feet(&self) -> bool {
        !self.is_airborne() && self.flight.climb == 0.0 && !self.surface().is_cliff()
    }

    #[inline(always)]
    pub(super) fn is_leaping(&self) -> bool {
        !self.is_on_its_feet() || self.jets.rise > 0.0
    }

    #[inline(never)]
    pub(super) fn slide(&mut self, chassis: &Chassis) {
        let sideways = towards(0.0, self.flight.sideways, SLIDE_BRAKING * chassis.speed_step);
        self.flight.sideways = sideways;
        self.x += self.north * sideways * TICK_SECONDS;
        self.y -= self.east * sideways * TICK_SECONDS;
        self.adrift = self.is_adrift();
    }

    /// One tick in the air, where a turn swings the mech round without bending its path.
    #[inline(never)]
    pub(super) fn fly(&mut self, looseness: f64) -> Option<f64> {
        let (before, jets) = (self.speed, self.jets);
        if self.turn_per_tick != 0.0 {
            let velocity = self.velocity();
            self.face(self.heading + self.turn_per_tick);
            self.set_velocity(velocity);
        }
        self.speed = towards(jets.wanted_speed, self.speed, jets.thrust * TICK_SECONDS);
        self.flight.sideways = towards(0.0, self.flight.sideways, jets.thrust * TICK_SECONDS);
        self.speed_change = self.speed - before;
        self.shift(self.velocity().map(|speed| speed * TICK_SECONDS));

        let (is_over_a_cliff, flight) = (self.surface().is_cliff(), &mut self.flight);
        flight.climb =
            (flight.climb + jets.rise * TICK_SECONDS).clamp(-FASTEST_FALL, FASTEST_CLIMB.max(flight.climb));
        flight.height += flight.climb * TICK_SECONDS;
        if is_over_a_cliff {
            self.scrape();
            return None;
        }
        if flight.height > flight.ground || flight.climb > 0.0 {
            flight.height = flight.height.max(flight.ground);
            return None;
        }
        let speed = 0.0 - flight.climb;
        (flight.height, flight.climb) = (flight.ground, 0.0);
        self.sway.land(looseness, speed);
        self.adrift = self.is_adrift();
        Some(speed)
    }
}
