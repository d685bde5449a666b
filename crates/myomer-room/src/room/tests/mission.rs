use super::*;
use crate::feed::{Advisor, Feed};
use crate::frame::Viewpoint;

fn flying<const N: usize>(seats: [usize; N]) -> (Bed, [Client; N]) {
    let mut bed = Bed::new();
    let clients = seats.map(|seat| bed.pilot(seat));
    bed.ready(&clients);
    bed.beat();
    (bed, clients)
}

#[test]
fn an_edit_in_mid_mission_is_for_the_next_one() {
    let (mut bed, [a]) = flying([1]);
    bed.must(a, json!({ "type": "pilot", "call_sign": "Later", "design": "black-hawk" }));
    let seat = &bed.shown()["seats"][0];
    assert_eq!([&seat["call_sign"], &seat["design"]], ["Pilot 1", "mad-cat"]);
    assert_eq!([&seat["next"]["call_sign"], &seat["next"]["design_name"]], ["Later", "Black Hawk"]);
}

#[test]
fn a_mission_ends_once_its_pilots_have_gone_and_sooner_for_a_newcomer() {
    for (newcomer, beats) in [(false, 3 * GRACE_BEATS), (true, GRACE_BEATS)] {
        let (mut bed, [a]) = flying([1]);
        bed.lamp(1);
        bed.close(a);
        newcomer.then(|| bed.pilot(2));
        assert_eq!(bed.after(beats - 1)["phase"], "running");
        assert_eq!(bed.shown()["phase"], "lobby");
        assert!(bed.seats("debrief_due").is_empty());
    }
}

#[test]
fn a_client_that_comes_back_and_only_flies_keeps_the_mission_going() {
    let (mut bed, [a]) = flying([1]);
    bed.close(a);
    let back = bed.lamp(1);
    bed.must(back, json!({ "do": "throttle", "value": 0 }));
    assert_eq!(bed.after(3 * GRACE_BEATS + 1)["phase"], "running");
}

#[test]
fn a_board_commands_its_seat_but_neither_keeps_the_mech_walking_nor_the_mission_going() {
    let (mut bed, [a]) = flying([1]);
    bed.room.take(Call::Arrive(99, Role::Seat(0), ClientKind::Board));
    let throttle = |bed: &mut Bed| {
        let mech = &bed.beat().play.unwrap().arena.mechs()[0].clone();
        mech.number(mech.design().attribute("mech/throttle").unwrap())
    };
    bed.must(99, json!({ "do": "throttle", "value": 1 }));
    assert_eq!(throttle(&mut bed), 1.0);
    bed.close(a);
    assert_eq!(throttle(&mut bed), 0.0);
    assert_eq!(bed.after(3 * GRACE_BEATS)["phase"], "lobby");
}

#[test]
fn a_pilot_who_leaves_stays_out_and_can_come_back_to_the_same_mech() {
    let (mut bed, [a, _b]) = flying([1, 2]);
    bed.must(a, json!({ "type": "leave" }));
    assert_eq!((bed.seats("flying"), bed.seats("joined")), (vec![2], vec![2]));
    assert_eq!(bed.ask(a, json!({ "do": "throttle", "value": 1 })), "not-now");
    bed.must(a, json!({ "type": "join" }));
    bed.must(a, json!({ "do": "throttle", "value": 1 }));
    assert_eq!(bed.field().len(), 3);
}

#[test]
fn a_late_pilot_gets_the_mech_and_the_team_of_their_choice_even_in_a_pause() {
    let (mut bed, [a]) = flying([1]);
    let (instructor, late) = (bed.arrive(Role::Instructor), bed.lamp(2));
    bed.must(a, json!({ "type": "pilot", "call_sign": "Renamed" }));
    bed.must(late, json!({ "type": "pilot", "call_sign": "Pilot 1", "design": "black-hawk" }));
    bed.must(late, json!({ "type": "team", "team": "Raiders" }));
    bed.must(instructor, json!({ "type": "pause", "value": true }));
    bed.must(late, json!({ "type": "join" }));
    assert_eq!(bed.field(), ["Pilot 1: Pilots", "Raider 1: Raiders", "Pilot 1 2: Raiders"]);
    assert_eq!(bed.shown()["seats"][1]["design_name"], "Black Hawk");
    assert_eq!(bed.ask(late, json!({ "type": "join" })), "not-now");
    bed.must(late, json!({ "do": "throttle", "value": 1 }));
    bed.must(instructor, json!({ "type": "end" }));
}

#[test]
fn in_a_scenario_a_late_pilot_takes_a_bots_place_if_there_are_respawns() {
    for (respawn, answer) in [(Some(8.0), "done"), (None, "not-now")] {
        let (design, mut setup) = (myomer_formats::stock("mad-cat").unwrap(), Setup::default());
        setup.scenario.insert(myomer_arena::Scenario::duel(&design, &design, 1)).respawn = respawn;
        let mut bed = Bed::with(Setup { seats: 2, ..setup });
        let [first, late] = [1, 2].map(|seat| bed.lamp(seat));
        bed.ready(&[first]);
        bed.after(120);
        assert_eq!(bed.ask(late, json!({ "type": "join" })), answer);
        bed.after(30);
        let mech = bed.beat().play.unwrap().arena.mechs()[1].clone();
        let is_at_rest = mech.number(design.attribute("mech/throttle").unwrap()) == 0.0;
        assert_eq!(is_at_rest, respawn.is_some());
    }
}

#[test]
fn a_watcher_rides_along_and_commands_nothing() {
    let (mut bed, [a, b]) = flying([1, 2]);
    let watcher = bed.lamp(3);
    bed.must(watcher, json!({ "type": "watch", "mech": 2 }));
    assert_eq!(bed.beat().viewpoint(Role::Seat(2)), Viewpoint::Passenger(2));
    assert_eq!(bed.ask(watcher, json!({ "do": "throttle", "value": 1 })), "not-now");
    assert_eq!(bed.ask(watcher, json!({ "type": "watch", "mech": 3 })), "bad-message");

    assert_eq!(bed.ask(a, json!({ "type": "watch", "mech": 1 })), "not-now");
    bed.must(a, json!({ "type": "leave" }));
    assert_eq!(bed.ask(a, json!({ "type": "watch", "mech": 2 })), "forbidden");
    bed.must(a, json!({ "type": "watch", "mech": 1 }));
    bed.must(b, json!({ "type": "leave" }));
    assert_eq!(bed.beat().viewpoint(Role::Seat(0)), Viewpoint::Outside);
}

#[test]
fn a_debrief_is_due_to_those_who_flew_until_they_dismiss_it() {
    let (mut bed, [a, b]) = flying([1, 2]);
    let instructor = bed.arrive(Role::Instructor);
    bed.must(instructor, json!({ "type": "end" }));
    bed.pilot(3);
    assert_eq!(bed.seats("debrief_due"), [1, 2]);
    bed.must(a, json!({ "type": "dismiss" }));
    bed.close(a);
    bed.pilot(1);
    assert_eq!(bed.seats("debrief_due"), [2]);
    bed.close(b);
    bed.after(GRACE_BEATS);
    bed.pilot(2);
    assert!(bed.seats("debrief_due").is_empty());
}

#[test]
fn a_restart_debriefs_the_mission_that_it_ends_and_leaves_the_instructor_in_the_new_one() {
    let (mut bed, _) = flying([1]);
    let (instructor, mut feed) =
        (bed.arrive(Role::Instructor), Feed::new(Role::Instructor, Advisor::default()));
    feed.news(&bed.beat());
    bed.must(instructor, json!({ "type": "start" }));
    let kinds = |messages: Vec<String>| -> Vec<Json> {
        messages.iter().map(|text| serde_json::from_str::<Json>(text).unwrap()["type"].clone()).collect()
    };
    assert_eq!(kinds(feed.news(&bed.beat())), ["debrief", "mission", "room"]);
    assert_eq!(bed.shown()["instructor_debrief_due"], false);
    assert_eq!(kinds(Feed::new(Role::Seat(3), Advisor::default()).news(&bed.beat())), ["mission", "room"]);
}

#[test]
fn everyone_hears_at_once_that_the_recording_has_failed() {
    let (mut bed, _) = flying([1]);
    bed.room.take(Call::RecordingFault(1, "the disk is full".into()));
    let room = bed.shown();
    assert_eq!([&room["recording_fault"], &room["phase"]], ["the disk is full", "running"]);
}

#[test]
fn a_pilot_who_rejoins_flies_what_the_roster_showed() {
    let (mut bed, [a, _b]) = flying([1, 2]);
    bed.must(a, json!({ "type": "leave" }));
    bed.must(a, json!({ "type": "pilot", "design": "black-hawk" }));
    bed.must(a, json!({ "type": "team", "team": "Raiders" }));
    let shown = bed.shown()["seats"][0].clone();
    assert_eq!([&shown["design_name"], &shown["team"]], ["Black Hawk", "Raiders"]);
    bed.must(a, json!({ "type": "join" }));
    let play = bed.beat().play.unwrap();
    let flown = &play.arena.scenario().mechs[play.crew[0].unwrap() as usize];
    assert_eq!([flown.design.name(), flown.team_name()], ["Black Hawk", "Raiders"]);
}
