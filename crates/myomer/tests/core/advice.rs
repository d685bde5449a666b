//! Following the advice helps: in the cases that are easy to get wrong, and over random situations.

#[path = "../../examples/advice/situation.rs"]
#[allow(dead_code)]
mod situation;

use myomer::design::Key;
use myomer::{Command, DamageType, Experience, PowerMode, Problem, Warning, Weapons};
use situation::{Dice, Pilot, Situation, Tally};

use crate::bed::{Bed, assert_says, black_hawk, mad_cat};

const FIRE: Command = Command::Trigger(Weapons::All, true);
const CEASE_FIRE: Command = Command::Trigger(Weapons::All, false);

fn first_cured(bed: &Bed) -> Option<Warning> {
    bed.mech.warnings().into_iter().find(|warning| warning.cure.is_some())
}

/// Presses the first cure every two seconds, and returns those pressed.
fn follow(bed: &mut Bed, seconds: u32) -> Vec<Command> {
    let press = |_| {
        let cure = first_cured(bed).and_then(|warning| warning.cure);
        cure.into_iter().for_each(|cure| _ = bed.order(cure));
        bed.run(2.0);
        cure
    };
    (0..seconds / 2).filter_map(press).collect()
}

fn valves(bed: &Bed) -> [f64; 6] {
    [1, 2, 3, 4, 5, 6].map(|n| bed.number(&format!("loop:{n}/valve")))
}

fn tally(pilot: Pilot, situations: u64) -> Tally {
    let imported = ["lamplighter.mtf", "marsh-heron.ssw"]
        .map(|file| myomer_formats::load(file, "../../examples/import").unwrap().design);
    let designs = [black_hawk().design(), mad_cat().design(), imported[0].clone(), imported[1].clone()];
    let mut tally = Tally::default();
    for (seed, design) in (0..situations).zip(designs.iter().cycle()) {
        let mut dice = Dice::new(seed);
        let situation =
            Situation::new(design, dice.pick(&[Experience::Expert, Experience::Veteran]), &mut dice);
        tally.add(&situation.play(Pilot::ClearsJams), &situation.play(pilot));
    }
    tally
}

#[test]
fn the_cures_gain_and_do_no_harm() {
    let tally = tally(Pilot::FollowsCures, 24);
    assert!(tally.worse == 0 && tally.caused == 0 && tally.mean_gain() >= 0.15, "{tally:?}");
}

#[test]
fn the_engineer_gains_and_does_little_harm() {
    let tally = tally(Pilot::HasEngineer, 200);
    assert!(tally.worse <= 6 && tally.caused == 0 && tally.mean_gain() >= 0.15, "{tally:?}");
}

#[test]
fn a_launcher_that_leaks_a_little_fires_all_its_rounds() {
    for mut bed in black_hawk().seeds(3) {
        follow(bed.hit("SRM1", DamageType::Laser, 0.5).hold("SRM1").step(), 100);
        assert!(bed.events("exploded").is_empty() && bed.word("SRM1/state") == "empty");
    }
}

#[test]
fn an_isolated_launcher_that_overheats_gets_its_cooling_back() {
    let mut bed = black_hawk().rules(|rules| rules.jams = false).spawn();
    bed.hit("SRM1", DamageType::Laser, 0.5).set("set-cooling", "SRM1", false).hold("SRM1");
    bed.until("SRM1-Ammo/state", "cooking");
    let warning = first_cured(&bed).unwrap();
    assert_eq!(
        (warning.problem, warning.cure),
        (Problem::CookOff, Some(Command::SetCooling(bed.part("SRM1"), true)))
    );
    assert_says(warning.effect.unwrap(), "saves SRM1-Ammo");
    follow(&mut bed, 60);
    assert!(bed.events("exploded").is_empty());
}

#[test]
fn a_launcher_that_cannot_be_cooled_is_rested_and_a_veteran_stays_in_auto() {
    let fixture = black_hawk().at(Experience::Veteran).with("SRM1", Key::Conductance, 15000);
    let mut bed = fixture.rules(|rules| rules.jams = false).spawn();
    let (pressed, launcher) = (follow(bed.hold("SRM1").step(), 120), bed.part("SRM1"));
    let modes = pressed.iter().filter(|cure| matches!(cure, Command::PowerMode(..)));
    let rest_and_resume = [PowerMode::Off, PowerMode::Auto].map(|mode| Command::PowerMode(launcher, mode));
    assert_eq!(modes.take(2).copied().collect::<Vec<_>>(), rest_and_resume);
    assert!(bed.events("exploded").is_empty());
}

#[test]
fn a_consumer_is_switched_on_in_its_pilots_mode() {
    for (experience, mode) in
        [(Experience::Veteran, PowerMode::Auto), (Experience::Expert, PowerMode::Manual)]
    {
        let mut bed = black_hawk().at(experience).spawn();
        assert_eq!(follow(bed.power_off("PPC").step(), 4), [Command::PowerMode(bed.part("PPC"), mode)]);
    }
}

#[test]
fn myomers_that_leak_a_little_keep_their_strength() {
    let mut bed = black_hawk().spawn();
    bed.hit("Myomers", DamageType::Laser, 0.3).control("throttle", 1).step();
    for _ in 0..60 {
        follow(&mut bed, 2);
        assert_eq!(bed.number("Myomers/output"), 0.97);
    }
}

#[test]
fn valves_close_as_well_as_open_and_end_where_they_began() {
    let mut bed = mad_cat().spawn();
    follow(bed.order(FIRE).control("throttle", 0.7).step(), 120);
    assert!(valves(&bed).iter().any(|valve| *valve != valves(&bed)[0]), "{:?}", valves(&bed));
    bed.order(CEASE_FIRE).control("throttle", 0);
    for _ in 0..30 {
        follow(bed.run(30.0), 2);
    }
    assert_eq!(valves(&bed), [1.0; 6]);
}

#[test]
fn a_weapon_goes_to_a_cool_generator_that_does_not_drive_the_myomers() {
    for (fixture, hot, wanted) in
        [(black_hawk(), "GeneratorB", "GeneratorD"), (mad_cat(), "GeneratorB", "GeneratorC")]
    {
        let mut bed = fixture.spawn();
        bed.control("throttle", 0.5).hold("PPC").fail("GeneratorA").heat_to(hot, 1700.0).step();
        assert_eq!(
            first_cured(&bed).unwrap().cure,
            Some(Command::SelectGenerator(bed.part("PPC"), bed.part(wanted)))
        );
    }
}

#[test]
fn a_dead_consumer_ranks_above_a_trickle() {
    let mut bed = black_hawk().spawn();
    bed.hit("Laser1", DamageType::Laser, 0.5).press("toggle-generator", "GeneratorA").run(1.0);
    let problems: Vec<_> = bed.mech.warnings().iter().map(|warning| warning.problem).collect();
    assert_eq!(problems, [Problem::NoPower, Problem::Leak]);
}

#[test]
fn no_gear_or_generator_is_advised_where_none_would_do() {
    let mut bed = black_hawk().at(Experience::Standard).spawn();
    (1..=4).for_each(|n| _ = bed.hit(&format!("generator:{n}"), DamageType::Laser, 6.0));
    assert_eq!(bed.step().mech.cures(), []);
    let text = "PPC cannot reach 8000 V: generator A gives 4000 V. Use the other weapons.";
    assert!(bed.warnings().contains(&text.to_owned()), "{:?}", bed.warnings());
}

#[test]
fn a_save_that_calls_a_laser_jammed_gets_no_eject() {
    let mech = black_hawk().spawn().mech;
    let mut saved: serde_json::Value = serde_json::from_str(&mech.save()).unwrap();
    saved["state"]["Laser1"]["jammed"] = true.into();
    assert_eq!(myomer::Mech::load(mech.design(), saved.to_string()).unwrap().cures(), []);
}

#[test]
fn a_wreck_has_only_its_losses() {
    let mut bed = black_hawk().spawn();
    bed.heat_to("PPC", 2100.0).fail("GeneratorA").run(1.0).fail("Gyroscope").step();
    let warnings = bed.mech.warnings();
    assert!(
        warnings.len() == 2 && warnings.iter().all(|it| (it.problem, it.cure) == (Problem::Destroyed, None))
    );
}

#[test]
fn nothing_is_said_of_heat_where_there_is_none() {
    let mut bed = black_hawk().at(Experience::Standard).spawn();
    bed.order(FIRE).order(Command::Flush(true)).set("set-cooling", "PPC", false).set(
        "set-valve",
        "loop:2",
        0,
    );
    assert_eq!(bed.hit("Laser1", DamageType::Laser, 5.0).run(30.0).warnings(), [""; 0]);
}

#[test]
fn a_shorted_generator_is_reported_even_when_nothing_is_on_it() {
    let mut bed = black_hawk().at(Experience::Veteran).spawn();
    assert_eq!(bed.press("short", "GeneratorA").run(2.0).warnings(), ["GeneratorA is shorted. Wait for it."]);
}

#[test]
fn a_shutdown_is_announced_with_its_time_and_a_cure_says_what_it_costs_and_changes() {
    let mut bed = black_hawk().spawn();
    let warnings = bed.hold("Laser1").hold("Laser2").run(20.0).mech.warnings();
    let warning = warnings.iter().find(|warning| warning.part == bed.part("GeneratorB")).unwrap();
    assert_says(&warning.text, "and will shut down. ");
    assert_says(&warning.text, ", which ");
    assert_says(warning.effect.as_ref().unwrap(), "damage +");
    assert_eq!(bed.until("GeneratorB/heat_level", "failure"), myomer::ticks(warning.due.unwrap()));
}

#[test]
fn a_coolant_pod_is_kept_until_the_mech_is_hot() {
    let pod = [(Key::Reserve, 4.0), (Key::RefillTime, 0.0), (Key::Chill, 0.15)];
    let mut bed = black_hawk().device("Pod", "once", &pod).spawn();
    let fire_it = Command::Switch(bed.part("Pod"), true);
    assert!(!follow(bed.order(FIRE).step(), 10).contains(&fire_it));
    assert_eq!(follow(&mut bed, 90).iter().filter(|cure| **cure == fire_it).count(), 1);
}

#[test]
fn a_device_that_costs_too_much_heat_is_switched_off_and_later_on_again() {
    let keys = [(Key::GeneratorHeat, 1.5), (Key::Jamming, 0.6)];
    let mut bed = black_hawk().device("Stealth", "toggle", &keys).with("Stealth", Key::StartOn, true).spawn();
    let pressed = follow(bed.order(FIRE).step(), 90);
    assert!(pressed.contains(&Command::Switch(bed.part("Stealth"), false)), "{pressed:?}");
    follow(bed.order(CEASE_FIRE).run(300.0), 20);
    assert!(bed.is("Stealth/switched_on"));
}

#[test]
fn a_sprint_is_questioned_only_when_it_may_wreck_its_device() {
    let keys = [(Key::RunningHeat, 0.5), (Key::FailureRisk, 0.001), (Key::Speed, 0.3)];
    let mut bed = black_hawk().device("MASC", "toggle", &keys).with("MASC", Key::Conductance, 2e4).spawn();
    let stop = (Problem::Hot, Command::Switch(bed.part("MASC"), false));
    assert!(!bed.set("switch", "MASC", true).run(1.0).mech.cures().contains(&stop));
    bed.until("MASC/heat_level", "degraded");
    assert_eq!(bed.mech.cures().first(), Some(&stop));
    assert_says(&bed.warnings()[0], "It may wreck itself. Switch it off");
}

#[test]
fn no_cure_is_offered_for_its_costs_alone() {
    let is_a_cost = |change: &str| change.starts_with("damage -") || change.starts_with("costs ");
    let mut with_a_cost = 0;
    for fixture in [black_hawk(), mad_cat()] {
        let mut bed = fixture.spawn();
        bed.order(FIRE).control("throttle", 1).hit("Condenser2", DamageType::Laser, 1.0).step();
        for _ in 0..45 {
            for effect in bed.mech.warnings().into_iter().filter_map(|warning| warning.effect) {
                assert!(!effect.split("; ").all(is_a_cost), "{effect}");
                with_a_cost += usize::from(effect.split("; ").any(is_a_cost));
            }
            follow(&mut bed, 2);
        }
    }
    assert!(with_a_cost > 0);
}
