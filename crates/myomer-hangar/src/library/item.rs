//! One design of the library. A design from a file is held as its row, and is read again when it is opened.

use myomer::Design;
use myomer_formats::Entry;
use serde::Serialize;
use ts_rs::TS;
use xxhash_rust::xxh64::xxh64;

use super::row::{Row, Summary};
use crate::design_text::DesignText;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal, worded};
use crate::searchable::Searchable;
use crate::store::{DraftId, UploadId};

/// Files that everyone may open.
pub struct LibraryFolder {
    /// The start of the entries' names, which is the server's own business and is not shown.
    pub path: String,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Home {
    Server,
    Upload(UploadId),
    Draft(DraftId),
}

pub(super) struct Item {
    pub(super) row: Row,
    pub(super) home: Home,
    /// None for a draft, which is the store's to open.
    pub(super) source: Option<Source>,
    /// The key of its file in the cache.
    pub(super) cache_key: Option<u64>,
    pub(super) name: Searchable,
    /// Its names, its file's and its weapons'.
    pub(super) text: Searchable,
}

#[derive(Clone)]
pub(crate) enum Source {
    Built(Design),
    /// With what follows the file's name to pick one of its designs, such as `#Prime`.
    File(Entry, String),
}

/// A file that is yet to be read.
pub(super) struct File {
    pub(super) entry: Entry,
    /// Its name as it is shown.
    pub(super) origin: String,
    /// How many files before it have the same name, as they may in a zip.
    namesakes: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct BadFile {
    pub(super) file: String,
    pub(super) text: String,
    /// The id by which it can be discarded, if nothing of it could be opened.
    pub(super) id: Option<String>,
}

impl Home {
    pub(crate) fn owner(self) -> Option<Owner> {
        match self {
            Self::Server => None,
            Self::Upload(upload) => Some(upload.owner),
            Self::Draft(draft) => Some(draft.owner),
        }
    }
}

impl LibraryFolder {
    pub(super) fn files(self) -> Vec<File> {
        let mut seen = std::collections::HashMap::new();
        let file = |entry: Entry| {
            let origin = entry.name().strip_prefix(&self.path).unwrap_or(entry.name());
            let origin = origin.trim_start_matches(['/', '\\']).to_owned();
            let namesakes = *seen.entry(origin.clone()).and_modify(|count| *count += 1).or_insert(0);
            File { entry, origin, namesakes }
        };
        self.entries.into_iter().map(file).collect()
    }
}

impl Item {
    pub(super) fn new(
        id: String,
        summary: Summary,
        origin: String,
        home: Home,
        source: Option<Source>,
    ) -> Self {
        // Of a path only the end, or every design in a folder would match the folder's name.
        let file = origin.rsplit(['/', '\\']).next().unwrap_or_default();
        let names = [&summary.name, summary.label.as_deref().unwrap_or_default(), file];
        let text = Searchable::new(names.into_iter().chain(summary.weapons.split(", ")));
        let name = Searchable::new([summary.name.as_str()]);
        let row = Row { id, origin, owner: home.owner(), is_draft: matches!(home, Home::Draft(_)), summary };
        Self { row, home, source, cache_key: None, name, text }
    }

    pub(super) fn built(design: &Design, origin: &str) -> Self {
        let (id, source) = (stable_id(&design.hash().to_string(), 0), Source::Built(design.clone()));
        Self::new(id, Summary::unrated(design), origin.to_owned(), Home::Server, Some(source))
    }

    pub(super) fn in_file(file: &File, pick: String, summary: Summary, home: Home) -> Self {
        let place = if let Home::Upload(upload) = home { upload.to_string() } else { String::new() };
        let id = stable_id(&(place + file.entry.name() + &pick), file.namesakes);
        let origin = file.origin.clone() + &pick;
        Self::new(id, summary, origin, home, Some(Source::File(file.entry.clone(), pick)))
    }
}

/// The same at every start, so that a page's address still leads to its design.
fn stable_id(key: &str, namesakes: usize) -> String {
    format!("{:016x}", xxh64(key.as_bytes(), namesakes as u64))
}

impl BadFile {
    pub(super) fn new(file: &str, refusal: Refusal) -> Self {
        Self { file: file.to_owned(), text: refusal.text, id: None }
    }
}

impl Source {
    /// The design, and what is doubtful about its file.
    pub(crate) fn load(&self) -> Result<(Design, Vec<String>), Refusal> {
        let (entry, name) = match self {
            Self::Built(design) => return Ok((design.clone(), Vec::new())),
            Self::File(entry, pick) => (entry, entry.name().to_owned() + pick),
        };
        let found = entry.load().into_iter().find(|(own, loaded)| *own == name || loaded.is_err());
        let loaded = found.ok_or_else(|| Reason::Missing.because("the design is no longer in its file"))?.1?;
        Ok((loaded.design, loaded.warnings.iter().map(worded).collect()))
    }

    /// Its design as a design file, which is the file itself where it is one.
    pub(crate) fn text(&self, design: &Design) -> DesignText {
        let bytes = match self {
            Self::Built(_) => None,
            Self::File(entry, _) => entry.bytes().ok(),
        };
        DesignText::decode(&bytes.unwrap_or_default()).rewritten(design)
    }
}
