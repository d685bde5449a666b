//! Long work that shows its progress, and that Ctrl-C cuts short.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use myomer_lab::Job;
use signal_hook::consts::SIGINT;

use crate::failure::Outcome;
use crate::progress::Progress;

/// Long work. The first Ctrl-C asks it to stop, and a second ends the program.
pub(crate) struct Work {
    threads: Option<usize>,
    interrupted: Arc<AtomicBool>,
}

impl Work {
    pub(crate) fn begin(threads: Option<usize>) -> Outcome<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register_conditional_default(SIGINT, interrupted.clone())?;
        signal_hook::flag::register(SIGINT, interrupted.clone())?;
        Ok(Self { threads, interrupted })
    }

    pub(crate) fn job(&self, unit: &'static str) -> Job<'_> {
        let mut progress = Progress::new(0, unit);
        Job::new().threads(self.threads).watch(move |now| {
            progress.expect(now.total);
            progress.set(now.done);
            !self.interrupted.load(Ordering::Relaxed)
        })
    }
}
