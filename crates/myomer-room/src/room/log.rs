//! The mission's log: what went wrong for each mech, with what follows from one cause folded into one line.

use std::collections::BTreeMap;
use std::sync::Arc;

use myomer::{Cause, EventKind, Kind, Part, TICKS_PER_SECOND, seconds};
use myomer_arena::{Arena, ArenaEvent, Happening};

use crate::protocol::{Consequence, LogLine, Note};
use crate::titles::titles;

/// Only what comes this soon after a line can follow from it.
const AFTERMATH_SECONDS: f64 = 1.0;
/// The same thing again within this is counted on its line.
const REPEAT_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
/// For each mech. Beyond it the oldest lines go, deaths last, and are counted.
const MOST_LINES: usize = 120;

#[derive(Default)]
pub(super) struct Log {
    mechs: Vec<MechLog>,
    next_id: u64,
    /// Every line in order, until one changes.
    shown: Option<Arc<[Arc<LogLine>]>>,
}

struct MechLog {
    titles: BTreeMap<String, String>,
    /// The titles of its generators.
    generators: Vec<String>,
    lines: Vec<Arc<LogLine>>,
    left_out: u32,
    is_dead: bool,
}

/// One event, as far as the log cares.
struct Fact {
    note: Note,
    part: Option<Part>,
    cause: Option<Cause>,
    by: Option<u32>,
}

impl Log {
    /// Takes in the tick that the arena has just run.
    pub(super) fn observe(&mut self, arena: &Arena) {
        let mut facts: Vec<(u32, Fact)> = arena
            .events()
            .iter()
            .filter_map(|event| Some((event.mech, Fact::of(event, arena.events())?)))
            .collect();
        // Within a tick, a reset comes first and a zone takes its subsystems with it.
        facts.sort_by_key(|(mech, fact)| {
            let is_subsystem =
                fact.part.and_then(|part| arena.mechs()[*mech as usize].design().kind(part)).is_some();
            (fact.note != Note::Reset, fact.note, is_subsystem)
        });
        for entrant in &arena.scenario().mechs[self.mechs.len()..] {
            let titles = titles(&entrant.design);
            let generators = entrant.design.parts(Kind::Generator);
            let generators = generators.map(|part| titles[entrant.design.part_name(part)].clone()).collect();
            self.mechs.push(MechLog { titles, generators, lines: Vec::new(), left_out: 0, is_dead: false });
        }
        for (mech, Fact { note, part, cause, by }) in facts {
            let (mechs, log) = (&arena.scenario().mechs, &mut self.mechs[mech as usize]);
            let title = |part| log.titles.get(mechs[mech as usize].design.part_name(part)).cloned();
            let line = LogLine {
                id: self.next_id,
                time: seconds(arena.tick()),
                mech,
                event: note,
                part: part.and_then(title),
                cause,
                by: by.filter(|by| *by != mech).and_then(|by| Some(mechs.get(by as usize)?.name.clone())),
                count: 1,
                then: Vec::new(),
                changed: arena.tick(),
            };
            log.add(line);
            (self.next_id, self.shown) = (self.next_id + 1, None);
        }
        // A repair can bring a mech back too.
        self.mechs.iter_mut().zip(arena.mechs()).for_each(|(log, mech)| log.is_dead = !mech.is_alive());
    }

    pub(super) fn lines(&mut self) -> Arc<[Arc<LogLine>]> {
        let gather = || {
            let mut lines: Vec<_> = self.mechs.iter().flat_map(|log| log.lines.iter().cloned()).collect();
            lines.sort_by_key(|line| line.id);
            lines.into()
        };
        self.shown.get_or_insert_with(gather).clone()
    }

    /// For each mech, the lines that there was no room for.
    pub(super) fn left_out(&self) -> Vec<u32> {
        self.mechs.iter().map(|log| log.left_out).collect()
    }
}

impl MechLog {
    fn add(&mut self, new: LogLine) {
        let was_dead = self.is_dead;
        self.is_dead = new.event == Note::Killed || was_dead && new.event != Note::Reset;
        let life = self.lines.iter().rposition(|line| ends_a_life(line.event)).unwrap_or(0);
        let lines = &mut self.lines[life..];
        if let Some(cause) =
            lines.iter_mut().rfind(|line| was_dead || follows_from(line, &new, &self.generators))
        {
            return fold(Arc::make_mut(cause), new);
        }
        if is_relief(new.event) {
            return;
        }
        let repeats = |line: &LogLine| {
            (line.event, &line.part, &line.by) == (new.event, &new.part, &new.by)
                && new.changed - line.changed <= REPEAT_TICKS
                && !matches!(new.event, Note::Killed | Note::Exploded | Note::Destroyed)
        };
        if let Some(line) = lines.iter_mut().rfind(|line| repeats(line)).map(Arc::make_mut) {
            (line.count, line.changed) = (line.count + 1, new.changed);
            return;
        }
        self.lines.push(Arc::new(new));
        if self.lines.len() > MOST_LINES {
            self.lines.remove(self.lines.iter().position(|line| line.event != Note::Killed).unwrap_or(0));
            self.left_out += 1;
        }
    }
}

fn ends_a_life(note: Note) -> bool {
    matches!(note, Note::Killed | Note::Reset)
}

fn is_relief(note: Note) -> bool {
    matches!(note, Note::Ejected | Note::Recovered | Note::PowerRestored)
}

/// Whether the model ties the new event to a line. Being close in time is not enough: heat is the pilot's own doing.
fn follows_from(line: &LogLine, new: &LogLine, generators: &[String]) -> bool {
    let (is_soon, is_at_once) = (new.time - line.time <= AFTERMATH_SECONDS, new.changed - line.changed <= 1);
    let is_blow = (Note::Exploded..=Note::Critical).contains(&line.event);
    let is_alike = line.event == new.event;
    // Whether one of the line's events, of these kinds, befell one of these parts.
    let befell = |notes: &[Note], parts: &[String]| {
        let then = line.then.iter().flat_map(|next| next.parts.iter().map(|part| (next.event, part)));
        let mut all = line.part.iter().map(|part| (line.event, part)).chain(then);
        all.any(|(note, part)| notes.contains(&note) && parts.contains(part))
    };
    let is_own_heat = |line: &LogLine| matches!(line.cause, Some(Cause::CookOff | Cause::Overstrain));
    match new.event {
        Note::Ejected => line.event == Note::Jammed && line.part == new.part,
        Note::Recovered => (Note::Cooking..=Note::Overheated).contains(&line.event) && line.part == new.part,
        Note::PowerRestored => line.event == Note::PowerLost && line.part == new.part,
        Note::Flush | Note::Reset | Note::Jammed => false,
        Note::Repaired | Note::Rearmed | Note::Refilled => is_alike && line.time == new.time,
        Note::Cooking | Note::Shutdown | Note::Overheated => is_soon && is_alike,
        Note::PowerLost => {
            let stops = [Note::Destroyed, Note::Shorted, Note::Shutdown];
            is_soon && (is_alike || befell(&stops, generators) || befell(&stops, new.part.as_slice()))
        }
        // Only damage makes a leak.
        Note::Leak => is_soon && (is_alike || is_blow),
        Note::Empty => {
            is_soon && is_alike || is_at_once && matches!(line.event, Note::Exploded | Note::Destroyed)
        }
        Note::Killed
        | Note::Exploded
        | Note::Destroyed
        | Note::Collision
        | Note::Shorted
        | Note::Critical => {
            // The events of a short and of a collision's damage name no shooter.
            let is_unnamed =
                [line.event, new.event].iter().any(|it| matches!(it, Note::Shorted | Note::Collision));
            let is_same_hand = line.by == new.by || is_unnamed && line.time == new.time;
            is_soon && is_blow && is_same_hand && is_own_heat(line) == is_own_heat(new)
        }
    }
}

/// The graver of the two heads the line.
fn fold(line: &mut LogLine, mut new: LogLine) {
    line.changed = new.changed;
    if new.event < line.event {
        std::mem::swap(&mut line.event, &mut new.event);
        std::mem::swap(&mut line.part, &mut new.part);
        (line.cause, line.by) = (new.cause, new.by.or(line.by.take()));
    }
    let at = line.then.binary_search_by_key(&new.event, |known| known.event).unwrap_or_else(|at| {
        line.then.insert(at, Consequence { event: new.event, parts: Vec::new() });
        at
    });
    let parts = &mut line.then[at].parts;
    parts.extend(new.part.filter(|part| !parts.contains(part)));
}

impl Fact {
    /// `tick` has all the events of its tick.
    fn of(event: &ArenaEvent, tick: &[ArenaEvent]) -> Option<Self> {
        let inside = match event.what {
            Happening::Inside(inside) => inside,
            Happening::Collision { other, .. } => {
                return Some(Self { note: Note::Collision, part: None, cause: None, by: other });
            }
            _ => return None,
        };
        let (note, cause, by) = match inside.kind {
            EventKind::Killed { cause, shooter, .. } => (Note::Killed, Some(cause), shooter),
            EventKind::Destroyed { cause, shooter, .. } => (Note::Destroyed, Some(cause), shooter),
            EventKind::Critical { shooter, .. } => (Note::Critical, None, shooter),
            // A part blows up as it is destroyed, and that event says why.
            EventKind::Exploded { .. } => {
                let destroyed = tick.iter().filter(|other| other.mech == event.mech).find_map(|other| {
                    let Happening::Inside(other) = other.what else { return None };
                    let EventKind::Destroyed { cause, shooter, .. } = other.kind else { return None };
                    (other.part == inside.part).then_some((cause, shooter))
                });
                (Note::Exploded, destroyed.map(|(cause, _)| cause), destroyed.and_then(|(_, by)| by))
            }
            EventKind::Shorted => (Note::Shorted, None, None),
            EventKind::Cooking => (Note::Cooking, None, None),
            EventKind::Shutdown => (Note::Shutdown, None, None),
            EventKind::Overheated => (Note::Overheated, None, None),
            EventKind::Leak => (Note::Leak, None, None),
            EventKind::PowerLost => (Note::PowerLost, None, None),
            EventKind::Jammed => (Note::Jammed, None, None),
            EventKind::Empty => (Note::Empty, None, None),
            EventKind::FlushStarted => (Note::Flush, None, None),
            EventKind::Reset => (Note::Reset, None, None),
            EventKind::Repaired => (Note::Repaired, None, None),
            EventKind::Rearmed => (Note::Rearmed, None, None),
            EventKind::Refilled => (Note::Refilled, None, None),
            EventKind::Ejected => (Note::Ejected, None, None),
            EventKind::Recovered => (Note::Recovered, None, None),
            EventKind::PowerRestored => (Note::PowerRestored, None, None),
            _ => return None,
        };
        Some(Self { note, part: inside.part, cause, by })
    }
}
