use myomer::Design;
use myomer::design::Key;
use myomer_formats::refit::RecordSheet;
use myomer_lab::{Aim, Contest, DuelOptions, Job, TuneOptions, Tuning, tune, tune_against};

use crate::samples::{armoured, mad_cat};

fn for_wins(trials: u64) -> TuneOptions {
    let mut options = TuneOptions::default();
    (options.aim, options.trials) = (Aim::Wins, trials);
    options
}

/// A stock design in which everything drains into the first loop. Nothing else is changed.
fn miswired() -> Design {
    let mut blueprint = mad_cat().blueprint().clone();
    for table in &mut blueprint.subsystems {
        if table.text(Key::Link).is_some_and(|link| link.starts_with("Condenser")) {
            table.set(Key::Link, "Condenser1");
        }
    }
    Design::new(blueprint).unwrap()
}

/// Of the decided fights, on seeds that tuning has not seen.
pub(crate) fn share(design: &Design, against: &Design, runs: u64) -> f64 {
    let mut options = DuelOptions::default();
    options.runs = Some(runs);
    let wins =
        Contest::new(vec![design.clone(), against.clone()], options).unwrap().run(Job::new()).unwrap().wins;
    wins[0] as f64 / (wins[0] + wins[1]) as f64
}

#[test]
fn a_miswired_design_is_mended_and_the_duel_is_told_first() {
    assert!(share(&mad_cat(), &miswired(), 100) > 0.55, "the miswiring has to lose fights");
    let (tuned, tuning) = tune(&miswired(), &for_wins(400), Job::new()).unwrap();
    assert!(tuning.finding().starts_with("The tuned Mad Cat beats the original, "), "{}", tuning.finding());
    assert!(share(&tuned, &miswired(), 100) > 0.55);
    let gains: f64 = tuning.changes.iter().map(|change| change.gain).sum();
    assert!((tuning.before.rating + gains - tuning.after.rating).abs() < 1e-9);
    assert_eq!(serde_json::from_str::<Tuning>(&serde_json::to_string(&tuning).unwrap()).unwrap(), tuning);
}

#[test]
fn a_gain_that_fresh_fights_cannot_confirm_is_not_claimed() {
    let mut options = for_wins(100);
    options.runs = Some(2);
    let (same, tuning) = tune(&miswired(), &options, Job::new().threads(1)).unwrap();
    assert_eq!((&same, tuning.improved, tuning.changes.len()), (&miswired(), false, 0));
    assert!(tuning.finding().starts_with("No better wiring") && tuning.fights > 0);
    assert_eq!((same, tuning), tune(&miswired(), &options, Job::new().threads(3)).unwrap());
}

#[test]
fn beating_the_original_is_not_enough_against_a_field() {
    // No wiring wins a fight against this, so none is a gain.
    let field = [armoured(&mad_cat(), 50.0)];
    let (same, tuning) = tune_against(&miswired(), &field, &for_wins(60), Job::new()).unwrap();
    assert_eq!((same, tuning.improved, tuning.opponents), (miswired(), false, 1));
    let refusal = tune_against(&miswired(), &field, &TuneOptions::default(), Job::new()).unwrap_err();
    assert!(refusal.to_string().contains("`against`"));
}

#[test]
fn a_cancelled_search_gives_the_original() {
    let (same, tuning) =
        tune(&miswired(), &for_wins(1_000_000), Job::new().watch(|now| now.done < 20)).unwrap();
    assert_eq!((same, tuning.improved, tuning.finished), (miswired(), false, false));
}

#[test]
fn a_refit_trades_equal_tons_and_wins() {
    let file = include_bytes!("../../../../examples/import/lamplighter.mtf");
    let original = myomer_formats::from_bytes(file, "lamplighter.mtf").unwrap().design;
    let mut options = for_wins(120);
    options.refit = true;
    let (tuned, tuning) = tune(&original, &options, Job::new()).unwrap();
    assert!(
        tuning.trades[0].starts_with("drop ") && tuning.trades[0].contains(", add "),
        "{}",
        tuning.finding()
    );
    assert!(share(&tuned, &original, 60) > 0.57);
    let tons = |design| {
        let sheet = RecordSheet::of(design).unwrap();
        sheet.items.iter().map(|item| item.tons).sum::<f64>() + f64::from(sheet.heat_sinks) + sheet.armor_tons
    };
    assert_eq!(tons(&tuned), tons(&original));
}
