//! The attributes that a client has chosen, and which of them have changed.

use std::collections::BTreeSet;

use myomer::{Attribute, Design};
use myomer_arena::Arena;

use crate::protocol::{Patterns, Values};

pub struct Watch {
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
    pub fn new<'a>(
        patterns: &Patterns,
        mechs: impl IntoIterator<Item = (u32, &'a str, &'a Design)>,
        is_seat: bool,
    ) -> Self {
        let (mut gauges, mut keys, mut used) = (Vec::new(), BTreeSet::new(), vec![false; patterns.0.len()]);
        for (mech, name, design) in mechs {
            let prefix = format!("{name}/");
            for (pattern, used) in patterns.0.iter().zip(&mut used) {
                for (attribute, path) in
                    pattern.matcher.find(design, if pattern.names_mech { &prefix } else { "" })
                {
                    let key = if is_seat && !pattern.names_mech { path } else { format!("{prefix}{path}") };
                    *used = true;
                    if keys.insert(key.clone()) {
                        gauges.push(Gauge { mech, attribute, key, last: f64::NAN });
                    }
                }
            }
        }
        let unmatched = patterns.0.iter().zip(used).filter(|(_, used)| !used);
        Self { gauges, unmatched: unmatched.map(|(pattern, _)| pattern.matcher.text().to_owned()).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.gauges.len()
    }

    /// The values that have changed since the last call, or with `all` every one.
    pub fn read(&mut self, arena: &Arena, all: bool) -> Values<'_> {
        let changed = self.gauges.iter_mut().filter_map(|gauge| {
            let now = super::round(arena.mechs()[gauge.mech as usize].number(gauge.attribute));
            let is_news = std::mem::replace(&mut gauge.last, now) != now || all;
            is_news.then(|| (gauge.key.as_str(), gauge.attribute.info().values.reading(now)))
        });
        Values(changed.collect())
    }
}
