//! A stretch of a recording, as the messages that a passenger would have had. The page keeps the time.

use std::sync::Arc;

use myomer::TICKS_PER_SECOND;
use myomer_arena::Playback;

use super::telemetry::Telemetry;
use crate::frame::{Play, Viewpoint};
use crate::protocol::Timing;

const MOST_TICKS: u64 = 8 * TICKS_PER_SECOND as u64;

pub struct Stretch {
    /// What the `mission` message gives as its number.
    pub number: u64,
    pub mech: u32,
    /// The first tick, and how many follow it.
    pub from: u64,
    pub ticks: u64,
    /// The fields of a `subscribe` message.
    pub subscription: serde_json::Value,
}

impl Stretch {
    /// A JSON list of `[TICK, MESSAGE]`. It starts with a `mission` and a full `update`, so any stretch stands alone.
    pub fn messages(self, playback: &Playback) -> Result<String, serde_json::Error> {
        let (mut telemetry, mut told) = (Telemetry::default(), Vec::new());
        telemetry.subscribe(serde_json::from_value(self.subscription)?);
        let mut arena = playback.arena_at(self.from);
        for played in 0..=self.ticks.min(MOST_TICKS) {
            if played > 0 && !playback.step(&mut arena) {
                break;
            }
            let has_joined = (self.mech as usize) < arena.mechs().len();
            let viewpoint = if has_joined { Viewpoint::Passenger(self.mech) } else { Viewpoint::Outside };
            // The first tick's events were told as the last of the stretch before.
            let (stepped, crew, touched) = (played > 0, Arc::from([]), Vec::new());
            let play = Play { number: self.number, arena: Arc::new(arena.clone()), crew, stepped, touched };
            let news = [telemetry.briefing(&play, viewpoint), telemetry.events(&play, viewpoint)];
            let messages =
                news.into_iter().flatten().chain(telemetry.update(&play, viewpoint, Timing::default()));
            told.extend(messages.map(|message| format!("[{},{message}]", arena.tick())));
        }
        Ok(format!("[{}]", told.join(",")))
    }
}
