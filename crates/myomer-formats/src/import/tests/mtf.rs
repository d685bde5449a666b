use myomer::design::Key;

use super::{HERON, LAMPLIGHTER, edited, from_bytes, import, refusal, rig};

#[test]
fn a_file_gives_its_sheet_and_a_design_that_survives_writing() {
    let mech = import(LAMPLIGHTER);
    let sheet = &mech.sheet;
    assert_eq!((sheet.chassis.as_str(), sheet.model.as_str()), ("Lamplighter", "LMP-2R"));
    assert_eq!(
        [sheet.mass, sheet.heat_sinks, sheet.dissipation, sheet.walk_mp, sheet.armor_total],
        [65, 11, 22, 4, 176]
    );
    assert_eq!(
        mech.armament(),
        [
            "PPC right-arm",
            "Medium Laser right-torso",
            "Ultra AC/5 left-arm",
            "SRM 6 left-torso",
            "Medium Laser center-torso rear"
        ]
    );
    assert_eq!(sheet.ignored, [""; 0]);
    assert_eq!(sheet.listed_gear, ["TAG"]);
    assert_eq!(mech.messages(), [""; 0]);
    assert_eq!(crate::from_bytes(mech.to_toml().as_bytes(), "out.toml").unwrap().design, mech.design);
    assert_eq!(crate::from_bytes(LAMPLIGHTER.as_bytes(), "no-extension").unwrap().design, mech.design);
}

#[test]
fn both_dialects_and_untidy_copies_read_alike() {
    let clean = import(LAMPLIGHTER);
    let positional =
        edited(LAMPLIGHTER, "chassis:Lamplighter\nmodel:LMP-2R", "Version:1.0\nLamplighter\nLMP-2R");
    for text in [
        edited(LAMPLIGHTER, "chassis:", "Version:1.3\ngenerator:Some Editor\nchassis:"),
        format!("\u{FEFF}{}", LAMPLIGHTER.replace('\n', "\r\n")),
        positional.replace('\n', " \t\n\n"),
        positional.replace("\n\n", "\n"),
        edited(LAMPLIGHTER, "Mass:65", "mass : 65.0\nBase Chassis Heat Sinks:10"),
        edited(LAMPLIGHTER, "PPC, Right Arm", "1 ISPPC, Right Arm, Ammo: 0"),
        format!(
            "{LAMPLIGHTER}\nIt was built in haste.\noverview:Cheap, and slow.\nMedium Laser\nHead: a sore point\n"
        ),
        positional,
    ] {
        let mech = import(&text);
        assert_eq!(
            (&mech.design, &mech.sheet, mech.messages()),
            (&clean.design, &clean.sheet, vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_blank_positional_line_is_an_empty_model() {
    let mech =
        import(&edited(LAMPLIGHTER, "chassis:Lamplighter\nmodel:LMP-2R", "Version:1.1\nLamplighter\n"));
    assert_eq!((mech.design.name(), mech.sheet.model.as_str()), ("Lamplighter", ""));
}

#[test]
fn windows_1252_is_decoded() {
    let (before, after) = LAMPLIGHTER.split_once("LMP-2R").unwrap();
    let bytes = [before.as_bytes(), b"\x93G\xF9n\x94", after.as_bytes()].concat();
    assert_eq!(from_bytes(&bytes, "old.mtf").unwrap()[0].sheet.model, "“Gùn”");
}

#[test]
fn a_refusal_names_its_cause() {
    for (old, new, cause) in [
        ("Config:Biped\n", "", "the key `Config:` is missing"),
        ("Config:Biped", "Config:Hovercraft", "`Config:` must be Biped"),
        ("Mass:65\n", "", "the key `Mass:` is missing"),
        ("Mass:65", "Mass:", "`Mass:` has no value"),
        ("Mass:65", "Mass:NaN", "8:6: error: `Mass:` must be a whole number from 1 to 1000"),
        ("11 Double", "11 Triple", "`Heat Sinks:` must be Single"),
        ("LL Armor:22\n", "", "the key `LL Armor:` is missing"),
        ("HD Armor:9", "HD Armor:-9", "`HD Armor:` must be"),
        ("Right Leg:", "notes:", "the slots of `Right Leg:` are missing"),
        ("TAG, Head", "4000000000 TAG, Head", "count must be"),
        ("ISTAG\n", &"ISTAG\n".repeat(300), "limit of 256 lines"),
    ] {
        let message = refusal(&edited(LAMPLIGHTER, old, new), "bad.mtf");
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal("", "bad.mtf").contains("empty"));
    assert!(refusal("Dear diary", "notes.txt").contains("neither"));
}

#[test]
fn a_file_that_lacks_any_one_line_or_its_end_never_panics() {
    for (text, file) in [(LAMPLIGHTER, "cut.mtf"), (HERON, "cut.ssw")] {
        let lines: Vec<_> = text.lines().collect();
        let refused = (0..lines.len())
            .flat_map(|at| [lines[..at].join("\n"), [&lines[..at], &lines[at + 1..]].concat().join("\n")])
            .filter(|text| from_bytes(text.as_bytes(), file).is_err());
        assert!(refused.count() > lines.len() / 2);
    }
}

#[test]
fn neighbours_are_told_apart_by_their_size_and_make() {
    let slots = [("Left Arm", &[("ISERPPC", 6)][..]), ("Right Arm", &[("CLERPPC (omnipod)", 6)])];
    assert_eq!(
        import(&rig(&slots)).sheet.weapons.iter().map(|it| it.clan).collect::<Vec<_>>(),
        [true, true, true, false, false]
    );

    let plain = rig(&[("Left Arm", &[("LRM 10", 2), ("Clan Ammo LRM-10", 1)])]);
    assert_eq!(import(&plain).sheet.weapons.len(), 1);
    assert_eq!(import(&edited(&plain, "Inner Sphere", "Clan")).sheet.weapons.len(), 2);
    assert!(import(&rig(&[("Left Arm", &[("ER PPC", 2)])])).sheet.weapons[0].clan);
}

#[test]
fn a_split_weapon_is_one_weapon_where_most_of_it_is() {
    let mech = import(&rig(&[
        ("Left Arm", &[("ISAC20 (Split)", 8)]),
        ("Left Torso", &[("ISAC20 (Split)", 2), ("IS Ammo AC/20", 1)]),
        ("Right Torso", &[("ISAC20", 9)]),
        ("Center Torso", &[("ISAC20", 1)]),
    ]));
    assert_eq!(mech.armament(), ["AC/20 right-torso", "AC/20 left-arm"]);
    assert_eq!(mech.messages(), [""; 0]);
}

#[test]
fn a_superheavy_slot_holds_twice_as_much() {
    let text = rig(&[("Left Arm", &[("ISGaussRifle", 8), ("IS Gauss Ammo|IS Gauss Ammo", 1)])]);
    let mech = import(&edited(&text, "Mass:50", "Mass:150"));
    assert_eq!(mech.armament(), ["Gauss Rifle left-arm"; 2]);
    assert_eq!(mech.table("GaussRifle-2").names(Key::Ammo).len(), 2);
}

#[test]
fn quads_of_both_styles_and_tripods_get_their_legs() {
    let legs =
        |text: &str| import(text).design.blueprint().zones.iter().filter(|zone| zone.flag(Key::Leg)).count();
    let biped = rig(&[("Left Arm", &[("Medium Laser", 1)])]);
    let old_quad = edited(&biped, "Biped", "Quadraped Omni");
    let new_quad = edited(&edited(&old_quad, "Left Arm:", "Front Left Leg:"), "LA Armor", "FLL Armor");
    let tripod = edited(&biped, "Biped", "Tripod") + "\nCenter Leg:\nHip\n\nCL Armor:8\n";
    assert_eq!([legs(&edited(&biped, "Biped", "LAM")), legs(&tripod), legs(&old_quad)], [2, 3, 4]);
    assert_eq!(import(&new_quad).design, import(&old_quad).design);
    assert_eq!(import(&new_quad).armament(), ["Medium Laser front-left-leg"]);
    assert_eq!(import(&new_quad).number("Torso", Key::TwistRate), 0.0);
    assert_eq!(import(&tripod).sheet.armor_total, 72);
}

#[test]
fn nothing_vanishes_silently() {
    let gear = [
        ("Death Ray", 3),
        ("Lift Hoist", 6),
        ("IS Heat-Dissipating", 1),
        ("IS Ammo SRM-2 Smoke", 1),
        ("IS Ammo LRM-5", 1),
    ];
    let mech = import(&(rig(&[("Left Torso", &gear)]) + "\nWeapons:1\nPPC, Left Arm\n"));
    assert_eq!(mech.sheet.unknown, ["Death Ray"]);
    assert!(mech.to_toml().contains("# ignored: Heat-Dissipating Armor, 2 Lift Hoist, Smoke munition\n"));
    assert_eq!(
        mech.messages(),
        [
            "the weapon list has 1 of `PPC` and the slots have 0; the slots are used",
            "unknown equipment `Death Ray` is left out",
            "no weapon takes the `LRM 5` ammunition, which can still explode",
            "no weapon takes the `SRM 2` ammunition, which can still explode",
        ]
    );
    assert!(mech.number("LRM5-Ammo", Key::RoundDamage) > 0.0);
}

#[test]
fn the_headers_of_other_programs_are_read() {
    let clean = import(LAMPLIGHTER).design;
    for header in [
        "Version:1.1\nGenerator:Solaris Skunk Werks 0.7.6\nLamplighter\nLMP-2R",
        "uuid:0190a7c4\ngenerator:MekBay 1\nchassis:Lamplighter\nmodel:LMP-2R",
        "some later key:1\nchassis:Lamplighter\nmodel:LMP-2R",
    ] {
        let text = edited(LAMPLIGHTER, "chassis:Lamplighter\nmodel:LMP-2R", header);
        assert_eq!(crate::from_bytes(text.as_bytes(), "no-extension").unwrap().design, clean);
    }
}

#[test]
fn a_weapon_over_three_locations_is_one() {
    for parts in [["Left Torso", "Center Torso", "Right Torso"], ["Left Arm", "Left Torso", "Left Leg"]] {
        let (six, three) = (&[("ISArrowIV", 6)][..], &[("ISArrowIV", 3)][..]);
        let mech = import(&rig(&[
            (parts[0], six),
            (parts[1], three),
            (parts[2], six),
            ("Head", &[("ISArrowIV Ammo", 1)]),
        ]));
        assert_eq!((mech.sheet.weapons.len(), mech.messages()), (1, vec![]), "{parts:?}");
    }
}

#[test]
fn case_is_read_in_each_way_that_it_is_written() {
    let bin: &[_] = &[("CLSRM2", 1), ("CLSRM2 Ammo", 1)];
    let plain = rig(&[("Left Torso", bin), ("Right Torso", bin)]);
    for (tech_base, cased) in [
        ("Clan\nclancaseoptedoutlocs:LT,CT", [false, true]),
        ("Mixed (IS Chassis)\nStructure:Clan Endo Steel", [true, true]),
        ("Mixed (IS Chassis)\nStructure:Hybrid\nLT structure:Clan Endo Steel:50", [true, false]),
        ("Inner Sphere\nnocrit:CLCASE:RT", [false, true]),
        ("Mixed (IS Chassis)\nStructure:IS Endo Steel", [false, false]),
    ] {
        let mech = import(&edited(&plain, "Inner Sphere", tech_base));
        let found = ["left-torso", "right-torso"].map(|zone| mech.table(zone).flag(Key::ContainsExplosion));
        assert_eq!((found, mech.messages()), (cased, vec![]), "{tech_base}");
    }
}

#[test]
fn structure_is_by_location_and_quirks_turn_the_torso() {
    let keys = "Quad\nquirk:ext_twist\nquirk:haunted\nFLL structure:IS Reinforced:100\nFRL structure:20";
    let mech = import(&edited(&rig(&[]), "Biped", keys));
    assert_eq!(["front-left-leg", "front-right-leg"].map(|zone| mech.number(zone, Key::Armor)), [95.0, 23.0]);
    assert_eq!(mech.number("Torso", Key::TwistLimit), 120.0);
    assert_eq!(mech.sheet.ignored_quirks, ["haunted"]);
    assert_eq!(crate::import::losses(&mech.design).unwrap(), "lost on import: ignored quirks: haunted");
}
