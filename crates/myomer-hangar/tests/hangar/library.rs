use std::sync::Arc;

use myomer::design::Key;
use myomer_hangar::{MemoryStorage, Reason, Storage};
use serde_json::{Value, json};

use crate::rig::{HAND_WRITTEN, HERON, LAMPLIGHTER, ONE, Rig, TWO};

const ZIP: &[u8] = include_bytes!("../../../myomer-formats/tests/fixtures/units.zip");

#[test]
fn a_search_finds_names_weapons_and_bounds_however_they_are_typed() {
    let rig = Rig::new();
    rig.bring("mine.mtf", LAMPLIGHTER.replace("chassis:Lamplighter", "chassis:Götterfunke"));
    for text in
        ["gotter", "GÖTTERFUNKE lmp2r", "ultra ac5 srm6", "65t", "tons > 60 tons<=65", "tons=65 rating>0"]
    {
        assert_eq!(rig.names(json!({"text": text})), ["Götterfunke LMP-2R"], "{text}");
    }
    assert_eq!(rig.names(json!({"text": "madcat"})), ["Mad Cat"]);
    assert_eq!(rig.names(json!({"text": "gotter speed>200"})), [""; 0]);
    let mistyped = rig.ask_as(ONE, json!({"ask": "search", "query": {"text": "tonnes>5"}}));
    assert!(mistyped.unwrap_err().text.contains("as in tons>=60"));
}

#[test]
fn a_number_is_found_whole_and_as_a_mass_or_a_model() {
    let rig = Rig::new();
    for (model, gun) in [("AWS-8T", "AC/2"), ("AWS-9M", "AC/20")] {
        let text = HAND_WRITTEN.replace("My Mech", &format!("Awesome {model}"));
        let design = myomer_formats::from_bytes(text.as_bytes(), "a.toml").unwrap().design;
        let weapon = design.part_name(design.parts(myomer::Family::WEAPON).next().unwrap());
        let mut blueprint = design.blueprint().clone();
        blueprint.subsystems.iter_mut().find(|it| it.name() == weapon).unwrap().set(Key::Label, gun);
        rig.bring("a.toml", myomer_formats::to_toml(&myomer::Design::new(blueprint).unwrap()));
    }
    for text in ["awesome 8t", "awesome 8 t", "ac/2", "ac2", "AC 2", "awesome 8"] {
        assert_eq!(rig.names(json!({"text": text})), ["Awesome AWS-8T"], "{text}");
    }
    assert_eq!(rig.names(json!({"text": "ac/20"})), ["Awesome AWS-9M"]);
    for text in ["75 t", "75t", "75 tons", "cat 75 T", "tons >= 75 t"] {
        assert_eq!(rig.names(json!({"text": text})), ["Mad Cat"], "{text}");
    }
}

fn variants(count: usize) -> Vec<(String, String)> {
    let text = |at| {
        LAMPLIGHTER
            .replace("LMP-2R", &format!("N{at}"))
            .replace("Walk MP:4", &format!("Walk MP:{}", 3 + at % 3))
    };
    (0..count).map(|at| (format!("{at}.mtf"), text(at))).collect()
}

#[test]
fn a_folder_is_sorted_by_any_column_across_its_pages_and_its_bad_file_is_named() {
    let mut files = variants(64);
    files.push(("broken.toml".into(), "format = 1\nname = 'x'\nmass = 'heavy'\n".into()));
    let rig = Rig::over(Arc::new(MemoryStorage::default()), &files);

    for (sort, key) in
        [("tons", "tons"), ("speed", "speed"), ("weapons", "weapon_count"), ("rating", "rating")]
    {
        let page =
            |offset| rig.search(json!({"sort": sort, "descending": true, "offset": offset}))["rows"].clone();
        let rows = [page(0), page(60)].map(|rows| rows.as_array().unwrap().clone()).concat();
        let values: Vec<f64> = rows.iter().map(|row| row[key].as_f64().unwrap()).collect();
        assert!(values.len() == 66 && values.is_sorted_by(|a, b| a >= b) && values[0] > values[65], "{sort}");
    }
    let bad = &rig.search(json!({}))["bad_files"];
    assert_eq!(bad[0]["file"], "broken.toml");
    assert!(bad[0]["text"].as_str().unwrap().contains("line 3"), "{bad}");
    assert!(rig.storage.list("").unwrap().is_empty(), "nothing is written until there is something to keep");
}

#[test]
fn a_second_start_rates_only_what_has_changed_and_distrusts_ratings_that_it_would_not_give() {
    let (storage, mut files) = (Arc::new(MemoryStorage::default()), variants(100));
    let start = |files: &[(String, String)]| -> Vec<f64> {
        let rig = Rig::over(storage.clone(), files);
        let rating = |at| rig.search(json!({"text": format!("n{at} mtf")}))["rows"][0]["rating"].as_f64();
        (0..files.len()).map(|at| rating(at).unwrap()).collect()
    };
    let first = start(&files);
    assert_eq!(start(&files), first);

    // A false rating shows which rows come from the cache. The first file is the one that a start checks.
    let cache: Value = serde_json::from_slice(&storage.read("cache.json").unwrap()).unwrap();
    let falsified = |spared: &str| {
        let mut cache = cache.clone();
        let rows = cache["files"].as_object_mut().unwrap().values_mut().map(|designs| &mut designs[0][1]);
        rows.filter(|row| row["name"] != spared).for_each(|row| row["rating"] = json!(1.0));
        cache.to_string().into_bytes()
    };
    storage.write("cache.json", &falsified("none")).unwrap();
    assert_eq!(start(&files[..3]), first[..3]);
    storage.write("cache.json", &falsified("Lamplighter N0")[..500]).unwrap();
    assert_eq!(start(&files[..3]), first[..3]);

    storage.write("cache.json", &falsified("Lamplighter N0")).unwrap();
    files[7].1 = files[7].1.replace("Walk MP:4", "Walk MP:3");
    let rated: Vec<_> = start(&files).into_iter().enumerate().filter(|(_, rating)| *rating != 1.0).collect();
    assert_eq!(rated, [(0, first[0]), (7, first[0])]);
}

#[test]
fn files_of_a_zip_whose_names_are_the_same_or_not_utf8_are_each_listed_and_opened() {
    let accented = include_bytes!("accented-names.zip");
    let mut same = accented.to_vec();
    for at in 1..same.len() {
        if same[at..].starts_with(b".mtf") {
            same[at - 1] = b'b';
        }
    }
    for zip in [accented.to_vec(), same] {
        let rig = Rig::new();
        rig.bring("two.zip", zip);
        for rig in [&rig, &rig.reopen()] {
            let found = rig.search(json!({"mine": true}));
            let opened = [0, 1].map(|at| rig.open(&found["rows"][at]["id"])["name"].clone());
            assert_eq!(opened, [0, 1].map(|at| found["rows"][at]["name"].clone()));
            assert_ne!(opened[0], opened[1]);
        }
    }
}

#[test]
fn a_zip_brings_every_design_once_and_goes_as_a_whole() {
    let rig = Rig::new();
    let intake = rig.post(ONE, "files/units.zip", ZIP).unwrap();
    rig.post(ONE, "files/units.zip", ZIP).unwrap();
    let mine = rig.search(json!({"mine": true}));
    assert!(intake["designs"].as_u64() >= Some(4) && mine["matches"] == intake["designs"], "{intake}");
    assert_eq!(rig.ask_as(TWO, json!({"ask": "search", "query": {"mine": true}})).unwrap()["matches"], 0);

    rig.discard(&rig.open(&intake["first"]));
    assert_eq!(rig.reopen().search(json!({"mine": true}))["matches"], 0);
}

#[test]
fn each_loadout_of_an_omni_opens_as_itself() {
    let rig = Rig::new();
    rig.bring("heron.ssw", HERON);
    let rows = rig.search(json!({"mine": true}))["rows"].as_array().unwrap().clone();
    assert!(rows.len() > 1);
    for row in rows {
        let view = rig.ask(json!({"ask": "open", "design": row["id"]}));
        assert_eq!(
            [&view["name"], &view["weapons"], &view["rating"]],
            [&row["name"], &row["weapons"], &row["rating"]]
        );
    }
}

#[test]
fn a_file_with_no_good_design_gets_its_message_and_is_not_kept() {
    let rig = Rig::new();
    let intake = rig.post(ONE, "files/cut.mtf", &LAMPLIGHTER[..120]).unwrap();
    assert_eq!([&intake["designs"], &intake["bad_files"][0]["file"]], [&json!(0), &json!("cut.mtf")]);
    assert_eq!(rig.post(ONE, "files/cut.zip", &ZIP[..200]).unwrap_err().reason, Reason::Invalid);
    assert_eq!(
        rig.post(ONE, &format!("files/{}", "n".repeat(256)), LAMPLIGHTER).unwrap_err().reason,
        Reason::Limit
    );
    assert!(rig.storage.list("").unwrap().is_empty());
}
