use std::fs;

use myomer::{Command, MODEL_VERSION, ticks};
use myomer_arena::{Arena, Playback, Recorder, Recording, RecordingError, Scenario, Summary, Tally, Terrain};

use crate::bed::{cat, fixture, hawk, played};

/// Returns the file, and the summary after each whole second.
fn record(scenario: &Scenario, seconds: f64) -> (Vec<u8>, Vec<Summary>) {
    let mut arena = Arena::new(scenario).unwrap();
    let (mut tally, mut recorder) = (Tally::new(&arena), Recorder::new(Vec::new(), &arena).unwrap());
    let mut summaries = vec![tally.summary(&arena)];
    while arena.tick() < ticks(seconds) {
        if arena.tick() == 100 {
            arena.command(0, Command::Flush(true)).unwrap();
            arena.command(1, Command::Target(None)).unwrap();
        }
        arena.step();
        tally.observe(&arena);
        recorder.record(&arena, &tally).unwrap();
        summaries.extend(arena.tick().is_multiple_of(60).then(|| tally.summary(&arena)));
    }
    summaries.push(tally.summary(&arena));
    (recorder.finish(&arena, &tally).unwrap(), summaries)
}

fn short() -> (Vec<u8>, Vec<Summary>) {
    record(&Scenario::duel(&hawk(), &hawk(), 3), 3.5)
}

fn summary_of(bytes: &[u8]) -> Result<Summary, RecordingError> {
    Recording::open(bytes)?.summary()
}

/// The same file with its text edited, and checksums to match.
fn edited(bytes: &[u8], edit: impl Fn(String) -> String) -> Vec<u8> {
    let (mut rest, mut stream) = (&bytes[12..], Vec::new());
    while let Some((head, body)) = rest.split_at_checked(12) {
        let (content, after) = body.split_at(u32::from_le_bytes(head[..4].try_into().unwrap()) as usize);
        stream.extend(content);
        rest = after;
    }
    // An empty last block, which the recorder's stream never has.
    stream.extend([1, 0, 0, 0xff, 0xff]);
    let text = miniz_oxide::inflate::decompress_to_vec(&stream).unwrap();
    let content = miniz_oxide::deflate::compress_to_vec(edit(String::from_utf8(text).unwrap()).as_bytes(), 1);
    let head = [content.len() as u32, crc32fast::hash(&content)].map(u32::to_le_bytes).concat();
    [&bytes[..12], &head, &crc32fast::hash(&head).to_le_bytes(), &content].concat()
}

#[test]
fn a_recording_shows_and_verifies_a_fight() {
    let (bytes, summaries) =
        record(&Scenario::duel(&hawk(), &myomer_formats::stock("mad-cat").unwrap(), 5), 30.5);
    assert_eq!(summary_of(&bytes).unwrap(), *summaries.last().unwrap());

    let mut recording = Recording::open(bytes.as_slice()).unwrap();
    let verified = recording.verify().unwrap();
    assert_eq!((verified.ticks, verified.divergence, recording.is_complete()), (1830, None, true));

    let recording = Recording::open(bytes.as_slice()).unwrap();
    let tank = recording.mechs()[0]
        .attributes()
        .iter()
        .position(|attribute| attribute.path == "Reservoir/coolant")
        .unwrap();
    let seconds: Vec<_> = recording.map(Result::unwrap).collect();
    assert_eq!(seconds.len(), 32);
    assert_eq!(seconds[1].samples[0][tank], 6.0);
    assert!(
        seconds[2].samples[0][tank] < 6.0
            && seconds[2].events().any(|event| event["event"] == "flush-started")
    );
}

#[test]
fn samples_are_rounded_as_they_say_and_exact_when_simulated_again() {
    let scenario = Scenario::duel(&hawk(), &cat(), 5);
    let (bytes, _) = record(&scenario, 20.0);
    let open = || Recording::open(bytes.as_slice()).unwrap();
    let (stored, exact) = (open().last().unwrap().unwrap(), open().exact_seconds().last().unwrap().unwrap());
    let arena = Playback::new(open()).unwrap().arena_at(ticks(20.0));
    let mech = &arena.mechs()[1];
    let live: Vec<f64> = mech.design().attributes().iter().map(|attribute| mech.number(*attribute)).collect();
    assert_eq!(exact.samples[1], live);
    assert_ne!(stored.samples[1], live);
    for ((attribute, stored), live) in open().mechs()[1].attributes().iter().zip(&stored.samples[1]).zip(live)
    {
        let last_decimal = 0.1_f64.powi(attribute.decimals.unwrap().into());
        assert!((stored - live).abs() <= 0.5001 * last_decimal, "{}: {stored} for {live}", attribute.path);
    }
}

#[test]
fn a_long_fight_takes_under_60_kb_for_each_mech_and_minute_and_keeps_its_whole_summary() {
    let mut scenario = Scenario::duel(&cat(), &cat(), 1);
    scenario.respawn = Some(8.0);
    let (bytes, summaries) = record(&scenario, 180.0);
    assert!(bytes.len() / (2 * 3) < 60_000, "{} bytes", bytes.len());
    assert_eq!(summary_of(&bytes).unwrap(), *summaries.last().unwrap());
    for cut in [bytes.len() / 3, bytes.len() * 2 / 3] {
        assert!(summaries.contains(&summary_of(&bytes[..cut]).unwrap()));
    }
}

#[test]
fn a_cut_anywhere_opens_up_to_the_last_whole_second() {
    let (bytes, summaries) = short();
    let mut reached = Vec::new();
    for length in (8..bytes.len()).step_by(97) {
        match summary_of(&bytes[..length]) {
            Ok(summary) => reached.push(summaries.iter().position(|known| *known == summary).unwrap()),
            Err(error) => assert!(reached.is_empty() && matches!(error, RecordingError::NoHeader), "{error}"),
        }
    }
    reached.dedup();
    assert_eq!(reached[..4], [0, 1, 2, 3]);
    let mut cut = Recording::open(&bytes[..bytes.len() - 1]).unwrap();
    assert_eq!((cut.verify().unwrap().ticks, cut.is_complete()), (210, false));
}

#[test]
fn zeros_left_by_a_power_cut_count_as_the_end() {
    let (bytes, _) = short();
    for cut in [bytes.len() / 2, bytes.len() * 3 / 4] {
        let zeroed = [&bytes[..cut], &[0; 16_384]].concat();
        assert_eq!(summary_of(&zeroed).unwrap(), summary_of(&bytes[..cut]).unwrap());
    }
}

#[test]
fn a_flipped_byte_is_refused() {
    let (bytes, _) = short();
    for at in (0..40).chain((40..bytes.len()).step_by(499)).chain(bytes.len() - 30..bytes.len()) {
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x10;
        assert!(summary_of(&flipped).is_err(), "byte {at}");
    }
}

#[test]
fn a_newer_format_says_so() {
    let (mut bytes, _) = short();
    bytes[8] = 4;
    assert!(summary_of(&bytes).unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_changed_model_still_shows_and_verify_names_the_first_difference() {
    let (bytes, summaries) = short();
    let changed = edited(&bytes, |text| {
        text.replace("coolant_capacity = 20\\n", "coolant_capacity = 20\\nsquirt_mass = 0.4\\n")
    });
    assert_eq!(summary_of(&changed).unwrap(), *summaries.last().unwrap());
    let divergence = Recording::open(changed.as_slice()).unwrap().verify().unwrap().divergence.unwrap();
    assert_eq!((divergence.tick, divergence.sample_tick), (101, 120));
    assert!(divergence.attributes.iter().any(|each| each.path == "a/Reservoir/coolant"));
    assert!(divergence.attributes.iter().all(|each| each.path.starts_with("a/")));
}

#[test]
fn records_that_pass_their_checksums_are_still_checked() {
    let (bytes, _) = short();
    let many_weapons = format!("\"weapons\":[{}", "{},".repeat(300));
    for (from, to, words) in [
        ("\"designs\":1", "\"designs\":4000000000", "limit"),
        ("\"design\":0", "\"design\":7", "no design"),
        ("{\"summary\":[60,", "{\"summary\":[9000000000,", "out of place"),
        ("{\"changes\":[", "{\"changes\":[1,", "out of place"),
        ("{\"mech\":{", "{\"edit\":{", "out of place"),
        ("{\"edit\":{", "{\"edit\":{\"zones\":{\"4000000000\":1},", "does not fit"),
        ("\"weapons\":[", &many_weapons, "limits of a design"),
        ("{\"digests\"", "{\"digest\"", "does not parse"),
    ] {
        let error = summary_of(&edited(&bytes, |text| text.replace(from, to))).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn the_scenario_and_recording_of_the_first_release_open() {
    let scenario = Scenario::load(fixture("frozen/v1/scenario.toml")).unwrap().scenario;
    assert_eq!(
        (scenario.seed, scenario.respawn, scenario.ground.fog, scenario.rules.jams),
        (42, Some(5.0), true, false)
    );
    assert_eq!(
        (scenario.mechs[0].script.len(), scenario.mechs[1].team_name(), scenario.ground.obstacles.len()),
        (5, "blue", 1)
    );

    let bytes = fs::read(fixture("frozen/v1/fight.recording")).unwrap();
    let mut recording = Recording::open(bytes.as_slice()).unwrap();
    assert_eq!(recording.mechs()[1].design().unwrap().name(), "Black Hawk");
    let summary = recording.summary().unwrap();
    assert_eq!(
        (summary.ticks, summary.seed, summary.mechs[0].name.as_str(), recording.is_complete()),
        (120, 42, "one", true)
    );
    assert_eq!((summary.mechs[0].weapons[3].shots, summary.mechs[0].weapons[3].damage), (1, 35.0));
    assert_eq!(recording.model_version(), 1);
}

#[test]
fn the_mission_and_the_recording_of_the_third_release_open() {
    let arena = played(&Scenario::load(fixture("frozen/v3/scenario.toml")).unwrap().scenario);
    assert_eq!(arena.progress().unwrap().why.unwrap(), "Loop 1 had 17% of the flow.");

    let bytes = fs::read(fixture("frozen/v3/fight.recording")).unwrap();
    let mut recording = Recording::open(bytes.as_slice()).unwrap();
    assert_eq!(Terrain::new(recording.ground()).height([0.0, 300.0]).round(), 60.0);
    let seconds: Vec<_> = recording.by_ref().map(Result::unwrap).collect();
    let flow = recording.mechs()[0].attributes().iter().position(|it| it.path == "Condenser1/flow").unwrap();
    assert_eq!((seconds.len(), seconds[4].samples.len(), seconds[4].samples[0][flow]), (5, 2, 0.167));
    assert!(seconds[2].events().any(|event| event["text"] == "Company."));
    let summary = recording.summary().unwrap();
    assert_eq!((summary.ticks, summary.passed, summary.objectives[0].seconds), (210, Some(false), Some(1.5)));
    assert_eq!((summary.mechs[0].weapons[3].shots, summary.mechs[1].name.as_str()), (1, "two"));
}

/// If this fails, the same commands now give other results: raise `MODEL_VERSION`, and freeze a recording made with it.
#[test]
fn the_frozen_recordings_of_this_model_come_out_the_same() {
    let folders = fs::read_dir(fixture("frozen")).unwrap().map(|folder| folder.unwrap().path());
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|file| file.unwrap().path());
    let mut ticks_verified = 0;
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "recording")) {
        let mut recording = Recording::open(fs::File::open(&path).unwrap()).unwrap();
        if recording.model_version() == MODEL_VERSION {
            let verified = recording.verify().unwrap();
            assert_eq!(verified.divergence, None, "{}", path.display());
            ticks_verified += verified.ticks;
        }
    }
    assert!(ticks_verified >= ticks(60.0), "no minute of fighting is frozen for model {MODEL_VERSION}");
}
