//! Heat levels, and the temperatures at which they change.

use crate::Part;
use crate::authored::{Directory, Key};
use crate::stored::stored_plainly;
use crate::words::words;

words! {
    /// A body's or a watcher's heat alarm, coolest first.
    pub enum HeatLevel {
        /// Under its degradation temperature.
        Normal = "normal",
        /// Hot enough to work less well.
        Degraded = "degraded",
        /// Too hot to work.
        Failure = "failure",
    }
}
stored_plainly!(HeatLevel);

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
