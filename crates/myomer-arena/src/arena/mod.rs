//! The arena, which joins a scenario, its world, the pilots and the scores.

mod columns;
mod commands;
mod event_line;
mod mission;
mod outcome;
mod pilots;
mod rewind;
mod setup;

use std::sync::Arc;

use myomer::{Command, EventKind, Mech};

use crate::mission::{Cast, Condition, Director, End};
use crate::score::{Standing, keep_score};
use crate::world::World;
use crate::{ArenaEvent, Bot, Contact, Happening, Projectile, Scenario};
pub use columns::Column;
use pilots::Scratch;
pub use rewind::ArenaSnapshot;
use setup::Source;

/// A scenario being played.
///
/// A mech's id is its place in [`Scenario::mechs`]. A method that takes an id and returns no error
/// panics if there is no such mech.
#[derive(Clone, Debug)]
pub struct Arena {
    fixed: Arc<Fixed>,
    world: World,
    play: Play,
    /// What the last tick took in.
    commands: Vec<(u32, Command)>,
    scratch: Scratch,
}

/// What changes only when a mech joins.
#[derive(Debug)]
struct Fixed {
    /// The scenario as it was given, from which a reset starts.
    source: Arc<Source>,
    scenario: Scenario,
    teams: Vec<String>,
    cast: Cast,
    endings: Vec<(Condition, End)>,
    respawn_ticks: Option<u64>,
}

/// What changes, besides the world. Each list but `waiting` is by mech id.
#[derive(Clone, Debug)]
struct Play {
    standings: Vec<Standing>,
    bots: Vec<Option<Bot>>,
    /// How many commands of its script each mech has been given.
    script_given: Vec<usize>,
    /// Callers' commands for the next tick.
    waiting: Vec<(u32, Command)>,
    /// A plain fight has none.
    director: Option<Box<Director>>,
}

impl Arena {
    /// Runs one tick. It goes on past [`is_over`](Self::is_over) if asked to. A mission's reserves may arrive in it.
    pub fn step(&mut self) {
        let has_mission = self.play.director.is_some();
        if has_mission {
            self.make_mission_changes();
        }
        self.gather_commands();
        self.hand_out_commands();
        self.world.step();
        for event in self.world.events() {
            let Happening::Inside(inside) = &event.what else { continue };
            keep_score(&mut self.play.standings, self.world.team_of(), event.tick, event.mech, inside);
            if inside.kind == EventKind::Reset {
                self.play.bots[event.mech as usize].iter_mut().for_each(Bot::forget);
            }
        }
        if has_mission {
            self.let_mission_observe();
        }
    }

    /// The scenario, with the size of the ground, every obstacle and every starting place filled in.
    pub fn scenario(&self) -> &Scenario {
        &self.fixed.scenario
    }

    /// The number of ticks that have run.
    pub fn tick(&self) -> u64 {
        self.world.tick()
    }

    /// The mechs, by id.
    pub fn mechs(&self) -> &[Mech] {
        self.world.mechs()
    }

    /// What happened in the last tick. The next step clears it.
    pub fn events(&self) -> &[ArenaEvent] {
        self.world.events()
    }

    /// The rounds, slugs and missiles in flight.
    pub fn projectiles(&self) -> &[Projectile] {
        self.world.projectiles()
    }

    /// Every living mech that the pilot of `id` can see or has on radar, nearest first.
    pub fn contacts(&self, id: u32) -> Vec<Contact> {
        self.world.contacts(id)
    }

    /// What the pilot of `id` knows of the mech `other`: nothing, if it is dead or neither seen nor on radar.
    pub fn contact(&self, id: u32, other: u32) -> Option<Contact> {
        self.world.contact(id, other)
    }

    /// Whether no obstacle stands between the torso of `id` and a point.
    pub fn has_line_to(&self, id: u32, point: [f64; 3]) -> bool {
        self.world.has_line_to(id, point)
    }

    /// The commands that the last tick took in, each with its mech's id.
    pub(crate) fn commands(&self) -> &[(u32, Command)] {
        &self.commands
    }
}
