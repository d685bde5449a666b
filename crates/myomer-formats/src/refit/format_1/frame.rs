//! Infers the engine, gyro, cockpit and actuators of a sheet that has only its free slots and its spare tons.

use crate::import::capacity::kilograms;
use crate::import::frame::{ARM_SLOTS, COCKPITS, ENGINES, Frame, GYROS, packed};
use crate::import::hit_location::HitLocation;
use crate::import::table::{Sizing, Tech};
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, Unit, material};

/// Takes the commonest frame that explains the slots, breaks fewest rules and gives the weight, in that order.
pub(super) fn infer(unit: &mut Unit, free_slots: &[i32], spare_tons: f64) {
    let mut best: Option<((usize, usize, bool), Unit)> = None;
    for (frame, makes) in candidates(unit) {
        let engine_rating = unit.engine_rating.max(primitive_rating(unit, frame));
        let mut trial = Unit { frame, engine_rating, ..unit.clone() };
        for section in &mut trial.sections {
            let named = [&mut section.structure, &mut section.plating].into_iter().zip(makes);
            named
                .filter(|(it, _)| lacks_make(it))
                .for_each(|(it, make)| it.iter_mut().for_each(|it| it.tech = make));
        }
        let unexplained = fill_slots(&mut trial, free_slots);
        pack_compact_sinks(&mut trial);
        halve_a_load(&mut trial, spare_tons);
        // A mech that was forced over its mass is no reason to give it a lighter frame.
        let is_as_overweight = spare_tons < 0.0 && trial.spare_tons() < 0.0;
        let faults = trial.faults().len().saturating_sub(is_as_overweight.into());
        let doubt = (unexplained, faults, trial.spare_tons() != kilograms(spare_tons));
        if best.as_ref().is_none_or(|(least, _)| doubt < *least) {
            best = Some((doubt, trial));
        }
        if doubt == (0, 0, false) {
            break;
        }
    }
    if let Some((_, inferred)) = best {
        *unit = inferred;
    }
}

/// A primitive mech's sheet has the rating that a modern one would need.
fn primitive_rating(unit: &Unit, frame: Frame) -> u32 {
    let rating = frame.cockpit.rating_for(unit.mass, unit.walk_mp);
    if rating > unit.mass * unit.walk_mp { rating } else { 0 }
}

/// The sheet does not tell a load of half a ton from a whole one.
fn halve_a_load(unit: &mut Unit, spare_tons: f64) {
    let is_load =
        |item: &&mut Item| matches!(item.thing, Thing::Gear(gear) if gear.sized == Some(Sizing::Load));
    if unit.spare_tons() == kilograms(spare_tons - 0.5)
        && let Some(load) = unit.items.iter_mut().find(is_load)
    {
        load.tons = Some(0.5);
    }
}

/// They were counted by the slot.
fn pack_compact_sinks(unit: &mut Unit) {
    while unit.slotless_sinks() > unit.engine_sinks()
        && let Some(at) = Some(unit.place_for_sink()).filter(|at| {
            let sinks = unit.section(*at).sinks;
            unit.sink_slots(sinks + 1) == unit.sink_slots(sinks)
        })
    {
        unit.section_mut(at).sinks += 1;
    }
}

/// Whether its make changes its slots alone, so that the sheet does not give it.
fn lacks_make(named: &Option<Identity>) -> bool {
    material(named).is_some_and(|it| it.clan_slots.is_some() && it.clan_points.is_none())
}

/// Each frame that the sheet allows, with a make for its structure and one for its armour.
fn candidates(unit: &Unit) -> Vec<(Frame, [Tech; 2])> {
    let fits = |slots: usize| [slots, packed(slots, unit.mass)].contains(&unit.engine_side_slots);
    let mut engines: Vec<_> = ENGINES.iter().filter(|it| fits(it.slots[1])).collect();
    engines.sort_by_key(|it| it.made.is_some_and(|made| made != unit.tech));
    let gyros = GYROS.iter().filter(|it| (it.name == "Superheavy") == unit.is_superheavy());
    // A heavier cockpit would explain any mech that is two tons under its mass, so the armour must speak for it.
    let plating = material(&unit.sections[0].plating).map_or("", |it| it.name.as_str());
    let may_be_primitive = ["Primitive", "Industrial", "Commercial"].contains(&plating);
    let mut cockpits: Vec<_> = COCKPITS.iter().filter(|it| it.is_in_torso() == unit.torso_cockpit).collect();
    cockpits.retain(|it| may_be_primitive || !it.name.starts_with("Primitive"));
    cockpits.sort_by_key(|it| plating == "Primitive" && it.name != plating);
    let other = if unit.tech == Tech::Clan { Tech::InnerSphere } else { Tech::Clan };
    let mut frames = Vec::new();
    let choices =
        |named: &Option<Identity>| [unit.tech, other].into_iter().take(1 + usize::from(lacks_make(named)));
    let centre = unit.section(HitLocation::CenterTorso);
    for make in choices(&centre.structure).flat_map(|one| choices(&centre.plating).map(move |it| [one, it])) {
        for (cockpit, gyro) in
            cockpits.iter().flat_map(|&cockpit| gyros.clone().map(move |gyro| (cockpit, gyro)))
        {
            let usable = engines.iter().filter(|_| gyro.name != "None" || cockpit.name == "Interface");
            frames.extend(usable.map(|engine| (Frame { engine, gyro, cockpit, actuators: [2; 2] }, make)));
        }
    }
    frames
}

/// Gives the slots that nothing explains to the structure, the armour and the actuators, and counts those left over.
fn fill_slots(unit: &mut Unit, free_slots: &[i32]) -> usize {
    let centre = unit.section(HitLocation::CenterTorso);
    let placed: usize = unit.sections.iter().map(|section| section.armor_slots).sum();
    let mut wanted =
        [unit.material_slots(&centre.plating).saturating_sub(placed), unit.material_slots(&centre.structure)];
    let taken = |unit: &Unit, at: HitLocation| unit.free_slots(at) - free_slots[at as usize];
    let locations = unit.legs.locations();
    let all: i32 = locations.iter().map(|at| taken(unit, *at).max(0)).sum();
    let mut for_arms = all - wanted.iter().sum::<usize>() as i32;
    // An arm whose item needs its actuators has them, and otherwise lower arms come before hands.
    let limits = |unit: &Unit, at: HitLocation| {
        let each = unit.items.iter().filter(|it| it.location == at).map(|it| unit.actuators_for(&it.thing));
        each.fold([2, ARM_SLOTS.len()], |[least, most], own| [least.max(own[0]), most.min(own[1])])
    };
    let arms = [(0, HitLocation::LeftArm), (1, HitLocation::RightArm)].into_iter();
    let arms: Vec<_> = arms.filter(|(_, at)| at.arm(unit.legs).is_some()).collect();
    for &(arm, at) in &arms {
        let needed =
            (limits(unit, at)[0] - unit.frame.actuators[arm]).min(unit.free_slots(at).max(0) as usize);
        for_arms -= (needed as i32).min(taken(unit, at).max(0));
        unit.frame.actuators[arm] += needed;
    }
    for (arm, at) in arms.repeat(2) {
        if for_arms > 0 && taken(unit, at) > 0 && unit.frame.actuators[arm] < limits(unit, at)[1] {
            unit.frame.actuators[arm] += 1;
            for_arms -= 1;
        }
    }
    let mut unexplained = 0;
    for &at in locations {
        let count = taken(unit, at).min(at.capacity(unit.legs) as i32);
        unexplained += count.min(0).unsigned_abs() as usize;
        for _ in 0..count {
            let kind = usize::from(wanted[0] == 0);
            *unit.section_mut(at).material_slots(kind) += 1;
            unexplained += usize::from(wanted[kind] == 0);
            wanted[kind] = wanted[kind].saturating_sub(1);
        }
    }
    unexplained + wanted.iter().sum::<usize>()
}
