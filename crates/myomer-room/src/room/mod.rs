//! The room: the seats, the lobby and the mission, as plain logic.
//!
//! It takes a [`Call`] or a beat of the clock, and returns [`Effect`]s and a [`Frame`]. It has no socket,
//! thread, file or clock of its own. `requests` decides who may do what.

mod attempt;
mod calls;
mod catalogue;
mod describe;
mod hands;
mod joining;
mod lineup;
mod lobby;
mod log;
mod mission;
mod requests;
mod seat;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use attempt::Attempt;
pub use calls::{Answer, Ask, Call, Client, ClientKind, Effect, Input};
use lobby::Lobby;
pub use lobby::Setup;
use mission::Mission;
use myomer_arena::Arena;
use seat::{GRACE_BEATS, Seat};

use crate::frame::Frame;
use crate::protocol::{Code, Fault, Message, Role, Timing};

/// Screens that one seat, or the instructor, may have; and as many boards.
const MOST_SCREENS: usize = 16;
/// How long a mission runs on with none of its pilots, while nobody else waits to fly.
const DESERTED_BEATS: u32 = 3 * GRACE_BEATS;

pub struct Room {
    lobby: Lobby,
    is_hidden: bool,
    clients: BTreeMap<Client, (Role, ClientKind)>,
    mission: Option<Mission>,
    missions: u64,
    /// The last mission, if it has objectives and was not passed.
    failed: Option<Attempt>,
    debrief: Option<(u64, Arc<str>)>,
    instructor_debrief_due: bool,
    recording_fault: Option<String>,
    /// The `room` message, until something changes it.
    described: Option<Arc<str>>,
    /// The designs that were described last, and whether each is illegal.
    checked: RefCell<Vec<(myomer::Design, bool)>>,
    effects: Vec<Effect>,
}

impl Room {
    pub fn new(setup: Setup) -> Self {
        Self {
            lobby: Lobby::new(setup),
            is_hidden: false,
            clients: BTreeMap::new(),
            mission: None,
            missions: 0,
            failed: None,
            debrief: None,
            instructor_debrief_due: false,
            recording_fault: None,
            described: None,
            checked: RefCell::default(),
            effects: Vec::new(),
        }
    }

    pub fn take(&mut self, call: Call) -> Vec<Effect> {
        if call.may_change_the_lobby() {
            self.described = None;
        }
        match call {
            Call::Arrive(client, role, kind) => self.arrive(client, role, kind),
            Call::Depart(client) => self.depart(client),
            Call::Ask(client, id, ask) => {
                let Some(&(role, _)) = self.clients.get(&client) else { return Vec::new() };
                let answer = match self.consider(client, role, ask) {
                    Ok(()) => id.map(|id| Message::Done { id: &id }.text()),
                    Err(fault) => Some(fault.to_message(id.as_ref())),
                };
                self.effects.extend(answer.map(|text| Effect::Answer(client, Answer::Say(text))));
            }
            Call::Offer { seat, design, is_chosen } => self.lobby.offer(seat, design, is_chosen),
            Call::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Call::RecordingFault(mission, text) if mission == self.missions => {
                self.recording_fault = Some(text)
            }
            Call::RecordingFault(..) => {}
        }
        std::mem::take(&mut self.effects)
    }

    /// One beat of the clock: a tick, if a mission is running.
    pub fn beat(&mut self, timing: Timing) -> (Frame, Vec<Effect>) {
        for seat in &mut self.lobby.seats {
            if seat.age() {
                self.described = None;
            }
        }
        // A beat after the last tick, so that clients get that tick's events first.
        if self.mission.as_ref().is_some_and(Mission::is_over) || self.is_deserted() {
            self.end();
        }
        if self.mission.is_none()
            && self.lobby.is_ready()
            && let Err(fault) = self.launch(Seat::has_place)
        {
            let told = |client: &Client| Effect::Answer(*client, Answer::Say(fault.to_message(None)));
            self.effects.extend(self.clients.keys().map(told));
        }
        let play = self.mission.as_mut().map(|mission| mission.beat(self.is_hidden, &mut self.effects));
        let room = self.described.take().unwrap_or_else(|| Message::Room(self.describe()).text().into());
        self.described = Some(room.clone());
        let watching = self.lobby.seats.iter().map(|seat| seat.watching).collect();
        let log = self.mission.as_mut().map(|mission| mission.log.lines()).unwrap_or_default();
        let frame = Frame { room, debrief: self.debrief.clone(), play, log, watching, timing };
        (frame, std::mem::take(&mut self.effects))
    }

    fn arrive(&mut self, client: Client, role: Role, kind: ClientKind) {
        if self.clients.values().filter(|other| **other == (role, kind)).count() >= MOST_SCREENS {
            let fault = Code::Full.because(format!("this place already has {MOST_SCREENS} screens"));
            return self.effects.push(Effect::Answer(client, Answer::Dismiss(fault)));
        }
        self.clients.insert(client, (role, kind));
        if let (Role::Seat(seat), ClientKind::Screen) = (role, kind) {
            self.lobby.seats[seat].screens += 1;
        }
    }

    fn depart(&mut self, client: Client) {
        let Some((Role::Seat(seat), kind)) = self.clients.remove(&client) else { return };
        if kind == ClientKind::Screen {
            self.lobby.seats[seat].depart(client);
        }
        if let Some(mission) = &mut self.mission {
            mission.depart(seat, client, self.lobby.seats[seat].screens == 0);
        }
    }

    /// Counts one beat, and says whether the mission's pilots have all been gone for too long.
    fn is_deserted(&mut self) -> bool {
        let Some(mission) = self.mission.as_mut().filter(|_| !self.is_hidden) else { return false };
        let is_screen =
            |client| self.clients.get(&client).is_some_and(|(_, kind)| *kind == ClientKind::Screen);
        let beats = mission.count_deserted_beats(|seat| self.lobby.seats[seat].is_attended(), is_screen);
        let someone_waits = self.lobby.seats.iter().any(Seat::is_attended);
        beats >= if someone_waits { GRACE_BEATS } else { DESERTED_BEATS }
    }

    /// Ends any mission, and starts one with the seats that `goes`.
    fn launch(&mut self, goes: impl Fn(&Seat) -> bool) -> Result<(), Fault> {
        let lineup = self.lobby.lineup(goes, self.missions);
        self.lobby.unready();
        self.described = None;
        if let Some(hindrance) = self.lobby.hindrance(&lineup) {
            return Err(Code::NotNow.because(hindrance));
        }
        let arena = Arena::new(&lineup.scenario).map_err(|error| Code::NotNow.because(error))?;
        let (number, name) = (self.missions + 1, self.lobby.catalogue.chosen().map(|it| it.name.clone()));
        let recording = Effect::BeginRecording { number, start: Box::new(arena.clone()), played: Vec::new() };
        self.begin(Mission::new(number, name, arena, lineup.crew), recording);
        Ok(())
    }

    /// Starts the last mission again, for those of its pilots who still have a place.
    fn retry(&mut self, from_start: bool) -> Result<(), Fault> {
        let nothing = || Code::NotNow.because("the last mission is not one that can be tried again");
        let mut attempt = self.failed.take().ok_or_else(nothing)?;
        for (assigned, seat) in attempt.crew.iter_mut().zip(&self.lobby.seats) {
            assigned.take_if(|_| !seat.has_place());
        }
        // Late pilots get their mechs by what is chosen.
        self.lobby.catalogue.choose(attempt.name.as_deref(), Some(attempt.start.scenario().difficulty))?;
        self.lobby.unready();
        let (mission, recording) = Mission::retry(self.missions + 1, attempt, from_start);
        self.begin(mission, recording);
        Ok(())
    }

    fn begin(&mut self, mission: Mission, recording: Effect) {
        self.end();
        self.lobby.seats.iter_mut().for_each(|seat| seat.debrief_due = false);
        (self.instructor_debrief_due, self.recording_fault, self.failed) = (false, None, None);
        (self.missions, self.mission) = (mission.number, Some(mission));
        self.effects.push(recording);
    }

    fn end(&mut self) {
        let Some(mission) = self.mission.take() else { return };
        let (debrief, failed) = mission.finish();
        self.failed = failed;
        for (seat, mech) in self.lobby.seats.iter_mut().zip(&debrief.crew) {
            seat.debrief_due = (mech.is_some() || seat.watching.is_some()) && seat.is_somebodys();
            seat.watching = None;
        }
        self.instructor_debrief_due = self.clients.values().any(|(role, _)| *role == Role::Instructor);
        self.debrief = Some((debrief.mission, Message::Debrief(debrief).text().into()));
        self.described = None;
        self.effects.push(Effect::EndRecording);
    }
}
