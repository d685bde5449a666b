//! Heat levels, and the band of temperatures within which none of them changes.

use super::lane;
use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key, Kind};
use crate::ids::BodyId;
use crate::state::State;
use crate::step::Tick;
use crate::words::words;
use crate::{EventKind, Part};

words! {
    pub(crate) enum HeatLevel {
        Normal = "normal",
        Degraded = "degraded",
        Failure = "failure",
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    pub(crate) degraded: f64,
    pub(crate) failure: f64,
    /// A level is left under this share of its threshold.
    release: f64,
}

impl Thresholds {
    pub(crate) fn new(index: &Directory, part: Part, lingers: bool) -> Self {
        Self {
            degraded: index.number_of(part, Key::DegradationTemperature),
            failure: index.number_of(part, Key::FailureTemperature),
            release: if lingers { 0.9 } else { 1.0 },
        }
    }

    pub(crate) fn grade(&self, level: HeatLevel, temperature: f64) -> HeatLevel {
        let eased =
            |threshold: f64, reached: bool| if reached { threshold * self.release } else { threshold };
        if temperature >= eased(self.failure, level == HeatLevel::Failure) {
            HeatLevel::Failure
        } else if temperature >= eased(self.degraded, level != HeatLevel::Normal) {
            HeatLevel::Degraded
        } else {
            HeatLevel::Normal
        }
    }

    /// The temperatures, from the first to below the second, at which `level` holds.
    pub(crate) fn band(&self, level: HeatLevel) -> (f64, f64) {
        match level {
            HeatLevel::Normal => (f64::NEG_INFINITY, self.degraded.min(self.failure)),
            HeatLevel::Degraded => (self.degraded * self.release, self.failure),
            HeatLevel::Failure => (self.failure * self.release, f64::INFINITY),
        }
    }
}

impl Tick<'_> {
    /// Runs when some body has left its band.
    #[inline(never)]
    pub(super) fn grade_bodies(&mut self) {
        self.state.unsettled = true;
        for (id, body) in self.roster.bodies.entries() {
            let before = self.state.heat.levels[id];
            let level = body.thresholds.grade(before, self.state.heat.temperature(id));
            if level == before {
                continue;
            }
            self.state.heat.levels[id] = level;
            self.state.derive_band(self.roster, id);
            let stops = body.kind == Kind::Generator
                || body.kind.is(Family::CONSUMER) && body.kind != Kind::Equipment;
            let event = match (before, level) {
                (_, HeatLevel::Failure) if stops => EventKind::Shutdown,
                (_, HeatLevel::Failure) => EventKind::Overheated,
                (HeatLevel::Failure, _) => EventKind::Recovered,
                (_, HeatLevel::Degraded) => EventKind::Degraded,
                (_, HeatLevel::Normal) => continue,
            };
            self.emit(body.part, event);
        }
    }
}

impl State {
    /// A body's band is the overlap of its own and its watchers'.
    pub(crate) fn derive_band(&mut self, roster: &Roster, id: BodyId) {
        let (mut low, mut high) = roster.bodies[id].thresholds.band(self.heat.levels[id]);
        for (watcher, state) in roster.watchers.iter().zip(self.watchers.iter()) {
            if watcher.body == id {
                let (from, to) = watcher.thresholds.band(state.level);
                (low, high) = (low.max(from), high.min(to));
            }
        }
        let (block, lane) = lane(id);
        self.heat.blocks[block].low[lane] = low;
        self.heat.blocks[block].high[lane] = high;
    }
}
