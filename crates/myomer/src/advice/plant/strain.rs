//! Weighs each body: how near it is to its limit, and what it is worth. The loops and generators sum their bodies up.
//!
//! The weights are those that did best in the trials of `examples/advice`, and in duels.

use super::Plant;
use crate::{DeviceState, Family, HeatLevel, Kind, PowerMode};

/// Past its limit a body is no more out of action than at it.
const MOST_STRAIN: f64 = 1.1;
/// From this share of a bin's failure heat its body needs cooling, whether or not it works.
const WARM_AMMO: f64 = 0.8;
/// The value of the myomers, and of a machine that does no damage and does not walk.
const MYOMERS: f64 = 1.5;
const MINOR: f64 = 0.03;
/// Armour resists missiles, so their damage counts for less.
const MISSILE_WORTH: f64 = 0.4;

/// How soon a kind of body wants cooling. Jams grow with any heat, and a weak radar loses no fight.
fn care(kind: Kind) -> f64 {
    if kind.is(Family::RELOADED) {
        1.3
    } else if kind.is(Family::CHARGED) || kind == Kind::Myomers {
        1.1
    } else if kind == Kind::Generator {
        1.0
    } else {
        0.5
    }
}

/// The share of its value that a body stands to lose. Jams come gradually, and myomers weaken all at once.
fn risk(kind: Kind, strain: f64) -> f64 {
    let cubed = strain * strain * strain;
    if kind.is(Family::RELOADED) {
        strain * strain
    } else if kind == Kind::Myomers {
        cubed * cubed
    } else {
        cubed
    }
}

impl Plant {
    /// Works out strains, values, loads and needs, from the present temperatures or from `foreseen` ones.
    pub(in crate::advice) fn weigh(&mut self, foreseen: Option<&[f64]>) {
        let has_heat = self.has_heat();
        for (at, (_, body)) in self.bodies.entries_mut().enumerate() {
            let temperature = foreseen.map_or(body.temperature, |foreseen| foreseen[at]);
            let share = (temperature / body.limit).min(MOST_STRAIN);
            body.strain = if body.works && has_heat { care(body.kind) * share } else { 0.0 };
            body.value = if body.kind == Kind::Myomers { MYOMERS } else { MINOR };
        }
        for bin in self.bins.iter().filter(|bin| bin.live) {
            let body = &mut self.bodies[bin.body];
            if body.temperature > WARM_AMMO * bin.failure {
                body.strain = body.strain.max(body.temperature / bin.failure);
            }
        }
        for generator in self.generators.iter_mut() {
            let body = &self.bodies[generator.body];
            let coming = if foreseen.is_none() && has_heat { generator.owed / body.mass } else { 0.0 };
            generator.bound_for = body.strain + coming / body.failure;
        }
        self.weigh_weapons();
        self.sum_up_loops();
    }

    fn weigh_weapons(&mut self) {
        let worth = |kind| if kind == Kind::MissileLauncher { MISSILE_WORTH } else { 1.0 };
        let wanted = self.working_weapons().filter(|(_, weapon)| weapon.wanted);
        let all: f64 = wanted
            .map(|(consumer, weapon)| weapon.damage_rate * worth(self.bodies[consumer.body].kind))
            .sum();
        let share_per_damage = if all > 0.0 { 1.0 / all } else { 0.0 };
        self.generators
            .iter_mut()
            .for_each(|generator| (generator.load, generator.drives_myomers) = (0.0, false));
        for consumer in self.consumers.iter() {
            let (body, generator) =
                (&mut self.bodies[consumer.body], &mut self.generators[consumer.generator]);
            generator.drives_myomers |= body.works && body.kind == Kind::Myomers;
            if let Some(device) = consumer.device.as_ref().filter(|it| it.state == DeviceState::Running) {
                generator.load += device.draw;
            }
            let Some(weapon) = consumer.weapon.as_ref().filter(|weapon| body.works && weapon.wanted) else {
                continue;
            };
            let share = weapon.damage_rate * worth(body.kind) * share_per_damage;
            body.value = MINOR / 3.0 + share;
            if consumer.mode != PowerMode::Off && body.level != HeatLevel::Failure {
                generator.load += weapon.draw;
            }
            if weapon.draw > 0.0 {
                self.bodies[generator.body].value += share;
            }
        }
    }

    fn sum_up_loops(&mut self) {
        for each in &mut self.loops {
            (each.worst, each.strain, each.need, each.myomers) = (each.body, 0.0, 0.0, None);
        }
        for (id, body) in self.bodies.entries().filter(|(_, body)| body.cooling && body.strain > 0.0) {
            let Some(each) = body.cooled_by.map(|found| &mut self.loops[found]) else { continue };
            each.need += body.value * risk(body.kind, body.strain);
            if body.kind == Kind::Myomers {
                each.myomers = Some(body.strain);
            }
            if body.strain > each.strain {
                (each.worst, each.strain) = (id, body.strain);
            }
        }
        for each in &mut self.loops {
            let body = &self.bodies[each.body];
            let warmth = (body.temperature / body.failure).max(0.05).sqrt();
            each.worth = if body.cooling { each.need * warmth * 0.5 * (1.0 + body.fill) } else { 0.0 };
        }
    }
}
