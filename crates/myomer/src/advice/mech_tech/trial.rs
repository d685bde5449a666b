//! A trial: a forecast that is scored, so that the futures with and without a remedy can be compared.

use crate::advice::Forecast;
use crate::advice::forecast::{Rehearsal, STRIDE};
use crate::advice::plant::Plant;
use crate::advice::rules;
use crate::weapons::COOK_OFF_TICKS;
use crate::{Command, HeatLevel, Kind, Mech, seconds};

/// 40 s. Shorter misses what a leak or a hot loop leads to, and longer did no better.
const STRIDES: u32 = 80;
/// The rules are shown the mean temperatures of so many strides.
const STRIDES_AVERAGED: u32 = 30;
/// Myomers warm slowly, and once they are hot they stay so. Their trend over the last so many strides is carried on for
/// so many seconds.
const STRIDES_OF_TREND: u32 = 20;
const LATER: f64 = 80.0;

/// What a change in each measure is worth, where all of the damage is 1. Chosen by the trials of `examples/advice`.
const MYOMERS_GAINED: f64 = 1.0;
const MYOMERS_LOST: f64 = 3.0;
const SERVICE: f64 = 0.3;
const HEAT_LEFT: f64 = 0.05;
const MYOMER_HEAT_LEFT: f64 = 0.3;
const MYOMERS_LATER: f64 = 0.6;
const COOLANT_A_BODY: f64 = 0.25;
const WETNESS: f64 = 0.15;
const EXPLOSION: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Explosion {
    pub(super) after: f64,
    /// How hot the bin then is, which tells how far it was from being saved.
    pub(super) temperature: f64,
}

#[derive(Debug, Default)]
pub(super) struct Trial {
    pub(super) forecast: Option<Forecast>,
    /// For each bin. The copy goes on as if it had been saved, so that the rest of the score still means something.
    pub(super) explosions: Vec<Option<Explosion>>,
    pub(super) temperatures: Vec<f64>,
    /// These three are means in which the second half fades out, so that no single shot at the end decides.
    pub(super) damage: f64,
    pub(super) myomers: f64,
    /// The share that works of all else: weapons at rest, the radar, equipment and what watches them.
    pub(super) service: f64,
    /// These stand for what comes after the end.
    pub(super) heat_left: f64,
    pub(super) myomer_heat_left: f64,
    /// The share of their output that the myomers stand to lose after the end.
    pub(super) myomers_later: f64,
    coolant_a_body: f64,
    pub(super) wetness: f64,
}

impl Trial {
    /// The pilot is taken to clear the jams that there are.
    pub(super) fn run(mech: &Mech, now: &Plant, commands: &[Command]) -> Self {
        Self::after(
            mech,
            now,
            rules::ejects(now).map(|(eject, _)| eject.command).chain(commands.iter().copied()),
        )
    }

    /// What comes if the pilot leaves the jams as they are; none if there is no jam.
    pub(super) fn with_jams(mech: &Mech, now: &Plant) -> Option<Self> {
        rules::ejects(now).next().map(|_| Self::after(mech, now, std::iter::empty()))
    }

    fn after(mech: &Mech, now: &Plant, commands: impl Iterator<Item = Command>) -> Self {
        let mut rehearsal = Rehearsal::of(mech);
        rehearsal.copy.origin.setup.rules.cook_off = false;
        for command in commands {
            rehearsal.copy.command(command).expect("the rules name only this design's parts");
        }
        let mut trial = Self {
            explosions: vec![None; now.bins.len()],
            temperatures: vec![0.0; now.bodies.len()],
            ..Self::default()
        };
        let mut cooked: Vec<u64> = now.bins.iter().map(|bin| bin.ticks_cooked.into()).collect();
        let (mut plant, mut near_the_end) = (now.clone(), Vec::new());
        let half = f64::from(STRIDES / 2);
        for stride in 0..STRIDES {
            let before = rehearsal.damage;
            rehearsal.run(STRIDE);
            plant.read(&rehearsal.copy);
            let weight = ((f64::from(STRIDES - stride) - 0.5) / half).min(1.0) / (1.5 * half);
            trial.damage += weight * (rehearsal.damage - before) / seconds(STRIDE);
            trial.myomers += weight * rehearsal.myomers();
            trial.service += weight * service(&plant);
            trial.watch_bins(&plant, &mut cooked, rehearsal.elapsed());
            if stride < STRIDES_AVERAGED {
                for (mean, body) in trial.temperatures.iter_mut().zip(plant.bodies.iter()) {
                    *mean += body.temperature / f64::from(STRIDES_AVERAGED);
                }
            } else if stride >= STRIDES / 2 {
                trial.heat_left += heat(now, &plant) / half;
            }
            if stride + STRIDES_OF_TREND + 1 == STRIDES {
                near_the_end.extend(plant.bodies.iter().map(|body| body.temperature));
            }
        }
        trial.take_stock(now, &plant);
        trial.follow_myomers(&plant, &near_the_end);
        trial.forecast = Some(rehearsal.finish());
        trial
    }

    /// How much better this future is than `other`, as a share of the damage.
    pub(super) fn gain_over(&self, other: &Self) -> f64 {
        let myomers = self.myomers - other.myomers;
        (self.damage - other.damage) / self.damage.max(other.damage).max(f64::MIN_POSITIVE)
            + myomers * if myomers > 0.0 { MYOMERS_GAINED } else { MYOMERS_LOST }
            + SERVICE * (self.service - other.service)
            + HEAT_LEFT * (other.heat_left - self.heat_left)
            + MYOMER_HEAT_LEFT * (other.myomer_heat_left - self.myomer_heat_left)
            + MYOMERS_LATER * (other.myomers_later - self.myomers_later)
            + COOLANT_A_BODY * (self.coolant_a_body - other.coolant_a_body)
            + WETNESS * (self.wetness - other.wetness)
            + EXPLOSION * (other.peril() - self.peril())
    }

    /// The seconds until a bin explodes; infinite if it does not.
    pub(super) fn explodes_after(&self, bin: usize) -> f64 {
        self.explosions[bin].map_or(f64::INFINITY, |explosion| explosion.after)
    }

    /// From 0, for no explosion, to 1 for one at once.
    fn peril(&self) -> f64 {
        let soonest = self.explosions.iter().flatten().map(|it| it.after).fold(f64::INFINITY, f64::min);
        (1.0 - soonest / seconds(u64::from(STRIDES) * STRIDE)).max(0.0)
    }

    /// A bin is looked at once a stride, and is given up a stride early for that.
    fn watch_bins(&mut self, plant: &Plant, cooked: &mut [u64], after: f64) {
        for ((bin, cooked), explosion) in plant.bins.iter().zip(cooked).zip(&mut self.explosions) {
            *cooked = if bin.live && bin.at_failure { *cooked + STRIDE } else { 0 };
            if *cooked + STRIDE >= u64::from(COOK_OFF_TICKS) {
                explosion.get_or_insert(Explosion { after, temperature: plant.bodies[bin.body].temperature });
            }
        }
    }

    fn follow_myomers(&mut self, end: &Plant, near_the_end: &[f64]) {
        for (at, body) in
            end.bodies.iter().enumerate().filter(|(_, body)| body.works && body.kind == Kind::Myomers)
        {
            let excess = (body.temperature / body.limit).clamp(0.6, 1.3) - 0.6;
            self.myomer_heat_left += excess * excess;
            let trend = (body.temperature - near_the_end[at]) / seconds(u64::from(STRIDES_OF_TREND) * STRIDE);
            let headroom = if body.level == HeatLevel::Normal { body.limit - body.temperature } else { 0.0 };
            self.myomers_later += 0.5 * (1.0 - headroom / (trend.max(1.0) * LATER)).max(0.0);
            // The rules have to hear of it early too.
            self.temperatures[at] = self.temperatures[at].max(body.temperature);
        }
    }

    fn take_stock(&mut self, now: &Plant, end: &Plant) {
        for (before, body) in now.bodies.iter().zip(end.bodies.iter()).filter(|(before, _)| before.works) {
            let value = if body.kind == Kind::Myomers { 0.2 * before.value } else { before.value };
            self.wetness += value * body.cooled_by.map_or(1.0, |at| end.bodies[end.loops[at].body].fill);
        }
        if now.has_heat() {
            self.coolant_a_body = end.coolant / end.bodies.len() as f64;
        }
    }
}

/// The mean square of how near to its limit each machine is that worked at the start.
fn heat(now: &Plant, plant: &Plant) -> f64 {
    let machines = now.bodies.iter().zip(plant.bodies.iter()).filter(|(before, _)| before.works);
    mean(machines.map(|(_, body)| (body.temperature / body.limit).min(1.2)).map(|share| (share * share, 1.0)))
}

fn service(plant: &Plant) -> f64 {
    let consumers = plant.consumers.iter().filter_map(|consumer| {
        let body = &plant.bodies[consumer.body];
        match &consumer.weapon {
            Some(weapon) if weapon.held => None,
            Some(weapon) => {
                let loads = !weapon.is_starved_by(plant.generators[consumer.generator].voltage);
                Some(f64::from(body.works && consumer.powered && body.level != HeatLevel::Failure && loads))
            }
            None if consumer.device.as_ref().is_some_and(|it| it.usually_on && !it.switched_on) => Some(0.0),
            None => (body.kind != Kind::Myomers).then_some(consumer.output),
        }
    });
    let watchers = plant.watchers.iter().map(|watcher| (f64::from(watcher.powered), 0.5));
    mean(consumers.map(|share| (share, 1.0)).chain(watchers))
}

fn mean(weighted: impl Iterator<Item = (f64, f64)>) -> f64 {
    let (sum, weights) =
        weighted.fold((0.0, 0.0), |(sum, weights), (value, weight)| (sum + value * weight, weights + weight));
    if weights > 0.0 { sum / weights } else { 0.0 }
}
