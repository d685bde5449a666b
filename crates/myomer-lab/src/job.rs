//! Long work: its threads, its progress, and stopping it.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::Error;
use crate::error::within;

const HEARTBEAT: Duration = Duration::from_millis(50);
const THREADS: myomer::design::Range = myomer::design::Range::whole(1, 1024);

type Watcher<'a> = Box<dyn FnMut(Progress) -> bool + 'a>;

/// How far a call has come, in fights, designs or trials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is done.
    pub done: u64,
    /// What there is to do in all. It may be an estimate, and change.
    pub total: u64,
}

/// How a long call is run. By default it takes every core and runs to its end.
///
/// The threads are the call's own, and end with it.
#[derive(Default)]
#[must_use]
pub struct Job<'a> {
    threads: Option<usize>,
    is_inline: bool,
    watcher: Option<Watcher<'a>>,
}

impl<'a> Job<'a> {
    /// Every core, and nobody watching.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of threads, from 1 to 1024; `None` is one for each core.
    pub fn threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// Does the work on the caller's own thread, and reads no clock. In WebAssembly every job runs so.
    pub fn without_threads(self) -> Self {
        Self { is_inline: true, ..self }
    }

    /// Calls `go_on` on the caller's own thread: at the start, about 20 times a second, and at the end.
    /// Without threads it is called after each fight, design or run of trials.
    ///
    /// Once it returns false it is not called again, and the call soon returns what it has so far.
    pub fn watch(self, go_on: impl FnMut(Progress) -> bool + 'a) -> Self {
        Self { watcher: Some(Box::new(go_on)), ..self }
    }

    pub(crate) fn run<T>(mut self, total: u64, work: impl FnOnce(&Meter<'_>) -> T) -> Result<T, Error> {
        self.threads.map_or(Ok(()), |threads| within("threads", THREADS, threads as f64))?;
        let threads = match self.threads {
            _ if self.is_inline || cfg!(target_family = "wasm") => 0,
            Some(threads) => threads,
            None => thread::available_parallelism().map_or(1, usize::from),
        };
        let watcher = RefCell::new(self.watcher.take());
        let meter = Meter {
            counters: Counters { total: total.into(), ..Counters::default() },
            threads,
            go_on: &|progress| watcher.borrow_mut().as_mut().is_none_or(|go_on| go_on(progress)),
            report_due: Cell::new(None),
        };
        meter.report();
        let result = work(&meter);
        meter.report();
        Ok(result)
    }
}

/// What the threads and the watcher share.
#[derive(Default)]
pub(crate) struct Counters {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Counters {
    pub(crate) fn count_one(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// A running job, on the caller's thread: it hands out work, and keeps the watcher informed.
pub(crate) struct Meter<'a> {
    counters: Counters,
    threads: usize,
    go_on: &'a dyn Fn(Progress) -> bool,
    report_due: Cell<Option<Instant>>,
}

impl Meter<'_> {
    pub(crate) fn expect(&self, total: u64) {
        self.counters.total.store(total, Relaxed);
    }

    /// Expects so much more than is done.
    pub(crate) fn expect_more(&self, more: u64) {
        self.expect(self.counters.done.load(Relaxed) + more);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.counters.is_cancelled()
    }

    /// Hands out `numbers` in order. It gives what each thread gathered, and the first number that was not done.
    ///
    /// A thread finishes any number that it has taken, so a cancelled call has done every number below that one.
    pub(crate) fn share<T: Default + Send>(
        &self,
        numbers: Range<u64>,
        work: impl Fn(&mut T, u64) + Sync,
    ) -> (Vec<T>, u64) {
        let (next, counters) = (AtomicU64::new(numbers.start), &self.counters);
        let folds = self.repeat(numbers.end - numbers.start, |fold| {
            let number = (!counters.is_cancelled()).then(|| next.fetch_add(1, Relaxed));
            let Some(number) = number.filter(|number| *number < numbers.end) else { return false };
            work(fold, number);
            counters.count_one();
            true
        });
        (folds, next.into_inner().min(numbers.end))
    }

    /// Maps items in parallel. If cancelled, it gives the results of the leading items that were done.
    pub(crate) fn map<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let keep = |done: &mut Vec<(u64, T)>, at: u64| done.push((at, work(&items[at as usize])));
        in_order(self.share(0..items.len() as u64, keep).0)
    }

    /// Maps every item in parallel, for work that does its own counting and stopping.
    pub(crate) fn map_all<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I, &Counters) -> T + Sync,
    ) -> Vec<T> {
        let (next, counters) = (AtomicU64::new(0), &self.counters);
        in_order(self.repeat(items.len() as u64, |done: &mut Vec<(u64, T)>| {
            let at = next.fetch_add(1, Relaxed);
            items.get(at as usize).map(|item| done.push((at, work(item, counters)))).is_some()
        }))
    }

    /// Has each thread take steps until one returns false. There are `steps` to take in all.
    fn repeat<T: Default + Send>(&self, steps: u64, step: impl Fn(&mut T) -> bool + Sync) -> Vec<T> {
        let walk = |after_each: &dyn Fn()| {
            let mut fold = T::default();
            while step(&mut fold) {
                after_each();
            }
            fold
        };
        if self.threads == 0 {
            return vec![walk(&|| self.report())];
        }
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last thread ends, even by a panic.
            let (running, ended) = channel::<()>();
            let start = |running| {
                let walk = &walk;
                scope.spawn(move || (walk(&|| ()), drop(running)).0)
            };
            let threads: Vec<_> =
                std::iter::repeat_n(running, self.threads.min(steps as usize)).map(start).collect();
            while ended.recv_timeout(self.report_if_due()) == Err(RecvTimeoutError::Timeout) {}
            let folds = threads.into_iter().map(|thread| thread.join());
            folds.map(|fold| fold.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
        })
    }

    /// Gives the time until the next report.
    fn report_if_due(&self) -> Duration {
        let now = Instant::now();
        let due = self.report_due.get().unwrap_or(now + HEARTBEAT);
        if now >= due {
            self.report();
        }
        let due = if now >= due { now + HEARTBEAT } else { due };
        self.report_due.set(Some(due));
        due - now
    }

    fn report(&self) {
        let done = self.counters.done.load(Relaxed);
        let progress = Progress { done, total: self.counters.total.load(Relaxed).max(done) };
        if !self.is_cancelled() && !(self.go_on)(progress) {
            self.counters.cancelled.store(true, Relaxed);
        }
    }
}

fn in_order<T>(by_thread: Vec<Vec<(u64, T)>>) -> Vec<T> {
    let mut done: Vec<_> = by_thread.into_iter().flatten().collect();
    done.sort_by_key(|(at, _)| *at);
    done.into_iter().map(|(_, result)| result).collect()
}
