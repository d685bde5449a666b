//! All that clients are told from, at one beat of the clock.

use std::sync::Arc;

use myomer_arena::Arena;

use crate::protocol::{LogLine, Role, Timing};

#[derive(Default)]
pub struct Frame {
    /// The whole `room` message, which stays the same allocation until it changes.
    pub room: Arc<str>,
    /// The last mission that has ended, and its whole `debrief` message.
    pub debrief: Option<(u64, Arc<str>)>,
    pub play: Option<Play>,
    /// That mission's log, which stays the same allocation until it changes.
    pub(crate) log: Arc<[Arc<LogLine>]>,
    /// For each seat that does not fly, the mech that it rides along in.
    pub watching: Vec<Option<u32>>,
    pub timing: Timing,
}

/// A mission as it stood at one beat.
#[derive(Clone)]
pub struct Play {
    pub number: u64,
    pub arena: Arc<Arena>,
    /// Each seat's mech.
    pub crew: Arc<[Option<u32>]>,
    /// False in a pause, when the arena's events have been told already.
    pub stepped: bool,
    /// The mechs whose buttons were pressed in this tick.
    pub touched: Vec<u32>,
}

/// What a client may see of a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    /// Every mech, inside and out.
    Everything,
    /// What the pilot of this mech knows.
    Pilot(u32),
    /// The same, for someone who has no controls.
    Passenger(u32),
    /// The scores and the kills.
    Outside,
}

impl Viewpoint {
    pub fn mech(self) -> Option<u32> {
        match self {
            Self::Pilot(mech) | Self::Passenger(mech) => Some(mech),
            Self::Everything | Self::Outside => None,
        }
    }
}

impl Frame {
    pub fn viewpoint(&self, role: Role) -> Viewpoint {
        let Role::Seat(seat) = role else { return Viewpoint::Everything };
        let flown = self.play.as_ref().and_then(|play| play.crew[seat]).map(Viewpoint::Pilot);
        self.watching[seat].map(Viewpoint::Passenger).or(flown).unwrap_or(Viewpoint::Outside)
    }
}
