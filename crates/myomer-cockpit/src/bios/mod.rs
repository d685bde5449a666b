//! DCS-BIOS, as plain logic: the protocol that the Arduino library of that name speaks.
//!
//! Out go frames of writes to 16-bit words: `map` says what is where, `gauges` reads it from a mech, and `stream`
//! frames what has changed. In come lines of text, which `lines` reads. A `console` joins the two for one board.

mod console;
#[cfg(test)]
mod cure_tests;
mod field;
mod gauges;
mod lines;
#[cfg(test)]
mod manual;
mod map;
mod stream;
mod wording;

pub(crate) use console::{Console, Switches};
pub(crate) use lines::{Fault, Line, Lines};
pub(crate) use stream::{BAUD_RATES, SYNC, Stream};

/// Reads bytes as the server reads a board's, and frames them as the words of a mech. For fuzzing.
pub fn parse_panel_bytes(bytes: &[u8]) {
    let design = myomer_formats::stock("mad-cat").expect("a stock design");
    let mut stream = Stream::new(*BAUD_RATES.start());
    for line in Lines::default().take(bytes) {
        match line {
            Ok(Line::Order(slot, argument)) => {
                let Some(control) = slot.field.control else { unreachable!("a line names a control") };
                let command = (control.command)(slot, &design, control.position(argument, 0));
                std::hint::black_box(command.map(|json| myomer::Command::from_json(&design, &json).ok()));
            }
            Ok(Line::Baud(baud)) => stream = Stream::new(baud),
            Ok(Line::Token(_) | Line::Release) | Err(_) => {}
        }
    }
    let words = bytes.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair));
    let frame = stream.frame(&words.chain(std::iter::repeat(0)).take(map::WORDS.len()).collect::<Vec<_>>());
    assert!(!frame[SYNC.len()..].windows(SYNC.len()).any(|bytes| bytes == SYNC));
}
