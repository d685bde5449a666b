//! A seat sees what its pilot may, and no more.

use serde_json::json;

use crate::rig::{Client, facing, flying};

/// `b` flushes and fires, and `a` has been sent all that came of it.
fn show_off(a: &mut Client, b: &mut Client) {
    b.must(json!({ "do": "flush", "held": true }));
    b.must(json!({ "do": "trigger", "held": true }));
    b.event("flush-started");
    b.event("beam");
    a.settle();
}

#[test]
fn a_mech_in_sight_shows_its_outside_only() {
    let (_server, mut instructor, [mut a, mut b]) = flying(facing(150.0, ""));
    instructor.must(json!({ "do": "short", "on": "generator:4", "for": "b" }));
    b.event("shorted");
    show_off(&mut a, &mut b);
    assert_eq!(a.event("flush-started")["mech"], "b");
    assert_eq!(a.event("beam")["from"][1], 150.0);
    assert_eq!(a.event("beam")["type"], "laser");
    let theirs: Vec<_> = a.events().filter(|event| event["mech"] == "b").collect();
    assert!(theirs.iter().any(|event| event["event"] == "fired"));
    assert!(
        theirs.iter().all(|event| event["event"] != "shorted"
            && event["heat"].is_null()
            && event["subsystem"].is_null())
    );
    let seen = &a.next("update")["scene"]["contacts"][0]["seen"];
    assert!(seen["heading"] == 180.0 && seen["signature"].is_null());
}

#[test]
fn a_mech_in_the_dark_is_a_blip_until_it_is_lit() {
    let (_server, _instructor, [mut a, mut b]) = flying(facing(450.0, "light = 'night'"));
    show_off(&mut a, &mut b);
    assert_eq!(a.events().find(|event| event["mech"] == "b"), None);
    assert!(
        a.events()
            .filter(|event| event["event"] == "beam")
            .all(|beam| beam["from"][1].as_f64() < Some(200.0))
    );
    let blip = &a.next("update")["scene"]["contacts"][0];
    assert!(blip["y"] == 450.0 && blip["seen"].is_null());

    a.must(json!({ "do": "searchlight", "value": true }));
    a.until(|message| message["scene"]["contacts"][0]["seen"].is_object());
}

#[test]
fn a_mech_beyond_eye_and_radar_is_nowhere() {
    let (_server, _instructor, [mut a, mut b]) = flying(facing(4321.0, ""));
    show_off(&mut a, &mut b);
    assert_eq!(a.events().count(), 0);
    let scene = &a.next("update")["scene"];
    assert_eq!((&scene["contacts"], &scene["shots"]), (&json!([]), &json!([])));
    assert!(a.heard.iter().all(|message| !message.to_string().contains("4321.0")));
}

#[test]
fn only_the_instructor_reads_another_mech() {
    let (_server, mut instructor, [mut a, _b]) = flying(facing(150.0, ""));
    let mechs = &a.heard.iter().find(|message| message["type"] == "mission").unwrap()["mechs"];
    assert!(mechs[0]["parts"].is_array() && mechs[1]["parts"].is_null());

    let subscribe = json!({ "type": "subscribe", "attributes": ["*/PPC/gear", "b/mech/y"] });
    a.must(subscribe.clone());
    assert_eq!(a.next("subscribed")["unmatched"], json!(["b/mech/y"]));
    assert_eq!(a.next("update")["attributes"], json!({ "a/PPC/gear": 2.0 }));
    instructor.must(subscribe);
    let all = json!({ "a/PPC/gear": 2.0, "b/PPC/gear": 2.0, "b/mech/y": 150.0 });
    assert_eq!(instructor.next("update")["attributes"], all);
}
