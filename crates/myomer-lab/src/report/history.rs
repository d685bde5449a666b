//! What a report keeps of one mech's run.

use myomer::{Attribute, Design, Event, Family, Mech, Part, ticks};

use super::buckets::Trace;
use super::timeline::Timeline;
use crate::LabOptions;
use crate::rig::Rig;

/// Gauges are read every so many ticks, and also in any tick that has an event.
const SAMPLE_TICKS: u64 = 6;
const GAUGES: [&str; 4] = ["temperature", "charge", "seek", "fill"];

#[derive(Clone, Debug)]
pub(super) struct History {
    pub(super) design: Design,
    pub(super) traces: Vec<(Attribute, Trace)>,
    pub(super) timeline: Timeline,
    pub(super) ticks: u64,
}

impl History {
    pub(super) fn new(design: &Design) -> Self {
        let charted = design.attributes().iter().filter(|attribute| GAUGES.contains(&attribute.info().name));
        let traces = charted.map(|attribute| (*attribute, Trace::default())).collect();
        Self { design: design.clone(), traces, timeline: Timeline::default(), ticks: 0 }
    }

    /// The lab's main trial over again.
    pub(super) fn of_trial(design: &Design, options: &LabOptions) -> Self {
        let (mut history, mut rig, mut events) = (Self::new(design), Rig::new(design, options), Vec::new());
        history.observe(&rig.mech, []);
        for _ in 0..ticks(options.duration) {
            rig.step();
            events.extend(rig.mech.drain_events());
            history.observe(&rig.mech, events.drain(..));
        }
        history
    }

    /// Takes in a mech's last tick.
    pub(super) fn observe(&mut self, mech: &Mech, events: impl IntoIterator<Item = Event>) {
        let mut is_due = mech.tick().is_multiple_of(SAMPLE_TICKS);
        self.ticks = mech.tick();
        for event in events {
            is_due = true;
            let part = event.part.filter(|part| self.design.kind(*part).is_some());
            self.timeline.note(event.tick, part, event.kind.name());
        }
        if is_due {
            self.traces.iter_mut().for_each(|(gauge, trace)| trace.read(mech.tick(), mech.number(*gauge)));
        }
    }

    /// One gauge of each member of a family that has it.
    pub(super) fn gauges(&self, family: impl Into<Family>, name: &str) -> Vec<(Part, &Trace)> {
        self.design.parts(family).filter_map(|part| Some((part, self.trace(part, name)?))).collect()
    }

    pub(super) fn trace(&self, part: Part, name: &str) -> Option<&Trace> {
        let wanted = self.design.attribute_of(part, name)?;
        self.traces.iter().find(|(gauge, _)| *gauge == wanted).map(|(_, trace)| trace)
    }
}
