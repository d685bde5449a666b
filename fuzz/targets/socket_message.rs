#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::hint::black_box(myomer_cockpit::parse_message(bytes).ok());
});
