//! Opens a recording, and gives the viewer what it asks of it.

use std::io;

use myomer::MODEL_VERSION;
use myomer_arena::{Arena, Playback, Recorder, Recording, Scenario, Tally};

use super::overview::Overview;
use super::samples::{Samples, Track};
use crate::feed::Stretch;

pub struct Replay {
    pub overview: Overview,
    content: Content,
}

enum Content {
    Simulated(Playback),
    Stored(Samples),
}

impl Replay {
    pub fn of_recording(title: &str, bytes: &[u8]) -> Result<Self, String> {
        let mut recording = Recording::open(bytes).map_err(|error| error.to_string())?;
        let samples = Samples::read(&mut recording)?;
        let played = match recording.model_version() {
            MODEL_VERSION => {
                Recording::open(bytes).and_then(Playback::new).map_err(|error| error.to_string())
            }
            other => {
                Err(format!("it was made with model {other}, and this Myomer has model {MODEL_VERSION}"))
            }
        };
        let summary = recording.summary().map_err(|error| error.to_string())?;
        let mut overview = Overview::new(title.to_owned(), &recording, &summary);
        overview.why_stored = played.as_ref().err().cloned();
        Ok(Self { overview, content: played.map_or(Content::Stored(samples), Content::Simulated) })
    }

    /// Plays a scenario to its end.
    pub fn of_scenario(title: &str, scenario: &Scenario) -> Result<Self, String> {
        Self::of_recording(title, &record(scenario).map_err(|error| error.to_string())?)
    }

    pub fn frames(&self, stretch: Stretch) -> Result<String, String> {
        match &self.content {
            _ if stretch.number != self.overview.number => {
                Err("this seat has opened another recording since; reload the page".to_owned())
            }
            Content::Simulated(playback) => stretch.messages(playback).map_err(|error| error.to_string()),
            Content::Stored(_) => Err("this recording cannot be simulated again".to_owned()),
        }
    }

    pub fn track(&self, mech: usize) -> Result<Track, String> {
        let track = match &self.content {
            Content::Stored(samples) => samples.track(mech),
            Content::Simulated(_) => None,
        };
        track.ok_or_else(|| "the viewer holds no stored samples of that mech".to_owned())
    }
}

fn record(scenario: &Scenario) -> io::Result<Vec<u8>> {
    let (mut arena, mut bytes) = (Arena::new(scenario).map_err(io::Error::other)?, Vec::new());
    let (mut tally, mut recorder) = (Tally::new(&arena), Recorder::new(&mut bytes, &arena)?);
    while !arena.is_over() {
        arena.step();
        tally.observe(&arena);
        recorder.record(&arena, &tally)?;
    }
    recorder.finish(&arena, &tally)?;
    Ok(bytes)
}
