//! Scenarios: who fights, where, and under which rules.

mod built_in;
mod check;
mod layout;
mod read;
mod schema;

use glam::DVec2;
use myomer::{Command, Design, Duty, Experience, Rules};

pub use check::ScenarioError;
pub(crate) use layout::{lay_out, place_latecomer};
pub use read::LoadedScenario;
pub use schema::scenario_schema;

use crate::geometry::{along, bearing_of};
use crate::mission::Role;
use crate::{Climate, Difficulty, Ground, Mission, Pilot};

/// The most mechs that a scenario may have.
pub const MAX_MECHS: usize = 1024;
/// The longest that a scenario may last: 24 hours.
pub const MAX_SECONDS: f64 = 86_400.0;

/// A run or a fight, ready to play. Read one with [`Scenario::load`], or build one from [`Scenario::new`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// Seconds after which it ends.
    pub duration: f64,
    /// The seed of all randomness: jams, hits, bots, and the ground and places that are not given.
    pub seed: u64,
    /// The temperature of the air, in kelvin.
    pub ambient: f64,
    /// Switches that change the model.
    pub rules: Rules,
    /// The ground and the weather.
    pub ground: Ground,
    /// Seconds after which a dead mech comes back. With it, the fight goes the whole duration, and points decide.
    pub respawn: Option<f64>,
    /// The mechs. A mech's place in this list is its id.
    pub mechs: Vec<Entrant>,
    /// The objectives and triggers of its file. They hold only for the designs that the file gives its mechs.
    pub mission: Mission,
    /// Which of the mission's actions are taken.
    pub difficulty: Difficulty,
    /// The mechs that join when the mission calls for them.
    pub(crate) reserves: Vec<Entrant>,
}

impl Scenario {
    /// A scenario with no mechs yet, and every default.
    pub fn new(duration: f64) -> Self {
        Self {
            duration,
            seed: 0,
            ambient: 300.0,
            rules: Rules::default(),
            ground: Ground::default(),
            respawn: None,
            mechs: Vec::new(),
            mission: Mission::default(),
            difficulty: Difficulty::default(),
            reserves: Vec::new(),
        }
    }

    /// Ten minutes of two stock bots, `a` against `b`, at expert.
    pub fn duel(a: &Design, b: &Design, seed: u64) -> Self {
        let bot = |name, design| Entrant { pilot: Pilot::Bot, ..Entrant::new(name, design) };
        Self { seed, mechs: vec![bot("a", a), bot("b", b)], ..Self::new(600.0) }
    }

    /// Sets the ground's climate, and [`ambient`](Self::ambient) to its air.
    pub fn set_climate(&mut self, climate: Climate) {
        (self.ground.climate, self.ambient) = (climate, climate.ambient());
    }

    /// The ids of the mechs that are for people: those marked as seats, or else those with no pilot.
    pub fn seats(&self) -> Vec<u32> {
        let is_marked = self.mechs.iter().any(|entrant| entrant.seat);
        let is_seat = |entrant: &Entrant| if is_marked { entrant.seat } else { entrant.pilot == Pilot::None };
        self.mechs.iter().zip(0..).filter(|(entrant, _)| is_seat(entrant)).map(|(_, id)| id).collect()
    }

    /// Puts this pilot in every seat.
    pub fn fill_seats(&mut self, pilot: Pilot) {
        for id in self.seats() {
            let entrant = &mut self.mechs[id as usize];
            (entrant.seat, entrant.pilot) = (true, pilot);
        }
    }

    /// A mech for one more pilot, to add to [`mechs`](Self::mechs) or to [`join`](crate::Arena::join) with.
    ///
    /// It is a copy of the first seat, on its team and beside it. What the mission asks of that seat, either may do.
    /// A name that another mech or a reserve has gets a number.
    ///
    /// # Panics
    /// If the scenario has no mech.
    pub fn another_seat(&self, name: &str) -> Entrant {
        const SPACING: f64 = 40.0;
        let is_taken = |name: &str| self.mechs.iter().chain(&self.reserves).any(|other| other.name == name);
        let (mut free_name, mut number) = (name.to_owned(), 1);
        while is_taken(&free_name) {
            number += 1;
            free_name = format!("{name:.58} {number}");
        }
        let seats = self.seats();
        let first = &self.mechs[*seats.first().unwrap_or(&0) as usize];
        // To its right and its left by turns.
        let places = seats.len().max(1).div_ceil(2) as f64 * if seats.len() % 2 == 1 { 1.0 } else { -1.0 };
        let away = first.position.map(DVec2::from).filter(|start| *start != DVec2::ZERO);
        let heading = first.heading.or(first.position.map(|_| away.map_or(0.0, |start| bearing_of(-start))));
        let aside = along(heading.unwrap_or(0.0) + 90.0) * SPACING * places;
        let half = self.ground.size.map_or(check::METRES.max, |size| size / 2.0).min(check::METRES.max);
        let position =
            first.position.map(|[x, y]| [x + aside.x, y + aside.y].map(|it| it.clamp(-half, half)));
        Entrant {
            name: free_name,
            team: Some(first.team_name().to_owned()),
            position,
            heading,
            ..first.clone()
        }
    }
}

/// One mech of a scenario.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entrant {
    /// Its own name: any text of 1 to 64 characters on one line. Escape it where it is shown.
    pub name: String,
    /// Its design.
    pub design: Design,
    /// The pilot's level.
    pub experience: Experience,
    /// Who flies it, besides its script.
    pub pilot: Pilot,
    /// The duties that its bot's engineer must leave undone, which shows what they are worth.
    pub forbidden: Vec<Duty>,
    /// Its team. With none it is a team of its own, under its own name.
    pub team: Option<String>,
    /// Where it starts, in metres east and north of the middle. With none the arena picks a place.
    pub position: Option<[f64; 2]>,
    /// Where it faces, in degrees clockwise from north. With none it faces the middle.
    pub heading: Option<f64>,
    /// Commands, each with the tick at whose start it is given.
    pub script: Vec<(u64, Command)>,
    /// Whether it is marked as one for a person. See [`Scenario::seats`].
    pub seat: bool,
    /// What the mission knows it as.
    pub(crate) role: Option<Role>,
}

impl Entrant {
    /// An expert with no pilot, script or team.
    pub fn new(name: &str, design: &Design) -> Self {
        Self {
            name: name.to_owned(),
            design: design.clone(),
            experience: Experience::Expert,
            pilot: Pilot::None,
            forbidden: Vec::new(),
            team: None,
            position: None,
            heading: None,
            script: Vec::new(),
            seat: false,
            role: None,
        }
    }

    /// The name of its team.
    pub fn team_name(&self) -> &str {
        self.team.as_deref().unwrap_or(&self.name)
    }
}
