//! Seats that enter, leave or watch a mission that is under way.

use super::Room;
use super::calls::Client;
use super::mission::no_mission;
use crate::protocol::{Code, Fault, MAX_MECHS, PilotChoice, Role};

impl Room {
    /// Why a seat cannot get into the mission that is under way, if it cannot.
    pub(super) fn check_late_join(&self, seat: usize) -> Result<(), Fault> {
        let mission = self.mission.as_ref().ok_or_else(no_mission)?;
        let scenario = mission.arena().scenario();
        let has_room = || {
            scenario.mechs.len() < MAX_MECHS
                && self.lobby.newcomer(&self.lobby.seats[seat], scenario).is_some()
        };
        if mission.is_flying(seat) {
            Err(Code::NotNow.because("this seat is in the mission already"))
        } else if mission.mech_of(seat).is_some() {
            Ok(())
        } else if scenario.respawn.is_none() {
            Err(Code::NotNow.because("a mission without respawns takes no late pilot"))
        } else if self.lobby.fixed_mech(seat).is_none() && !has_room() {
            Err(Code::NotNow.because("this mission has no mech for another pilot"))
        } else {
            Ok(())
        }
    }

    /// Whether a seat that has left would get its mech back. In a free fight, one that has chosen another gets that.
    pub(super) fn keeps_mech(&self, seat: usize) -> bool {
        let Some(mission) = &self.mission else { return false };
        let Some(assigned) = mission.assignment(seat) else { return false };
        let (mechs, new) = (&mission.arena().scenario().mechs, self.lobby.own_mech(&self.lobby.seats[seat]));
        let old = &mechs[assigned.mech as usize];
        let is_same = (&old.design, &old.team, old.experience) == (&new.design, &new.team, new.experience);
        is_same || assigned.design.is_none() || mechs.len() >= MAX_MECHS
    }

    pub(super) fn join_late(&mut self, client: Client, seat: usize) -> Result<(), Fault> {
        self.check_late_join(seat)?;
        self.lobby.join(client, seat, PilotChoice::default())?;
        let keeps_mech = self.keeps_mech(seat);
        let mission = self.mission.as_mut().ok_or_else(no_mission)?;
        match mission.mech_of(seat).filter(|_| keeps_mech).or(self.lobby.fixed_mech(seat)) {
            Some(mech) => mission.take_over(seat, mech),
            None => {
                let newcomer = self.lobby.newcomer(&self.lobby.seats[seat], mission.arena().scenario());
                let (entrant, design) = newcomer.expect("there is room");
                mission.enter(seat, entrant, design)?;
            }
        }
        // A pilot who was alone cannot hold up another.
        mission.paused_by.take_if(|by| *by != Role::Instructor);
        self.lobby.seats[seat].watching = None;
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: usize) {
        self.lobby.seats[seat].sit_out();
        let is_there = |seat: usize| self.lobby.seats[seat].screens > 0 || self.lobby.seats[seat].has_place();
        if let Some(mission) = &mut self.mission
            && mission.desert(seat)
            && !mission.pilots().any(is_there)
        {
            self.end();
        }
    }

    pub(super) fn watch(&mut self, seat: usize, mech: Option<u32>) -> Result<(), Fault> {
        if let Some(id) = mech {
            let mission = self.mission.as_ref().ok_or_else(no_mission)?;
            let team =
                |id: u32| mission.arena().scenario().mechs.get(id as usize).map(|mech| mech.team_name());
            if mission.is_flying(seat) {
                return Err(Code::NotNow.because("a seat that flies cannot watch"));
            } else if team(id).is_none() {
                return Err(Code::BadMessage.because(format!("there is no mech {id}")));
            } else if mission.mech_of(seat).is_some_and(|own| team(own) != team(id)) {
                return Err(Code::Forbidden
                    .because("a seat that has flown in this mission watches its own team alone"));
            }
        }
        self.lobby.seats[seat].watching = mech;
        Ok(())
    }
}
