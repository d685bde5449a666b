use myomer_hangar::{Owner, Reason};
use serde_json::json;

use crate::rig::{HAND_WRITTEN, ONE, Rig, TWO, frozen, valve};

fn news(rig: &Rig) -> Vec<(usize, Option<myomer::Design>, bool)> {
    rig.hangar.take_flights().into_iter().map(|it| (it.seat, it.design, it.is_chosen)).collect()
}

#[test]
fn the_lobby_is_told_of_every_change_to_a_design_that_a_seat_flies() {
    let rig = Rig::new();
    let file = rig.bring("mine.toml", HAND_WRITTEN);
    let fly = |owner, id: &serde_json::Value| rig.ask_as(owner, json!({"ask": "fly", "design": id}));
    assert_eq!(fly(Owner::Instructor, &file["id"]).unwrap_err().reason, Reason::Forbidden);
    fly(ONE, &file["id"]).unwrap();
    assert_eq!(news(&rig), [(0, Some(rig.design(&file)), true)]);
    assert_eq!(news(&rig), []);

    let draft = rig.edit(&file, valve(5));
    assert_eq!(news(&rig), [(0, Some(rig.design(&draft)), false)]);
    assert_eq!(news(&rig.reopen()), [(0, Some(rig.design(&draft)), true)]);

    fly(TWO, &draft["id"]).unwrap();
    assert_eq!(news(&rig), [(1, Some(rig.design(&draft)), true)]);
    let undone = rig.travel(&draft, -1);
    assert_eq!(news(&rig), [0, 1].map(|seat| (seat, Some(rig.design(&file)), false)));
    rig.discard(&undone);
    assert_eq!(news(&rig), [(0, None, false), (1, None, false)]);
}

#[test]
fn the_first_formats_flown_design_and_discarded_number_are_read() {
    let rig = frozen("v1-flown");
    let draft = rig.open(&json!("seat-1.1"));
    assert_eq!(news(&rig), [(0, Some(rig.design(&draft)), true)]);
    assert_eq!(rig.edit(&rig.bring("mine.toml", HAND_WRITTEN), valve(5))["id"], "seat-1.5");
}
