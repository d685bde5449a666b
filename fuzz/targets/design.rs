#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match myomer_formats::from_bytes(bytes, "fuzz.toml") {
        Ok(loaded) => myomer_fuzz::exercise_design(&loaded.design),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
