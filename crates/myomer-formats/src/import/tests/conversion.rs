use std::collections::BTreeSet;

use myomer::design::{Key, Value};

use super::{Imported, LAMPLIGHTER, edited, import, rig};
use crate::import::table::{ROWS, Tech};

#[test]
fn the_ppc_and_the_srm6_are_the_pods() {
    let (mech, stock) = (import(LAMPLIGHTER), crate::stock("black-hawk").unwrap());
    for (name, original) in [("PPC", "PPC"), ("SRM6", "SRM1")] {
        let original = stock.blueprint().subsystems.iter().find(|table| table.name() == original).unwrap();
        for key in [
            Key::ShotDamage,
            Key::ShotHeat,
            Key::RechargeTime,
            Key::MinRange,
            Key::ThermalMass,
            Key::MissileCount,
            Key::MinJamChance,
        ] {
            assert_eq!(mech.table(name).number(key), original.number(key), "{name} {key}");
        }
    }
}

#[test]
fn a_hex_is_as_long_for_a_missile_as_for_a_gun() {
    let mech = import(LAMPLIGHTER);
    assert_eq!(
        ["PPC", "MediumLaser-1", "SRM6"].map(|name| mech.number(name, Key::Range)),
        [900.0, 450.0, 450.0]
    );
}

#[test]
fn a_longer_weapon_and_a_pulse_laser_scatter_less() {
    let mech = import(&rig(&[(
        "Left Arm",
        &[("PPC", 3), ("Large Laser", 2), ("Small Laser", 1), ("ISSmallPulseLaser", 1)],
    )]));
    let accuracies =
        ["PPC", "LargeLaser", "SmallLaser", "SmallPulseLaser"].map(|name| mech.number(name, Key::Accuracy));
    assert_eq!(accuracies, [0.239, 0.0, -1.0, -0.506]);
}

#[test]
fn every_weapon_of_the_table_makes_a_design_without_a_warning() {
    // No mech has the slots for a cruise missile.
    for row in ROWS.weapons.iter().filter(|row| row.slots <= 36) {
        let name = format!("{}{}", if row.tech == Some(Tech::Clan) { "CL" } else { "IS" }, row.name);
        let share = |before: usize| row.slots.saturating_sub(before).min(12);
        let mech = import(&rig(&[
            ("Left Arm", &[(&name, share(0))]),
            ("Left Torso", &[(&name, share(12))]),
            ("Center Torso", &[(&name, share(24))]),
            ("Right Torso", &[(&format!("{name} Ammo"), usize::from(row.shots > 0.0))]),
        ]));
        assert_eq!((mech.sheet.weapons.len(), mech.messages()), (1, vec![]), "{name}");
    }
}

#[test]
fn a_burst_is_priced_by_the_round_and_a_fast_gun_jams_no_more_often() {
    let mech = import(&rig(&[
        (
            "Left Arm",
            &[("ISRotaryAC5", 6), ("ISRotaryAC5 Ammo", 1), ("Machine Gun", 1), ("ISMG Ammo (100)", 1)],
        ),
        ("Right Arm", &[("ISAC5", 4), ("ISAC5 Ammo", 1)]),
    ]));
    assert_eq!(mech.number("RotaryAC5", Key::Burst), 6.0);
    for key in [Key::ShotHeat, Key::ShotDamage] {
        assert_eq!(mech.number("RotaryAC5", key), mech.number("AC5", key));
    }
    let a_second = |name, key| mech.number(name, key) / mech.number(name, Key::RechargeTime);
    assert_eq!(mech.number("MachineGun", Key::RechargeTime), 1.0);
    for key in [Key::MinJamChance, Key::JamFactor] {
        assert!((a_second("MachineGun", key) - a_second("AC5", key)).abs() < 1e-9);
    }
    assert_eq!(
        [mech.number("RotaryAC5-Ammo", Key::Rounds), mech.number("MachineGun-Ammo", Key::Rounds)],
        [20.0, 500.0]
    );
}

#[test]
fn a_one_shot_launcher_has_a_salvo_of_its_own() {
    let mech =
        import(&rig(&[("Left Arm", &[("ISSRM2 (OS)", 1), ("SRM 2", 1), ("IS Ammo SRM-2", 1), ("RL10", 1)])]));
    assert_eq!(mech.table("SRM2").names(Key::Ammo), ["SRM2-Ammo"]);
    assert_eq!(mech.table("SRM2OS").names(Key::Ammo), ["SRM2OS-Salvo"]);
    assert_eq!(mech.number("RocketLauncher10-Salvo", Key::Rounds), 1.0);
}

#[test]
fn a_prototype_takes_the_plain_ammunition_and_a_gauss_slug_does_not_explode() {
    let mech = import(&rig(&[("Left Arm", &[("ISGaussRiflePrototype", 8), ("IS Gauss Ammo", 1)])]));
    assert_eq!(mech.table("PrototypeGaussRifle").names(Key::Ammo), ["GaussRifle-Ammo"]);
    assert_eq!(mech.number("GaussRifle-Ammo", Key::RoundDamage), 0.0);
}

#[test]
fn heat_sinks_set_the_condensers() {
    let singles = rig(&[("Left Arm", &[("PPC", 6)])]);
    let mixed = rig(&[("Left Arm", &[("PPC", 6), ("ISDoubleHeatSinkPrototype", 6)])]);
    let mechs = [
        edited(&singles, "10 Single", "0 Single"),
        singles.clone(),
        mixed,
        edited(&singles, "Single", "IS Double"),
    ];
    let mechs = mechs.map(|text| import(&text));
    assert_eq!(mechs.each_ref().map(|mech| mech.sheet.dissipation), [0, 10, 12, 20]);
    let masses = mechs.map(|mech| mech.number("Condenser1", Key::ThermalMass));
    for (mass, share) in masses[1..].iter().zip([1.0, 1.2, 2.0]) {
        assert!((mass / masses[1] / share - 1.0).abs() < 0.01 && *mass > masses[0], "{masses:?}");
    }
}

#[test]
fn the_engine_sizes_generators_and_speed_and_an_xl_makes_the_side_torsos_vital() {
    let small = import(&rig(&[]));
    let large = rig(&[("Left Torso", &[("Engine", 3)]), ("Right Torso", &[("Engine", 3)])]);
    let large = import(&edited(&edited(&large, "250 Fusion", "400 XL"), "MP:5", "MP:8"));
    let mechs = [&small, &large];
    assert_eq!(mechs.map(|mech| mech.number("GeneratorA", Key::ThermalMass)), [450_000.0, 585_000.0]);
    assert_eq!(
        mechs.map(|mech| mech.design.blueprint().mech.number(Key::TopSpeed)),
        [Some(22.5), Some(36.0)]
    );
    assert_eq!(mechs.map(|mech| mech.table("left-torso").flag(Key::Vital)), [false, true]);
}

#[test]
fn armour_structure_and_case_make_the_zones() {
    let mech = import(&edited(LAMPLIGHTER, "LA Armor:18", "LA Armor:Reactive(Inner Sphere):10"));
    assert_eq!(mech.number("center-torso", Key::Armor), ((28.0 + 7.0 + 21.0) * 1.9_f64).round());
    let resistance = |zone| mech.table(zone).value(Key::Resistance);
    assert_eq!(resistance("left-arm"), Some(Value::Resistance([1.0, 1.0, 3.646, 1.0, 1.0])));
    assert_eq!(resistance("right-arm"), Some(Value::Resistance([1.0, 1.0, 2.431, 1.0, 1.0])));
    assert!(mech.table("left-torso").flag(Key::ContainsExplosion));
    assert!(!mech.table("right-torso").flag(Key::ContainsExplosion));

    let bare = rig(&[("Left Arm", &[("CLSRM2", 1), ("CLSRM2 Ammo", 1)])]);
    let is_cased = |text: &str| import(text).table("left-arm").flag(Key::ContainsExplosion);
    assert_eq!([is_cased(&bare), is_cased(&edited(&bare, "Inner Sphere", "Clan"))], [false, true]);
}

#[test]
fn many_weapons_are_spread_out_and_each_kind_has_a_panel() {
    let lasers: &[_] = &[("Medium Laser", 12)];
    let mech =
        import(&rig(&[("Left Arm", lasers), ("Right Arm", lasers), ("Head", &[("Small Laser (R)", 1)])]));
    assert_eq!(mech.messages(), [""; 0]);
    let roster = &mech.design.blueprint().subsystems;
    let weapons: Vec<_> = roster.iter().filter(|table| table.get(Key::ShotHeat).is_some()).collect();
    let on = |generator| weapons.iter().filter(|table| table.text(Key::Generator) == Some(generator)).count();
    assert_eq!(["GeneratorA", "GeneratorB", "GeneratorC"].map(on), [9, 8, 8]);
    assert!(weapons.iter().map(|table| table.text(Key::Link)).collect::<BTreeSet<_>>().len() > 1);
    assert_eq!(weapons.iter().filter(|table| table.get(Key::AuxScreen).is_some()).count(), 11);
    assert_eq!(["SmallLaser", "Myomers"].map(|name| mech.number(name, Key::AuxScreen)), [11.0, 12.0]);
    let groups = ["MediumLaser-12", "MediumLaser-13", "SmallLaser"].map(|name| mech.number(name, Key::Group));
    assert_eq!(groups, [1.0, 2.0, 3.0]);
    assert_eq!(mech.table("MediumLaser-13").text(Key::AuxLabel), Some("ML #13"));
}

#[test]
fn only_a_crowded_trigger_group_is_split() {
    for (count, sizes) in [(5, [5, 0, 0]), (6, [3, 3, 0]), (11, [4, 4, 3])] {
        let mech = import(&rig(&[("Left Arm", &[("Medium Laser", count)])]));
        let group = |number| mech.number(&format!("MediumLaser-{number}"), Key::Group);
        assert_eq!(
            [1.0, 2.0, 3.0].map(|it| (1..=count).filter(|number| group(*number) == it).count()),
            sizes
        );
    }
}

/// Two PPCs and an LRM for afar, and five lasers, an SRM and two machine guns for close in.
fn mixed_battery() -> Imported {
    import(&rig(&[
        ("Left Arm", &[("PPC", 6), ("LRM 10", 2), ("IS Ammo LRM-10", 1)]),
        ("Right Arm", &[("Medium Laser", 5), ("SRM 4", 1), ("IS Ammo SRM-4", 1)]),
        ("Left Torso", &[("Machine Gun", 2), ("ISMG Ammo (100)", 1)]),
    ]))
}

#[test]
fn a_trigger_group_holds_weapons_of_one_reach_and_one_kind_of_ammunition() {
    let mech = mixed_battery();
    let names = ["PPC-1", "PPC-2", "LRM10", "MediumLaser-1", "MediumLaser-5", "SRM4", "MachineGun-2"];
    assert_eq!(names.map(|name| mech.number(name, Key::Group)), [1.0, 1.0, 2.0, 3.0, 3.0, 4.0, 5.0]);
}

#[test]
fn far_and_near_weapons_share_no_loop_nor_do_their_generators() {
    let mech = mixed_battery();
    let loops = |names: &[&str]| -> BTreeSet<&str> {
        let charged = names.iter().filter(|name| !name.contains("RM"));
        let generators = charged.map(|name| mech.table(name).text(Key::Generator).unwrap());
        let bodies = names.iter().map(|name| mech.table(name)).chain(generators.map(|it| mech.table(it)));
        bodies.map(|table| table.text(Key::Link).unwrap()).collect()
    };
    let far = loops(&["PPC-1", "PPC-2", "LRM10"]);
    let near = loops(&["MediumLaser-1", "MediumLaser-2", "MediumLaser-5", "SRM4"]);
    assert!(far.is_disjoint(&near) && far.len() + near.len() == 5, "{far:?} {near:?}");
}

#[test]
fn one_jet_barely_lifts_a_mech_and_each_further_one_adds_thrust() {
    let thrust = |jets| import(&rig(&[("Left Torso", &[("Jump Jet", jets)])])).number("JumpJet", Key::Thrust);
    assert_eq!([1, 2, 5].map(thrust), [13.0, 15.0, 21.0]);
}
