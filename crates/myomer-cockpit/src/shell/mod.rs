//! What surrounds the room: the thread that keeps time, the queues to and from it, and the recordings.

mod advice;
mod archive;
mod clock;
mod frames;
mod hub;
mod sink;

pub(crate) use advice::start_advisor;
pub(crate) use archive::Archive;
pub(crate) use frames::Frames;
pub(crate) use hub::{Guest, Hub};
pub(crate) use sink::Kept;
use tokio::sync::{mpsc, watch};

use crate::Error;
use myomer_room::Room;

const QUEUED_CALLS: usize = 4096;

/// The way into a room, and what runs it until it is told to stop. Give that a thread of its own.
pub(crate) fn open(
    room: Room,
    archive: Archive,
) -> (Hub, impl FnOnce(watch::Receiver<bool>) -> Result<(), Error>) {
    let ((caller, calls), post) = (mpsc::channel(QUEUED_CALLS), frames::Post::new());
    let hub = Hub::new(caller, post.address(), archive.shelf());
    (hub, move |stop| clock::keep_time(room, archive, calls, post, stop))
}
