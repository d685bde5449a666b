use myomer::design::Key;
use myomer_hangar::Reason;
use myomer_lab::LabOptions;
use serde_json::{Value, json};

use crate::rig::{LAMPLIGHTER, ONE, Rig, frozen, part, refit};

fn aboard(view: &Value) -> Vec<Value> {
    let bays = view["sheet"]["locations"].as_array().unwrap().iter();
    let items = bays.flat_map(|bay| bay["items"].as_array().unwrap().iter().map(move |item| (bay, item)));
    items.map(|(bay, it)| json!({"name": it["name"], "part": it["part"], "location": bay["name"], "rear": it["rear"]})).collect()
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
    let bare = rig.edit(
        &swapped,
        refit(
            json!({"do": "remove", "item": named(&swapped, "AC/5").iter().find(|it| it["name"] == "AC/5")}),
        ),
    );
    assert_eq!((named(&bare, "AC/5").len(), &bare["sheet"]["spare_tons"]), (0, &json!(10.0)));
}

#[test]
fn every_item_aboard_can_be_removed_and_any_equipment_added() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    for item in aboard(&first) {
        assert!(!aboard(&rig.edit(&first, refit(json!({"do": "remove", "item": item})))).is_empty());
    }
    let all = rig.ask(json!({"ask": "equipment", "design": first["id"], "text": ""}));
    for offered in all.as_array().unwrap().iter().step_by(9) {
        let change = json!({"do": "add", "name": offered["name"], "location": "right-torso"});
        let added = rig.edit(&first, json!({"set": "sheet", "change": change, "force": true}));
        assert!(aboard(&added).iter().any(|item| item["name"] == offered["name"]), "{offered}");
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
fn the_item_that_is_pressed_goes_and_the_rest_keep_their_names_and_wiring() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    let lasers = named(&first, "Medium Laser");
    let removed = rig.edit(&first, refit(json!({"do": "remove", "item": lasers[0]})));
    assert_eq!(named(&removed, "Medium Laser"), lasers[1..]);
    let moved = rig.edit(&removed, refit(json!({"do": "move", "item": lasers[1], "to": "left-arm"})));
    assert!(aboard(&moved).iter().any(|it| it["part"] == lasers[1]["part"] && it["location"] == "left-arm"));
    for wired in moved["parts"].as_array().unwrap() {
        let before = part(&first, wired["name"].as_str().unwrap());
        assert_eq!(
            ["link", "generator", "group"].map(|key| &wired[key]),
            ["link", "generator", "group"].map(|key| &before[key])
        );
    }
}

#[test]
fn rewiring_gives_the_importers_wiring_and_says_what_moved() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    let home = part(&first, "PPC")["link"].as_str().unwrap();
    let away = if home == "Condenser1" { 2 } else { 1 };
    let moved = rig.edit(&first, json!({"set": "loop", "part": "PPC", "to": format!("Condenser{away}")}));
    let rewired = rig.edit(&moved, refit(json!({"do": "rewire"})));
    assert_eq!(rewired["parts"], first["parts"]);
    assert_eq!(
        rewired["notes"][0],
        format!("moved: PPC from Loop {away} to {}.", part(&first, home)["title"].as_str().unwrap())
    );
}

#[test]
fn a_draft_of_the_older_conversion_keeps_its_edits_through_an_update_or_a_refit() {
    for change in [json!({"do": "update"}), json!({"do": "heat-sinks", "count": 10})] {
        let rig = frozen("v1-imported");
        let old = rig.open(&json!("seat-1.1"));
        assert_eq!([&old["sheet"]["is_outdated"], &old["at"]], [&json!(true), &json!(5)]);
        let new = rig.edit(&old, refit(change));
        let ppc = part(&new, "PPC");
        assert_eq!(
            json!([
                new["name"],
                part(&new, "SRM6")["link"],
                ppc["generator"],
                ppc["group"],
                part(&new, "Condenser2")["valve"]
            ]),
            json!(["Night Watch", "Condenser3", "GeneratorD", 4.0, 5.0])
        );
        let design = rig.design(&new);
        let ppc = design.blueprint().subsystems.iter().find(|it| it.name() == "PPC").unwrap();
        assert_eq!(ppc.number(Key::Range), Some(777.0));
        assert!(rig.download(&new).contains("# Set by hand.\nrange = 777"));
        assert_eq!([&new["sheet"]["is_outdated"], &new["at"]], [&json!(false), &json!(6)]);
    }
}

#[test]
fn a_new_mech_is_built_by_the_rules_and_its_mtf_gives_the_same_sheet() {
    let rig = Rig::new();
    let new = |tons| json!({"ask": "new", "name": "Sparrow", "tons": tons, "walk": 5, "quad": false, "clan": false});
    assert!(rig.ask_as(ONE, new(52)).unwrap_err().text.contains("steps of 5"));
    let mut view = rig.ask(new(50));
    // 5 t of structure, a 250 engine of 12.5 t, and 3 t each of gyro and cockpit.
    assert_eq!(view["sheet"]["spare_tons"], 26.5);
    for (change, spare) in [
        (json!({"do": "armor-tons", "tons": 8}), 18.5),
        (json!({"do": "armor-tons", "tons": 50}), 15.5),
        (json!({"do": "armor-tons", "tons": 10}), 16.5),
        (json!({"do": "kind", "of": "heat-sinks", "name": "Double"}), 16.5),
        (json!({"do": "walk", "points": 4}), 21.5),
        (json!({"do": "rating", "rating": 250}), 16.5),
        (json!({"do": "add", "name": "AC/10", "location": "right-torso"}), 3.5),
    ] {
        view = rig.edit(&view, refit(change.clone()));
        assert_eq!(
            [&view["sheet"]["spare_tons"], &view["illegal"]],
            [&json!(spare), &Value::Null],
            "{change}"
        );
    }
    let jet = json!({"do": "add", "name": "Jump Jet", "location": "head"});
    let refusal = rig.try_edit(&view, refit(jet.clone())).unwrap_err();
    assert!(refusal.reason == Reason::Misfit && refusal.text.contains("in a torso or a leg"), "{refusal}");

    let view = rig.edit(&view, json!({"set": "name", "to": "Kestrel K-1"}));
    let mtf = rig.ask(json!({"ask": "download-mtf", "design": view["id"]}));
    let again = rig.bring(mtf["file"].as_str().unwrap(), mtf["text"].as_str().unwrap());
    assert_eq!([&again["sheet"]["locations"], &again["name"]], [&view["sheet"]["locations"], &view["name"]]);

    rig.edit(&view, json!({"set": "sheet", "change": jet, "force": true}));
    let rows = rig.search(json!({"text": "kestrel"}))["rows"].take();
    assert!(
        rows[0]["illegal"].is_null() && rows[1]["illegal"].as_str().unwrap().contains("in a torso or a leg"),
        "{rows}"
    );
}

#[test]
fn every_kind_that_is_offered_can_be_chosen_and_equipment_is_found_by_its_whole_number() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    for (at, choice) in first["sheet"]["choices"].as_array().unwrap().iter().enumerate() {
        for name in choice["kinds"].as_array().unwrap() {
            let change = json!({"do": "kind", "of": choice["of"], "name": name});
            let changed = rig.edit(&first, json!({"set": "sheet", "change": change, "force": true}));
            assert_eq!(changed["sheet"]["choices"][at]["chosen"], *name);
        }
    }
    let found = rig.ask(json!({"ask": "equipment", "design": first["id"], "text": "ac/2"})).to_string();
    assert!(found.contains("\"AC/2\"") && !found.contains("AC/20"), "{found}");
}
