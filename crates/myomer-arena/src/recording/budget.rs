//! How much a recording may ask its reader to hold. The writer keeps the same account, so what it writes opens.

use super::records::Record;

/// What holding a record, an attribute or a word costs besides its text, roughly.
const RECORD_BYTES: usize = 64;
const ATTRIBUTE_BYTES: usize = 128;
const WORD_BYTES: usize = 32;

pub(super) struct Budget {
    left: usize,
    overrun: &'static str,
}

impl Budget {
    pub(super) fn for_header() -> Self {
        Self { left: 192 << 20, overrun: "its designs come to more than the limit of 192 MiB" }
    }

    pub(super) fn for_second() -> Self {
        Self { left: 128 << 20, overrun: "one of its seconds comes to more than the limit of 128 MiB" }
    }

    /// Charges a record whose line has `length` bytes.
    pub(super) fn charge(&mut self, record: &Record, length: usize) -> Result<(), &'static str> {
        let cost = match record {
            // Their count and length are fixed by the header.
            Record::Sample(_) => 0,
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
        self.left = self.left.checked_sub(cost).ok_or(self.overrun)?;
        Ok(())
    }
}
