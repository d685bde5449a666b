//! How any other thread reaches the room. Sockets and boards alike come in as guests.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use myomer_room::protocol::{Fault, Role};
use myomer_room::{Answer, Ask, Call, Client, ClientKind};
use serde_json::Value as Json;
use tokio::sync::mpsc;

use super::archive::LastRecording;
use super::frames::{FrameSource, Frames};

/// Answers that may wait for a guest. More are lost.
const QUEUED_ANSWERS: usize = 2000;

/// A call, and for an arrival where its answers go.
pub(super) struct QueuedCall(pub(super) Call, pub(super) Option<mpsc::Sender<Answer>>);

#[derive(Clone)]
pub(crate) struct Hub {
    calls: mpsc::Sender<QueuedCall>,
    frames: FrameSource,
    pub(crate) last_recording: LastRecording,
    next_client: Arc<AtomicU64>,
}

/// One client of the room. It must `depart`, which lets go of what it held.
pub(crate) struct Guest {
    pub(crate) frames: Frames,
    pub(crate) answers: mpsc::Receiver<Answer>,
    client: Client,
    calls: mpsc::Sender<QueuedCall>,
}

impl Hub {
    pub(super) fn new(
        calls: mpsc::Sender<QueuedCall>,
        frames: FrameSource,
        last_recording: LastRecording,
    ) -> Self {
        Self { calls, frames, last_recording, next_client: Arc::default() }
    }

    /// Every frame from now on, for whoever only looks.
    pub(crate) fn frames(&self) -> Frames {
        self.frames.subscribe()
    }

    /// Replaces or withdraws a seat's own design. It blocks, so it is for a plain thread.
    pub(crate) fn offer(&self, seat: usize, design: Option<myomer::Design>, is_chosen: bool) {
        // It fails only once the server is stopping.
        self.calls.blocking_send(QueuedCall(Call::Offer { seat, design, is_chosen }, None)).ok();
    }

    /// The caller has checked the token. A room that is full answers with [`Answer::Dismiss`].
    pub(crate) async fn arrive(&self, role: Role, kind: ClientKind) -> Result<Guest, Fault> {
        let client = self.next_client.fetch_add(1, Ordering::Relaxed);
        let (answerer, answers) = mpsc::channel(QUEUED_ANSWERS);
        let guest = Guest { frames: self.frames(), answers, client, calls: self.calls.clone() };
        send(&self.calls, QueuedCall(Call::Arrive(client, role, kind), Some(answerer))).await.map(|()| guest)
    }
}

impl Guest {
    /// The room answers an error always, and `done` where there is an `id`.
    pub(crate) async fn ask(&self, id: Option<Json>, ask: Ask) -> Result<(), Fault> {
        send(&self.calls, QueuedCall(Call::Ask(self.client, id, ask), None)).await
    }

    pub(crate) async fn depart(self) {
        send(&self.calls, QueuedCall(Call::Depart(self.client), None)).await.ok();
    }
}

async fn send(calls: &mpsc::Sender<QueuedCall>, call: QueuedCall) -> Result<(), Fault> {
    calls.send(call).await.map_err(|_| Fault::closing())
}
