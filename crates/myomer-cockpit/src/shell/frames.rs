//! Hands each frame to every reader. However far readers fall behind, the frames that they keep alive are bounded in bytes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use myomer::{Design, Family};
use tokio::sync::broadcast::{self, error::RecvError};

use myomer_room::frame::Frame;

/// The frames that a reader may fall behind: about four seconds, or as many as fit in the bytes.
const BACKLOG: usize = 256;
const BACKLOG_BYTES: usize = 48 << 20;
/// About what a copy of a mech takes, most of it in its queue of events.
const BYTES_PER_MECH: usize = 32 << 10;
const BYTES_PER_PART: usize = 640;

struct Slot {
    /// None once it has been withdrawn, which is `backlog` frames later.
    frame: Mutex<Option<Arc<Frame>>>,
    backlog: usize,
}

pub(super) struct FrameSender {
    sender: broadcast::Sender<Arc<Slot>>,
    /// The latest frames, oldest first. Each is freed once every reader has had it.
    sent: VecDeque<std::sync::Weak<Slot>>,
    /// What the size of a frame was last worked out for, and that size.
    sized: ((u64, usize), usize),
}

/// Weak, so that readers learn when the room has closed.
#[derive(Clone)]
pub(super) struct FrameSource(broadcast::WeakSender<Arc<Slot>>);

pub(crate) struct Frames {
    receiver: Option<broadcast::Receiver<Arc<Slot>>>,
    backlog: usize,
}

impl FrameSender {
    pub(super) fn new() -> Self {
        Self { sender: broadcast::Sender::new(BACKLOG), sent: VecDeque::new(), sized: ((0, 0), 1) }
    }

    pub(super) fn source(&self) -> FrameSource {
        FrameSource(self.sender.downgrade())
    }

    pub(super) fn send(&mut self, frame: Frame) {
        let backlog = (BACKLOG_BYTES / self.size_of(&frame)).clamp(2, BACKLOG);
        let slot = Arc::new(Slot { frame: Mutex::new(Some(Arc::new(frame))), backlog });
        self.sent.push_back(Arc::downgrade(&slot));
        for old in self.sent.drain(..self.sent.len().saturating_sub(backlog)).filter_map(|old| old.upgrade())
        {
            old.frame.lock().expect("nothing panics while it is held").take();
        }
        // It fails only while nobody is connected.
        self.sender.send(slot).ok();
    }

    fn size_of(&mut self, frame: &Frame) -> usize {
        let Some(play) = &frame.play else { return 1 };
        let mechs = play.arena.mechs();
        if self.sized.0 != (play.number, mechs.len()) {
            let parts: usize = mechs.iter().map(|mech| count_parts(mech.design())).sum();
            self.sized = ((play.number, mechs.len()), mechs.len() * BYTES_PER_MECH + parts * BYTES_PER_PART);
        }
        self.sized.1
    }
}

fn count_parts(design: &Design) -> usize {
    design.parts(Family::SUBSYSTEM).count() + design.parts(Family::ZONE).count()
}

impl FrameSource {
    pub(super) fn subscribe(&self) -> Frames {
        Frames { receiver: self.0.upgrade().map(|sender| sender.subscribe()), backlog: BACKLOG }
    }
}

impl Frames {
    /// The next frame. After `Lagged`, which says that some were lost, it goes on with later ones.
    pub(crate) async fn recv(&mut self) -> Result<Arc<Frame>, RecvError> {
        let slot = self.receiver.as_mut().ok_or(RecvError::Closed)?.recv().await?;
        self.backlog = slot.backlog;
        slot.frame.lock().expect("nothing panics while it is held").clone().ok_or(RecvError::Lagged(1))
    }

    /// Whether so many frames wait that the reader should skip what it can, before some are lost.
    pub(crate) fn is_behind(&self) -> bool {
        self.receiver.as_ref().is_some_and(|receiver| receiver.len() > self.backlog / 8)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use myomer_arena::{Arena, Entrant, Scenario};

    use super::*;
    use myomer_room::frame::Play;

    #[test]
    fn a_reader_that_stalls_keeps_few_large_frames_alive_and_then_goes_on() {
        let (design, mut scenario) = (myomer_formats::stock("mad-cat").unwrap(), Scenario::new(60.0));
        scenario.mechs.extend((0..64).map(|number| Entrant::new(&number.to_string(), &design)));
        let (arena, mut frames) = (Arc::new(Arena::new(&scenario).unwrap()), FrameSender::new());
        let mut stalled = frames.source().subscribe();
        for _ in 0..200 {
            let play =
                Play { number: 1, arena: arena.clone(), crew: [].into(), stepped: true, touched: vec![] };
            let mut frame = Frame::default();
            frame.play = Some(play);
            frames.send(frame);
        }
        let alive = Arc::strong_count(&arena) - 1;
        assert!((2..16).contains(&alive), "{alive}");
        let read = std::iter::from_fn(|| stalled.recv().now_or_never()).filter(Result::is_ok).count();
        assert_eq!((read, Arc::strong_count(&arena)), (alive, 1));
    }
}
