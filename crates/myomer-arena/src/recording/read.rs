//! Reads a recording a second at a time, from what it stores alone.

use std::io::Read;
use std::sync::Arc;

use myomer::{Design, TICKS_PER_SECOND};
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::RecordingError;
use super::budget::Budget;
use super::chunks::ChunkReader;
use super::records::{Header, Record, RecordedAttribute, StoredDesign, StoredMech};
use super::summaries::{self, StoredSummary};
use crate::{Ground, MAX_MECHS, Summary};

/// Twice what the largest design has.
const MOST_ATTRIBUTES: usize = 16_384;

/// A recording that is being read. As an iterator it gives its seconds, starting with the spawn state.
pub struct Recording<R> {
    chunks: ChunkReader<R>,
    budget: Budget,
    pub(super) header: Header,
    designs: Vec<Arc<StoredDesign>>,
    mechs: Vec<RecordedMech>,
    /// The last whole second's tick and summary.
    last: Option<(u64, Box<RawValue>)>,
    last_of_mechs: Vec<StoredSummary>,
    /// Each mech's last sample, in units of each attribute's last decimal.
    units: Vec<Vec<i64>>,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Reading,
    Ended,
    Stopped,
}

/// A mech of a [`Recording`].
#[derive(Clone, Debug)]
pub struct RecordedMech {
    name: String,
    design: Arc<StoredDesign>,
}

impl RecordedMech {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the numbers of its samples are, in order.
    pub fn attributes(&self) -> &[RecordedAttribute] {
        &self.design.attributes
    }

    /// Its design, as this release reads it.
    pub fn design(&self) -> Result<Design, myomer_formats::Error> {
        Ok(myomer_formats::from_bytes(self.design.toml.as_bytes(), "recorded design.toml")?.design)
    }
}

/// One second of a [`Recording`]. The first has no length, and the last may be short.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Second {
    /// The tick at which it ends.
    pub tick: u64,
    /// For each mech, every attribute at that tick, as a plain number, rounded to its `decimals`.
    pub samples: Vec<Vec<f64>>,
    events: Vec<Box<RawValue>>,
    pub(super) commands: Vec<(u64, u32, Box<RawValue>)>,
    /// The mechs that joined, each with the tick before whose step it did.
    pub(super) joins: Vec<(u64, StoredMech)>,
    pub(super) digests: Vec<u32>,
}

impl Second {
    /// Its events, each the text of a line of `--events`.
    pub fn event_lines(&self) -> impl Iterator<Item = &str> {
        self.events.iter().map(|event| event.get())
    }

    /// Its events, parsed.
    pub fn events(&self) -> impl Iterator<Item = Json> {
        self.event_lines().filter_map(|line| serde_json::from_str(line).ok())
    }
}

fn damaged(what: impl Into<String>) -> RecordingError {
    RecordingError::Damaged(what.into())
}

fn next_record(
    chunks: &mut ChunkReader<impl Read>,
    budget: &mut Budget,
) -> Result<Option<Record>, RecordingError> {
    let Some(line) = chunks.line()? else { return Ok(None) };
    let record =
        serde_json::from_slice(line).map_err(|error| damaged(format!("a record does not parse: {error}")))?;
    budget.charge(&record, line.len()).map_err(damaged)?;
    Ok(Some(record))
}

impl<R: Read> Recording<R> {
    /// Reads the header.
    pub fn open(source: R) -> Result<Self, RecordingError> {
        let (mut chunks, mut budget) = (ChunkReader::new(source)?, Budget::default());
        let mut next = || next_record(&mut chunks, &mut budget)?.ok_or(RecordingError::NoHeader);
        let Record::Header(header) = next()? else {
            return Err(damaged("it does not start with its header"));
        };
        if !(1..=MAX_MECHS).contains(&header.mechs.len()) || header.designs > header.mechs.len() {
            return Err(damaged(format!(
                "it has {} mechs of {} designs, and the limit is {MAX_MECHS}",
                header.mechs.len(),
                header.designs
            )));
        }
        let mut designs = Vec::new();
        while designs.len() < header.designs {
            match next()? {
                Record::Design(design) if design.attributes.len() <= MOST_ATTRIBUTES => {
                    designs.push(Arc::new(design))
                }
                _ => return Err(damaged("a design is missing from its header, or has too many attributes")),
            }
        }
        let mechs = header.mechs.iter().map(|mech| {
            Some(RecordedMech { name: mech.name.clone(), design: designs.get(mech.design)?.clone() })
        });
        let mechs = mechs.collect::<Option<_>>().ok_or_else(|| damaged("a mech has no design"))?;
        Ok(Self {
            chunks,
            budget,
            header,
            designs,
            mechs,
            last: None,
            last_of_mechs: Vec::new(),
            units: Vec::new(),
            progress: Progress::Reading,
        })
    }

    /// The model version that made it.
    pub fn model_version(&self) -> u32 {
        self.header.model
    }

    /// Its mechs, by id. One that joined late is added when the second in which it did is read.
    pub fn mechs(&self) -> &[RecordedMech] {
        &self.mechs
    }

    /// Its ground, with every obstacle and pool.
    pub fn ground(&self) -> &Ground {
        &self.header.ground
    }

    /// Whether its end has been read, and was the recorder's own. False for one that a crash cut short.
    pub fn is_complete(&self) -> bool {
        self.progress == Progress::Ended
    }

    /// Reads on to the end, and gives the summary of the last whole second.
    pub fn summary(&mut self) -> Result<Summary, RecordingError> {
        self.try_for_each(|second| second.map(drop))?;
        let (_, stored) = self.last.as_ref().ok_or(RecordingError::NoHeader)?;
        summaries::assemble(stored, &self.last_of_mechs)
    }

    /// The bits of a digest that it stores.
    pub(super) fn digest_mask(&self) -> u32 {
        if self.chunks.format < 3 { u32::MAX } else { u16::MAX.into() }
    }

    /// Takes in a whole second's `Mech` and `Edit` records.
    fn keep_summaries(&mut self, records: Vec<Record>) {
        for (id, record) in records.into_iter().enumerate() {
            match (record, self.last_of_mechs.get_mut(id)) {
                (Record::Edit(edit), Some(last)) => last.add(&edit),
                (Record::Mech(whole), Some(last)) => *last = StoredSummary::new(whole),
                (Record::Mech(whole), None) => self.last_of_mechs.push(StoredSummary::new(whole)),
                _ => {}
            }
        }
    }

    fn second(&mut self) -> Result<Option<Second>, RecordingError> {
        let (mut second, mut mech_summaries, mut joined) = (Second::default(), Vec::new(), Vec::new());
        self.budget.start_second();
        let start = self.last.as_ref().map_or(0, |(tick, _)| *tick);
        let out_of_place = || damaged(format!("a record after tick {start} is out of place"));
        while let Some(record) = next_record(&mut self.chunks, &mut self.budget)? {
            let count = self.mechs.len() + joined.len();
            let sampled = self.mechs.iter().chain(&joined).nth(second.samples.len());
            let may_join = second.samples.is_empty() && count < MAX_MECHS;
            match record {
                Record::Design(design)
                    if may_join
                        && self.designs.len() <= count
                        && design.attributes.len() <= MOST_ATTRIBUTES =>
                {
                    self.designs.push(Arc::new(design))
                }
                Record::Join(tick, mech) if may_join && mech.design < self.designs.len() => {
                    joined.push(RecordedMech {
                        name: mech.name.clone(),
                        design: self.designs[mech.design].clone(),
                    });
                    second.joins.push((tick, mech));
                }
                Record::Command(tick, mech, command) => second.commands.push((tick, mech, command)),
                Record::Event(event) => second.events.push(event),
                Record::Digests(digests) if digests.len() <= TICKS_PER_SECOND as usize => {
                    second.digests = digests
                }
                Record::Sample(values)
                    if sampled.is_some_and(|mech| mech.attributes().len() == values.len()) =>
                {
                    second.samples.push(values)
                }
                Record::Changes(changes) => {
                    let attributes =
                        sampled.map(RecordedMech::attributes).filter(|it| it.len() == changes.len());
                    let attributes = attributes.ok_or_else(out_of_place)?;
                    if self.units.len() == second.samples.len() {
                        self.units.push(vec![0; changes.len()]);
                    }
                    let units = self.units.get_mut(second.samples.len()).ok_or_else(out_of_place)?;
                    units
                        .iter_mut()
                        .zip(changes)
                        .for_each(|(units, change)| *units = units.wrapping_add(change));
                    second
                        .samples
                        .push(attributes.iter().zip(units).map(|(it, units)| it.value_of(*units)).collect());
                }
                Record::Mech(_) => mech_summaries.push(record),
                Record::Edit(ref edit)
                    if self
                        .last_of_mechs
                        .get(mech_summaries.len())
                        .is_some_and(|last| last.has_room_for(edit)) =>
                {
                    mech_summaries.push(record)
                }
                Record::Summary(tick, summary)
                    if sampled.is_none()
                        && mech_summaries.len() == count
                        && tick == start + second.digests.len() as u64
                        && (tick > start) == self.last.is_some() =>
                {
                    (second.tick, self.last) = (tick, Some((tick, summary)));
                    self.keep_summaries(mech_summaries);
                    self.mechs.append(&mut joined);
                    return Ok(Some(second));
                }
                Record::End if second.samples.is_empty() && second.digests.is_empty() => {
                    self.progress = Progress::Ended;
                    break;
                }
                _ => return Err(out_of_place()),
            }
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Recording<R> {
    type Item = Result<Second, RecordingError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.progress != Progress::Reading {
            return None;
        }
        let next = self.second().transpose();
        if !matches!(next, Some(Ok(_))) && self.progress == Progress::Reading {
            self.progress = Progress::Stopped;
        }
        next
    }
}
