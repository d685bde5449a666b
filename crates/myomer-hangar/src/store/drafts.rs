//! Drafts: edited designs, each with a design file for every step of its history.

use std::collections::HashSet;
use std::fmt;
use std::sync::Mutex;

use myomer::Design;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::files::Store;
use crate::design_text::DesignText;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::sync::lock;

const MOST_DRAFTS: usize = 500;
/// Past so many, the oldest change is merged into the next. The original stays.
const MOST_STEPS: usize = 100;

/// A number is never given twice, so an id cannot come to mean another mech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DraftId {
    pub(crate) owner: Owner,
    number: u64,
}

/// What `history.json` holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The file that it was first copied from.
    pub(crate) origin: String,
    /// The present step. Those after it have been undone.
    pub(crate) at: usize,
    pub(crate) steps: Vec<Step>,
    /// What was damaged, and has been left out.
    #[serde(skip)]
    pub(crate) faults: Vec<Refusal>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Step {
    /// Its design is in `NUMBER.toml`.
    number: u64,
    pub(crate) words: String,
    /// What is doubtful about the design after it.
    pub(crate) notes: Vec<String>,
}

/// Whoever changes a draft does so inside [`Store::locked`].
pub(crate) struct Drafts {
    store: Store,
    /// The hashes of step files that have been read as designs, which spares parsing them at every request.
    known_whole: Mutex<HashSet<u64>>,
}

impl DraftId {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (owner, number) = text.split_once('.')?;
        Some(Self { owner: Owner::parse(owner)?, number: number.parse().ok()? })
    }

    pub(crate) fn folder(self) -> String {
        format!("{}/drafts/{}", self.owner, self.number)
    }

    fn history(self) -> String {
        format!("{}/history.json", self.folder())
    }

    fn file(self, step: &Step) -> String {
        format!("{}/{}.toml", self.folder(), step.number)
    }
}

impl fmt::Display for DraftId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.owner, self.number)
    }
}

impl Step {
    pub(crate) fn new(words: impl Into<String>, notes: Vec<String>) -> Self {
        Self { number: 0, words: words.into(), notes }
    }
}

impl Draft {
    /// Names the present step and the newest, since an edit replaces every step between them.
    pub(crate) fn position(&self) -> String {
        format!("{}/{}", self.steps[self.at].number, self.steps[self.steps.len() - 1].number)
    }
}

impl Drafts {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, known_whole: Mutex::default() }
    }

    /// The numbers that name things in a folder, in order.
    fn numbers(&self, folder: &str, suffix: &str) -> Result<Vec<u64>, Refusal> {
        let names = self.store.list(folder)?;
        let mut numbers: Vec<_> =
            names.iter().filter_map(|it| it.strip_suffix(suffix)?.parse().ok()).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    pub(crate) fn of(&self, owner: Owner) -> Vec<DraftId> {
        let numbers = self.numbers(&format!("{owner}/drafts"), "").unwrap_or_default();
        numbers.into_iter().map(|number| DraftId { owner, number }).collect()
    }

    pub(crate) fn version(&self, id: DraftId) -> u64 {
        self.store.version(&id.history())
    }

    /// The draft, with those of its steps that are whole.
    pub(crate) fn open(&self, id: DraftId) -> Result<Draft, Refusal> {
        let mut draft = match self.store.read_record::<Draft>(&id.history()) {
            Ok(draft) if draft.at < draft.steps.len() => draft,
            Ok(_) => self.recover(id, &format!("`{}` lacks its present step", id.history()))?,
            Err(fault) if fault.reason == Reason::Damaged => self.recover(id, &fault.text)?,
            Err(fault) => return Err(fault),
        };
        let present = std::mem::take(&mut draft.at);
        for (place, step) in std::mem::take(&mut draft.steps).into_iter().enumerate() {
            match self.check(id, &step) {
                Ok(()) => draft.steps.push(step),
                Err(fault) => draft.faults.push(fault),
            }
            if place == present {
                draft.at = draft.steps.len().saturating_sub(1);
            }
        }
        if draft.steps.is_empty() { Err(draft.faults.swap_remove(0)) } else { Ok(draft) }
    }

    /// Makes a history from the step files alone.
    fn recover(&self, id: DraftId, why: &str) -> Result<Draft, Refusal> {
        let numbers = self.numbers(&id.folder(), ".toml")?;
        let Some(at) = numbers.len().checked_sub(1) else {
            return Err(match self.of(id.owner).contains(&id) {
                true => Reason::Damaged.because(format!("{why}, and the draft has no step")),
                false => Reason::Missing.because("this draft has been discarded"),
            });
        };
        let step = |number| {
            let words = if number == 0 { "The original" } else { "A recovered change" };
            Step { number, ..Step::new(words, Vec::new()) }
        };
        Ok(Draft {
            origin: "a recovered draft".to_owned(),
            at,
            steps: numbers.into_iter().map(step).collect(),
            faults: vec![Reason::Damaged.because(format!("{why}; the draft is open at its newest step"))],
        })
    }

    fn check(&self, id: DraftId, step: &Step) -> Result<(), Refusal> {
        let hash = xxh64(&self.store.read(&id.file(step))?, 0);
        if !lock(&self.known_whole).contains(&hash) {
            self.read_step(id, step)?;
            lock(&self.known_whole).insert(hash);
        }
        Ok(())
    }

    pub(crate) fn read_step(&self, id: DraftId, step: &Step) -> Result<(Design, DesignText), Refusal> {
        let file = id.file(step);
        let bytes = self.store.read(&file)?;
        let damaged =
            |error| Reason::Damaged.because(format!("`{file}` is damaged: {}", Refusal::from(error)));
        let loaded = myomer_formats::from_bytes(&bytes, &file).map_err(damaged)?;
        Ok((loaded.design, DesignText::decode(&bytes)))
    }

    /// Keeps a new draft with all of these steps, or nothing.
    pub(crate) fn create(
        &self,
        owner: Owner,
        origin: String,
        steps: &[(Step, DesignText)],
    ) -> Result<DraftId, Refusal> {
        let kept = self.numbers(&format!("{owner}/drafts"), "")?;
        if kept.len() >= MOST_DRAFTS {
            return Err(
                Reason::Limit.because(format!("a seat keeps {MOST_DRAFTS} drafts; discard one first"))
            );
        }
        let discarded = self.numbers(&format!("{owner}/discarded"), "")?;
        let id = DraftId { owner, number: after(kept.last().max(discarded.last()))? };
        let mut draft = Draft { origin, at: steps.len() - 1, steps: Vec::new(), faults: Vec::new() };
        let mut write = || {
            for (number, (step, text)) in (0..).zip(steps) {
                let step = draft.steps.push_mut(Step { number, ..step.clone() });
                self.store.write(&id.file(step), text.as_str().as_bytes())?;
            }
            self.save(id, &draft)
        };
        write().map(|()| id).inspect_err(|_| drop(self.store.remove(&id.folder())))
    }

    /// Adds a step after the present one, in place of those that were undone.
    pub(crate) fn add_step(
        &self,
        id: DraftId,
        mut draft: Draft,
        step: Step,
        text: &DesignText,
    ) -> Result<(), Refusal> {
        // A damaged step keeps its file, and so its number.
        let step = Step { number: after(self.numbers(&id.folder(), ".toml")?.last())?, ..step };
        self.store.write(&id.file(&step), text.as_str().as_bytes())?;
        let mut dropped = draft.steps.split_off(draft.at + 1);
        draft.steps.push(step);
        if draft.steps.len() > MOST_STEPS {
            dropped.push(draft.steps.remove(1));
            draft.steps[1].words = "Earlier changes".to_owned();
        }
        draft.at = draft.steps.len() - 1;
        self.save(id, &draft)?;
        for step in dropped {
            self.store.remove(&id.file(&step)).ok();
        }
        Ok(())
    }

    pub(crate) fn save(&self, id: DraftId, draft: &Draft) -> Result<(), Refusal> {
        self.store.write_record(&id.history(), draft)
    }

    /// The highest number that was ever discarded stays as the name of an empty file.
    pub(crate) fn discard(&self, id: DraftId) -> Result<(), Refusal> {
        if !self.of(id.owner).contains(&id) {
            return Ok(());
        }
        let folder = format!("{}/discarded", id.owner);
        self.store.write(&format!("{folder}/{}", id.number), &[])?;
        for lower in self.numbers(&folder, "")?.iter().rev().skip(1) {
            self.store.remove(&format!("{folder}/{lower}")).ok();
        }
        self.store.remove(&id.folder())
    }
}

fn after(highest: Option<&u64>) -> Result<u64, Refusal> {
    highest
        .unwrap_or(&0)
        .checked_add(1)
        .ok_or_else(|| Reason::Limit.because("the hangar has run out of numbers"))
}
