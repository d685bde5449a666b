//! The mech tech's warnings. They are tested on a copy of the mech, which takes milliseconds, so they are
//! worked out once for all the screens of a seat, and a server does that on a thread of its own.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use myomer::{Mech, TICKS_PER_SECOND};
use serde_json::Value as Json;

use crate::frame::Play;

/// Ticks between two looks at a mech; and the least, when something has just happened to it.
const USUAL_TICKS: u64 = TICKS_PER_SECOND as u64 / 2;
const LEAST_TICKS: u64 = 6;

/// The `warnings` topic as it stood at a tick.
pub(super) struct Advice {
    pub(super) tick: u64,
    pub(super) warnings: Json,
}

/// The default one works on its caller's thread.
#[derive(Clone, Default)]
pub struct Advisor {
    cache: Arc<Mutex<Cache>>,
    worker: Option<Arc<dyn Fn(Consultation) + Send + Sync>>,
}

#[derive(Default)]
struct Cache {
    mission: u64,
    by_mech: BTreeMap<u32, Entry>,
}

#[derive(Default)]
struct Entry {
    advice: Option<Arc<Advice>>,
    is_under_way: bool,
}

/// The work of looking at one mech.
pub struct Consultation {
    cache: Arc<Mutex<Cache>>,
    mission: u64,
    id: u32,
    tick: u64,
    mech: Mech,
}

impl Advisor {
    /// One that hands its work to `worker`, which runs it when it can.
    pub fn with_worker(worker: impl Fn(Consultation) + Send + Sync + 'static) -> Self {
        Self { cache: Arc::default(), worker: Some(Arc::new(worker)) }
    }

    /// The latest advice for a mech, which last had news in the tick `stirred`. It asks for more when that is due.
    pub(super) fn advice(&self, play: &Play, id: u32, stirred: u64) -> Option<Arc<Advice>> {
        let (mut cache, tick) = (lock(&self.cache), play.arena.tick());
        if play.number > cache.mission {
            *cache = Cache { mission: play.number, by_mech: BTreeMap::new() };
        } else if play.number < cache.mission {
            return None;
        }
        let entry = cache.by_mech.entry(id).or_default();
        let is_due = |advice: &Arc<Advice>| match advice.tick < stirred {
            true => !play.stepped || tick.saturating_sub(advice.tick) >= LEAST_TICKS,
            false => tick.saturating_sub(advice.tick) >= USUAL_TICKS,
        };
        if entry.is_under_way || !entry.advice.as_ref().is_none_or(is_due) {
            return entry.advice.clone();
        }
        entry.is_under_way = true;
        drop(cache);
        let job = Consultation {
            cache: self.cache.clone(),
            mission: play.number,
            id,
            tick,
            mech: play.arena.mechs()[id as usize].clone(),
        };
        match &self.worker {
            Some(worker) => worker(job),
            None => job.run(),
        }
        lock(&self.cache).by_mech.get(&id)?.advice.clone()
    }

    /// For a caller that may go back in time. One that shares its thread only ever goes forward.
    pub(super) fn forget(&mut self) {
        if self.worker.is_none() {
            *self = Self::default();
        }
    }
}

impl Consultation {
    pub fn run(self) {
        let warnings = self.mech.warnings().iter().map(|line| line.to_json(self.mech.design())).collect();
        let advice = Some(Arc::new(Advice { tick: self.tick, warnings }));
        let mut cache = lock(&self.cache);
        if cache.mission == self.mission {
            cache.by_mech.insert(self.id, Entry { advice, is_under_way: false });
        }
    }
}

fn lock(cache: &Mutex<Cache>) -> MutexGuard<'_, Cache> {
    cache.lock().expect("nothing panics while it is held")
}
