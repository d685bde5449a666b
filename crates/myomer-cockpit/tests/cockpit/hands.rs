//! What a screen holds, and what happens when it lets go.

use serde_json::json;

use crate::rig::{Client, facing, flying};

/// Leaves, and waits until the room has noticed.
fn hang_up(gone: Client, watcher: &mut Client, screens_left: u64) {
    drop(gone);
    watcher.until(|message| message["seats"][0]["screens"] == screens_left);
}

#[test]
fn a_screen_that_goes_releases_what_it_held_and_nothing_else() {
    let (server, _instructor, [mut main, _b]) = flying(facing(3000.0, ""));
    let mut tablet = Client::seat(&server, 1);
    main.must(json!({ "do": "trigger", "on": "Laser1", "held": true }));
    main.must(json!({ "do": "twist", "value": 0.1 }));
    tablet.must(json!({ "do": "trigger", "group": 2, "held": true }));
    tablet.must(json!({ "do": "turn", "value": 0.5 }));
    tablet.must(json!({ "do": "throttle", "value": 0.25 }));
    main.settle();
    assert_eq!((&main.values["Laser2/trigger"], &main.values["mech/turn"]), (&json!(true), &json!(0.5)));

    hang_up(tablet, &mut main, 1);
    main.settle();
    let now = ["Laser1/trigger", "Laser2/trigger", "mech/turn", "mech/throttle"]
        .map(|path| main.values[path].clone());
    assert_eq!(now, [json!(true), json!(false), json!(0.0), json!(0.25)]);
    let twist = main.values["Torso/twist"].as_f64();
    main.settle();
    assert!(main.values["Torso/twist"].as_f64() > twist);
}

#[test]
fn a_release_from_one_screen_leaves_the_hold_of_another() {
    let (server, _instructor, [mut main, _b]) = flying(facing(3000.0, ""));
    let mut tablet = Client::seat(&server, 1);
    for screen in [&mut main, &mut tablet] {
        screen.must(json!({ "do": "trigger", "group": 2, "held": true }));
        screen.must(json!({ "do": "turn", "value": -1 }));
    }
    tablet.must(json!({ "do": "trigger", "held": false }));
    tablet.must(json!({ "type": "release" }));
    main.settle();
    assert_eq!((&main.values["Laser1/trigger"], &main.values["mech/turn"]), (&json!(true), &json!(-1.0)));

    // Even a weapon that has changed group since it was pressed.
    main.must(json!({ "do": "set-group", "on": "Laser1", "value": 4 }));
    main.sees("Laser1/group", 4.0);
    main.must(json!({ "do": "trigger", "group": 2, "held": false }));
    main.sees("Laser1/trigger", false);
}

#[test]
fn a_flush_lasts_until_the_last_screen_lets_go() {
    let (server, mut instructor, [mut main, _b]) = flying(facing(3000.0, ""));
    let mut tablet = Client::seat(&server, 1);
    // In a pause, so that the tank cannot run dry in between.
    instructor.must(json!({ "type": "pause", "value": true }));
    main.must(json!({ "do": "flush", "held": true }));
    tablet.must(json!({ "do": "flush", "held": true }));
    hang_up(tablet, &mut main, 1);
    instructor.must(json!({ "type": "pause", "value": false }));
    main.sees("Reservoir/coolant", 0.0);

    instructor.must(json!({ "type": "pause", "value": true }));
    instructor.must(json!({ "do": "reset", "for": "a" }));
    instructor.must(json!({ "type": "pause", "value": false }));
    main.sees("Reservoir/fill", 1.0);
    instructor.must(json!({ "type": "pause", "value": true }));
    main.must(json!({ "do": "flush", "held": true }));
    main.must(json!({ "type": "release" }));
    instructor.must(json!({ "type": "pause", "value": false }));
    main.settle();
    main.settle();
    assert!(main.values["Reservoir/flushing"] == false && main.values["Reservoir/fill"].as_f64() > Some(0.9));
}

#[test]
fn the_last_screen_stops_the_mech_and_a_new_one_finds_its_state() {
    let (server, mut instructor, [mut main, _b]) = flying(facing(3000.0, ""));
    main.must(json!({ "do": "set-valve", "on": "loop:2", "value": 50 }));
    main.must(json!({ "do": "throttle", "value": 1 }));
    main.sees("mech/throttle", 1.0);
    hang_up(main, &mut instructor, 0);

    let mut back = Client::seat(&server, 1);
    back.send(&json!({ "type": "subscribe", "attributes": ["mech/throttle", "loop:2/valve"] }));
    assert_eq!(back.next("mission")["you"], 0);
    assert_eq!(back.next("update")["attributes"], json!({ "mech/throttle": 0.0, "loop:2/valve": 50.0 }));
}

#[test]
fn what_is_still_held_after_a_reset_is_pressed_again() {
    let (_server, mut instructor, [mut main, _b]) = flying(facing(3000.0, ""));
    main.must(json!({ "do": "trigger", "on": "Cannon", "held": true }));
    main.must(json!({ "do": "throttle", "value": 1 }));
    main.sees("mech/throttle", 1.0);
    instructor.must(json!({ "do": "reset", "for": "a" }));
    main.sees("mech/throttle", 0.0);
    main.settle();
    assert_eq!(main.values["Cannon/trigger"], true);
}
