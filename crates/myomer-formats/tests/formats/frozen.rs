//! Files that the first release wrote, which every later one must open.

use myomer::Mech;
use myomer::design::{Key, Value};
use myomer_formats::refit::{self, Change, Fit};
use myomer_formats::{from_bytes, rewrite_toml};

use crate::sample::{HERON, design, read, table};

#[test]
fn the_design_of_format_1_opens() {
    let design = design();
    let blueprint = design.blueprint();
    assert_eq!((design.name(), design.warnings()), ("Frozen Hawk", &[][..]));
    assert_eq!((blueprint.zones.len(), blueprint.subsystems.len()), (2, 20));
    assert_eq!(blueprint.zones[0].get(Key::Resistance), Some(&Value::Resistance([1.0, 1.0, 3.0, 1.1, 1.0])));
    assert_eq!(blueprint.subsystems[11].number(Key::ShotHeat), Some(5.06));
}

#[test]
fn the_stream_of_format_1_opens_as_the_same_design() {
    let loaded = from_bytes(include_bytes!("../frozen/v1/design.bin"), "design.bin").unwrap();
    assert_eq!(loaded.design.blueprint(), design().blueprint());
}

#[test]
fn a_design_with_nothing_newer_still_packs_as_format_1() {
    assert!(myomer_formats::pack(&design()).unwrap() == include_bytes!("../frozen/v1/design.bin"));
}

#[test]
fn a_mech_that_the_first_release_saved_from_an_mtf_loads_on_to_what_that_file_imports_as() {
    let saved = include_str!("../frozen/v1/lamplighter.save.json");
    let (then, now) = (
        read(include_str!("../frozen/v1/lamplighter.toml")),
        read(include_str!("../frozen/v1/lamplighter.mtf")),
    );
    let carried = Mech::load_onto(&now, saved).unwrap().1;
    assert_eq!(carried.dropped, [""; 0]);
    assert_eq!(carried.new, ["TAG", "JumpJet-1", "JumpJet-2"]);
    let [before, after] = [&then, &now].map(|design| Mech::load(design, saved).unwrap());
    for path in ["left-torso/damage", "SRM6-Ammo/rounds", "PPC/temperature", "Condenser1/temperature"] {
        let value = |mech: &Mech| mech.number(mech.design().attribute(path).unwrap());
        assert!(value(&before) > 0.0 && (value(&after) / value(&before) - 1.0).abs() < 1e-6, "{path}");
    }
}

#[test]
fn the_stream_of_format_2_opens_and_its_record_sheet_of_format_1_is_refitted() {
    let packed = read(include_bytes!("../frozen/v2/refitted.bin"));
    assert_eq!(packed.blueprint(), read(include_str!("../frozen/v2/refitted.toml")).blueprint());
    assert!(packed.table(packed.part("JumpJet-1").unwrap()).get(Key::Thrust).is_some());
    let done = refit::apply(&packed, &[Change::remove("Hatchet"), Change::add("Large Laser")], Fit::Required);
    let sheet = done.unwrap().sheet;
    assert_eq!((sheet.items.len(), sheet.spare_tons, sheet.armor), (12, 1.5, 176));
}

#[test]
fn each_edit_beside_a_record_sheet_of_format_1_survives_todays_conversion() {
    let text = include_str!("../frozen/v2/edited.toml");
    let old = read(text);
    assert!(refit::is_outdated(&old));
    for change in [Change::Update, Change::add("Small Laser")] {
        let written = rewrite_toml(text, &refit::apply(&old, &[change], Fit::Required).unwrap().design);
        let new = read(&written);
        assert!(!refit::is_outdated(&new));
        let twice = refit::apply(&new, &[Change::remove("TAG")], Fit::Required).unwrap().design;
        for design in [&new, &twice] {
            assert_eq!(design.name(), "Old Faithful");
            assert_eq!(table(design, "PPC").number(Key::Range), Some(777.0));
            assert_eq!(table(design, "Condenser2").number(Key::Valve), Some(5.0));
            assert_eq!(table(design, "SRM6").text(Key::Link), Some("Condenser3"));
            assert_eq!(table(design, "SRM6").text(Key::Generator), Some("GeneratorA"));
            assert_eq!(table(design, "MediumLaser-2").number(Key::Group), Some(7.0));
            assert_eq!(table(design, "MediumLaser-2").get(Key::Accuracy), None);
            assert_eq!(table(design, "Kettle"), table(&old, "Kettle"));
            assert!(design.part("Searchlight").is_err());
        }
        for (part, key) in
            old.blueprint().subsystems.iter().flat_map(|it| [Key::Link, Key::Generator].map(|key| (it, key)))
        {
            assert_eq!(table(&new, part.name()).get(key), part.get(key));
        }
        for kept in [
            "777 # measured on the range",
            "# The spare laser.\n[[subsystem]]\nname = \"MediumLaser-2\"",
            "color = \"red\"",
        ] {
            assert!(written.contains(kept), "{kept}");
        }
    }
}

#[test]
fn what_was_not_edited_beside_a_record_sheet_of_format_1_becomes_what_an_import_gives_today() {
    let updated =
        refit::apply(&read(include_str!("../frozen/v2/unedited.toml")), &[Change::Update], Fit::Required)
            .unwrap();
    let today = read(HERON);
    assert_eq!(updated.design.blueprint().subsystems.len(), today.blueprint().subsystems.len());
    for part in today.blueprint().zones.iter().chain(&today.blueprint().subsystems) {
        assert_eq!(table(&updated.design, part.name()), part);
    }
    assert_eq!(updated.sheet, refit::RecordSheet::of(&today).unwrap());
}

#[test]
fn a_record_sheet_of_format_1_gets_the_frame_that_its_source_names() {
    let sheet = |text: &str| refit::RecordSheet::of(&read(text)).unwrap();
    let primitive = [include_str!("../frozen/v2/carter.toml"), include_str!("../frozen/v2/carter.mtf")];
    let mixed = [include_str!("../frozen/v2/mongrel.toml"), include_str!("../frozen/v2/mongrel.mtf")];
    // From an .ssw, that release kept the rating that a modern mech would need.
    let from_ssw = primitive[0].replace("engine_rating = 180", "engine_rating = 150");
    for files in [primitive, mixed, [&from_ssw, primitive[1]]] {
        let [then, now] = files.map(sheet);
        assert_eq!((then.faults.as_slice(), then.spare_tons), (&[][..], 0.0), "{}", then.name);
        assert_eq!(
            (then.engine_rating, then.gyro, then.cockpit, then.sink_kind, then.locations),
            (now.engine_rating, now.gyro, now.cockpit, now.sink_kind, now.locations)
        );
    }
}

#[test]
fn the_record_sheet_of_format_2_is_refitted_with_its_edit_and_its_own_items() {
    let old = read(include_str!("../frozen/v3/design.toml"));
    let changes = [Change::remove("ArcLance-3"), Change::add("Arc Lance@LA"), Change::remove("Hop Thruster")];
    let done = refit::apply(&old, &changes, Fit::Required).unwrap();
    let range = |part| table(&done.design, part).number(Key::Range).unwrap();
    assert_eq!((range("ArcLance-1"), range("ArcLance-3"), done.sheet.spare_tons), (777.0, 550.0, 0.5));
}
