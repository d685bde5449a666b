//! Runs the hangar's long work on threads that give way to a running mission.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use myomer_hangar::{Hangar, Trial, TrialResult};
use myomer_lab::Job;

use crate::shell::Hub;

/// How often an idle hangar looks for work, and for another server's changes to a design that a seat flies.
const PAUSE: Duration = Duration::from_millis(500);

/// Its threads hold it weakly, and so end when the server does.
pub(super) struct Running {
    pub(super) hangar: Hangar,
    /// Held while the lobby is told, so that older news cannot overtake newer.
    hub: Mutex<Hub>,
}

/// On Linux a priority belongs to one thread, and passes to those that it starts. Elsewhere it would slow the tick too.
pub(super) fn in_background(work: impl FnOnce() + Send + 'static) {
    thread::spawn(|| {
        #[cfg(target_os = "linux")]
        rustix::process::nice(5).ok();
        work();
    });
}

/// Every core but the one that is left to the mission's tick, and at least one.
fn spare_cores() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

impl Running {
    pub(super) fn start(hangar: Hangar, hub: Hub) -> Arc<Self> {
        let running = Arc::new(Self { hangar, hub: Mutex::new(hub) });
        // Before the first page connects, since it may ask for the design that it last flew. The caller may be in a
        // runtime, where the hub may not block.
        thread::scope(|scope| drop(scope.spawn(|| running.follow_up())));
        for _ in 0..spare_cores() {
            repeat(Arc::downgrade(&running), |running| running.hangar.work());
        }
        repeat(Arc::downgrade(&running), |running| {
            running.follow_up();
            false
        });
        running
    }

    /// Does what a request has left to the host.
    pub(super) fn follow_up(self: &Arc<Self>) {
        for trial in self.hangar.take_trials() {
            let running = Arc::downgrade(self);
            in_background(move || run(&running, trial));
        }
        let hub = self.hub.lock().unwrap_or_else(PoisonError::into_inner);
        for flight in self.hangar.take_flights() {
            hub.offer(flight.seat, flight.design, flight.is_chosen);
        }
    }
}

/// Calls `step` again at once if it says that there is more to do, and otherwise after a pause.
fn repeat(running: Weak<Running>, step: fn(&Arc<Running>) -> bool) {
    in_background(move || {
        while let Some(has_more) = running.upgrade().map(|running| step(&running)) {
            if !has_more {
                thread::sleep(PAUSE);
            }
        }
    });
}

fn run(running: &Weak<Running>, trial: Trial) {
    let number = trial.number;
    let job = Job::new().threads(spare_cores()).watch(|progress| {
        running.upgrade().is_some_and(|it| it.hangar.note_progress(number, progress.done, progress.total))
    });
    let result = catch_unwind(AssertUnwindSafe(|| trial.run(job))).unwrap_or_else(|_| TrialResult::crashed());
    if let Some(running) = running.upgrade() {
        running.hangar.finish_trial(number, result);
    }
}
