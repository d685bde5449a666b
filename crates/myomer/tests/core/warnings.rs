//! The mech tech: each warning names a cause and a cure, and the cure works.

use myomer::design::Key;
use myomer::{Command, DamageType, Experience, Problem, Severity, Weapons};

use crate::bed::{Bed, assert_says, black_hawk, mad_cat};

fn problems(bed: &Bed) -> Vec<Problem> {
    bed.mech.warnings().iter().map(|warning| warning.problem).collect()
}

/// Checks the first warning of a problem, and that following the cures ends it.
#[track_caller]
fn assert_cured(bed: &mut Bed, problem: Problem, text: &str) {
    let warning = bed.mech.warnings().into_iter().find(|warning| warning.problem == problem);
    assert_says(warning.expect("no such warning").text, text);
    for (_, cure) in bed.mech.cures().into_iter().filter(|(found, _)| *found == problem) {
        bed.order(cure);
    }
    assert!(!problems(bed.run(3.1)).contains(&problem), "{:?}", bed.warnings());
}

#[test]
fn a_healthy_mech_has_none() {
    assert_eq!(problems(black_hawk().spawn().run(10.0)), []);
}

#[test]
fn a_gear_that_is_out_of_reach() {
    let mut bed = black_hawk().spawn();
    bed.hit("GeneratorA", DamageType::Laser, 4.0).step();
    let text = "PPC cannot reach 8000 V: generator A gives 6000 V. Move it to generator D, which takes 1 s.";
    assert!(bed.warnings().contains(&text.to_owned()), "{:?}", bed.warnings());
    assert_cured(&mut bed, Problem::LowVoltage, text);
    bed.until("PPC/state", "loaded");
}

#[test]
fn a_generator_that_is_off_shorted_or_gone() {
    for (verb, cause) in [("toggle-generator", "switched off"), ("short", "shorted"), ("fail", "destroyed")] {
        let text = format!("PPC has no power: generator A is {cause}.");
        assert_cured(black_hawk().spawn().press(verb, "GeneratorA").step(), Problem::NoPower, &text);
    }
}

#[test]
fn a_brownout() {
    let text = "HUD has browned out: generator D gives 5000 V. Move Sensor to generator C, which takes 1 s.";
    assert_cured(
        black_hawk().spawn().hit("GeneratorD", DamageType::Laser, 5.0).step(),
        Problem::LowVoltage,
        text,
    );
}

#[test]
fn a_leak_and_a_shut_valve() {
    let mut bed = black_hawk().spawn();
    assert_cured(
        bed.hit("loop:2", DamageType::Laser, 5.0).run(1.0),
        Problem::Leak,
        "Shut its valve, which leaves that loop without cooling.",
    );
    let text = "Condenser3 sheds no heat: its valve is shut. Open its valve to 1, which takes flow from the other loops.";
    assert_cured(black_hawk().spawn().set("set-valve", "loop:3", 0).step(), Problem::NoFlow, text);
}

#[test]
fn a_jam_costs_three_seconds_and_a_round() {
    let mut bed = black_hawk().with("SRM1", Key::MinJamChance, 1).spawn();
    bed.step().hold("SRM1").run(60.0).send(serde_json::json!({ "do": "trigger", "held": false }));
    assert_cured(&mut bed, Problem::Jammed, "SRM1 is jammed");
    assert_eq!(bed.events("ejected")[0]["time"], myomer::seconds(1 + 63 * 60));
    assert_eq!((bed.word("SRM1/state"), bed.number("SRM1-Ammo/rounds")), ("loaded".into(), 14.0));
}

#[test]
fn heat() {
    let text = "Open the valve of Condenser4 to 50, which takes flow from the other loops.";
    let mut bed = black_hawk().without("Reservoir").spawn();
    assert_cured(
        bed.hold("PPC").heat_to("loop:4", 1000.0).heat_to("PPC", 2100.0).step(),
        Problem::Overheated,
        text,
    );
}

#[test]
fn a_part_that_its_loop_has_drained_says_so() {
    let about_ppc =
        |bed: &Bed| bed.warnings().into_iter().find(|text| text.starts_with("PPC has overheated"));
    let mut bed = black_hawk().spawn();
    assert!(!about_ppc(bed.heat_to("PPC", 2100.0).step()).unwrap().contains("coolant"));
    bed.hit("Condenser4", DamageType::Laser, 9.0).run(30.0).heat_to("PPC", 2100.0).step();
    assert_says(about_ppc(&bed).unwrap(), "K, with only 0% of its coolant. ");
}

#[test]
fn the_most_urgent_come_first() {
    let mut bed = black_hawk().spawn();
    bed.set("set-cooling", "PPC", false)
        .press("short", "GeneratorA")
        .hit("Gyroscope", DamageType::Laser, 8.0)
        .step();
    let ranked: Vec<_> =
        bed.mech.warnings().iter().map(|warning| (warning.severity, warning.problem)).collect();
    assert_eq!(
        ranked,
        [
            (Severity::Danger, Problem::VitalDamage),
            (Severity::Caution, Problem::NoPower),
            (Severity::Notice, Problem::NoFlow)
        ]
    );
}

#[test]
fn a_novice_is_offered_no_locked_cure() {
    let mut bed = black_hawk().at(Experience::Novice).spawn();
    (1..=4).for_each(|n| _ = bed.hit(&format!("generator:{n}"), DamageType::Laser, 4.0));
    assert_eq!(problems(bed.step()), [Problem::LowVoltage; 3]);
    assert_eq!(bed.mech.cures(), []);
}

#[test]
fn a_jammed_launcher_has_no_countdown_until_it_is_cleared() {
    let is_counting = |bed: &Bed| bed.mech.warnings().iter().any(|warning| warning.due.is_some());
    let mut bed = black_hawk().with("SRM1", Key::MinJamChance, 1).spawn();
    bed.step()
        .set("set-cooling", "SRM1", false)
        .heat_to("SRM1", 1500.0)
        .hold("SRM1")
        .until("SRM1/state", "jammed");
    assert!(!is_counting(&bed), "{:?}", bed.warnings());
    assert!(bed.run(40.0).events("shutdown").is_empty());
    assert!(is_counting(bed.press("eject", "SRM1").step()), "{:?}", bed.warnings());
}

#[test]
fn an_isolated_part_leaks_until_it_is_empty() {
    let mut bed = black_hawk().spawn();
    bed.hit("PPC", DamageType::Laser, 8.0).set("set-cooling", "PPC", false).heat_to("PPC", 900.0).run(0.5);
    assert!(bed.is("PPC/leaking"));
    assert_eq!((bed.run(30.0).number("PPC/fill"), bed.is("PPC/leaking")), (0.0, false));
    assert!(bed.set("set-cooling", "PPC", true).step().is("PPC/leaking"));
}

#[test]
fn a_weapon_that_cannot_reach_its_top_gear_is_offered_a_lower_one() {
    let mut unhelped = Vec::new();
    for (fixture, holds_all) in [black_hawk, mad_cat].into_iter().flat_map(|it| [(it(), false), (it(), true)])
    {
        // From 3% on, a generator gives less than the top gear's window.
        for (damage, kelvin) in
            [0.3, 1.0, 3.0].into_iter().flat_map(|it| [(it, 77.0), (it, 900.0), (it, 1600.0)])
        {
            let mut bed = fixture.spawn();
            let ppc = bed.part("PPC");
            let top = bed.mech.design().table(ppc).numbers(Key::Gears).unwrap().len() as u8 - 1;
            bed.order(Command::SetGear(ppc, top)).heat_to("GeneratorA", kelvin);
            (1..=4).for_each(|n| _ = bed.hit(&format!("generator:{n}"), DamageType::Laser, damage));
            bed.order(Command::Trigger(Weapons::All, holds_all)).control("throttle", 0.7).run(12.0);
            let mut cures = bed.mech.cures().into_iter().map(|(_, cure)| cure);
            match cures.find(|cure| matches!(cure, Command::SetGear(on, _) if *on == ppc)) {
                Some(shift) => {
                    _ = bed
                        .order(shift)
                        .order(Command::Trigger(Weapons::All, false))
                        .until("PPC/state", "loaded")
                }
                None => {
                    unhelped.push(format!("{damage} at {kelvin} K, held {holds_all}: {:?}", bed.warnings()))
                }
            }
        }
    }
    assert_eq!(unhelped, [""; 0]);
}

#[test]
fn a_hot_generator_gets_one_line_and_its_hot_loop_none() {
    let mut bed = black_hawk().spawn();
    bed.heat_to("loop:1", 1400.0).heat_to("GeneratorA", 1500.0).step();
    let hot = bed.mech.warnings().into_iter().filter(|warning| warning.problem == Problem::Hot);
    assert_eq!(hot.map(|warning| warning.part).collect::<Vec<_>>(), [bed.part("GeneratorA")]);
}
