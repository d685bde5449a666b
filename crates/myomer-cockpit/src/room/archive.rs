//! Recordings, made on threads of their own so that neither compression nor the disk holds up a tick.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use axum::body::Bytes;
use myomer_arena::{Arena, Recorder, Tally};
use tokio::sync::watch;

use crate::Error;

const EXTENSION: &str = "recording";
/// Ticks that a recorder may fall behind before its recording is ended early.
const MOST_BEHIND: usize = 1200;
/// The largest recording that is kept in memory to download.
const MOST_KEPT: usize = 256 << 20;

/// The last mission that ended, with its recording or why there is none.
pub(crate) type Shelf = watch::Sender<(u64, Result<Bytes, String>)>;

pub(crate) struct Archive {
    shelf: Shelf,
    path: Option<PathBuf>,
    log: fn(&str),
    writers: Vec<JoinHandle<()>>,
    failed: Arc<AtomicBool>,
}

/// The tick's end of one recording. Dropping it finishes the recording.
pub(super) struct Reel {
    ticks: Option<mpsc::SyncSender<(Arc<Arena>, Tally)>>,
    overrun: Arc<AtomicBool>,
}

impl Reel {
    pub(super) fn add(&mut self, arena: &Arc<Arena>, tally: &Tally) {
        if self.ticks.as_ref().is_some_and(|ticks| ticks.try_send((arena.clone(), tally.clone())).is_err()) {
            self.overrun.store(true, Ordering::SeqCst);
            self.ticks = None;
        }
    }
}

impl Archive {
    /// Tries the path at once, so that a bad one is not found out after a mission.
    pub(crate) fn new(shelf: Shelf, path: Option<PathBuf>, log: fn(&str)) -> Result<Self, Error> {
        let is_folder =
            |path: &Path| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let path = path
            .map(|path| if is_folder(&path) { path.join("mission").with_extension(EXTENSION) } else { path });
        if let Some(path) = &path {
            let tried = create(path).and_then(|(_, made)| std::fs::remove_file(made));
            tried.map_err(|error| Error(format!("cannot record to `{}`: {error}", path.display())))?;
        }
        Ok(Self { shelf, path, log, writers: Vec::new(), failed: Arc::default() })
    }

    pub(super) fn begin(&mut self, number: u64, arena: &Arena) -> Reel {
        let ((sender, ticks), overrun) = (mpsc::sync_channel(MOST_BEHIND), Arc::new(AtomicBool::new(false)));
        let reel = Reel { ticks: Some(sender), overrun: overrun.clone() };
        let (shelf, path, log, failed) =
            (self.shelf.clone(), self.path.clone(), self.log, self.failed.clone());
        let start = Arc::new(arena.clone());
        self.writers.retain(|writer| !writer.is_finished());
        self.writers.push(std::thread::spawn(move || {
            let mut sink = Sink { kept: Some(Vec::new()), file: path.as_deref().map(create) };
            let whole = record(&mut sink, start, ticks).and_then(|()| match overrun.load(Ordering::SeqCst) {
                true => Err(io::Error::other("it fell 20 s behind the mission, and ends there")),
                false => Ok(()),
            });
            let saved = sink.file.map(|file| file.and_then(|(file, path)| file.sync_all().map(|()| path)));
            match (whole, saved) {
                (Ok(()), Some(Ok(path))) => {
                    log(&format!("mission {number} is recorded in `{}`", path.display()))
                }
                (Ok(()), None) => {}
                (Err(error), _) | (_, Some(Err(error))) => {
                    failed.store(true, Ordering::SeqCst);
                    log(&format!("the recording of mission {number} is not whole: {error}"));
                }
            }
            let kept = sink.kept.map(Bytes::from);
            let kept = kept.ok_or_else(|| format!("it is over {} MiB; use `--record`", MOST_KEPT >> 20));
            shelf.send_modify(|last| {
                if number > last.0 {
                    *last = (number, kept);
                }
            });
        }));
        reel
    }

    pub(super) fn close(self) -> Result<(), Error> {
        let crashed = self.writers.into_iter().filter_map(|writer| writer.join().err()).count();
        if crashed > 0 || self.failed.load(Ordering::SeqCst) {
            return Err(Error("a recording could not be written whole".into()));
        }
        Ok(())
    }
}

fn record(sink: &mut Sink, start: Arc<Arena>, ticks: mpsc::Receiver<(Arc<Arena>, Tally)>) -> io::Result<()> {
    let mut recorder = Recorder::new(sink, &start)?;
    let mut last = (start.clone(), Tally::new(&start));
    for tick in ticks {
        recorder.record(&tick.0, &tick.1)?;
        last = tick;
    }
    recorder.finish(&last.0, &last.1).map(drop)
}

/// Makes `name.recording`, or else the first of `name-2.recording`, `name-3.recording` and so on that does not exist.
fn create(path: &Path) -> io::Result<(File, PathBuf)> {
    let mut numbered = path.to_owned();
    for number in 2.. {
        match File::create_new(&numbered) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.map(|file| (file, numbered)),
        }
        let mut name = path.file_stem().ok_or_else(|| io::Error::other("it names no file"))?.to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        numbered.set_file_name(name);
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Memory and a file. Either goes on when the other fails, so a full disk still leaves the download.
struct Sink {
    kept: Option<Vec<u8>>,
    file: Option<io::Result<(File, PathBuf)>>,
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.kept.take_if(|kept| kept.len() + bytes.len() > MOST_KEPT);
        self.kept.iter_mut().for_each(|kept| kept.extend(bytes));
        if let Some(Ok((file, _))) = &mut self.file
            && let Err(error) = file.write_all(bytes)
        {
            self.file = Some(Err(error));
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
