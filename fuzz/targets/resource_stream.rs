#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for stream in [bytes, &myomer_fuzz::resealed_stream(bytes)] {
        if let Ok(loaded) = myomer_formats::unpack(stream, "fuzz.bin") {
            myomer_formats::inspect(stream, "fuzz.bin").expect("what unpacks can be inspected");
            myomer_fuzz::exercise_design(&loaded.design);
        }
    }
});
