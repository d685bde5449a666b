//! Reads one `[[mech]]`, with its design and its script.

use myomer::{Command, Design, UnknownName, ticks};
use myomer_formats::document::{Field, Section};
use myomer_formats::{Error, stock_names};

use super::reader::{MECH_KEYS, Reader, name_in, resolve};
use crate::scenario::check::{HEADING, METRES, SECONDS, edge_objection};
use crate::{Entrant, Ground, Pilot, Scenario, orders};

pub(super) fn name_of(section: Section<'_>) -> &str {
    section.get("name").and_then(|name| name.value.as_str()).unwrap_or_default()
}

pub(super) fn is_reserve(section: Section<'_>) -> bool {
    section.get("reserve").and_then(|flag| flag.value.as_bool()).unwrap_or(false)
}

impl Reader<'_> {
    /// `earlier` are the names of the mechs before it in the file, and `starters` of all that are no reserves.
    pub(super) fn entrant(
        &mut self,
        section: Section<'_>,
        earlier: &[&str],
        starters: &[&str],
        scenario: &Scenario,
    ) -> Option<Entrant> {
        self.file.refuse_unknown_keys(section, MECH_KEYS, "a mech");
        let name = name_of(section);
        if let Some(field) = self.file.require(section, "name")
            && name_in(&mut self.file, field).is_some_and(|name| earlier.contains(&name))
        {
            self.file.error(field.span, format!("duplicate name: another mech is called `{name}`"));
        }
        let id = starters.iter().position(|starter| *starter == name).map_or(u32::MAX, |id| id as u32);
        let seat = self.flag(section, "seat").unwrap_or(false);
        if self.flag(section, "reserve") == Some(true) && seat {
            self.file.error(section.span, "a seat cannot be a reserve");
        }
        let experience = section.get("experience").and_then(|field| self.file.word(field));
        let pilot = section.get("pilot").and_then(|field| self.file.word::<Pilot>(field));
        let team = section.get("team").and_then(|field| name_in(&mut self.file, field));
        let position = section.get("position").and_then(|field| self.position(field, &scenario.ground));
        let heading = self.number(section, "heading", HEADING);
        let design = self.file.require(section, "design").and_then(|field| self.design(field))?;
        let lines = section.get("script").map(|field| self.file.sections(field)).unwrap_or_default();
        let script = lines
            .into_iter()
            .filter_map(|line| self.command(line, id, &design, starters, scenario.duration))
            .collect();
        let mut entrant = Entrant {
            team: team.map(str::to_owned),
            position,
            heading,
            script,
            seat,
            ..Entrant::new(name, &design)
        };
        entrant.experience = experience.unwrap_or(entrant.experience);
        entrant.pilot = pilot.unwrap_or(entrant.pilot);
        Some(entrant)
    }

    fn position(&mut self, field: Field<'_>, ground: &Ground) -> Option<[f64; 2]> {
        let Some(Ok(pair)) =
            field.as_items().map(|items| <[Field<'_>; 2]>::try_from(items.take(3).collect::<Vec<_>>()))
        else {
            self.file.mismatch(field, "two numbers: metres east and north, as in [0, -400]");
            return None;
        };
        let [x, y] = pair.map(|item| self.file.number(item, METRES));
        if let Some(objection) = edge_objection([x?, y?], ground.size) {
            self.file.error(field.span, objection);
        }
        let position = [x?, y?];
        if let Some(at) = ground.obstacles.iter().position(|obstacle| obstacle.covers(position, 0.0)) {
            self.file.warn(
                field.span,
                format!("`position` is inside obstacle {}, and the mech will be pushed out", at + 1),
            );
        }
        Some(position)
    }

    /// Each design is loaded and reported once, however many mechs use it.
    fn design(&mut self, field: Field<'_>) -> Option<Design> {
        let reference = self.file.text(field)?;
        if !self.designs.contains_key(reference) {
            let Some(folder) = self.folder else { return self.stock_design(reference, field) };
            let loaded = myomer_formats::load(resolve(reference, folder), folder);
            self.file.include(
                field.span,
                loaded.as_ref().map_or_else(Error::diagnostics, |loaded| &loaded.warnings),
            );
            let loaded = loaded.ok();
            self.files.extend(loaded.as_ref().and_then(|loaded| loaded.path.clone()));
            self.designs.insert(reference.to_owned(), loaded.map(|loaded| loaded.design));
        }
        self.designs[reference].clone()
    }

    fn stock_design(&mut self, name: &str, field: Field<'_>) -> Option<Design> {
        let design = myomer_formats::stock(name);
        if design.is_none() {
            let known = self.designs.keys().map(String::as_str).chain(stock_names().iter().copied());
            let message = "no design has this name, and a scenario that comes alone cannot name a file";
            self.file.error(field.span, message).help(UnknownName::new(name, known).help());
        }
        design
    }

    fn command(
        &mut self,
        line: Section<'_>,
        id: u32,
        design: &Design,
        names: &[&str],
        duration: f64,
    ) -> Option<(u64, Command)> {
        if self.file.is_full() {
            return None;
        }
        let at = self.required_number(line, "at", SECONDS);
        if let Some(at) = at.filter(|at| ticks(*at) >= ticks(duration)) {
            self.file.warn(
                line.span,
                format!("this command is at {at} s and never runs: the scenario ends at {duration} s"),
            );
        }
        match orders::parse(&self.file.json_object(line, &["at"])?, id, design, names) {
            Ok(command) => Some((ticks(at?), command)),
            Err(error) => {
                let span = line.get(&error.field).map_or(line.span, |field| field.span);
                self.file.error(span, error.message).help(error.help);
                None
            }
        }
    }
}
