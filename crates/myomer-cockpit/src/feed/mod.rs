//! Turns frames into the messages that one client has asked for and may see.

mod briefing;
mod panels;
mod scene;
mod watch;
mod witness;

use std::collections::BTreeMap;
use std::sync::Arc;

use myomer::{TICKS_PER_SECOND, seconds};
use myomer_arena::Arena;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

pub(crate) use watch::{Patterns, Watch};

use crate::protocol::Role;
use crate::room::{Frame, Play};

/// Panels, warnings and scores are looked at this many ticks apart, or sooner when a button is pressed.
const GLANCE_TICKS: u64 = 4;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Subscription {
    pub(crate) attributes: Patterns,
    topics: Vec<Topic>,
    rate: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Topic {
    Events,
    Scene,
    Panels,
    Warnings,
    Scores,
    Timing,
}

/// Picks the beats on which to send, for a rate in hertz.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Pace {
    rate: f64,
    credit: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { rate: 20.0, credit: TICKS_PER_SECOND.into() }
    }
}

impl TryFrom<f64> for Pace {
    type Error = String;

    fn try_from(rate: f64) -> Result<Self, String> {
        if (0.1..=TICKS_PER_SECOND.into()).contains(&rate) {
            Ok(Self { rate, ..Self::default() })
        } else {
            Err(format!("the rate must be 0.1 to {TICKS_PER_SECOND} a second"))
        }
    }
}

impl Pace {
    pub(crate) fn is_due(&mut self) -> bool {
        let beats = f64::from(TICKS_PER_SECOND);
        let due = self.credit >= beats;
        self.credit += self.rate - if due { beats } else { 0.0 };
        due
    }
}

pub(crate) struct Feed {
    role: Role,
    subscription: Subscription,
    /// The frame before, which is what the client has been told.
    last: Option<Arc<Frame>>,
    /// None until the subscription has been matched against the present mission.
    told: Option<Told>,
}

struct Told {
    watch: Watch,
    tick: Option<u64>,
    next_glance: u64,
    panels: panels::Panels,
    warnings: Option<Vec<myomer::Warning>>,
    scores: Vec<myomer_arena::Score>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "update")]
struct Update<'a> {
    tick: u64,
    time: f64,
    full: bool,
    attributes: watch::Values<'a>,
    #[serde(flatten)]
    topics: Topics,
}

impl Feed {
    pub(crate) fn new(role: Role) -> Self {
        Self { role, subscription: Subscription::default(), last: None, told: None }
    }

    pub(crate) fn subscribe(&mut self, subscription: Subscription) {
        (self.subscription, self.told) = (subscription, None);
    }

    /// The mission as the client last heard of it.
    pub(crate) fn play(&self) -> Option<&Play> {
        self.last.as_ref()?.play.as_ref()
    }

    pub(crate) fn messages(&mut self, frame: Arc<Frame>) -> Vec<String> {
        let (last, mut out) = (self.last.replace(frame.clone()), Vec::new());
        let is_new =
            |now: &Arc<str>, before: Option<&Arc<str>>| before.is_none_or(|old| !Arc::ptr_eq(old, now));
        let before = last.as_ref().and_then(|last| last.play.as_ref());
        let before =
            before.filter(|before| frame.play.as_ref().is_some_and(|play| play.number == before.number));
        if let Some(debrief) = &frame.debrief
            && is_new(debrief, last.as_ref().and_then(|last| last.debrief.as_ref()))
        {
            out.push(debrief.to_string());
        }
        if let (Some(play), None) = (&frame.play, before) {
            out.push(briefing::briefing(play, self.role).to_string());
            self.told = None;
        }
        if is_new(&frame.room, last.as_ref().map(|last| &last.room)) {
            out.push(frame.room.to_string());
        }
        if let Some(play) = &frame.play {
            out.extend(self.events(play, before));
            self.update(play, &frame, &mut out);
        }
        out
    }

    fn own_mech(&self, play: &Play) -> Option<u32> {
        match self.role {
            Role::Seat(seat) => play.crew[seat],
            Role::Instructor => None,
        }
    }

    fn events(&self, play: &Play, before: Option<&Play>) -> Option<String> {
        if !play.stepped || !self.subscription.topics.contains(&Topic::Events) {
            return None;
        }
        let (arena, before) = (&*play.arena, &*before.unwrap_or(play).arena);
        let seen = arena.events().iter().filter_map(|event| match self.role {
            Role::Instructor => Some(event.to_json(arena)),
            Role::Seat(_) => witness::witness(arena, before, self.own_mech(play), event),
        });
        let events: Vec<Json> = seen.collect();
        (!events.is_empty()).then(|| json!({ "type": "events", "events": events }).to_string())
    }

    fn update(&mut self, play: &Play, frame: &Frame, out: &mut Vec<String>) {
        let (arena, own, is_seat) = (&*play.arena, self.own_mech(play), self.role != Role::Instructor);
        let Subscription { attributes, topics, rate } = &mut self.subscription;
        if attributes.is_empty() && topics.iter().all(|topic| *topic == Topic::Events) {
            return;
        }
        let told = self.told.get_or_insert_with(|| {
            let mechs = arena.scenario().mechs.iter().zip(0..).filter(|(_, id)| !is_seat || own == Some(*id));
            let mechs = mechs.map(|(entrant, id)| (id, entrant.name.as_str(), &entrant.design));
            let watch = Watch::new(attributes, mechs, is_seat);
            out.push(
                json!({ "type": "subscribed", "count": watch.len(), "unmatched": watch.unmatched })
                    .to_string(),
            );
            Told {
                watch,
                tick: None,
                next_glance: 0,
                panels: Default::default(),
                warnings: None,
                scores: Vec::new(),
            }
        });
        if own.is_some_and(|id| play.touched.contains(&id)) {
            told.next_glance = 0;
        }
        let (tick, full) = (arena.tick(), told.tick.is_none());
        if !(rate.is_due() || full) || told.tick == Some(tick) {
            return;
        }
        told.tick = Some(tick);
        let mut extra = Topics::new();
        if topics.contains(&Topic::Scene) && (own.is_some() || !is_seat) {
            extra.insert("scene", own.map_or_else(|| scene::overhead(arena), |id| scene::scene(arena, id)));
        }
        if topics.contains(&Topic::Timing) {
            extra.insert("timing", raw(&frame.timing));
        }
        if tick >= told.next_glance {
            told.next_glance = tick + GLANCE_TICKS;
            told.glance(arena, own, topics, &mut extra);
        }
        let attributes = told.watch.read(arena, full);
        out.extend(serde_json::to_string(&Update {
            tick,
            time: seconds(tick),
            full,
            attributes,
            topics: extra,
        }));
    }
}

impl Told {
    fn glance(&mut self, arena: &Arena, own: Option<u32>, topics: &[Topic], extra: &mut Topics) {
        if topics.contains(&Topic::Scores) {
            let scores = (0..arena.mechs().len() as u32).map(|id| arena.score(id)).collect::<Vec<_>>();
            if self.scores != scores {
                self.scores = scores;
                extra.insert("scores", raw(&self.scores));
            }
        }
        let Some(mech) = own.map(|id| &arena.mechs()[id as usize]) else { return };
        if topics.contains(&Topic::Panels) {
            extra.extend(self.panels.changed(mech).map(|panels| ("panels", panels)));
        }
        if topics.contains(&Topic::Warnings) {
            let warnings = mech.warnings();
            if self.warnings.as_ref() != Some(&warnings) {
                let lines: Json = warnings.iter().map(|line| line.to_json(mech.design())).collect();
                extra.insert("warnings", raw(&lines));
                self.warnings = Some(warnings);
            }
        }
    }
}

/// JSON that has been written already.
type Raw = Box<serde_json::value::RawValue>;
type Topics = BTreeMap<&'static str, Raw>;

fn raw(value: &impl Serialize) -> Raw {
    serde_json::value::to_raw_value(value).expect("every key is text")
}

/// Three decimals: finer than any gauge, and half the bytes.
fn round(number: f64) -> f64 {
    (number * 1e3).round() / 1e3 + 0.0
}

fn rounded(mut json: Json) -> Json {
    fn visit(json: &mut Json) {
        match json {
            Json::Number(number) if number.is_f64() => *json = number.as_f64().map(round).into(),
            Json::Array(items) => items.iter_mut().for_each(visit),
            Json::Object(fields) => fields.values_mut().for_each(visit),
            _ => {}
        }
    }
    visit(&mut json);
    json
}
