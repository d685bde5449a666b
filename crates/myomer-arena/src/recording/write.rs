//! Writes a recording as the run goes.

use std::io::{self, Write};
use std::mem::replace;

use myomer::{Design, MODEL_VERSION, Mech, TICKS_PER_SECOND};
use serde_json::Value as Json;
use serde_json::value::to_raw_value;

use super::budget::Budget;
use super::chunks::ChunkWriter;
use super::edits;
use super::records::{Header, Record, RecordedAttribute, StoredDesign, StoredMech};
use super::summaries::LONGEST_EDITS;
use crate::{Arena, Entrant, MechSummary, Tally};

/// Writes a recording. It flushes after each simulated second, so a crash loses only the last.
pub struct Recorder<W> {
    chunks: ChunkWriter<W>,
    budget: Budget,
    designs: Vec<Design>,
    /// By design.
    attributes: Vec<Vec<RecordedAttribute>>,
    mechs: Vec<Written>,
    digests: Vec<u32>,
}

/// What has been written of one mech, from which its next second differs.
#[derive(Default)]
struct Written {
    design: usize,
    units: Vec<i64>,
    summary: Json,
    /// The text of the edits since its summary was last written whole.
    edits_length: usize,
}

impl Written {
    fn new(mech: &StoredMech) -> Self {
        Self { design: mech.design, ..Self::default() }
    }

    fn changes(&mut self, mech: &Mech, recorded: &[RecordedAttribute]) -> Record {
        self.units.resize(recorded.len(), 0);
        let now = mech
            .design()
            .attributes()
            .iter()
            .zip(recorded)
            .map(|(it, stored)| stored.to_units(mech.number(*it)));
        Record::Changes(
            now.zip(&mut self.units).map(|(now, last)| now.wrapping_sub(replace(last, now))).collect(),
        )
    }

    fn summary(&mut self, summary: &MechSummary) -> io::Result<Record> {
        let last = replace(&mut self.summary, serde_json::to_value(summary)?);
        let edit = to_raw_value(&edits::between(&last, &self.summary))?;
        self.edits_length += edit.get().len() + 1;
        if last.is_null() || self.edits_length > LONGEST_EDITS {
            self.edits_length = 0;
            return Ok(Record::Mech(to_raw_value(summary)?));
        }
        Ok(Record::Edit(edit))
    }
}

impl<W: Write> Recorder<W> {
    /// Starts on an arena that has not yet stepped.
    pub fn new(output: W, arena: &Arena) -> io::Result<Self> {
        if arena.tick() != 0 {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "a recording must start at tick 0"));
        }
        let scenario = arena.scenario();
        let mut designs = Vec::new();
        let mechs: Vec<_> = scenario.mechs.iter().map(|entrant| stored_mech(entrant, &mut designs)).collect();
        let mut recorder = Self {
            chunks: ChunkWriter::new(output)?,
            budget: Budget::default(),
            designs: Vec::new(),
            attributes: Vec::new(),
            mechs: mechs.iter().map(Written::new).collect(),
            digests: Vec::new(),
        };
        recorder.write(Record::Header(Header {
            model: MODEL_VERSION,
            duration: scenario.duration,
            seed: scenario.seed,
            ambient: scenario.ambient,
            rules: scenario.rules,
            ground: scenario.ground.clone(),
            respawn: scenario.respawn,
            designs: designs.len(),
            mechs,
        }))?;
        designs.iter().try_for_each(|design| recorder.write_design(design))?;
        recorder.designs = designs;
        recorder.close_second(arena, &Tally::new(arena)).map(|()| recorder)
    }

    /// Takes down the tick that the arena has just run. Call it after every step, once the tally has observed it.
    pub fn record(&mut self, arena: &Arena, tally: &Tally) -> io::Result<()> {
        self.write_joins(arena, arena.tick() - 1)?;
        for (id, command) in arena.commands() {
            let json = command.to_json(arena.mechs()[*id as usize].design());
            self.write(Record::Command(arena.tick() - 1, *id, to_raw_value(&json)?))?;
        }
        for event in arena.events() {
            self.write(Record::Event(to_raw_value(&event.to_json(arena))?))?;
        }
        self.digests.push((arena.digest().0 as u16).into());
        if arena.tick().is_multiple_of(TICKS_PER_SECOND.into()) {
            self.close_second(arena, tally)
        } else {
            Ok(())
        }
    }

    /// Ends the recording here, whether or not the run is over, and gives the output back.
    pub fn finish(mut self, arena: &Arena, tally: &Tally) -> io::Result<W> {
        if !self.digests.is_empty() {
            self.write_joins(arena, arena.tick())?;
            self.close_second(arena, tally)?;
        }
        self.write(Record::End)?;
        self.chunks.flush().map(|()| self.chunks.output)
    }

    fn write_joins(&mut self, arena: &Arena, tick: u64) -> io::Result<()> {
        for entrant in arena.scenario().mechs.iter().skip(self.mechs.len()) {
            let known = self.designs.len();
            let mech = stored_mech(entrant, &mut self.designs);
            if mech.design == known {
                self.write_design(&entrant.design)?;
            }
            self.mechs.push(Written::new(&mech));
            self.write(Record::Join(tick, mech))?;
        }
        Ok(())
    }

    fn write_design(&mut self, design: &Design) -> io::Result<()> {
        let attributes = design.attributes().iter();
        let attributes: Vec<_> = attributes
            .map(|attribute| RecordedAttribute::new(design.path(*attribute), attribute.info()))
            .collect();
        self.attributes.push(attributes.clone());
        self.write(Record::Design(StoredDesign { toml: myomer_formats::to_toml(design), attributes }))
    }

    fn close_second(&mut self, arena: &Arena, tally: &Tally) -> io::Result<()> {
        let digests = std::mem::take(&mut self.digests);
        self.write(Record::Digests(digests))?;
        for (mech, written) in arena.mechs().iter().zip(&mut self.mechs) {
            self.chunks.line(&written.changes(mech, &self.attributes[written.design]), &mut self.budget)?;
        }
        let mut summary = tally.summary(arena);
        for (mech, written) in std::mem::take(&mut summary.mechs).iter().zip(&mut self.mechs) {
            self.chunks.line(&written.summary(mech)?, &mut self.budget)?;
        }
        self.write(Record::Summary(arena.tick(), to_raw_value(&summary)?))?;
        self.budget.start_second();
        self.chunks.flush()
    }

    fn write(&mut self, record: Record) -> io::Result<()> {
        self.chunks.line(&record, &mut self.budget)
    }
}

/// Adds the mech's design to `designs`, unless it is there.
fn stored_mech(entrant: &Entrant, designs: &mut Vec<Design>) -> StoredMech {
    let is_same = |design: &Design| design.hash() == entrant.design.hash() && *design == entrant.design;
    let design = designs.iter().position(is_same).unwrap_or_else(|| {
        designs.push(entrant.design.clone());
        designs.len() - 1
    });
    StoredMech {
        name: entrant.name.clone(),
        design,
        experience: entrant.experience,
        pilot: entrant.pilot.name().to_owned(),
        team: entrant.team.clone(),
        position: entrant.position,
        heading: entrant.heading,
    }
}
