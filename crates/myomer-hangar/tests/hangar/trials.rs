use myomer_hangar::Reason;
use myomer_lab::{Contest, DuelOptions, Job};
use serde_json::{Value, json};

use crate::rig::{HAND_WRITTEN, LAMPLIGHTER, ONE, Rig, TWO, on, valve};

fn duel(view: &Value, fights: u64) -> Value {
    json!({"ask": "duel", "design": view["id"], "terms": {"against": null, "fights": fights}})
}

fn verdict(rig: &Rig) -> Value {
    let report = rig.run_trials();
    assert_eq!(report["failure"], Value::Null);
    report["verdict"].clone()
}

#[test]
fn a_duel_with_the_original_is_the_labs_and_its_fights_can_be_watched() {
    let rig = Rig::new();
    let first = rig.bring("l.mtf", LAMPLIGHTER);
    let draft = rig.edit(&first, json!({"set": "gear", "part": "PPC", "to": 1}));
    rig.ask(duel(&draft, 12));
    let verdict = verdict(&rig);

    let mut options = DuelOptions::default();
    options.runs = Some(12);
    let lab =
        Contest::new(vec![rig.design(&draft), rig.design(&first)], options).unwrap().run(Job::new()).unwrap();
    assert_eq!(json!([verdict["sides"][0]["wins"], verdict["sides"][1]["wins"]]), json!(lab.wins));

    let fights = verdict["fights"].as_array().unwrap();
    for fight in [&fights[0], &fights[fights.len() - 1]] {
        let shown = rig.ask(json!({"ask": "watch", "seed": fight["seed"]}));
        let seat = &shown["mechs"][shown["seat"].as_u64().unwrap() as usize];
        assert_eq!(
            [&seat["name"], &shown["seconds"], &shown["why_stored"]],
            [&draft["name"], &fight["seconds"], &Value::Null]
        );
        assert_eq!(shown["winner"] == seat["name"], fight["words"].as_str().unwrap().ends_with("win"));
    }
    let mut shown = rig.ask(json!({"ask": "overview"}));
    shown["number"] = json!(1);
    assert_eq!(rig.reopen().ask(json!({"ask": "overview"})), shown, "it outlasts a reopening");
}

#[test]
fn a_seat_runs_one_trial_at_a_time_and_only_it_can_cancel_that() {
    let rig = Rig::new();
    let view = rig.bring("l.mtf", LAMPLIGHTER);
    assert_eq!(rig.ask_as(ONE, duel(&view, 20_001)).unwrap_err().reason, Reason::Limit);
    rig.ask(duel(&view, 20_000));
    assert_eq!(rig.ask_as(TWO, json!({"ask": "cancel"})), Ok(Value::Null));
    assert!(rig.ask_as(ONE, duel(&view, 2)).unwrap_err().text.contains("cancel"));
    let trial = rig.hangar.take_trials().remove(0);
    let number = trial.number;
    let job = Job::new().threads(1).watch(|progress| {
        if progress.done > 1 {
            rig.ask(json!({"ask": "cancel"}));
        }
        rig.hangar.note_progress(number, progress.done, progress.total)
    });
    rig.hangar.finish_trial(number, trial.run(job));
    let stopped = verdict(&rig);
    assert!(
        stopped["extent"].as_str().unwrap().starts_with("Stopped early") && stopped["sides"] != json!([])
    );
    rig.ask(duel(&view, 2));
}

#[test]
fn a_tuning_is_kept_as_one_step_of_the_design_that_it_was_made_for() {
    let rig = Rig::new();
    let shut = rig.edit(&rig.bring("mine.toml", HAND_WRITTEN), valve(0));
    let terms = json!({"aim": "sustained", "refit": false, "trials": 40});
    rig.ask(json!({"ask": "tune", "design": shut["id"], "terms": terms}));
    assert_ne!(verdict(&rig)["changes"], json!([]));

    let keep = |view: &Value| rig.ask_as(ONE, on(view, json!({"ask": "keep"})));
    let changed = rig.edit(&shut, valve(5));
    assert!(keep(&changed).unwrap_err().text.contains("has changed"));
    let renamed = rig.edit(&rig.travel(&changed, -1), json!({"set": "name", "to": "Renamed"}));
    let sustained = |view: &Value| {
        let mut gauges = view["figures"]["gauges"].as_array().unwrap().iter();
        gauges.find(|gauge| gauge["key"] == "sustained_dps").unwrap()["value"].as_f64()
    };
    let kept = keep(&renamed).unwrap();
    assert!(sustained(&kept) > sustained(&shut) && kept["name"] == "Renamed");
    assert_eq!(keep(&kept).unwrap(), kept, "keeping it again changes nothing");
    assert_eq!(rig.travel(&kept, -1)["stamp"], shut["stamp"]);
}
