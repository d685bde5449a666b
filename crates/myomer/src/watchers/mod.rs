//! Phase 4: subsystems that follow another's temperature and power.

mod gyroscope;
mod senses;
mod torso;

pub(crate) use gyroscope::Sway;
pub use senses::{Hud, Pip, Senses};
pub(crate) use torso::Torso;

use crate::Part;
use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key};
use crate::heat::{HeatLevel, Thresholds};
use crate::ids::{BodyId, ConsumerId};
use crate::power::Power;
use crate::state::State;
use crate::step::Tick;

#[derive(Debug)]
pub(crate) struct Watcher {
    pub(crate) part: Part,
    pub(crate) body: BodyId,
    pub(crate) thresholds: Thresholds,
    /// A power watcher's consumer, and the share of the rated voltage at which it browns out.
    pub(crate) supply: Option<(ConsumerId, f64)>,
}

impl Watcher {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let watched = index.required(part, Key::Watches);
        Self {
            part,
            body: index.body(watched),
            thresholds: Thresholds::new(index, part, true),
            supply: index
                .is(part, Family::POWER_WATCHER)
                .then(|| (index.consumer(watched), 0.01 * index.number_of(part, Key::MinVoltagePercent))),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WatcherState {
    /// Degrees. Only a torso's are ever other than 0.
    pub(crate) twist: f64,
    pub(crate) elevation: f64,
    pub(crate) level: HeatLevel,
    pub(crate) power: Power,
}

impl WatcherState {
    pub(crate) const SPAWN: Self =
        Self { twist: 0.0, elevation: 0.0, level: HeatLevel::Normal, power: Power::Ready };
}

impl Tick<'_> {
    pub(crate) fn run_watchers(&mut self) {
        let (roster, state) = (self.roster, &mut *self.state);
        for (id, watcher) in roster.watchers.entries() {
            let level =
                watcher.thresholds.grade(state.watchers[id].level, state.heat.temperature(watcher.body));
            if std::mem::replace(&mut state.watchers[id].level, level) != level {
                state.derive_band(roster, watcher.body);
                state.damage.bins_at_risk = true;
            }
            let Some((consumer, brownout_share)) = watcher.supply else { continue };
            let watched = state.consumers[consumer];
            let brownout = brownout_share * roster.generators[watched.generator].rated_voltage;
            state.watchers[id].power = match watched.power {
                _ if !state.is_whole(watcher.part) => Power::NoVoltage,
                Power::Ready if state.supply(consumer) <= brownout => Power::NoVoltage,
                copied => copied,
            };
        }
    }
}

impl State {
    pub(crate) fn watcher(&self, roster: &Roster, part: Part) -> &WatcherState {
        &self.watchers[roster.index.watcher(part)]
    }

    /// Whether a power watcher works.
    pub(crate) fn is_powered(&self, roster: &Roster, part: Part) -> bool {
        self.watcher(roster, part).power == Power::Ready && self.is_whole(part)
    }
}
