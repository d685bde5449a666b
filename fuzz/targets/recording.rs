#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in [bytes, &myomer_fuzz::recording_of(1, bytes), &myomer_fuzz::recording_of(3, bytes)] {
        if let Ok(mut recording) = myomer_arena::Recording::open(file) {
            std::hint::black_box((recording.verify().ok(), recording.summary().ok()));
        }
    }
});
