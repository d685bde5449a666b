//! The hangar of one seat, with its files in memory. Its worker copies each change to the browser's storage.

use std::sync::Arc;

use myomer_hangar::{MemoryStorage, Owner, Setup, TrialResult};
use myomer_lab::Job;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Hangar {
    hangar: myomer_hangar::Hangar,
    storage: Arc<MemoryStorage>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct StoredFile {
    pub path: String,
    /// None if it has been removed.
    pub bytes: Option<Vec<u8>>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Flight {
    /// The text of a design file.
    pub design: Option<String>,
    pub is_chosen: bool,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Trial {
    pub number: u64,
    /// For `run_trial`.
    pub plan: String,
}

#[wasm_bindgen]
impl StoredFile {
    #[wasm_bindgen(constructor)]
    pub fn new(path: String, bytes: Vec<u8>) -> Self {
        Self { path, bytes: Some(bytes) }
    }
}

#[wasm_bindgen]
impl Hangar {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Vec<StoredFile>) -> Self {
        let storage =
            Arc::new(MemoryStorage::new(files.into_iter().filter_map(|it| Some((it.path, it.bytes?)))));
        Self { hangar: myomer_hangar::Hangar::open(Setup::new(storage.clone())), storage }
    }

    /// It throws a refusal as its JSON.
    pub fn post(&self, route: &str, body: &[u8]) -> Result<String, String> {
        self.hangar.post(Owner::Seat(1), route, body).map_err(|refusal| json(&refusal))
    }

    pub fn work(&self) -> bool {
        self.hangar.work()
    }

    pub fn take_changes(&self) -> Vec<StoredFile> {
        self.storage.take_changes().into_iter().map(|(path, bytes)| StoredFile { path, bytes }).collect()
    }

    pub fn take_flight(&self) -> Option<Flight> {
        let flight = self.hangar.take_flights().into_iter().find(|flight| flight.seat == 0)?;
        Some(Flight {
            design: flight.design.as_ref().map(myomer_formats::to_toml),
            is_chosen: flight.is_chosen,
        })
    }

    pub fn take_trials(&self) -> Vec<Trial> {
        self.hangar
            .take_trials()
            .iter()
            .map(|trial| Trial { number: trial.number, plan: json(trial) })
            .collect()
    }

    pub fn note_progress(&self, trial: u64, done: u64, total: u64) {
        self.hangar.note_progress(trial, done, total);
    }

    pub fn is_trial_wanted(&self, trial: u64) -> bool {
        self.hangar.is_trial_wanted(trial)
    }

    /// With no result, the trial's worker was stopped or has crashed.
    pub fn finish_trial(&self, trial: u64, result: Option<String>) {
        let none = if self.is_trial_wanted(trial) { TrialResult::crashed } else { TrialResult::cancelled };
        let result = result.and_then(|text| serde_json::from_str(&text).ok());
        self.hangar.finish_trial(trial, result.unwrap_or_else(none));
    }
}

#[wasm_bindgen]
extern "C" {
    /// The trial's worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: u64, total: u64);
}

/// Runs a duel or a tuning to its end, and gives what `finish_trial` takes.
#[wasm_bindgen]
pub fn run_trial(plan: &str) -> Result<String, JsError> {
    let job = Job::new().watch(|progress| {
        report_progress(progress.done, progress.total);
        true
    });
    Ok(json(&serde_json::from_str::<myomer_hangar::Trial>(plan)?.run(job)))
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
