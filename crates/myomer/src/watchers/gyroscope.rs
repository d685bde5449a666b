//! The gyroscope: springs and dampers, kicked by hits and by the gait. All of its numbers are ours.

use std::array::from_fn;

use crate::design::Kind;
use crate::design::roster::Roster;
use crate::state::State;
use crate::vector::{Cpu, Lanes};
use crate::{DamageType, TICK_SECONDS};

const STIFFNESS: f64 = 36.0;
const DAMPING: f64 = 5.0;
/// No kick leaves a spring moving faster than this, so that the cockpit never turns over.
const FASTEST: Lanes = [120.0, 120.0, 120.0, 6.0];
/// Ticks after which a spring has died away, and is put to rest before its numbers turn subnormal.
const SETTLING_TICKS: u32 = 600;

/// Pitch (up), roll (right) and yaw (right) in degrees, and heave (up) in metres.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sway {
    pub(crate) offset: Lanes,
    pub(crate) rate: Lanes,
    pub(crate) timer: u32,
}

impl Sway {
    #[inline(always)]
    pub(crate) fn swing(&mut self, cpu: impl Cpu) {
        match self.timer {
            0 => {}
            1 => *self = Self::default(),
            _ => {
                self.timer -= 1;
                let (kept, pull) = (1.0 - DAMPING * TICK_SECONDS, STIFFNESS * TICK_SECONDS);
                let rate = cpu.splat(kept) * self.rate - cpu.splat(pull) * self.offset;
                (self.rate, self.offset) = (rate.lanes, (rate * cpu.splat(TICK_SECONDS) + self.offset).lanes);
            }
        }
    }
}

impl State {
    /// A foot comes down, on the side of `side`'s sign, at a share `pace` of the top speed.
    #[inline(never)]
    pub(crate) fn footfall(&mut self, roster: &Roster, side: f64, pace: f64) {
        self.kick(roster, [-1.5, 5.0 * side, 1.2 * side, -1.5].map(|rate| rate * pace));
    }

    /// A hit arrives from the side `(ahead, right)`, a unit vector in the mech's own frame.
    pub(crate) fn rock(&mut self, roster: &Roster, damage_type: DamageType, amount: f64, from: (f64, f64)) {
        let punch = match damage_type {
            DamageType::Collision => 2.0,
            DamageType::Ballistic => 1.5,
            DamageType::Explosive => 0.6,
            DamageType::Energy => 0.8,
            DamageType::Laser => 0.2,
        };
        let shove = punch * amount * 50.0 / roster.chassis.mass;
        let (ahead, right) = from;
        self.kick(roster, [ahead, -right, -0.5 * right, -0.02].map(|share| share * shove));
    }

    fn kick(&mut self, roster: &Roster, rates: Lanes) {
        let looseness = |gyroscope| {
            let unpowered = if self.is_powered(roster, gyroscope) { 0.0 } else { 3.0 };
            1.0 + 2.0 * self.damage.of[gyroscope] + unpowered
        };
        let steadiest =
            roster.index.of_kind(Kind::Gyroscope).iter().map(|part| looseness(*part)).reduce(f64::min);
        let scale = roster.chassis.exaggeration * steadiest.unwrap_or(1.0);
        self.sway.rate = from_fn(|i| (self.sway.rate[i] + rates[i] * scale).clamp(-FASTEST[i], FASTEST[i]));
        self.sway.timer = SETTLING_TICKS;
    }
}
