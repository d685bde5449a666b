//! The samples that a recording stores, cut down to what the viewer shows of them.

use myomer::seconds;
use myomer_arena::{RecordedMech, Recording};
use serde::Serialize;
use ts_rs::TS;

const SHOWN: [&str; 4] = ["temperature", "damage", "ammo", "state"];
const MOST_MECHS: usize = 64;
/// Eight mechs for three hours.
const MOST_MECH_SECONDS: usize = 86_400;
/// Past so many numbers, every other sample is let go.
const MOST_NUMBERS: usize = 2_000_000;

pub(super) struct Samples {
    /// For each mech, its shown attributes, each with its place in a sample.
    columns: Vec<Vec<(usize, Column)>>,
    /// A time, and the numbers of each mech that had joined by then.
    samples: Vec<(f64, Vec<Vec<f32>>)>,
}

/// One mech's samples.
#[derive(Serialize, TS)]
pub struct Track {
    columns: Vec<Column>,
    /// A time, and a number for each column.
    rows: Vec<(f64, Vec<f32>)>,
}

#[derive(Clone, Serialize, TS)]
struct Column {
    part: String,
    attribute: String,
    /// If there are any, a number is a place among them.
    words: Vec<String>,
}

impl Samples {
    /// Reads the recording to its end.
    pub(super) fn read(recording: &mut Recording<&[u8]>) -> Result<Self, String> {
        let mut kept = Self { columns: Vec::new(), samples: Vec::new() };
        let (mut count, mut stride, mut mech_seconds, mut width) = (0_usize, 1, 0, 0);
        while let Some(second) = recording.next().transpose().map_err(|error| error.to_string())? {
            mech_seconds += second.samples.len();
            if second.samples.len() > MOST_MECHS || mech_seconds > MOST_MECH_SECONDS {
                return Err(format!(
                    "the viewer takes {MOST_MECHS} mechs, and {MOST_MECH_SECONDS} seconds of all mechs together; \
                     `myomer replay` has no such limit"
                ));
            }
            for joined in &recording.mechs()[kept.columns.len()..] {
                width += kept.columns.push_mut(columns(joined)).len();
            }
            // The newest sample is always held, so that the end is never missing.
            if count > 0 && !(count - 1).is_multiple_of(stride) {
                kept.samples.pop();
            }
            if kept.samples.len() * width > MOST_NUMBERS {
                kept.samples = kept.samples.into_iter().step_by(2).collect();
                stride *= 2;
            }
            let shown = second.samples.iter().zip(&kept.columns);
            let shown =
                shown.map(|(sample, columns)| columns.iter().map(|(at, _)| sample[*at] as f32).collect());
            kept.samples.push((seconds(second.tick), shown.collect()));
            count += 1;
        }
        Ok(kept)
    }

    pub(super) fn track(&self, mech: usize) -> Option<Track> {
        let rows = self.samples.iter().filter_map(|(time, mechs)| Some((*time, mechs.get(mech)?.clone())));
        let columns = self.columns.get(mech)?.iter().map(|(_, column)| column.clone());
        Some(Track { columns: columns.collect(), rows: rows.collect() })
    }
}

fn columns(mech: &RecordedMech) -> Vec<(usize, Column)> {
    let shown = mech.attributes().iter().enumerate().filter_map(|(at, stored)| {
        let (part, attribute) = stored.path.rsplit_once('/').filter(|(_, name)| SHOWN.contains(name))?;
        Some((at, Column { part: part.into(), attribute: attribute.into(), words: stored.words.clone() }))
    });
    shown.collect()
}
