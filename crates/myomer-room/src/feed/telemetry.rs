//! The `mission`, `events` and `update` messages of any arena, from one viewpoint.

use std::sync::Arc;

use myomer::{EventKind, seconds};
use myomer_arena::{Arena, ArenaEvent, Happening, Progress, Score};
use serde_json::Value as Json;

use super::advisor::{Advice, Advisor};
use super::panels::Panels;
use super::watch::Watch;
use super::{briefing, scene, witness};
use crate::frame::{Play, Viewpoint};
use crate::protocol::{Message, Sight, Subscription, Timing, Topic, Update};

/// Panels, scores and progress are looked at this many ticks apart, or sooner when a button is pressed.
const GLANCE_TICKS: u64 = 4;

/// For each tick, call `briefing`, `events` and `update`, in that order. The last may be skipped.
#[derive(Default)]
pub struct Telemetry {
    subscription: Subscription,
    advisor: Advisor,
    /// The last tick with a press or an event that may change the warnings.
    stirred: u64,
    /// What the last `mission` message was for: its number, its count of mechs, and the viewpoint.
    briefed: Option<(u64, usize, Viewpoint)>,
    /// The arena a tick ago.
    before: Option<Arc<Arena>>,
    /// None until the subscription has been matched against the present mission.
    told: Option<Told>,
}

struct Told {
    watch: Watch,
    tick: Option<u64>,
    glanced: Option<u64>,
    panels: Panels,
    advice: Option<Arc<Advice>>,
    scores: Vec<Score>,
    progress: Option<Progress>,
}

impl Telemetry {
    pub(super) fn new(advisor: Advisor) -> Self {
        Self { advisor, ..Self::default() }
    }

    pub(super) fn wants(&self, topic: Topic) -> bool {
        self.subscription.topics.contains(&topic)
    }

    pub fn subscribe(&mut self, subscription: Subscription) {
        (self.subscription, self.told) = (subscription, None);
    }

    /// Starts afresh, with a `mission` and a full update.
    pub fn forget(&mut self) {
        (self.briefed, self.before, self.told, self.stirred) = (None, None, None, 0);
        self.advisor.forget();
    }

    /// The `mission` message, unless the client has it.
    pub fn briefing(&mut self, play: &Play, viewpoint: Viewpoint) -> Option<String> {
        let briefed = Some((play.number, play.arena.mechs().len(), viewpoint));
        (self.briefed != briefed).then(|| {
            self.forget();
            self.briefed = briefed;
            Message::Mission(briefing::briefing(play, viewpoint)).text()
        })
    }

    pub fn events(&mut self, play: &Play, viewpoint: Viewpoint) -> Option<String> {
        let is_touched = viewpoint.mech().is_some_and(|id| play.touched.contains(&id));
        if let Some(told) = self.told.as_mut().filter(|_| is_touched) {
            told.glanced = None;
        }
        let stirs = |event: &ArenaEvent| Some(event.mech) == viewpoint.mech() && may_change_warnings(event);
        if is_touched || play.arena.events().iter().any(stirs) {
            self.stirred = play.arena.tick();
        }
        let before = self.before.replace(play.arena.clone());
        if !play.stepped || !self.wants(Topic::Events) {
            return None;
        }
        let (arena, before) = (&*play.arena, before.as_deref().unwrap_or(&play.arena));
        let seen = arena.events().iter().filter_map(|event| match viewpoint {
            Viewpoint::Everything => Some(event.to_json(arena)),
            Viewpoint::Pilot(_) | Viewpoint::Passenger(_) | Viewpoint::Outside => {
                witness::witness(arena, before, viewpoint.mech(), event)
            }
        });
        let events: Vec<Json> = seen.collect();
        (!events.is_empty()).then(|| Message::Events { events }.text())
    }

    /// The `update` that is due, after `subscribed` if it is the first.
    pub fn update(&mut self, play: &Play, viewpoint: Viewpoint, timing: Timing) -> Vec<String> {
        let (arena, own, mut out) = (&*play.arena, viewpoint.mech(), Vec::new());
        let Subscription { attributes, topics, rate } = &mut self.subscription;
        if attributes.is_empty() && topics.iter().all(|topic| matches!(topic, Topic::Events | Topic::Log)) {
            return out;
        }
        let is_seat = viewpoint != Viewpoint::Everything;
        let told = self.told.get_or_insert_with(|| {
            let mechs = arena.scenario().mechs.iter().zip(0..).filter(|(_, id)| !is_seat || own == Some(*id));
            let mechs = mechs.map(|(entrant, id)| (id, entrant.name.as_str(), &entrant.design));
            let watch = Watch::new(attributes, mechs, is_seat);
            out.push(Message::Subscribed { count: watch.len(), unmatched: &watch.unmatched }.text());
            Told {
                watch,
                tick: None,
                glanced: None,
                panels: Panels::default(),
                advice: None,
                scores: Vec::new(),
                progress: None,
            }
        });
        let (tick, full) = (arena.tick(), told.tick.is_none());
        let wants = |topic| topics.contains(&topic);
        let advice =
            own.filter(|_| wants(Topic::Warnings)).map(|id| self.advisor.advice(play, id, self.stirred));
        // A full update has every topic, so it waits for the first advice.
        if !(rate.is_due() || full) || matches!(advice, Some(None)) {
            return out;
        }
        let is_news = |advice: &Arc<Advice>| {
            let known = told.advice.replace(advice.clone());
            known.is_none_or(|known| !Arc::ptr_eq(&known, advice) && known.warnings != advice.warnings)
        };
        let advice = advice.flatten().filter(is_news);
        if told.tick.replace(tick) == Some(tick) && advice.is_none() {
            return out;
        }
        let mut update = Update { tick, time: seconds(tick), full, ..Update::default() };
        update.warnings = advice.as_ref().map(|advice| &advice.warnings);
        update.warned_at = advice.as_ref().map(|advice| seconds(advice.tick));
        update.timing = wants(Topic::Timing).then_some(timing);
        if wants(Topic::Scene) {
            let cockpit = own.map(|id| Sight::Cockpit(Box::new(scene::scene(arena, id))));
            update.scene = cockpit.or_else(|| (!is_seat).then(|| scene::overhead(arena)));
        }
        if told.glanced.is_none_or(|last| tick.abs_diff(last) >= GLANCE_TICKS) {
            told.glanced = Some(tick);
            let mech = own.filter(|_| wants(Topic::Panels)).map(|id| &arena.mechs()[id as usize]);
            update.scores = wants(Topic::Scores).then(|| told.new_scores(arena)).flatten();
            update.progress = wants(Topic::Objectives).then(|| told.new_progress(arena)).flatten();
            update.panels = mech.and_then(|mech| told.panels.changed(mech));
        }
        update.attributes = told.watch.read(arena, full);
        out.push(Message::Update(Box::new(update)).text());
        out
    }
}

impl Told {
    fn new_progress(&mut self, arena: &Arena) -> Option<Progress> {
        let known = std::mem::replace(&mut self.progress, arena.progress());
        self.progress.clone().filter(|_| known != self.progress)
    }

    fn new_scores(&mut self, arena: &Arena) -> Option<Vec<Score>> {
        let scores: Vec<Score> = (0..arena.mechs().len() as u32).map(|id| arena.score(id)).collect();
        (std::mem::replace(&mut self.scores, scores) != self.scores).then(|| self.scores.clone())
    }
}

fn may_change_warnings(event: &ArenaEvent) -> bool {
    let is_routine =
        |kind| matches!(kind, EventKind::Fired { .. } | EventKind::Hit { .. } | EventKind::Explosion { .. });
    matches!(event.what, Happening::Inside(inside) if !is_routine(inside.kind))
}
