//! A mission as its file gives it, with every name resolved.

use myomer::Command;

use super::condition::Condition;
use super::situation::{Place, Role};
use super::text::Text;
use super::words::{Difficulty, MissionKind};
use crate::Pilot;

/// What a scenario asks of its pilots. That of a plain fight is empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mission {
    /// Its name for people.
    pub title: String,
    /// Whether it teaches or tests.
    pub kind: MissionKind,
    /// One line for a list.
    pub summary: String,
    /// What to read before it starts.
    pub briefing: String,
    /// Its steps, which are taken in order.
    pub objectives: Vec<Objective>,
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) places: Vec<Place>,
    /// The hash of each role's design, for which its attributes and commands were resolved.
    pub(crate) designs: Vec<u64>,
    pub(crate) seats: Vec<Role>,
    /// How many counts and timers its conditions keep.
    pub(crate) counters: usize,
}

impl Mission {
    /// Whether it can be passed or failed.
    pub fn has_objectives(&self) -> bool {
        !self.objectives.is_empty()
    }

    /// Whether the [`Difficulty`] changes anything.
    pub fn has_difficulties(&self) -> bool {
        self.actions().any(|action| action.only_at.is_some())
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> {
        let at_start = self.objectives.iter().flat_map(|objective| &objective.start);
        at_start.chain(self.triggers.iter().flat_map(|trigger| &trigger.then))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.objectives.is_empty() && self.triggers.is_empty()
    }
}

/// One step of a [`Mission`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Objective {
    /// What triggers and results call it.
    pub name: String,
    /// A few words for a list.
    pub title: String,
    pub(crate) instruction: Text,
    pub(crate) reason: Option<Text>,
    pub(crate) marked: Vec<Marked>,
    pub(crate) start: Vec<Action>,
    pub(crate) done: Condition,
    /// Whether a pilot who fails may try again from its start.
    pub(crate) is_checkpoint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marked {
    Place(usize),
    Mech(Role),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trigger {
    /// The objectives during which it watches; with none, always.
    pub(crate) during: Vec<usize>,
    pub(crate) when: Condition,
    pub(crate) then: Vec<Action>,
    pub(crate) repeats: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Action {
    pub(crate) effect: Effect,
    pub(crate) only_at: Option<Vec<Difficulty>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Change(Change),
    Say(Text),
    Pad { place: usize, is_open: bool },
    Send { roles: Vec<Role>, place: usize, throttle: f64 },
    End(End, Option<Text>),
}

/// What a mission asks the arena to do before its next tick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Commands(Vec<(Role, Command)>),
    Arrive(Vec<Role>),
    Pilot(Vec<Role>, Pilot),
}

/// How a run is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Passed,
    Failed,
    /// The only team with a mech alive wins.
    Survivor,
    /// The team with most points wins.
    Points,
}

impl End {
    pub(crate) const ALL: [Self; 4] = [Self::Passed, Self::Failed, Self::Survivor, Self::Points];
    pub(crate) const NAMES: [&str; 4] = ["passed", "failed", "survivor", "points"];
}
