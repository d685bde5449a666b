//! The construction rules, a mech from nothing, and a sheet as an .mtf.

use myomer::Design;
use myomer_formats::from_bytes;
use myomer_formats::refit::{self, Change, Fit, NewMech, RecordSheet};

use crate::sample::{HERON, LAMPLIGHTER, assert_says, case, read, refit};

pub(crate) fn bare(tons: u32, walk: u32, quad: bool) -> Design {
    refit::new_mech(&NewMech { name: "Rig".into(), tons, walk, quad, clan: false }).unwrap()
}

fn sheet(text: &str) -> RecordSheet {
    RecordSheet::of(&read(text)).unwrap()
}

#[test]
fn what_an_item_takes_follows_the_mech() {
    for (file, remove, add, taken) in [
        ("ice-sinks.mtf", &[][..], "8 Heat Sink", (8.0, 2)),
        ("tc-taser.mtf", &["LRM 10"], "Mech Taser", (4.0, 3)),
        ("superheavy.mtf", &["AC/20"], "4 AC/10 Ammo@RL", (4.0, 2)),
        ("compact.mtf", &["AC/20"], "4 Heat Sink@LL", (6.0, 2)),
        ("aes35.mtf", &["AES"], "AES@RA", (1.0, 1)),
        ("aes35.mtf", &[], "AES@LA", (1.0, 1)),
        ("jets.mtf", &["AC/20"], "Supercharger", (1.0, 1)),
        ("compact.mtf", &["AC/20"], "Supercharger", (0.5, 1)),
    ] {
        let done = refit(&read(case(file)), remove, &[add]).unwrap();
        assert_eq!((done.tons_taken, done.slots_taken), taken, "{file}: {add}");
    }
    let most: Vec<_> = sheet(&case("superheavy.mtf")).locations.iter().map(|at| at.most_armor).collect();
    assert_eq!(most, [90, 12, 64, 64, 50, 50, 64, 64]);
    let done = refit(&read(case("freezers.mtf")), &["Prototype Double Heat Sink"], &[]).unwrap();
    assert_eq!((done.sheet.heat_sinks, done.sheet.dissipation, done.tons_freed), (11, 11, 1.0));
}

#[test]
fn what_breaks_a_rule_is_refused_with_the_rule_and_marked_if_it_is_forced() {
    for (file, remove, add, rule) in [
        ("jets.mtf", "AC/20", &["Jump Jet@HD"][..], "Jump Jet must be in a torso or a leg"),
        ("jets.mtf", "AC/20", &["12 Jump Jet"], "12 jump jets, and its walk of 4 allows 4"),
        ("jets.mtf", "AC/20", &["Jump Jet", "Improved Jump Jet"], "of one kind only"),
        ("jets.mtf", "AC/20", &["MASC", "TSM"], "cannot be on one mech"),
        ("jets.mtf", "AC/20", &["Artemis IV"], "needs a weapon that it fits"),
        ("jets.mtf", "AC/20", &["AES@LL"], "in every leg or in none"),
        ("jets.mtf", "Heat Sink", &[], "the engine needs 10 heat sinks"),
        ("ice-sinks.mtf", "Medium Laser", &["Jump Jet"], "need a fusion or fission engine"),
        ("superheavy.mtf", "AC/20", &["MASC"], "a superheavy cannot have"),
        ("stealth.mtf", "ECM Suite", &[], "Stealth Armor needs ECM"),
        ("split.mtf", "AC/20", &["AC/20@LT"], "the left-torso is 6 slots short"),
    ] {
        let design = read(case(file));
        assert_says(&refit(&design, &[remove], add).unwrap_err(), rule);
        let changes: Vec<_> = add.iter().copied().map(Change::add).chain([Change::remove(remove)]).collect();
        let forced = refit::apply(&design, &changes, Fit::Waived).unwrap();
        assert_says(&forced.misfits.join("; "), rule);
        assert_says(&refit::illegality(&forced.design).unwrap(), rule);
    }
    let split = refit(&read(case("jets.mtf")), &["AC/20"], &["AC/20@LA"]).unwrap().sheet;
    assert_eq!(split.locations.iter().map(|at| at.free_slots).collect::<Vec<_>>(), [2, 1, 8, 12, 0, 8, 2, 2]);
}

#[test]
fn the_whole_mech_is_weighed() {
    let weights: Vec<_> =
        sheet(LAMPLIGHTER).weights.into_iter().map(|it| format!("{} {}", it.name, it.tons)).collect();
    assert_eq!(
        weights.join(", "),
        "structure 6.5, engine 13.5, gyro 3, cockpit 3, heat sinks 1, armour 11, items 27"
    );
    assert_eq!((refit::illegality(&read(LAMPLIGHTER)), refit::illegality(&read(HERON))), (None, None));
    let heavy = read(LAMPLIGHTER.replace("11 Double", "13 Double"));
    assert_says(
        &refit::illegality(&heavy).unwrap(),
        "2 t overweight; the engine holds 10 heat sinks, so 2 more",
    );
}

#[test]
fn an_omnis_further_sinks_take_slots() {
    let omni = LAMPLIGHTER.replace("Config:Biped", "Config:Biped OmniMech\nBase Chassis Heat Sinks:10");
    let slots = |text: &str| {
        let changes = [Change::Rating(325), Change::HeatSinks(13)];
        let done = refit::apply(&read(text), &changes, Fit::Waived).unwrap();
        done.sheet.locations.iter().map(|at| at.heat_sinks).sum::<u32>()
    };
    assert_eq!((slots(LAMPLIGHTER), slots(&omni)), (0, 3));
}

#[test]
fn a_mech_is_built_from_nothing() {
    for quad in [false, true] {
        let changes = [
            Change::Engine("XL".into()),
            Change::Structure("endo-steel".into()),
            Change::SinkKind("Double".into()),
            Change::add("ER PPC"),
            Change::add("2 Medium Laser"),
            Change::add("3 Jump Jet"),
            Change::add("20 Armor"),
        ];
        let done = refit::apply(&bare(50, 5, quad), &changes, Fit::Required).unwrap();
        let RecordSheet { engine, engine_rating, structure, sink_kind, .. } = &done.sheet;
        assert_eq!(
            format!("{engine_rating} {engine}, {structure}, {sink_kind}"),
            "250 IS XL, IS Endo Steel, IS Double"
        );
        // 2.5 + 6.5 + 3 + 3 of frame, 10 of armour and 10.5 of items.
        assert_eq!((done.sheet.spare_tons, done.sheet.dissipation, done.sheet.armor), (14.5, 20, 160));
        let free: i32 = done.sheet.locations.iter().map(|at| at.free_slots).sum();
        assert_eq!((free, done.warnings), (if quad { 35 } else { 47 } - 6 - 14 - 8, vec![]));
    }
    let too_fast = NewMech { name: "Rig".into(), tons: 100, walk: 6, quad: false, clan: false };
    assert_says(&refit::new_mech(&too_fast).unwrap_err(), "from 1 to 5 walking points");
    let misspelt = refit::apply(&bare(50, 5, false), &[Change::Engine("Lihgt".into())], Fit::Waived);
    assert_says(&misspelt.unwrap_err(), "did you mean `Light`?");
}

#[test]
fn the_first_mixing_of_clan_and_inner_sphere_gear_is_said() {
    let mixed = refit(&read(LAMPLIGHTER), &["PPC"], &["Heavy Large Laser"]).unwrap();
    assert_says(&mixed.warnings[0], "with the Heavy Large Laser, the mech now mixes Clan and Inner Sphere");
    assert_eq!(refit(&mixed.design, &[], &["Clan ER Medium Laser"]).unwrap().warnings, []);
}

#[test]
fn each_ton_of_cargo_is_an_item() {
    let cargo = format!("Right Torso:\n{}Cargo:SIZE:0.5\n", "Cargo:SIZE:3.0\n".repeat(3));
    let design = read(case("ice-sinks.mtf").replace("Right Torso:\n", &cargo));
    let tons: Vec<_> = RecordSheet::of(&design)
        .unwrap()
        .items
        .iter()
        .filter(|it| it.name == "Cargo")
        .map(|it| it.tons)
        .collect();
    assert_eq!(tons, [0.5, 1.0, 1.0, 1.0]);
    let less = refit(&design, &["Cargo"], &[]).unwrap();
    assert_eq!((less.tons_freed, less.slots_freed), (1.0, 1));
}

#[test]
fn every_kind_and_item_reads_back_from_an_mtf() {
    let (kinds, design) = (refit::kinds(), bare(85, 2, false));
    let chassis = [
        (kinds.engines, Change::Engine as fn(String) -> Change),
        (kinds.gyros, Change::Gyro),
        (kinds.cockpits, Change::Cockpit),
        (kinds.structures, Change::Structure),
        (kinds.armors, Change::ArmorKind),
        (kinds.sinks, Change::SinkKind),
    ];
    let chassis = chassis.into_iter().flat_map(|(names, change)| names.into_iter().map(change));
    let items = refit::equipment(85).into_iter().map(|item| Change::add(item.name));
    let changed =
        chassis.chain(items).filter_map(|change| refit::apply(&design, &[change], Fit::Required).ok());
    let files = ["superheavy.mtf", "compact.mtf", "stealth.mtf", "freezers.mtf"].map(case);
    let files = files.iter().map(String::as_str).chain([LAMPLIGHTER, HERON]).map(read);
    let packed =
        refit(&read(case("superheavy.mtf")), &["AC/20"], &["3 AC/10 Ammo@RL", "3 Heat Sink"]).unwrap();
    let mut count = 0;
    for design in changed.chain([packed]).map(|done| done.design).chain(files).chain([bare(30, 4, true)]) {
        let text = refit::to_mtf(&design).unwrap();
        let again = from_bytes(text.as_bytes(), "written.mtf").unwrap().design;
        assert_eq!(RecordSheet::of(&again).unwrap(), RecordSheet::of(&design).unwrap(), "{text}");
        count += 1;
    }
    assert!(count > 500, "{count}");
}

#[test]
fn an_mtf_has_megameks_names_and_positions() {
    let text = refit::to_mtf(&read(LAMPLIGHTER)).unwrap();
    for lines in [
        "\nengine:260 Fusion Engine\n",
        "\nheat sinks:11 IS Double\n",
        "\nLT armor:20\n",
        "\nRTL armor:6\n",
        "\nLower Arm Actuator\nISUltraAC5\n",
        "\nIS Ammo SRM-6\n",
        "\nHead:\nLife Support\nSensors\nCockpit\nISTAG\nSensors\nLife Support\n",
    ] {
        assert_says(&text, lines);
    }
}
