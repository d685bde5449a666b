//! A game's own weapons and equipment.

use myomer::design::Key;
use myomer::{Design, Kind};
use myomer_formats::refit::{self, Change, Fit, Order, OwnGear, Refit};
use myomer_formats::{Error, to_toml};

use crate::construction::bare;
use crate::sample::{assert_says, read, refit, table};

const FILE: &str = include_str!("../frozen/v3/equipment.toml");

fn gear(text: &str) -> Result<OwnGear, Error> {
    OwnGear::from_bytes(text.as_bytes(), "gear.toml")
}

fn armed() -> Refit {
    let own = gear(FILE).unwrap();
    let mut changes: Vec<_> =
        own.names().into_iter().map(|name| Change::Add(Order::new(name).with_ammo())).collect();
    changes.push(Change::Define(own));
    refit::apply(&bare(60, 4, false), &changes, Fit::Required).unwrap()
}

#[test]
fn they_mount_and_convert_as_the_tabletops_do() {
    let done = armed();
    assert_eq!((done.tons_taken, done.slots_taken, &done.warnings[..]), (27.5, 18, &[][..]));
    let figures = |part: &str, keys: [Key; 3]| keys.map(|key| table(&done.design, part).number(key).unwrap());
    assert_eq!(figures("ArcLance", [Key::ShotDamage, Key::RechargeTime, Key::Range]), [7.2, 4.0, 550.0]);
    assert_eq!(figures("DartRack", [Key::MissileCount, Key::MinRange, Key::Range]), [4.0, 100.0, 900.0]);
    let rounds =
        ["SlugThrower-Ammo", "DartRack-Ammo"].map(|bin| table(&done.design, bin).number(Key::Rounds));
    assert_eq!(rounds, [Some(16.0), Some(15.0)]);
    assert_eq!(table(&done.design, "SlugThrower").names(Key::Ammo), ["SlugThrower-Ammo"]);
    assert_eq!(table(&done.design, "PileHammer").kind(), Some(Kind::Melee));
    assert_eq!(table(&done.design, "StaticVeil").number(Key::Jamming), Some(0.4));
    assert!(table(&done.design, "HopThruster").number(Key::Thrust) > Some(0.0));
    assert_says(&refit(&done.design, &[], &["2 Slug Thrower"]).unwrap_err(), "overweight");
    assert_says(&refit::to_mtf(&done.design).unwrap_err(), "is no tabletop item");
}

#[test]
fn a_design_stands_alone_and_takes_new_figures_for_an_item() {
    let more =
        refit(&read(to_toml(&armed().design)), &["Dart Rack Ammo"], &["Arc Lance (R)@CT"]).unwrap().design;
    assert!(table(&more, "ArcLance-2").flag(Key::Rear));
    assert_eq!(table(&more, "DartRack").names(Key::Ammo), [""; 0]);
    let longer = [Change::Define(gear(&FILE.replace("range = 550", "range = 600")).unwrap())];
    let range = |design: &Design| table(design, "ArcLance").number(Key::Range);
    assert_eq!(range(&refit::apply(&more, &longer, Fit::Required).unwrap().design), Some(600.0));
}

#[test]
fn a_fault_in_the_file_is_named_with_its_line() {
    for (old, new, cause) in [
        ("damage = 6 ", "damgae = 6 ", "did you mean `damage`?"),
        ("damage = 6 ", "damage = -6 ", "gear.toml:11:10"),
        ("ammunition = 16", "", "`ammunition` is missing"),
        ("reload = 4", "missiles = 4", "`missiles` is no key of kind `laser`"),
        ("\"laser\"", "\"lazer\"", "did you mean `laser`?"),
        ("name = \"Dart Rack\"", "name = \"arc lance\"", "an earlier item"),
        ("name = \"Dart Rack\"", "name = \"PPC\"", "a tabletop item"),
        ("name = \"Dart Rack\"", "name = \"Dart@LT\"", "only ASCII letters"),
        ("jamming = 0.4", "link = \"Bank\"", "`link`, which is no effect"),
        ("jamming = 0.4", "jamming = 4", "`jamming`"),
        ("format = 1", "format = 2", "newer"),
    ] {
        assert!(FILE.contains(old), "{old}");
        assert_says(&gear(&FILE.replace(old, new)).unwrap_err(), cause);
    }
}

#[test]
fn the_original_mechs_are_legal_up_to_date_and_have_only_their_own_items() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/originals");
    let own = OwnGear::read(format!("{folder}/equipment.toml")).unwrap();
    for file in ["wren.toml", "bastion.toml"] {
        let design = myomer_formats::load(file, folder).unwrap().design;
        let done = refit::apply(&design, &[Change::Define(own.clone())], Fit::Required).unwrap();
        assert!(done.design == design, "{file} needs `myomer refit --equipment equipment.toml --update`");
        assert_eq!((done.sheet.faults, done.sheet.spare_tons), (vec![], 0.0));
        assert!(done.sheet.items.iter().all(|it| own.names().contains(&it.name.trim_end_matches(" Ammo"))));
    }
}
