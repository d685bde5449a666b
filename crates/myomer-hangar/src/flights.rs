//! Which design each seat flies. The hangar keeps its id, so the lobby always has the design as it is now.

use std::collections::BTreeMap;
use std::sync::Mutex;

use myomer::Design;
use serde::{Deserialize, Serialize};

use crate::editor::Editor;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::store::DraftId;
use crate::sync::lock;

/// News for the lobby.
pub struct Flight {
    /// Counted from 0.
    pub seat: usize,
    /// None if it has been discarded.
    pub design: Option<Design>,
    /// Whether the seat chooses it now, or else only has it brought up to date.
    pub is_chosen: bool,
}

#[derive(Serialize, Deserialize)]
struct Flown {
    design: String,
}

/// For each seat, the id and the version of the design that the lobby was last told of.
#[derive(Default)]
pub(crate) struct Flights(Mutex<BTreeMap<usize, (String, u64)>>);

fn path(owner: Owner) -> String {
    format!("{owner}/flown.json")
}

fn flown(editor: &Editor, owner: Owner) -> Option<String> {
    editor.store.read_record::<Flown>(&path(owner)).ok().map(|flown| flown.design)
}

impl Flights {
    pub(crate) fn choose(&self, editor: &Editor, owner: Owner, design: String) -> Result<(), Refusal> {
        let Owner::Seat(seat) = owner else {
            return Err(Reason::Forbidden.because("the instructor has no seat to fly from"));
        };
        editor.open(&design)?;
        let mut told = lock(&self.0);
        told.remove(&seat);
        editor.store.write_record(&path(owner), &Flown { design })
    }

    /// The first edit of a design that a seat flies makes a draft, which the seat then flies.
    pub(crate) fn follow(&self, editor: &Editor, owner: Owner, old: &str, new: &str) {
        if old != new && flown(editor, owner).is_some_and(|flown| flown == old) {
            editor.store.write_record(&path(owner), &Flown { design: new.to_owned() }).ok();
        }
    }

    /// What has changed since the last call. It never waits for a library to be read.
    pub(crate) fn take(&self, editor: &Editor) -> Vec<Flight> {
        let mut told = lock(&self.0);
        let news = |owner| {
            let (Owner::Seat(seat @ 1..), Some(id)) = (owner, flown(editor, owner)) else { return None };
            let version = match DraftId::parse(&id) {
                Some(draft) => editor.drafts.version(draft),
                None if editor.library.is_pending(&id) => return None,
                None => editor.library.find(&id).is_ok().into(),
            };
            let before = told.insert(seat, (id.clone(), version));
            let flight = || {
                let design = editor.open(&id).ok().map(|opened| opened.design);
                Flight { seat: seat - 1, design, is_chosen: before.is_none() }
            };
            (before.as_ref() != told.get(&seat)).then(flight)
        };
        editor.store.owners().into_iter().filter_map(news).collect()
    }
}
