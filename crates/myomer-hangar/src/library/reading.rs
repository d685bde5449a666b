//! Reads and rates the library's files a piece at a time, on whichever thread asks.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use myomer::Design;

use super::cache::{self, Cache, Designs};
use super::index::{Index, Read, Size, Unread};
use super::item::{BadFile, File, Home, Item, LibraryFolder, Source};
use super::row::Summary;
use crate::refusal::{Reason, Refusal};
use crate::store::{DraftId, Drafts, Store, UploadId};
use crate::sync::lock;

/// So many changed drafts are read before a search answers, so that it shows an edit at once.
const DRAFTS_READ_AT_ONCE: usize = 4;
/// The cache is saved after so many ratings, so that a start that is cut short is not wasted.
const RATINGS_BETWEEN_SAVES: usize = 1000;

pub(crate) struct Library {
    pub(super) store: Store,
    drafts: Arc<Drafts>,
    pub(super) index: Mutex<Index>,
    cache: Mutex<Cache>,
    /// Signalled whenever a file has been read.
    progress: Condvar,
}

/// Counts a file as read even if reading it panics, so that nobody waits for ever.
struct BeingRead<'a>(&'a Library);

impl Drop for BeingRead<'_> {
    fn drop(&mut self) {
        lock(&self.0.index).being_read -= 1;
        self.0.progress.notify_all();
    }
}

impl Library {
    pub(crate) fn open(
        store: Store,
        drafts: Arc<Drafts>,
        designs: &[Design],
        folders: Vec<LibraryFolder>,
    ) -> Self {
        let mut index = Index::default();
        let stock = myomer_formats::stock_names().iter().filter_map(|name| myomer_formats::stock(name));
        let stock = stock.map(|design| Item::built(&design, "stock"));
        let offered = designs.iter().map(|design| Item::built(design, "lobby"));
        index.add(Home::Server, offered.chain(stock).map(Ok).collect());
        index.to_read.extend(folders.into_iter().flat_map(LibraryFolder::files).map(Unread::File));
        let cache = Mutex::new(Cache::load(&store));
        let library = Self { store, drafts, index: Mutex::new(index), cache, progress: Condvar::new() };
        library.follow_store();
        library
    }

    /// Catches up with the storage, which this hangar or another may have changed.
    pub(super) fn follow_store(&self) {
        let mut index = lock(&self.index);
        let of_owner = |owner| {
            let drafts =
                self.drafts.of(owner).into_iter().map(|id| (Home::Draft(id), self.drafts.version(id)));
            let uploads = self.store.uploads(owner).into_iter();
            drafts.chain(uploads.map(|id| (Home::Upload(id), self.store.upload_version(id))))
        };
        index.follow(self.store.owners().into_iter().flat_map(of_owner).collect());
    }

    /// The index, as the storage is now but for long work.
    pub(super) fn fresh_index(&self) -> MutexGuard<'_, Index> {
        self.follow_store();
        for _ in 0..DRAFTS_READ_AT_ONCE {
            self.read_next(|next| matches!(next, Unread::Stored(Home::Draft(_), _)));
        }
        lock(&self.index)
    }

    /// Reads one file or rates one design. It gives false if there was none to do.
    pub(crate) fn work(&self) -> bool {
        let has_worked = self.read_next(|_| true) || self.rate_next();
        let mut cache = lock(&self.cache);
        if !has_worked || cache.unsaved >= RATINGS_BETWEEN_SAVES {
            cache.save(&self.store);
        }
        has_worked
    }

    fn rate_next(&self) -> bool {
        let next = lock(&self.index).to_rate.pop_front();
        next.inspect(|id| self.rate(id)).is_some()
    }

    /// Whether a search for this id would have to wait for files to be read.
    pub(crate) fn is_pending(&self, id: &str) -> bool {
        let index = lock(&self.index);
        index.unread() > 0 && !index.items.contains_key(id)
    }

    /// A design that is no draft, with the file that it came from.
    pub(crate) fn find(&self, id: &str) -> Result<(Source, Home, String), Refusal> {
        self.follow_store();
        while self.is_pending(id) {
            if !self.read_next(|_| true) {
                drop(self.progress.wait_while(lock(&self.index), |index| index.being_read > 0));
            }
        }
        let found = |item: &Item| Some((item.source.clone()?, item.home, item.row.origin.clone()));
        let found = lock(&self.index).items.get(id).and_then(found);
        found.ok_or_else(|| Reason::Missing.because("the hangar has no such design"))
    }

    fn read_next(&self, is_wanted: impl FnOnce(&mut Unread) -> bool) -> bool {
        let mut index = lock(&self.index);
        let Some(next) = index.to_read.pop_front_if(is_wanted) else { return false };
        index.being_read += 1;
        drop(index);
        let _counted = BeingRead(self);
        match next {
            Unread::File(file) => {
                let read = self.read_file(&file, Home::Server);
                lock(&self.index).add(Home::Server, read);
            }
            Unread::Stored(home, version) => self.read_stored(home, version),
        }
        true
    }

    fn read_stored(&self, home: Home, version: u64) {
        let (read, id, folder) = match home {
            Home::Draft(id) => (self.read_draft(id).map(|read| (read, None)), id.to_string(), id.folder()),
            Home::Upload(id) => (
                self.read_upload(id).map(|(read, size)| (read, Some((id, size)))),
                id.to_string(),
                id.to_string(),
            ),
            Home::Server => return,
        };
        let (mut read, size) = read.unwrap_or_else(|why| (vec![Err(BadFile::new(&folder, why))], None));
        if read.iter().all(Result::is_err) {
            read.iter_mut().filter_map(|it| it.as_mut().err()).for_each(|bad| bad.id = Some(id.clone()));
        }
        let mut index = lock(&self.index);
        if index.versions.get(&home) == Some(&version) {
            index.remove(home);
            index.add(home, read);
            index.sizes.extend(size);
        }
    }

    fn read_draft(&self, id: DraftId) -> Result<Read, Refusal> {
        let draft = self.drafts.open(id)?;
        let (design, _) = self.drafts.read_step(id, &draft.steps[draft.at])?;
        let item = Item::new(
            id.to_string(),
            Summary::unrated(&design).rated(&design),
            draft.origin,
            Home::Draft(id),
            None,
        );
        let faults = draft.faults.into_iter().map(|fault| Err(BadFile::new(design.name(), fault)));
        Ok(faults.chain([Ok(item)]).collect())
    }

    fn read_upload(&self, id: UploadId) -> Result<(Read, Size), Refusal> {
        let upload = self.store.read_upload(id)?;
        let bytes = upload.content.len();
        let entries = myomer_formats::list_bytes(upload.content, &upload.name)?.entries;
        let size = Size { bytes, files: entries.len() };
        let mut read = self.read_files(LibraryFolder { path: String::new(), entries }, Home::Upload(id));
        read.extend(upload.fault.map(|fault| Err(BadFile::new(&upload.name, fault))));
        Ok((read, size))
    }

    pub(super) fn read_files(&self, folder: LibraryFolder, home: Home) -> Read {
        folder.files().iter().flat_map(|file| self.read_file(file, home)).collect()
    }

    fn read_file(&self, file: &File, home: Home) -> Read {
        let cache_key = cache::key(file);
        let designs = cache_key.and_then(|key| self.cached(key, file)).map(Ok).unwrap_or_else(|| {
            // Someone waits for an upload's list. Nobody waits for the server's files, which so are converted only once.
            let designs = summarise(file, home == Home::Server)?;
            cache_key.into_iter().for_each(|key| lock(&self.cache).insert(key, designs.clone()));
            Ok(designs)
        });
        let item = |(pick, summary)| Ok(Item { cache_key, ..Item::in_file(file, pick, summary, home) });
        match designs {
            Ok(designs) => designs.into_iter().map(item).collect(),
            Err(why) => vec![Err(BadFile::new(&file.origin, why))],
        }
    }

    fn cached(&self, key: u64, file: &File) -> Option<Designs> {
        let mut cache = lock(&self.cache);
        let designs = cache.get(key)?;
        if !cache.is_verified && !designs.is_empty() && designs.iter().all(|(_, it)| it.rating.is_some()) {
            cache.is_verified = true;
            if summarise(file, true).ok().as_ref() != Some(&designs) {
                cache.clear();
                return None;
            }
        }
        Some(designs)
    }

    pub(super) fn rate(&self, id: &str) {
        let unrated = |item: &Item| item.source.clone().filter(|_| item.row.summary.rating.is_none());
        let Some(source) = lock(&self.index).items.get(id).and_then(unrated) else { return };
        let rated = source.load().map(|(design, _)| Summary::unrated(&design).rated(&design));
        let mut index = lock(&self.index);
        let Some(item) = index.items.get_mut(id) else { return };
        match rated {
            Ok(summary) => {
                item.row.summary.rating = summary.rating;
                if let (Some(key), Source::File(_, pick)) = (item.cache_key, source) {
                    lock(&self.cache).note_rating(key, &pick, &summary);
                }
            }
            // Its file has changed on disk since it was listed.
            Err(why) => {
                let bad = (item.home, BadFile::new(&item.row.origin, why));
                index.items.remove(id);
                index.bad_files.push(bad);
            }
        }
    }
}

fn summarise(file: &File, with_ratings: bool) -> Result<Designs, Refusal> {
    let summarised = file.entry.load().into_iter().map(|(name, loaded)| {
        let (pick, loaded) = (name.strip_prefix(file.entry.name()).unwrap_or_default().to_owned(), loaded?);
        let summary = Summary::of_loaded(&loaded);
        Ok((pick, if with_ratings { summary.rated(&loaded.design) } else { summary }))
    });
    summarised.collect()
}
