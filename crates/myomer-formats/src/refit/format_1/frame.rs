//! Infers the engine, gyro, cockpit and actuators of a sheet that has only its free slots and its spare tons.

use crate::import::capacity::kilograms;
use crate::import::frame::{COCKPITS, ENGINES, Frame, GYROS, packed};
use crate::import::hit_location::HitLocation;
use crate::import::table::Tech;
use crate::import::thing::Identity;
use crate::import::unit::{Unit, material};

/// Takes the commonest frame that explains the slots and the weight, or else the slots with fewest faults.
pub(super) fn infer(unit: &mut Unit, free_slots: &[i32], spare_tons: f64) {
    let mut best: Option<((usize, bool, usize), Unit)> = None;
    for (frame, makes) in candidates(unit) {
        let mut trial = Unit { frame, ..unit.clone() };
        for section in &mut trial.sections {
            let named = [&mut section.structure, &mut section.plating].into_iter().zip(makes);
            named
                .filter(|(it, _)| lacks_make(it))
                .for_each(|(it, make)| it.iter_mut().for_each(|it| it.tech = make));
        }
        let unexplained = fill_slots(&mut trial, free_slots);
        let doubt = (unexplained, trial.spare_tons() != kilograms(spare_tons), trial.faults().len());
        if best.as_ref().is_none_or(|(least, _)| doubt < *least) {
            best = Some((doubt, trial));
        }
        if (doubt.0, doubt.1) == (0, false) {
            break;
        }
    }
    if let Some((_, inferred)) = best {
        *unit = inferred;
    }
    // Compact sinks were counted by the slot.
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
    let is_primitive = material(&unit.sections[0].plating)
        .is_some_and(|it| ["Primitive", "Industrial", "Commercial"].contains(&it.name.as_str()));
    let cockpits = COCKPITS.iter().filter(|it| {
        it.is_in_torso() == unit.torso_cockpit && (is_primitive || !it.name.starts_with("Primitive"))
    });
    let other = if unit.tech == Tech::Clan { Tech::InnerSphere } else { Tech::Clan };
    let mut frames = Vec::new();
    let choices =
        |named: &Option<Identity>| [unit.tech, other].into_iter().take(1 + usize::from(lacks_make(named)));
    let centre = unit.section(HitLocation::CenterTorso);
    for make in choices(&centre.structure).flat_map(|one| choices(&centre.plating).map(move |it| [one, it])) {
        for (cockpit, gyro) in
            cockpits.clone().flat_map(|cockpit| gyros.clone().map(move |gyro| (cockpit, gyro)))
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
    // An arm whose item needs its actuators comes first, and otherwise lower arms come before hands.
    let mut turns = [(0, HitLocation::LeftArm), (1, HitLocation::RightArm)].repeat(2);
    turns.sort_by_key(|(_, at)| {
        !unit.items.iter().any(|it| it.location == *at && unit.actuators_for(&it.thing)[0] > 2)
    });
    for (arm, at) in turns {
        if for_arms > 0 && at.arm(unit.legs).is_some() && taken(unit, at) > 0 {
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
