//! Lets a mission watch the fight and act on it.

use super::{Arena, Fixed, Play};
use crate::mission::{Change, Director, Situation};
use crate::score::Standing;
use crate::world::World;
use crate::{Goal, Marker, Progress};

impl Fixed {
    /// Takes the arena's fields one by one, so that the others can be changed meanwhile.
    pub(super) fn situation<'a>(&'a self, world: &'a World, standings: &'a [Standing]) -> Situation<'a> {
        Situation { world, standings, cast: &self.cast }
    }

    /// Where the mission has sent a mech.
    pub(super) fn goal(&self, play: &Play, world: &World, id: u32) -> Option<Goal> {
        let director = play.director.as_ref()?;
        let role = self.scenario.mechs.get(id as usize)?.role?;
        director.goal(&self.scenario.mission, self.situation(world, &play.standings), role)
    }
}

impl Arena {
    /// Where the mission stands; `None` for a scenario without objectives.
    pub fn progress(&self) -> Option<Progress> {
        let mission = &self.scenario().mission;
        Some(self.director().filter(|_| mission.has_objectives())?.progress(mission, self.situation()))
    }

    /// The places and mechs to which the mission points now.
    pub fn markers(&self) -> Vec<Marker> {
        let markers = |director: &Director| director.markers(&self.scenario().mission, self.situation());
        self.director().map(markers).unwrap_or_default()
    }

    pub(super) fn director(&self) -> Option<&Director> {
        self.play.director.as_deref()
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        self.fixed.situation(&self.world, &self.play.standings)
    }

    /// Makes the changes that the mission asked for after the last tick.
    pub(super) fn make_mission_changes(&mut self) {
        let Some(director) = &mut self.play.director else { return };
        let now = self.fixed.situation(&self.world, &self.play.standings);
        director.serve_pads(&self.fixed.scenario.mission, now, &mut self.play.waiting);
        for change in std::mem::take(&mut director.changes) {
            let fixed = self.fixed.clone();
            let ids = |role: usize| fixed.cast.ids[role].iter().copied();
            match change {
                Change::Commands(commands) => {
                    let given =
                        commands.iter().flat_map(|(role, command)| ids(*role).map(|id| (id, *command)));
                    self.play.waiting.extend(given);
                }
                Change::Pilot(roles, pilot) => {
                    roles.into_iter().flat_map(ids).for_each(|id| self.set_pilot(id, pilot));
                }
                Change::Arrive(roles) => {
                    let is_due = |role: usize| roles.contains(&role) && ids(role).next().is_none();
                    for reserve in fixed.scenario.reserves.iter().filter(|it| it.role.is_some_and(is_due)) {
                        // The scenario's check covers its reserves, so only an arena that others have filled refuses.
                        self.join(reserve).ok();
                    }
                }
            }
        }
    }

    pub(super) fn let_mission_observe(&mut self) {
        let mission = &self.fixed.scenario.mission;
        let end = self.end_by_default().filter(|_| mission.has_objectives());
        let Some(director) = &mut self.play.director else { return };
        director.observe(mission, self.fixed.situation(&self.world, &self.play.standings), end);
        let pilot = mission.seats.first().and_then(|role| self.fixed.cast.ids[*role].first());
        for happening in director.happenings.drain(..) {
            self.world.emit(*pilot.unwrap_or(&0), happening);
        }
    }
}
