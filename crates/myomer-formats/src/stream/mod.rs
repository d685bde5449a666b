//! The resource stream: a design as a header, a row of fixed records and a block of text.
//!
//! `layout` declares the records and `documented` holds them to the published offsets. `frame` cuts a file
//! into records and checks their seals. `pack`, `unpack` and `inspect` then walk each record's fields, and
//! take the meaning of a field from the rule of its key. `loose` carries the keys that have no field.

mod class;
mod documented;
mod frame;
mod inspect;
mod layout;
mod loose;
mod pack;
mod record;
mod unpack;

pub use frame::is_stream;
pub use inspect::{PackedField, PackedRecord, inspect};
pub use pack::pack;
pub use unpack::unpack;

/// Its first byte is not text and its last is a line end, so a transfer in text mode shows at once.
const MAGIC: [u8; 8] = *b"\x89MYOMER\n";
/// The newest format, which adds the records `PART` and `MORE`. A file with neither is of format 1.
const VERSION: u32 = 2;
/// The slot of the subsystem whose segment index is 0.
const FIRST_SLOT: usize = 2;
/// What a field holds for a key that is not set and has no fixed default, or for a gear that is not there.
const NONE: i32 = -1;

/// The shortest decimal of a stored number, which is the number that was authored.
fn widen(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}
