//! Opens a design, and keeps each edit of it as a step of its owner's draft.

use std::sync::Arc;

use myomer::Design;

use crate::design_text::DesignText;
use crate::edit::Edited;
use crate::library::{Home, Library, Row, Source, Summary};
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::store::{Draft, DraftId, Drafts, Step, Store, UploadId};
use crate::view::{FiguresCache, History, View};

pub(crate) struct Editor {
    pub(crate) store: Store,
    pub(crate) drafts: Arc<Drafts>,
    pub(crate) library: Library,
    pub(crate) figures: FiguresCache,
}

pub(crate) struct Opened {
    pub(crate) design: Design,
    origin: String,
    home: Home,
    notes: Vec<String>,
    backing: Backing,
}

enum Backing {
    Listed(Source),
    /// With the text of its present step.
    Draft(DraftId, Draft, DesignText),
}

impl Opened {
    pub(crate) fn text(&self) -> DesignText {
        match &self.backing {
            Backing::Listed(source) => source.text(&self.design),
            Backing::Draft(_, _, text) => text.clone(),
        }
    }

    fn step(&self) -> String {
        match &self.backing {
            Backing::Listed(_) => format!("{:016x}", self.design.hash()),
            Backing::Draft(_, draft, _) => draft.position(),
        }
    }
}

impl Editor {
    pub(crate) fn open(&self, id: &str) -> Result<Opened, Refusal> {
        let Some(id) = DraftId::parse(id) else {
            let (source, home, origin) = self.library.find(id)?;
            let (design, notes) = source.load()?;
            return Ok(Opened { design, origin, home, notes, backing: Backing::Listed(source) });
        };
        let draft = self.drafts.open(id)?;
        let (design, text) = self.drafts.read_step(id, &draft.steps[draft.at])?;
        let faults = draft.faults.iter().map(|fault| fault.text.clone());
        let (origin, notes) =
            (draft.origin.clone(), faults.chain(draft.steps[draft.at].notes.clone()).collect());
        Ok(Opened { design, origin, home: Home::Draft(id), notes, backing: Backing::Draft(id, draft, text) })
    }

    /// The design from before its first edit.
    pub(crate) fn original(&self, opened: &Opened) -> Result<Design, Refusal> {
        match &opened.backing {
            Backing::Listed(_) => Ok(opened.design.clone()),
            Backing::Draft(id, draft, _) => Ok(self.drafts.read_step(*id, &draft.steps[0])?.0),
        }
    }

    pub(crate) fn view(&self, asker: Owner, id: &str) -> Result<View, Refusal> {
        let opened = self.open(id)?;
        let mut history = History { step: opened.step(), ..History::default() };
        let Opened { design, origin, home, notes, backing } = opened;
        if let Backing::Draft(id, draft, _) = &backing {
            let of_step =
                |at: usize| self.figures.of(&self.drafts.read_step(*id, &draft.steps[at]).ok()?.0).ok();
            history.steps = draft.steps.iter().map(|step| step.words.clone()).collect();
            history.at = draft.at;
            history.before = draft.at.checked_sub(1).and_then(of_step);
            history.original = if draft.at > 1 { of_step(0) } else { history.before.clone() };
        }
        let figures = self.figures.of(&design)?;
        let summary = Summary { rating: Some(figures.rating), ..Summary::unrated(&design) };
        let (owner, is_draft) = (home.owner(), !history.steps.is_empty());
        let row = Row { id: id.to_owned(), origin, owner, is_draft, summary };
        Ok(View::new(&design, row, owner == Some(asker), notes, history, figures))
    }

    /// It gives the id of the draft.
    pub(crate) fn start_draft(&self, owner: Owner, design: &Design) -> Result<String, Refusal> {
        self.figures.of(design)?;
        let first = (Step::new("The bare mech", Vec::new()), DesignText::default().rewritten(design));
        self.store
            .locked(owner, || Ok(self.drafts.create(owner, "a new mech".to_owned(), &[first])?.to_string()))
    }

    /// Adds a step to the owner's draft, or starts one from any other design. It gives the id of the result.
    pub(crate) fn change(
        &self,
        owner: Owner,
        id: &str,
        step: &str,
        edit: impl FnOnce(&Design) -> Result<Edited, Refusal>,
    ) -> Result<String, Refusal> {
        self.store.locked(owner, || {
            let opened = self.open(id)?;
            check_fresh(&opened.step(), step)?;
            let Edited { design, words, notes } = edit(&opened.design)?;
            if design == opened.design {
                return Ok(id.to_owned());
            }
            // A step that the lab cannot analyse could not be shown, and so could not be undone.
            self.figures.of(&design)?;
            let old_text = opened.text();
            let (step, text) = (Step::new(words, notes), old_text.rewritten(&design));
            let id = match opened.backing {
                Backing::Draft(id, draft, _) if id.owner == owner => {
                    self.drafts.add_step(id, draft, step, &text).map(|()| id)
                }
                Backing::Draft(..) | Backing::Listed(_) => {
                    let first = (Step::new("The original", opened.notes), old_text);
                    self.drafts.create(owner, opened.origin, &[first, (step, text)])
                }
            };
            Ok(id?.to_string())
        })
    }

    /// Undoes or redoes so many steps, as far as there are any.
    pub(crate) fn travel(&self, owner: Owner, id: &str, step: &str, steps: isize) -> Result<(), Refusal> {
        let id = DraftId::parse(id).filter(|id| id.owner == owner).ok_or_else(not_yours)?;
        self.store.locked(owner, || {
            let mut draft = self.drafts.open(id)?;
            check_fresh(&draft.position(), step)?;
            draft.at = draft.at.saturating_add_signed(steps).min(draft.steps.len() - 1);
            self.drafts.save(id, &draft)
        })
    }

    /// Discards a draft, or the whole upload that a design came in. Drafts that were made from an upload stay.
    ///
    /// What cannot be opened has no step to name.
    pub(crate) fn discard(&self, owner: Owner, id: &str, step: &str) -> Result<(), Refusal> {
        let named = DraftId::parse(id).map(Home::Draft).or(UploadId::parse(id).map(Home::Upload));
        match named.map_or_else(|| self.library.find(id).map(|(_, home, _)| home), Ok)? {
            Home::Draft(id) if id.owner == owner => self.store.locked(owner, || {
                self.drafts.open(id).map_or(Ok(()), |draft| check_fresh(&draft.position(), step))?;
                self.drafts.discard(id)
            }),
            Home::Upload(id) if id.owner == owner => {
                self.store.locked(owner, || self.store.remove(&id.to_string()))
            }
            Home::Upload(_) | Home::Draft(_) | Home::Server => Err(not_yours()),
        }
    }
}

fn check_fresh(present: &str, named: &str) -> Result<(), Refusal> {
    match present == named {
        true => Ok(()),
        false => Err(Reason::Stale.because("the design was changed in another window, so nothing was done")),
    }
}

fn not_yours() -> Refusal {
    Reason::Forbidden.because("a seat changes only its own designs")
}
