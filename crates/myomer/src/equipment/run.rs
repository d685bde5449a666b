//! A device's tick: whether it runs, and what that costs in heat, reserve and risk.

use super::kit::Fitted;
use super::{DeviceState, Equipment, Kit, Unit, Workload};
use crate::authored::Switch;
use crate::damage::Damage;
use crate::event::EventQueue;
use crate::heat::{Bodies, Heat};
use crate::ids::BinId;
use crate::power::{Grid, Power};
use crate::{EventKind, Part, Setup};

/// The share of a drained reserve that has to come back before its device runs again.
const RECOVERED: f64 = 0.25;
/// So that a reserve of a whole number of ticks lasts just that long.
const ROUNDING: f64 = 1e-9;
/// A device that needs hot myomers runs on down to this share of its threshold, so that it does not chatter.
const MYOMER_RELEASE: f64 = 0.95;

/// What the devices read and work on, besides their own state.
pub(crate) struct Running<'a> {
    pub(crate) kit: &'a Kit,
    pub(crate) setup: &'a Setup,
    pub(crate) damage: &'a Damage,
    pub(crate) bodies: &'a Bodies,
    pub(crate) heat: &'a mut Heat,
    pub(crate) grid: &'a Grid,
    pub(crate) power: &'a Power,
    pub(crate) events: &'a mut EventQueue,
}

/// What a tick of the devices came to.
#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) effects_changed: bool,
    /// A device that has wrecked itself, for the caller to destroy. At most one does in a tick.
    pub(crate) wrecked: Option<Part>,
}

impl Equipment {
    /// `is_dry` tells whether some bins have no round left.
    #[inline]
    pub(crate) fn run(&mut self, running: &mut Running<'_>, is_dry: impl Fn(&[BinId]) -> bool) -> Outcome {
        if self.workload == Workload::Choose {
            return self.choose_states(running, is_dry);
        }
        for (fitted, unit) in running.kit.devices.iter().zip(self.units.iter()) {
            if unit.state == DeviceState::Running {
                fitted.make_heat(running);
            }
        }
        Outcome::default()
    }

    #[inline(never)]
    fn choose_states(&mut self, running: &mut Running<'_>, is_dry: impl Fn(&[BinId]) -> bool) -> Outcome {
        let mut outcome = Outcome::default();
        self.workload = Workload::Nothing;
        for (fitted, unit) in running.kit.devices.iter().zip(self.units.iter_mut()) {
            let before = (unit.reserve, unit.drained);
            let supplied =
                if running.damage.is_alive() { running.power.output(fitted.consumer) } else { 0.0 };
            let state = if supplied == 0.0 {
                DeviceState::Unavailable
            } else if unit.drained || fitted.bins.as_deref().is_some_and(&is_dry) {
                DeviceState::Spent
            } else if unit.switched_on && unit.has_warm_myomers(fitted, running) {
                DeviceState::Running
            } else {
                DeviceState::Off
            };
            let runs = state == DeviceState::Running;
            if runs != (std::mem::replace(&mut unit.state, state) == DeviceState::Running) {
                running.events.emit(fitted.part, if runs { EventKind::Started } else { EventKind::Stopped });
            }
            let output = if runs { supplied } else { 0.0 };
            outcome.effects_changed |= std::mem::replace(&mut unit.output, output) != output;
            if runs {
                unit.work(fitted, running);
                if outcome.wrecked.is_none() && !self.is_spared && unit.gives_way(fitted, running) {
                    outcome.wrecked = Some(fitted.part);
                }
            } else if supplied > 0.0 {
                unit.rest(fitted);
            }
            let is_steady = before == (unit.reserve, unit.drained);
            self.workload =
                self.workload.max(if is_steady { fitted.workload(runs) } else { Workload::Choose });
        }
        if outcome.effects_changed {
            self.derive(running.kit);
        }
        let chill = self.effects().chill;
        if chill > 0.0 && running.setup.experience.has_heat() {
            running.heat.chill(running.bodies, chill);
        }
        outcome
    }
}

impl Fitted {
    /// What it needs in each tick, while its reserve stands still.
    fn workload(&self, runs: bool) -> Workload {
        let follows_others = self.bins.is_some() || self.min_myomer_temperature > 0.0;
        if follows_others || runs && self.device.effects.chill + self.risk_per_tick > 0.0 {
            Workload::Choose
        } else if runs && self.energy_per_tick + self.generator_energy_per_tick > 0.0 {
            Workload::MakeHeat
        } else {
            Workload::Nothing
        }
    }

    #[inline(always)]
    fn make_heat(&self, running: &mut Running<'_>) {
        if running.setup.experience.has_heat() {
            let generator = &running.grid.generators[running.power.generator_of(self.consumer)];
            running.heat.make(self.body, self.energy_per_tick);
            running.heat.make(generator.body, self.generator_energy_per_tick);
        }
    }
}

impl Unit {
    fn has_warm_myomers(&self, fitted: &Fitted, running: &Running<'_>) -> bool {
        let eased = if self.state == DeviceState::Running { MYOMER_RELEASE } else { 1.0 };
        let needed = fitted.min_myomer_temperature * eased;
        needed == 0.0 || running.kit.myomers.iter().any(|body| running.heat.temperature(*body) >= needed)
    }

    fn work(&mut self, fitted: &Fitted, running: &mut Running<'_>) {
        fitted.make_heat(running);
        self.reserve -= fitted.drain;
        if self.reserve < ROUNDING && fitted.drain > 0.0 {
            (self.reserve, self.drained) = (0.0, true);
            self.switched_on &= fitted.device.switch != Switch::Once;
        }
    }

    fn rest(&mut self, fitted: &Fitted) {
        self.reserve = (self.reserve + fitted.refill).min(1.0);
        self.drained &= self.reserve < if fitted.device.switch == Switch::Once { 1.0 } else { RECOVERED };
    }

    fn gives_way(&mut self, fitted: &Fitted, running: &Running<'_>) -> bool {
        if fitted.risk_per_tick == 0.0 {
            return false;
        }
        let thresholds = &running.bodies[fitted.body].thresholds;
        let excess = running.heat.temperature(fitted.body) - thresholds.degraded;
        let strain = (excess / (thresholds.failure - thresholds.degraded)).min(1.0);
        excess > 0.0 && self.roll(fitted, running.setup) < fitted.risk_per_tick * strain
    }
}
