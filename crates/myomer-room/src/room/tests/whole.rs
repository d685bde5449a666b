//! Whole missions, by the messages alone.

use myomer_arena::Recording;

use super::*;
use crate::LocalRoom;

struct Table {
    room: LocalRoom,
    /// All that each of the three clients has been sent.
    heard: [Vec<Json>; 3],
}

impl Table {
    fn new() -> Self {
        let room = LocalRoom::new(Setup { seats: 3, fixed_seed: Some(4), ..Setup::default() });
        let mut table = Self { room, heard: Default::default() };
        for client in 0..3 {
            table.say(client, json!({ "type": "hello", "protocol": 1, "seat": client + 1 }));
            let topics = ["events", "scores"];
            table.say(client, json!({ "type": "subscribe", "attributes": ["*/shots"], "topics": topics }));
            table
                .say(client, json!({ "type": "pilot", "call_sign": (["Ann", "Bo", "Cy"][client as usize]) }));
        }
        table
    }

    fn say(&mut self, client: Client, message: Json) {
        self.room.hear(client, &message.to_string());
    }

    fn run(&mut self, beats: u32) {
        for (client, text) in (0..beats).flat_map(|_| self.room.beat(false)) {
            self.heard[client as usize].push(serde_json::from_str(&text).unwrap());
        }
    }

    fn all(&self, client: usize, kind: &'static str) -> impl Iterator<Item = &Json> {
        self.heard[client].iter().filter(move |message| message["type"] == kind)
    }
}

#[test]
fn three_seats_play_from_the_lobby_to_the_debrief_and_the_recording_verifies() {
    let mut table = Table::new();
    table.say(0, json!({ "type": "settings", "duration": 12, "bots": 2 }));
    (0..3).for_each(|client| table.say(client, json!({ "type": "ready", "value": true })));
    table.run(1);
    table.say(0, json!({ "do": "trigger", "held": true }));
    table.say(1, json!({ "do": "throttle", "value": 1 }));
    table.run(12 * 60 + 1);

    for client in 0..3 {
        assert_eq!(table.all(client, "error").count(), 0);
        let mission = table.all(client, "mission").next().unwrap();
        let inside = mission["mechs"].as_array().unwrap().iter().filter(|mech| mech["parts"].is_array());
        assert_eq!(inside.map(|mech| &mech["id"]).collect::<Vec<_>>(), [client]);
        let has_fired = |update: &Json| update["attributes"]["PPC/shots"].as_f64() > Some(0.0);
        assert_eq!(table.all(client, "update").any(has_fired), client == 0);
        assert_eq!(table.all(client, "debrief").next().unwrap()["crew"], json!([0, 1, 2]));
        assert_eq!(table.all(client, "room").last().unwrap()["phase"], "lobby");
    }
    let verified = Recording::open(table.room.recording(1).unwrap()).unwrap().verify().unwrap();
    assert!(verified.divergence.is_none() && verified.ticks == 12 * 60, "{verified:?}");
}

#[test]
fn a_mission_stands_still_while_its_screens_are_hidden() {
    let mut table = Table::new();
    (0..3).for_each(|client| table.say(client, json!({ "type": "ready", "value": true })));
    table.run(1);
    table.room.call(Call::Hidden(true));
    table.run(600);
    assert_eq!(table.all(0, "room").last().unwrap()["phase"], "paused");
    table.room.call(Call::Hidden(false));
    table.run(6);
    let tick = table.all(0, "update").last().unwrap()["tick"].as_u64().unwrap();
    assert!((2..=7).contains(&tick), "{tick}");
}
