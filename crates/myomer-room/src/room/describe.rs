//! The room as clients are told of it.

use myomer_arena::Entrant;

use super::Room;
use super::seat::Seat;
use crate::protocol::{Bot, Phase, PilotInfo, RoomInfo, SeatInfo};

impl Room {
    pub(super) fn describe(&self) -> RoomInfo {
        let bot = |entrant: Entrant| Bot {
            design_name: entrant.design.name().to_owned(),
            name: entrant.name,
            team: entrant.team,
        };
        let placed: Vec<bool> = self.lobby.seats.iter().map(Seat::has_place).collect();
        RoomInfo {
            phase: match &self.mission {
                None => Phase::Lobby,
                Some(mission) if mission.paused || self.is_hidden => Phase::Paused,
                Some(_) => Phase::Running,
            },
            leader: self.lobby.leader().map(|seat| seat + 1),
            seats: self
                .lobby
                .seats
                .iter()
                .enumerate()
                .map(|(at, seat)| self.describe_seat(at, seat))
                .collect(),
            bots: self.lobby.bots().into_iter().map(bot).collect(),
            settings: self.lobby.scenario.is_none().then_some(self.lobby.settings),
            designs: self.lobby.designs.iter().map(|offered| offered.offer.clone()).collect(),
            instructor_debrief_due: self.instructor_debrief_due,
            hindrance: self.lobby.hindrance(&placed).map(str::to_owned),
            recording_fault: self.recording_fault.clone(),
        }
    }

    fn describe_seat(&self, at: usize, seat: &Seat) -> SeatInfo {
        let next =
            pilot(&self.lobby.entrant(seat), seat.mech.is_none().then(|| seat.design.offer.key.clone()));
        let now = self.mission.as_ref().and_then(|mission| {
            let berth = mission.berth(at).filter(|_| mission.is_flying(at) || self.keeps_mech(at))?;
            Some(pilot(&mission.arena().scenario().mechs[berth.mech as usize], berth.design.clone()))
        });
        SeatInfo {
            seat: at + 1,
            screens: seat.screens,
            joined: seat.has_place(),
            away: seat.has_place() && !seat.is_attended(),
            sitting_out: seat.sitting_out,
            ready: seat.ready,
            flying: self.mission.as_ref().is_some_and(|mission| mission.is_flying(at)),
            may_join: self.check_late_join(at).is_ok(),
            debrief_due: seat.debrief_due,
            now: now.unwrap_or_else(|| next.clone()),
            next,
            own_design: seat.own_design.as_ref().map(|offered| offered.offer.clone()),
        }
    }
}

fn pilot(entrant: &Entrant, design: Option<String>) -> PilotInfo {
    PilotInfo {
        call_sign: entrant.name.clone(),
        design,
        design_name: entrant.design.name().to_owned(),
        experience: entrant.experience,
        team: entrant.team.clone(),
    }
}
