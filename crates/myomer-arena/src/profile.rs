//! What a pilot knows of a mech from recognising its design.

use std::ops::{AddAssign, Mul};

use myomer::design::{Key, Table, Value};
use myomer::{DamageType, Design, Family, Kind, Part};

use crate::Hull;
use crate::odds::{Odds, USUAL_EXPLOSIVE_RESISTANCE, shot_worth};

/// The distances at which firepower is worked out, in metres. The first stands for arm's length.
pub(crate) const DISTANCES: [f64; 16] = [
    20.0, 60.0, 100.0, 150.0, 200.0, 250.0, 300.0, 370.0, 450.0, 540.0, 640.0, 750.0, 880.0, 1030.0, 1200.0,
    1500.0,
];

/// A design as its enemies know it: whole, cold and fully loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// Its size.
    pub hull: Hull,
    /// Metres a second.
    pub top_speed: f64,
    /// Metres a second that its jets give.
    pub(crate) jump_speed: f64,
    /// What its hull divides explosive damage by.
    pub(crate) explosive_resistance: f64,
    /// Against a hull of the usual resistance, and the part of that which is explosive.
    pub(crate) firepower: Firepower,
    explosive_firepower: Firepower,
}

impl Profile {
    /// Works it out from a design. Keep the result: this takes longer than a tick.
    pub fn of(design: &Design) -> Self {
        let [mut firepower, mut explosive_firepower] = [Firepower::default(); 2];
        for weapon in design.parts(Family::WEAPON) {
            let own = Firepower::of(design, weapon);
            firepower += own;
            if is_explosive(design, weapon) {
                explosive_firepower += own;
            }
        }
        let devices = design.parts(Kind::Device).filter_map(|part| design.device(part));
        Self {
            hull: Hull::of(design),
            top_speed: design.blueprint().mech.number(Key::TopSpeed).expect("it has a default"),
            jump_speed: devices.fold(0.0, |sum, device| sum + device.effects.jump_speed),
            explosive_resistance: explosive_resistance(design),
            firepower,
            explosive_firepower,
        }
    }

    /// The same design, with its firepower as it counts against `victim`.
    pub(crate) fn against(mut self, victim: &Self) -> Self {
        self.firepower += self.explosive_firepower * (victim.explosive_worth() - 1.0);
        self
    }

    /// What explosive damage counts for against it, where that against the usual hull is 1.
    pub(crate) fn explosive_worth(&self) -> f64 {
        USUAL_EXPLOSIVE_RESISTANCE / self.explosive_resistance
    }

    /// About how much armour a second its forward weapons take off a mech so many metres away.
    pub fn firepower(&self, distance: f64) -> f64 {
        self.firepower.at(distance)
    }
}

/// Damage a second that lands and counts, at each of [`DISTANCES`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Firepower([f32; DISTANCES.len()]);

impl Firepower {
    pub(crate) fn of(design: &Design, weapon: Part) -> Self {
        let Some(ballistics) = design.ballistics(weapon).filter(|ballistics| !ballistics.rear) else {
            return Self::default();
        };
        let table = design.table(weapon);
        let number = |key| table.number(key).unwrap_or(1.0);
        let heat = table.number(Key::TargetHeat).unwrap_or(0.0);
        let worth = shot_worth(number(Key::ShotDamage), is_explosive(design, weapon), heat);
        let (rate, odds) =
            (number(Key::Burst) * worth / number(Key::RechargeTime).max(0.1), Odds::of(design, weapon));
        Self(DISTANCES.map(|distance| {
            let is_in_reach =
                if ballistics.melee { distance == DISTANCES[0] } else { distance <= ballistics.range };
            odds.filter(|_| is_in_reach).map_or(0.0, |odds| (rate * odds.share_landed(distance)) as f32)
        }))
    }

    /// At the distance with this place in [`DISTANCES`].
    pub(crate) fn in_band(&self, band: usize) -> f64 {
        self.0[band].into()
    }

    pub(crate) fn at(&self, distance: f64) -> f64 {
        match DISTANCES.partition_point(|nearer| *nearer < distance) {
            0 => self.in_band(0),
            beyond if beyond == DISTANCES.len() => 0.0,
            band => {
                let share = (distance - DISTANCES[band - 1]) / (DISTANCES[band] - DISTANCES[band - 1]);
                self.in_band(band - 1) * (1.0 - share) + self.in_band(band) * share
            }
        }
    }

    pub(crate) fn is_nothing(&self) -> bool {
        self.0.iter().all(|damage| *damage <= 0.0)
    }

    /// At its best distance.
    pub(crate) fn most(&self) -> f64 {
        self.0.into_iter().fold(0.0, f32::max).into()
    }
}

impl AddAssign for Firepower {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own += more);
    }
}

impl Mul<f64> for Firepower {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|each| each * factor as f32))
    }
}

pub(crate) fn is_explosive(design: &Design, weapon: Part) -> bool {
    design.table(weapon).value(Key::DamageType) == Some(DamageType::Explosive.name().into())
}

/// The mean over its zones.
fn explosive_resistance(design: &Design) -> f64 {
    let zones = &design.blueprint().zones;
    let of = |zone: &Table| match zone.value(Key::Resistance) {
        Some(Value::Resistance(each)) => each[DamageType::Explosive as usize],
        _ => 1.0,
    };
    if zones.is_empty() { 1.0 } else { zones.iter().map(of).sum::<f64>() / zones.len() as f64 }
}
