//! Who has done what to whom, and who has won.

use myomer::{Cause, Event, EventKind, Part};
use serde::{Deserialize, Serialize};

use crate::Arena;

const POINTS_FOR_KILL: f64 = 250.0;
const POINTS_FOR_DEATH: f64 = -100.0;

/// A mech's score, over all its lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Score {
    /// One for each point of damage to an enemy and 250 for a kill; as much off for a teammate, and 100 for dying.
    pub points: f64,
    /// Enemies killed.
    pub kills: u32,
    /// Times killed.
    pub deaths: u32,
    /// Damage landed on enemies, before resistance.
    pub damage_dealt: f64,
    /// Damage taken from all shots and collisions, before resistance.
    pub damage_taken: f64,
}

/// How a mech died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Death {
    /// When.
    pub tick: u64,
    /// The vital zone or subsystem that it lost.
    pub part: Option<Part>,
    /// What set that off.
    pub cause: Cause,
    /// The other mech that did it.
    pub killer: Option<u32>,
}

impl Arena {
    pub(crate) fn keep_score(&mut self, victim: u32, event: &Event) {
        let (teams, seats) = (&self.fixed.team_of, &mut self.play.seats);
        let other = |shooter: Option<u32>| shooter.filter(|id| *id != victim && (*id as usize) < teams.len());
        let is_enemy = |shooter: u32| teams[shooter as usize] != teams[victim as usize];
        let (shooter, damage, kills) = match event.kind {
            EventKind::Hit { shot, .. } => {
                seats[victim as usize].score.damage_taken += shot.damage;
                (other(Some(shot.shooter)), shot.damage, 0)
            }
            EventKind::Killed { cause, shooter, .. } => {
                let seat = &mut seats[victim as usize];
                seat.death =
                    Some(Death { tick: event.tick, part: event.part, cause, killer: other(shooter) });
                seat.score.deaths += 1;
                seat.score.points += POINTS_FOR_DEATH;
                (other(shooter), 0.0, 1)
            }
            _ => return,
        };
        let Some(shooter) = shooter else { return };
        let (score, points) =
            (&mut seats[shooter as usize].score, damage + POINTS_FOR_KILL * f64::from(kills));
        if is_enemy(shooter) {
            score.points += points;
            score.damage_dealt += damage;
            score.kills += kills;
        } else {
            score.points -= points;
        }
    }

    /// A mech's score.
    pub fn score(&self, id: u32) -> Score {
        self.play.seats[id as usize].score
    }

    /// How a mech last died, if it ever has.
    pub fn death(&self, id: u32) -> Option<Death> {
        self.play.seats[id as usize].death
    }

    /// Whether the time is up, or several teams started and at most one is left for good.
    pub fn is_over(&self) -> bool {
        let is_elimination = self.fixed.teams.len() > 1 && self.scenario().respawn.is_none();
        self.tick() >= self.fixed.last_tick || is_elimination && self.last_team().is_ok()
    }

    /// The team that has won: the last one left or, with respawning, the one with most points at the end.
    pub fn winner(&self) -> Option<&str> {
        let teams = &self.fixed.teams;
        let team = match self.scenario().respawn {
            _ if teams.len() < 2 || !self.is_over() => None,
            None => self.last_team().ok()?,
            Some(_) => {
                let mut points = vec![0.0; teams.len()];
                self.play
                    .seats
                    .iter()
                    .zip(&self.fixed.team_of)
                    .for_each(|(seat, team)| points[*team] += seat.score.points);
                let most = points.iter().copied().fold(f64::MIN, f64::max);
                let mut leaders = (0..teams.len()).filter(|team| points[*team] == most);
                leaders.next().filter(|_| leaders.next().is_none())
            }
        };
        team.map(|team| teams[team].as_str())
    }

    /// The only team with a mech alive, or none at all; an error while there are several.
    fn last_team(&self) -> Result<Option<usize>, ()> {
        let mut living = self
            .mechs()
            .iter()
            .zip(&self.fixed.team_of)
            .filter(|(mech, _)| mech.is_alive())
            .map(|(_, team)| *team);
        let first = living.next();
        if living.all(|team| Some(team) == first) { Ok(first) } else { Err(()) }
    }
}
