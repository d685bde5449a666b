//! Beats the room 60 times a second, and carries out what it asks for. It waits for no client, nor for the disk.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use myomer::TICK_SECONDS;
use myomer_room::protocol::Timing;
use myomer_room::{Answer, Call, Client, Effect, Room};
use tokio::sync::{mpsc, watch};

use super::archive::Archive;
use super::frames::FrameSender;
use super::hub::QueuedCall;
use crate::Error;

/// Calls taken in one beat. More wait for the next, and hold up their senders alone.
const MOST_CALLS: usize = 1024;
/// After a longer hold-up, such as a laptop's sleep, the clock starts afresh in place of racing to catch up.
const MOST_BEHIND: Duration = Duration::from_millis(250);

pub(super) fn keep_time(
    mut room: Room,
    archive: Archive,
    mut calls: mpsc::Receiver<QueuedCall>,
    mut frames: FrameSender,
    stop: watch::Receiver<bool>,
) -> Result<(), Error> {
    let mut recipients = Recipients { guests: BTreeMap::new(), archive };
    let (mut due, mut timing) = (Instant::now(), Timing::default());
    while !*stop.borrow() {
        let started = wait_for_beat(&mut due, &mut timing);
        for QueuedCall(call, answers) in std::iter::from_fn(|| calls.try_recv().ok()).take(MOST_CALLS) {
            if let Call::Arrive(client, ..) = call {
                recipients.guests.extend(answers.map(|answers| (client, answers)));
            } else if let Call::Depart(client) = call {
                recipients.guests.remove(&client);
            }
            recipients.carry_out(room.take(call));
        }
        while let Some((mission, text)) = recipients.archive.next_fault() {
            recipients.carry_out(room.take(Call::RecordingFault(mission, text)));
        }
        let (frame, effects) = room.beat(timing);
        recipients.carry_out(effects);
        frames.send(frame);
        timing.busy_ms += started.elapsed().as_secs_f64() * 1e3;
    }
    recipients.archive.close()
}

/// Sleeps until the beat is `due`, moves that on, and returns the time.
fn wait_for_beat(due: &mut Instant, timing: &mut Timing) -> Instant {
    let tick = Duration::from_secs_f64(TICK_SECONDS);
    std::thread::sleep(due.saturating_duration_since(Instant::now()));
    let started = Instant::now();
    let behind = started.saturating_duration_since(*due);
    let skipped = if behind > MOST_BEHIND { behind.div_duration_f64(tick) as u64 } else { 0 };
    timing.ticks += 1 + skipped;
    timing.late += u64::from(behind > tick) + skipped;
    timing.worst_ms = timing.worst_ms.max(behind.as_secs_f64() * 1e3);
    *due = if skipped > 0 { started } else { *due } + tick;
    started
}

struct Recipients {
    guests: BTreeMap<Client, mpsc::Sender<Answer>>,
    archive: Archive,
}

impl Recipients {
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                // A guest whose queue is full is not reading, and is about to be dropped for it.
                Effect::Answer(client, answer) => {
                    drop(self.guests.get(&client).map(|to| to.try_send(answer)))
                }
                Effect::BeginRecording { number, start, played } => {
                    self.archive.begin(number, *start, played)
                }
                Effect::RecordTick(inputs) => self.archive.add(inputs),
                Effect::EndRecording => self.archive.end(),
            }
        }
    }
}
