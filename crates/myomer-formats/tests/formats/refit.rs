//! A refit changes the record sheet, and counts tons and slots.

use myomer::Design;
use myomer::design::Key;
use myomer_formats::refit::{self, Category, Change, Fit, HeatLine, Order, RecordSheet};
use myomer_formats::{pack, to_toml};

use crate::sample::{HERON, LAMPLIGHTER, assert_says, read, refit, table};

#[test]
fn rewired_it_equals_the_same_swap_in_the_source_from_any_form_of_the_design() {
    let swapped = LAMPLIGHTER
        .replace(&"ISUltraAC5\n".repeat(5), "Large Laser\nLarge Laser\nFlamer\n")
        .replace("IS Ultra AC/5 Ammo", "Small Laser");
    let design = read(LAMPLIGHTER);
    let changes = [
        Change::add("large laser"),
        Change::add("Small Laser@LT"),
        Change::add("1 flamers@left-arm"),
        Change::remove("UAC/5"),
        Change::remove("Ultra AC/5 ammo"),
        Change::Rewire,
    ];
    let by_name = |design: &Design| {
        let mut roster = design.blueprint().subsystems.clone();
        roster.sort_by(|one, other| one.name().cmp(other.name()));
        (RecordSheet::of(design).unwrap(), design.blueprint().zones.clone(), roster)
    };
    for form in [read(to_toml(&design)), read(pack(&design).unwrap()), design] {
        let done = refit::apply(&form, &changes, Fit::Required).unwrap();
        assert_eq!(by_name(&done.design), by_name(&read(&swapped)));
        assert_eq!((done.tons_taken, done.tons_freed, done.slots_taken, done.slots_freed), (6.5, 10.0, 4, 6));
        assert_eq!(done.warnings, []);
    }
    let omni = [Change::remove("ER Small Laser"), Change::add("Flamer@CT"), Change::Rewire];
    let omni = refit::apply(&read(HERON), &omni, Fit::Required).unwrap().design;
    assert_eq!(by_name(&omni), by_name(&read(HERON.replace("(R) (CL) ER Small Laser", "(CL) Flamer"))));
}

#[test]
fn a_weapon_comes_and_goes_with_its_ammunition() {
    let bins = |changes: &[Change]| {
        let done = refit::apply(&read(LAMPLIGHTER), changes, Fit::Waived).unwrap();
        let bins = done.sheet.items.into_iter().filter(|item| item.category == Category::Ammo);
        (bins.map(|bin| bin.name).collect::<Vec<_>>().join(", "), done.ammo_added, done.ammo_dropped)
    };
    let (add, remove) = (
        |name| Change::Add(Order::new(name).with_ammo()),
        |name| Change::Remove(Order::new(name).with_ammo()),
    );
    assert_eq!(bins(&[remove("UltraAC5")]), ("SRM 6 Ammo".into(), 0, 1));
    assert_eq!(bins(&[remove("SRM 6"), add("LRM 5")]), ("LRM 5 Ammo, Ultra AC/5 Ammo".into(), 1, 1));
    assert_eq!(bins(&[remove("SRM 6"), add("Clan SRM 6")]), ("SRM 6 Ammo, Ultra AC/5 Ammo".into(), 0, 0));
    assert_eq!(bins(&[add("SRM 6"), remove("PPC")]), ("SRM 6 Ammo, Ultra AC/5 Ammo".into(), 0, 0));
}

#[test]
fn the_sheet_has_its_heat_and_the_list_each_weapons_figures() {
    let hot = refit::apply(&read(LAMPLIGHTER), &[Change::add("3 PPC")], Fit::Waived).unwrap();
    let line = HeatLine::of(&hot.design).unwrap();
    assert_eq!((line.heat, line.dissipation, line.tabletop_volleys), (52.0, 22, Some(1)));
    let cool = HeatLine::of(&read(LAMPLIGHTER)).unwrap();
    assert_eq!((cool.heat, cool.tabletop_volleys), (22.0, None));
    assert!(line.volleys.unwrap() < cool.volleys.unwrap_or(u32::MAX), "{line}; {cool}");
    let list = hot.sheet.equipment();
    let ultra = list.iter().find(|it| it.name == "IS Ultra AC/5").unwrap();
    assert_eq!(
        (ultra.damage, ultra.heat, ultra.range, ultra.ammo_tons),
        (Some(10.0), Some(2.0), Some(1000.0), 0.0)
    );
}

#[test]
fn sinks_and_armour_are_traded_by_weight() {
    let done = refit(&read(LAMPLIGHTER), &["Medium Laser@RT", "2 Armor"], &["2 Heat Sinks"]).unwrap();
    let RecordSheet { heat_sinks, dissipation, armor, spare_tons, .. } = done.sheet;
    assert_eq!((heat_sinks, dissipation, armor, spare_tons, done.slots_taken), (13, 26, 160, 0.0, 6));
    let back = refit(&done.design, &["Heat Sink"], &["8 Armor Point@left-leg", "Armor"]).unwrap();
    assert_eq!((back.sheet.armor, back.sheet.spare_tons, back.slots_freed), (176, 0.0, 3));
}

#[test]
fn what_does_not_fit_or_is_not_there_is_refused() {
    let design = read(LAMPLIGHTER);
    for (remove, add, cause) in [
        (&["PPC"][..], &["2 PPC"][..], "7 t overweight: the refit takes 14 t and frees 7 t"),
        (&["PPC"], &["Large Laser@head"], "the head is 2 slots short"),
        (&["PPC"], &["Armor Point@head"], "10 points of armour, and can carry 9"),
        (&["PPC@LA"], &[], "did you mean `PPC@right-arm`?"),
        (&["3 Medium Laser"], &[], "the mech has none left"),
        (&[], &["Medum Laser"], "did you mean `Medium Laser`?"),
        (&[], &["PPC@tail"], "no location `tail`"),
        (&[], &["Single Heat Sink"], "of another kind"),
        (&["Gyro"], &[], "frame"),
    ] {
        assert_says(&refit(&design, remove, add).unwrap_err(), cause);
    }
    let forced = refit::apply(&design, &[Change::add("PPC")], Fit::Waived).unwrap();
    assert_says(&forced.warnings[0], "7 t overweight");
    assert_eq!(refit(&forced.design, &["TAG"], &[]).unwrap().sheet.spare_tons, -6.0);
}

#[test]
fn freed_tons_stay_spare_and_a_games_own_keys_stay() {
    let lighter =
        refit(&read(to_toml(&read(LAMPLIGHTER)) + "[extra.paint]\ncolor = 'red'"), &["PPC"], &[]).unwrap();
    let again = refit(&read(to_toml(&lighter.design)), &[], &["Large Laser"]).unwrap();
    assert_eq!(again.sheet.spare_tons, 2.0);
    assert_eq!(table(&again.design, "LargeLaser").text(Key::Zone), Some("right-torso"));
    assert!(
        again.design.blueprint().mech.text(Key::Extra).unwrap().ends_with("paint = { color = \"red\" }\n")
    );
}

#[test]
fn everything_on_the_list_can_be_added_and_taken_off_again() {
    let design = read(LAMPLIGHTER);
    let before = RecordSheet::of(&design).unwrap();
    let aboard = |name: &str| before.items.iter().any(|item| item.name == name);
    for item in
        before.equipment().iter().filter(|item| item.category != Category::Armor && !aboard(&item.name))
    {
        let on = refit::apply(&design, &[Change::add(&item.name)], Fit::Waived).unwrap();
        assert_eq!(on.tons_taken, item.tons, "{item:?}");
        if item.category == Category::Gear {
            let off = refit(&on.design, &[&item.name], &[]).unwrap().sheet;
            assert_eq!((&off.items, off.spare_tons), (&before.items, before.spare_tons), "{item:?}");
        }
    }
}

#[test]
fn a_design_without_a_sound_sheet_says_what_to_do() {
    assert_says(&RecordSheet::of(&crate::sample::design()).unwrap_err(), "refit its .mtf or .ssw");
    let text = to_toml(&read(LAMPLIGHTER));
    for (old, new, cause) in [
        ("format = 2\nchassis", "format = 3\nchassis", "newer"),
        ("\"mech ", "\"mech x", "`converted` is damaged"),
        ("tons = 65", "tons = 0", "`tons` must be"),
    ] {
        assert_says(&RecordSheet::of(&read(text.replace(old, new))).unwrap_err(), cause);
    }
}
