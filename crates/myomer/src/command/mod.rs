//! Commands, the only way into a mech: what can be said, and what makes sense for a design. `obey` carries them out.

pub(crate) mod check;
mod schedule;
mod verbs;

pub(crate) use schedule::Schedule;
pub use verbs::{Authority, Verb};

use crate::authored::DamageType;
use crate::words::words;
use crate::{Flight, Impact, Part, Placement, Surface};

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

/// Which weapons a trigger works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weapons {
    /// Every weapon.
    All,
    /// Those in a trigger group.
    Group(u8),
    /// One weapon.
    One(Part),
}

impl Weapons {
    pub(crate) fn one(self) -> Option<Part> {
        if let Self::One(part) = self { Some(part) } else { None }
    }

    pub(crate) fn group(self) -> Option<u8> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }
}

/// A command with its names resolved. [`Command::from_json`] reads the form that scripts and sockets use.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Holds (true) or releases a trigger. A press and release inside one tick count as held for it.
    Trigger(Weapons, bool),
    /// Sets the throttle, from -1 (reverse) to 1.
    Throttle(f64),
    /// Turns the legs, from -1 (left) to 1.
    Turn(f64),
    /// Twists the torso, from -1 (left) to 1.
    Twist(f64),
    /// Tilts the torso, from -1 (down) to 1.
    Elevate(f64),
    /// Steps a condenser's valve: 1, 5, 50, 0, 1.
    MoveValve(Part),
    /// Switches a body's cooling over.
    ToggleCooling(Part),
    /// Steps a charged weapon's gear, wrapping round to 0.
    CycleGear(Part),
    /// Switches a generator over.
    ToggleGenerator(Part),
    /// Clears a reloaded weapon's jam, in 3 s and at the cost of a round.
    Eject(Part),
    /// Sets a condenser's valve to 0, 1, 5 or 50.
    SetValve(Part, u8),
    /// Switches a body's cooling on or off.
    SetCooling(Part, bool),
    /// Selects a charged weapon's gear, counted from 0.
    SetGear(Part, u8),
    /// Switches a generator on or off.
    SetGenerator(Part, bool),
    /// Holds (true) or releases the flush.
    Flush(bool),
    /// Moves a consumer (the first part) to a generator (the second).
    SelectGenerator(Part, Part),
    /// Sets how a consumer takes its power.
    PowerMode(Part, PowerMode),
    /// Locks on to the mech with this id. With `None` the host picks the next in view; a mech alone unlocks.
    Target(Option<u32>),
    /// Puts a weapon in a trigger group.
    SetGroup(Part, u8),
    /// Switches the searchlight on or off.
    Searchlight(bool),
    /// Switches the thermal sight on or off.
    ThermalSight(bool),
    /// Lands a shot. For the host.
    Impact(Impact),
    /// Puts the mech where the host's physics has it. For the host.
    Place(Placement),
    /// Damages a zone as a shot would, or a subsystem directly. For the instructor.
    Hit(Part, DamageType, f64),
    /// Destroys a zone or a subsystem. For the instructor.
    Fail(Part),
    /// Shorts a generator. For the instructor.
    Short(Part),
    /// Adds heat to a body. For the instructor.
    AddHeat(Part, f64),
    /// Returns the mech to its spawn state. For the instructor.
    Reset,
    /// Switches a device on or off, or holds (true) or releases it.
    Switch(Part, bool),
    /// Holds (true) or releases every device that gives thrust.
    Jump(bool),
    /// [`Place`](Self::Place), with height and sideways speed. For the host.
    PlaceAt(Placement, Flight),
    /// Takes so much, from 0 to 1, off the damage of a part or of every part. For the instructor.
    Repair(Option<Part>, f64),
    /// Adds a share of a full load to a bin, to a weapon's bins or to a device, or to all. For the instructor.
    Rearm(Option<Part>, f64),
    /// Adds a share of its capacity to a body's coolant, or to every body's. For the instructor.
    Refill(Option<Part>, f64),
    /// Takes so much heat, or all that it has gained, from a body or from the whole mech. For the instructor.
    RemoveHeat(Option<Part>, Option<f64>),
    /// Sets the temperature of the air, in kelvin. For the instructor.
    SetAmbient(f64),
    /// Sets the share of the mech's height that is under water. For the instructor.
    Immerse(f64),
    /// Gives the height and slope of the ground where the mech is. For the host.
    SetGround(Surface),
    /// Sets gravity, in metres a second squared. For the instructor.
    SetGravity(f64),
}

/// A command that makes no sense for a design.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}{}", .help.as_ref().map(|help| format!("; {help}")).unwrap_or_default())]
#[non_exhaustive]
pub struct CommandError {
    /// The field at fault, as its JSON form spells it.
    pub field: String,
    /// What is wrong.
    pub message: String,
    /// What may have been meant.
    pub help: Option<String>,
}

impl CommandError {
    pub(crate) fn new(field: &str, message: impl Into<String>) -> Self {
        Self { field: field.into(), message: message.into(), help: None }
    }
}

words! {
    /// Why a mech turned a command down.
    #[non_exhaustive]
    pub enum Refusal {
        /// The engineering buttons are locked for a novice.
        Novice = "novice",
        /// The generator feeds as many consumers as it can.
        NoFreeTap = "no-free-tap",
        /// There is nothing to eject.
        NotJammed = "not-jammed",
        /// There is nothing to flush with.
        TankEmpty = "tank-empty",
        /// The design has no such subsystem.
        NotFitted = "not-fitted",
        /// The device always runs.
        NoSwitch = "no-switch",
        /// The one-shot device has been used.
        Spent = "spent",
        /// The part, or the zone that holds it, has to be repaired first.
        Destroyed = "destroyed",
    }
}

impl Refusal {
    /// The reason in words that a pilot can read.
    pub fn text(self) -> &'static str {
        match self {
            Self::Novice => "locked for a novice",
            Self::NoFreeTap => "that generator has no free tap",
            Self::NotJammed => "the weapon is not jammed",
            Self::TankEmpty => "the tank is empty",
            Self::NotFitted => "this mech has none fitted",
            Self::NoSwitch => "it has no switch, and runs whenever it can",
            Self::Spent => "it is spent",
            Self::Destroyed => "it, or the zone that holds it, must be repaired first",
        }
    }
}
