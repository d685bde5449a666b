//! Reads `[mission]`, and the places, objectives and triggers.

use myomer::UnknownName;
use myomer::design::Range;
use myomer_formats::document::{Field, Section};

use super::names::{MissionReader, one_or_more};
use super::reader::name_in;
use crate::mission::{Change, Effect, Marked, Place, Trigger};
use crate::scenario::check::{METRES, count_objection, edge_objection};
use crate::{Mission, MissionKind, Objective};

pub(in crate::scenario) const MISSION_KEYS: &[&str] = &["title", "kind", "summary", "briefing"];
pub(in crate::scenario) const PLACE_KEYS: &[&str] = &["name", "x", "y", "radius"];
pub(in crate::scenario) const OBJECTIVE_KEYS: &[&str] =
    &["name", "title", "text", "reason", "marker", "start", "done", "checkpoint"];
pub(in crate::scenario) const TRIGGER_KEYS: &[&str] = &["when", "then", "during", "repeat"];
pub(in crate::scenario) const PLACE_RADIUS: Range = Range::above_zero(100_000.0);
/// The most places, objectives and triggers, each.
pub(in crate::scenario) const MOST_OF_EACH: usize = 256;

impl MissionReader<'_, '_> {
    /// `size` is that of the ground, if the file gives it.
    pub(super) fn mission(mut self, top: Section<'_>, size: Option<f64>) -> Mission {
        let mut mission = Mission::default();
        if let Some(section) = top.get("mission").and_then(|field| self.file.section(field)) {
            self.about(section, &mut mission);
        }
        let sections = self.listed(top, "place");
        for (section, name) in sections.iter().zip(self.names(&sections)) {
            let place = self.new_place(*section, name, size);
            self.places.push(place);
        }
        let sections = self.listed(top, "objective");
        if let Some(first) = sections.first().filter(|_| self.seats.is_empty()) {
            let help = "give the pilot's mech `seat = true`".to_owned();
            self.file.error(first.span, "objectives need a seat, and every mech has a `pilot`").help(help);
            return mission;
        }
        let names = self.names(&sections);
        let objectives = sections.iter().zip(&names);
        mission.objectives =
            objectives.filter_map(|(section, name)| self.objective(*section, name)).collect();
        let triggers = self.listed(top, "trigger").into_iter();
        mission.triggers = triggers.filter_map(|section| self.trigger(section, &names)).collect();
        if !self.file.has_errors() {
            self.warn_of_idle_reserves(top, &mission);
        }
        mission.designs = self.mechs.iter().map(|mech| mech.design.hash()).collect();
        Mission { places: self.places, seats: self.seats, counters: self.counters, ..mission }
    }

    fn about(&mut self, section: Section<'_>, mission: &mut Mission) {
        self.file.refuse_unknown_keys(section, MISSION_KEYS, "`[mission]`");
        let kind = section.get("kind").and_then(|field| self.file.one_of(field, MissionKind::NAMES));
        mission.kind = kind.map_or(mission.kind, |found| MissionKind::ALL[found]);
        [mission.title, mission.summary, mission.briefing] = ["title", "summary", "briefing"]
            .map(|key| section.get(key).and_then(|field| self.words(field)).unwrap_or_default().to_owned());
    }

    fn listed<'t>(&mut self, top: Section<'t>, key: &str) -> Vec<Section<'t>> {
        let sections = top.get(key).map(|field| self.file.sections(field)).unwrap_or_default();
        let Some(objection) = count_objection(sections.len(), MOST_OF_EACH, &format!("{key}s")) else {
            return sections;
        };
        self.file.error(sections[MOST_OF_EACH].span, objection);
        Vec::new()
    }

    /// The `name` of each table, which must differ.
    fn names<'t>(&mut self, sections: &[Section<'t>]) -> Vec<&'t str> {
        let mut names = Vec::new();
        for section in sections {
            let field = self.file.require(*section, "name");
            let name = field.and_then(|field| name_in(self.file, field));
            if let Some(field) = field.filter(|_| name.is_some_and(|name| names.contains(&name))) {
                self.file.error(field.span, "`name` is the same as an earlier one");
            }
            names.push(name.unwrap_or_default());
        }
        names
    }

    /// A faulty number is stood in for, so that what names the place is not refused too.
    fn new_place(&mut self, section: Section<'_>, name: &str, size: Option<f64>) -> Place {
        self.file.refuse_unknown_keys(section, PLACE_KEYS, "a place");
        let [x, y, radius] = [("x", METRES), ("y", METRES), ("radius", PLACE_RADIUS)].map(|(key, range)| {
            self.file
                .require(section, key)
                .and_then(|field| self.file.number(field, range))
                .unwrap_or_default()
        });
        if let Some(objection) = edge_objection([x, y], size) {
            self.file.error(section.span, objection.replace("`position`", "this place"));
        }
        Place { name: name.to_owned(), position: [x, y], radius }
    }

    fn objective(&mut self, section: Section<'_>, name: &str) -> Option<Objective> {
        self.file.refuse_unknown_keys(section, OBJECTIVE_KEYS, "an objective");
        let title = section.get("title").and_then(|field| name_in(self.file, field)).unwrap_or(name);
        let instruction = self.file.require(section, "text").and_then(|field| self.text(field));
        let markers = section.get("marker").map(one_or_more).unwrap_or_default();
        let mut marked = Vec::new();
        for each in markers.into_iter().flat_map(|field| self.marked(field)) {
            if !marked.contains(&each) {
                marked.push(each);
            }
        }
        let reason = section.get("reason").and_then(|field| self.text(field));
        let start = self.actions(section.get("start"));
        let is_checkpoint = section.get("checkpoint").and_then(|field| self.file.flag(field)).unwrap_or(true);
        let done = self.file.require(section, "done").and_then(|field| self.condition(field))?;
        let (name, title) = (name.to_owned(), title.to_owned());
        Some(Objective { name, title, instruction: instruction?, reason, marked, start, done, is_checkpoint })
    }

    fn marked(&mut self, field: Field<'_>) -> Vec<Marked> {
        let Some(name) = self.file.text(field).filter(|_| !self.file.is_full()) else { return Vec::new() };
        if let Some(place) = self.places.iter().position(|place| place.name == name) {
            return vec![Marked::Place(place)];
        }
        let roles = self.roles_named(name);
        if roles.is_empty() {
            let known = self.places.iter().map(|place| place.name.as_str()).chain(self.mech_and_team_names());
            let help = UnknownName::new(name, known).help();
            self.file.error(field.span, "no place, mech or team has this name").help(help);
        }
        roles.into_iter().map(Marked::Mech).collect()
    }

    fn trigger(&mut self, section: Section<'_>, objectives: &[&str]) -> Option<Trigger> {
        self.file.refuse_unknown_keys(section, TRIGGER_KEYS, "a trigger");
        let listed = section.get("during").map(one_or_more).unwrap_or_default();
        let during = listed.into_iter().filter_map(|field| self.objective_named(field, objectives)).collect();
        let repeats = section.get("repeat").and_then(|field| self.file.flag(field)).unwrap_or(false);
        let then = self.file.require(section, "then");
        let then = self.actions(then);
        let when = self.file.require(section, "when").and_then(|field| self.condition(field))?;
        Some(Trigger { during, when, then, repeats })
    }

    fn objective_named(&mut self, field: Field<'_>, objectives: &[&str]) -> Option<usize> {
        let name = self.file.text(field).filter(|_| !self.file.is_full())?;
        let found = objectives.iter().position(|known| *known == name);
        if found.is_none() {
            self.file
                .error(field.span, "no objective has this name")
                .help(UnknownName::new(name, objectives).help());
        }
        found
    }

    fn warn_of_idle_reserves(&mut self, top: Section<'_>, mission: &Mission) {
        let mut is_idle = self.is_reserve.to_vec();
        for action in mission.actions() {
            if let Effect::Change(Change::Arrive(roles)) = &action.effect {
                roles.iter().for_each(|role| is_idle[*role] = false);
            }
        }
        let mechs = top.get("mech").map(one_or_more).unwrap_or_default();
        for (mech, _) in mechs.into_iter().zip(is_idle).filter(|(_, is_idle)| *is_idle) {
            self.file.warn(mech.span, "this reserve never arrives: no action has it in `arrive`");
        }
    }
}
