//! Reads the list of mechs, then the mission that names them, and sets the reserves aside.

use myomer_formats::document::Section;

use super::entrant::{is_reserve, name_of};
use super::names::{MissionReader, one_or_more};
use super::reader::Reader;
use crate::scenario::check::SIZE;
use crate::{Entrant, MAX_MECHS, Pilot, Scenario};

/// The most mechs in a file that has a mission, reserves included.
const MOST_IN_MISSION: usize = 64;
/// Metres of ground beyond the furthest place or mech, and the least reach, where the size is left open.
const MARGIN: f64 = 400.0;
const LEAST_REACH: f64 = 500.0;
/// Metres round a reserve's position that a landform leaves level.
const ARRIVAL_CLEARING: f64 = 25.0;

impl Reader<'_> {
    pub(super) fn cast(&mut self, top: Section<'_>, scenario: &mut Scenario) {
        let listed = self.file.require(top, "mech");
        let has_mission =
            ["mission", "place", "objective", "trigger"].iter().any(|key| top.get(key).is_some());
        let sections = match has_mission {
            true => self.sections(listed, MOST_IN_MISSION, "mechs in its mission"),
            false => self.sections(listed, MAX_MECHS, "mechs"),
        };
        let names: Vec<&str> = sections.iter().copied().map(name_of).collect();
        let is_reserve: Vec<bool> = sections.iter().copied().map(is_reserve).collect();
        let starters: Vec<&str> =
            (0..names.len()).filter(|at| !is_reserve[*at]).map(|at| names[at]).collect();
        if let Some(none) = listed.filter(|field| field.as_items().is_some_and(|items| items.len() == 0)) {
            self.file.error(none.span, "a scenario needs at least one `[[mech]]`");
        } else if let Some(first) = sections.first().filter(|_| starters.is_empty()) {
            self.file.error(first.span, "a scenario needs at least one mech that is no reserve");
        }
        let entrants = sections.iter().enumerate();
        let mut mechs: Vec<Entrant> =
            entrants.filter_map(|(at, it)| self.entrant(*it, &names[..at], &starters, scenario)).collect();
        // Without all the designs, the mission's names cannot be judged.
        if !has_mission && !is_reserve.contains(&true) || mechs.len() < sections.len().max(1) {
            scenario.mechs = mechs;
            return;
        }
        let is_marked = mechs.iter().any(|mech| mech.seat);
        for (role, mech) in mechs.iter_mut().enumerate() {
            mech.seat |= !is_marked && mech.pilot == Pilot::None && !is_reserve[role];
            mech.role = Some(role);
        }
        let reader = MissionReader {
            file: &mut self.file,
            seats: (0..mechs.len()).filter(|role| mechs[*role].seat).collect(),
            mechs: &mechs,
            starters,
            is_reserve: &is_reserve,
            has_objectives: top.get("objective").is_some_and(|field| !one_or_more(field).is_empty()),
            places: Vec::new(),
            counters: 0,
            conditions: 0,
            watched: 0,
        };
        scenario.mission = reader.mission(top, scenario.ground.size);
        (scenario.reserves, scenario.mechs) =
            mechs.into_iter().partition(|mech| mech.role.is_some_and(|role| is_reserve[role]));
        make_room(scenario);
    }
}

/// Left to itself the ground would fit only the mechs that start on it, and have room only for them.
fn make_room(scenario: &mut Scenario) {
    if scenario.reserves.is_empty() && scenario.mission.places.is_empty() {
        return;
    }
    let starts = scenario.mechs.iter().chain(&scenario.reserves).filter_map(|mech| mech.position);
    let places = scenario.mission.places.iter().map(|place| (place.position, place.radius));
    let arrivals = scenario.reserves.iter().filter_map(|mech| Some((mech.position?, ARRIVAL_CLEARING)));
    scenario.ground.clearings =
        places.clone().chain(arrivals).map(|([x, y], radius)| [x, y, radius]).collect();
    let points = starts.chain(places.map(|(position, _)| position));
    let reach = points.flatten().map(f64::abs).fold(LEAST_REACH, f64::max);
    scenario.ground.size.get_or_insert((2.0 * (reach + MARGIN).ceil()).min(SIZE.max));
}
