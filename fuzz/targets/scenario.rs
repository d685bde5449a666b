#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match myomer_arena::Scenario::from_bytes_alone(bytes, "fuzz.toml", Default::default()) {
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
