//! A room of one seat.

use myomer_room::{Call, LocalRoom, Setup};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Room(LocalRoom);

#[wasm_bindgen]
impl Room {
    #[wasm_bindgen(constructor)]
    pub fn new(first_seed: u32) -> Self {
        Self(LocalRoom::new(Setup { seats: 1, first_seed: first_seed.into(), ..Setup::default() }))
    }

    pub fn hear(&mut self, client: u32, text: &str) {
        self.0.hear(client.into(), text);
    }

    pub fn close(&mut self, client: u32) {
        self.0.close(client.into());
    }

    pub fn hide(&mut self, is_hidden: bool) {
        self.0.call(Call::Hidden(is_hidden));
    }

    /// Takes the text of a design file from the hangar. One that cannot be read withdraws the seat's own design.
    pub fn offer(&mut self, design: Option<String>, is_chosen: bool) {
        let loaded = design.and_then(|text| myomer_formats::from_bytes(text.as_bytes(), "own.toml").ok());
        self.0.call(Call::Offer { seat: 0, design: loaded.map(|loaded| loaded.design), is_chosen });
    }

    /// A JSON list of `[CLIENT, MESSAGE]`.
    pub fn beat(&mut self, is_behind: bool) -> String {
        let messages = self.0.beat(is_behind).into_iter().map(|(client, text)| format!("[{client},{text}]"));
        format!("[{}]", messages.collect::<Vec<_>>().join(","))
    }

    pub fn recording(&self, mission: u32) -> Option<Vec<u8>> {
        self.0.recording(mission.into()).map(<[u8]>::to_vec)
    }
}
