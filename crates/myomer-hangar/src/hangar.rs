//! The one way in.

use std::sync::{Arc, Mutex};

use myomer::Design;
use myomer_formats::refit::{self, NewMech};
use myomer_room::feed::Stretch;
use serde::Serialize;

use crate::edit::Edited;
use crate::editor::Editor;
use crate::flights::{Flight, Flights};
use crate::library::{Library, LibraryFolder, MAX_UPLOAD_BYTES};
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal, worded};
use crate::request::{About, Download, Request};
use crate::storage::Storage;
use crate::store::{Drafts, Store};
use crate::sync::lock;
use crate::trial::{Trial, TrialResult, Trials};
use crate::view::{FiguresCache, equipment};
use crate::viewer::{MAX_RECORDING_BYTES, Viewer};

const MAX_REQUEST_BYTES: usize = 64 << 10;

pub struct Setup {
    pub storage: Arc<dyn Storage>,
    /// Files and designs that everyone may open.
    pub library: Vec<LibraryFolder>,
    pub designs: Vec<Design>,
    /// False where a scenario sets every design.
    pub can_fly: bool,
}

impl Setup {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, library: Vec::new(), designs: Vec::new(), can_fly: true }
    }
}

/// Any number of threads may call it at once, and one is enough.
pub struct Hangar {
    editor: Editor,
    trials: Mutex<Trials>,
    flights: Flights,
    viewer: Viewer,
    can_fly: bool,
}

fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("every key is text")
}

/// Refuses a body that is too long for its route. A host that knows the length first need not read it.
pub fn check_length(route: &str, bytes: usize) -> Result<(), Refusal> {
    let most = most_bytes(route);
    let limit = if most < 1 << 20 { format!("{} KiB", most >> 10) } else { format!("{} MiB", most >> 20) };
    if bytes > most {
        Err(Reason::Limit.because(format!("it is larger than the limit of {limit}")))
    } else {
        Ok(())
    }
}

pub fn most_bytes(route: &str) -> usize {
    match route.split_once('/') {
        Some(("files", _)) => MAX_UPLOAD_BYTES,
        Some(("recordings", _)) => MAX_RECORDING_BYTES,
        _ => MAX_REQUEST_BYTES,
    }
}

impl Hangar {
    pub fn open(setup: Setup) -> Self {
        let store = Store::new(setup.storage);
        let drafts = Arc::new(Drafts::new(store.clone()));
        let library = Library::open(store.clone(), drafts.clone(), &setup.designs, setup.library);
        Self {
            viewer: Viewer::new(store.clone()),
            editor: Editor { store, drafts, library, figures: FiguresCache::default() },
            trials: Mutex::default(),
            flights: Flights::default(),
            can_fly: setup.can_fly,
        }
    }

    /// Answers a page in JSON. The route is `ask` for a [`Request`], `files/NAME` for a design file or a zip, or
    /// `recordings/NAME`.
    pub fn post(&self, owner: Owner, route: &str, body: &[u8]) -> Result<String, Refusal> {
        check_length(route, body.len())?;
        match route.split_once('/') {
            Some(("files", name)) => self.editor.library.bring(owner, name, body).map(json),
            Some(("recordings", name)) => self.viewer.open_recording(owner, name, body).map(json),
            None if route == "ask" => self
                .answer(owner, serde_json::from_slice(body).map_err(|error| Reason::Invalid.because(error))?),
            _ => Err(Reason::Missing.because("the hangar has no such route")),
        }
    }

    /// The answer is of the type that [`Answers`](crate::Answers) gives.
    pub fn answer(&self, owner: Owner, request: Request) -> Result<String, Refusal> {
        let Self { editor, trials, viewer, .. } = self;
        let view = |id: &str| editor.view(owner, id).map(json);
        let report = || Ok(json(lock(trials).report(owner)));
        let change = |id: &str, step: &str, edit: &dyn Fn(&Design) -> Result<Edited, Refusal>| {
            let changed = editor.change(owner, id, step, edit)?;
            self.flights.follow(editor, owner, id, &changed);
            view(&changed)
        };
        match request {
            Request::About => Ok(json(About::new(owner))),
            Request::Search { query } => editor.library.search(owner, &query).map(json),
            Request::Open { design } => view(&design),
            Request::New { name, tons, walk, quad, clan } => view(
                &editor.start_draft(owner, &refit::new_mech(&NewMech { name, tons, walk, quad, clan })?)?,
            ),
            Request::Edit { design, step, edit } => change(&design, &step, &|design| edit.apply(design)),
            Request::Travel { design, step, steps } => {
                editor.travel(owner, &design, &step, steps as isize).and_then(|()| view(&design))
            }
            Request::Discard { design, step } => editor.discard(owner, &design, &step).map(json),
            Request::Equipment { design, text } => equipment(&editor.open(&design)?.design, &text).map(json),
            Request::Download { design } => {
                let opened = editor.open(&design)?;
                Ok(json(Download::new(opened.design.name(), "toml", opened.text().as_str())))
            }
            Request::DownloadMtf { design } => {
                let design = editor.open(&design)?.design;
                let mut download = Download::new(design.name(), "mtf", &refit::to_mtf(&design)?);
                download.notes.extend(refit::mtf_warnings(&design).iter().map(worded));
                Ok(json(download))
            }
            Request::Fly { .. } if !self.can_fly => {
                Err(Reason::Forbidden.because("this server plays a scenario, which sets every design"))
            }
            Request::Fly { design } => self.flights.choose(editor, owner, design).map(json),
            Request::Duel { design, terms } => {
                let opened = editor.open(&design)?;
                let rival = match &terms.against {
                    Some(id) => editor.open(id).map_err(|why| why.about("the rival"))?.design,
                    None => editor.original(&opened)?,
                };
                let plan = terms.plan(&opened.design, &rival)?;
                lock(trials).start(owner, &opened.design, plan)?;
                report()
            }
            Request::Tune { design, terms } => {
                let design = editor.open(&design)?.design;
                lock(trials).start(owner, &design, terms.plan(&design)?)?;
                report()
            }
            Request::Report => report(),
            Request::Cancel => {
                lock(trials).cancel(owner);
                report()
            }
            Request::Keep { design, step } => change(&design, &step, &|design| {
                Ok(Edited::new(lock(trials).tuned(owner, design)?, "Keep the tuning".to_owned()))
            }),
            Request::Watch { seed } => {
                let duel = lock(trials).duel(owner)?;
                viewer.open_fight(owner, duel, seed).map(json)
            }
            Request::Overview => Ok(json(viewer.replay(owner).ok().as_ref().map(|it| &it.overview))),
            Request::Frames { number, mech, from, ticks, subscription } => {
                let stretch = Stretch { number, mech, from, ticks, subscription };
                viewer.replay(owner)?.frames(stretch).map_err(|why| Reason::Missing.because(why))
            }
            Request::Track { mech } => {
                viewer.replay(owner)?.track(mech).map(json).map_err(|why| Reason::Missing.because(why))
            }
        }
    }
}

/// What the host does after opening the hangar, and after each request.
impl Hangar {
    /// Reads one file of the library, or rates one design. It gives false once there is none left.
    pub fn work(&self) -> bool {
        self.editor.library.work()
    }

    /// What the lobby has not been told of the designs that seats fly.
    pub fn take_flights(&self) -> Vec<Flight> {
        if self.can_fly { self.flights.take(&self.editor) } else { Vec::new() }
    }

    /// Trials that are to be run, each of which the host must then finish.
    pub fn take_trials(&self) -> Vec<Trial> {
        std::mem::take(&mut lock(&self.trials).waiting)
    }

    /// It gives whether the trial is to go on.
    pub fn note_progress(&self, trial: u64, done: u64, total: u64) -> bool {
        lock(&self.trials).note_progress(trial, [done, total]);
        self.is_trial_wanted(trial)
    }

    pub fn is_trial_wanted(&self, trial: u64) -> bool {
        lock(&self.trials).is_wanted(trial)
    }

    pub fn finish_trial(&self, trial: u64, result: TrialResult) {
        lock(&self.trials).finish(trial, result);
    }
}
