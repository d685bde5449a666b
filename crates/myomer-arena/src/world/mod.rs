//! The mechs and all that is between them. It knows nothing of pilots or scores, and its numbers are ours.

mod collision;
mod crowd;
mod electronics;
mod flight;
mod footing;
mod gunnery;
mod melee;
mod rewind;
mod sight;

use std::sync::Arc;

use myomer::{Command, EventKind, Hits, Mech, Rules};

use crate::dice::{Dice, Stream};
use crate::ground::Terrain;
use crate::{ArenaEvent, Happening, Profile};
use crowd::Crowd;
pub(crate) use electronics::Networks;
pub use flight::Projectile;
pub(crate) use rewind::WorldSnapshot;

#[derive(Clone, Debug)]
pub(crate) struct World {
    site: Arc<Site>,
    mechs: Vec<Mech>,
    state: State,
    /// What happened in the last tick.
    events: Vec<ArenaEvent>,
    hits: Hits,
}

/// What changes only when a mech joins.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub(crate) terrain: Terrain,
    /// Each mech's team, by id.
    pub(crate) team_of: Vec<usize>,
    pub(crate) profiles: Vec<Profile>,
    pub(crate) networks: Networks,
    pub(crate) rules: Rules,
}

/// What changes, besides the mechs.
#[derive(Clone, Debug)]
struct State {
    tick: u64,
    crowd: Crowd,
    projectiles: Vec<Projectile>,
    /// Each mech's dice for where its shots stray.
    gunnery: Vec<Dice>,
}

impl World {
    pub(crate) fn new(site: Site, mechs: Vec<Mech>, seed: u64) -> Self {
        let gunnery = (0..mechs.len() as u32).map(|id| Dice::new(seed, Stream::Gunnery, id)).collect();
        let state =
            State { tick: 0, crowd: Crowd::new(&mechs, &site.terrain), projectiles: Vec::new(), gunnery };
        Self { site: Arc::new(site), mechs, state, events: Vec::new(), hits: Hits::default() }
    }

    pub(crate) fn add(&mut self, mech: Mech, team: usize, seed: u64) {
        let site = Arc::make_mut(&mut self.site);
        site.team_of.push(team);
        site.networks.add(mech.design(), team);
        site.profiles.push(Profile::of(mech.design()));
        self.state.gunnery.push(Dice::new(seed, Stream::Gunnery, self.mechs.len() as u32));
        self.state.crowd.add(&mech);
        self.mechs.push(mech);
    }

    /// Runs one tick. Its hits reach the mechs' insides in the next.
    pub(crate) fn step(&mut self) {
        self.events.clear();
        self.state.tick += 1;
        self.step_mechs();
        for at in 0..self.events.len() {
            let ArenaEvent { mech, what, .. } = self.events[at];
            let Happening::Inside(event) = what else { continue };
            match (event.kind, event.part) {
                (EventKind::Fired { shot, .. }, Some(weapon)) => self.shoot(mech, weapon, shot),
                (EventKind::Reset, _) => self.state.crowd.start_afresh(mech),
                _ => {}
            }
        }
        self.fly_projectiles();
        self.follow_the_ground();
        self.collide();
        self.sound_the_water();
        if !self.hits.is_empty() {
            self.land_hits();
        }
    }

    fn step_mechs(&mut self) {
        let tick = self.state.tick;
        Mech::step_each(&mut self.mechs, |at, mech| {
            let id = at as u32;
            self.state.crowd.follow(id, mech);
            for event in mech.drain_events() {
                self.events.push(ArenaEvent { tick, mech: id, what: Happening::Inside(event) });
            }
        });
    }

    #[inline(never)]
    fn land_hits(&mut self) {
        for (victim, impact) in self.hits.drain(&self.site.rules) {
            // A mech refuses only an impact of more than 1e15 damage, which then counts as a miss.
            self.mechs[victim as usize].command(Command::Impact(impact)).ok();
        }
    }

    /// Gives a mech a command that has been checked, or that the arena made.
    pub(crate) fn tell(&mut self, id: u32, command: Command) {
        let told = self.mechs[id as usize].command(command);
        debug_assert_eq!(told, Ok(()));
    }

    pub(crate) fn emit(&mut self, mech: u32, what: Happening) {
        self.events.push(ArenaEvent { tick: self.state.tick, mech, what });
    }

    pub(crate) fn tick(&self) -> u64 {
        self.state.tick
    }

    pub(crate) fn mechs(&self) -> &[Mech] {
        &self.mechs
    }

    pub(crate) fn events(&self) -> &[ArenaEvent] {
        &self.events
    }

    pub(crate) fn projectiles(&self) -> &[Projectile] {
        &self.state.projectiles
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.site.terrain
    }

    pub(crate) fn team_of(&self) -> &[usize] {
        &self.site.team_of
    }

    fn are_enemies(&self, one: u32, other: u32) -> bool {
        self.site.team_of[one as usize] != self.site.team_of[other as usize]
    }
}
