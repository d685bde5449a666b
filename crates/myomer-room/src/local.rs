//! A room with its connections and its recorder, all on the caller's thread and with no tokens. The site runs one.

use std::collections::BTreeMap;

use crate::connection::{Connection, Heard, read_hello};
use crate::feed::Advisor;
use crate::protocol::{Code, Fault, Role, Timing};
use crate::recorder::MissionRecorder;
use crate::room::{Answer, Call, Client, ClientKind, Effect, Room, Setup};

pub struct LocalRoom {
    room: Room,
    seats: usize,
    advisor: Advisor,
    connections: BTreeMap<Client, Connection>,
    outbox: Vec<(Client, String)>,
    /// Each with its mission's number.
    recorder: Option<(u64, MissionRecorder<Vec<u8>>)>,
    recording: Option<(u64, Vec<u8>)>,
}

impl LocalRoom {
    pub fn new(setup: Setup) -> Self {
        let (advisor, connections, outbox, recorder, recording) = Default::default();
        Self { seats: setup.seats, room: Room::new(setup), advisor, connections, outbox, recorder, recording }
    }

    /// Takes a client's message. Its first must be `hello`.
    pub fn hear(&mut self, client: Client, text: &str) {
        match self.connections.get_mut(&client).map(|connection| connection.hear(text)) {
            Some(Heard::Ask(id, ask)) => self.call(Call::Ask(client, id, ask)),
            Some(Heard::Subscribed(answer)) => self.outbox.extend(answer.map(|text| (client, text))),
            Some(Heard::Refused(text)) => self.outbox.push((client, text)),
            None => self.greet(client, text).unwrap_or_else(|fault| self.dismiss(client, &fault)),
        }
    }

    pub fn close(&mut self, client: Client) {
        self.connections.remove(&client);
        self.call(Call::Depart(client));
    }

    pub fn call(&mut self, call: Call) {
        let effects = self.room.take(call);
        self.carry_out(effects);
    }

    /// Runs one beat, and gives each message that is due with its client. Beats that only catch up with the clock
    /// are `is_behind`, and leave out the updates.
    pub fn beat(&mut self, is_behind: bool) -> Vec<(Client, String)> {
        let (frame, effects) = self.room.beat(Timing::default());
        self.carry_out(effects);
        for (client, connection) in &mut self.connections {
            self.outbox.extend(connection.tell(&frame, is_behind).into_iter().map(|text| (*client, text)));
        }
        std::mem::take(&mut self.outbox)
    }

    /// A mission's recording, if it is the last that has ended.
    pub fn recording(&self, mission: u64) -> Option<&[u8]> {
        self.recording.as_ref().filter(|(last, _)| *last == mission).map(|(_, bytes)| bytes.as_slice())
    }

    fn greet(&mut self, client: Client, text: &str) -> Result<(), Fault> {
        let seat = read_hello(text)?.seat.unwrap_or(1).checked_sub(1).filter(|seat| *seat < self.seats);
        let no_seat = || Code::Unauthorized.because(format!("the seats are 1 to {}", self.seats));
        let role = Role::Seat(seat.ok_or_else(no_seat)?);
        let connection = Connection::new(role, self.advisor.clone());
        self.outbox.push((client, connection.welcome()));
        self.connections.insert(client, connection);
        self.call(Call::Arrive(client, role, ClientKind::Screen));
        Ok(())
    }

    fn dismiss(&mut self, client: Client, fault: &Fault) {
        self.connections.remove(&client);
        self.outbox.push((client, fault.to_message(None)));
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        const SURE: &str = "the room has given these inputs already, and memory takes any write";
        for effect in effects {
            match effect {
                Effect::Answer(client, Answer::Say(text)) => self.outbox.push((client, text)),
                Effect::Answer(client, Answer::Dismiss(fault)) => self.dismiss(client, &fault),
                Effect::BeginRecording { number, start, played } => {
                    self.recorder =
                        Some((number, MissionRecorder::new(Vec::new(), *start, &played).expect(SURE)));
                }
                Effect::RecordTick(inputs) => {
                    self.recorder.iter_mut().for_each(|(_, recorder)| recorder.tick(&inputs).expect(SURE));
                }
                Effect::EndRecording => {
                    self.recording =
                        self.recorder.take().map(|(number, it)| (number, it.finish().expect(SURE)));
                }
            }
        }
    }
}
