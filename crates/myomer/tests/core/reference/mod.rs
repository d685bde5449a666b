//! Sections 2 to 6, 11 and 12 of docs/model.md, written straight from the text: slow, plain, and skipping nothing.
//!
//! It shares no code and no default with the core. It has no dice and no hull, so it is told which pulls
//! jammed and what phase 8 did.

mod commands;
mod devices;
mod power;
mod service;
mod thermal;
mod weapons;

use std::collections::VecDeque;

use myomer::design::{Key, Table, Value};
use myomer::{Command, Design, Experience, Family, Kind, Part, Reading, Setup};

const DT: f64 = 1.0 / 60.0;

/// One subsystem, with the fields of every kind.
#[derive(Default)]
pub(crate) struct Unit {
    pub(crate) damage: f64,
    energy: f64,
    pending: f64,
    samples: VecDeque<f64>,
    level: &'static str,
    coolant: f64,
    cooling: bool,
    valve: f64,
    lamp: bool,
    /// A generator's or a weapon's.
    state: &'static str,
    timer: i64,
    switched_on: bool,
    voltage: f64,
    power: &'static str,
    power_timer: i64,
    mode: &'static str,
    generator: usize,
    output: f64,
    twist: f64,
    elevation: f64,
    charge: f64,
    gear: usize,
    group: f64,
    held: bool,
    held_by_group: bool,
    pressed: bool,
    jammed: bool,
    eject_timer: Option<i64>,
    pub(crate) rounds: f64,
    reserve: f64,
    drained: bool,
}

pub(crate) struct Reference {
    design: Design,
    setup: Setup,
    pub(crate) parts: Vec<Part>,
    pub(crate) units: Vec<Unit>,
    pub(crate) alive: bool,
    /// The weapon, damage and heat of each shot of the last tick.
    pub(crate) shots: Vec<(Part, f64, f64)>,
    flushing: bool,
    throttle: f64,
    twist: f64,
    elevate: f64,
    immersion: f64,
    /// Whether no vital zone is lost, or will be once this tick's repairs are done.
    pub(crate) hull_stands: bool,
}

impl Reference {
    pub(crate) fn new(design: &Design, setup: Setup) -> Self {
        let mut mech = Self {
            design: design.clone(),
            setup,
            parts: design.parts(Family::SUBSYSTEM).collect(),
            units: Vec::new(),
            alive: true,
            shots: Vec::new(),
            flushing: false,
            throttle: 0.0,
            twist: 0.0,
            elevate: 0.0,
            immersion: 0.0,
            hull_stands: true,
        };
        mech.units = (0..mech.parts.len()).map(|i| mech.spawn(i)).collect();
        mech
    }

    fn spawn(&self, i: usize) -> Unit {
        let voltage = self.rated(i);
        Unit {
            energy: self.start_temperature(i) * self.mass(i),
            samples: [0.0; 15].into(),
            level: "normal",
            coolant: self.capacity(i),
            cooling: true,
            valve: self.key(i, Key::Valve, 1.0),
            state: match self.kind(i) {
                Kind::Generator => "ready",
                Kind::Cannon | Kind::MissileLauncher | Kind::Melee => "loaded",
                _ => "loading",
            },
            switched_on: self.kind(i) != Kind::Device || self.starts_on(i),
            reserve: 1.0,
            voltage,
            power: "ready",
            mode: if self.setup.experience == Experience::Expert { "manual" } else { "auto" },
            generator: self.named(i, Key::Generator).unwrap_or(0),
            gear: self.key(i, Key::StartGear, self.default_gear(i) as f64) as usize,
            group: self.key(i, Key::Group, 1.0),
            rounds: self.key(i, Key::Rounds, 0.0),
            ..Unit::default()
        }
    }

    /// One tick. `jams` lists the weapons whose roll comes up a jam.
    pub(crate) fn tick(&mut self, commands: &[Command], jams: &[Part]) {
        self.shots.clear();
        self.units.iter_mut().for_each(|unit| unit.pressed = false);
        commands.iter().for_each(|command| self.obey(*command));
        self.all(Kind::Generator).into_iter().for_each(|i| self.run_generator(i));
        self.all(Family::CONSUMER).into_iter().for_each(|i| self.run_consumer(i));
        self.all(Family::WATCHER).into_iter().for_each(|i| self.run_watcher(i));
        self.run_devices();
        for i in self.all(Family::WEAPON) {
            if self.kind(i).is(Family::CHARGED) {
                self.run_charged(i);
            } else {
                self.run_reloaded(i, jams.contains(&self.parts[i]));
            }
        }
        self.all(Kind::Sensor).into_iter().chain(self.all(Kind::Myomers)).for_each(|i| self.run_output(i));
        self.flush();
        if self.has_heat() {
            self.soak();
            self.move_heat();
            self.move_coolant();
        }
    }

    /// What the attribute `name` of a subsystem should read, if these sections decide it.
    pub(crate) fn expects(&self, i: usize, name: &str) -> Option<Reading> {
        use Reading::{Flag, Number, Word};
        let unit = &self.units[i];
        Some(match name {
            "damage" => Number(unit.damage),
            "temperature" => Number(self.temperature(i)),
            "heat_level" => Word(unit.level),
            "heat_load" => Number(self.heat_load(i)),
            "coolant" => Number(unit.coolant),
            "cooling" => Flag(unit.cooling),
            "leaking" => Flag(unit.lamp && (unit.coolant > 0.0 || self.flow(i) > 0.0)),
            "valve" => Number(unit.valve),
            "flow" => Number(self.flow(i)),
            "flushing" => Flag(self.flushing),
            "voltage" => Number(unit.voltage),
            "state" if self.kind(i) != Kind::AmmoBin => Word(unit.state),
            "taps" => Number(self.taps(i) as f64),
            "power" => Word(unit.power),
            "mode" => Word(unit.mode),
            "generator" => {
                Number(1.0 + self.all(Kind::Generator).binary_search(&unit.generator).ok()? as f64)
            }
            "radar" | "output" => Number(unit.output),
            "charge" => Number(unit.charge),
            "gear" => Number(unit.gear as f64),
            "dial" if self.kind(i).is(Family::CHARGED) => Number(self.dial(i)),
            "jam_chance" => Number(self.jam_chance(i)),
            "reserve" => Number(unit.reserve),
            "rounds" => Number(unit.rounds),
            "twist" => Number(unit.twist),
            "elevation" => Number(unit.elevation),
            _ => return None,
        })
    }

    pub(crate) fn index(&self, part: Part) -> usize {
        self.parts.iter().position(|known| *known == part).expect("a subsystem")
    }

    fn has_heat(&self) -> bool {
        matches!(self.setup.experience, Experience::Veteran | Experience::Expert)
    }

    fn table(&self, i: usize) -> &Table {
        self.design.table(self.parts[i])
    }

    fn kind(&self, i: usize) -> Kind {
        self.table(i).kind().unwrap()
    }

    fn all(&self, family: impl Into<Family>) -> Vec<usize> {
        let family = family.into();
        (0..self.parts.len()).filter(|i| self.kind(*i).is(family)).collect()
    }

    fn key(&self, i: usize, key: Key, default: f64) -> f64 {
        match self.table(i).get(key) {
            Some(Value::Number(number)) => *number,
            _ => default,
        }
    }

    fn ticks(&self, i: usize, key: Key, default: f64) -> i64 {
        (self.key(i, key, default) * 60.0 + 0.5).floor() as i64
    }

    fn called(&self, name: &str) -> usize {
        self.index(self.design.part(name).unwrap())
    }

    fn named(&self, i: usize, key: Key) -> Option<usize> {
        self.table(i).text(key).map(|name| self.called(name))
    }

    fn is_destroyed(&self, i: usize) -> bool {
        self.units[i].damage >= 1.0
    }
}
