//! Beats 60 times a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use myomer::TICK_SECONDS;
use serde::Serialize;
use tokio::sync::{broadcast, mpsc, watch};

use super::{Call, Frame, Room};

/// Calls taken in one beat. More wait for the next, and hold up their senders alone.
const MOST_CALLS: usize = 1024;
/// After a longer hold-up, such as a laptop's sleep, the clock starts afresh in place of racing to catch up.
const MOST_BEHIND: Duration = Duration::from_millis(250);

/// How well the clock has kept time since the server started.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Timing {
    ticks: u64,
    /// Ticks that started more than one tick after their time, or were skipped.
    late: u64,
    worst_ms: f64,
    /// The time that all ticks took.
    busy_ms: f64,
}

pub(crate) fn keep_time(
    mut room: Room,
    mut calls: mpsc::Receiver<Call>,
    frames: broadcast::Sender<Arc<Frame>>,
    stop: watch::Receiver<bool>,
) -> Result<(), crate::Error> {
    let tick = Duration::from_secs_f64(TICK_SECONDS);
    let (mut due, mut timing) = (Instant::now(), Timing::default());
    while !*stop.borrow() {
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let started = Instant::now();
        let behind = started.saturating_duration_since(due);
        let skipped = if behind > MOST_BEHIND { behind.div_duration_f64(tick) as u64 } else { 0 };
        timing.ticks += 1 + skipped;
        timing.late += u64::from(behind > tick) + skipped;
        timing.worst_ms = timing.worst_ms.max(behind.as_secs_f64() * 1e3);
        due = if skipped > 0 { started } else { due } + tick;

        std::iter::from_fn(|| calls.try_recv().ok()).take(MOST_CALLS).for_each(|call| room.take(call));
        // It fails only while nobody is connected.
        frames.send(Arc::new(room.beat(timing))).ok();
        timing.busy_ms += started.elapsed().as_secs_f64() * 1e3;
    }
    room.close()
}
