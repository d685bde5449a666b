//! Recordings, made on threads of their own so that neither compression nor the disk holds up a tick.
//!
//! Each thread plays the mission again on its own copy of the arena, so what waits for it is only commands.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use myomer_arena::Arena;
use myomer_room::{Input, MissionRecorder};
use tokio::sync::watch;

use super::copies::{Copies, Download, create};
use crate::Error;

const EXTENSION: &str = "recording";
/// Ticks that a recorder may fall behind before its recording is ended early.
const MOST_BEHIND: usize = 7200;

/// The last mission that ended, with its recording or why there is none.
pub(super) type LastRecording = watch::Sender<(u64, Result<Download, String>)>;

pub(crate) struct Archive {
    last_recording: LastRecording,
    path: Option<PathBuf>,
    reporter: FaultReporter,
    faults: mpsc::Receiver<(u64, String)>,
    /// The mission that is being recorded, and the sender to its thread.
    current: Option<(u64, mpsc::SyncSender<Vec<Input>>)>,
    writers: Vec<JoinHandle<()>>,
}

/// Tells the host and the room that a recording is not whole.
#[derive(Clone)]
struct FaultReporter {
    log: fn(&str),
    room: mpsc::Sender<(u64, String)>,
    has_reported: Arc<AtomicBool>,
}

impl FaultReporter {
    fn report(&self, number: u64, why: String) {
        self.has_reported.store(true, Ordering::SeqCst);
        (self.log)(&format!("the recording of mission {number} is not whole: {why}"));
        self.room.send((number, why)).ok();
    }
}

impl Archive {
    /// Tries the path at once, so that a bad one is not found out after a mission.
    pub(crate) fn new(path: Option<PathBuf>, log: fn(&str)) -> Result<Self, Error> {
        let is_folder =
            |path: &Path| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let path = path
            .map(|path| if is_folder(&path) { path.join("mission").with_extension(EXTENSION) } else { path });
        if let Some(path) = &path {
            let tried = create(path).and_then(|(_, made)| std::fs::remove_file(made));
            tried.map_err(|error| Error(cannot_record(path, &error)))?;
        }
        let (last_recording, (room, faults)) =
            (LastRecording::new((0, Err("no mission has ended".into()))), mpsc::channel());
        let reporter = FaultReporter { log, room, has_reported: Arc::default() };
        Ok(Self { last_recording, path, reporter, faults, current: None, writers: Vec::new() })
    }

    pub(super) fn last_recording(&self) -> LastRecording {
        self.last_recording.clone()
    }

    pub(super) fn begin(&mut self, number: u64, arena: Arena, played: Vec<Vec<Input>>) {
        let (sender, ticks) = mpsc::sync_channel(MOST_BEHIND);
        self.current = Some((number, sender));
        let (last_recording, path, reporter) =
            (self.last_recording(), self.path.clone(), self.reporter.clone());
        self.writers.retain(|writer| !writer.is_finished());
        self.writers.push(std::thread::spawn(move || {
            let report = |why| reporter.report(number, why);
            let file = path
                .and_then(|path| create(&path).map_err(|error| report(cannot_record(&path, &error))).ok());
            let mut copies = Copies::new(file, &report);
            let whole =
                record(&mut copies, arena, &played, &ticks).map_err(|error| report(error.to_string()));
            // A recording is offered only once its mission has ended, however early it stopped.
            ticks.iter().for_each(drop);
            let (download, saved) = copies.close();
            if let (Ok(()), Some(path)) = (whole, saved) {
                (reporter.log)(&format!("mission {number} is recorded in `{}`", path.display()));
            }
            last_recording.send_modify(|last| {
                if number > last.0 {
                    *last = (number, download);
                }
            });
        }));
    }

    pub(super) fn add(&mut self, inputs: Vec<Input>) {
        if let Some((number, _)) = self.current.take_if(|(_, ticks)| ticks.try_send(inputs).is_err()) {
            self.reporter.report(number, "it fell two minutes behind the mission, and ends there".into());
        }
    }

    pub(super) fn end(&mut self) {
        self.current = None;
    }

    /// A mission's number, and what has gone wrong with its recording.
    pub(super) fn next_fault(&self) -> Option<(u64, String)> {
        self.faults.try_recv().ok()
    }

    /// Waits until every recording is whole.
    pub(super) fn close(mut self) -> Result<(), Error> {
        self.end();
        let crashed = self.writers.into_iter().filter_map(|writer| writer.join().err()).count();
        if crashed > 0 || self.reporter.has_reported.load(Ordering::SeqCst) {
            return Err(Error("a recording could not be written whole".into()));
        }
        Ok(())
    }
}

fn cannot_record(path: &Path, error: &io::Error) -> String {
    format!("cannot record to `{}`: {error}", path.display())
}

fn record(
    copies: &mut Copies<'_>,
    arena: Arena,
    played: &[Vec<Input>],
    ticks: &mpsc::Receiver<Vec<Input>>,
) -> io::Result<()> {
    let mut recorder = MissionRecorder::new(copies, arena, played)?;
    ticks.iter().try_for_each(|inputs| recorder.tick(&inputs))?;
    recorder.finish().map(drop)
}
