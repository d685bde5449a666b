//! The room alone, with no socket and no waiting: a beat is a call.

mod course;
mod equipment;
mod lobby;
mod log;
mod mission;
mod whole;

use serde_json::{Value as Json, json};

use super::seat::GRACE_BEATS;
use super::{Answer, Ask, Call, Client, ClientKind, Effect, Room, Setup};
use crate::frame::Frame;
use crate::protocol::{Incoming, Role, Timing, parse};

struct Bed {
    room: Room,
    clients: Client,
}

impl Bed {
    fn new() -> Self {
        Self::with(Setup { seats: 4, ..Setup::default() })
    }

    fn with(setup: Setup) -> Self {
        Self { room: Room::new(Setup { first_seed: 1, ..setup }), clients: 0 }
    }

    fn arrive(&mut self, role: Role) -> Client {
        self.clients += 1;
        self.room.take(Call::Arrive(self.clients, role, ClientKind::Screen));
        self.clients
    }

    /// A client that only says hello. Seats count from 1.
    fn lamp(&mut self, seat: usize) -> Client {
        self.arrive(Role::Seat(seat - 1))
    }

    fn pilot(&mut self, seat: usize) -> Client {
        let client = self.lamp(seat);
        self.must(client, json!({ "type": "pilot" }));
        client
    }

    fn bring(&mut self, seat: usize, design: myomer::Design) {
        self.room.take(Call::Offer { seat: seat - 1, design: Some(design), is_chosen: true });
    }

    fn close(&mut self, client: Client) {
        self.room.take(Call::Depart(client));
    }

    /// `done`, or the error's code.
    fn ask(&mut self, client: Client, message: Json) -> String {
        let ask = match parse(&message.to_string()).1 {
            Ok(Incoming::Command(json, mech)) => Ask::Command { json, mech },
            Ok(Incoming::Request(request)) => Ask::Request(request),
            other => panic!("{other:?}"),
        };
        let effects = self.room.take(Call::Ask(client, Some(json!(1)), ask));
        let Some(Effect::Answer(_, Answer::Say(text))) = effects.last() else { panic!("no answer") };
        let answer: Json = serde_json::from_str(text).unwrap();
        answer["code"].as_str().unwrap_or("done").to_owned()
    }

    #[track_caller]
    fn must(&mut self, client: Client, message: Json) {
        assert_eq!(self.ask(client, message), "done");
    }

    #[track_caller]
    fn ready(&mut self, clients: &[Client]) {
        clients.iter().for_each(|client| self.must(*client, json!({ "type": "ready", "value": true })));
    }

    fn beat(&mut self) -> Frame {
        self.room.beat(Timing::default()).0
    }

    /// The `room` message after so many beats.
    fn after(&mut self, beats: u32) -> Json {
        (1..beats).for_each(|_| drop(self.beat()));
        serde_json::from_str(&self.beat().room).unwrap()
    }

    fn shown(&mut self) -> Json {
        self.after(1)
    }

    /// The seats for which a flag is set.
    fn seats(&mut self, flag: &str) -> Vec<u64> {
        let room = self.shown();
        let flagged = room["seats"].as_array().unwrap().iter().filter(|seat| seat[flag] == true);
        flagged.map(|seat| seat["seat"].as_u64().unwrap()).collect()
    }

    /// Each mech of the mission, as `name: team`.
    fn field(&mut self) -> Vec<String> {
        let arena = self.beat().play.expect("a mission is under way").arena;
        arena.scenario().mechs.iter().map(|mech| format!("{}: {}", mech.name, mech.team_name())).collect()
    }
}
