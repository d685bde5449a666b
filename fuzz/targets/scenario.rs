#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With no slash in it, nor an escape that could spell one, a scenario can only name what is in this folder.
    if bytes.contains(&b'/') || bytes.contains(&b'\\') {
        return;
    }
    match myomer_arena::Scenario::from_bytes(
        bytes,
        "fuzz.toml",
        concat!(env!("CARGO_MANIFEST_DIR"), "/targets"),
    ) {
        Ok(loaded) => {
            let mut arena = myomer_arena::Arena::new(&loaded.scenario).expect("what loads can be played");
            let mut tally = myomer_arena::Tally::new(&arena);
            for _ in 0..100 {
                arena.step();
                tally.observe(&arena);
            }
            assert!(tally.summary(&arena).mechs.iter().all(|mech| mech.score.points.is_finite()));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
