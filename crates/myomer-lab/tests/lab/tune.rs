use myomer::design::Key;
use myomer::{Design, EventKind, Family};
use myomer_lab::{Aim, Job, LabOptions, TuneOptions, Tuning, analyse, tune};

use crate::samples::{black_hawk, events, firing, mad_cat, with};

pub(crate) fn tuned(design: &Design, aim: Aim, trials: u64, threads: usize) -> (Design, Tuning) {
    let mut options = TuneOptions::default();
    (options.aim, options.trials) = (aim, trials);
    tune(design, &options, Job::new().threads(threads)).unwrap()
}

/// Everything that tuning may not touch.
fn hardware(design: &Design) -> myomer::design::Blueprint {
    let mut blueprint = design.blueprint().clone();
    for table in &mut blueprint.subsystems {
        [Key::Valve, Key::StartGear, Key::Link, Key::Generator].into_iter().for_each(|key| table.unset(key));
    }
    blueprint
}

#[test]
fn the_stock_designs_gain_a_quarter_and_lose_nothing() {
    for original in [black_hawk(), mad_cat()] {
        let (better, tuning) = tuned(&original, Aim::Sustained, 100, 2);
        let better =
            myomer_formats::from_bytes(myomer_formats::to_toml(&better).as_bytes(), "a.toml").unwrap().design;
        let [before, after] =
            [&original, &better].map(|it| analyse(it, &LabOptions::default()).unwrap().figures);
        assert!(after.sustained_dps >= 1.25 * before.sustained_dps, "{}", tuning.finding());
        assert!(after.first_minute_dps >= before.first_minute_dps);
        assert!(after.time_to_cook_off.is_none() || before.time_to_cook_off.is_some());
        assert_eq!((tuning.before.aim, tuning.after.aim), (before.sustained_dps, after.sustained_dps));
        let gains: f64 = tuning.changes.iter().map(|change| change.gain).sum();
        assert!((gains - (after.sustained_dps - before.sustained_dps)).abs() < 1e-9);
        assert_eq!(hardware(&better), hardware(&original));

        let vital = ["Sensor", "Myomers"].map(|name| better.part(name).ok());
        let is_loss = |kind| matches!(kind, EventKind::Shutdown | EventKind::PowerLost);
        let long_run = events(firing(&better, 0, false), 1200.0);
        assert!(!long_run.iter().any(|event| vital.contains(&event.part) && is_loss(event.kind)));

        let mut loops = better.parts(Family::BODY).filter_map(|part| better.follow(part, Key::Link));
        assert!(loops.all(|link| better.table(link).number(Key::Valve) != Some(0.0)));

        let differs = |part: &_| original.table(*part) != better.table(*part);
        for name in original.parts(Family::SUBSYSTEM).filter(differs).map(|part| original.part_name(part)) {
            assert!(tuning.changes.iter().any(|change| change.part == name), "{name} is not listed");
        }
    }
}

#[test]
fn threads_change_nothing_and_another_aim_is_raised() {
    let (design, tuning) = tuned(&black_hawk(), Aim::Endurance, 40, 1);
    assert_eq!((design, tuning.clone()), tuned(&black_hawk(), Aim::Endurance, 40, 3));
    assert!(tuning.after.time_to_overheat > tuning.before.time_to_overheat);
    assert!(tuning.after.sustained_dps >= tuning.before.sustained_dps);
    assert_eq!(serde_json::from_str::<Tuning>(&serde_json::to_string(&tuning).unwrap()).unwrap(), tuning);
}

#[test]
fn it_says_so_when_nothing_is_better() {
    let harmless =
        ["PPC", "Laser1", "Laser2"].iter().fold(black_hawk(), |it, name| with(&it, name, Key::ShotDamage, 0));
    let harmless = with(&with(&harmless, "SRM1-Ammo", Key::Rounds, 1), "SRM2-Ammo", Key::Rounds, 1);
    let (same, tuning) = tuned(&harmless, Aim::Sustained, 40, 2);
    assert_eq!((same, tuning.improved, tuning.changes.len()), (harmless, false, 0));
    assert!(tuning.finding().starts_with("No better wiring"));
}

#[test]
fn a_cancelled_search_says_that_it_is_unfinished() {
    let job = Job::new().watch(|now| now.done < 5);
    let mut options = TuneOptions::default();
    options.trials = 1_000_000;
    let (_, tuning) = tune(&black_hawk(), &options, job).unwrap();
    assert!(!tuning.finished && (5..options.trials).contains(&tuning.trials));
}

#[test]
fn every_aim_ends_with_a_duel_that_can_be_played_again() {
    let (better, tuning) = tuned(&black_hawk(), Aim::Sustained, 40, 2);
    let duel = tuning.duel.clone().unwrap();
    let again = myomer_lab::Contest::new(vec![better, black_hawk()], duel.options.clone()).unwrap();
    assert_eq!(again.run(Job::new()).unwrap(), duel);
    let first_sentence = tuning.finding().split(". ").next().unwrap().to_owned();
    assert!(first_sentence.ends_with(&format!("the original, {} to {}", duel.wins[0], duel.wins[1])));
}

#[test]
fn a_wiring_that_clearly_loses_is_taken_only_on_request() {
    let heron = include_bytes!("../../../../examples/import/marsh-heron.ssw");
    let original = myomer_formats::from_bytes(heron, "heron.ssw").unwrap().design;
    let mut options = TuneOptions::default();
    (options.trials, options.runs, options.range) = (40, Some(100), Some(150.0));
    let (kept, refusal) = tune(&original, &options, Job::new()).unwrap();
    assert!(kept == original && !refusal.improved && refusal.changes.is_empty());

    options.allow_losing = true;
    let (taken, tuning) = tune(&original, &options, Job::new()).unwrap();
    let wins = tuning.duel.unwrap().wins;
    assert!(taken != original && tuning.after.aim > tuning.before.aim && wins[0] < wins[1]);
    assert_eq!(refusal.lost_duel, Some([wins[0], wins[1]]));
    assert!(refusal.finding().contains(&format!("loses to the original, {} to {}", wins[0], wins[1])));
}

#[test]
fn a_tuning_that_the_first_release_wrote_still_opens() {
    let stored: Tuning = serde_json::from_str(include_str!("../frozen/v1/tuning.json")).unwrap();
    assert!(stored.finding().starts_with("Black Hawk: ") && stored.finding().contains("from 1.13 to"));
}
