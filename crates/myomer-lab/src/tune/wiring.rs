//! What tuning may set, and the design that a choice of settings makes.

use myomer::design::{Key, Value};
use myomer::{Design, Family, Kind, Part, VALVE_POSITIONS};
use serde::{Deserialize, Serialize};

use crate::LabOptions;
use crate::rig::spawn_gear;

/// What tuning may change. In JSON each is the key of the design file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Setting {
    /// A condenser's valve.
    Valve,
    /// A charged weapon's gear at spawn.
    StartGear,
    /// The loop that a generator or consumer drains into.
    Link,
    /// The generator that a consumer taps.
    Generator,
}

impl Setting {
    /// Its key in a design.
    pub fn key(self) -> Key {
        [Key::Valve, Key::StartGear, Key::Link, Key::Generator][self as usize]
    }
}

/// One setting of one part.
pub(super) struct Knob {
    pub(super) part: Part,
    pub(super) setting: Setting,
    pub(super) positions: Vec<Value>,
    /// The part's index in the blueprint's subsystems.
    table: usize,
}

/// The position of each knob.
pub(super) type Wiring = Vec<usize>;

pub(super) struct Board<'a> {
    pub(super) design: &'a Design,
    pub(super) knobs: Vec<Knob>,
    pub(super) original: Wiring,
}

impl<'a> Board<'a> {
    pub(super) fn new(design: &'a Design, options: &LabOptions) -> Self {
        let mut board = Self { design, knobs: Vec::new(), original: Wiring::new() };
        let names = |kind: Kind| design.parts(kind).map(|part| design.part_name(part).into()).collect();
        for part in design.parts(Kind::Condenser) {
            board.add(part, Setting::Valve, VALVE_POSITIONS.map(|valve| f64::from(valve).into()).to_vec());
        }
        for part in options.weapons(design) {
            let gears = design.table(part).numbers(Key::Gears).map_or(0, |gears| gears.len());
            board.add(part, Setting::StartGear, (0..gears).map(|gear| (gear as f64).into()).collect());
        }
        for part in design.parts(Kind::Generator).chain(design.parts(Family::CONSUMER)) {
            board.add(part, Setting::Link, names(Kind::Condenser));
        }
        for part in design.parts(Family::CONSUMER) {
            board.add(part, Setting::Generator, names(Kind::Generator));
        }
        board
    }

    /// Adds a knob, unless its present value is none of `positions`: a part that is linked to no loop stays as it is.
    fn add(&mut self, part: Part, setting: Setting, positions: Vec<Value>) {
        let design = self.design;
        let now = match setting {
            Setting::StartGear => spawn_gear(design, part).map(Value::from),
            _ => design.table(part).value(setting.key()),
        };
        let position = positions.iter().position(|position| Some(position) == now.as_ref());
        let table = design.blueprint().subsystems.iter().position(|it| it.name() == design.part_name(part));
        if let Some((position, table)) = position.zip(table).filter(|_| positions.len() > 1) {
            self.knobs.push(Knob { part, setting, positions, table });
            self.original.push(position);
        }
    }

    /// The knobs that a wiring has moved.
    pub(super) fn moved(&self, wiring: &Wiring) -> Vec<usize> {
        (0..wiring.len()).filter(|knob| wiring[*knob] != self.original[*knob]).collect()
    }

    /// Whether a design leaves a part on a shut loop that was not on one. Sooner or later it would cook.
    pub(super) fn strands(&self, rewired: &Design) -> bool {
        let is_stranded = |design: &Design, part| {
            design
                .follow(part, Key::Link)
                .is_some_and(|link| design.table(link).number(Key::Valve) == Some(0.0))
        };
        rewired.parts(Family::BODY).any(|part| is_stranded(rewired, part) && !is_stranded(self.design, part))
    }

    /// None if the checker refuses it. `any_taps` lets a generator be overbooked halfway through a swap.
    pub(super) fn build(&self, wiring: &Wiring, any_taps: bool) -> Option<Design> {
        let mut blueprint = self.design.blueprint().clone();
        for at in self.moved(wiring) {
            let Knob { table, setting, positions, .. } = &self.knobs[at];
            blueprint.subsystems[*table].set(setting.key(), positions[wiring[at]].clone());
        }
        if any_taps {
            let generators = blueprint.subsystems.iter_mut().filter(|it| it.kind() == Some(Kind::Generator));
            generators.for_each(|table| table.set(Key::MaxTaps, myomer::design::MAX_SUBSYSTEMS as f64));
        }
        Design::new(blueprint).ok().filter(|built| built.warnings().len() <= self.design.warnings().len())
    }
}
