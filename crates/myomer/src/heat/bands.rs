//! Grades the bodies, each of which has a band of temperatures within which its level does not change.

use super::{Bodies, Heat, HeatLevel, lane};
use crate::EventKind;
use crate::authored::{Family, Kind};
use crate::event::EventQueue;
use crate::ids::BodyId;

impl Heat {
    /// Runs when some body has left its band.
    #[inline(never)]
    pub(super) fn grade(&mut self, bodies: &Bodies, events: &mut EventQueue) {
        self.revision.bump();
        for (id, body) in bodies.entries() {
            let before = self.gauges[id].level;
            let level = body.thresholds.grade(before, self.temperature(id));
            if level == before {
                continue;
            }
            self.gauges[id].level = level;
            self.reset_band(bodies, id);
            let stops = body.kind == Kind::Generator
                || body.kind.is(Family::CONSUMER) && body.kind != Kind::Equipment;
            let event = match (before, level) {
                (_, HeatLevel::Failure) if stops => EventKind::Shutdown,
                (_, HeatLevel::Failure) => EventKind::Overheated,
                (HeatLevel::Failure, _) => EventKind::Recovered,
                (_, HeatLevel::Degraded) => EventKind::Degraded,
                (_, HeatLevel::Normal) => continue,
            };
            events.emit(body.part, event);
        }
    }

    /// Sets a body's band to that of its own level.
    pub(crate) fn reset_band(&mut self, bodies: &Bodies, id: BodyId) {
        let (block, lane) = lane(id);
        let block = &mut self.blocks[block];
        (block.low[lane], block.high[lane]) = bodies[id].thresholds.band(self.gauges[id].level);
    }

    /// For whoever has thresholds of its own on a body: the revision also rises when the body leaves this band.
    pub(crate) fn narrow_band(&mut self, id: BodyId, (low, high): (f64, f64)) {
        let (block, lane) = lane(id);
        let block = &mut self.blocks[block];
        (block.low[lane], block.high[lane]) = (block.low[lane].max(low), block.high[lane].min(high));
    }
}
