#![no_main]

use myomer_room::{LocalRoom, Setup};

// Each line is a message. Two seats take turns, and the room beats after each.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut room = LocalRoom::new(Setup { seats: 2, ..Setup::default() });
    for seat in [1, 2] {
        room.hear(seat, &format!(r#"{{"type":"hello","protocol":1,"seat":{seat}}}"#));
    }
    for (line, seat) in text.lines().take(24).zip([1, 2].repeat(12)) {
        room.hear(seat, line);
        for (_, message) in room.beat(false) {
            serde_json::from_str::<serde_json::Value>(&message).expect("every message is JSON");
        }
    }
});
