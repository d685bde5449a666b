//! Recordings: a whole run in one file, which can be shown without simulating it.
//!
//! `chunks` is the container: checksummed, compressed pieces of one stream of text. That text has one
//! JSON record to a line, as `records` declares them. docs/formats.md gives the format.

mod budget;
mod chunks;
mod edits;
mod exact;
mod playback;
mod read;
mod records;
mod replay;
mod summaries;
mod verify;
mod write;

pub use playback::Playback;
pub use read::{RecordedMech, Recording, Second};
pub use records::RecordedAttribute;
pub use verify::{Difference, Divergence, Verified};
pub use write::Recorder;

/// Why a recording could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// The file could not be read at all.
    #[error("cannot read the recording: {0}")]
    Io(#[from] std::io::Error),
    /// It does not start as a recording does.
    #[error("this is not a Myomer recording")]
    NotARecording,
    /// A later release wrote it.
    #[error("the recording is in format {0}, which is newer than this version of Myomer reads ({current}); upgrade Myomer", current = chunks::FORMAT)]
    Newer(u32),
    /// It ends before it has said who was in it.
    #[error("the recording is cut off inside its header")]
    NoHeader,
    /// Something in it is not as it was written.
    #[error("the recording is damaged: {0}")]
    Damaged(String),
    /// It opens, but this release cannot simulate it again.
    #[error("the recording cannot be simulated again: {0}")]
    Unplayable(String),
}
