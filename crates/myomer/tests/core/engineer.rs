//! The engineer, on a mech with no arena.

use myomer::design::Key;
use myomer::{Command, DamageType, Duty, Engineer, Experience, Verb, Weapons, ticks};

use crate::bed::{Bed, black_hawk, mad_cat};

const FIRE: Command = Command::Trigger(Weapons::All, true);

/// Runs with the engineer, and returns what it did.
fn tended(bed: &mut Bed, engineer: &mut Engineer, seconds: f64) -> Vec<Command> {
    let mut given = Vec::new();
    for _ in 0..ticks(seconds) {
        let from = given.len();
        engineer.advise(&bed.mech, |command| given.push(command));
        given[from..].iter().for_each(|command| _ = bed.order(*command));
        bed.step();
    }
    given
}

fn tend(bed: &mut Bed, seconds: f64) -> Vec<Command> {
    tended(bed, &mut Engineer::new(), seconds)
}

#[test]
fn it_leaves_alone_a_mech_at_rest_a_novices_and_a_wreck() {
    assert_eq!(tend(&mut black_hawk().spawn(), 60.0), []);
    let mut novice = black_hawk().at(Experience::Novice).spawn();
    assert_eq!(tend(novice.hit("GeneratorA", DamageType::Laser, 9.0).order(FIRE), 10.0), []);
    assert_eq!(tend(black_hawk().spawn().fail("GeneratorA").fail("head").step(), 10.0), []);
}

#[test]
fn it_moves_a_weapon_off_a_lost_generator_and_not_to_the_myomers() {
    let mut bed = mad_cat().spawn();
    tend(bed.fail("GeneratorB").step(), 10.0);
    assert_eq!(bed.word("Gauss/state"), "loaded");
    assert_ne!(bed.number("Gauss/generator"), bed.number("Myomers/generator"));
}

#[test]
fn it_drops_a_gear_where_every_generator_is_weak() {
    let mut bed = black_hawk().spawn();
    (1..=4).for_each(|n| _ = bed.hit(&format!("generator:{n}"), DamageType::Laser, 2.5));
    tend(&mut bed, 20.0);
    assert_eq!(["PPC", "Laser1", "Laser2"].map(|name| bed.word(&format!("{name}/state"))), ["loaded"; 3]);
}

#[test]
fn it_does_not_send_a_veterans_weapon_where_auto_would_take_it_back() {
    let mut bed = black_hawk().at(Experience::Veteran).spawn();
    ["GeneratorC", "GeneratorD"].iter().for_each(|weak| _ = bed.hit(weak, DamageType::Laser, 3.0));
    let weak = ["GeneratorC", "GeneratorD"].map(|name| bed.part(name));
    let given = tend(bed.order(FIRE), 60.0);
    assert!(
        !given.iter().any(|command| matches!(command, Command::SelectGenerator(_, to) if weak.contains(to)))
    );
}

#[test]
fn it_isolates_a_lost_part_and_leaves_a_trickle() {
    let mut bed = black_hawk().spawn();
    bed.control("throttle", 1).fail("Laser1").hit("Myomers", DamageType::Laser, 0.3);
    tend(&mut bed, 60.0);
    assert_eq!((bed.is("Laser1/cooling"), bed.is("Myomers/cooling")), (false, true));
    assert!(bed.number("Reservoir/fill") > 0.5);
}

#[test]
fn it_clears_jams() {
    let mut bed = black_hawk().with("SRM1", Key::MinJamChance, 0.5).spawn();
    tend(bed.hold("SRM1"), 120.0);
    assert!(!bed.events("jammed").is_empty());
    assert_eq!(bed.word("SRM1/state"), "empty");
}

#[test]
fn it_opens_the_working_loops_taps_the_flush_and_puts_the_valves_back() {
    let (mut bed, mut engineer) = (black_hawk().spawn(), Engineer::new());
    let given = tended(bed.hold("PPC"), &mut engineer, 30.0);
    assert!(
        bed.number("loop:4/flow") > 2.0 * bed.number("loop:5/flow") && !given.contains(&Command::Flush(true))
    );
    let given = tended(bed.heat_to("PPC", 1900.0), &mut engineer, 1.5);
    assert!(given.contains(&Command::Flush(true)) && bed.number("Reservoir/fill") > 0.0, "{given:?}");
    tended(bed.order(Command::Trigger(Weapons::All, false)), &mut engineer, 600.0);
    assert_eq!([1, 2, 3, 4, 5, 6].map(|n| bed.number(&format!("loop:{n}/valve"))), [1.0; 6]);
}

#[test]
fn it_spends_one_coolant_pod_at_a_time_and_leaves_other_devices_to_the_pilot() {
    let pod = [(Key::Reserve, 4.0), (Key::RefillTime, 0.0), (Key::Chill, 0.15)];
    let fixture = black_hawk().device("Pod1", "once", &pod).device("Pod2", "once", &pod);
    let mut bed = fixture.device("MASC", "toggle", &[(Key::RunningHeat, 1.0)]).without("Reservoir").spawn();
    tend(bed.set("switch", "MASC", true), 5.0);
    assert_eq!(bed.word("Pod1/state"), "off");
    tend(bed.heat_to("GeneratorB", 1900.0), 10.0);
    assert_eq!(
        ["Pod1", "Pod2", "MASC"].map(|name| bed.word(&format!("{name}/state"))),
        ["spent", "off", "running"]
    );
}

#[test]
fn it_says_to_hold_a_shot_that_would_cook_ammo_or_shut_something_down() {
    let holds =
        |bed: &mut Bed, weapon| Engineer::new().holds_fire(&bed.step().mech.clone(), bed.part(weapon));
    assert!(!holds(&mut black_hawk().spawn(), "SRM1"));
    assert!(holds(black_hawk().spawn().set("set-cooling", "SRM1", false).heat_to("SRM1", 1500.0), "SRM1"));
    assert!(!holds(black_hawk().spawn().run(8.0), "PPC"));
    assert!(holds(black_hawk().spawn().run(8.0).heat_to("PPC", 1450.0), "PPC"));
    assert!(holds(black_hawk().spawn().run(8.0).heat_to("GeneratorA", 1900.0), "PPC"));
    assert!(!holds(&mut black_hawk().spawn(), "head"));
}

#[test]
fn it_does_not_hold_a_weapon_that_would_never_cool() {
    for uncooled in ["PPC", "GeneratorA"] {
        let mut bed = black_hawk().spawn();
        bed.run(8.0).set("set-cooling", uncooled, false).heat_to(uncooled, 1900.0).step();
        assert!(!Engineer::new().holds_fire(&bed.mech, bed.part("PPC")), "{uncooled}");
    }
}

#[test]
fn weapons_take_turns_on_a_generator_that_cannot_charge_them_all() {
    let names = ["PPC", "Laser1", "Laser2"];
    let crowded = names.iter().fold(black_hawk(), |it, name| it.with(name, Key::Generator, "GeneratorA"));
    let stops = |bed: &Bed| bed.events("shutdown").len();
    let mut careless = crowded.spawn();
    names.iter().for_each(|name| _ = careless.hold(name));
    assert!(stops(careless.run(180.0)) > 0);
    for ticks_between_looks in [1, 6, 12] {
        let (mut bed, engineer) = (crowded.spawn(), Engineer::new());
        for _ in 0..ticks(180.0) / ticks_between_looks {
            for weapon in names.map(|name| bed.part(name)) {
                let fires = !engineer.holds_fire(&bed.mech, weapon);
                bed.order(Command::Trigger(Weapons::One(weapon), fires));
            }
            (0..ticks_between_looks).for_each(|_| _ = bed.step());
        }
        let shots = names.map(|name| bed.number(&format!("{name}/shots")));
        assert!(stops(&bed) == 0 && shots.iter().all(|count| *count >= 2.0), "{} {shots:?}", stops(&bed));
    }
}

#[test]
fn it_charges_a_waiting_weapon_further_while_an_enemy_is_locked() {
    let mut bed = black_hawk().with("PPC", Key::Gears, vec![0.6, 0.7, 0.8, 0.93]).spawn();
    assert_eq!(tend(&mut bed, 20.0), []);
    let given = tend(bed.order(Command::Target(Some(1))), 20.0);
    assert_eq!(given, [Command::SetGear(bed.part("PPC"), 3)]);
    assert_eq!(tend(bed.hold("PPC"), 3.0).first(), Some(&Command::SetGear(bed.part("PPC"), 2)));
}

#[test]
fn it_rests_a_launcher_whose_pilot_does_not_hold_fire() {
    let fixture = black_hawk().with("SRM1", Key::Conductance, 8000).rules(|rules| rules.jams = false);
    assert!(!fixture.spawn().hold("SRM1").run(120.0).events("exploded").is_empty());
    let mut bed = fixture.spawn();
    tend(bed.hold("SRM1"), 240.0);
    assert!(
        bed.events("exploded").is_empty() && bed.number("SRM1/shots") >= 6.0,
        "{}",
        bed.number("SRM1/shots")
    );
}

#[test]
fn a_clone_kept_with_a_snapshot_does_the_same_again() {
    let (mut bed, mut engineer) = (mad_cat().spawn(), Engineer::new());
    tended(bed.order(FIRE).hit("loop:4", DamageType::Laser, 2.0), &mut engineer, 20.3);
    let (snapshot, mut kept) = (bed.mech.snapshot(), engineer.clone());
    let first = (tended(&mut bed, &mut engineer, 60.0), bed.mech.digest());
    bed.mech.restore(&snapshot).unwrap();
    assert_eq!((tended(&mut bed, &mut kept, 60.0), bed.mech.digest()), first);
    assert!(first.0.len() > 10 && bed.events("refused").is_empty());
}

#[test]
fn one_engineer_can_go_from_mech_to_mech() {
    let mut engineer = Engineer::every(0.5);
    tended(mad_cat().spawn().order(FIRE), &mut engineer, 30.0);
    let given = tended(black_hawk().spawn().fail("GeneratorA").step(), &mut engineer, 1.0);
    assert!(given.iter().any(|command| command.verb() == Verb::SelectGenerator), "{given:?}");
}

#[test]
fn a_forbidden_duty_is_left_undone_and_the_others_are_done() {
    let duties = [
        (Duty::Valves, Verb::SetValve),
        (Duty::Gears, Verb::SetGear),
        (Duty::Generators, Verb::SelectGenerator),
        (Duty::Flush, Verb::Flush),
    ];
    for (forbidden, _) in duties {
        let (mut bed, mut engineer) = (black_hawk().spawn(), Engineer::new());
        (2..=4).for_each(|n| _ = bed.hit(&format!("generator:{n}"), DamageType::Laser, 2.5));
        engineer.forbid(forbidden);
        let given = tended(bed.fail("GeneratorA").heat_to("PPC", 1900.0).order(FIRE), &mut engineer, 90.0);
        for (duty, verb) in duties {
            let is_done = given.iter().any(|command| command.verb() == verb);
            assert_eq!(is_done, duty != forbidden, "{duty} without {forbidden}");
        }
    }
}
