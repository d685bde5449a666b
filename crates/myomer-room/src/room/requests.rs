//! Who may do what.

use myomer::{Authority, Command, Verb};
use serde_json::Value as Json;

use super::Room;
use super::calls::{Ask, Call, Client};
use super::mission::Mission;
use super::seat::Seat;
use crate::protocol::{Code, Fault, MAX_MECHS, PilotChoice, Request, Role, TeamChoice};

impl Call {
    pub(super) fn may_change_the_lobby(&self) -> bool {
        !matches!(self, Self::Ask(_, _, ask) if ask.is_private())
    }
}

impl Ask {
    /// Whether it leaves the `room` message as it is.
    pub fn is_private(&self) -> bool {
        matches!(
            self,
            Self::Command { .. }
                | Self::Request(Request::Ping {} | Request::Release {} | Request::Cure { .. })
        )
    }
}

impl Room {
    pub(super) fn consider(&mut self, client: Client, role: Role, ask: Ask) -> Result<(), Fault> {
        match (ask, role) {
            (Ask::Command { json, mech }, _) => self.command(client, role, &json, mech),
            (Ask::Request(request), Role::Seat(seat)) => self.for_seat(client, seat, request),
            (Ask::Request(request), Role::Instructor) => self.for_instructor(request),
        }
    }

    fn command(&mut self, client: Client, role: Role, json: &Json, named: Option<Json>) -> Result<(), Fault> {
        match role {
            Role::Seat(_) if named.is_some() => {
                Err(Code::Forbidden.because("a seat commands its own mech alone"))
            }
            Role::Seat(seat) => {
                let (mission, mech) = self.cockpit(seat)?;
                let command = check(mission, mech, json, Authority::Pilot)?;
                mission.press(seat, client, command)
            }
            Role::Instructor => {
                let mission = self.mission.as_mut().ok_or_else(no_mission)?;
                let mut mechs = mission.arena().scenario().mechs.iter().zip(0_u32..);
                let found =
                    named.and_then(|named| mechs.find(|(mech, id)| named == *id || named == mech.name));
                let unnamed = || Code::BadCommand.because("`for` must give a mech's name or id");
                let mech = found.ok_or_else(unnamed)?.1;
                let command = check(mission, mech, json, Authority::Instructor)?;
                mission.instruct(mech, command)
            }
        }
    }

    fn cure(&mut self, seat: usize, commands: impl Iterator<Item = Json>) -> Result<(), Fault> {
        let (mission, mech) = self.cockpit(seat)?;
        let commands = commands.map(|json| check(mission, mech, &json, Authority::Pilot));
        let commands: Vec<Command> = commands.collect::<Result<_, _>>()?;
        mission.cure(seat, &commands)
    }

    /// The mission and the mech that a seat is flying, or the reason that it commands none.
    fn cockpit(&mut self, seat: usize) -> Result<(&mut Mission, u32), Fault> {
        let mission = self.mission.as_mut().ok_or_else(no_mission)?;
        match mission.mech_of(seat).filter(|_| mission.is_flying(seat)) {
            Some(mech) => Ok((mission, mech)),
            None if self.lobby.seats[seat].watching.is_some() => {
                Err(Code::NotNow.because("you are only watching, so the controls are not yours"))
            }
            None => Err(Code::NotNow.because("this seat is not in the mission")),
        }
    }

    fn for_seat(&mut self, client: Client, seat: usize, request: Request) -> Result<(), Fault> {
        // In an empty lobby, whoever sets the mission joins by it.
        let leads = self.lobby.leader().is_none_or(|leader| leader == seat);
        let not_leader =
            || Code::Forbidden.because("the first pilot in the lobby or the instructor does this");
        match request {
            Request::Ping {} => {}
            Request::Release {} => self.mission.iter_mut().for_each(|mission| mission.release(seat, client)),
            Request::Cure { command, then } => self.cure(seat, [command].into_iter().chain(then))?,
            Request::Attend {} => self.lobby.seats[seat].attend(client),
            Request::Pilot(choice) => self.lobby.join(client, seat, choice)?,
            Request::Team(choice @ TeamChoice { seat: None, bot: None, .. }) => {
                self.lobby.set_team(TeamChoice { seat: Some(seat + 1), ..choice })?;
            }
            Request::Team(choice) if leads || choice.seat == Some(seat + 1) => self.lobby.set_team(choice)?,
            Request::Ready { .. } if self.mission.is_some() => {
                return Err(Code::NotNow.because("a mission is under way"));
            }
            Request::Ready { value } => {
                self.lobby.join(client, seat, PilotChoice::default())?;
                self.lobby.seats[seat].ready = value;
            }
            Request::Join {} => self.join_late(client, seat)?,
            Request::Leave {} => self.leave(seat),
            Request::Watch { mech } => self.watch(seat, mech)?,
            Request::Dismiss {} => self.lobby.seats[seat].debrief_due = false,
            Request::Settings(choice) if leads => {
                self.lobby.set(choice)?;
                if self.lobby.leader().is_none() {
                    self.lobby.join(client, seat, PilotChoice::default())?;
                }
            }
            Request::Start {} if leads && self.mission.is_none() => {
                self.lobby.join(client, seat, PilotChoice::default())?;
                self.lobby.seats[seat].ready = true;
                self.launch(|seat| seat.ready)?;
            }
            Request::Start {} if self.mission.is_none() => return Err(not_leader()),
            Request::Team(_) | Request::Settings(_) => return Err(not_leader()),
            Request::Start {} | Request::Pause { .. } | Request::End {} => {
                return Err(Code::Forbidden.because("this needs the instructor's token"));
            }
        }
        Ok(())
    }

    fn for_instructor(&mut self, request: Request) -> Result<(), Fault> {
        match request {
            Request::Ping {} | Request::Release {} | Request::Attend {} => {}
            Request::Dismiss {} => self.instructor_debrief_due = false,
            Request::Team(choice) => self.lobby.set_team(choice)?,
            Request::Settings(choice) => self.lobby.set(choice)?,
            Request::Start {} => self.launch(Seat::has_place)?,
            Request::Pause { value } => self.mission.as_mut().ok_or_else(no_mission)?.paused = value,
            Request::End {} if self.mission.is_none() => return Err(no_mission()),
            Request::End {} => self.end(),
            Request::Pilot(_)
            | Request::Cure { .. }
            | Request::Ready { .. }
            | Request::Join {}
            | Request::Leave {}
            | Request::Watch { .. } => return Err(Code::Forbidden.because("the instructor has no seat")),
        }
        Ok(())
    }

    /// Why a seat cannot get into the mission that is under way, if it cannot.
    pub(super) fn check_late_join(&self, seat: usize) -> Result<(), Fault> {
        let mission = self.mission.as_ref().ok_or_else(no_mission)?;
        if mission.is_flying(seat) {
            Err(Code::NotNow.because("this seat is in the mission already"))
        } else if mission.mech_of(seat).is_none() && mission.arena().scenario().respawn.is_none() {
            Err(Code::NotNow.because("a mission without respawns takes no late pilot"))
        } else {
            Ok(())
        }
    }

    /// Whether a seat that has left would get its mech back. One that has chosen another gets that, where there is room.
    pub(super) fn keeps_mech(&self, seat: usize) -> bool {
        let Some((mission, mech)) = self.mission.as_ref().and_then(|it| Some((it, it.mech_of(seat)?))) else {
            return false;
        };
        let (scenario, new) = (mission.arena().scenario(), self.lobby.entrant(&self.lobby.seats[seat]));
        let old = &scenario.mechs[mech as usize];
        let is_same = (old.design.blueprint(), &old.team, old.experience)
            == (new.design.blueprint(), &new.team, new.experience);
        is_same || scenario.respawn.is_none() || scenario.mechs.len() >= MAX_MECHS
    }

    fn join_late(&mut self, client: Client, seat: usize) -> Result<(), Fault> {
        self.check_late_join(seat)?;
        self.lobby.join(client, seat, PilotChoice::default())?;
        let keeps_mech = self.keeps_mech(seat);
        let mission = self.mission.as_mut().ok_or_else(no_mission)?;
        let place = &self.lobby.seats[seat];
        match mission.mech_of(seat).filter(|_| keeps_mech).or(place.mech) {
            Some(mech) => mission.take_over(seat, mech),
            None => mission.enter(seat, self.lobby.entrant(place), place.design.offer.key.clone())?,
        }
        self.lobby.seats[seat].watching = None;
        Ok(())
    }

    fn leave(&mut self, seat: usize) {
        self.lobby.seats[seat].sit_out();
        let is_there = |seat: usize| self.lobby.seats[seat].screens > 0 || self.lobby.seats[seat].has_place();
        if let Some(mission) = &mut self.mission
            && mission.desert(seat)
            && !mission.pilots().any(is_there)
        {
            self.end();
        }
    }

    fn watch(&mut self, seat: usize, mech: Option<u32>) -> Result<(), Fault> {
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

fn check(mission: &Mission, mech: u32, json: &Json, authority: Authority) -> Result<Command, Fault> {
    let verb = json["do"].as_str().and_then(|verb| verb.parse::<Verb>().ok());
    if let Some(verb) = verb.filter(|verb| verb.authority() > authority) {
        return Err(Code::Forbidden.because(format!("`{verb}` is for the {}", verb.authority())));
    }
    mission.arena().parse_command(mech, json).map_err(|error| Code::BadCommand.because(error))
}

fn no_mission() -> Fault {
    Code::NotNow.because("no mission is under way")
}
