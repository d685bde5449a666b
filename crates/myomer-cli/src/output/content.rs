//! What an output holds, and what it may be written over.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use myomer_arena::{Recording, RecordingError};
use myomer_formats::{MAX_FILE_BYTES, document};

/// The kinds of file that are a user's work. Each may replace only its own kind, or what is none of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// A design in TOML.
    Design,
    /// A design as a resource stream.
    Packed,
    /// A design in another program's format, or a zip of them. No command writes one.
    Foreign,
    Scenario,
    Recording,
    /// A report, a table or anything else that running a command again brings back.
    Other,
}

impl Content {
    pub(super) fn is_design(self) -> bool {
        matches!(self, Self::Design | Self::Packed)
    }

    /// The error is the rest of a sentence that starts with the file's name.
    pub(super) fn may_replace(self, target: &Path, overwrites: bool) -> Result<(), String> {
        let held = match Self::of_file(target) {
            held if held == self && self.is_design() && !overwrites => {
                return Err("already holds a design; name another file, or give --overwrite".into());
            }
            held if held == self => return Ok(()),
            Self::Other => return Ok(()),
            Self::Design => "a design",
            Self::Packed => "a packed design",
            Self::Foreign => "a design of another program",
            Self::Scenario => "a scenario",
            Self::Recording => "a recording",
        };
        Err(format!("holds {held}, which this output would destroy; name another file, or delete it first"))
    }

    fn of_file(path: &Path) -> Self {
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64).read_to_end(&mut start));
        if read.is_err() || start.is_empty() {
            return Self::Other;
        }
        if !matches!(Recording::open(start.as_slice()), Err(RecordingError::NotARecording)) {
            return Self::Recording;
        }
        if myomer_formats::is_stream(&start) {
            return Self::Packed;
        }
        if document::decode(&start, "").is_ok_and(|text| document::is_scenario(&text)) {
            return Self::Scenario;
        }
        // A design with a fault in it does not load, and is no less someone's work, so its extension counts too.
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("mtf" | "ssw" | "zip") => Self::Foreign,
            Some("toml") => Self::Design,
            _ if myomer_formats::from_bytes(&start, "").is_ok() => Self::Design,
            _ => Self::Other,
        }
    }
}
