use myomer_hangar::Reason;
use serde_json::{Value, json};

use crate::rig::{HAND_WRITTEN, ONE, Rig, TWO, on, part, refit, valve};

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
