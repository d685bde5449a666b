//! Events: what happened in a tick.

use std::collections::VecDeque;

use serde::Serialize;
use serde_json::{Map, Value as Json};

use crate::design::roster::Roster;
use crate::{Cause, DamageType, Design, Part, Refusal, Shot, Verb, seconds};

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
    /// A weapon, generator, sensor or the myomers reached failure heat, and stopped.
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
    /// An ammo bin blew up.
    #[non_exhaustive]
    Exploded {
        /// The explosive damage to its zone.
        damage: f64,
        /// The rounds that it held.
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
}

impl Event {
    /// The event as a flat JSON object: `time`, `event`, then `subsystem` or `zone`, then its own fields.
    pub fn to_json(&self, design: &Design) -> Json {
        let mut fields = match serde_json::to_value(self.kind) {
            Ok(Json::Object(fields)) => fields,
            _ => Map::new(),
        };
        let mut json = Map::from_iter([("time".to_owned(), seconds(self.tick).into())]);
        json.extend(fields.shift_remove_entry("event"));
        if let Some(part) = self.part {
            let key = if design.kind(part).is_some() { "subsystem" } else { "zone" };
            json.insert(key.into(), design.part_name(part).into());
        }
        if let EventKind::Fired { shot, .. } | EventKind::Hit { shot } = self.kind {
            json.insert("damage".into(), shot.damage.into());
        }
        if let EventKind::Refused { reason, .. } = self.kind {
            fields.insert("text".into(), reason.text().into());
        }
        json.extend(fields);
        Json::Object(json)
    }
}

/// A ring of fixed size, so that a host that never drains it costs nothing more.
#[derive(Debug)]
pub(crate) struct EventQueue {
    events: VecDeque<Event>,
    limit: usize,
    pub(crate) dropped: u64,
}

impl EventQueue {
    pub(crate) fn new(roster: &Roster) -> Self {
        let limit = (4 * roster.armor.len()).max(256);
        Self { events: VecDeque::with_capacity(limit), limit, dropped: 0 }
    }

    pub(crate) fn push(&mut self, event: Event) {
        if self.events.len() == self.limit {
            self.events.pop_front();
            self.dropped += 1;
        } else if self.events.is_empty() {
            // Back to the start of the buffer, which is the part that is in the cache.
            self.events.clear();
        }
        self.events.push_back(event);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Event> {
        self.events.pop_front()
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
