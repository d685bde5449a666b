//! The scenarios under `tests/conformance`, against the traces that the model's text gives.
//!
//! A value passes if it shows within two ticks of its time: a word exactly, a number within 0.2% or 0.002.

use std::fs;
use std::path::Path;

use myomer::{Reading, ticks};
use myomer_arena::{Arena, Scenario};

use crate::bed::fixture;

const SLACK_TICKS: u64 = 2;

fn agrees(wanted: &str, found: Reading) -> bool {
    match (wanted.parse::<f64>(), found) {
        (Ok(wanted), Reading::Number(found)) => (found - wanted).abs() <= (0.002 * wanted.abs()).max(0.002),
        _ => wanted == found.to_string(),
    }
}

fn first_difference(scenario: &Scenario, trace: &Path) -> Option<String> {
    let text = fs::read_to_string(trace).unwrap();
    let mut rows = text.lines().map(|line| line.split(',').collect::<Vec<_>>());
    let mut arena = Arena::new(scenario).unwrap();
    let all = arena.columns(&["*"]).unwrap();
    let columns: Vec<_> = rows.next().unwrap()[1..]
        .iter()
        .map(|path| all.iter().find(|column| column.path == *path).unwrap())
        .collect();
    for row in rows {
        let tick = ticks(row[0].parse().unwrap());
        let mut unmet: Vec<_> = columns.iter().zip(&row[1..]).collect();
        loop {
            if arena.tick() + SLACK_TICKS >= tick {
                unmet.retain(|(column, wanted)| !agrees(wanted, arena.read(column)));
            }
            if arena.tick() == tick + SLACK_TICKS {
                break;
            }
            arena.step();
        }
        if let Some((column, wanted)) = unmet.first() {
            return Some(format!("{} at {} s is {}, not {wanted}", column.path, row[0], arena.read(column)));
        }
    }
    None
}

#[test]
fn every_case_follows_its_trace() {
    let paths = fs::read_dir(fixture("conformance")).unwrap().map(|entry| entry.unwrap().path());
    let traces: Vec<_> = paths.filter(|path| path.extension().unwrap() == "csv").collect();
    assert_eq!(traces.len(), 16);
    for trace in traces {
        let scenario = Scenario::load(trace.with_extension("toml")).unwrap().scenario;
        assert_eq!(first_difference(&scenario, &trace), None, "{}", trace.display());
    }
}

#[test]
fn a_slightly_warmer_day_is_noticed() {
    let mut scenario = Scenario::load(fixture("conformance/sustained-fire.toml")).unwrap().scenario;
    scenario.ambient += 3.0;
    assert!(first_difference(&scenario, &fixture("conformance/sustained-fire.csv")).is_some());
}
