//! The records of a recording, in the order in which they come. This is a stored format:
//! a record, rule or word that an earlier release would not know needs a new version of it.

use myomer::{AttributeInfo, Experience, Rules, Values};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Ground;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Record {
    Header(Header),
    /// One for each distinct design.
    Design(StoredDesign),
    /// From here on the records make up seconds, each closed by a `Summary`.
    Command(u64, u32, Box<RawValue>),
    Event(Box<RawValue>),
    /// A mech that joined before this tick's step. A `Design` comes first, if no earlier mech has its design.
    Join(u64, StoredMech),
    /// The low 16 bits of the digest after each tick of this second; before format 3, the low 32.
    Digests(Vec<u32>),
    /// How far each attribute of one mech has moved in this second, in units of its last decimal. One for each mech, by id.
    Changes(Vec<i64>),
    /// Before format 3, in place of `Changes`: the attributes themselves.
    Sample(Vec<f64>),
    /// One mech's part of the summary. Each mech has this or an `Edit`, by id.
    Mech(Box<RawValue>),
    /// How a mech's part of the summary differs from that of the last second.
    Edit(Box<RawValue>),
    /// The tick, and the rest of the summary up to it.
    Summary(u64, Box<RawValue>),
    /// The recorder was finished, rather than cut short.
    End,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) model: u32,
    pub(super) duration: f64,
    pub(super) seed: u64,
    pub(super) ambient: f64,
    pub(super) rules: Rules,
    pub(super) ground: Ground,
    pub(super) respawn: Option<f64>,
    pub(super) designs: usize,
    pub(super) mechs: Vec<StoredMech>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredMech {
    pub(super) name: String,
    /// Counts the `Design` records from 0.
    pub(super) design: usize,
    pub(super) experience: Experience,
    pub(super) pilot: String,
    pub(super) team: Option<String>,
    pub(super) position: Option<[f64; 2]>,
    pub(super) heading: Option<f64>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct StoredDesign {
    pub(super) toml: String,
    pub(super) attributes: Vec<RecordedAttribute>,
}

/// An attribute as it was when the recording was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedAttribute {
    /// Its path within the mech: `PPC/temperature`.
    pub path: String,
    /// Its unit, or "".
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub unit: String,
    /// What the numbers 0, 1, 2 and so on stand for; empty if it is a plain number.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<String>,
    /// The decimals to which its samples are rounded. Before format 3 they were exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decimals: Option<u8>,
}

impl RecordedAttribute {
    pub(super) fn new(path: String, info: &AttributeInfo) -> Self {
        let words = match info.values {
            Values::Flag => &["false", "true"],
            Values::Word(words) => words,
            _ => &[],
        };
        Self {
            path,
            unit: info.unit.to_owned(),
            words: words.iter().map(|word| (*word).to_owned()).collect(),
            decimals: Some(match info.unit {
                _ if !words.is_empty() => 0,
                "K" | "K/s" | "V" => 1,
                _ => 3,
            }),
        }
    }

    /// A value in units of its last decimal.
    pub(super) fn to_units(&self, value: f64) -> i64 {
        (value * self.units_in_one()).round() as i64
    }

    pub(super) fn value_of(&self, units: i64) -> f64 {
        units as f64 / self.units_in_one()
    }

    /// A value as a sample would hold it.
    pub(super) fn rounded(&self, value: f64) -> f64 {
        self.decimals.map_or(value, |_| self.value_of(self.to_units(value)))
    }

    fn units_in_one(&self) -> f64 {
        10_u64.saturating_pow(self.decimals.unwrap_or(0).into()) as f64
    }

    /// The word that a sampled number stands for, unless it is a plain number.
    pub fn word(&self, number: f64) -> Option<&str> {
        self.words.get(number as usize).map(String::as_str)
    }
}
