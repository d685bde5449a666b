//! The summary as a reader holds it: as text, which is parsed only if it is asked for.

use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::{RecordingError, edits};
use crate::{MechSummary, Summary};

/// Several times the summary of the largest design. Parsed, `{},` takes a hundred times its length.
const LONGEST_SUMMARY: usize = 1 << 20;
/// The most text in the edits that follow a whole summary, with a line's end after each.
pub(super) const LONGEST_EDITS: usize = 32 << 10;

/// One mech's last whole summary, and the edits since.
pub(super) struct StoredSummary {
    whole: Box<RawValue>,
    /// One to a line.
    edits: String,
}

impl StoredSummary {
    pub(super) fn new(whole: Box<RawValue>) -> Self {
        Self { whole, edits: String::new() }
    }

    pub(super) fn has_room_for(&self, edit: &RawValue) -> bool {
        self.edits.len() + edit.get().len() < LONGEST_EDITS
    }

    pub(super) fn add(&mut self, edit: &RawValue) {
        self.edits.extend([edit.get(), "\n"]);
    }

    fn read(&self) -> Result<MechSummary, RecordingError> {
        let in_bounds =
            |summary: MechSummary| Some(summary).filter(MechSummary::is_in_bounds).ok_or_else(too_large);
        in_bounds(parse(self.whole.get())?)?;
        let mut json: Json = parse(self.whole.get())?;
        for edit in self.edits.lines() {
            let misfit = || RecordingError::Damaged("an edit does not fit its summary".into());
            edits::apply(parse(edit)?, &mut json).ok_or_else(misfit)?;
        }
        in_bounds(serde_json::from_value(json).map_err(unparsed)?)
    }
}

/// `rest` is the summary without its mechs.
pub(super) fn assemble(rest: &RawValue, mechs: &[StoredSummary]) -> Result<Summary, RecordingError> {
    let rest =
        Some(parse::<Summary>(rest.get())?).filter(|rest| rest.mechs.is_empty()).ok_or_else(too_large)?;
    Ok(Summary { mechs: mechs.iter().map(StoredSummary::read).collect::<Result<_, _>>()?, ..rest })
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, RecordingError> {
    if text.len() > LONGEST_SUMMARY {
        return Err(too_large());
    }
    serde_json::from_str(text).map_err(unparsed)
}

fn unparsed(error: serde_json::Error) -> RecordingError {
    RecordingError::Damaged(format!("its summary does not parse: {error}"))
}

fn too_large() -> RecordingError {
    RecordingError::Damaged("its summary is larger than the limits of a design allow".into())
}
