//! What a mission shows its pilots, and where it sends its bots.

use myomer::seconds;

use super::definition::{End, Marked, Mission, Objective};
use super::director::Director;
use super::progress::{Marker, MarkerKind, Message, ObjectiveResult, Progress};
use super::situation::{Role, Situation, position_of};
use crate::{Goal, ObjectiveState};

/// Metres within which a bot stays of a mech that it guards.
const ESCORT_RADIUS: f64 = 250.0;
/// The share of a place's radius that a bot makes for, so that it stops well inside.
const WELL_INSIDE: f64 = 0.7;

impl Director {
    fn active<'a>(&self, mission: &'a Mission) -> Option<&'a Objective> {
        mission.objectives.get(self.passed_at.len()).filter(|_| self.ending.is_none())
    }

    pub(crate) fn progress(&self, mission: &Mission, now: Situation<'_>) -> Progress {
        let active = self.active(mission);
        let results = mission.objectives.iter().enumerate().map(|(number, objective)| {
            let result = self.state_of(number);
            let ended_at =
                self.ending.as_ref().filter(|_| result != ObjectiveState::Waiting).map(|it| it.tick);
            let tick = self.passed_at.get(number).copied().or(ended_at);
            let (name, title) = (objective.name.clone(), objective.title.clone());
            ObjectiveResult { name, title, result, seconds: tick.map(seconds) }
        });
        Progress {
            objectives: results.collect(),
            step: active.map(|_| self.passed_at.len()),
            instruction: active.map(|objective| objective.instruction.filled_in(now)).unwrap_or_default(),
            reason: active.and_then(|objective| Some(objective.reason.as_ref()?.filled_in(now))),
            share: active.and_then(|objective| objective.done.share(&self.counters)),
            markers: self.markers(mission, now),
            message: self.said.0.last().map(|text| Message { text: text.clone(), tick: self.said.1 }),
            passed: self.end().map(|end| end == End::Passed),
            why: self.ending.as_ref().and_then(|ending| ending.why.clone()),
            checkpoint: self.checkpoint,
        }
    }

    pub(crate) fn markers(&self, mission: &Mission, now: Situation<'_>) -> Vec<Marker> {
        let marked = self.active(mission).map_or(&[][..], |objective| &objective.marked);
        let mut markers = Vec::new();
        for (number, (place, is_pad)) in mission.places.iter().zip(&self.open_pads).enumerate() {
            if *is_pad || marked.contains(&Marked::Place(number)) {
                let kind = if *is_pad { MarkerKind::Pad } else { MarkerKind::Goal };
                let (label, position, radius) = (place.name.clone(), place.position, place.radius);
                markers.push(Marker { label, kind, position, radius, mech: None });
            }
        }
        for marked in marked {
            let Marked::Mech(role) = *marked else { continue };
            markers.extend(now.living(&[role]).map(|id| Marker {
                label: now.cast.names[id as usize].clone(),
                kind: if is_friend(mission, now, id) { MarkerKind::Guard } else { MarkerKind::Target },
                position: position_of(now.mech(id)),
                radius: 0.0,
                mech: Some(id),
            }));
        }
        markers
    }

    /// Where a mech was sent. One in a seat makes for the objective's first marker that is a place or a friend.
    pub(crate) fn goal(&self, mission: &Mission, now: Situation<'_>, role: Role) -> Option<Goal> {
        let to_place = |place: usize, throttle| {
            let place = &mission.places[place];
            Goal { position: place.position, radius: WELL_INSIDE * place.radius, throttle }
        };
        if let Some((place, throttle)) = self.orders[role] {
            return Some(to_place(place, throttle));
        }
        let objective = self.active(mission).filter(|_| mission.seats.contains(&role))?;
        objective.marked.iter().find_map(|marked| match *marked {
            Marked::Place(place) => Some(to_place(place, 1.0)),
            Marked::Mech(role) => {
                let friend = now.living(&[role]).find(|id| is_friend(mission, now, *id))?;
                Some(Goal { position: position_of(now.mech(friend)), radius: ESCORT_RADIUS, throttle: 1.0 })
            }
        })
    }
}

fn is_friend(mission: &Mission, now: Situation<'_>, id: u32) -> bool {
    let team = |id: u32| now.world.team_of()[id as usize];
    now.ids(&mission.seats).any(|seat| team(seat) == team(id))
}
