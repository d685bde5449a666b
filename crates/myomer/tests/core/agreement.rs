//! The real tick, which skips what it thinks is idle, against the reference, which skips nothing.

use std::collections::BTreeSet;

use myomer::design::Key;
use myomer::{Cause, Command, Event, EventKind, Family, Kind, Mech, Reading, Weapons};

use crate::bed::{black_hawk, mad_cat};
use crate::random::Random;
use crate::reference::Reference;

/// The states that the runs went through, as (attribute, word).
type Seen = BTreeSet<(&'static str, &'static str)>;

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-8 * one.abs().max(1.0)
}

/// Runs both for so many ticks, and returns the first difference.
fn compare(
    mech: &mut Mech,
    reference: &mut Reference,
    random: &mut Random,
    ticks: u32,
    seen: &mut Seen,
) -> Result<(), String> {
    let design = mech.design().clone();
    let mut script = vec![Command::Trigger(Weapons::All, true)];
    for tick in 1..=ticks {
        allow_for_the_hull(mech, reference, &mut script);
        let struck_before = mech.ledger().struck;
        script.iter().for_each(|command| mech.command(*command).unwrap());
        mech.step();
        let events: Vec<Event> = mech.drain_events().collect();
        let jams =
            events.iter().filter(|event| event.kind == EventKind::Jammed).filter_map(|event| event.part);
        reference.tick(&script, &jams.collect::<Vec<_>>());
        adopt_phase_8(
            mech,
            reference,
            &events,
            mech.ledger().struck != struck_before || script.contains(&Command::Reset),
        );
        difference(mech, reference, &events, seen)
            .map_err(|what| format!("tick {tick}: {what} after {script:?}"))?;
        // The quiet stretches are where the core skips most.
        script = if tick % 600 < 400 { random.commands(&design) } else { Vec::new() };
    }
    Ok(())
}

/// The reference has no zones, so it is not given a repair that a lost one would refuse, and is told if one is fatal.
fn allow_for_the_hull(mech: &Mech, reference: &mut Reference, script: &mut Vec<Command>) {
    let design = mech.design();
    let is_lost = |zone| mech.number(design.attribute_of(zone, "damage").unwrap()) >= 1.0;
    // Nor has it a heading, by which a slope would add to its heat.
    script.retain(|command| !matches!(command, Command::SetGround(_)));
    // Zones are only hit through impacts, in phase 8.
    script.retain(|command| command.part().is_none_or(|part| design.kind(part).is_some()));
    script.retain(|command| match *command {
        Command::Repair(Some(part), _) => !is_lost(design.follow(part, Key::Zone).unwrap()),
        _ => true,
    });
    if script.iter().any(|command| matches!(command, Command::Repair(None, _))) {
        script.retain(|command| matches!(command, Command::Repair(None, _)));
        reference.hull_stands = true;
    } else {
        reference.hull_stands =
            !design.parts(Family::ZONE).any(|zone| is_lost(zone) && design.table(zone).flag(Key::Vital));
    }
}

fn adopt_phase_8(mech: &Mech, reference: &mut Reference, events: &[Event], struck: bool) {
    let begins = |event: &Event| match event.kind {
        EventKind::Hit { .. } | EventKind::Intercepted { .. } => true,
        EventKind::Destroyed { cause, .. } => cause == Cause::Overstrain,
        _ => false,
    };
    let Some(first) = events.iter().position(begins) else { return };
    let design = mech.design();
    for (i, part) in reference.parts.clone().into_iter().enumerate() {
        let read = |name| design.attribute_of(part, name).map(|attribute| mech.number(attribute));
        reference.units[i].damage = read("damage").unwrap();
        if let Some(kelvin) = read("temperature").filter(|_| struck || design.device(part).is_some()) {
            reference.set_temperature(i, kelvin);
        }
        if events.iter().any(|event| matches!(event.kind, EventKind::Intercepted { .. })) {
            reference.units[i].rounds = read("rounds").unwrap_or(0.0);
        }
    }
    reference.alive = mech.is_alive();
    for event in events[first..].iter().filter(|event| event.kind == EventKind::Shorted) {
        reference.short(reference.index(event.part.unwrap()));
    }
}

fn difference(mech: &Mech, reference: &Reference, events: &[Event], seen: &mut Seen) -> Result<(), String> {
    let design = mech.design();
    for attribute in design.attributes() {
        let Some(part) = attribute.part().filter(|part| design.kind(*part).is_some()) else { continue };
        let name = attribute.info().name;
        match (mech.read(*attribute), reference.expects(reference.index(part), name)) {
            (_, None) => {}
            (Reading::Number(found), Some(Reading::Number(wanted))) if is_close(found, wanted) => {}
            (Reading::Word(found), Some(Reading::Word(wanted))) if found == wanted => {
                _ = seen.insert((name, found))
            }
            (found, Some(wanted)) if found == wanted => {}
            (found, Some(wanted)) => {
                return Err(format!("{} is {found}, not {wanted}", design.path(*attribute)));
            }
        }
    }
    let fired = events.iter().filter_map(|event| match event.kind {
        EventKind::Fired { shot, heat, .. } => Some((event.part?, shot.damage, heat)),
        _ => None,
    });
    let (fired, wanted) = (fired.collect::<Vec<_>>(), &reference.shots);
    let alike = fired.iter().zip(wanted).all(|(a, b)| a.0 == b.0 && is_close(a.1, b.1) && is_close(a.2, b.2));
    if !alike || fired.len() != wanted.len() || mech.is_alive() != reference.alive {
        return Err(format!("it fired {fired:?}, not {wanted:?}, or its life differs"));
    }
    Ok(())
}

#[test]
fn random_designs_run_as_the_text_says() {
    let (mut seen, mut shapes) = (Seen::new(), BTreeSet::new());
    // MYOMER_SEEDS=10000 makes a longer search of it.
    for seed in 0..std::env::var("MYOMER_SEEDS").map_or(100, |count| count.parse().unwrap()) {
        let mut random = Random::new(seed);
        let mut mech = random.mech(|setup| setup.rules.cook_off = false);
        let mut reference = Reference::new(mech.design(), *mech.setup());
        shapes.extend(odd_shapes(&mech));
        if let Err(difference) = compare(&mut mech, &mut reference, &mut random, 1800, &mut seen) {
            panic!("seed {seed}, {difference}\n{}", myomer_formats::to_toml(mech.design()));
        }
    }
    // Heat levels, states of generators and of weapons, those of devices alone, powers and modes.
    assert_eq!(seen.len(), 3 + 6 + 6 + 2 + 5 + 3, "the runs missed a state: {seen:?}");
    assert_eq!(shapes.len(), 7, "the designs missed a shape: {shapes:?}");
}

fn odd_shapes(mech: &Mech) -> impl Iterator<Item = &'static str> {
    let design = mech.design();
    let link = |part: &_| design.follow(*part, Key::Link);
    let bodies = || design.parts(Family::BODY);
    let in_a_circle = |body| std::iter::successors(link(&body), link).take(30).any(|step| step == body);
    let valves: Vec<_> =
        design.parts(Kind::Condenser).map(|part| design.table(part).number(Key::Valve)).collect();
    let shapes = [
        ("a bank with a link", design.parts(Kind::HeatBank).any(|bank| link(&bank).is_some())),
        ("a circle", bodies().any(in_a_circle)),
        (
            "a link to the tank",
            bodies().any(|body| link(&body).and_then(|to| design.kind(to)) == Some(Kind::Reservoir)),
        ),
        ("no tank", design.parts(Kind::Reservoir).count() == 0),
        ("several sensors", design.parts(Kind::Sensor).count() > 1),
        ("several myomers", design.parts(Kind::Myomers).count() > 1),
        ("all valves shut", !valves.is_empty() && valves.iter().all(|valve| *valve == Some(0.0))),
    ];
    shapes.into_iter().filter_map(|(shape, found)| found.then_some(shape))
}

#[test]
fn the_stock_designs_run_as_the_text_says() {
    for fixture in [black_hawk(), mad_cat()] {
        for mut bed in fixture.rules(|rules| rules.cook_off = false).seeds(2) {
            let mut reference = Reference::new(bed.mech.design(), *bed.mech.setup());
            let mut random = Random::new(bed.mech.setup().seed);
            compare(&mut bed.mech, &mut reference, &mut random, 5400, &mut Seen::new()).unwrap();
        }
    }
}

#[test]
fn the_comparison_notices_a_radiator_that_is_a_thousandth_off() {
    let mut mech = black_hawk().with("Bank", Key::Conductance, 231_231).spawn().mech;
    let mut reference = Reference::new(&black_hawk().design(), *mech.setup());
    let difference = compare(&mut mech, &mut reference, &mut Random::new(0), 60, &mut Seen::new());
    crate::bed::assert_says(difference.unwrap_err(), "Bank/temperature");
}
