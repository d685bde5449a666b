//! Imported designs under steady fire.

use myomer::{Command, EventKind, Mech, Problem, Setup, Weapons, ticks};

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

fn lasers(count: usize, sinks: &str) -> String {
    let half: &[_] = &[("Medium Laser", count / 2)];
    edited(&rig(&[("Left Arm", half), ("Right Arm", half)]), "10 Single", sinks)
}

fn seconds_to_first_shutdown(text: &str) -> f64 {
    let mech = Mech::new(&import(text).design, Setup::default()).unwrap();
    let outages = mech.forecast(300.0, &[Command::Trigger(Weapons::All, true)]).unwrap().outages;
    outages.iter().find(|it| it.problem == Problem::Overheated).map_or(300.0, |it| it.after)
}

#[test]
fn more_guns_bring_no_more_cooling() {
    let [few, many] = [12, 24].map(|count| steady_fire(&lasers(count, "10 Single")).0);
    assert!(many < 1.15 * few, "{few} {many}");
}

#[test]
fn a_hot_mech_stops_after_a_few_volleys_and_a_neutral_one_lasts_twice_as_long() {
    let [hot, neutral] =
        ["10 Single", "16 Double"].map(|sinks| seconds_to_first_shutdown(&lasers(10, sinks)));
    assert!((10.0..25.0).contains(&hot) && neutral > 2.0 * hot, "{hot} {neutral}");
}

#[test]
fn no_mech_stops_before_its_first_volley() {
    let mech = Mech::new(&import(&lasers(24, "1 Single")).design, Setup::default()).unwrap();
    assert!(mech.forecast(60.0, &[]).unwrap().outages.iter().all(|it| it.problem != Problem::Overheated));
}
