//! Starting a fight, starting it again, and letting a mech in late.

use std::sync::Arc;

use myomer::{Mech, Placement, Setup, ticks};

use super::outcome::default_endings;
use super::pilots::restricted;
use super::{Arena, Fixed, Play, Scratch};
use crate::mission::{Cast, Director};
use crate::scenario::{lay_out, place_latecomer};
use crate::score::Standing;
use crate::world::{Networks, Site, World};
use crate::{Bot, Entrant, Profile, Scenario, ScenarioError, Terrain};

/// A checked scenario, with what its designs say under any seed.
#[derive(Debug)]
pub(super) struct Source {
    scenario: Scenario,
    profiles: Vec<Profile>,
    bots: Vec<Option<Bot>>,
}

impl Source {
    fn new(scenario: &Scenario) -> Self {
        let (mut profiles, mut bots) = (Vec::<Profile>::new(), Vec::<Option<Bot>>::new());
        let mut first_of_kind = std::collections::BTreeMap::new();
        for (at, entrant) in scenario.mechs.iter().enumerate() {
            // Bots of one design share their dashboard, which keeps a crowd of them in the cache.
            let first = *first_of_kind.entry((entrant.design.hash(), entrant.pilot.name())).or_insert(at);
            if first == at {
                profiles.push(Profile::of(&entrant.design));
                bots.push(Bot::new(entrant.pilot, &entrant.design, 0, 0));
            } else {
                profiles.push(profiles[first]);
                bots.push(bots[first].clone());
            }
        }
        let bots = bots.into_iter().zip(&scenario.mechs).map(|(bot, entrant)| restricted(bot, entrant));
        Self { scenario: scenario.clone(), profiles, bots: bots.collect() }
    }
}

impl Fixed {
    fn new(source: Arc<Source>, scenario: Scenario, teams: Vec<String>) -> Arc<Self> {
        let (cast, respawn_ticks) = (cast_of(&scenario), scenario.respawn.map(ticks));
        let has_arrived = |reserve: &Entrant| reserve.role.is_some_and(|role| !cast.ids[role].is_empty());
        let endings =
            default_endings(&scenario, teams.len() > 1 && scenario.reserves.iter().all(has_arrived));
        Arc::new(Self { source, scenario, teams, cast, endings, respawn_ticks })
    }
}

fn cast_of(scenario: &Scenario) -> Cast {
    if scenario.mission.designs.is_empty() {
        return Cast::default();
    }
    let mut ids = vec![Vec::new(); scenario.mission.designs.len()];
    for (entrant, id) in scenario.mechs.iter().zip(0..) {
        entrant.role.into_iter().for_each(|role| ids[role].push(id));
    }
    Cast { ids, names: scenario.mechs.iter().map(|entrant| entrant.name.clone()).collect() }
}

impl Arena {
    /// Checks a scenario, fills in what it leaves open, and spawns its mechs.
    pub fn new(scenario: &Scenario) -> Result<Self, ScenarioError> {
        scenario.check()?;
        Ok(Self::start(Arc::new(Source::new(scenario)), scenario.seed))
    }

    /// Starts again from the scenario that [`new`](Self::new) was given, under another seed.
    ///
    /// The result is that of `new`, for less work. Mechs that joined and pilots that were set are gone.
    pub fn reset(&mut self, seed: u64) {
        *self = Self::start(self.fixed.source.clone(), seed);
    }

    fn start(source: Arc<Source>, seed: u64) -> Self {
        let scenario = lay_out(&Scenario { seed, ..source.scenario.clone() });
        let ((teams, team_of), count) = (scenario.teams(), scenario.mechs.len());
        let (terrain, profiles) = (Terrain::new(&scenario.ground), source.profiles.clone());
        let bots = source.bots.iter().zip(0..).map(|(bot, id)| Some(bot.clone()?.reseeded(seed, id)));
        let play = Play {
            standings: vec![Standing::default(); count],
            bots: bots.collect(),
            script_given: vec![0; count],
            waiting: Vec::new(),
            director: None,
        };
        let mut networks = Networks::default();
        scenario.mechs.iter().zip(&team_of).for_each(|(entrant, team)| networks.add(&entrant.design, *team));
        let site = Site { terrain, team_of, profiles, networks, rules: scenario.rules };
        let mut arena = Self {
            world: World::new(site, spawn_all(&scenario), seed),
            fixed: Fixed::new(source, scenario, teams),
            play,
            commands: Vec::new(),
            scratch: Scratch::default(),
        };
        let Scenario { mission, difficulty, .. } = arena.scenario();
        if !mission.is_empty() {
            arena.play.director = Some(Box::new(Director::new(mission, *difficulty, arena.situation())));
        }
        arena
    }

    /// Adds a mech to the running fight, and returns its id. [`scenario`](Self::scenario) lists it from now on.
    ///
    /// Without a position it starts away from where the others do. Its script goes by the arena's ticks, and
    /// its own [`Mech::tick`] starts at 0.
    pub fn join(&mut self, entrant: &Entrant) -> Result<u32, ScenarioError> {
        let mut scenario = self.scenario().clone();
        let (id, seed) = (scenario.mechs.len() as u32, scenario.seed);
        scenario.mechs.push(entrant.clone());
        scenario.check()?;
        place_latecomer(self.scenario(), &mut scenario.mechs[id as usize]);
        let (teams, team_of) = scenario.teams();
        self.world.add(spawn(&scenario, id), team_of[id as usize], seed);
        self.play.standings.push(Standing::default());
        self.play.bots.push(restricted(Bot::new(entrant.pilot, &entrant.design, seed, id), entrant));
        self.play.script_given.push(0);
        self.fixed = Fixed::new(self.fixed.source.clone(), scenario, teams);
        Ok(id)
    }
}

/// The mechs of a checked and laid-out scenario.
pub(super) fn spawn_all(scenario: &Scenario) -> Vec<Mech> {
    (0..scenario.mechs.len() as u32).map(|id| spawn(scenario, id)).collect()
}

fn spawn(scenario: &Scenario, id: u32) -> Mech {
    let entrant = &scenario.mechs[id as usize];
    let ([x, y], heading) = (entrant.position.unwrap_or_default(), entrant.heading.unwrap_or_default());
    let mut setup = Setup::new(id, scenario.seed);
    (setup.experience, setup.ambient, setup.rules) = (entrant.experience, scenario.ambient, scenario.rules);
    setup.placement = Placement { x, y, heading, speed: 0.0 };
    setup.surface = scenario.ground.surface([x, y]);
    Mech::new(&entrant.design, setup).expect("the scenario's check covers the air and the place")
}
