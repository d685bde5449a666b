//! When a run ends, and who has won.

use myomer::ticks;

use super::Arena;
use crate::mission::{Condition, Director, End};
use crate::{Death, Scenario, Score};

/// The triggers that a scenario has without saying so. None of them counts anything, so they are asked only on demand.
///
/// `may_be_eliminated` is whether there are several teams, with no reserve still to come.
pub(super) fn default_endings(scenario: &Scenario, may_be_eliminated: bool) -> Vec<(Condition, End)> {
    let (mission, time_up) = (&scenario.mission, Condition::Time(ticks(scenario.duration)));
    match (mission.has_objectives(), scenario.respawn) {
        (true, None) => {
            vec![(time_up, End::Failed), (Condition::Destroyed(mission.seats.clone()), End::Failed)]
        }
        (true, Some(_)) => vec![(time_up, End::Failed)],
        (false, None) if may_be_eliminated => {
            vec![(time_up, End::Survivor), (Condition::LastTeam, End::Survivor)]
        }
        (false, None) => vec![(time_up, End::Survivor)],
        (false, Some(_)) => vec![(time_up, End::Points)],
    }
}

impl Arena {
    /// A mech's score.
    pub fn score(&self, id: u32) -> Score {
        self.play.standings[id as usize].score
    }

    /// How a mech last died, if it ever has.
    pub fn death(&self, id: u32) -> Option<Death> {
        self.play.standings[id as usize].death
    }

    /// Whether the time is up, a mission is passed or failed, or of several teams at most one is left for good.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.end().is_some()
    }

    /// The team that has won: the last one left; with respawning, the one with most points at the end; or that of the
    /// pilots who passed a mission.
    pub fn winner(&self) -> Option<&str> {
        let (teams, scenario) = (&self.fixed.teams, self.scenario());
        let team = match self.end()? {
            End::Passed => Some(self.world.team_of()[*scenario.seats().first()? as usize]),
            End::Survivor if teams.len() > 1 => self.situation().last_team().ok()?,
            End::Points if teams.len() > 1 => self.team_with_most_points(),
            End::Failed | End::Survivor | End::Points => None,
        };
        team.map(|team| teams[team].as_str())
    }

    fn end(&self) -> Option<End> {
        self.director().and_then(Director::end).or_else(|| self.end_by_default())
    }

    pub(super) fn end_by_default(&self) -> Option<End> {
        let mut endings = self.fixed.endings.iter();
        endings.find(|(when, _)| when.holds(self.situation(), self.tick(), &[])).map(|(_, end)| *end)
    }

    fn team_with_most_points(&self) -> Option<usize> {
        let mut points = vec![0.0; self.fixed.teams.len()];
        for (standing, team) in self.play.standings.iter().zip(self.world.team_of()) {
            points[*team] += standing.score.points;
        }
        let most = points.iter().copied().fold(f64::MIN, f64::max);
        let mut leaders = (0..points.len()).filter(|team| points[*team] == most);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}
