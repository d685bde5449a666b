use super::*;

#[test]
fn two_pilots_can_fight_a_third_and_a_bot() {
    let mut bed = Bed::new();
    let [a, b, c] = [1, 2, 3].map(|seat| bed.pilot(seat));
    bed.must(a, json!({ "type": "settings", "bots": 2 }));
    bed.must(c, json!({ "type": "team", "team": "Rangers" }));
    bed.must(a, json!({ "type": "team", "bot": 1, "team": "Rangers" }));
    bed.must(a, json!({ "type": "team", "bot": 2, "team": null }));
    for other in [json!({ "type": "team", "seat": 3, "team": "Pilots" }), json!({ "type": "team", "bot": 1 })]
    {
        assert_eq!(bed.ask(b, other), "forbidden");
    }
    assert_eq!(bed.ask(b, json!({ "type": "team", "seat": 2, "bot": 1 })), "bad-message");
    assert_eq!(bed.ask(a, json!({ "type": "team", "bot": 3 })), "bad-message");
    let room = bed.shown();
    assert_eq!([&room["seats"][2]["team"], &room["bots"][0]["team"]], ["Rangers"; 2]);
    bed.ready(&[a, b, c]);
    let field =
        ["Pilot 1: Pilots", "Pilot 2: Pilots", "Pilot 3: Rangers", "Raider 1: Rangers", "Raider 2: Raider 2"];
    assert_eq!(bed.field(), field);
}

#[test]
fn with_no_bots_the_roster_shows_that_pilots_fight_alone() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.must(a, json!({ "type": "settings", "bots": 0 }));
    assert_eq!(bed.shown()["seats"][1]["team"], Json::Null);
    bed.ready(&[a, b]);
    assert_eq!(bed.field(), ["Pilot 1: Pilot 1", "Pilot 2: Pilot 2"]);
}

#[test]
fn the_first_to_join_leads_and_keeps_the_lead_through_a_reload() {
    let mut bed = Bed::new();
    let [third, first] = [3, 1].map(|seat| bed.pilot(seat));
    assert_eq!(bed.ask(first, json!({ "type": "settings", "fog": true })), "forbidden");
    bed.close(third);
    assert_eq!(bed.after(GRACE_BEATS / 2)["leader"], 3);
    bed.pilot(3);
    assert_eq!(bed.after(2 * GRACE_BEATS)["leader"], 3);
}

#[test]
fn a_leader_who_sits_out_keeps_nobody_waiting_and_hands_on_the_settings() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.must(a, json!({ "type": "leave" }));
    assert_eq!(bed.seats("sitting_out"), [1]);
    bed.must(b, json!({ "type": "settings", "bots": 0 }));
    bed.ready(&[b]);
    assert_eq!(bed.field(), ["Pilot 2: Pilot 2"]);
}

#[test]
fn the_leader_alone_can_start_without_those_who_are_not_ready() {
    let mut bed = Bed::new();
    let [a, b, _c] = [1, 2, 3].map(|seat| bed.pilot(seat));
    bed.ready(&[b]);
    assert_eq!(bed.ask(b, json!({ "type": "start" })), "forbidden");
    bed.must(a, json!({ "type": "start" }));
    assert_eq!((bed.seats("flying"), bed.seats("may_join")), (vec![1, 2], vec![3, 4]));
}

#[test]
fn a_seat_keeps_its_place_through_a_reload_and_on_another_screen() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.ready(&[a]);
    bed.close(b);
    assert_eq!(bed.after(GRACE_BEATS / 2)["phase"], "lobby");
    assert_eq!(bed.seats("away"), [2]);
    let coolant = bed.lamp(2);
    bed.must(coolant, json!({ "type": "attend" }));
    assert_eq!(bed.after(3 * GRACE_BEATS)["phase"], "lobby");
    bed.ready(&[coolant]);
    assert_eq!(bed.seats("flying"), [1, 2]);
}

#[test]
fn a_pilot_who_has_gone_for_good_keeps_nobody_waiting_even_with_a_lamp_left_on() {
    let mut bed = Bed::new();
    let [gone, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.lamp(1);
    bed.ready(&[b]);
    bed.close(gone);
    assert_eq!(bed.after(GRACE_BEATS)["leader"], 2);
    assert_eq!(bed.seats("flying"), [2]);
}

#[test]
fn a_tablet_that_is_left_on_keeps_the_place_but_not_the_lead() {
    let mut bed = Bed::new();
    let [gone, _b] = [1, 2].map(|seat| bed.pilot(seat));
    let tablet = bed.lamp(1);
    bed.must(tablet, json!({ "type": "attend" }));
    bed.close(gone);
    assert_eq!(bed.after(GRACE_BEATS)["leader"], 2);
    assert_eq!(bed.seats("joined"), [1, 2]);
}

#[test]
fn a_change_of_mission_takes_back_ready_and_a_repeat_does_not() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    for change in [json!({ "type": "settings", "fog": true }), json!({ "type": "team", "team": "Nomads" })] {
        bed.ready(&[b]);
        bed.must(a, change.clone());
        assert!(bed.seats("ready").is_empty());
        bed.ready(&[b]);
        bed.must(a, change);
        assert_eq!(bed.seats("ready"), [2]);
    }
}

#[test]
fn a_call_sign_is_nobody_elses() {
    let mut bed = Bed::new();
    let clients = [1, 2, 3].map(|seat| bed.pilot(seat));
    for (client, call_sign) in clients.into_iter().zip(["Pilot 4", "pilot 4", "Raiders"]) {
        bed.must(client, json!({ "type": "pilot", "call_sign": call_sign }));
    }
    bed.pilot(4);
    let room = bed.shown();
    let signs = [0, 1, 2, 3].map(|seat| room["seats"][seat]["call_sign"].clone());
    assert_eq!(signs, ["Pilot 4", "pilot 4 2", "Raiders 2", "Pilot 4 3"]);
}

#[test]
fn a_design_that_a_seat_brings_is_its_own() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.bring(1, myomer_formats::stock("black-hawk").unwrap());
    assert_eq!(bed.ask(b, json!({ "type": "pilot", "design": "own" })), "bad-message");
    bed.ready(&[a, b]);
    let arena = bed.beat().play.unwrap().arena;
    assert_eq!([0, 1].map(|id| arena.mechs()[id].design().name()), ["Black Hawk", "Mad Cat"]);
}

#[test]
fn a_seat_flies_its_own_design_as_it_is_at_launch_and_the_usual_one_when_that_is_withdrawn() {
    let (mut bed, stock) = (Bed::new(), myomer_formats::stock);
    let pilot = bed.pilot(1);
    let after = |bed: &mut Bed, design| {
        bed.room.take(Call::Offer { seat: 0, design, is_chosen: false });
        bed.shown()["seats"][0]["design_name"].clone()
    };
    assert_eq!(after(&mut bed, stock("black-hawk")), "Mad Cat");
    bed.must(pilot, json!({ "type": "pilot", "design": "own" }));
    assert_eq!(after(&mut bed, stock("mad-cat")), "Mad Cat");
    assert_eq!(after(&mut bed, stock("black-hawk")), "Black Hawk");
    assert_eq!(after(&mut bed, None), "Mad Cat");
}

#[test]
fn a_pilot_who_is_offline_for_a_while_keeps_their_team() {
    let mut bed = Bed::new();
    let [_a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.must(b, json!({ "type": "team", "team": "Nomads" }));
    bed.close(b);
    bed.after(2 * GRACE_BEATS);
    bed.pilot(2);
    assert_eq!(bed.shown()["seats"][1]["team"], "Nomads");
}

#[test]
fn a_pilot_who_sits_out_keeps_their_call_sign() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.must(a, json!({ "type": "pilot", "call_sign": "Ann" }));
    bed.must(a, json!({ "type": "leave" }));
    bed.must(b, json!({ "type": "pilot", "call_sign": "Ann" }));
    bed.must(a, json!({ "type": "pilot" }));
    let room = bed.shown();
    assert_eq!([0, 1].map(|seat| &room["seats"][seat]["call_sign"]), ["Ann", "Ann 2"]);
}

#[test]
fn teammates_with_nobody_to_fight_are_told_so_and_not_launched() {
    let mut bed = Bed::new();
    let [a, b] = [1, 2].map(|seat| bed.pilot(seat));
    bed.must(a, json!({ "type": "settings", "bots": 0 }));
    [a, b].into_iter().for_each(|pilot| bed.must(pilot, json!({ "type": "team", "team": "Rangers" })));
    bed.ready(&[a, b]);
    let room = bed.shown();
    assert!(room["phase"] == "lobby" && room["hindrance"].as_str().unwrap().contains("nobody to fight"));
    bed.must(a, json!({ "type": "settings", "teams": true }));
    bed.ready(&[a, b]);
    assert_eq!(bed.field(), ["Pilot 1: Pilots", "Pilot 2: Pilots", "Raider 1: Raiders"]);
}

#[test]
fn a_free_fight_is_on_hills_until_another_ground_is_chosen_and_screens_get_its_heights() {
    for (choice, landform) in
        [(json!({ "type": "settings" }), "hills"), (json!({ "type": "settings", "ground": "city" }), "city")]
    {
        let mut bed = Bed::new();
        let pilot = bed.pilot(1);
        bed.must(pilot, choice);
        bed.ready(&[pilot]);
        let told = crate::Connection::new(Role::Seat(0), Default::default()).tell(&bed.beat(), false);
        let ground = &serde_json::from_str::<Json>(&told[0]).unwrap()["ground"];
        assert!(ground["landform"] == landform && ground["relief"]["heights"].is_array());
    }
}

#[test]
fn an_overweight_mech_is_marked_in_the_lobby_and_in_the_mission() {
    let file = include_str!("../../../../../examples/import/lamplighter.mtf");
    let legal = myomer_formats::from_bytes(file.as_bytes(), "lamplighter.mtf").unwrap().design;
    let change = myomer_formats::refit::Change::HeatSinks(13);
    let heavy =
        myomer_formats::refit::apply(&legal, &[change], myomer_formats::refit::Fit::Waived).unwrap().design;
    let mut bed = Bed::new();
    let pilots = [1, 2].map(|seat| bed.pilot(seat));
    bed.bring(1, heavy);
    bed.bring(2, legal);
    let seats = bed.shown()["seats"].clone();
    assert_eq!([&seats[0]["illegal"], &seats[1]["illegal"]], [true, false]);
    assert!(seats[0]["own_design"]["faults"][0].as_str().unwrap().contains("overweight"));
    bed.ready(&pilots);
    let told = crate::Connection::new(Role::Seat(1), Default::default()).tell(&bed.beat(), false);
    let mechs = &serde_json::from_str::<Json>(&told[0]).unwrap()["mechs"];
    assert_eq!([&mechs[0]["illegal"], &mechs[1]["illegal"]], [true, false]);
}
