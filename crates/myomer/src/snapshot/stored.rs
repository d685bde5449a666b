//! How each type of field is hashed, written and read.

use serde_json::Value as Json;

use crate::PowerMode;
use crate::design::Range;
use crate::heat::HeatLevel;
use crate::ids::{GeneratorId, Id};
use crate::power::{Power, Running};
use crate::vector::Lanes;
use crate::weapons::Readiness;

pub(super) trait Stored: Sized {
    fn feed(&self, hash: &mut impl FnMut(u64));
    fn to_json(&self) -> Json;
    /// `None` if the value is of the wrong type or out of range.
    fn from_json(json: &Json, range: Range) -> Option<Self>;
}

impl Stored for f64 {
    fn feed(&self, hash: &mut impl FnMut(u64)) {
        // Adding zero turns -0 into 0.
        hash((self + 0.0).to_bits());
    }

    fn to_json(&self) -> Json {
        (self + 0.0).into()
    }

    fn from_json(json: &Json, range: Range) -> Option<Self> {
        json.as_f64().filter(|number| range.contains(*number))
    }
}

impl Stored for Lanes {
    fn feed(&self, hash: &mut impl FnMut(u64)) {
        self.iter().for_each(|number| number.feed(hash));
    }

    fn to_json(&self) -> Json {
        self.iter().map(Stored::to_json).collect()
    }

    fn from_json(json: &Json, range: Range) -> Option<Self> {
        let numbers: Option<Vec<f64>> =
            json.as_array()?.iter().map(|item| f64::from_json(item, range)).collect();
        numbers?.try_into().ok()
    }
}

impl Stored for Option<u32> {
    fn feed(&self, hash: &mut impl FnMut(u64)) {
        hash(self.map_or(u64::MAX, u64::from));
    }

    fn to_json(&self) -> Json {
        (*self).into()
    }

    fn from_json(json: &Json, range: Range) -> Option<Self> {
        if json.is_null() { Some(None) } else { u32::from_json(json, range).map(Some) }
    }
}

/// Counted from 1, as in `generator:N`.
impl Stored for GeneratorId {
    fn feed(&self, hash: &mut impl FnMut(u64)) {
        hash(self.index() as u64);
    }

    fn to_json(&self) -> Json {
        (self.index() + 1).into()
    }

    fn from_json(json: &Json, range: Range) -> Option<Self> {
        Some(Self::new(u32::from_json(json, range)?.checked_sub(1)? as usize))
    }
}

macro_rules! stored_plainly {
    ($($type:ty),+) => {$(
        impl Stored for $type {
            fn feed(&self, hash: &mut impl FnMut(u64)) {
                hash(*self as u64);
            }

            fn to_json(&self) -> Json {
                serde_json::json!(self)
            }

            fn from_json(json: &Json, range: Range) -> Option<Self> {
                serde::Deserialize::deserialize(json).ok().filter(|value| range.contains(*value as u64 as f64))
            }
        }
    )+};
}

stored_plainly!(bool, u8, u32, u64, HeatLevel, Power, PowerMode, Readiness, Running);
