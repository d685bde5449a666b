//! Imported equipment has its effect in a running mech, and loses it with the item.

use myomer::design::Key;
use myomer::{
    Command, DamageType, DeviceState, Effects, EventKind, Family, Mech, Part, Setup, Weapons, ticks,
};

use super::{edited, import, rig};

fn spawn(text: &str) -> Mech {
    let imported = import(text);
    assert_eq!((imported.messages(), imported.sheet.ignored.len()), (vec![], 0));
    Mech::new(&imported.design, Setup::default()).unwrap()
}

fn with(items: &[(&str, usize)]) -> String {
    rig(&[("Left Arm", items)])
}

fn part(mech: &Mech, name: &str) -> Part {
    let design = mech.design();
    design
        .parts(Family::ZONE)
        .chain(design.parts(Family::SUBSYSTEM))
        .find(|it| design.part_name(*it) == name)
        .unwrap()
}

/// Gives the command, and runs on for so many seconds.
fn after(mech: &mut Mech, command: Command, seconds: f64) -> Vec<EventKind> {
    mech.command(command).unwrap();
    (0..ticks(seconds)).for_each(|_| mech.step());
    mech.drain_events().map(|event| event.kind).collect()
}

fn lose_arm(mech: &mut Mech) {
    let arm = part(mech, "left-arm");
    after(mech, Command::Hit(arm, DamageType::Ballistic, 31.0), 0.5);
}

#[test]
fn each_device_has_its_effect_until_its_location_is_lost() {
    type Case<'a> = (&'a [(&'a str, usize)], fn(&Effects) -> f64);
    let cases: [Case<'_>; 10] = [
        (&[("ISGuardianECM", 2)], |it| it.jamming),
        (&[("BeagleActiveProbe", 2)], |it| it.probe),
        (&[("ISTargeting Computer", 2)], |it| it.aim),
        (&[("ISArtemisIV", 2)], |it| it.guidance),
        (&[("ISC3SlaveUnit", 1)], |it| it.network),
        (&[("ISAntiMissileSystem", 1), ("ISAMS Ammo", 1), ("ISCASE", 1)], |it| it.intercept),
        (&[("ISLaserAntiMissileSystem", 2)], |it| it.intercept),
        (&[("ISPartialWing", 8)], |it| it.lift),
        (&[("Industrial TSM", 12)], |it| it.force),
        (&[("ISSmallShield", 3)], |it| it.shield),
    ];
    for (items, effect) in cases {
        let mut mech = spawn(&with(items));
        after(&mut mech, Command::Throttle(1.0), 20.0);
        assert!(effect(mech.effects()) >= 0.04, "{items:?}");
        lose_arm(&mut mech);
        assert_eq!(effect(mech.effects()), 0.0, "{items:?}");
    }
}

#[test]
fn more_jets_jump_higher_and_none_are_left_without_their_location() {
    let peak = |mech: &mut Mech| {
        mech.command(Command::Jump(true)).unwrap();
        (0..ticks(12.0)).map(|_| (mech.step(), mech.pose().height).1).fold(0.0, f64::max)
    };
    let [few, many] = [2, 6].map(|count| peak(&mut spawn(&with(&[("Jump Jet", count)]))));
    assert!(few > 12.0 && many > 1.8 * few, "{few} {many}");
    let mut lame = spawn(&rig(&[("Left Arm", &[("Jump Jet", 3)]), ("Right Arm", &[("Jump Jet", 1)])]));
    lose_arm(&mut lame);
    assert_eq!(peak(&mut lame), 0.0);
}

#[test]
fn masc_is_safe_for_a_short_sprint_and_not_for_a_long_one() {
    let mut mech = spawn(&with(&[("ISMASC", 3)]));
    let masc = part(&mech, "MASC");
    mech.command(Command::Throttle(1.0)).unwrap();
    after(&mut mech, Command::Switch(masc, true), 15.0);
    assert!(
        mech.pose().placement.speed > 1.3 * 22.5 && mech.device_state(masc) == Some(DeviceState::Running)
    );
    after(&mut mech, Command::Throttle(1.0), 120.0);
    assert_eq!(mech.device_state(masc), Some(DeviceState::Unavailable));
}

#[test]
fn triple_strength_myomer_works_once_the_mech_has_run_hot() {
    let mut mech = spawn(&edited(&with(&[("TSM", 6), ("Medium Laser", 4)]), "10 Single", "10 Double"));
    assert_eq!((after(&mut mech, Command::Throttle(0.0), 30.0), mech.effects().speed).1, 0.0);
    mech.command(Command::Trigger(Weapons::All, true)).unwrap();
    after(&mut mech, Command::Throttle(1.0), 45.0);
    assert!(mech.effects().speed > 0.2 && mech.effects().force > 0.8, "{:?}", mech.effects());
}

#[test]
fn stealth_armour_costs_heat_and_a_coolant_pod_or_a_quirk_sheds_it() {
    let guns = with(&[("PPC", 6), ("IS Coolant Pod", 1)]);
    let stored_heat = |text: &str, uses_pod: bool| {
        let mut mech = spawn(text);
        // Before any generator has stopped, which would hold the hottest body at failure heat.
        after(&mut mech, Command::Trigger(Weapons::All, true), 12.0);
        let pod = part(&mech, "CoolantPod");
        after(&mut mech, Command::Switch(pod, uses_pod), 5.0);
        let temperatures = mech.design().attributes().iter().filter(|it| it.info().name == "temperature");
        temperatures.map(|it| mech.number(*it)).fold(0.0, f64::max)
    };
    let plain = stored_heat(&guns, false);
    assert!(stored_heat(&guns, true) < 0.85 * plain);
    assert!(stored_heat(&edited(&guns, "Biped", "Biped\nquirk:combat_computer"), false) < plain);
    let stealthy = edited(&guns, "Armor:Standard", "Armor:Stealth");
    assert!(
        stored_heat(&stealthy, false) > plain && import(&stealthy).number("StealthArmor", Key::Jamming) > 0.5
    );
    let jacketed = import(&edited(&guns, "Biped", "Biped\nweaponquirk:imp_cooling:LA:0:PPC"));
    assert_eq!(["PPC-1", "PPC-2"].map(|name| jacketed.number(name, Key::ShotHeat)), [11.0, 9.9]);
}

#[test]
fn shots_carry_heat_marks_and_blows() {
    let shot = |items: &[(&str, usize)]| {
        let events = after(&mut spawn(&with(items)), Command::Trigger(Weapons::All, true), 12.0);
        events
            .into_iter()
            .find_map(|it| if let EventKind::Fired { shot, .. } = it { Some(shot) } else { None })
            .unwrap()
    };
    assert!(shot(&[("Flamer", 1)]).heat > 0.0);
    let [plain, inferno] =
        ["IS Ammo SRM-2", "IS Ammo SRM-2 Inferno"].map(|bin| shot(&[("SRM 2", 1), (bin, 1)]));
    assert!(plain.heat == 0.0 && inferno.heat > 0.0 && inferno.damage < plain.damage);
    assert_eq!(shot(&[("Hatchet", 4)]).damage, 12.0);
    assert!(shot(&[("ISTAG", 1)]).damage < 0.2);

    let mech = import(&with(&[("ISTAG", 1), ("ISGaussRifle", 7), ("IS Gauss Ammo", 1)]));
    for (name, key) in [("TAG", Key::MarkTime), ("GaussRifle", Key::BlastDamage)] {
        assert!(mech.number(name, key) > 0.0, "{name}");
    }
}
