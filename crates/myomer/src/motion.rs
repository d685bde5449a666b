//! Walking and turning on open ground. A host with obstacles or its own physics corrects it with `place`.

use crate::design::roster::{Directory, Roster};
use crate::design::{Key, Kind, Table};
use crate::ids::{BodyId, ConsumerId};
use crate::state::State;
use crate::step::Tick;
use crate::vector::Cpu;
use crate::{HEAT_UNIT, Mech, Part, Placement, TICK_SECONDS};

const REVERSE_SHARE: f64 = 0.5;
const SECONDS_TO_TOP_SPEED: f64 = 3.0;
/// Metres a second squared: even a mech that cannot walk comes to rest.
const LEAST_BRAKING: f64 = 1.0;
/// Metres covered by a left step and a right step.
const STRIDE: f64 = 16.0;

#[derive(Debug)]
pub(crate) struct Chassis {
    pub(crate) mass: f64,
    pub(crate) exaggeration: f64,
    top_speed: f64,
    turn_rate: f64,
    speed_step: f64,
    myomers: Vec<Myomers>,
    legs: Vec<Part>,
}

#[derive(Debug)]
struct Myomers {
    consumer: ConsumerId,
    body: BodyId,
    energy_per_tick: f64,
}

impl Chassis {
    pub(crate) fn new(index: &Directory, mech: &Table) -> Self {
        let number = |key| mech.number(key).expect("a checked number");
        let myomers = index.of_kind(Kind::Myomers).iter().map(|part| Myomers {
            consumer: index.consumer(*part),
            body: index.body(*part),
            energy_per_tick: index.number_of(*part, Key::MovementHeat) * HEAT_UNIT * TICK_SECONDS,
        });
        let gyroscope = index.of_kind(Kind::Gyroscope).first();
        Self {
            mass: number(Key::Mass),
            exaggeration: gyroscope.map_or(1.0, |part| index.number_of(*part, Key::Exaggeration)),
            top_speed: number(Key::TopSpeed),
            turn_rate: number(Key::TurnRate),
            speed_step: (number(Key::TopSpeed) / SECONDS_TO_TOP_SPEED).max(LEAST_BRAKING) * TICK_SECONDS,
            myomers: myomers.collect(),
            legs: index.zones.iter().copied().filter(|zone| index.tables[*zone].flag(Key::Leg)).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) heading: f64,
    pub(crate) speed: f64,
    /// The change of speed in the last tick.
    pub(crate) speed_change: f64,
    /// The phase of the stride, from 0 to below 1. A foot comes down at 0 and at a half.
    pub(crate) gait: f64,
    /// Derived: the unit vector of the heading.
    pub(crate) east: f64,
    pub(crate) north: f64,
    /// Derived: what the throttle and the turn ask for, as far as the myomers and legs allow.
    wanted_speed: f64,
    turn_per_tick: f64,
}

impl Motion {
    pub(crate) fn at(placement: Placement) -> Self {
        let mut motion = Self::default();
        motion.place(placement);
        motion
    }

    pub(crate) fn place(&mut self, placement: Placement) {
        (self.x, self.y, self.speed) = (placement.x, placement.y, placement.speed);
        self.face(placement.heading);
    }

    #[inline(never)]
    pub(crate) fn face(&mut self, heading: f64) {
        let turned = if (0.0..360.0).contains(&heading) {
            heading
        } else {
            libm::fmod(libm::fmod(heading, 360.0) + 360.0, 360.0)
        };
        self.heading = turned;
        (self.east, self.north) = libm::sincos(turned.to_radians());
    }
}

impl State {
    pub(crate) fn derive_drive(&mut self, roster: &Roster) {
        let chassis = &roster.chassis;
        let strength = match chassis.myomers.as_slice() {
            _ if !self.damage.alive => 0.0,
            [] => 1.0,
            all => {
                all.iter().map(|myomers| self.consumers[myomers.consumer].output).sum::<f64>()
                    / all.len() as f64
            }
        };
        let limp: f64 = chassis.legs.iter().map(|leg| if self.is_whole(*leg) { 1.0 } else { 0.5 }).product();
        let throttle = self.controls.throttle;
        let asked = if throttle < 0.0 { throttle * REVERSE_SHARE } else { throttle };
        self.motion.wanted_speed = asked * chassis.top_speed * strength * limp;
        self.motion.turn_per_tick = self.controls.turn * chassis.turn_rate * strength * TICK_SECONDS;
    }
}

impl Tick<'_> {
    #[inline(always)]
    pub(crate) fn run_myomers(&mut self) {
        if self.setup.experience.has_heat() {
            for myomers in &self.roster.chassis.myomers {
                let effort = self.state.controls.throttle * self.state.consumers[myomers.consumer].output;
                self.state.heat.make(myomers.body, myomers.energy_per_tick * effort * effort);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn walk(&mut self, cpu: impl Cpu) {
        let (chassis, motion) = (&self.roster.chassis, &mut self.state.motion);
        if motion.turn_per_tick != 0.0 {
            motion.face(motion.heading + motion.turn_per_tick);
        }
        let before = motion.speed;
        if before != motion.wanted_speed {
            motion.speed =
                motion.wanted_speed.clamp(before - chassis.speed_step, before + chassis.speed_step);
        }
        motion.speed_change = motion.speed - before;
        let travelled = motion.speed * TICK_SECONDS;
        motion.x += motion.east * travelled;
        motion.y += motion.north * travelled;
        let next_footfall = if motion.gait < 0.5 { 0.5 } else { 1.0 };
        motion.gait += travelled.abs() * (1.0 / STRIDE);
        if motion.gait >= next_footfall {
            motion.gait = motion.gait.fract();
            let (side, pace) =
                (if motion.gait < 0.5 { -1.0 } else { 1.0 }, motion.speed.abs() / chassis.top_speed.max(1.0));
            self.state.footfall(self.roster, side, pace.min(1.0));
        }
        self.state.sway.swing(cpu);
    }
}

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
}

impl Mech {
    /// Where the mech is and where it points.
    #[inline]
    pub fn pose(&self) -> Pose {
        let (motion, [pitch, _, yaw, _]) = (&self.state.motion, self.state.sway.offset);
        let torso = self.roster().torsos.first().map(|torso| &self.state.watchers[torso.watcher]);
        let (twist, elevation) = torso.map_or((0.0, 0.0), |torso| (torso.twist, torso.elevation));
        Pose {
            placement: Placement { x: motion.x, y: motion.y, heading: motion.heading, speed: motion.speed },
            forward: [motion.east, motion.north],
            twist,
            elevation,
            aim_bearing: motion.heading + twist + yaw,
            aim_elevation: elevation + pitch,
        }
    }
}
