//! Phase 2: generators.

use super::count_down;
use crate::design::Key;
use crate::design::roster::Directory;
use crate::heat::HeatLevel;
use crate::ids::{BodyId, GeneratorId};
use crate::step::Tick;
use crate::words::words;
use crate::{EventKind, Part};

words! {
    pub(crate) enum Running {
        Ready = "ready",
        Starting = "starting",
        Off = "off",
        Overheated = "overheated",
        Shorted = "shorted",
        Destroyed = "destroyed",
    }
}

#[derive(Debug)]
pub(crate) struct Generator {
    pub(crate) part: Part,
    pub(crate) body: BodyId,
    pub(crate) rated_voltage: f64,
    pub(crate) max_taps: u16,
    pub(crate) thermal_resistivity: f64,
    start_ticks: u32,
    short_ticks: u32,
}

impl Generator {
    pub(crate) fn new(index: &Directory, part: Part) -> Self {
        Self {
            part,
            body: index.body(part),
            rated_voltage: index.number_of(part, Key::RatedVoltage),
            max_taps: index.number_of(part, Key::MaxTaps) as u16,
            thermal_resistivity: index.number_of(part, Key::ThermalResistivity),
            start_ticks: index.ticks_of(part, Key::StartTime),
            short_ticks: index.ticks_of(part, Key::ShortRecoveryTime),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GeneratorState {
    pub(crate) voltage: f64,
    pub(crate) timer: u32,
    pub(crate) running: Running,
    pub(crate) switched_on: bool,
    /// Derived from the consumers.
    pub(crate) taps: u16,
}

impl GeneratorState {
    pub(crate) fn spawn(generator: &Generator) -> Self {
        Self {
            voltage: generator.rated_voltage,
            timer: 0,
            running: Running::Ready,
            switched_on: true,
            taps: 0,
        }
    }
}

impl Tick<'_> {
    pub(crate) fn run_generators(&mut self) {
        let state = &mut *self.state;
        for (generator, now) in self.roster.generators.iter().zip(state.generators.iter_mut()) {
            let damage = state.damage.of[generator.part];
            now.running = match now.running {
                _ if damage >= 1.0 => Running::Destroyed,
                Running::Shorted if now.timer > 1 => {
                    now.timer -= 1;
                    Running::Shorted
                }
                _ if !now.switched_on => Running::Off,
                _ if state.heat.levels[generator.body] == HeatLevel::Failure => Running::Overheated,
                Running::Off | Running::Overheated => {
                    now.timer = generator.start_ticks;
                    Running::Starting
                }
                Running::Starting | Running::Shorted if count_down(&mut now.timer) => Running::Ready,
                unchanged => unchanged,
            };
            now.voltage =
                if now.running == Running::Ready { generator.rated_voltage * (1.0 - damage) } else { 0.0 };
        }
    }

    pub(crate) fn short(&mut self, id: GeneratorId) {
        let generator = &self.roster.generators[id];
        if self.state.is_whole(generator.part) {
            let now = &mut self.state.generators[id];
            (now.running, now.timer, now.voltage) = (Running::Shorted, generator.short_ticks, 0.0);
            self.state.unsettled = true;
            self.emit(generator.part, EventKind::Shorted);
        }
    }
}
