//! Imported designs under steady fire.

use myomer::{Command, EventKind, Mech, Setup, Weapons, ticks};

use super::{edited, import, rig};

/// The damage that it does from 120 to 300 s, and its hottest body's temperature at 20 s.
fn steady_fire(text: &str) -> (f64, f64) {
    let design = import(text).design;
    let mut mech = Mech::new(&design, Setup::default()).unwrap();
    mech.command(Command::Trigger(Weapons::All, true)).unwrap();
    let temperatures = design.attributes().iter().filter(|it| it.info().name == "temperature");
    let (mut damage, mut hottest) = (0.0, 0.0);
    while mech.tick() < ticks(300.0) {
        mech.step();
        if mech.tick() == ticks(20.0) {
            hottest = temperatures.clone().map(|it| mech.number(*it)).fold(0.0, f64::max);
        }
        for event in mech.drain_events().filter(|event| event.tick >= ticks(120.0)) {
            if let EventKind::Fired { shot, .. } = event.kind {
                damage += shot.damage;
            }
        }
    }
    (damage, hottest)
}

#[test]
fn an_energy_boat_runs_cooler_and_sustains_far_more_with_double_sinks() {
    let ppcs = rig(&[("Left Arm", &[("PPC", 9)])]);
    let lasers = rig(&[("Left Arm", &[("Medium Laser", 8)])]);
    for singles in [edited(&ppcs, "10 Single", "28 Single"), ppcs, lasers] {
        let (single, double) = (steady_fire(&singles), steady_fire(&edited(&singles, "Single", "Double")));
        assert!(single.0 > 0.0 && double.0 >= 1.4 * single.0 && double.1 < single.1, "{single:?} {double:?}");
    }
}

#[test]
fn a_gauss_rifle_runs_as_cool_as_it_does_on_the_tabletop() {
    let gauss = steady_fire(&rig(&[("Left Arm", &[("ISGaussRifle", 7), ("IS Gauss Ammo", 2)])])).1;
    let ppc = steady_fire(&rig(&[("Left Arm", &[("PPC", 3)])])).1;
    assert!(gauss < 0.75 * ppc, "{gauss} {ppc}");
}
