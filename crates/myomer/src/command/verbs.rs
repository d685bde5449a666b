//! The one list of commands: each one's name, its fields, who may give it, and what is checked.

use super::check::{AXIS, Check, GRAVITIES, gear_numbers, unobjected, valve_position, within};
use super::{Command, CommandError};
use crate::authored::keys::GROUPS;
use crate::authored::{Directory, Family, Kind, Range};
use crate::words::words;
use crate::{Experience, Part, Setup};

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

/// Who may give a verb.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Pilot,
    /// Any pilot but a novice.
    Engineer,
    Instructor,
    Host,
}

/// A row is: the command's pattern, its name, its fields and who may give it; then the family that `on` must be
/// of, where it has one; the check on its other fields; and its meaning. Last come the further forms of a verb.
macro_rules! verbs {
    (|$check:ident| $(
        $variant:ident $(($($binding:pat),+))? = $word:literal, [$($field:literal),*], $access:ident,
        $(on: $family:expr => $part:expr,)? check: $verdict:expr, $meaning:literal;
    )+ $([also $form:ident($($form_binding:pat),+) = $form_verb:ident, check: $form_verdict:expr])*) => {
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

            /// What its `on` must name, if it has one.
            pub fn applies_to(self) -> Option<Family> {
                match self {
                    $(Self::$variant => None$(.or(Some($family.into())))?,)+
                }
            }

            fn access(self) -> Access {
                match self {
                    $(Self::$variant => Access::$access,)+
                }
            }
        }

        #[allow(unused_variables, reason = "each method uses some of a row's bindings")]
        impl Command {
            /// The command's name.
            pub fn verb(&self) -> Verb {
                match self {
                    $(Self::$variant { .. } => Verb::$variant,)+
                    $(Self::$form { .. } => Verb::$form_verb,)*
                }
            }

            /// The part that its `on` names.
            pub fn part(&self) -> Option<Part> {
                match *self {
                    $(Self::$variant $(($($binding),+))? => None$(.or($part.into()))?,)+
                    $(Self::$form { .. } => None,)*
                }
            }

            /// Its `on` has been checked already.
            fn check_fields(&self, $check: &Check<'_>) -> Result<(), CommandError> {
                match *self {
                    $(Self::$variant $(($($binding),+))? => $verdict,)+
                    $(Self::$form($($form_binding),+) => $form_verdict,)*
                }
            }
        }
    };
}

verbs! { |check|
    Trigger(weapons, _) = "trigger", ["held", "on", "group"], Pilot,
        on: Family::WEAPON => weapons.one(), check: weapons.group().map_or(Ok(()), |group| within("group", GROUPS, group)),
        "Holds or releases the trigger of one weapon, of a group, or with neither of all. A press and release inside one tick count as held for it.";
    Throttle(value) = "throttle", ["value"], Pilot, check: within("value", AXIS, value),
        "From -1 (reverse, at half speed) to 1. Stays until changed.";
    Turn(value) = "turn", ["value"], Pilot, check: within("value", AXIS, value),
        "From -1 (left) to 1 (right). Stays until changed.";
    Twist(value) = "twist", ["value"], Pilot, check: within("value", AXIS, value),
        "From -1 (left) to 1 (right). Stays until changed.";
    Elevate(value) = "elevate", ["value"], Pilot, check: within("value", AXIS, value),
        "From -1 (down) to 1 (up). Stays until changed.";
    MoveValve(on) = "move-valve", ["on"], Engineer, on: Kind::Condenser => on, check: Ok(()),
        "Steps a valve: 1, 5, 50, 0, 1.";
    ToggleCooling(on) = "toggle-cooling", ["on"], Engineer, on: Family::BODY => on, check: Ok(()),
        "Switches cooling over. Off, a body neither sheds heat nor draws coolant.";
    CycleGear(on) = "cycle-gear", ["on"], Engineer, on: Family::CHARGED => on, check: Ok(()),
        "Steps to the next gear, and from the last to 0.";
    ToggleGenerator(on) = "toggle-generator", ["on"], Engineer, on: Kind::Generator => on, check: Ok(()),
        "Switches a generator over.";
    Eject(on) = "eject", ["on"], Engineer, on: Family::RELOADED => on, check: Ok(()),
        "Clears a jam in 3 s, at the cost of a round.";
    SetValve(on, valve) = "set-valve", ["on", "value"], Engineer, on: Kind::Condenser => on, check: valve_position(valve.into()),
        "Sets a valve to 0, 1, 5 or 50.";
    SetCooling(on, _) = "set-cooling", ["on", "value"], Engineer, on: Family::BODY => on, check: Ok(()),
        "Sets cooling to true or false.";
    SetGear(on, gear) = "set-gear", ["on", "value"], Engineer,
        on: Family::CHARGED => on, check: within("value", gear_numbers(check.index, on), gear),
        "Selects a gear, counted from 0.";
    SetGenerator(on, _) = "set-generator", ["on", "value"], Engineer, on: Kind::Generator => on, check: Ok(()),
        "Sets a generator's switch to true or false.";
    Flush(_) = "flush", ["held"], Engineer, check: Ok(()),
        "Flushes coolant from the tank while held.";
    SelectGenerator(on, generator) = "select-generator", ["on", "generator"], Engineer,
        on: Family::CONSUMER => on, check: check.part("generator", generator, Kind::Generator.into()),
        "Moves a consumer to another generator, where it starts again.";
    PowerMode(on, _) = "power-mode", ["on", "mode"], Engineer, on: Family::CONSUMER => on, check: Ok(()),
        "Sets `manual`, `auto` or `off`.";
    Target(_) = "target", ["mech"], Pilot, check: Ok(()),
        "Locks guided missiles on to a mech, or with none on to the next in view.";
    SetGroup(on, group) = "set-group", ["on", "value"], Pilot, on: Family::WEAPON => on, check: within("value", GROUPS, group),
        "Puts a weapon in a trigger group, from 1 to 99.";
    Searchlight(_) = "searchlight", ["value"], Pilot, check: Ok(()),
        "Sets the searchlight's switch to true or false.";
    ThermalSight(_) = "thermal-sight", ["value"], Pilot, check: Ok(()),
        "Sets the thermal sight's switch to true or false.";
    Impact(impact) = "impact", ["shot", "zone", "point", "direction"], Host, check: check.impact(&impact),
        "Lands the `shot` of a `fired` event. Without a `zone`, area and `direction` pick one.";
    Place(placement) = "place", ["x", "y", "heading", "speed", "height", "ground", "climb", "sideways"], Host, check: unobjected(placement.objection()),
        "Puts the mech where the host's physics has it. The last four fields are optional: with none of them its flight is left alone, and with any the others are 0, or level with the `ground`.";
    Hit(on, _, amount) = "hit", ["on", "type", "amount"], Instructor,
        on: Family::PART => on, check: within("amount", Range::NOT_NEGATIVE, amount),
        "Hits a zone as a shot would, or plainly damages a subsystem.";
    Fail(on) = "fail", ["on"], Instructor, on: Family::PART => on, check: Ok(()),
        "Sets damage to 1.";
    Short(on) = "short", ["on"], Instructor, on: Kind::Generator => on, check: Ok(()),
        "Shorts a generator.";
    AddHeat(on, amount) = "add-heat", ["on", "amount"], Instructor,
        on: Family::BODY => on, check: within("amount", Range::NOT_NEGATIVE, amount),
        "Adds heat, in the unit of `shot_heat`.";
    Reset = "reset", [], Instructor, check: Ok(()),
        "Returns the mech to its spawn state and place.";
    Switch(on, _) = "switch", ["on", "value"], Pilot, on: Kind::Device => on, check: Ok(()),
        "Switches a device on (true) or off. For one that is held, true is a press and false its release.";
    Jump(_) = "jump", ["held"], Pilot, check: Ok(()),
        "Holds or releases every device that gives thrust.";
    Repair(on, share) = "repair", ["on", "amount"], Instructor, on: Family::PART => on, check: within("amount", Range::SHARE, share),
        "Takes `amount`, from 0 to 1 and all by default, off the damage of a part or of every part, and clears jams. A mech with no vital part lost lives again.";
    Rearm(on, share) = "rearm", ["on", "amount"], Instructor, on: Family::REARMED => on, check: within("amount", Range::SHARE, share),
        "Adds `amount` of a full load, from 0 to 1 and all by default, to bins and reserves that are not destroyed: a part's, or all.";
    Refill(on, share) = "refill", ["on", "amount"], Instructor, on: Family::BODY => on, check: within("amount", Range::SHARE, share),
        "Adds `amount` of its capacity, from 0 to 1 and all by default, to the coolant of a body or of every body.";
    RemoveHeat(on, amount) = "remove-heat", ["on", "amount"], Instructor,
        on: Family::BODY => on, check: within("amount", Range::NOT_NEGATIVE, amount.unwrap_or(0.0)),
        "Takes `amount` of heat, or all, from a body or the whole mech. No body ends colder than it spawned.";
    SetAmbient(kelvin) = "set-ambient", ["value"], Instructor, check: within("value", Setup::AMBIENTS, kelvin),
        "Sets the temperature of the air, in kelvin. It outlasts a reset.";
    Immerse(share) = "immerse", ["value"], Instructor, check: within("value", Range::SHARE, share),
        "Sets the share of the mech's height that is under water, from 0 to 1. Water cools and slows it.";
    SetGround(surface) = "set-ground", ["height", "slope"], Host, check: unobjected(surface.objection()),
        "Gives the `height` of the ground where the mech is, and its `slope`: the metres that it rises in a metre east and in a metre north, level by default. The mech follows that plane until it is given another.";
    SetGravity(value) = "set-gravity", ["value"], Instructor, check: within("value", GRAVITIES, value),
        "Sets gravity, from 0.1 to 100 m/s², in place of 9.81. It outlasts a reset.";

    [also PlaceAt(placement, flight) = Place, check: unobjected(placement.objection().or_else(|| flight.objection()))]
}

impl Command {
    pub(crate) fn check_against(&self, index: &Directory) -> Result<(), CommandError> {
        let check = Check { index, verb: self.verb().name() };
        if let (Some(part), Some(family)) = (self.part(), self.verb().applies_to()) {
            check.part("on", part, family)?;
        }
        self.check_fields(&check)
    }
}

impl Verb {
    /// The least authority that may give it. A mech obeys anyone: a host that has users enforces this.
    pub fn authority(self) -> Authority {
        match self.access() {
            Access::Pilot | Access::Engineer => Authority::Pilot,
            Access::Instructor => Authority::Instructor,
            Access::Host => Authority::Host,
        }
    }

    /// Whether a pilot of this experience is locked out of it.
    pub fn is_locked_for(self, experience: Experience) -> bool {
        experience == Experience::Novice && self.access() == Access::Engineer
    }
}
