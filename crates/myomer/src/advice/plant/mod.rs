//! The plant: a mech's wiring and gauges as plain values, which is all that the rules know of it.

mod ammo;
mod links;
mod read;
mod strain;

pub(super) use ammo::{peak_of_shot, shot_would_cook};
pub(super) use links::{cooling, link_rate};

use crate::ids::{BodyId, By, ConsumerId, DeviceId, GeneratorId, Sparse, WeaponId};
use crate::weapons::is_under_window;
use crate::{DeviceState, GeneratorState, HeatLevel, Kind, Part, PowerMode, Setup, Switch};

/// The most gears that a weapon may have.
const MAX_GEARS: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Plant {
    pub(super) setup: Setup,
    pub(super) bodies: Sparse<BodyId, Body>,
    pub(super) loops: Vec<Loop>,
    pub(super) generators: By<GeneratorId, Generator>,
    pub(super) consumers: By<ConsumerId, Consumer>,
    pub(super) bins: Vec<Bin>,
    pub(super) watchers: Vec<Watcher>,
    pub(super) bank: BodyId,
    pub(super) tank: Option<BodyId>,
    pub(super) has_devices: bool,
    pub(super) flushing: bool,
    pub(super) has_target: bool,
    /// What all bodies hold, the tank included.
    pub(super) coolant: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Body {
    pub(super) part: Part,
    pub(super) kind: Kind,
    pub(super) mass: f64,
    pub(super) failure: f64,
    /// The temperature from which it works badly or not at all.
    pub(super) limit: f64,
    /// The place in `loops` of the first condenser on its way to the bank.
    pub(super) cooled_by: Option<usize>,
    is_machine: bool,
    pub(super) temperature: f64,
    pub(super) level: HeatLevel,
    pub(super) damage: f64,
    pub(super) fill: f64,
    pub(super) cooling: bool,
    pub(super) leaking: bool,
    /// It is a generator or a consumer, is not destroyed, and is not spent.
    pub(super) works: bool,
    /// How badly it needs cooling: about 1 at its limit, and 0 unless it works or has ammo to cook.
    pub(super) strain: f64,
    /// What the mech would lose with it, where all its weapons together are 1.
    pub(super) value: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Loop {
    pub(super) body: BodyId,
    pub(super) usual_valve: u8,
    pub(super) valve: u8,
    /// The most strained body that it cools, and that body's strain.
    pub(super) worst: BodyId,
    pub(super) strain: f64,
    /// Its bodies' claim on the coolant, which rises steeply with their strain.
    pub(super) need: f64,
    /// What flow is worth to it. A hot condenser sheds more with it, and a dry one little.
    pub(super) worth: f64,
    /// The strain on the myomers, if it cools them.
    pub(super) myomers: Option<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct Generator {
    pub(super) body: BodyId,
    pub(super) rated_voltage: f64,
    pub(super) state: GeneratorState,
    pub(super) switched_on: bool,
    pub(super) voltage: f64,
    pub(super) has_free_tap: bool,
    /// The sum of its weapons' draws.
    pub(super) load: f64,
    pub(super) drives_myomers: bool,
    /// The energy a second that it passes on for each kelvin across its link.
    pub(super) link_rate: f64,
    /// The energy with which the charges that have begun have yet to heat it.
    owed: f64,
    /// The share of its failure heat that those would take it to, or that is foreseen.
    pub(super) bound_for: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Consumer {
    pub(super) body: BodyId,
    pub(super) generator: GeneratorId,
    pub(super) mode: PowerMode,
    pub(super) powered: bool,
    pub(super) output: f64,
    pub(super) weapon: Option<Weapon>,
    pub(super) device: Option<Device>,
}

#[derive(Clone, Debug)]
pub(super) struct Device {
    id: DeviceId,
    pub(super) switch: Switch,
    /// It is a toggle that starts on.
    pub(super) usually_on: bool,
    pub(super) chills: bool,
    pub(super) makes_heat: bool,
    pub(super) may_wreck_itself: bool,
    /// The energy a second with which it heats its generator while it runs.
    draw: f64,
    pub(super) state: DeviceState,
    pub(super) switched_on: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Weapon {
    pub(super) id: WeaponId,
    pub(super) uses_ammo: bool,
    /// Damage a second in steady fire.
    pub(super) damage_rate: f64,
    /// The energy a second with which steady fire heats its generator.
    draw: f64,
    /// The energy with which a shot in the default gear heats the weapon.
    pub(super) shot_energy: f64,
    gears: [f64; MAX_GEARS],
    gear_count: usize,
    pub(super) default_gear: u8,
    pub(super) gear: u8,
    pub(super) charge: f64,
    pub(super) held: bool,
    /// The rules should plan on its firing.
    pub(super) wanted: bool,
    /// It is jammed, and no eject is under way.
    pub(super) stuck: bool,
    /// Its next shot would cook ammo off.
    pub(super) would_cook: bool,
    /// That shot is loaded, or past half way there.
    pub(super) about_to_cook: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Bin {
    pub(super) part: Part,
    /// The body whose temperature it has.
    pub(super) body: BodyId,
    pub(super) failure: f64,
    /// It has rounds that can explode.
    pub(super) live: bool,
    pub(super) at_failure: bool,
    pub(super) ticks_cooked: u32,
}

/// A power watcher.
#[derive(Clone, Debug)]
pub(super) struct Watcher {
    pub(super) part: Part,
    pub(super) consumer: ConsumerId,
    /// The share of the rated voltage at which it browns out.
    pub(super) brownout: f64,
    pub(super) whole: bool,
    pub(super) powered: bool,
}

impl Plant {
    pub(super) fn has_heat(&self) -> bool {
        self.setup.experience.has_heat()
    }

    pub(super) fn part(&self, body: BodyId) -> Part {
        self.bodies[body].part
    }

    pub(super) fn tank_fill(&self) -> f64 {
        self.tank.map_or(0.0, |tank| self.bodies[tank].fill)
    }

    /// The loop that a body is the condenser of.
    pub(super) fn as_loop(&self, id: BodyId) -> Option<&Loop> {
        self.bodies[id].cooled_by.map(|at| &self.loops[at]).filter(|found| found.body == id)
    }

    pub(super) fn working_consumers(&self) -> impl Iterator<Item = (ConsumerId, &Consumer)> {
        self.consumers.entries().filter(|(_, consumer)| self.bodies[consumer.body].works)
    }

    pub(super) fn working_weapons(&self) -> impl Iterator<Item = (&Consumer, &Weapon)> {
        self.working_consumers().filter_map(|(_, consumer)| Some((consumer, consumer.weapon.as_ref()?)))
    }
}

impl Consumer {
    /// The energy a second with which steady fire heats its generator; 0 unless it is a charged weapon.
    pub(super) fn draw(&self) -> f64 {
        self.weapon.as_ref().map_or(0.0, |weapon| weapon.draw)
    }

    pub(super) fn charged_weapon(&self) -> Option<&Weapon> {
        self.weapon.as_ref().filter(|weapon| weapon.gear_count > 0)
    }
}

impl Weapon {
    /// Each gear's number and voltage.
    pub(super) fn gears(&self) -> impl Iterator<Item = (u8, f64)> + Clone {
        (0..).zip(self.gears[..self.gear_count].iter().copied())
    }

    pub(super) fn volts(&self, gear: u8) -> f64 {
        self.gears[usize::from(gear)]
    }

    /// Whether a supply is too low for its gear. None is for a reloaded weapon.
    pub(super) fn is_starved_by(&self, supply: f64) -> bool {
        self.gear_count > 0 && is_under_window(supply, self.volts(self.gear))
    }
}
