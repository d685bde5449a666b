//! What a client asks to be told, and how often.

use myomer::{AttributeInfo, AttributePattern, TICKS_PER_SECOND, UnknownName};
use serde::Deserialize;
use ts_rs::TS;

const MOST_PATTERNS: usize = 64;
const LONGEST_PATTERN: usize = 256;

#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Subscription {
    #[ts(type = "string[]")]
    pub attributes: Patterns,
    pub topics: Vec<Topic>,
    #[ts(type = "number")]
    pub rate: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Events,
    Scene,
    Panels,
    Warnings,
    Scores,
    Timing,
    Log,
    Objectives,
}

/// Picks the beats on which to send, for a rate in hertz.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub struct Pace {
    rate: f64,
    credit: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { rate: 20.0, credit: TICKS_PER_SECOND.into() }
    }
}

impl TryFrom<f64> for Pace {
    type Error = String;

    fn try_from(rate: f64) -> Result<Self, String> {
        if (0.1..=TICKS_PER_SECOND.into()).contains(&rate) {
            Ok(Self { rate, ..Self::default() })
        } else {
            Err(format!("the rate must be 0.1 to {TICKS_PER_SECOND} a second"))
        }
    }
}

impl Pace {
    pub fn is_due(&mut self) -> bool {
        let beats = f64::from(TICKS_PER_SECOND);
        let due = self.credit >= beats;
        self.credit += self.rate - if due { beats } else { 0.0 };
        due
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Patterns(pub(crate) Vec<Pattern>);

/// `PART/ATTRIBUTE` or `MECH/PART/ATTRIBUTE`. A mech's name may itself have a slash.
#[derive(Debug)]
pub(crate) struct Pattern {
    pub(crate) matcher: AttributePattern,
    pub(crate) names_mech: bool,
}

impl TryFrom<Vec<String>> for Patterns {
    type Error = String;

    fn try_from(patterns: Vec<String>) -> Result<Self, String> {
        if patterns.len() > MOST_PATTERNS || patterns.iter().any(|text| text.len() > LONGEST_PATTERN) {
            return Err(format!("the limit is {MOST_PATTERNS} patterns of {LONGEST_PATTERN} bytes"));
        }
        patterns.into_iter().map(Pattern::new).collect::<Result<_, _>>().map(Self)
    }
}

impl Patterns {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Pattern {
    fn new(text: String) -> Result<Self, String> {
        let (start, name) = if text == "*" { Some(("*", "*")) } else { text.rsplit_once('/') }
            .ok_or_else(|| format!("`{text}` is no path; write PART/ATTRIBUTE, as in `*/temperature`"))?;
        let known = AttributeInfo::all().iter().map(|info| info.name);
        if !name.contains(['*', '?']) && !known.clone().any(|known| known == name) {
            return Err(format!("the attribute {}", UnknownName::new(name, known)));
        }
        Ok(Self { matcher: AttributePattern::new(&text), names_mech: start.contains('/') })
    }
}
