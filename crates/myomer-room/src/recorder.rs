//! Records a mission by playing its inputs again on a copy of the arena, which another thread can therefore do.

use std::io::{self, Write};

use myomer_arena::{Arena, Recorder, Tally};

use crate::room::Input;

pub struct MissionRecorder<W> {
    arena: Arena,
    tally: Tally,
    recorder: Recorder<W>,
}

impl<W: Write> MissionRecorder<W> {
    /// Takes the fields of [`Effect::BeginRecording`](crate::Effect::BeginRecording).
    pub fn new(out: W, arena: Arena, played: &[Vec<Input>]) -> io::Result<Self> {
        let mut recorder = Self { recorder: Recorder::new(out, &arena)?, tally: Tally::new(&arena), arena };
        played.iter().try_for_each(|inputs| recorder.tick(inputs)).map(|()| recorder)
    }

    pub fn tick(&mut self, inputs: &[Input]) -> io::Result<()> {
        inputs.iter().try_for_each(|input| input.give(&mut self.arena)).map_err(io::Error::other)?;
        self.arena.step();
        self.tally.observe(&self.arena);
        self.recorder.record(&self.arena, &self.tally)
    }

    pub fn finish(self) -> io::Result<W> {
        self.recorder.finish(&self.arena, &self.tally)
    }
}
