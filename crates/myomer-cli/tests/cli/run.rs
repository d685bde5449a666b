use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::sandbox::Sandbox;

const SOLO: &str = "format = 1\nduration = 40\n[[mech]]\nname = 'm'\ndesign = 'black-hawk'\nscript = [{ at = 0, do = 'trigger', held = true }]\n[rules]\njams = false\n";
const DUEL: &str = include_str!("../../../../examples/duel.toml");

fn with(scenario: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", scenario);
    sandbox
}

#[test]
fn the_first_example_fires_heats_flushes_and_recovers() {
    let summary = with(include_str!("../../../../examples/first-fire.toml")).run(&["run", "s.toml"]).ok();
    for words in [
        "SRM1 overheats and shuts down",
        "flushes coolant",
        "recovers",
        "First to overheat: SRM1",
        "0.0 of 6.0 in the tank",
    ] {
        assert!(summary.contains(words), "no `{words}` in:\n{summary}");
    }
}

#[test]
fn csv_has_a_row_at_spawn_and_one_for_each_interval() {
    let sandbox = with(SOLO);
    sandbox
        .run(&[
            "run",
            "s.toml",
            "--csv",
            "t.csv",
            "--every",
            "10",
            "--watch",
            "m/panel:4/state",
            "--watch",
            "*/SRM1-Ammo/rounds",
        ])
        .ok();
    let rows = "time,m/SRM1/state,m/SRM1-Ammo/rounds\n0,loaded,15\n10,loading,13\n20,loading,11\n30,loading,9\n40,loading,7\n";
    assert_eq!(sandbox.read("t.csv"), rows);
    let streamed = sandbox.run(&["run", "s.toml", "--csv", "-", "--watch", "m/PPC/charge"]).ok();
    assert_eq!(streamed.lines().count(), 1 + 1 + 2400);
}

#[test]
fn events_are_json_lines() {
    let events = with(SOLO).run(&["run", "s.toml", "--events", "-"]).json_lines();
    let shot = events.iter().find(|event| event["event"] == "fired" && event["subsystem"] == "PPC").unwrap();
    assert_eq!(shot["mech"], "m");
    assert!(
        (shot["damage"].as_f64().unwrap() - 11.78).abs() < 0.01
            && (shot["heat"].as_f64().unwrap() - 10.795).abs() < 0.01
    );
    assert!(events.is_sorted_by_key(|event| myomer::ticks(event["time"].as_f64().unwrap())));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let csv = with(&SOLO.replace("'m'", "'=A1,\"x\"'"))
        .run(&["run", "s.toml", "--csv", "-", "--every", "40", "--watch", "*/mech/alive"])
        .ok();
    assert_eq!(csv, "time,\"'=A1,\"\"x\"\"/mech/alive\"\n0,true\n40,true\n");
}

#[test]
fn a_failed_run_leaves_old_files_alone() {
    let sandbox = with(SOLO);
    sandbox.write("old.csv", "kept");
    sandbox.write("bad.toml", SOLO.replace("trigger", "triger"));
    sandbox.run(&["run", "bad.toml", "--csv", "old.csv"]).fails(1, "did you mean `trigger`");
    sandbox.run(&["run", "s.toml", "--csv", "old.csv", "--events", "nowhere/e.jsonl"]).fails(1, "no folder");
    sandbox
        .run(&["run", "s.toml", "--csv", "old.csv", "--watch", "m/PPC/temprature"])
        .fails(2, "did you mean `m/PPC/temperature`");
    sandbox.run(&["run", "s.toml", "--csv", "old.csv", "--every", "nan"]).fails(2, "above 0");
    sandbox.run(&["run", "s.toml", "--csv", "s.toml"]).fails(2, "is an input");
    sandbox.run(&["run", "s.toml", "--csv", "-", "--json"]).fails(2, "only one");
    if cfg!(target_os = "linux") {
        sandbox
            .run(&["run", "s.toml", "--record", "old.csv", "--events", "/dev/full"])
            .fails(1, "No space left");
    }
    assert_eq!(sandbox.read("old.csv"), "kept");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 3);
}

#[test]
fn a_reader_that_leaves_does_not_cost_the_other_files() {
    let sandbox = with(SOLO);
    let mut run = sandbox
        .command(&["run", "s.toml", "--csv", "-", "--record", "r"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    drop(run.stdout.take());
    assert!(run.wait().unwrap().success());
    assert_eq!(sandbox.run(&["replay", "r", "--json"]).json()["ticks"], 2400);
}

#[test]
fn replay_gives_the_summary_of_the_run() {
    let sandbox = with(&DUEL.replace("600", "20"));
    let ran = sandbox.run(&["run", "s.toml", "--seed", "9", "--record", "r", "--json"]).json();
    assert_eq!((&ran["ticks"], &ran["winner"], &ran["seed"]), (&1200.into(), &Value::Null, &9.into()));
    assert_eq!(sandbox.run(&["replay", "r", "--json"]).json(), ran);
    assert_eq!(sandbox.run(&["replay", "r"]).ok(), sandbox.run(&["run", "s.toml", "--seed", "9"]).ok());
    assert!(sandbox.run(&["replay", "r", "--verify"]).ok().contains("all 1200 ticks"));

    let mut bytes = fs::read(sandbox.path("r")).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    sandbox.write("r", bytes);
    sandbox.run(&["replay", "r"]).fails(1, "damaged");
    sandbox.run(&["replay", "s.toml"]).fails(1, "not a Myomer recording");
}

#[test]
fn a_killed_run_leaves_a_recording_that_opens() {
    let sandbox = with(&SOLO.replace("40", "86400"));
    let mut run = sandbox.command(&["run", "s.toml", "--record", "r"]).stderr(Stdio::null()).spawn().unwrap();
    while fs::metadata(sandbox.path("r")).map_or(0, |file| file.len()) < 40_000
        && run.try_wait().unwrap().is_none()
    {
        std::thread::sleep(Duration::from_millis(10));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    let replayed = sandbox.run(&["replay", "r", "--verify", "--json"]);
    assert!(replayed.stderr.contains("cut short"));
    let ticks = replayed.json()["ticks"].as_u64().unwrap();
    assert!(ticks > 0 && ticks.is_multiple_of(60));
}

#[test]
fn bench_prints_what_the_baseline_does_whatever_the_threads() {
    let sandbox = with(include_str!("../../../../benches/baseline/workload.toml"));
    for threads in ["1", "2"] {
        let printed = sandbox.run(&["bench", "s.toml", "--copies", "4", "--threads", threads]).ok();
        assert_eq!(printed, "shots 648\ntemperatures 61714.1\n");
    }
}

#[test]
fn the_new_scenario_and_every_example_pass_check_without_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "scenario", "-o", "new.toml"]).ok();
    assert_eq!(sandbox.run(&["check", "new.toml"]).ok(), "new.toml: ok\n");
    assert_eq!(sandbox.run(&["run", "new.toml", "--json"]).json()["finished"], true);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples")).unwrap() {
        let path = entry.unwrap().path().display().to_string();
        assert!(
            !path.ends_with(".toml") || sandbox.run(&["check", &path]).ok().ends_with(": ok\n"),
            "{path}"
        );
    }
}

#[test]
fn attributes_lists_the_catalogue_or_a_design() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run(&["attributes", "mad-cat", "--json"]).json();
    let charge = listed.as_array().unwrap().iter().find(|entry| entry["path"] == "Gauss/charge").unwrap();
    assert_eq!((&charge["unit"], &charge["min"]), (&"V".into(), &0.0.into()));
    assert!(sandbox.run(&["attributes"]).ok().contains("temperature"));
}

#[test]
fn the_built_in_missions_are_listed_and_play_by_name_as_from_their_files() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run(&["missions", "--json"]).json_lines();
    let count = |kind: &str| listed.iter().filter(|line| line["kind"] == kind).count();
    assert_eq!((count("lesson"), count("mission"), &listed[0]["name"]), (8, 3, &"moving".into()));

    sandbox.write("mine.toml", sandbox.run(&["missions", "limp-home"]).ok());
    let [by_name, from_file] = ["limp-home", "mine.toml"]
        .map(|name| sandbox.run(&["run", name, "--pilot", "ace", "--difficulty", "easy", "--json"]).json());
    assert_eq!(by_name, from_file);
    assert_eq!(
        (&by_name["objectives"][0]["result"], &by_name["difficulty"]),
        (&"passed".into(), &"easy".into())
    );
    assert!(by_name["passed"].is_boolean());
    sandbox.run(&["run", "limp-hom"]).fails(1, "`limp-home`");
}

#[test]
fn a_failed_mission_says_why_also_in_its_recording_and_its_report_has_those_who_arrived() {
    let sandbox = Sandbox::new();
    let call = ["run", "hold-the-pass", "--pilot", "none", "--record", "m.recording", "--report", "m.html"];
    let summary = sandbox.run(&call).ok();
    assert!(summary.starts_with("Failed after") && summary.contains("destroyed your"), "{summary}");
    assert!(sandbox.run(&["replay", "m.recording", "--verify"]).ok().starts_with(&summary));
    assert!(sandbox.read("m.html").contains("Scout 1"));
    with(DUEL).run(&["run", "s.toml", "--pilot", "ace"]).fails(2, "no seat");
}
