//! The attributes that a client has chosen, and which of them have changed.

use std::collections::BTreeSet;

use myomer::{Attribute, AttributeInfo, Design, Reading, UnknownName};
use myomer_arena::Arena;
use serde::{Deserialize, Serialize, Serializer};
use wildmatch::WildMatch;

const MOST_PATTERNS: usize = 64;
const LONGEST_PATTERN: usize = 256;

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Patterns(Vec<Pattern>);

/// `PART/ATTRIBUTE` or `MECH/PART/ATTRIBUTE`. A mech's name may itself have a slash.
#[derive(Debug)]
struct Pattern {
    text: String,
    mech: Option<WildMatch>,
    part: String,
    attribute: WildMatch,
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
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Pattern {
    fn new(text: String) -> Result<Self, String> {
        let mut segments = if text == "*" { "*/*" } else { &text }.rsplitn(3, '/');
        let (Some(name), Some(part)) = (segments.next(), segments.next()) else {
            return Err(format!("`{text}` is no path; write PART/ATTRIBUTE, as in `*/temperature`"));
        };
        let (attribute, known) = (WildMatch::new(name), AttributeInfo::all().iter().map(|info| info.name));
        if !known.clone().any(|name| attribute.matches(name)) {
            return Err(format!("the attribute {}", UnknownName::new(name, known)));
        }
        Ok(Self { mech: segments.next().map(WildMatch::new), part: part.to_owned(), attribute, text })
    }

    /// Each match in a design, with its path. `panel:1` stays `panel:1`, so that a rig's keys fit every mech.
    fn find(&self, design: &Design) -> Vec<(Attribute, String)> {
        let (alias, glob) = (design.part(&self.part).ok(), WildMatch::new(&self.part));
        let named =
            design.attributes().iter().filter(|attribute| self.attribute.matches(attribute.info().name));
        let found = named.filter_map(|attribute| {
            let owner = attribute.part().map_or("mech", |part| design.part_name(part));
            let owner = if alias.is_some() && alias == attribute.part() {
                &self.part
            } else {
                glob.matches(owner).then_some(owner)?
            };
            Some((*attribute, format!("{owner}/{}", attribute.info().name)))
        });
        found.collect()
    }
}

pub(crate) struct Watch {
    gauges: Vec<Gauge>,
    pub(super) unmatched: Vec<String>,
}

struct Gauge {
    mech: u32,
    attribute: Attribute,
    key: String,
    last: f64,
}

impl Watch {
    /// Matches patterns against the only mechs that the client may read. For a seat, a pattern that
    /// names no mech gives keys that name none.
    pub(crate) fn new<'a>(
        patterns: &Patterns,
        mechs: impl IntoIterator<Item = (u32, &'a str, &'a Design)>,
        is_seat: bool,
    ) -> Self {
        let (mut gauges, mut keys, mut used) = (Vec::new(), BTreeSet::new(), vec![false; patterns.0.len()]);
        for (mech, name, design) in mechs {
            let fitting = |pattern: &Pattern| pattern.mech.as_ref().is_none_or(|glob| glob.matches(name));
            for (pattern, used) in patterns.0.iter().zip(&mut used).filter(|(pattern, _)| fitting(pattern)) {
                for (attribute, path) in pattern.find(design) {
                    let key = if is_seat && pattern.mech.is_none() { path } else { format!("{name}/{path}") };
                    *used = true;
                    if keys.insert(key.clone()) {
                        gauges.push(Gauge { mech, attribute, key, last: f64::NAN });
                    }
                }
            }
        }
        let unmatched = patterns.0.iter().zip(used).filter(|(_, used)| !used);
        Self { gauges, unmatched: unmatched.map(|(pattern, _)| pattern.text.clone()).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.gauges.len()
    }

    /// The values that have changed since the last call, or with `all` every one.
    pub(crate) fn read(&mut self, arena: &Arena, all: bool) -> Values<'_> {
        let changed = self.gauges.iter_mut().filter_map(|gauge| {
            let now = super::round(arena.mechs()[gauge.mech as usize].number(gauge.attribute));
            let is_news = std::mem::replace(&mut gauge.last, now) != now || all;
            is_news.then(|| (gauge.key.as_str(), gauge.attribute.info().values.reading(now)))
        });
        Values(changed.collect())
    }
}

pub(crate) struct Values<'a>(pub(crate) Vec<(&'a str, Reading)>);

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}
