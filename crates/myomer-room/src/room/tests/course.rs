//! Lessons, missions and files that are brought.

use myomer_arena::Recording;

use super::*;
use crate::LocalRoom;

/// Walk, and then light the searchlight. Firing fails it.
const ERRAND: &str = r#"
format = 1
duration = 60
[mission]
kind = "mission"
title = "Errand"
[[mech]]
name = "You"
design = "mad-cat"
seat = true
position = [0, 0]
[[mech]]
name = "Post"
design = "black-hawk"
position = [0, 500]
[[objective]]
name = "walk"
title = "Walk"
text = "Walk."
done = { value = "mech/speed", above = 5 }
[[objective]]
name = "light"
title = "Light"
text = "Light up."
done = { value = "Searchlight/switched_on", is = true }
[[trigger]]
when = { value = "PPC/shots", above = 0 }
then = [{ end = "failed", why = "You fired." }]
"#;

fn errand() -> Json {
    json!({ "type": "mission-file", "name": "errand.toml", "text": ERRAND })
}

#[test]
fn every_built_in_mission_can_be_chosen_and_launched() {
    for name in myomer_arena::Scenario::built_in_names() {
        let mut bed = Bed::new();
        let pilot = bed.pilot(2);
        bed.must(pilot, json!({ "type": "choose", "mission": name, "difficulty": "easy" }));
        assert_eq!(bed.shown()["chosen"], json!({ "name": name, "difficulty": "easy" }));
        bed.ready(&[pilot]);
        let play = bed.beat().play.unwrap();
        assert_eq!(play.crew[1], play.arena.scenario().seats().first().copied(), "{name}");
    }
}

#[test]
fn a_lesson_is_the_leaders_alone_and_a_mission_takes_friends() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    assert_eq!(bed.ask(b, json!({ "type": "choose", "mission": "heat" })), "forbidden");
    assert_eq!(bed.ask(a, json!({ "type": "choose", "mission": "haet" })), "bad-message");
    bed.must(a, json!({ "type": "choose", "mission": "heat" }));
    bed.ready(&[a]);
    assert_eq!((bed.seats("flying"), bed.seats("may_join")), (vec![1], vec![]));
    bed.must(a, json!({ "type": "leave" }));

    bed.must(b, errand());
    bed.ready(&[a, b]);
    assert_eq!(bed.field(), ["You: You", "Post: Post", "Pilot 2: You"]);
}

#[test]
fn a_file_that_is_wrong_or_names_another_file_is_refused_and_the_choice_stands() {
    let mut bed = Bed::new();
    let pilot = bed.pilot(1);
    bed.must(pilot, errand());
    let outside = concat!(env!("CARGO_MANIFEST_DIR"), "/../myomer-formats/stock/mad-cat.toml");
    for text in
        [ERRAND.replace("PPC/shots", "PCP/shots"), ERRAND.replace("\"mad-cat\"", &format!("'{outside}'"))]
    {
        assert_eq!(
            bed.ask(pilot, json!({ "type": "mission-file", "name": "x", "text": text })),
            "bad-message"
        );
    }
    let room = bed.shown();
    assert_eq!(room["chosen"]["name"], "own");
    assert_eq!(room["missions"].as_array().unwrap().last().unwrap()["title"], "Errand");
}

#[test]
fn a_failed_mission_goes_on_from_its_last_step_and_its_recording_is_whole() {
    let mut room = LocalRoom::new(Setup { seats: 1, ..Setup::default() });
    // Sends messages, and gives the first that comes back with something at this place.
    let mut until = |messages: &[Json], pointer: &str, wanted: Json| {
        messages.iter().for_each(|message| room.hear(0, &message.to_string()));
        let heard = (0..900).flat_map(|_| room.beat(false));
        let mut heard = heard.map(|(_, text)| serde_json::from_str::<Json>(&text).unwrap());
        heard.find(|it| it["type"] == "error" || it.pointer(pointer) == Some(&wanted)).unwrap()
    };
    let subscribe = json!({ "type": "subscribe", "topics": ["objectives"], "rate": 60 });
    let opening =
        [json!({ "type": "hello", "protocol": 1 }), subscribe, errand(), json!({ "type": "start" })];
    assert_eq!(until(&opening, "/progress/step", json!(0))["progress"]["instruction"], "Walk.");
    let walked = until(&[json!({ "do": "throttle", "value": 1 })], "/progress/step", json!(1));
    let failed = until(&[json!({ "do": "trigger", "held": true })], "/type", json!("debrief"));
    assert_eq!([&failed["may_retry"], &failed["summary"]["why"]], [&json!(true), &json!("You fired.")]);

    let again = until(&[json!({ "type": "retry" })], "/type", json!("update"));
    assert_eq!(again["progress"]["step"], 1);
    assert_eq!(again["tick"].as_u64(), walked["progress"]["checkpoint"].as_u64().map(|tick| tick + 1));
    let passed = until(&[json!({ "do": "searchlight", "value": true })], "/type", json!("debrief"));
    assert_eq!([&passed["summary"]["passed"], &passed["may_retry"]], [true, false]);
    assert_eq!(until(&[json!({ "type": "retry" })], "/type", json!("error"))["code"], "not-now");
    assert!(Recording::open(room.recording(2).unwrap()).unwrap().verify().unwrap().divergence.is_none());
}

#[test]
fn a_pilot_who_is_alone_may_pause_but_cannot_hold_the_server_by_it() {
    let mut bed = Bed::new();
    let pilot = bed.pilot(1);
    bed.ready(&[pilot]);
    assert_eq!(bed.seats("may_pause"), [1]);
    bed.must(pilot, json!({ "type": "pause", "value": true }));
    assert_eq!(bed.shown()["phase"], "paused");
    bed.close(pilot);
    assert_eq!(bed.after(3 * GRACE_BEATS + 1)["phase"], "lobby");
}
