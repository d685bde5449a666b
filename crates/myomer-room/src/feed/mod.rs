//! Turns frames into the messages that one client has asked for and may see.

mod advisor;
mod briefing;
mod panels;
mod scene;
mod stretch;
mod telemetry;
mod watch;
mod witness;

use std::sync::Arc;

pub use advisor::{Advisor, Consultation};
pub use stretch::Stretch;
pub use telemetry::Telemetry;
pub use watch::Watch;

use crate::frame::Frame;
use crate::protocol::{LogLine, Message, Role, Topic};

/// All that one client of the room is told. [`Telemetry`] is the part that needs no room.
pub(crate) struct Feed {
    role: Role,
    pub(crate) telemetry: Telemetry,
    /// The `room` message that the client has, and the mission whose debrief it has or is not owed.
    room: Option<Arc<str>>,
    debriefed: u64,
    /// The log as the client has it, and the tick at which it was sent.
    log: Option<(Arc<[Arc<LogLine>]>, u64)>,
}

impl Feed {
    pub(crate) fn new(role: Role, advisor: Advisor) -> Self {
        Self { role, telemetry: Telemetry::new(advisor), room: None, debriefed: 0, log: None }
    }

    /// What is new in a frame, but for the `update`, which a client that is behind can do without.
    pub(crate) fn news(&mut self, frame: &Frame) -> Vec<String> {
        let mut out = Vec::new();
        if let Some((mission, debrief)) = &frame.debrief
            && std::mem::replace(&mut self.debriefed, *mission) != *mission
            && (frame.play.is_none() || self.room.is_some())
        {
            out.push(debrief.to_string());
        }
        let viewpoint = frame.viewpoint(self.role);
        if frame.play.is_none() {
            self.telemetry.forget();
        }
        if let Some(briefing) = frame.play.as_ref().and_then(|play| self.telemetry.briefing(play, viewpoint))
        {
            out.push(briefing);
            self.log = None;
        }
        if self.room.replace(frame.room.clone()).is_none_or(|known| !Arc::ptr_eq(&known, &frame.room)) {
            out.push(frame.room.to_string());
        }
        out.extend(frame.play.as_ref().and_then(|play| self.telemetry.events(play, viewpoint)));
        out.extend(self.log(frame));
        out
    }

    /// The lines that have changed. They tell of every mech's inside, so they are the instructor's alone.
    fn log(&mut self, frame: &Frame) -> Option<String> {
        let tick = frame.play.as_ref()?.arena.tick();
        let is_known = self.log.as_ref().is_some_and(|(known, _)| Arc::ptr_eq(known, &frame.log));
        if is_known || self.role != Role::Instructor || !self.telemetry.wants(Topic::Log) {
            return None;
        }
        let sent = self.log.replace((frame.log.clone(), tick)).map_or(0, |(_, sent)| sent);
        let lines: Vec<&LogLine> =
            frame.log.iter().map(Arc::as_ref).filter(|line| line.changed > sent).collect();
        (!lines.is_empty()).then(|| Message::Log { lines }.text())
    }

    pub(crate) fn update(&mut self, frame: &Frame) -> Vec<String> {
        let Some(play) = &frame.play else { return Vec::new() };
        self.telemetry.update(play, frame.viewpoint(self.role), frame.timing)
    }
}

/// Three decimals: finer than any gauge, and half the bytes.
fn round(number: f64) -> f64 {
    (number * 1e3).round() / 1e3 + 0.0
}
