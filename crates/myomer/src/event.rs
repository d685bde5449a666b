//! Events: what happened in a tick.

use std::collections::VecDeque;

use serde::Serialize;

use crate::authored::DamageType;
use crate::words::words;
use crate::{Part, Refusal, Shot, Verb};

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The mech's tick count once the step in which it happened was over.
    pub tick: u64,
    /// The subsystem or zone that it happened to.
    pub part: Option<Part>,
    /// What happened.
    pub kind: EventKind,
}

/// What happened. In JSON each is named in kebab case: `flush-started`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EventKind {
    /// A weapon fired. Hand the shot back as an impact where it lands.
    #[non_exhaustive]
    Fired {
        /// What left the weapon.
        shot: Shot,
        /// The heat that it added to the weapon.
        heat: f64,
    },
    /// A weapon jammed in place of firing.
    Jammed,
    /// A jam has been cleared.
    Ejected,
    /// A weapon has no round left.
    Empty,
    /// A body warmed to its degradation temperature.
    Degraded,
    /// A weapon, generator, sensor, device or the myomers reached failure heat, and stopped.
    Shutdown,
    /// Any other body reached failure heat.
    Overheated,
    /// A body has cooled from failure heat.
    Recovered,
    /// A consumer's power is no longer ready.
    PowerLost,
    /// A consumer's power is ready again.
    PowerRestored,
    /// A generator shorted.
    Shorted,
    /// A body's leak lamp lit.
    Leak,
    /// A flush began: draw the bluish cloud at torso height.
    FlushStarted,
    /// The flush was released, or the tank ran dry.
    FlushEnded,
    /// The mech turned a command down.
    #[non_exhaustive]
    Refused {
        /// Which command.
        command: Verb,
        /// Why.
        reason: Refusal,
    },
    /// An impact landed on a zone.
    #[non_exhaustive]
    Hit {
        /// What landed.
        shot: Shot,
    },
    /// A hit went through to a subsystem.
    #[non_exhaustive]
    Critical {
        /// How it did its harm.
        #[serde(rename = "type")]
        damage_type: DamageType,
        /// The part of the hit that the subsystem took.
        amount: f64,
        /// Who fired it.
        shooter: Option<u32>,
    },
    /// Show an explosion on this mech, after a delay.
    #[non_exhaustive]
    Explosion {
        /// The weapon's `explosion`.
        resource: u16,
        /// Where, in metres east, north and up.
        point: [f64; 3],
        /// Who fired.
        shooter: u32,
        /// Seconds to wait: 0.1 for each explosion before it from the same shooter and tick.
        delay: f64,
    },
    /// An ammo bin reached failure heat, and will cook off unless it cools.
    Cooking,
    /// An ammo bin, or a subsystem with `blast_damage`, blew up.
    #[non_exhaustive]
    Exploded {
        /// The explosive damage to its zone.
        damage: f64,
        /// The rounds that it held, if it was a bin.
        rounds: u32,
    },
    /// A subsystem or zone was lost.
    #[non_exhaustive]
    Destroyed {
        /// What set it off.
        cause: Cause,
        /// Who did.
        shooter: Option<u32>,
    },
    /// The mech died of losing this part.
    #[non_exhaustive]
    Killed {
        /// What set it off.
        cause: Cause,
        /// Who did.
        shooter: Option<u32>,
    },
    /// The mech is back in its spawn state.
    Reset,
    /// A device began to run.
    Started,
    /// A device stopped running.
    Stopped,
    /// A device shot missiles down. The `hit` that follows holds what is left, if anything is.
    #[non_exhaustive]
    Intercepted {
        /// How many.
        missiles: u32,
        /// The damage that they would have done.
        damage: f64,
        /// Who fired them.
        shooter: u32,
    },
    /// The mech came down from a jump or a fall.
    #[non_exhaustive]
    Landed {
        /// Metres a second downwards.
        speed: f64,
    },
    /// A part, or the whole mech, was repaired.
    Repaired,
    /// A part, or the whole mech, was rearmed.
    Rearmed,
    /// A body's coolant, or the whole mech's, was refilled.
    Refilled,
}

impl EventKind {
    /// Its name in JSON and in the manual: `flush-started`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Fired { .. } => "fired",
            Self::Jammed => "jammed",
            Self::Ejected => "ejected",
            Self::Empty => "empty",
            Self::Degraded => "degraded",
            Self::Shutdown => "shutdown",
            Self::Overheated => "overheated",
            Self::Recovered => "recovered",
            Self::PowerLost => "power-lost",
            Self::PowerRestored => "power-restored",
            Self::Shorted => "shorted",
            Self::Leak => "leak",
            Self::FlushStarted => "flush-started",
            Self::FlushEnded => "flush-ended",
            Self::Refused { .. } => "refused",
            Self::Hit { .. } => "hit",
            Self::Critical { .. } => "critical",
            Self::Explosion { .. } => "explosion",
            Self::Cooking => "cooking",
            Self::Exploded { .. } => "exploded",
            Self::Destroyed { .. } => "destroyed",
            Self::Killed { .. } => "killed",
            Self::Reset => "reset",
            Self::Started => "started",
            Self::Stopped => "stopped",
            Self::Intercepted { .. } => "intercepted",
            Self::Landed { .. } => "landed",
            Self::Repaired => "repaired",
            Self::Rearmed => "rearmed",
            Self::Refilled => "refilled",
        }
    }
}

words! {
    /// What set off a part's loss.
    #[non_exhaustive]
    pub enum Cause {
        /// A shot that went through the armour.
        Shot = "shot",
        /// A critical hit.
        Critical = "critical",
        /// Running into something, or a hard landing.
        Collision = "collision",
        /// A bin that was destroyed with rounds in it, or a subsystem's `blast_damage`.
        AmmoExplosion = "ammo-explosion",
        /// A bin that stayed at failure heat.
        CookOff = "cook-off",
        /// A `hit` or `fail` command.
        Instructor = "instructor",
        /// A device that was run too hot.
        Overstrain = "overstrain",
    }
}

/// A ring of fixed size, so that a host that never drains it costs nothing more.
#[derive(Debug)]
pub(crate) struct EventQueue {
    events: VecDeque<Event>,
    limit: usize,
    dropped: u64,
    /// The tick that new events belong to.
    tick: u64,
}

impl EventQueue {
    pub(crate) fn new(parts: usize) -> Self {
        let limit = (4 * parts).max(256);
        Self { events: VecDeque::with_capacity(limit), limit, dropped: 0, tick: 0 }
    }

    #[inline(always)]
    pub(crate) fn start_tick(&mut self, tick: u64) {
        self.tick = tick;
    }

    /// Inlined, so that the event is built where it will lie.
    #[inline(always)]
    pub(crate) fn emit(&mut self, part: impl Into<Option<Part>>, kind: EventKind) {
        self.make_room();
        self.events.push_back(Event { tick: self.tick, part: part.into(), kind });
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        if self.events.len() == self.limit {
            self.events.pop_front();
            self.dropped += 1;
        } else if self.events.is_empty() {
            // Back to the start of the buffer, which is the part that is in the cache.
            self.events.clear();
        }
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub(crate) fn dropped(&self) -> u64 {
        self.dropped
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
    }
}

/// A derived clone would leave out the spare room.
impl Clone for EventQueue {
    fn clone(&self) -> Self {
        let mut events = VecDeque::with_capacity(self.limit);
        events.extend(&self.events);
        Self { events, ..*self }
    }
}
