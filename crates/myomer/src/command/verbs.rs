//! The vocabulary: each command's name, its fields, and who may give it.

use super::{Command, Weapons};
use crate::design::{Family, Kind};
use crate::words::words;
use crate::{Experience, Part};

words! {
    /// Who may give a command. Each may also give those of the ones before.
    #[non_exhaustive]
    pub enum Authority {
        /// Whoever sits in the mech.
        Pilot = "pilot",
        /// Whoever runs the exercise.
        Instructor = "instructor",
        /// The program that holds the world.
        Host = "host",
    }
}

macro_rules! verbs {
    ($($variant:ident = $word:literal, [$($field:literal),*], $meaning:literal;)+) => {
        words! {
            /// The name of a [`Command`].
            #[non_exhaustive]
            pub enum Verb {
                $(#[doc = $meaning] $variant = $word,)+
            }
        }

        impl Verb {
            /// The fields that its JSON form may have, besides `do`.
            pub fn fields(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($field),*],)+
                }
            }

            /// What it does.
            pub fn meaning(self) -> &'static str {
                match self {
                    $(Self::$variant => $meaning,)+
                }
            }
        }

        impl Command {
            /// The command's name.
            pub fn verb(&self) -> Verb {
                match self {
                    $(Self::$variant { .. } => Verb::$variant,)+
                }
            }
        }
    };
}

verbs! {
    Trigger = "trigger", ["held", "on", "group"], "Holds or releases the trigger of one weapon, of a group, or with neither of all. A press and release inside one tick count as held for it.";
    Throttle = "throttle", ["value"], "From -1 (reverse, at half speed) to 1. Stays until changed.";
    Turn = "turn", ["value"], "From -1 (left) to 1 (right). Stays until changed.";
    Twist = "twist", ["value"], "From -1 (left) to 1 (right). Stays until changed.";
    Elevate = "elevate", ["value"], "From -1 (down) to 1 (up). Stays until changed.";
    MoveValve = "move-valve", ["on"], "Steps a valve: 1, 5, 50, 0, 1.";
    ToggleCooling = "toggle-cooling", ["on"], "Switches cooling over. Off, a body neither sheds heat nor draws coolant.";
    CycleGear = "cycle-gear", ["on"], "Steps to the next gear, and from the last to 0.";
    ToggleGenerator = "toggle-generator", ["on"], "Switches a generator over.";
    Eject = "eject", ["on"], "Clears a jam in 3 s, at the cost of a round.";
    SetValve = "set-valve", ["on", "value"], "Sets a valve to 0, 1, 5 or 50.";
    SetCooling = "set-cooling", ["on", "value"], "Sets cooling to true or false.";
    SetGear = "set-gear", ["on", "value"], "Selects a gear, counted from 0.";
    SetGenerator = "set-generator", ["on", "value"], "Sets a generator's switch to true or false.";
    Flush = "flush", ["held"], "Flushes coolant from the tank while held.";
    SelectGenerator = "select-generator", ["on", "generator"], "Moves a consumer to another generator, where it starts again.";
    PowerMode = "power-mode", ["on", "mode"], "Sets `manual`, `auto` or `off`.";
    Target = "target", ["mech"], "Locks guided missiles on to a mech, or with none on to the next in view.";
    SetGroup = "set-group", ["on", "value"], "Puts a weapon in a trigger group, from 1 to 99.";
    Searchlight = "searchlight", ["value"], "Sets the searchlight's switch to true or false.";
    ThermalSight = "thermal-sight", ["value"], "Sets the thermal sight's switch to true or false.";
    Impact = "impact", ["shot", "zone", "point", "direction"], "Lands the `shot` of a `fired` event. Without a `zone`, area and `direction` pick one.";
    Place = "place", ["x", "y", "heading", "speed"], "Puts the mech where the host's physics has it.";
    Hit = "hit", ["on", "type", "amount"], "Hits a zone as a shot would, or plainly damages a subsystem.";
    Fail = "fail", ["on"], "Sets damage to 1.";
    Short = "short", ["on"], "Shorts a generator.";
    AddHeat = "add-heat", ["on", "amount"], "Adds heat, in the unit of `shot_heat`.";
    Reset = "reset", [], "Returns the mech to its spawn state and place.";
}

impl Verb {
    /// The least authority that may give it. A mech obeys anyone: a host that has users enforces this.
    pub fn authority(self) -> Authority {
        match self {
            Self::Impact | Self::Place => Authority::Host,
            Self::Hit | Self::Fail | Self::Short | Self::AddHeat | Self::Reset => Authority::Instructor,
            _ => Authority::Pilot,
        }
    }

    /// Whether a pilot of this experience is locked out of it.
    pub fn is_locked_for(self, experience: Experience) -> bool {
        use Verb::*;
        experience == Experience::Novice
            && matches!(
                self,
                MoveValve
                    | ToggleCooling
                    | Flush
                    | CycleGear
                    | SetValve
                    | SetCooling
                    | SetGear
                    | SelectGenerator
                    | PowerMode
                    | ToggleGenerator
                    | SetGenerator
                    | Eject
            )
    }

    /// What its `on` must name, if it has one.
    pub fn applies_to(self) -> Option<Family> {
        Some(match self {
            Self::Trigger | Self::SetGroup => Family::WEAPON,
            Self::MoveValve | Self::SetValve => Kind::Condenser.into(),
            Self::ToggleCooling | Self::SetCooling | Self::AddHeat => Family::BODY,
            Self::CycleGear | Self::SetGear => Family::CHARGED,
            Self::ToggleGenerator | Self::SetGenerator | Self::Short => Kind::Generator.into(),
            Self::Eject => Family::RELOADED,
            Self::SelectGenerator | Self::PowerMode => Family::CONSUMER,
            Self::Hit | Self::Fail => Family::PART,
            _ => return None,
        })
    }
}

impl Command {
    /// The part that its `on` names.
    pub fn part(&self) -> Option<Part> {
        use Command::*;
        match *self {
            Trigger(Weapons::One(on), _)
            | MoveValve(on)
            | ToggleCooling(on)
            | CycleGear(on)
            | ToggleGenerator(on)
            | Eject(on)
            | SetValve(on, _)
            | SetCooling(on, _)
            | SetGear(on, _)
            | SetGenerator(on, _)
            | SelectGenerator(on, _)
            | PowerMode(on, _)
            | SetGroup(on, _)
            | Hit(on, ..)
            | Fail(on)
            | Short(on)
            | AddHeat(on, _) => Some(on),
            _ => None,
        }
    }
}
