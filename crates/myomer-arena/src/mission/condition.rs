//! What objectives and triggers wait for.

use myomer::{Attribute, Part};

use super::situation::{Place, Role, Situation};
use crate::ArenaEvent;

/// A condition keeps no state of its own. Those that count have a `counter`, which is an index into the director's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Value {
        gauges: Vec<(Role, Attribute)>,
        bounds: Bounds,
        every: bool,
    },
    Event(EventFilter, Count),
    Inside {
        roles: Vec<Role>,
        place: Place,
        every: bool,
    },
    Destroyed(Vec<Role>),
    /// Ticks since the watch began.
    Time(u64),
    LastTeam,
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// It has held for so many ticks without a break.
    Held(Box<Condition>, Count),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bounds {
    Is(f64),
    Between { above: f64, below: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Count {
    pub(crate) counter: usize,
    pub(crate) needed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EventFilter {
    pub(crate) name: &'static str,
    /// Whom it must happen to. With no part, any will do.
    pub(crate) subjects: Vec<(Role, Option<Part>)>,
    /// Whose shot it must be put down to.
    pub(crate) by: Option<Vec<Role>>,
}

impl EventFilter {
    fn matches(&self, event: &ArenaEvent, now: Situation<'_>) -> bool {
        let is_subject = |(role, part): &(Role, Option<Part>)| {
            now.has_role(event.mech, *role) && (part.is_none() || *part == event.what.part())
        };
        let is_shooter = |roles: &Vec<Role>| now.ids(roles).any(|id| Some(id) == event.what.shooter());
        event.what.name() == self.name
            && self.subjects.iter().any(is_subject)
            && self.by.as_ref().is_none_or(is_shooter)
    }
}

impl Bounds {
    fn admit(self, value: f64) -> bool {
        match self {
            Self::Is(wanted) => value == wanted,
            Self::Between { above, below } => value > above && value < below,
        }
    }
}

impl Condition {
    /// Whether it holds, `elapsed` ticks after the watch for it began.
    pub(crate) fn holds(&self, now: Situation<'_>, elapsed: u64, counters: &[u64]) -> bool {
        match self {
            Self::Value { gauges, bounds, every } => {
                let values = gauges.iter().flat_map(|(role, attribute)| {
                    now.cast.ids[*role].iter().map(|id| now.mech(*id).number(*attribute))
                });
                any_or_every(values.map(|value| bounds.admit(value)), *every)
            }
            Self::Event(_, count) | Self::Held(_, count) => counters[count.counter] >= count.needed,
            Self::Inside { roles, place, every } => {
                any_or_every(now.living(roles).map(|id| place.contains(now.mech(id))), *every)
            }
            Self::Destroyed(roles) => any_or_every(now.ids(roles).map(|id| !now.mech(id).is_alive()), true),
            Self::Time(ticks) => elapsed >= *ticks,
            Self::LastTeam => now.last_team().is_ok(),
            Self::All(parts) => parts.iter().all(|part| part.holds(now, elapsed, counters)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(now, elapsed, counters)),
            Self::Not(inner) => !inner.holds(now, elapsed, counters),
        }
    }

    /// Counts the tick that has just run, and says whether the condition now holds.
    pub(super) fn observe(&self, now: Situation<'_>, elapsed: u64, counters: &mut [u64]) -> bool {
        let mut count_holding =
            |parts: &[Self]| parts.iter().filter(|part| part.observe(now, elapsed, counters)).count();
        match self {
            Self::All(parts) => return count_holding(parts) == parts.len(),
            Self::Any(parts) => return count_holding(parts) > 0,
            Self::Not(inner) => return !inner.observe(now, elapsed, counters),
            Self::Event(filter, count) => {
                let events = now.world.events().iter().filter(|event| filter.matches(event, now));
                counters[count.counter] += events.count() as u64;
            }
            Self::Held(inner, count) => {
                let holds = inner.observe(now, elapsed, counters);
                counters[count.counter] = if holds { counters[count.counter] + 1 } else { 0 };
            }
            Self::Value { .. }
            | Self::Inside { .. }
            | Self::Destroyed(_)
            | Self::Time(_)
            | Self::LastTeam => {}
        }
        self.holds(now, elapsed, counters)
    }

    /// Starts its counts from nothing.
    pub(super) fn restart(&self, counters: &mut [u64]) {
        if let Self::Event(_, count) | Self::Held(_, count) = self {
            counters[count.counter] = 0;
        }
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.restart(counters)),
            Self::Not(inner) | Self::Held(inner, _) => inner.restart(counters),
            _ => {}
        }
    }

    /// How far along it is, from 0 to 1, if it counts something. Of several, the least advanced.
    pub(super) fn share(&self, counters: &[u64]) -> Option<f64> {
        match self {
            Self::Event(_, count) | Self::Held(_, count) if count.needed > 1 => {
                Some((counters[count.counter] as f64 / count.needed as f64).min(1.0))
            }
            Self::All(parts) => parts.iter().filter_map(|part| part.share(counters)).reduce(f64::min),
            Self::Any(parts) => parts.iter().filter_map(|part| part.share(counters)).reduce(f64::max),
            _ => None,
        }
    }
}

/// Nothing holds of nobody, so that a wave is not beaten before it arrives.
fn any_or_every(mut answers: impl Iterator<Item = bool>, every: bool) -> bool {
    if every { answers.next() == Some(true) && answers.all(|yes| yes) } else { answers.any(|yes| yes) }
}
