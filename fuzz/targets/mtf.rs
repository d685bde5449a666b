#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match myomer_formats::import::from_bytes(bytes, "fuzz.mtf") {
        Ok(all) => all.iter().take(2).for_each(|imported| myomer_fuzz::exercise_design(&imported.design)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
