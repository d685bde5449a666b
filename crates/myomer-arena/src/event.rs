//! What happened in the arena in a tick.

use myomer::{Event, EventKind, Part};
use serde::{Deserialize, Serialize};

/// The events for which a mission can wait: all but its own. A test holds this to the manual's table.
#[rustfmt::skip]
pub(crate) const EVENT_NAMES: &[&str] = &[
    "fired", "jammed", "ejected", "empty", "degraded", "shutdown", "overheated", "recovered", "power-lost",
    "power-restored", "shorted", "leak", "flush-started", "flush-ended", "refused", "hit", "critical", "explosion",
    "cooking", "exploded", "destroyed", "killed", "started", "stopped", "intercepted", "landed", "repaired", "rearmed",
    "refilled", "reset", "beam", "blow", "marked", "terrain-hit", "collision",
];

/// Something that happened to a mech, or that it did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ArenaEvent {
    /// The arena's tick count once the step in which it happened was over.
    pub tick: u64,
    /// The mech's id.
    pub mech: u32,
    /// What happened.
    pub what: Happening,
}

/// The kinds of [`ArenaEvent`]. Points are in metres east, north and up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// An event from inside the mech.
    Inside(Event),
    /// The mech's beam lit up this line.
    #[non_exhaustive]
    Beam {
        /// The weapon.
        weapon: Part,
        /// Its muzzle.
        from: [f64; 3],
        /// Where it ended.
        to: [f64; 3],
    },
    /// The mech swung a melee weapon.
    #[non_exhaustive]
    Blow {
        /// The weapon.
        weapon: Part,
        /// The mech that it struck, if one was in reach.
        other: Option<u32>,
    },
    /// Another mech's shot marked this one for its enemies.
    #[non_exhaustive]
    Marked {
        /// The mech that fired.
        shooter: u32,
        /// How long the mark lasts.
        seconds: f64,
    },
    /// The mech's shot hit the ground or an obstacle.
    #[non_exhaustive]
    TerrainHit {
        /// Where.
        point: [f64; 3],
    },
    /// The mech ran into something hard enough to be hurt.
    #[non_exhaustive]
    Collision {
        /// The other mech, or `None` for an obstacle.
        other: Option<u32>,
        /// The closing speed, in metres a second.
        speed: f64,
    },
    /// An objective began or ended. The event's mech is the first seat.
    #[non_exhaustive]
    Objective {
        /// Its place among the mission's objectives.
        number: usize,
        /// Where it now stands.
        result: ObjectiveState,
    },
    /// The mission said something, which [`ArenaEvent::to_json`] gives. The event's mech is the first seat.
    #[non_exhaustive]
    Message {
        /// Its place among the messages of this tick.
        number: usize,
    },
}

/// Where an objective stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectiveState {
    /// It has not been reached.
    Waiting,
    /// It is the one to do now.
    Active,
    /// It is done.
    Passed,
    /// The mission was lost while it was active.
    Failed,
}

impl ObjectiveState {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["waiting", "active", "passed", "failed"][self as usize]
    }
}

impl Happening {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Inside(event) => event.kind.name(),
            Self::Beam { .. } => "beam",
            Self::Blow { .. } => "blow",
            Self::Marked { .. } => "marked",
            Self::TerrainHit { .. } => "terrain-hit",
            Self::Collision { .. } => "collision",
            Self::Objective { .. } => "objective",
            Self::Message { .. } => "message",
        }
    }

    pub(crate) fn part(&self) -> Option<Part> {
        match *self {
            Self::Inside(event) => event.part,
            Self::Beam { weapon, .. } | Self::Blow { weapon, .. } => Some(weapon),
            _ => None,
        }
    }

    /// The mech whose shot it is put down to.
    pub(crate) fn shooter(&self) -> Option<u32> {
        let kind = match *self {
            Self::Inside(event) => event.kind,
            Self::Marked { shooter, .. } => return Some(shooter),
            _ => return None,
        };
        match kind {
            EventKind::Hit { shot, .. } => Some(shot.shooter),
            EventKind::Explosion { shooter, .. } => Some(shooter),
            EventKind::Critical { shooter, .. }
            | EventKind::Destroyed { shooter, .. }
            | EventKind::Killed { shooter, .. } => shooter,
            _ => None,
        }
    }
}
