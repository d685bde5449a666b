//! Who may do what.

use myomer::{Authority, Command, Verb};
use serde_json::Value as Json;

use super::Room;
use super::calls::{Ask, Call, Client};
use super::mission::{Mission, no_mission};
use super::seat::Seat;
use crate::protocol::{Code, Fault, PilotChoice, Request, Role, TeamChoice};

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
            Request::Settings(_) | Request::Choose { .. } | Request::MissionFile { .. } if leads => {
                self.set_up(Some(seat), request)?;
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
            Request::Team(_)
            | Request::Settings(_)
            | Request::Choose { .. }
            | Request::MissionFile { .. } => return Err(not_leader()),
            Request::Retry { .. } if self.failed.as_ref().is_some_and(|it| it.crew[seat].is_none()) => {
                return Err(Code::Forbidden.because("this seat did not fly the last mission"));
            }
            Request::Retry { from_start } => {
                self.lobby.join(client, seat, PilotChoice::default())?;
                self.retry(from_start == Some(true))?;
            }
            Request::Pause { value } if self.may_pause(seat) => {
                self.pause(value.then_some(Role::Seat(seat)))?
            }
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
            Request::Settings(_) | Request::Choose { .. } | Request::MissionFile { .. } => {
                self.set_up(None, request)?
            }
            Request::Retry { from_start } => self.retry(from_start == Some(true))?,
            Request::Start {} => self.launch(Seat::has_place)?,
            Request::Pause { value } => self.pause(value.then_some(Role::Instructor))?,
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

    /// Takes a request that sets up the next mission, from the leader's seat or from the instructor.
    fn set_up(&mut self, seat: Option<usize>, request: Request) -> Result<(), Fault> {
        match request {
            Request::Settings(choice) => self.lobby.set(choice),
            // Late pilots get their mechs by what is chosen, so that must stay what is being played.
            _ if self.mission.is_some() => Err(Code::NotNow.because("a mission is under way")),
            Request::Choose { mission, difficulty } => self.lobby.choose(mission.as_deref(), difficulty),
            Request::MissionFile { name, text } => self.lobby.bring_mission(seat, &name, &text),
            _ => Ok(()),
        }
    }

    fn pause(&mut self, by: Option<Role>) -> Result<(), Fault> {
        self.mission.as_mut().ok_or_else(no_mission).map(|mission| mission.paused_by = by)
    }

    /// A pilot who flies alone may pause, unless an instructor is in charge, and may always end their own pause.
    pub(super) fn may_pause(&self, seat: usize) -> bool {
        let has_instructor = self.clients.values().any(|(role, _)| *role == Role::Instructor);
        self.mission.as_ref().is_some_and(|mission| match mission.paused_by {
            Some(by) => by == Role::Seat(seat),
            None => mission.pilots().eq([seat]) && !has_instructor,
        })
    }
}

fn check(mission: &Mission, mech: u32, json: &Json, authority: Authority) -> Result<Command, Fault> {
    let verb = json["do"].as_str().and_then(|verb| verb.parse::<Verb>().ok());
    if let Some(verb) = verb.filter(|verb| verb.authority() > authority) {
        return Err(Code::Forbidden.because(format!("`{verb}` is for the {}", verb.authority())));
    }
    mission.arena().parse_command(mech, json).map_err(|error| Code::BadCommand.because(error))
}
