//! Readings and ready-made JSON inside a message.

use myomer::Reading;
use serde::{Serialize, Serializer};

/// Readings by key, in their order.
#[derive(Default)]
pub struct Values<'a>(pub Vec<(&'a str, Reading)>);

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

/// JSON that has been written already.
pub(crate) type Raw = Box<serde_json::value::RawValue>;

pub(crate) fn raw(value: &impl Serialize) -> Raw {
    serde_json::value::to_raw_value(value).expect("every key is text")
}
