use myomer_arena::{Arena, Entrant, Pilot, Playback, Recorder, Recording, Scenario, Tally};
use serde_json::json;

use crate::rig::{ONE, Rig, TWO};

const FIRST_MODEL: &[u8] = include_bytes!("../../../myomer-arena/tests/frozen/v1/fight.recording");

/// Twelve seconds of two bots, whom a third joins, with the digest after every tick.
fn mission() -> (Vec<u8>, Vec<myomer::Digest>) {
    let design = myomer_formats::stock("black-hawk").unwrap();
    let (mut arena, mut bytes) = (Arena::new(&Scenario::duel(&design, &design, 3)).unwrap(), Vec::new());
    let (mut tally, mut recorder) = (Tally::new(&arena), Recorder::new(&mut bytes, &arena).unwrap());
    let mut digests = vec![arena.digest()];
    while arena.tick() < 720 {
        if arena.tick() == 240 {
            let mut late = Entrant::new("late", &design);
            late.pilot = Pilot::Bot;
            arena.join(&late).unwrap();
        }
        arena.step();
        tally.observe(&arena);
        recorder.record(&arena, &tally).unwrap();
        digests.push(arena.digest());
    }
    recorder.finish(&arena, &tally).unwrap();
    (bytes, digests)
}

#[test]
fn any_tick_that_is_sought_is_as_it_was_flown() {
    let (rig, (bytes, digests)) = (Rig::new(), mission());
    rig.post(ONE, "recordings/mission", &bytes).unwrap();
    let playback = Playback::new(Recording::open(bytes.as_slice()).unwrap()).unwrap();
    for tick in [720, 0, 241, 240, 239, 1, 500, 119, 120] {
        assert_eq!(playback.arena_at(tick).digest(), digests[tick as usize], "tick {tick}");
    }
    assert_eq!(playback.arena_at(u64::MAX).tick(), 720);
    assert_eq!(rig.ask_as(TWO, json!({"ask": "overview"})), Ok(json!(null)));
}

#[test]
fn a_recording_that_was_cut_short_plays_its_whole_seconds_and_a_damaged_one_is_refused() {
    let (rig, (mut bytes, _)) = (Rig::new(), mission());
    let cut = rig.post(ONE, "recordings/cut", &bytes[..bytes.len() * 3 / 4]).unwrap();
    assert!(
        cut["is_complete"] == false && cut["why_stored"].is_null() && cut["seconds"].as_f64() > Some(4.0)
    );
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    assert!(rig.post(ONE, "recordings/damaged", &bytes).err().unwrap().text.contains("damaged"));
    assert_eq!(rig.ask(json!({"ask": "overview"})), cut);
}

#[test]
fn a_recording_of_another_model_shows_every_sample_that_it_stores() {
    let rig = Rig::new();
    let overview = rig.post(ONE, "recordings/old", FIRST_MODEL).unwrap();
    assert!(overview["why_stored"].as_str().unwrap().contains("model 1"));

    let track = rig.ask(json!({"ask": "track", "mech": 1}));
    let columns = track["columns"].as_array().unwrap();
    let column = columns.iter().rposition(|it| it["attribute"] == "temperature").unwrap();
    let path = format!("{}/temperature", columns[column]["part"].as_str().unwrap());
    let recording = Recording::open(FIRST_MODEL).unwrap();
    let place = recording.mechs()[1].attributes().iter().position(|it| it.path == path).unwrap();
    let stored: Vec<f32> = recording.map(|second| second.unwrap().samples[1][place] as f32).collect();
    let shown = track["rows"].as_array().unwrap().iter().map(|row| row[1][column].as_f64().unwrap() as f32);
    assert_eq!(shown.collect::<Vec<_>>(), stored);
}
