//! `new` and `schema`.

use std::collections::BTreeSet;

use myomer::{Command, EventKind, Mech, Setup, Weapons};

use crate::sandbox::Sandbox;

#[test]
fn a_new_design_passes_without_warnings_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "design", "-o", "mine.toml"]).ok();
    assert_eq!(sandbox.run(&["check", "mine.toml"]).ok(), "mine.toml: ok\n");
    sandbox.run(&["new", "design", "-o", "mine.toml"]).fails(1, "exists already");
}

#[test]
fn a_copy_of_the_stock_is_the_same_design() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "--from", "mad-cat", "-o", "cat.toml"]).ok();
    let show = |design| sandbox.run(&["show", design, "--json"]).json();
    assert_eq!(show("cat.toml"), show("mad-cat"));
}

#[test]
fn the_schema_is_json() {
    assert_eq!(Sandbox::new().run(&["schema", "Design"]).json()["title"], "Myomer design");
}

#[test]
fn a_new_mech_takes_new_equipment_and_is_marked_if_it_is_forced() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "mech", "--tons", "25", "--walk", "7", "-o", "scout.toml"]).ok();
    sandbox.run(&["new", "equipment", "-o", "gear.toml"]).ok();
    assert_eq!(sandbox.run(&["check", "."]).ok().matches(".toml: ok\n").count(), 2);
    sandbox.run(&["show", "gear.toml"]).fails(1, "this is an equipment file");
    let arm = [
        "refit",
        "scout.toml",
        "--equipment",
        "gear.toml",
        "--add",
        "Slug Thrower",
        "--with-ammo",
        "-o",
        "scout.toml",
    ];
    sandbox.run(&[&arm[..], &["--overwrite"]].concat()).fails(1, "3.5 t overweight");
    sandbox.run(&[&arm[..], &["--force"]].concat()).fails(2, "--overwrite");
    sandbox.run(&[&arm[..], &["--force", "--overwrite"]].concat()).ok();
    assert!(sandbox.run(&["show", "scout.toml"]).ok().contains("\nillegal: 3.5 t overweight\n"));
    sandbox.run(&["check", "scout.toml"]).fails(0, "illegal: 3.5 t overweight");
    sandbox.run(&["new", "mech", "--tons", "52"]).fails(2, "in steps of 5");
    sandbox.run(&["new", "mech", "-o", "scout.toml", "--overwrite"]).ok();
    assert_eq!(sandbox.run(&["refit", "scout.toml", "--json"]).json()["sheet"]["tons"], 50);
}

#[test]
fn the_new_designs_weapons_fire_and_its_jets_lift_it() {
    let design =
        myomer_formats::from_bytes(Sandbox::new().run(&["new"]).ok().as_bytes(), "new.toml").unwrap().design;
    let mut mech = Mech::new(&design, Setup::default()).unwrap();
    mech.command(Command::Trigger(Weapons::All, true)).unwrap();
    mech.command(Command::Jump(true)).unwrap();
    let (mut fired, mut highest) = (BTreeSet::new(), 0.0_f64);
    for _ in 0..myomer::ticks(10.0) {
        mech.step();
        highest = highest.max(mech.number(design.attribute("mech/height").unwrap()));
        let shots = mech.drain_events().filter(|event| matches!(event.kind, EventKind::Fired { .. }));
        fired.extend(shots.filter_map(|event| Some(design.part_name(event.part?))));
    }
    assert_eq!(Vec::from_iter(fired), ["Cannon", "Laser", "Missiles"]);
    assert!(highest > 10.0, "{highest}");
}
