//! What surrounds the room: the thread that keeps time, the queues to and from it, and the recordings.

mod advice;
mod archive;
mod clock;
mod copies;
mod frames;
mod hub;

pub(crate) use advice::start_advisor;
pub(crate) use archive::Archive;
pub(crate) use copies::Download;
use frames::FrameSender;
pub(crate) use frames::Frames;
pub(crate) use hub::{Guest, Hub};
use myomer_room::Room;
use tokio::sync::{mpsc, watch};

use crate::Error;

const QUEUED_CALLS: usize = 4096;

/// The way into a room, and what runs it until it is told to stop. Give that a thread of its own.
pub(crate) fn open(
    room: Room,
    archive: Archive,
) -> (Hub, impl FnOnce(watch::Receiver<bool>) -> Result<(), Error>) {
    let ((caller, calls), frames) = (mpsc::channel(QUEUED_CALLS), FrameSender::new());
    let hub = Hub::new(caller, frames.source(), archive.last_recording());
    (hub, move |stop| clock::keep_time(room, archive, calls, frames, stop))
}
