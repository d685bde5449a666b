//! Which generator suits a consumer, and the rule that spreads the heat of charging over them.

use super::{Proposals, Remedy, Standing, gears};
use crate::advice::Problem;
use crate::advice::plant::{Consumer, Generator, Plant};
use crate::ids::{ConsumerId, GeneratorId};
use crate::power::NEEDED_SHARE;
use crate::{Command, GeneratorState, HeatLevel, Part, PowerMode};

/// A generator is judged by its strain after so many more seconds of its load.
const LOOK_AHEAD: f64 = 4.0;
/// What a weapon pays, in strain, for heating the myomers' generator, or one on their loop.
const DRIVES_MYOMERS: f64 = 0.25;
const SHARES_THEIR_LOOP: f64 = 0.05;
/// On their loop it also pays their strain over this.
const WARM_MYOMERS: f64 = 0.5;
/// What it pays for each unit of a generator's damage, which slows its charging.
const WEAKNESS: f64 = 0.3;
/// From this cost a generator sheds a weapon, and from the second what only taps it and would go down with it.
const BUSY: f64 = 0.7;
const ABOUT_TO_STOP: f64 = 1.05;
/// A move stops a consumer for a second, which a smaller saving does not repay.
const WORTH_A_MOVE: f64 = 0.25;

/// How bad a place a generator is for a consumer.
fn cost(plant: &Plant, consumer: &Consumer, id: GeneratorId) -> f64 {
    let generator = &plant.generators[id];
    let body = &plant.bodies[generator.body];
    let load = generator.load + if id == consumer.generator { 0.0 } else { consumer.draw() };
    let mut cost = body.strain + LOOK_AHEAD * load / (body.mass * body.failure);
    if consumer.draw() > 0.0 {
        let myomers = body.cooled_by.and_then(|at| plant.loops[at].myomers);
        cost += WEAKNESS * body.damage
            + DRIVES_MYOMERS * f64::from(generator.drives_myomers)
            + myomers.map_or(0.0, |strain| SHARES_THEIR_LOOP + (strain - WARM_MYOMERS).max(0.0));
    }
    cost
}

/// Whether a consumer would work there in some gear, and would stay: in `auto` it leaves a generator that gives too little.
fn feeds(consumer: &Consumer, generator: &Generator) -> bool {
    let (voltage, rated) = (generator.voltage, generator.rated_voltage);
    let is_enough = match (consumer.charged_weapon(), consumer.mode) {
        (Some(weapon), PowerMode::Auto) => voltage >= weapon.volts(weapon.gear),
        (Some(weapon), PowerMode::Manual | PowerMode::Off) => gears::best(weapon, voltage, rated).is_some(),
        (None, PowerMode::Auto) => voltage >= NEEDED_SHARE * rated,
        (None, PowerMode::Manual | PowerMode::Off) => voltage > 0.0,
    };
    generator.has_free_tap && is_enough
}

/// Whether a generator has room for a consumer's heat.
pub(super) fn is_cool(plant: &Plant, consumer: &Consumer, id: GeneratorId) -> bool {
    cost(plant, consumer, id) < BUSY
}

pub(super) fn browns_out(plant: &Plant, id: ConsumerId, generator: &Generator) -> bool {
    let mut watchers = plant.watchers.iter().filter(|watcher| watcher.consumer == id && watcher.whole);
    watchers.any(|watcher| generator.voltage <= watcher.brownout * generator.rated_voltage)
}

/// The best other generator for a consumer, of those that `suits` allows. A brownout is the last resort.
pub(super) fn best_for(
    plant: &Plant,
    id: ConsumerId,
    suits: impl Fn(GeneratorId, &Generator) -> bool,
) -> Option<GeneratorId> {
    let consumer = &plant.consumers[id];
    let others = plant.generators.entries().filter(|(other, generator)| {
        *other != consumer.generator && feeds(consumer, generator) && suits(*other, generator)
    });
    let ranked = others
        .map(|(other, generator)| (browns_out(plant, id, generator), cost(plant, consumer, other), other));
    ranked.min_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))).map(|(.., best)| best)
}

/// The move of a consumer to a generator, with the change of gear that it needs there.
pub(super) fn move_to(
    plant: &Plant,
    consumer: &Consumer,
    to: GeneratorId,
    standing: Standing,
    (problem, about): (Problem, Part),
) -> Remedy {
    let (part, generator) = (plant.part(consumer.body), &plant.generators[to]);
    let starved = consumer.charged_weapon().filter(|weapon| weapon.is_starved_by(generator.voltage));
    let gear = starved.and_then(|weapon| gears::best(weapon, generator.voltage, generator.rated_voltage));
    Remedy {
        stake: plant.bodies[consumer.body].value,
        then: gear.map(|gear| Command::SetGear(part, gear)),
        ..Remedy::new(standing, problem, about, Command::SelectGenerator(part, plant.part(generator.body)))
    }
}

/// Moves a weapon off a hot generator, and whatever else would go down with one that is about to stop.
pub(super) fn share_load(plant: &Plant, proposals: &mut Proposals<'_>) {
    let loaded =
        plant.generators.entries().filter(|(_, it)| it.state == GeneratorState::Ready && it.load > 0.0);
    for (own, generator) in loaded.filter(|_| plant.has_heat()) {
        let about = (Problem::Hot, plant.part(generator.body));
        let mut best: Option<(f64, Remedy)> = None;
        for (id, consumer) in plant.consumers.entries().filter(|(_, consumer)| consumer.generator == own) {
            let body = &plant.bodies[consumer.body];
            let is_idle = consumer.weapon.as_ref().is_some_and(|weapon| !weapon.wanted)
                || body.level == HeatLevel::Failure;
            if !body.works || is_idle || consumer.mode == PowerMode::Off {
                continue;
            }
            let (here, charges) = (cost(plant, consumer, own), consumer.draw() > 0.0);
            if here < if charges { BUSY } else { ABOUT_TO_STOP } {
                continue;
            }
            let Some(to) = best_for(plant, id, |_, other| !browns_out(plant, id, other)) else { continue };
            let saving = here - cost(plant, consumer, to);
            // A generator that is cooler only for the moment would soon be the hotter one.
            let other = &plant.generators[to];
            let lasts = !charges
                || (other.load + consumer.draw()) * generator.link_rate <= generator.load * other.link_rate;
            let remedy =
                move_to(plant, consumer, to, Standing::likely_if(saving >= WORTH_A_MOVE && lasts), about);
            let merit = saving * consumer.draw().sqrt();
            if !charges && remedy.standing == Standing::Likely {
                proposals.add(remedy);
            } else if merit > 0.0
                && (remedy.standing == Standing::Likely || !plant.generators[to].drives_myomers)
                && best.is_none_or(|(most, other)| (other.standing, merit) > (remedy.standing, most))
            {
                best = Some((merit, remedy));
            }
        }
        best.into_iter().for_each(|(_, remedy)| proposals.add(remedy));
    }
}
