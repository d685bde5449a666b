//! Rules for the gears of charged weapons.

use super::{Proposals, Remedy, Standing};
use crate::advice::Problem;
use crate::advice::plant::{Consumer, Plant, Weapon};
use crate::ids::ConsumerId;
use crate::weapons::{is_above_window, is_under_window};
use crate::{Command, GeneratorState};

/// Over this share of the supply a gear takes so long to reach that a lower one does more damage.
const BRISK: f64 = 0.82;
/// A lower gear wastes rounds, so a weapon with ammo keeps its own for longer.
const BRISK_WITH_AMMO: f64 = 0.97;
/// Over this share of the supply a gear is as good as out of reach.
const REACHABLE: f64 = 0.995;
/// Shares of its failure heat that a generator is bound for. From the first it keeps weapons waiting, so the top gear's
/// smaller waste is worth its longer charge. From the second that may be so, and under it the default is quicker.
const SHIFT_UP_FROM: f64 = 0.95;
const SHIFT_DOWN_UNDER: f64 = 0.8;
/// Up to this share of the supply, the top gear is quick enough to be worth a try whenever a weapon has to wait.
const QUICK: f64 = 0.95;
/// The share of its failure heat to which a shot in the top gear may take a weapon that is as cool as its loop.
const BEARABLE: f64 = 0.97;

fn highest(gears: impl Iterator<Item = (u8, f64)>) -> Option<u8> {
    gears.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(gear, _)| gear)
}

fn within_reach(weapon: &Weapon, supply: f64) -> impl Iterator<Item = (u8, f64)> + Clone {
    weapon.gears().filter(move |(_, volts)| *volts < REACHABLE * supply)
}

/// The gear for steady fire: the default, or the highest under it that charges briskly. `None` if none is in reach.
pub(super) fn best(weapon: &Weapon, supply: f64, rated: f64) -> Option<u8> {
    let default = weapon.volts(weapon.default_gear);
    let brisk = (default / rated).max(if weapon.uses_ammo { BRISK_WITH_AMMO } else { BRISK });
    if default <= brisk * supply || supply >= rated && default < supply {
        return Some(weapon.default_gear);
    }
    let gears = within_reach(weapon, supply);
    highest(gears.clone().filter(|(_, volts)| *volts <= default.min(brisk * supply)))
        .or_else(|| highest(gears.map(|(gear, volts)| (gear, -volts))))
}

/// The lowest gear that takes a charge stuck above the selected one.
pub(super) fn above_charge(weapon: &Weapon) -> Option<u8> {
    let fitting = weapon.gears().filter(|(_, volts)| !is_above_window(weapon.charge, *volts));
    highest(fitting.map(|(gear, volts)| (gear, -volts)))
}

pub(super) fn shift(plant: &Plant, proposals: &mut Proposals<'_>) {
    for (id, consumer) in plant.working_consumers() {
        let generator = &plant.generators[consumer.generator];
        let Some(weapon) = consumer.charged_weapon() else { continue };
        if !weapon.wanted
            || generator.state != GeneratorState::Ready
            || weapon.is_starved_by(generator.voltage)
        {
            continue;
        }
        let Some(best) = best(weapon, generator.voltage, generator.rated_voltage) else { continue };
        let part = plant.part(consumer.body);
        if weapon.volts(weapon.gear) < weapon.volts(best) {
            proposals.offer(Standing::Due, Problem::Setting, part, Command::SetGear(part, best));
        } else if weapon.gear != best {
            shift_down(plant, consumer, weapon, best, proposals);
        } else if generator.bound_for >= SHIFT_DOWN_UNDER || is_waiting(plant, weapon) {
            shift_up(plant, id, weapon, proposals);
        }
    }
}

/// A charge above the lower gear would be thrown away, so that is best done just after a shot.
fn shift_down(plant: &Plant, consumer: &Consumer, weapon: &Weapon, to: u8, proposals: &mut Proposals<'_>) {
    let (generator, part) = (&plant.generators[consumer.generator], plant.part(consumer.body));
    let wastes = is_above_window(weapon.charge, weapon.volts(to));
    let is_due = generator.bound_for < SHIFT_DOWN_UNDER || !can_bear(plant, consumer, weapon, weapon.gear);
    let is_too_slow = plant.bodies[generator.body].damage > 0.0;
    if !(wastes && plant.setup.rules.overcharge_deadlock) {
        let standing = Standing::likely_if(is_too_slow || is_due && !wastes);
        proposals.offer(standing, Problem::Setting, part, Command::SetGear(part, to));
    }
}

/// The last volts of a charge heat a generator least, so the weapon that is nearest to loaded goes first.
fn shift_up(plant: &Plant, id: ConsumerId, weapon: &Weapon, proposals: &mut Proposals<'_>) {
    let consumer = &plant.consumers[id];
    let (generator, part) = (&plant.generators[consumer.generator], plant.part(consumer.body));
    let source = &plant.bodies[generator.body];
    let Some(top) = highest(within_reach(weapon, generator.voltage)).filter(|top| *top != weapon.gear) else {
        return;
    };
    let pays = if weapon.volts(top) <= QUICK * generator.voltage {
        generator.bound_for >= SHIFT_UP_FROM || is_waiting(plant, weapon)
    } else {
        generator.bound_for >= SHIFT_UP_FROM && is_waiting(plant, weapon)
    };
    let is_likely = pays && source.damage == 0.0 && can_bear(plant, consumer, weapon, top);
    // Where each remedy costs a forecast, one weapon a generator is enough to try: the one that heats it most.
    let is_heaviest = || {
        let mates = plant.working_consumers().filter(|(_, mate)| {
            mate.generator == consumer.generator
                && mate.charged_weapon().is_some_and(|it| it.wanted && it.gear == weapon.gear)
        });
        mates.max_by(|one, other| one.1.draw().total_cmp(&other.1.draw())).is_some_and(|(it, _)| it == id)
    };
    if if proposals.wants_possible() { is_heaviest() } else { is_likely } {
        let shift = Command::SetGear(part, top);
        let remedy = Remedy::new(Standing::likely_if(is_likely), Problem::Hot, source.part, shift);
        proposals.add(Remedy { stake: weapon.charge / weapon.volts(top), ..remedy });
    }
}

/// It is loaded and an enemy is locked, but the pilot does not fire it: for want of range, aim or cooling.
fn is_waiting(plant: &Plant, weapon: &Weapon) -> bool {
    plant.has_target && !weapon.held && !is_under_window(weapon.charge, weapon.volts(weapon.gear))
}

/// Whether a weapon's loop is cool enough for it to fire in a gear without shutting down.
fn can_bear(plant: &Plant, consumer: &Consumer, weapon: &Weapon, gear: u8) -> bool {
    let body = &plant.bodies[consumer.body];
    let coolest =
        body.cooled_by.map_or(body.temperature, |at| plant.bodies[plant.loops[at].body].temperature);
    let ratio = weapon.volts(gear) / weapon.volts(weapon.default_gear);
    coolest + weapon.shot_energy * ratio * ratio / body.mass < BEARABLE * body.failure
}
