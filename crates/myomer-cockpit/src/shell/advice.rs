//! The thread on which the mech tech works, apart from the tick and the network.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use myomer_room::feed::{Advisor, Consultation};

/// It rests for this many times as long as it works, so that on two cores it leaves room for the tick.
const REST: u32 = 3;
const LONGEST_REST: Duration = Duration::from_millis(50);

/// The thread ends with the advisor's last clone.
pub(crate) fn start_advisor() -> Advisor {
    let (worker, consultations) = mpsc::channel::<Consultation>();
    std::thread::spawn(move || {
        for consultation in consultations {
            let started = Instant::now();
            consultation.run();
            std::thread::sleep((started.elapsed() * REST).min(LONGEST_REST));
        }
    });
    Advisor::with_worker(move |consultation| drop(worker.send(consultation)))
}
