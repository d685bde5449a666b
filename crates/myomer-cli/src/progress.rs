//! Progress of long work, on standard error: a bar on a terminal, and now and then a line in a log.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::terminal::note;

/// Work that is over sooner shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub(crate) struct Progress {
    total: u64,
    unit: &'static str,
    next_shown: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// `unit` is what is counted, in the plural.
    pub(crate) fn new(total: u64, unit: &'static str) -> Self {
        Self { total, unit, next_shown: Instant::now() + PATIENCE, bar: None }
    }

    /// For work whose size is known only as it goes.
    pub(crate) fn expect(&mut self, total: u64) {
        self.total = total;
        self.bar.iter().for_each(|bar| bar.set_length(total));
    }

    pub(crate) fn set(&mut self, done: u64) {
        if let Some(bar) = &self.bar {
            return bar.set_position(done);
        }
        if Instant::now() < self.next_shown {
            return;
        }
        if std::io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} {msg}, {eta} left")
                .expect("a sound template");
            self.bar = Some(
                ProgressBar::new(self.total).with_style(style).with_message(self.unit).with_position(done),
            );
        } else {
            note(format_args!(
                "{done} of {} {} ({}%)",
                self.total,
                self.unit,
                100 * done / self.total.max(1)
            ));
            self.next_shown = Instant::now() + BETWEEN_LINES;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
