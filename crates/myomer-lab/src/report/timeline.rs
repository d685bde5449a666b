//! Shots, jams and shutdowns: a lane for each part that something happened to.

use std::collections::BTreeMap;

use myomer::{Design, Family, Part};

use super::buckets::{Buckets, Digest};
use super::page::{AMBER, COLOURS, Drawing, GREY, RED, clip};
use super::plot::{FOOT, LEFT, RIGHT, Scale, time_axis};

const ROW: f64 = 20.0;
const MOST_LANES: usize = 20;

/// A set of the bits below.
type Marks = u8;
const EMPTY: Marks = 1;
const OVERHEATED: Marks = 2;
const JAMMED: Marks = 4;
const UNPOWERED: Marks = 8;
const DESTROYED: Marks = 16;
const FLUSHING: Marks = 32;
const SHOT: Marks = 64;
const HIT: Marks = 128;

/// What each looks like, bottom layer first: its colour, its height and its meaning.
const LOOKS: [(Marks, &str, f64, &str); 8] = [
    (SHOT, COLOURS[0], 16.0, "shot"),
    (HIT, COLOURS[3], 16.0, "hit taken"),
    (UNPOWERED, COLOURS[6], 10.0, "no power"),
    (EMPTY, GREY, 10.0, "out of ammo"),
    (JAMMED, AMBER, 10.0, "jammed"),
    (OVERHEATED, RED, 10.0, "at failure heat"),
    (FLUSHING, COLOURS[2], 10.0, "flush"),
    (DESTROYED, "#24292f", 10.0, "destroyed"),
];

impl Digest for Marks {
    const MOST: usize = 1500;

    fn then(self, later: Self) -> Self {
        self | later
    }
}

/// The lane of `None` is the mech's own.
#[derive(Clone, Debug, Default)]
pub(super) struct Timeline(BTreeMap<Option<Part>, Lane>);

#[derive(Clone, Debug, Default)]
struct Lane {
    marks: Buckets<Marks>,
    /// What holds now, and since which tick.
    state: Marks,
    since: u64,
}

impl Lane {
    fn enter(&mut self, tick: u64, state: Marks) {
        self.marks.fill(self.since, tick, self.state);
        (self.state, self.since) = (state, tick);
    }
}

impl Timeline {
    /// Events come by name, because that is how a recording of any release stores them.
    pub(super) fn note(&mut self, tick: u64, subsystem: Option<Part>, event: &str) {
        let (lane, moment, begins, ends) = match event {
            "fired" => (subsystem, SHOT, 0, EMPTY | DESTROYED),
            "hit" => (None, HIT, 0, 0),
            "jammed" => (subsystem, 0, JAMMED, 0),
            "ejected" => (subsystem, 0, 0, JAMMED),
            "empty" => (subsystem, 0, EMPTY, 0),
            "shutdown" | "overheated" => (subsystem, 0, OVERHEATED, 0),
            "recovered" => (subsystem, 0, 0, OVERHEATED),
            "power-lost" => (subsystem, 0, UNPOWERED, 0),
            "power-restored" => (subsystem, 0, 0, UNPOWERED),
            "flush-started" => (subsystem, 0, FLUSHING, 0),
            "flush-ended" => (subsystem, 0, 0, FLUSHING),
            "destroyed" if subsystem.is_some() => (subsystem, 0, DESTROYED, 0),
            "killed" => (None, 0, DESTROYED, 0),
            "reset" => return self.0.values_mut().for_each(|lane| lane.enter(tick, 0)),
            _ => return,
        };
        let lane = self.0.entry(lane).or_default();
        lane.enter(tick, (lane.state | begins) & !ends);
        lane.marks.add(tick, moment | begins);
    }
}

/// None if nothing happened. Weapons come first, and parts that were only destroyed last.
pub(super) fn draw(timeline: &Timeline, design: &Design, ticks: u64) -> Option<(Drawing, String)> {
    let is_weapon = |part: Part| design.kind(part).is_some_and(|kind| kind.is(Family::WEAPON));
    let mut lanes: Vec<_> = timeline.0.iter().collect();
    let was_only_lost = |lane: &Lane| lane.marks.each().all(|(.., marks)| marks & !DESTROYED == 0);
    lanes.sort_by_cached_key(|(part, lane)| part.map(|part| (!is_weapon(part), was_only_lost(lane))));
    let rest = lanes.len().checked_sub(MOST_LANES).filter(|rest| *rest > 0);
    lanes.truncate(MOST_LANES);
    let bottom = 4.0 + ROW * lanes.len() as f64;
    let (mut drawing, (title, end)) = (Drawing::new(bottom + FOOT), time_axis(ticks));
    let scale = Scale::new(end, 12.0, (LEFT, RIGHT));
    scale.draw_across(&mut drawing, (2.0, bottom), title);
    for ((part, lane), row) in lanes.iter().zip(0_u32..) {
        let (middle, mut lane) = (2.0 + ROW * (f64::from(row) + 0.5), (*lane).clone());
        lane.enter(ticks, 0);
        let name = part.map_or("the mech", |part| design.part_name(part));
        drawing.text([LEFT - 7.0, middle], "end", "", &clip(name, 14));
        for (mark, colour, height, meaning) in LOOKS {
            let spans = spans(&lane, mark, &scale);
            if !spans.is_empty() {
                let outline = spans.iter().map(|(from, to)| format!("M{from:.1} {middle}H{to:.1}"));
                drawing.path(
                    &format!(r#"stroke="{colour}" stroke-width="{height}""#),
                    outline.collect::<String>(),
                );
                let width = if mark >= SHOT { 2 } else { 22 };
                drawing.key(
                    &format!(
                        r#"<rect x="{}" width="{width}" height="12" fill="{colour}"/>"#,
                        (22 - width) * 3 / 4
                    ),
                    meaning,
                );
            }
        }
    }
    let caption = rest.map(|rest| format!("Not shown: {rest} more.")).unwrap_or_default();
    (!lanes.is_empty()).then_some((drawing, caption))
}

/// In pixels, and none too thin to see.
fn spans(lane: &Lane, mark: Marks, scale: &Scale) -> Vec<(f64, f64)> {
    let mut spans: Vec<(f64, f64)> = Vec::new();
    for (start, end, _) in lane.marks.each().filter(|(.., marks)| marks & mark != 0) {
        let (from, to) = (scale.at(start), scale.at(end).max(scale.at(start) + 1.5));
        match spans.last_mut() {
            Some(last) if from <= last.1 + 0.01 => last.1 = to,
            _ => spans.push((from, to)),
        }
    }
    spans
}
