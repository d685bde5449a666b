#![no_main]

use std::sync::Arc;

use myomer_hangar::{Hangar, MemoryStorage, Owner, Setup};

// The input is a folder: each file's path and then its content, with a zero byte after each.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let pieces: Vec<&str> = text.split('\0').collect();
    let files = pieces
        .as_chunks()
        .0
        .iter()
        .take(12)
        .map(|[path, content]| (path.to_string(), content.as_bytes().to_vec()));
    let hangar = Hangar::open(Setup::new(Arc::new(MemoryStorage::new(files))));
    for request in [r#"{"ask":"search","query":{}}"#, r#"{"ask":"download","design":"seat-1.1"}"#] {
        std::hint::black_box(hangar.post(Owner::Seat(1), "ask", request.as_bytes()).is_ok());
    }
    std::hint::black_box(hangar.take_flights());
});
