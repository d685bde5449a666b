//! How much a recording may ask its reader to hold. The writer keeps the same account, so what it writes opens.

use super::records::Record;

/// What holding a record, an attribute or a word costs besides its text, roughly.
const RECORD_BYTES: usize = 64;
const ATTRIBUTE_BYTES: usize = 128;
const WORD_BYTES: usize = 32;

const FOR_DESIGNS: usize = 192 << 20;
const FOR_SECOND: usize = 128 << 20;

/// Bytes that are spent so far.
#[derive(Default)]
pub(super) struct Budget {
    /// On what is held to the end: the header, the designs and the mechs that joined.
    on_designs: usize,
    on_second: usize,
}

impl Budget {
    pub(super) fn start_second(&mut self) {
        self.on_second = 0;
    }

    /// Charges a record whose line has `length` bytes.
    pub(super) fn charge(&mut self, record: &Record, length: usize) -> Result<(), &'static str> {
        let cost = match record {
            // Their count and length are fixed by the header.
            Record::Sample(_) | Record::Changes(_) => 0,
            Record::Design(design) => {
                length
                    + design
                        .attributes
                        .iter()
                        .map(|attribute| ATTRIBUTE_BYTES + WORD_BYTES * attribute.words.len())
                        .sum::<usize>()
            }
            _ => length + RECORD_BYTES,
        };
        let (spent, limit, overrun) =
            if matches!(record, Record::Header(_) | Record::Design(_) | Record::Join(..)) {
                (&mut self.on_designs, FOR_DESIGNS, "its designs come to more than the limit of 192 MiB")
            } else {
                (
                    &mut self.on_second,
                    FOR_SECOND,
                    "one of its seconds comes to more than the limit of 128 MiB",
                )
            };
        *spent += cost;
        if *spent > limit { Err(overrun) } else { Ok(()) }
    }
}
