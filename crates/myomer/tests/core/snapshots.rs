//! Saved snapshots: the frozen one that every release must open, and bad ones.

use myomer::{Design, Experience, Mech};
use serde_json::{Value as Json, json};

use crate::bed::{Bed, assert_near, assert_says, black_hawk, mad_cat};

/// Written by the first release. Never write these two files again: add a folder for a new format.
const FROZEN: &str = include_str!("../frozen/v1/snapshot.json");

fn frozen_design() -> Design {
    myomer_formats::from_bytes(include_bytes!("../frozen/v1/design.toml"), "design.toml").unwrap().design
}

#[test]
fn the_frozen_snapshot_opens_with_its_values() {
    let mut bed = Bed::around(Mech::load(&frozen_design(), FROZEN).unwrap());
    let setup = *bed.mech.setup();
    assert_eq!(
        (setup.id, setup.seed, setup.experience, bed.mech.tick()),
        (3, 1995, Experience::Veteran, 600)
    );
    for (path, value) in [
        ("mech/y", "92.58333333333377"),
        ("mech/speed", "10"),
        ("mech/target", "8"),
        ("Tank/coolant", "9.004504001304777"),
        ("Tank/flushing", "true"),
        ("Loop/valve", "5"),
        ("Loop/damage", "0.25"),
        ("Loop/leaking", "true"),
        ("Main/state", "shorted"),
        ("Laser/temperature", "629.478775905482"),
        ("Laser/heat_load", "1"),
        ("Laser/charge", "5363.802566450406"),
        ("Laser/gear", "1"),
        ("Laser/generator", "2"),
        ("Laser/shots", "3"),
        ("Gun/state", "jammed"),
        ("Shells/rounds", "19"),
        ("Torso/twist", "-90"),
    ] {
        assert_eq!(bed.word(path), value, "{path}");
    }
    // It was saved with an `eject` waiting for tick 660.
    assert_eq!(bed.until("Gun/ejecting", "true"), 61);
}

#[test]
fn a_snapshot_that_an_editor_has_saved_again_loads_the_same() {
    let pretty = format!("\u{feff}{:#}\n", FROZEN.parse::<Json>().unwrap()).replace('\n', "\r\n");
    let [clean, resaved] = [FROZEN, &pretty].map(|text| Mech::load(&frozen_design(), text).unwrap().save());
    assert_eq!(clean, resaved);
}

#[test]
fn a_snapshot_of_another_design_is_refused() {
    let (mut hawk, cat) = (black_hawk().spawn().mech, mad_cat().spawn().mech);
    assert_says(hawk.restore(&cat.snapshot()).unwrap_err(), "is of `Mad Cat`");
    assert_says(Mech::load(hawk.design(), cat.save()).unwrap_err(), "is of `Mad Cat`");
}

#[test]
fn a_bad_snapshot_is_refused_with_its_cause() {
    let design = frozen_design();
    for (pointer, value, cause) in [
        ("/format", json!(4), "newer than this release"),
        ("/kind", json!("recording"), "not a Myomer snapshot"),
        ("/setup/ambient", json!(-5), "`ambient`"),
        ("/state/Laser", json!({}), "`Laser/damage` is missing"),
        ("/state/Laser/energy", json!(-1), "`Laser/energy`"),
        ("/state/Laser/gear", json!(4), "`Laser/gear`"),
        ("/state/Laser/generator", json!(3), "`Laser/generator`"),
        ("/state/Laser/state", json!("asleep"), "`Laser/state`"),
        ("/state/Laser/samples", json!([1, 2]), "`Laser/samples` is missing"),
        ("/state/Laser/samples", json!(vec![1; 16]), "`Laser/samples` is more"),
        ("/state/Loop/valve", json!(7), "`Loop/valve`"),
        ("/commands/0/1/on", json!("Laser"), "the command for tick 660"),
    ] {
        let mut saved: Json = FROZEN.parse().unwrap();
        *saved.pointer_mut(pointer).expect(pointer) = value;
        assert_says(Mech::load(&design, saved.to_string()).expect_err(pointer), cause);
    }
    assert_says(Mech::load(&design, &FROZEN[..FROZEN.len() / 2]).unwrap_err(), "damaged");
    assert_says(Mech::load(&design, "").unwrap_err(), "not a Myomer snapshot");
    assert_says(Mech::load(&design, vec![b' '; 5 << 20]).unwrap_err(), "the limit is 4 MiB");
}

#[test]
fn whatever_loads_also_runs() {
    let (design, saved): (Design, Json) = (frozen_design(), FROZEN.parse().unwrap());
    let mut loaded = 0;
    for (owner, fields) in saved["state"].as_object().unwrap() {
        for field in fields.as_object().unwrap().keys() {
            for value in [
                json!(0),
                json!(1),
                json!(u32::MAX),
                json!(u64::MAX),
                json!(1e149),
                json!(-1e149),
                json!(false),
                json!("firing"),
            ] {
                let mut edited = saved.clone();
                edited["state"][owner][field] = value.clone();
                let Ok(mut mech) = Mech::load(&design, edited.to_string()) else { continue };
                loaded += 1;
                mech.advance(0.25);
                let finite = design.attributes().iter().all(|attribute| mech.number(*attribute).is_finite());
                assert!(finite && mech.warnings().len() < 50, "{owner}/{field} = {value}");
            }
        }
    }
    assert!(loaded > 100);
}

#[test]
fn a_field_that_a_save_is_too_old_to_have_takes_its_value_at_spawn() {
    let mut saved: Json = FROZEN.parse().unwrap();
    saved["setup"]["ambient"] = json!(250.0);
    assert!(saved["state"]["mech"].get("ambient").is_none());
    let bed = Bed::around(Mech::load(&frozen_design(), saved.to_string()).unwrap());
    assert_eq!(["mech/ambient", "mech/height"].map(|path| bed.number(path)), [250.0, 0.0]);
}

#[test]
fn the_frozen_snapshot_of_format_2_opens_with_its_values() {
    let design = include_bytes!("../frozen/v2/design.toml");
    let design = myomer_formats::from_bytes(design, "design.toml").unwrap().design;
    let mut bed = Bed::around(Mech::load(&design, include_str!("../frozen/v2/snapshot.json")).unwrap());
    for (path, value) in [
        ("mech/ambient", "250"),
        ("mech/immersion", "0.25"),
        ("mech/airborne", "true"),
        ("mech/climb", "8"),
        ("Jets/state", "running"),
        ("Hatchet/shots", "2"),
    ] {
        assert_eq!(bed.word(path), value, "{path}");
    }
    assert_near(bed.number("Jets/reserve"), 0.5, 1e-9);
    assert!(!bed.set("set-group", "Hatchet", 5).step().is("Hatchet/trigger"), "its group held it");
}

#[test]
fn the_frozen_snapshot_of_format_3_opens_on_its_slope() {
    let mut bed =
        Bed::around(Mech::load(&frozen_design(), include_str!("../frozen/v3/snapshot.json")).unwrap());
    assert_eq!((bed.mech.gravity(), bed.mech.surface().slope), (3.7, [0.0, 0.25]));
    assert_near(bed.run(1.0).number("mech/height"), 12.0 + 0.25 * bed.number("mech/y"), 1e-9);
    assert_eq!(bed.order(myomer::Command::Reset).step().number("mech/height"), 12.0);
}
