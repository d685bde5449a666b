//! Commands: their timing, refusals, bad ones, and the reset.

use myomer::design::Key;
use myomer::{Command, DamageType, Impact, Mech, Placement, Setup, Weapons};
use serde_json::{Value as Json, json};

use crate::bed::{assert_near, assert_says, black_hawk, mad_cat, shot};
use crate::random::Random;

#[test]
fn a_press_and_release_inside_one_tick_count_for_that_tick_alone() {
    let mut bed = black_hawk().spawn();
    bed.order(Command::Trigger(Weapons::All, true)).order(Command::Trigger(Weapons::All, false)).run(12.0);
    assert_eq!(["SRM1/shots", "PPC/shots"].map(|path| bed.number(path)), [1.0, 0.0]);
}

#[test]
fn commands_run_at_their_tick_in_the_order_given() {
    let mut bed = black_hawk().spawn();
    for (tick, throttle) in [(2, 0.3), (1, 0.9), (0, 0.1), (1, 0.2)] {
        bed.mech.command_at(tick, Command::Throttle(throttle)).unwrap();
    }
    assert_eq!([(); 3].map(|()| bed.step().number("mech/throttle")), [0.1, 0.2, 0.3]);
    bed.mech.command_at(0, Command::Throttle(0.4)).unwrap();
    assert_eq!(bed.step().number("mech/throttle"), 0.4);
}

#[test]
fn the_mech_walks_on_a_map_whose_y_is_north() {
    let mut bed = black_hawk().spawn();
    bed.order(Command::Place(Placement { x: 5.0, y: 7.0, heading: -270.0, speed: 24.0 }))
        .control("throttle", 1)
        .run(1.0);
    assert_eq!(bed.number("mech/heading"), 90.0);
    assert_near(bed.number("mech/x"), 29.0, 1e-9);
    assert_near(bed.number("mech/y"), 7.0, 1e-9);
    assert_near(bed.control("throttle", -1).step().number("mech/acceleration"), -8.0, 1e-9);
    assert_eq!(bed.run(5.0).number("mech/speed"), -12.0);
}

#[test]
fn what_the_mech_turns_down_is_an_event_with_the_reason() {
    let stripped = black_hawk().without("Searchlight").with("GeneratorB", Key::MaxTaps, 2);
    for (command, reason) in [
        (json!({ "do": "select-generator", "on": "PPC", "generator": "GeneratorB" }), "no-free-tap"),
        (json!({ "do": "eject", "on": "SRM1" }), "not-jammed"),
        (json!({ "do": "flush", "held": true }), "tank-empty"),
        (json!({ "do": "searchlight", "value": true }), "not-fitted"),
    ] {
        let mut bed = stripped.spawn();
        let refused =
            bed.order(Command::Flush(true)).run(1.0).send(command.clone()).step().events("refused")[0];
        assert_eq!((&refused["command"], &refused["reason"]), (&command["do"], &json!(reason)));
    }
}

#[test]
fn a_bad_command_names_its_field_and_its_fault() {
    let design = black_hawk().design();
    let cases = json!([
        [[1], "do", "must be a table"],
        [{}, "do", "is missing"],
        [{ "do": "trottle" }, "do", "did you mean `throttle`?"],
        [{ "do": "flush", "hold": true }, "hold", "did you mean `held`?"],
        [{ "do": "flush", "held": 1 }, "held", "true or false, not 1"],
        [{ "do": "throttle", "value": 1.5 }, "value", "from -1 to 1"],
        [{ "do": "fail", "on": "PCP" }, "on", "did you mean `PPC`?"],
        [{ "do": "move-valve", "on": "Laser1" }, "on", "needs a condenser"],
        [{ "do": "move-valve", "on": "loop:7" }, "on", "loop:6"],
        [{ "do": "set-valve", "on": "loop:1", "value": 261 }, "value", "0, 1, 5, 50"],
        [{ "do": "set-gear", "on": "PPC", "value": 4 }, "value", "from 0 to 3"],
        [{ "do": "set-gear", "on": "SRM1", "value": 0 }, "on", "charged weapon"],
        [{ "do": "trigger", "held": true, "on": "PPC", "group": 1 }, "group", "not both"],
        [{ "do": "select-generator", "on": "PPC", "generator": "Bank" }, "generator", "needs a generator"],
        [{ "do": "power-mode", "on": "PPC", "mode": "on" }, "mode", "manual, auto, off"],
        [{ "do": "add-heat", "on": "HUD", "amount": 1 }, "on", "needs a body"],
        [{ "do": "hit", "on": "head", "type": "laser", "amount": -1 }, "amount", "0 or more"],
        [{ "do": "impact", "shot": { "shooter": 1 } }, "shot", "missing field"],
    ]);
    for [command, field, fault] in serde_json::from_value::<Vec<[Json; 3]>>(cases).unwrap() {
        let error = Command::from_json(&design, &command).unwrap_err();
        assert_eq!(error.field, field, "{command}");
        assert_says(error, fault.as_str().unwrap());
    }
    assert_eq!(Command::from_json(&design, &json!({ "do": "RESET" })), Ok(Command::Reset));
}

#[test]
fn a_bad_typed_command_or_setup_is_refused_too() {
    let mut bed = black_hawk().spawn();
    let before = bed.mech.save();
    let laser = |damage| shot(1, 2, DamageType::Laser, damage, 0);
    for (command, fault) in [
        (Command::Throttle(f64::NAN), "finite"),
        (Command::AddHeat(bed.part("PPC"), f64::INFINITY), "finite"),
        (Command::Fail(mad_cat().design().part("right-leg").unwrap()), "another design"),
        (Command::Impact(Impact::new(laser(f64::NAN), [0.0; 3], [0.0; 3])), "`damage`"),
        (Command::Impact(Impact::new(laser(1.0), [0.0; 3], [f64::NAN; 3])), "`direction`"),
        (Command::Place(Placement { speed: 1e4, ..Placement::default() }), "`speed`"),
    ] {
        assert_says(bed.mech.command(command).unwrap_err(), fault);
    }
    assert_eq!(bed.mech.save(), before);

    let mut setup = Setup::default();
    setup.ambient = -1.0;
    assert_says(Mech::new(bed.mech.design(), setup).unwrap_err(), "`ambient`");
}

#[test]
fn a_reset_mech_runs_as_a_new_one() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut used = random.mech(|_| {});
        let mut new = used.clone();
        for command in
            (0..300).filter_map(|_| random.command(new.design())).filter(|command| *command != Command::Reset)
        {
            used.command(command).unwrap();
            used.advance(0.05);
        }
        // The air and gravity belong to the world, and outlast a reset.
        used.command(Command::SetGravity(new.gravity())).unwrap();
        used.command(Command::SetAmbient(new.setup().ambient)).unwrap();
        used.command(Command::Reset).unwrap();
        for mech in [&mut used, &mut new] {
            mech.command(Command::Throttle(1.0)).unwrap();
            (0..300).for_each(|_| mech.step());
        }
        for attribute in new.design().attributes() {
            assert_eq!(
                used.read(*attribute),
                new.read(*attribute),
                "seed {seed}: {}",
                new.design().path(*attribute)
            );
        }
        assert_eq!(used.ledger(), new.ledger());
    }
}

#[test]
fn a_reset_keeps_the_clock_and_the_commands_that_wait() {
    let mut bed = black_hawk().spawn();
    bed.mech.command_at(90, Command::Throttle(1.0)).unwrap();
    bed.fail("head").run(1.0).order(Command::Reset).run(1.0);
    assert_eq!((bed.mech.is_alive(), bed.mech.tick(), bed.number("mech/throttle")), (true, 120, 1.0));
}

#[test]
fn events_that_nobody_drains_give_way_to_newer_ones() {
    let mut bed = black_hawk().spawn();
    (0..300).for_each(|_| bed.press("eject", "SRM1").mech.step());
    let ticks: Vec<u64> = bed.mech.drain_events().map(|event| event.tick).collect();
    assert_eq!((ticks, bed.mech.events_dropped()), (Vec::from_iter(45..=300), 44));
}

#[test]
fn a_weapon_that_leaves_a_held_group_stops_firing() {
    let mut bed = black_hawk().with("SRM1", Key::Group, 7).rules(|rules| rules.jams = false).spawn();
    bed.order(Command::Trigger(Weapons::Group(7), true)).step().set("set-group", "SRM1", 7).step();
    assert!(bed.is("SRM1/trigger"));
    bed.set("set-group", "SRM1", 8).order(Command::Trigger(Weapons::Group(7), false)).run(30.0);
    assert_eq!((bed.is("SRM1/trigger"), bed.number("SRM1/shots")), (false, 1.0));
    assert!(
        bed.hold("SRM1").set("set-group", "SRM1", 9).step().is("SRM1/trigger"),
        "its own trigger holds on"
    );
}

#[test]
fn every_hit_on_the_hull_is_an_event_and_resets_the_hit_age() {
    let mut bed = black_hawk().setup(|setup| setup.placement.heading = 30.0).spawn();
    bed.run(1.0).hit("left-arm", DamageType::Laser, 2.0).step();
    let hit = bed.events("hit")[0];
    assert_eq!((&hit["zone"], &hit["damage"]), (&json!("left-arm"), &json!(2.0)));
    assert_eq!(["mech/hit_age", "mech/hit_bearing"].map(|path| bed.number(path)), [0.0, 30.0]);
    bed.run(1.0).land("left-arm", shot(2, 0, DamageType::Collision, 1.0, 0)).step();
    assert_eq!(["mech/hit_age", "mech/hit_bearing"].map(|path| bed.number(path) % 360.0), [0.0, 0.0]);
    let from_nowhere = Impact::new(shot(2, 0, DamageType::Laser, 1.0, 0), [0.0; 3], [0.0; 3]);
    assert_eq!(bed.run(1.0).order(Command::Impact(from_nowhere)).step().number("mech/hit_age"), 0.0);
}

#[test]
fn the_margin_counts_the_rounds_that_are_left_of_a_burst() {
    let gun = black_hawk()
        .with("SRM1", Key::Burst, 6)
        .with("SRM1", Key::ShotHeat, 1)
        .rules(|rules| rules.jams = false);
    let bin = gun.design().table(gun.design().part("SRM1").unwrap()).names(Key::Ammo)[0].clone();
    let mut bed = gun.with(&bin, Key::Rounds, 8).with("SRM1", Key::Ammo, vec![bin]).spawn();
    let kelvin_a_round = myomer::HEAT_UNIT / bed.key("SRM1", Key::ThermalMass);
    for rounds in [6.0, 2.0, 0.0] {
        let room = bed.key("SRM1", Key::FailureTemperature) - bed.number("SRM1/temperature");
        assert_near(bed.number("SRM1/margin"), room - rounds * kelvin_a_round, 1e-9);
        bed.hold("SRM1").order(Command::Trigger(Weapons::All, false)).run(10.0);
    }
}
