//! A mech looks like its design.

use myomer::design::{Blueprint, Key, Table};
use myomer::{Design, Family, Kind};
use myomer_formats::stock;
use myomer_look::{Form, Look, Stance, mount, zone_heat};

fn mad_cat(edit: impl FnOnce(&mut Blueprint)) -> Design {
    let mut blueprint = stock("mad-cat").unwrap().blueprint().clone();
    edit(&mut blueprint);
    Design::new(blueprint).unwrap()
}

fn set(blueprint: &mut Blueprint, mass: f64, top_speed: f64) {
    blueprint.mech.set(Key::Mass, mass);
    blueprint.mech.set(Key::TopSpeed, top_speed);
}

fn move_to(blueprint: &mut Blueprint, weapon: &str, zone: &str) {
    blueprint.subsystems.iter_mut().find(|table| table.name() == weapon).unwrap().set(Key::Zone, zone);
}

fn form_of(look: &Look, zone: &str) -> Form {
    look.sections.iter().find(|section| section.zone == zone).unwrap().form
}

#[test]
fn each_weapon_is_on_its_own_zone_and_side_with_a_muzzle_of_its_own() {
    for design in ["mad-cat", "black-hawk"].map(|name| stock(name).unwrap()) {
        let look = Look::of(&design);
        for weapon in design.parts(Family::WEAPON) {
            let zone = design.part_name(design.follow(weapon, Key::Zone).unwrap());
            let mount = &look.mounts[mount(&design, weapon).unwrap()];
            assert_eq!(look.sections[mount.section].zone, zone);
            assert_eq!(mount.muzzle[0] < -1.0, zone.starts_with("left"), "{zone}");
            assert_eq!(mount.muzzle[0] > 1.0, zone.starts_with("right"), "{zone}");
            assert_eq!(look.mounts.iter().filter(|other| other.muzzle == mount.muzzle).count(), 1);
        }
    }
}

#[test]
fn an_assault_mech_a_scout_and_a_missile_carrier_have_different_builds() {
    let assault = Look::of(&mad_cat(|blueprint| set(blueprint, 100.0, 13.5)));
    let scout = Look::of(&mad_cat(|blueprint| set(blueprint, 20.0, 36.0)));
    let carrier = Look::of(&mad_cat(|blueprint| {
        set(blueprint, 65.0, 18.0);
        move_to(blueprint, "LRM1", "left-arm");
        move_to(blueprint, "LRM2", "right-arm");
    }));
    assert_eq!((assault.stance, assault.bulk), (Stance::Upright, 1.0));
    assert_eq!((scout.stance, scout.bulk, form_of(&scout, "left-arm")), (Stance::Hunched, 0.0, Form::GunArm));
    assert_eq!((carrier.stance, form_of(&carrier, "left-arm")), (Stance::Hunched, Form::Rack));
}

#[test]
fn a_quad_has_four_legs_and_no_arms() {
    let look = Look::of(&mad_cat(|blueprint| {
        for arm in blueprint.zones.iter_mut().filter(|zone| zone.name().ends_with("arm")) {
            arm.set(Key::Leg, true);
        }
    }));
    let legs = look.sections.iter().filter(|section| section.form == Form::Leg);
    let corners: Vec<_> = legs.map(|leg| (leg.zone.as_str(), leg.at[0] > 0.0, leg.at[1] > 0.0)).collect();
    let front = [("left-arm", false, true), ("right-arm", true, true)];
    assert_eq!(corners, [front, [("left-leg", false, false), ("right-leg", true, false)]].concat());
    assert!(look.sections.iter().all(|section| section.form != Form::GunArm));
}

#[test]
fn a_design_of_one_zone_still_has_a_body_and_all_its_weapons() {
    let design = mad_cat(|blueprint| {
        blueprint.zones = vec![Table::zone("hull").with(Key::Armor, 100.0).with(Key::Vital, true)];
        blueprint.subsystems.iter_mut().for_each(|table| table.unset(Key::Zone));
    });
    let look = Look::of(&design);
    assert!(look.sections.iter().all(|section| section.zone == "hull"));
    assert_eq!(look.sections.iter().filter(|section| section.form == Form::Leg).count(), 2);
    assert_eq!(look.mounts.len(), 7);
}

#[test]
fn a_zone_is_as_hot_as_its_hottest_part_and_a_leg_as_the_myomers() {
    let design = mad_cat(|_| ());
    let heat = zone_heat(&design, |part| match design.kind(part) {
        Some(Kind::Ppc) => 1500.0,
        Some(Kind::Myomers) => 600.0,
        _ => 100.0,
    });
    let of = |zone| heat.iter().find(|(name, _)| *name == zone).unwrap().1;
    assert_eq!(["right-arm", "left-arm", "left-leg"].map(of), [1500.0, 100.0, 600.0]);
}
