//! The arena, and the order of things in one of its ticks.

use std::sync::Arc;

use myomer::{Command, EventKind, Hits, Mech, Placement, Setup, ticks};

use crate::bot::{Bot, Dashboards};
use crate::dice::{Dice, Stream};
use crate::scenario::lay_out;
use crate::world::{Crowd, Projectile, Terrain};
use crate::{ArenaEvent, Death, Happening, Pilot, Scenario, ScenarioError, Score};

/// A scenario being played.
///
/// A mech's id is its place in [`Scenario::mechs`]. A method that takes an id and returns no error
/// panics if there is no such mech.
#[derive(Clone, Debug)]
pub struct Arena {
    pub(crate) fixed: Arc<Fixed>,
    pub(crate) mechs: Vec<Mech>,
    pub(crate) play: Play,
    /// What the last tick gave out and took in.
    pub(crate) events: Vec<ArenaEvent>,
    pub(crate) commands: Vec<(u32, Command)>,
    pub(crate) hits: Hits,
}

/// What never changes in a fight.
#[derive(Debug)]
pub(crate) struct Fixed {
    scenario: Scenario,
    pub(crate) terrain: Terrain,
    pub(crate) teams: Vec<String>,
    pub(crate) team_of: Vec<usize>,
    pub(crate) last_tick: u64,
}

/// What changes, besides the mechs.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub(crate) tick: u64,
    pub(crate) seats: Vec<Seat>,
    pub(crate) bots: Vec<Option<Bot>>,
    pub(crate) crowd: Crowd,
    pub(crate) projectiles: Vec<Projectile>,
    pub(crate) waiting: Vec<(u32, Command)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub(crate) score: Score,
    pub(crate) death: Option<Death>,
    pub(crate) gunnery: Dice,
    script_given: usize,
}

impl Arena {
    /// Checks a scenario, fills in what it leaves open, and spawns its mechs.
    pub fn new(scenario: &Scenario) -> Result<Self, ScenarioError> {
        scenario.check()?;
        let scenario = lay_out(scenario);
        let (mut mechs, mut seats, mut bots) = (Vec::new(), Vec::new(), Vec::new());
        let mut dashboards = Dashboards::default();
        for (entrant, id) in scenario.mechs.iter().zip(0..) {
            let ([x, y], heading) =
                (entrant.position.unwrap_or_default(), entrant.heading.unwrap_or_default());
            let mut setup = Setup::new(id, scenario.seed);
            (setup.experience, setup.ambient, setup.rules) =
                (entrant.experience, scenario.ambient, scenario.rules);
            setup.placement = Placement { x, y, heading, speed: 0.0 };
            mechs.push(Mech::new(&entrant.design, setup).map_err(|error| ScenarioError(error.to_string()))?);
            let gunnery = Dice::new(scenario.seed, Stream::Gunnery, id);
            seats.push(Seat { score: Score::default(), death: None, gunnery, script_given: 0 });
            bots.push(Bot::new(entrant.pilot, &entrant.design, scenario.seed, id, &mut dashboards));
        }
        let (terrain, (teams, team_of)) = (Terrain::new(&scenario.ground), scenario.teams());
        let crowd = Crowd::new(&mechs, &terrain);
        Ok(Self {
            fixed: Arc::new(Fixed { last_tick: ticks(scenario.duration), scenario, terrain, teams, team_of }),
            play: Play { tick: 0, seats, bots, crowd, projectiles: Vec::new(), waiting: Vec::new() },
            mechs,
            events: Vec::new(),
            commands: Vec::new(),
            hits: Hits::default(),
        })
    }

    /// Runs one tick. It goes on past [`is_over`](Self::is_over) if asked to.
    pub fn step(&mut self) {
        self.events.clear();
        self.gather_commands();
        self.hand_out_commands();
        self.play.tick += 1;
        self.step_mechs();
        for at in 0..self.events.len() {
            self.act_on(self.events[at]);
        }
        self.fly_projectiles();
        self.collide();
        self.land_hits();
    }

    fn gather_commands(&mut self) {
        let mut commands = std::mem::take(&mut self.commands);
        commands.clear();
        for ((seat, entrant), id) in self.play.seats.iter_mut().zip(&self.fixed.scenario.mechs).zip(0..) {
            while let Some((_, command)) =
                entrant.script.get(seat.script_given).filter(|(at, _)| *at <= self.play.tick)
            {
                commands.push((id, *command));
                seat.script_given += 1;
            }
        }
        commands.append(&mut self.play.waiting);
        let mut bots = std::mem::take(&mut self.play.bots);
        bots.iter_mut().flatten().for_each(|bot| bot.fly(self, &mut commands));
        (self.play.bots, self.commands) = (bots, commands);
    }

    fn hand_out_commands(&mut self) {
        for at in 0..self.commands.len() {
            match self.commands[at] {
                (id, Command::Target(None)) => self.tell(id, Command::Target(self.next_in_view(id))),
                (id, command) => self.tell(id, command),
            }
        }
        let Some(delay) = self.scenario().respawn.map(ticks) else { return };
        for id in 0..self.mechs.len() as u32 {
            if !self.mechs[id as usize].is_alive()
                && self.death(id).is_some_and(|death| self.tick() >= death.tick + delay)
            {
                self.tell(id, Command::Reset);
            }
        }
    }

    fn step_mechs(&mut self) {
        let tick = self.play.tick;
        Mech::step_each(&mut self.mechs, |at, mech| {
            let id = at as u32;
            self.play.crowd.follow(id, mech);
            for event in mech.drain_events() {
                self.events.push(ArenaEvent { tick, mech: id, what: Happening::Inside(event) });
            }
        });
    }

    fn act_on(&mut self, ArenaEvent { mech: id, what, .. }: ArenaEvent) {
        let Happening::Inside(event) = what else { return };
        match (event.kind, event.part) {
            (EventKind::Fired { shot, .. }, Some(weapon)) => self.shoot(id, weapon, shot),
            (EventKind::Reset, _) => self.play.bots[id as usize].iter_mut().for_each(Bot::forget),
            _ => self.keep_score(id, &event),
        }
    }

    fn land_hits(&mut self) {
        for (victim, impact) in self.hits.drain(&self.fixed.scenario.rules) {
            // Only a shot of more than 1e15 damage is refused, and is then no less absurd for missing.
            self.mechs[victim as usize].command(Command::Impact(impact)).ok();
        }
    }

    /// For a command that has been checked, or that the arena made.
    pub(crate) fn tell(&mut self, id: u32, command: Command) {
        let told = self.mechs[id as usize].command(command);
        debug_assert_eq!(told, Ok(()));
    }

    pub(crate) fn emit(&mut self, mech: u32, what: Happening) {
        self.events.push(ArenaEvent { tick: self.play.tick, mech, what });
    }

    /// Hands a mech to a bot, or with [`Pilot::None`] takes it from one. Its controls stay as they are.
    pub fn set_pilot(&mut self, id: u32, pilot: Pilot) {
        self.play.bots[id as usize] = Bot::new(
            pilot,
            self.mechs[id as usize].design(),
            self.scenario().seed,
            id,
            &mut Dashboards::default(),
        );
    }

    /// The scenario, with the size of the ground, every obstacle and every starting place filled in.
    pub fn scenario(&self) -> &Scenario {
        &self.fixed.scenario
    }

    /// The number of ticks that have run.
    pub fn tick(&self) -> u64 {
        self.play.tick
    }

    /// The mechs, by id.
    pub fn mechs(&self) -> &[Mech] {
        &self.mechs
    }

    /// What happened in the last tick. The next step clears it.
    pub fn events(&self) -> &[ArenaEvent] {
        &self.events
    }

    /// The rounds, slugs and missiles in flight.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.play.projectiles
    }

    pub(crate) fn are_enemies(&self, one: u32, other: u32) -> bool {
        self.fixed.team_of[one as usize] != self.fixed.team_of[other as usize]
    }
}
