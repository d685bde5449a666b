#![no_main]

use std::sync::Arc;

use myomer_hangar::{Hangar, MemoryStorage, Owner, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let hangar = Hangar::open(Setup::new(Arc::new(MemoryStorage::default())));
    let search = serde_json::json!({ "ask": "search", "query": { "text": text } }).to_string();
    for request in [text, &search] {
        std::hint::black_box(hangar.post(Owner::Seat(1), "ask", request.as_bytes()).is_ok());
    }
});
