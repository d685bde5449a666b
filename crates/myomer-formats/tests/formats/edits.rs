//! A part keeps its name, its settings and its edits through a refit.

use myomer::design::{Key, Value};
use myomer::{Command, Design, Mech, Setup};
use myomer_formats::refit::{self, Change, Fit, Order};
use myomer_formats::{rewrite_toml, to_toml};

use crate::sample::{LAMPLIGHTER, assert_says, case, read, refit, table};

fn with(design: &Design, part: &str, key: Key, value: impl Into<Value>) -> Design {
    let mut blueprint = design.blueprint().clone();
    let mut tables = blueprint.zones.iter_mut().chain(&mut blueprint.subsystems);
    tables.find(|table| table.name() == part).unwrap().set(key, value);
    Design::new(blueprint).unwrap()
}

fn parts(design: &Design, stem: &str) -> Vec<String> {
    let names = design.blueprint().subsystems.iter().map(|table| table.name().to_owned());
    let mut names: Vec<_> = names.filter(|name| name.starts_with(stem)).collect();
    names.sort();
    names
}

#[test]
fn a_loop_that_was_chosen_stays_while_other_parts_come_and_go() {
    let without = refit(&read(case("rewired.toml")), &["PPC"], &[]).unwrap().design;
    let again = refit(&without, &[], &["PPC"]).unwrap();
    assert_eq!(table(&again.design, "SRM6").text(Key::Link), Some("Condenser3"));
    assert_eq!(again.moved, []);
    let rewired =
        refit::apply(&with(&again.design, "SRM6", Key::Group, 9), &[Change::Rewire], Fit::Required).unwrap();
    let imported = read(LAMPLIGHTER);
    let moved =
        rewired.moved.iter().find(|it| (it.part.as_str(), it.key.as_str()) == ("SRM6", "group")).unwrap();
    assert_eq!(
        (moved.from.as_str(), moved.to.parse().ok()),
        ("9", table(&imported, "SRM6").number(Key::Group))
    );
    assert_eq!(table(&rewired.design, "SRM6").text(Key::Link), table(&imported, "SRM6").text(Key::Link));
}

#[test]
fn comments_stay_with_their_parts() {
    let text = case("commented.toml");
    let written = rewrite_toml(&text, &refit(&read(&text), &["Medium Laser@LT"], &[]).unwrap().design);
    for (place, part, zone) in [("RT", "MediumLaser-2", "right-torso"), ("RA", "MediumLaser-3", "right-arm")]
    {
        assert!(written.contains(&format!("# about the {place} laser\n[[subsystem]]\nname = \"{part}\"")));
        assert_eq!(table(&read(&written), part).text(Key::Zone), Some(zone));
    }
    assert!(!written.contains("about the LT laser"));
}

#[test]
fn a_part_is_removed_by_its_name_and_no_name_is_given_twice() {
    let two = refit(&read(case("three-lasers.toml")), &["MediumLaser-1"], &[]).unwrap().design;
    assert_eq!(parts(&two, "MediumLaser"), ["MediumLaser-2", "MediumLaser-3"]);
    assert_eq!(table(&two, "MediumLaser-3").number(Key::Group), Some(7.0));
    let one = refit(&two, &["MediumLaser-3"], &[]).unwrap().design;
    assert_eq!(
        parts(&refit(&one, &[], &["Medium Laser"]).unwrap().design, "MediumLaser"),
        ["MediumLaser-2", "MediumLaser-4"]
    );
    assert_says(&refit(&one, &["JumpJet-7"], &[]).unwrap_err(), "none left");
    let twin = refit(&read(LAMPLIGHTER), &["UltraAC5"], &["PPC"]).unwrap().design;
    assert_eq!(parts(&twin, "PPC"), ["PPC", "PPC-2"]);
    assert_eq!(table(&twin, "PPC-2").text(Key::AuxLabel), Some("PPC #2"));
}

#[test]
fn a_moved_part_takes_its_settings_along() {
    let design = with(&with(&read(LAMPLIGHTER), "PPC", Key::Group, 6), "PPC", Key::StartGear, 0);
    let by_order = [Change::Move { item: Order::new("PPC"), to: "RT".into() }];
    for changes in [&by_order[..], &[Change::remove("PPC"), Change::add("PPC@RT")]] {
        let done = refit::apply(&design, changes, Fit::Required).unwrap();
        assert_eq!(table(&done.design, "PPC"), &table(&design, "PPC").clone().with(Key::Zone, "right-torso"));
    }
}

#[test]
fn a_refit_that_is_at_odds_with_an_edit_says_so() {
    let bare = refit(&read(case("armor-edited.toml")), &["26 Armor Point@LT"], &[]).unwrap();
    assert_eq!((bare.tons_freed, table(&bare.design, "left-torso").number(Key::Armor)), (1.5, Some(31.0)));
    assert_says(&bare.warnings[0], "left-torso was edited to `armor = 80`, and the refit takes that to 31");
    let tuned =
        refit(&with(&read(LAMPLIGHTER), "Bank", Key::SinkCount, 40), &["TAG"], &["Heat Sink"]).unwrap();
    assert_eq!(table(&tuned.design, "Bank").number(Key::SinkCount), Some(40.0));
    assert_says(
        &tuned.warnings[0],
        "Bank keeps its edited `sink_count` of 40, where the refit would give 12",
    );
}

#[test]
fn an_edit_stays_one_while_the_conversion_agrees_with_it() {
    let design = with(&read(LAMPLIGHTER), "Bank", Key::SinkCount, 12);
    let twelve = refit(&design, &["PPC"], &["Heat Sink"]).unwrap().design;
    assert!(!refit::is_outdated(&twelve));
    assert_eq!(
        table(&refit(&twelve, &[], &["Heat Sink"]).unwrap().design, "Bank").number(Key::SinkCount),
        Some(12.0)
    );
}

#[test]
fn a_figure_of_another_conversion_is_replaced_and_an_edit_of_it_is_not() {
    // Another release would have given the sheet of a slower mech this speed.
    let slower = refit::apply(&read(LAMPLIGHTER), &[Change::Walk(3)], Fit::Required).unwrap().design;
    let older = read(to_toml(&with(&slower, "PPC", Key::Range, 777)).replace("walk_mp = 3", "walk_mp = 2"));
    assert!(refit::is_outdated(&older) && !refit::is_outdated(&slower));
    let speed = |design: &Design| {
        refit::apply(design, &[Change::Update], Fit::Required)
            .unwrap()
            .design
            .blueprint()
            .mech
            .number(Key::TopSpeed)
    };
    assert!(speed(&older) < speed(&slower));
    let mut edited = older.blueprint().clone();
    edited.mech.set(Key::TopSpeed, 21);
    assert_eq!(speed(&Design::new(edited).unwrap()), Some(21.0));
}

#[test]
fn a_renamed_part_is_still_its_item() {
    let text = to_toml(&read(LAMPLIGHTER));
    let (roster, sheet) = text.split_once("[extra.record_sheet]").unwrap();
    let roster = roster.replace("\"SRM6\"", "\"Fireworks\"").replace("\"Condenser1\"", "\"Left\"");
    let renamed = read(format!("{roster}[extra.record_sheet]{sheet}"));
    let more = refit(&renamed, &["TAG"], &["SRM 6 Ammo"]).unwrap();
    assert_eq!(table(&more.design, "Fireworks").names(Key::Ammo).len(), 2);
    assert!(more.design.part("Left").is_ok() && more.design.part("Condenser1").is_err());
    assert!(more.sheet.items.iter().any(|item| item.part.as_deref() == Some("Fireworks")));
    let gone = refit(&more.design, &["Fireworks"], &[]).unwrap();
    assert!(gone.design.part("Fireworks").is_err() && gone.tons_freed == 3.0);
}

#[test]
fn an_own_part_that_would_lose_what_it_watches_stops_the_refit() {
    let lamp =
        "[[subsystem]]\nname = \"Lamp\"\nkind = \"searchlight\"\nwatches = \"PPC\"\n\n[extra.record_sheet]";
    let design = read(to_toml(&read(LAMPLIGHTER)).replace("[extra.record_sheet]", lamp));
    assert_says(&refit(&design, &["PPC"], &[]).unwrap_err(), "Lamp");
}

#[test]
fn a_save_on_a_refit_damages_the_right_part_and_heals_none() {
    let design = read(case("save-before.toml"));
    let destroyed_after = |failed: &str, add: &[&str]| {
        let mut mech = Mech::new(&design, Setup::default()).unwrap();
        mech.command(Command::Fail(design.part(failed).unwrap())).unwrap();
        mech.step();
        let lighter = refit(&design, &["Medium Laser@LA"], &[]).unwrap().design;
        let refitted = refit(&lighter, &[], add).unwrap().design;
        let loaded = Mech::load_onto(&refitted, mech.save()).unwrap().0;
        let is_destroyed =
            |part: &String| loaded.number(refitted.attribute(&format!("{part}/damage")).unwrap()) >= 1.0;
        parts(&refitted, "MediumLaser").into_iter().filter(is_destroyed).collect::<Vec<_>>()
    };
    assert_eq!(destroyed_after("MediumLaser-1", &[]), [""; 0]);
    assert_eq!(destroyed_after("MediumLaser-1", &["Medium Laser@LA"]), [""; 0]);
    assert_eq!(destroyed_after("MediumLaser-3", &[]), ["MediumLaser-3"]);
}
