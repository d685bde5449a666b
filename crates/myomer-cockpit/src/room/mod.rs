//! The room: the seats, the lobby and the mission, all on the one thread that keeps time.
//!
//! Clients reach it through a bounded queue of [`Call`]s, and it answers with a [`Frame`] at each beat.
//! It never waits for a client or for the disk.

mod archive;
mod clock;
mod hands;
mod lobby;
mod mission;

use std::collections::BTreeMap;
use std::sync::Arc;

use myomer::Command;
use serde_json::{Value as Json, json};
use tokio::sync::mpsc;

pub(crate) use archive::{Archive, Shelf};
pub(crate) use clock::{Timing, keep_time};
pub(crate) use lobby::Lobby;
use mission::Mission;
pub(crate) use mission::Play;

use crate::protocol::{Code, Fault, PilotChoice, Request, Role};

/// Screens that one seat, or the instructor, may have.
const MOST_SCREENS: usize = 16;

/// Tells one connection from another.
pub(crate) type Client = u64;

pub(crate) enum Call {
    Arrive(Client, Role, mpsc::Sender<Answer>),
    Depart(Client),
    Ask(Client, Option<Json>, Ask),
}

pub(crate) enum Ask {
    Request(Request),
    /// Checked against the design that the mech has in the mission of this number.
    Command {
        mission: u64,
        mech: u32,
        command: Command,
    },
}

pub(crate) enum Answer {
    Say(String),
    Dismiss(Fault),
}

/// All that clients are told from, at one beat of the clock.
pub(crate) struct Frame {
    /// Whole messages, which stay the same allocation until they change.
    pub(crate) room: Arc<str>,
    pub(crate) debrief: Option<Arc<str>>,
    pub(crate) play: Option<Play>,
    pub(crate) timing: Timing,
}

pub(crate) struct Room {
    lobby: Lobby,
    archive: Archive,
    clients: BTreeMap<Client, (Role, mpsc::Sender<Answer>)>,
    mission: Option<Mission>,
    missions: u64,
    debrief: Option<Arc<str>>,
    /// The `room` message, until something changes it.
    described: Option<Arc<str>>,
}

impl Room {
    pub(crate) fn new(lobby: Lobby, archive: Archive) -> Self {
        let clients = BTreeMap::new();
        Self { lobby, archive, clients, mission: None, missions: 0, debrief: None, described: None }
    }

    fn take(&mut self, call: Call) {
        match call {
            Call::Arrive(client, role, answers) => self.arrive(client, role, answers),
            Call::Depart(client) => self.depart(client),
            Call::Ask(client, id, ask) => {
                let Some((role, answers)) = self.clients.get(&client).cloned() else { return };
                let answer = match (self.consider(client, role, ask), id) {
                    (Ok(()), None) => return,
                    (Ok(()), Some(id)) => json!({ "type": "done", "id": id }).to_string(),
                    (Err(fault), id) => fault.to_message(id.as_ref()),
                };
                // A client whose queue is full is not reading, and is about to be dropped for it.
                answers.try_send(Answer::Say(answer)).ok();
            }
        }
    }

    fn arrive(&mut self, client: Client, role: Role, answers: mpsc::Sender<Answer>) {
        if self.clients.values().filter(|(other, _)| *other == role).count() >= MOST_SCREENS {
            let fault = Code::Full.because(format!("this place already has {MOST_SCREENS} screens"));
            answers.try_send(Answer::Dismiss(fault)).ok();
            return;
        }
        self.clients.insert(client, (role, answers));
        if let Role::Seat(seat) = role {
            self.lobby.seats[seat].screens += 1;
            self.described = None;
        }
    }

    fn depart(&mut self, client: Client) {
        let Some((Role::Seat(seat), _)) = self.clients.remove(&client) else { return };
        self.lobby.seats[seat].screens -= 1;
        let is_last = self.lobby.seats[seat].screens == 0;
        self.lobby.seats[seat].leave(|other| other == client);
        if let Some(mission) = &mut self.mission {
            mission.release(seat, client, is_last);
        }
        self.described = None;
    }

    fn consider(&mut self, client: Client, role: Role, ask: Ask) -> Result<(), Fault> {
        match (ask, role) {
            (Ask::Command { mission, mech, command }, _) => {
                let running = self.mission.as_mut().filter(|running| running.number == mission);
                running.ok_or_else(no_mission)?.command(client, role, mech, command)
            }
            (Ask::Request(Request::Ping {}), _) => Ok(()),
            (Ask::Request(Request::Release {}), _) => {
                if let (Role::Seat(seat), Some(mission)) = (role, &mut self.mission) {
                    mission.release(seat, client, false);
                }
                Ok(())
            }
            (Ask::Request(request), _) => {
                self.described = None;
                match role {
                    Role::Seat(seat) => self.for_seat(client, seat, request),
                    Role::Instructor => self.for_instructor(request),
                }
            }
        }
    }

    fn for_seat(&mut self, client: Client, seat: usize, request: Request) -> Result<(), Fault> {
        match request {
            Request::Pilot(choice) => self.lobby.join(client, seat, choice),
            Request::Ready { .. } if self.mission.is_some() => {
                Err(Code::NotNow.because("a mission is under way"))
            }
            Request::Ready { value } => {
                self.lobby.join(client, seat, PilotChoice::default())?;
                self.lobby.seats[seat].ready = value;
                Ok(())
            }
            Request::Leave {} => {
                self.lobby.seats[seat].leave(|_| true);
                let has_pilot = |seat: usize| self.lobby.seats[seat].screens > 0;
                if let Some(mission) = &mut self.mission
                    && mission.desert(seat)
                    && !mission.pilots().any(has_pilot)
                {
                    self.end();
                }
                Ok(())
            }
            Request::Settings(choice) if self.lobby.leader() == Some(seat) => self.lobby.set(choice),
            Request::Settings(_) => {
                Err(Code::Forbidden
                    .because("the first pilot in the lobby or the instructor sets the mission"))
            }
            _ => Err(Code::Forbidden.because("this needs the instructor's token")),
        }
    }

    fn for_instructor(&mut self, request: Request) -> Result<(), Fault> {
        match request {
            Request::Settings(choice) => self.lobby.set(choice),
            Request::Start {} => self.launch(),
            Request::Pause { value } => {
                self.mission.as_mut().ok_or_else(no_mission)?.paused = value;
                Ok(())
            }
            Request::End {} if self.mission.is_none() => Err(no_mission()),
            Request::End {} => {
                self.end();
                Ok(())
            }
            _ => Err(Code::Forbidden.because("the instructor has no seat")),
        }
    }

    fn launch(&mut self) -> Result<(), Fault> {
        self.lobby.seats.iter_mut().for_each(|seat| seat.ready = false);
        self.described = None;
        let (arena, crew) = self.lobby.muster()?;
        self.end();
        self.missions += 1;
        self.debrief = None;
        let reel = self.archive.begin(self.missions, &arena);
        self.mission = Some(Mission::new(self.missions, arena, crew, reel));
        Ok(())
    }

    fn end(&mut self) {
        if let Some(mission) = self.mission.take() {
            self.debrief = Some(mission.debrief().to_string().into());
            self.described = None;
        }
    }

    /// One beat of the clock: a tick, if a mission is running.
    fn beat(&mut self, timing: Timing) -> Frame {
        // A beat after the last tick, so that clients get that tick's events first.
        if self.mission.as_ref().is_some_and(Mission::is_over) {
            self.end();
        }
        if self.mission.is_none()
            && self.lobby.is_ready()
            && let Err(fault) = self.launch()
        {
            for (_, answers) in self.clients.values() {
                answers.try_send(Answer::Say(fault.to_message(None))).ok();
            }
        }
        let play = self.mission.as_mut().map(Mission::beat);
        let room = self.described.take().unwrap_or_else(|| self.describe().to_string().into());
        self.described = Some(room.clone());
        Frame { room, debrief: self.debrief.clone(), play, timing }
    }

    fn describe(&self) -> Json {
        let phase = match &self.mission {
            None => "lobby",
            Some(mission) if mission.paused => "paused",
            Some(_) => "running",
        };
        let flying =
            |seat| self.mission.as_ref().is_some_and(|mission| mission.pilots().any(|own| own == seat));
        self.lobby.describe(phase, flying)
    }

    /// Ends the mission, and waits until every recording is whole.
    fn close(mut self) -> Result<(), crate::Error> {
        self.end();
        self.archive.close()
    }
}

pub(crate) fn no_mission() -> Fault {
    Code::NotNow.because("no mission is under way")
}
