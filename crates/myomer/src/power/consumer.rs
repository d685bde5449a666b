//! Phase 3: each consumer's tap and power state, and the outputs that follow from them.

use super::{Running, count_down};
use crate::design::roster::{Directory, Roster};
use crate::design::{Family, Key};
use crate::heat::HeatLevel;
use crate::ids::{BodyId, ConsumerId, GeneratorId, WeaponId};
use crate::state::State;
use crate::step::Tick;
use crate::words::words;
use crate::{EventKind, Part, Refusal};

/// In `auto`, anything but a charged weapon moves once its generator gives less of its rating than this.
const NEEDED_SHARE: f64 = 0.8;

words! {
    /// In the order of the original's numbers.
    pub(crate) enum Power {
        Starting = "starting",
        NoVoltage = "no-voltage",
        Shorted = "shorted",
        GeneratorOff = "generator-off",
        Ready = "ready",
    }
}

words! {
    /// How a consumer takes its power.
    pub enum PowerMode {
        /// It stays on the generator that the pilot chose.
        Manual = "manual",
        /// It moves to a better generator when its own gives too little.
        Auto = "auto",
        /// It is switched off, and keeps its tap.
        Off = "off",
    }
}

#[derive(Debug)]
pub(crate) struct Consumer {
    pub(crate) part: Part,
    pub(crate) body: BodyId,
    pub(crate) panel: Option<u8>,
    /// A sensor's reach in metres, else 0.
    pub(crate) radar_range: f64,
    charged_weapon: Option<WeaponId>,
    generator: GeneratorId,
    start_ticks: u32,
}

impl Consumer {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        Self {
            part,
            body: index.body(part),
            panel: table.number(Key::AuxScreen).map(|screen| screen as u8),
            radar_range: table.number(Key::Range).filter(|_| !index.is(part, Family::WEAPON)).unwrap_or(0.0),
            charged_weapon: index.is(part, Family::CHARGED).then(|| index.weapon(part)),
            generator: index.generator(index.required(part, Key::Generator)),
            start_ticks: index.ticks_of(part, Key::StartTime),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ConsumerState {
    /// From 0 to 1. Only a sensor's and the myomers' has an effect.
    pub(crate) output: f64,
    pub(crate) timer: u32,
    pub(crate) generator: GeneratorId,
    pub(crate) power: Power,
    pub(crate) mode: PowerMode,
}

impl ConsumerState {
    pub(crate) fn spawn(consumer: &Consumer, mode: PowerMode) -> Self {
        Self { output: 1.0, timer: 0, generator: consumer.generator, power: Power::Ready, mode }
    }
}

impl Tick<'_> {
    pub(crate) fn run_consumers(&mut self) {
        for (id, consumer) in self.roster.consumers.entries() {
            let whole = self.state.is_whole(consumer.part);
            let before = self.state.consumers[id];
            if before.mode == PowerMode::Auto
                && whole
                && self.state.is_underfed(self.roster, id)
                && let Some(better) = self.state.better_generator(self.roster, id)
            {
                self.move_tap(id, better);
            }
            let now = &mut self.state.consumers[id];
            let was_ready = now.power == Power::Ready;
            now.power = match (self.state.generators[now.generator].running, now.power) {
                _ if !whole || now.mode == PowerMode::Off => Power::NoVoltage,
                (Running::Destroyed, _) => Power::NoVoltage,
                (Running::Shorted, _) => Power::Shorted,
                (running, _) if running != Running::Ready => Power::GeneratorOff,
                (_, Power::Starting) if count_down(&mut now.timer) => Power::Ready,
                (_, unchanged @ (Power::Starting | Power::Ready)) => unchanged,
                _ => {
                    now.timer = consumer.start_ticks;
                    Power::Starting
                }
            };
            let is_ready = now.power == Power::Ready;
            if whole && is_ready != was_ready {
                self.emit(
                    consumer.part,
                    if is_ready { EventKind::PowerRestored } else { EventKind::PowerLost },
                );
            }
        }
    }

    pub(crate) fn update_outputs(&mut self) {
        let state = &mut *self.state;
        for (consumer, now) in self.roster.consumers.iter().zip(state.consumers.iter_mut()) {
            let health = 1.0 - state.damage.of[consumer.part];
            now.output = match (now.power, state.heat.levels[consumer.body]) {
                (Power::Ready, HeatLevel::Normal) => health,
                (Power::Ready, HeatLevel::Degraded) => health * 0.5,
                _ => 0.0,
            };
        }
    }

    pub(crate) fn select_generator(&mut self, id: ConsumerId, generator: GeneratorId) -> Result<(), Refusal> {
        if self.state.consumers[id].generator != generator {
            if !self.state.has_free_tap(self.roster, generator) {
                return Err(Refusal::NoFreeTap);
            }
            self.move_tap(id, generator);
        }
        Ok(())
    }

    fn move_tap(&mut self, id: ConsumerId, to: GeneratorId) {
        let before = self.state.consumers[id];
        self.state.generators[before.generator].taps -= 1;
        self.state.generators[to].taps += 1;
        self.state.consumers[id] = ConsumerState { generator: to, power: Power::NoVoltage, ..before };
        // The tap that this frees may suit a consumer that has already had its turn.
        self.state.unsettled = true;
        if before.power == Power::Ready {
            self.emit(self.roster.consumers[id].part, EventKind::PowerLost);
        }
    }
}

impl State {
    pub(crate) fn count_taps(&mut self) {
        self.generators.iter_mut().for_each(|generator| generator.taps = 0);
        self.consumers.iter().for_each(|consumer| self.generators[consumer.generator].taps += 1);
    }

    pub(crate) fn has_free_tap(&self, roster: &Roster, generator: GeneratorId) -> bool {
        self.generators[generator].taps < roster.generators[generator].max_taps
    }

    /// The voltage that a consumer's generator gives.
    pub(crate) fn supply(&self, id: ConsumerId) -> f64 {
        self.generators[self.consumers[id].generator].voltage
    }

    fn is_underfed(&self, roster: &Roster, id: ConsumerId) -> bool {
        let needed = match roster.consumers[id].charged_weapon {
            Some(weapon) => self.seek(roster, weapon),
            None => NEEDED_SHARE * roster.generators[self.consumers[id].generator].rated_voltage,
        };
        self.supply(id) < needed
    }

    /// The generator with a free tap and the highest voltage, the first on a tie, if it beats the consumer's own.
    pub(crate) fn better_generator(&self, roster: &Roster, id: ConsumerId) -> Option<GeneratorId> {
        let (mut best, mut to_beat) = (None, self.supply(id));
        for (candidate, generator) in self.generators.entries() {
            if generator.voltage > to_beat && self.has_free_tap(roster, candidate) {
                (best, to_beat) = (Some(candidate), generator.voltage);
            }
        }
        best
    }
}
