use myomer::Kind;

use crate::import::identify::{identify, quirk_name};
use crate::import::table::{ROWS, Row, Tech};
use crate::import::thing::{Feed, Thing, shots_in_a_ton};

fn named(written: &str) -> String {
    match identify(written, Tech::InnerSphere).thing {
        Thing::Weapon { row, feed } => {
            let clan = if row.tech == Some(Tech::Clan) { "Clan " } else { "" };
            format!("{clan}{}{}", row.name, if row.one_shot || feed != Feed::Usual { " once" } else { "" })
        }
        Thing::Ammo { row, load, .. } => format!("{} {load:?}", row.name),
        Thing::Gear(row) => row.name.clone(),
        Thing::GearAmmo(row, _) => format!("{} ammo", row.name),
        Thing::Material(row) => row.name.clone(),
        Thing::Unknown(name) => format!("unknown {name}"),
    }
}

#[test]
fn every_spelling_in_the_table_finds_its_own_row() {
    for row in Row::all() {
        let tech = if let Row::Weapon(weapon) = row { weapon.tech } else { None };
        let prefixes: &[&str] = match tech {
            Some(Tech::Clan) => &["CL", "Clan ", "(CL) "],
            Some(Tech::InnerSphere) => &["", "IS", "(IS) "],
            None => &["", "IS", "CL", "Clan "],
        };
        for written in row.spellings().flat_map(|name| prefixes.iter().map(move |at| format!("{at}{name}"))) {
            let found = match identify(&written, Tech::InnerSphere).thing {
                Thing::Weapon { row, .. } => Row::Weapon(row),
                Thing::Gear(row) => Row::Gear(row),
                Thing::Material(row) => Row::Material(row),
                other => panic!("{written} is {other:?}"),
            };
            assert_eq!(found, row, "{written}");
        }
    }
}

#[test]
fn every_weapon_has_the_figures_that_its_kind_needs_and_finds_its_ammunition() {
    for row in &ROWS.weapons {
        let kind = row.weapon_type().kind;
        assert!(row.slots > 0 && row.damage > 0.0 && row.range > row.min_range, "{row:?}");
        assert_eq!(row.missiles > 0, kind == Kind::MissileLauncher, "{row:?}");
        assert_eq!(row.shots > 0.0 || row.one_shot, !matches!(kind, Kind::Laser | Kind::Ppc), "{row:?}");
        if row.shots > 0.0 {
            assert_eq!(named(&format!("IS Ammo {}", row.name)), format!("{} Ton", row.name));
        }
    }
}

#[test]
fn spellings_of_all_three_styles_are_recognised() {
    for (written, meant) in [
        ("CLImprovedMediumHeavyLaser", "Improved Heavy Medium Laser"),
        ("Particle Cannon", "PPC"),
        ("ISISSNPPC", "Snub-Nose PPC"),
        ("ISHeavyPPC)", "Heavy PPC"),
        ("CLERPPC (R) (omnipod)", "Clan ER PPC"),
        ("(T) (CL) ER PPC", "Clan ER PPC"),
        ("Auto Cannon/20", "AC/20"),
        ("ISLBXAC10", "LB 10-X AC"),
        ("ISLAC5", "Light AC/5"),
        ("(IS) Large Variable Speed Pulse Laser", "Large VSP Laser"),
        ("Rifle (Cannon, Heavy)", "Heavy Rifle"),
        ("ISSRM2IOS", "SRM 2 once"),
        ("Streak SRM 4 (I-OS)", "Streak SRM 4 once"),
        ("Rocket Launcher 15 PP", "Rocket Launcher 15 once"),
        ("CLAntiMissileSystem", "Anti-Missile System"),
        ("CLAMS Ammo", "Anti-Missile System ammo"),
        ("Cargo:SIZE:8.0", "Cargo"),
        ("2 Compact Heat Sinks", "Heat Sink"),
        ("Standard((Unknown Technology Base))", "Standard"),
        ("ISLBXAC10 CL Ammo", "LB 10-X AC Ton"),
        ("IS Ammo MML-5 LRM Artemis-capable", "MML 5 Ton"),
        ("Clan Ammo LRM-15 (Clan) Narc-capable", "LRM 15 Ton"),
        ("IS Streak SRM 2 Ammo", "Streak SRM 2 Ton"),
        ("Clan Ammo SC Mortar-8", "Mech Mortar 8 Ton"),
        ("ISNarc Pods", "Narc Ton"),
        ("@ Machine Gun (1/2)", "Machine Gun HalfTon"),
        ("IS Machine Gun Ammo - Half", "Machine Gun HalfTon"),
        ("ISMG Ammo (100)", "Machine Gun Shots(100)"),
        ("(IS) Prototype PPC", "Primitive Prototype PPC"),
        ("ISEHERPPC", "Enhanced PPC"),
        ("CLWERPPC", "Enhanced PPC"),
        ("ISKinHERPPC", "Kinslaughter H ER PPC"),
        ("LB 5-X CP AC", "Prototype LB 5-X AC"),
        ("ISLargeLaser (R)Insulator", "Laser Insulator"),
        ("CLERPPCCapacitor", "PPC Capacitor"),
        ("ISVehicularGrenadeLauncher (RR)", "Vehicular Grenade Launcher"),
        ("CC Sensors", "Sensors"),
        ("(IS) @ LRM-10 (Torpedo)", "LRT 10 Ton"),
        ("Prototype Heavy PPC", "unknown Prototype Heavy PPC"),
        ("Inferno PPC", "unknown Inferno PPC"),
        ("Mega LRM 5 Ammo", "unknown Mega LRM 5 Ammo"),
        ("LRM 25", "unknown LRM 25"),
        ("Medium Laser 3", "unknown Medium Laser 3"),
        ("Medium Laser (OS)", "unknown Medium Laser (OS)"),
        ("Quantum Laser (R)", "unknown Quantum Laser"),
        ("Laser Médium", "unknown Laser Médium"),
        ("Quantum Ammo", "unknown Quantum Ammo"),
    ] {
        assert_eq!(named(written), meant, "{written}");
    }
}

#[test]
fn a_munition_sets_the_rounds_in_a_ton_and_keeps_its_name() {
    for (written, rounds) in [
        ("(IS) @ AC/10 (Precision)", 5.0),
        ("IS Ammo AC/20 Armor-Piercing", 2.0),
        ("(IS) @ AC/5 (Caseless)", 40.0),
        ("IS Ammo MML-5 LRM", 24.0),
        ("(IS) @ MML-9 (SRM Tandem Charge)", 5.0),
        ("IS Ammo AC/2 Primitive", 34.0),
        ("Clan Ammo LRM-20 (Clan) Thunder-Inferno", 3.0),
        ("Clan Ammo ATM-6 ER", 10.0),
    ] {
        let thing = identify(written, Tech::InnerSphere).thing;
        let Thing::Ammo { row, munitions, .. } = &thing else { panic!("{written} is {thing:?}") };
        assert_eq!(shots_in_a_ton(row, munitions), rounds, "{written}");
        let name = thing.name(Tech::InnerSphere);
        assert_eq!(identify(&name, Tech::Clan).thing.name(Tech::Clan), name);
    }
}

#[test]
fn a_quirk_has_one_name_in_both_programs() {
    for (written, name) in [
        ("ext_twist", "Extended Torso Twist"),
        ("battle_fists_la", "Battlefists"),
        ("obsolete:2520", "Obsolete"),
        ("Narrow/Low Profile", "Narrow/Low Profile"),
        ("haunted", "haunted"),
    ] {
        assert_eq!(quirk_name(written), name);
    }
}
