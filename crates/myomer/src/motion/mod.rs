//! Walking, turning and jumping on the ground that a host gives. One with physics of its own corrects it with `place`.
//!
//! Damage, heat, power, the watchers and equipment are beneath it.

mod chassis;
mod flight;
mod slope;
mod sway;

pub(crate) use chassis::Chassis;
pub(crate) use flight::landing_damage;
pub(crate) use sway::Balance;

use flight::Jets;
use sway::Sway;

use crate::command::check::GRAVITIES;
use crate::damage::Damage;
use crate::equipment::Effects;
use crate::heat::Heat;
use crate::power::Power;
use crate::stored::{Whole, fields};
use crate::vector::{Cpu, Lanes};
use crate::{Flight, Placement, Surface, TICK_SECONDS};

const EARTH_GRAVITY: f64 = 9.81;
const REVERSE_SHARE: f64 = 0.5;
/// Metres covered by a left step and a right step.
const STRIDE: f64 = 16.0;
/// The share of its speed that a mech loses when it is all under water.
const WATER_DRAG: f64 = 0.5;

/// What moves the mech.
#[derive(Clone, Copy)]
pub(crate) struct Drive<'a> {
    pub(crate) chassis: &'a Chassis,
    pub(crate) damage: &'a Damage,
    pub(crate) power: &'a Power,
    pub(crate) effects: &'a Effects,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    throttle: f64,
    turn: f64,
    x: f64,
    y: f64,
    heading: f64,
    speed: f64,
    /// The change of speed in the last tick.
    speed_change: f64,
    /// The phase of the stride, from 0 to below 1. A foot comes down at 0 and at a half.
    gait: f64,
    sway: Sway,
    flight: Flight,
    /// Of the ground, whose height is in `flight`.
    slope: [f64; 2],
    gravity: f64,
    /// The share of its height that is under water.
    immersion: f64,
    /// Derived: the unit vector of the heading.
    east: f64,
    north: f64,
    /// Derived: what the throttle and the turn ask for, as far as the myomers and legs allow.
    wanted_speed: f64,
    turn_per_tick: f64,
    jets: Jets,
    /// Derived: it may be in the air, about to leave the ground, sliding or on a slope.
    adrift: bool,
}

/// The key of the throttle and the turn.
pub(crate) struct Levers;

fields!(Motion, |motion, _: Levers| {
    "throttle": motion.throttle, AXIS;
    "turn": motion.turn, AXIS;
});

fields!(Motion, |motion, _: Whole| {
    "x": motion.x, ANY;
    "y": motion.y, ANY;
    "heading": motion.heading, BEARING;
    "speed": motion.speed, Placement::SPEEDS;
    "speed_change": motion.speed_change, ANY;
    "gait": motion.gait, SHARE;
    "sway": motion.sway.offset, ANY;
    "sway_rate": motion.sway.rate, ANY;
    "sway_timer": motion.sway.timer, ANY;
    "height"?: motion.flight.height, ANY;
    "ground"?: motion.flight.ground, ANY;
    "climb"?: motion.flight.climb, Placement::SPEEDS;
    "sideways"?: motion.flight.sideways, Placement::SPEEDS;
    "immersion"?: motion.immersion, SHARE;
    "slope"?: motion.slope, Surface::SLOPES;
    "gravity"?: motion.gravity, GRAVITIES;
});

impl Motion {
    pub(crate) fn at(placement: Placement, Surface { height, slope }: Surface) -> Self {
        let flight = Flight { height, ground: height, ..Flight::default() };
        let mut motion = Self { flight, slope, gravity: EARTH_GRAVITY, ..Self::default() };
        motion.place(placement);
        motion
    }

    pub(crate) fn reset(&mut self, spawn: &Self) {
        *self = Self { gravity: self.gravity, ..*spawn };
    }

    /// Rebuilds what is derived from the stored fields.
    pub(crate) fn derive(&mut self) {
        self.face(self.heading);
    }

    pub(crate) fn place(&mut self, placement: Placement) {
        (self.x, self.y, self.speed) = (placement.x, placement.y, placement.speed);
        self.face(placement.heading);
    }

    /// Returns the new direction too, since reading it straight back would stall the processor.
    #[inline(never)]
    fn face(&mut self, heading: f64) -> (f64, f64) {
        let turned = if (0.0..360.0).contains(&heading) {
            heading
        } else {
            libm::fmod(libm::fmod(heading, 360.0) + 360.0, 360.0)
        };
        self.heading = turned;
        (self.east, self.north) = libm::sincos(turned.to_radians());
        (self.east, self.north)
    }

    pub(crate) fn set_throttle(&mut self, drive: Drive<'_>, throttle: f64) {
        self.throttle = throttle;
        self.follow(drive);
    }

    pub(crate) fn set_turn(&mut self, drive: Drive<'_>, turn: f64) {
        self.turn = turn;
        self.follow(drive);
    }

    pub(crate) fn immerse(&mut self, drive: Drive<'_>, share: f64) {
        self.immersion = share;
        self.follow(drive);
    }

    pub(crate) fn set_gravity(&mut self, drive: Drive<'_>, gravity: f64) {
        self.gravity = gravity;
        self.follow(drive);
    }

    /// Works out what the controls can have of the myomers, the legs and the jets.
    pub(crate) fn follow(&mut self, Drive { chassis, damage, power, effects }: Drive<'_>) {
        let strength = match chassis.myomers.as_slice() {
            _ if !damage.is_alive() => 0.0,
            [] => 1.0,
            all => all.iter().map(|myomers| power.output(myomers.consumer)).sum::<f64>() / all.len() as f64,
        };
        let limp: f64 =
            chassis.legs.iter().map(|leg| if damage.is_whole(*leg) { 1.0 } else { 0.5 }).product();
        let asked = if self.throttle < 0.0 { self.throttle * REVERSE_SHARE } else { self.throttle };
        let pace = Effects::factor(effects.speed) * (1.0 - WATER_DRAG * self.immersion);
        self.wanted_speed = (asked * chassis.top_speed * strength * limp * pace)
            .clamp(Placement::SPEEDS.min, Placement::SPEEDS.max);
        self.jets = Jets::new(effects, self.gravity, asked, self.wanted_speed);
        self.adrift = self.is_adrift();
        self.turn_per_tick = self.turn * chassis.turn_rate * strength * TICK_SECONDS;
    }

    #[inline(always)]
    pub(crate) fn warm_myomers(&self, chassis: &Chassis, power: &Power, heat: &mut Heat) {
        let strain = if self.adrift { self.strain() } else { 1.0 };
        for myomers in &chassis.myomers {
            let effort = self.throttle * power.output(myomers.consumer);
            heat.make(myomers.body, myomers.energy_per_tick * effort * effort * strain);
        }
    }

    /// One tick of moving. If it ends in a landing, returns the speed of that.
    #[inline(always)]
    pub(crate) fn advance(&mut self, balance: Balance<'_>, cpu: impl Cpu) -> Option<f64> {
        let mut landing = None;
        if !self.adrift {
            self.walk(balance, self.wanted_speed);
        } else if self.is_leaping() {
            landing = self.fly(balance.looseness());
        } else {
            self.walk_unevenly(balance);
        }
        self.sway.swing(cpu);
        landing
    }

    #[inline(always)]
    fn walk(&mut self, balance: Balance<'_>, wanted_speed: f64) {
        let chassis = balance.chassis;
        let (east, north) = if self.turn_per_tick == 0.0 {
            (self.east, self.north)
        } else {
            self.face(self.heading + self.turn_per_tick)
        };
        let before = self.speed;
        if before != wanted_speed {
            self.speed = wanted_speed.clamp(before - chassis.speed_step, before + chassis.speed_step);
        }
        self.speed_change = self.speed - before;
        let travelled = self.speed * TICK_SECONDS;
        self.x += east * travelled;
        self.y += north * travelled;
        let next_footfall = if self.gait < 0.5 { 0.5 } else { 1.0 };
        self.gait += travelled.abs() * (1.0 / STRIDE);
        if self.gait >= next_footfall {
            self.gait = self.gait.fract();
            let side = if self.gait < 0.5 { -1.0 } else { 1.0 };
            let pace = self.speed.abs() / chassis.top_speed.max(1.0);
            self.sway.footfall(balance.looseness(), side, pace.min(1.0));
        }
    }

    /// The side that a shot travelling in `direction` comes from, as (ahead, right); zeros if it has none.
    pub(crate) fn side_of(&self, [east, north, _]: [f64; 3]) -> (f64, f64) {
        let length = libm::hypot(east, north);
        if length == 0.0 {
            return (0.0, 0.0);
        }
        let (east, north) = (-east / length, -north / length);
        (east * self.east + north * self.north, east * self.north - north * self.east)
    }

    #[inline(always)]
    pub(crate) fn placement(&self) -> Placement {
        Placement { x: self.x, y: self.y, heading: self.heading, speed: self.speed }
    }

    #[inline(always)]
    pub(crate) fn forward(&self) -> [f64; 2] {
        [self.east, self.north]
    }

    /// Pitch (up), roll (right) and yaw (right) in degrees, and heave (up) in metres.
    #[inline(always)]
    pub(crate) fn sway(&self) -> Lanes {
        self.sway.offset
    }

    pub(crate) fn acceleration(&self) -> f64 {
        self.speed_change / TICK_SECONDS
    }

    #[inline(always)]
    pub(crate) fn immersion(&self) -> f64 {
        self.immersion
    }

    #[inline(always)]
    pub(crate) fn gravity(&self) -> f64 {
        self.gravity
    }

    pub(crate) fn gait(&self) -> f64 {
        self.gait
    }

    pub(crate) fn throttle(&self) -> f64 {
        self.throttle
    }

    pub(crate) fn turn(&self) -> f64 {
        self.turn
    }
}
