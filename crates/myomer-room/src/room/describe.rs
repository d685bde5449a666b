//! The room as clients are told of it.

use myomer::Design;
use myomer_arena::Entrant;
use myomer_formats::refit::illegality;

use super::Room;
use super::lineup::Lineup;
use super::seat::Seat;
use crate::protocol::{Bot, MAX_MECHS, Phase, PilotInfo, RoomInfo, SeatInfo};

impl Room {
    pub(super) fn describe(&self) -> RoomInfo {
        let bot = |entrant: &Entrant| Bot {
            name: entrant.name.clone(),
            design_name: entrant.design.name().to_owned(),
            illegal: self.is_illegal(&entrant.design),
            team: entrant.team.clone(),
        };
        let (lobby, is_free) = (&self.lobby, self.lobby.fixed_scenario.is_none());
        let next = lobby.lineup(Seat::has_place, self.missions);
        RoomInfo {
            phase: match &self.mission {
                None => Phase::Lobby,
                Some(mission) if mission.paused_by.is_some() || self.is_hidden => Phase::Paused,
                Some(_) => Phase::Running,
            },
            leader: lobby.leader().map(|seat| seat + 1),
            seats: (0..lobby.seats.len()).map(|at| self.describe_seat(at, &next)).collect(),
            bots: next.bots().map(bot).collect(),
            settings: is_free.then_some(lobby.settings),
            designs: lobby.designs.iter().map(|offered| offered.offer.clone()).collect(),
            missions: if is_free { lobby.catalogue.offers() } else { Vec::new() },
            chosen: lobby.catalogue.chosen().cloned(),
            instructor_debrief_due: self.instructor_debrief_due,
            hindrance: lobby.hindrance(&next).map(str::to_owned),
            recording_fault: self.recording_fault.clone(),
        }
    }

    fn describe_seat(&self, at: usize, lineup: &Lineup) -> SeatInfo {
        let (seat, next) = (&self.lobby.seats[at], self.describe_next(at, lineup));
        let now = self.mission.as_ref().and_then(|mission| {
            let assigned = mission.assignment(at).filter(|_| mission.is_flying(at) || self.keeps_mech(at))?;
            Some(
                self.pilot(
                    &mission.arena().scenario().mechs[assigned.mech as usize],
                    assigned.design.clone(),
                ),
            )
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
            may_pause: self.may_pause(at),
            debrief_due: seat.debrief_due,
            now: now.unwrap_or_else(|| next.clone()),
            next,
            own_design: seat.own_design.as_ref().map(|offered| offered.offer.clone()),
        }
    }

    fn describe_next(&self, at: usize, lineup: &Lineup) -> PilotInfo {
        let (lobby, seat) = (&self.lobby, &self.lobby.seats[at]);
        if let Some(mech) = lobby.fixed_mech(at) {
            return self.pilot(&lineup.scenario.mechs[mech as usize], None);
        }
        match lineup.crew[at].as_ref().filter(|_| lobby.scenario().is_some()) {
            // A file names its own mechs, but in the lobby a pilot goes by their call sign.
            Some(assigned) => PilotInfo {
                call_sign: seat.call_sign.clone(),
                ..self.pilot(&lineup.scenario.mechs[assigned.mech as usize], None)
            },
            None => self.pilot(&lobby.own_mech(seat), Some(seat.design.offer.key.clone())),
        }
    }

    fn pilot(&self, entrant: &Entrant, design: Option<String>) -> PilotInfo {
        PilotInfo {
            call_sign: entrant.name.clone(),
            design,
            design_name: entrant.design.name().to_owned(),
            illegal: self.is_illegal(&entrant.design),
            experience: entrant.experience,
            team: entrant.team.clone(),
        }
    }

    /// Checking a design reads its record sheet, which is too slow to do again at each change in the lobby.
    fn is_illegal(&self, design: &Design) -> bool {
        let mut checked = self.checked.borrow_mut();
        if let Some((_, is_illegal)) = checked.iter().find(|(known, _)| known == design) {
            return *is_illegal;
        }
        checked.truncate(2 * MAX_MECHS);
        checked.insert(0, (design.clone(), illegality(design).is_some()));
        checked[0].1
    }
}
