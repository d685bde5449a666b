use myomer_hangar::Reason;
use myomer_lab::LabOptions;
use serde_json::{Value, json};

use crate::rig::{HAND_WRITTEN, LAMPLIGHTER, ONE, Rig, TWO, on, part, valve};

fn refit(change: Value) -> Value {
    json!({"set": "sheet", "change": change, "force": false})
}

fn item(name: &str, location: &str) -> Value {
    json!({"name": name, "location": location, "rear": false})
}

fn aboard(view: &Value) -> Vec<Value> {
    let bays = view["sheet"]["locations"].as_array().unwrap().iter();
    let items = bays.flat_map(|bay| bay["items"].as_array().unwrap().iter().map(move |item| (bay, item)));
    items.map(|(bay, it)| json!({"name": it["name"], "location": bay["name"], "rear": it["rear"]})).collect()
}

fn named(view: &Value, piece: &str) -> Vec<Value> {
    aboard(view).into_iter().filter(|item| item["name"].as_str().unwrap().contains(piece)).collect()
}

#[test]
fn the_figures_are_the_labs_for_the_file_that_is_downloaded() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    let swap = json!({"do": "swap", "item": named(&first, "PPC")[0], "name": "Large Laser"});
    let swapped = rig.edit(&first, refit(swap));
    let moved = rig.edit(&swapped, json!({"set": "loop", "part": "GeneratorA", "to": "Condenser4"}));
    assert_eq!([&moved["original"], &moved["before"]], [&first["figures"], &swapped["figures"]]);
    assert_ne!(swapped["figures"]["gauges"], first["figures"]["gauges"]);

    let design = myomer_formats::from_bytes(rig.download(&moved).as_bytes(), "l.toml").unwrap().design;
    let lab = json!(myomer_lab::analyse(&design, &LabOptions::default()).unwrap());
    for gauge in moved["figures"]["gauges"].as_array().unwrap() {
        assert_eq!(lab.get(gauge["key"].as_str().unwrap()), Some(&gauge["value"]), "{gauge}");
    }
}

#[test]
fn a_weapon_comes_and_goes_with_its_ammunition() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    let cannon = named(&first, "Ultra").into_iter().find(|it| it["location"] == "left-arm").unwrap();
    let swapped = rig.edit(&first, refit(json!({"do": "swap", "item": cannon, "name": "AC/5"})));
    assert_eq!(
        (named(&swapped, "Ultra").len(), named(&swapped, "AC/5").len()),
        (0, 2),
        "{:?}",
        aboard(&swapped)
    );
    assert_eq!((&swapped["sheet"]["spare_tons"], &swapped["notes"]), (&json!(1.0), &json!([])));
    let bare = rig.edit(&swapped, refit(json!({"do": "remove", "item": item("AC/5", "left-arm")})));
    assert_eq!((named(&bare, "AC/5").len(), &bare["sheet"]["spare_tons"]), (0, &json!(10.0)));
}

#[test]
fn every_item_aboard_can_be_removed_and_every_ware_added() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    for item in aboard(&first) {
        assert!(!aboard(&rig.edit(&first, refit(json!({"do": "remove", "item": item})))).is_empty());
    }
    let wares = rig.ask(json!({"ask": "wares", "design": first["id"]}));
    for ware in wares.as_array().unwrap().iter().step_by(9) {
        let change = json!({"do": "add", "name": ware["name"], "location": "right-torso"});
        let added = rig.edit(&first, json!({"set": "sheet", "change": change, "force": true}));
        assert!(aboard(&added).iter().any(|item| item["name"] == ware["name"]), "{ware}");
    }
}

#[test]
fn what_does_not_fit_is_refused_until_it_is_forced_or_paid_for() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    let sink = json!({"do": "heat-sinks", "count": 12});
    assert_eq!(rig.try_edit(&first, refit(sink.clone())).unwrap_err().reason, Reason::Misfit);
    let forced = rig.edit(&first, json!({"set": "sheet", "change": sink, "force": true}));
    assert_eq!(forced["sheet"]["spare_tons"], -1.0);

    let thinner = rig.edit(&first, refit(json!({"do": "armor", "location": "left-leg", "points": 6})));
    assert_eq!(rig.edit(&thinner, refit(sink))["sheet"]["heat_sinks"], 12);
    let unknown = json!({"do": "add", "name": "Death Ray", "location": "head"});
    assert_eq!(rig.try_edit(&first, refit(unknown)).unwrap_err().reason, Reason::Invalid);
}

#[test]
fn a_name_and_wiring_outlast_a_refit() {
    let rig = Rig::new();
    let mut view = rig.bring("l.mtf", LAMPLIGHTER);
    for edit in [
        json!({"set": "name", "to": "<b>Mine</b>"}),
        json!({"set": "gear", "part": "PPC", "to": 0}),
        json!({"set": "group", "part": "PPC", "to": 4}),
        json!({"set": "generator", "part": "PPC", "to": "GeneratorD"}),
        refit(json!({"do": "heat-sinks", "count": 10})),
    ] {
        view = rig.edit(&view, edit);
    }
    let ppc = part(&view, "PPC");
    assert_eq!(
        json!([view["name"], ppc["gear"], ppc["group"], ppc["generator"]]),
        json!(["<b>Mine</b>", 0.0, 4.0, "GeneratorD"])
    );
    assert_eq!(rig.ask(json!({"ask": "download", "design": view["id"]}))["file"], "b-mine-b.toml");
}

#[test]
fn undo_and_redo_walk_the_history_and_an_edit_replaces_what_was_undone() {
    let rig = Rig::new();
    let first = rig.bring("mine.toml", HAND_WRITTEN);
    assert_eq!(rig.edit(&first, valve(1))["id"], first["id"], "an edit that changes nothing starts no draft");
    let last = rig.edit(&rig.edit(&first, valve(5)), valve(50));
    let oldest = rig.travel(&last, -9);
    assert_eq!(oldest["stamp"], first["stamp"]);
    assert_eq!(rig.travel(&oldest, 9), last);
    let other = rig.edit(&rig.travel(&last, -1), valve(0));
    assert_eq!(other["steps"], json!(["The original", "Gun Loop to valve 5", "Gun Loop to valve 0"]));
    assert_eq!(rig.travel(&other, 1), other);
}

#[test]
fn a_bad_edit_says_why_and_leaves_the_draft_as_it_was() {
    let rig = Rig::new();
    let view = rig.edit(&rig.bring("mine.toml", HAND_WRITTEN), valve(5));
    for (edit, cause) in [
        (valve(7), "valve"),
        (json!({"set": "loop", "part": "Sensor", "to": "Nowhere"}), "Nowhere"),
        (json!({"set": "gear", "part": "Nobody", "to": 1}), "Nobody"),
        (json!({"set": "name", "to": " "}), "name"),
        (refit(json!({"do": "heat-sinks", "count": 12})), "no record sheet"),
    ] {
        let refusal = rig.try_edit(&view, edit).unwrap_err();
        assert!(refusal.text.contains(cause), "{refusal}");
    }
    assert_eq!(rig.travel(&view, 1), view);
}

#[test]
fn a_hand_written_file_keeps_all_but_the_line_that_changed() {
    let text = HAND_WRITTEN.replace("# ---- Hull", "# Größe ---- Hull");
    let utf16: Vec<u8> =
        "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for content in [text.clone().into_bytes(), utf16] {
        let rig = Rig::new();
        let view = rig.edit(&rig.edit(&rig.bring("mine.toml", content), valve(5)), valve(50));
        assert_eq!(rig.download(&view).replacen("valve = 50\n", "", 1), text);
    }
}

#[test]
fn a_download_keeps_its_files_line_ends_and_mark() {
    for (mark, end) in [("", "\r\n"), ("\u{FEFF}", "\r\n"), ("\u{FEFF}", "\n"), ("", "\r")] {
        let (rig, text) = (Rig::new(), format!("{mark}{}", HAND_WRITTEN.replace('\n', end)));
        let file = rig.bring("mine.toml", &text);
        assert_eq!(rig.download(&file), text);
        let draft = rig.edit(&rig.edit(&file, valve(5)), valve(50));
        assert_eq!(rig.download(&draft).replacen(&format!("valve = 50{end}"), "", 1), text);
    }
}

#[test]
fn a_request_from_a_window_that_is_out_of_date_changes_nothing() {
    let rig = Rig::new();
    let stale = rig.edit(&rig.bring("mine.toml", HAND_WRITTEN), valve(5));
    let ahead = rig.edit(&rig.edit(&stale, valve(50)), valve(0));
    let refuse_all = |now: &Value| {
        let edit = json!({"ask": "edit", "edit": valve(1)});
        for request in [edit, json!({"ask": "travel", "steps": -1}), json!({"ask": "discard"})] {
            assert_eq!(rig.ask_as(ONE, on(&stale, request)).unwrap_err().reason, Reason::Stale);
        }
        assert_eq!(rig.open(&stale["id"]), *now);
    };
    refuse_all(&ahead);
    // It is at the same step again, but with two to redo that the stale window has never seen.
    refuse_all(&rig.travel(&ahead, -2));
}

#[test]
fn a_seat_changes_only_its_own_designs() {
    let rig = Rig::new();
    let file = rig.bring("mine.toml", HAND_WRITTEN);
    let draft = rig.edit(&file, valve(5));
    let stock = rig.open(&rig.search(json!({"text": "mad cat"}))["rows"][0]["id"]);
    for (owner, request) in [
        (TWO, on(&draft, json!({"ask": "travel", "steps": -1}))),
        (TWO, on(&draft, json!({"ask": "discard"}))),
        (TWO, on(&file, json!({"ask": "discard"}))),
        (ONE, on(&stock, json!({"ask": "discard"}))),
    ] {
        assert_eq!(rig.ask_as(owner, request).unwrap_err().reason, Reason::Forbidden);
    }
    let copy = rig.ask_as(TWO, on(&draft, json!({"ask": "edit", "edit": valve(50)}))).unwrap();
    assert_eq!([&copy["owner"], &part(&copy, "GunLoop")["valve"]], [&json!("seat-2"), &json!(50.0)]);
    assert_eq!(rig.ask(json!({"ask": "open", "design": draft["id"]})), draft);
}
