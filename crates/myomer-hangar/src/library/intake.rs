//! Files that an owner brings.

use serde::Serialize;
use ts_rs::TS;

use super::index::Size;
use super::item::{BadFile, Home, LibraryFolder};
use super::reading::Library;
use super::search::MOST_BAD_FILES_TOLD;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::store::UploadId;
use crate::sync::lock;

/// The largest file, zip or recording that may be sent.
pub(crate) const MAX_UPLOAD_BYTES: usize = 64 << 20;
/// What one owner may keep, counting each file in a zip.
const MOST_KEPT: Size = Size { bytes: 128 << 20, files: 20_000 };
const LONGEST_NAME: usize = 255;
/// So few designs are rated at once, and do not wait behind a large folder.
const RATED_AT_ONCE: usize = 8;

/// What came of one upload.
#[derive(Debug, Serialize, TS)]
pub struct Intake {
    designs: usize,
    /// The id of the first of them.
    first: Option<String>,
    /// Vehicles and other kinds of unit.
    passed_over: usize,
    bad_count: usize,
    /// The first so many.
    bad_files: Vec<BadFile>,
}

impl Library {
    /// A file is kept if it holds at least one good design.
    pub(crate) fn bring(&self, owner: Owner, name: &str, bytes: &[u8]) -> Result<Intake, Refusal> {
        if name.chars().count() > LONGEST_NAME {
            return Err(Reason::Limit.because(format!("a file's name has at most {LONGEST_NAME} characters")));
        }
        let id = UploadId::new(owner, name, bytes);
        let listing = myomer_formats::list_bytes(bytes.to_vec(), name)?;
        let size = Size { bytes: bytes.len(), files: listing.entries.len() };
        self.check_room(id, size)?;
        let home = Home::Upload(id);
        let read = self.read_files(LibraryFolder { path: String::new(), entries: listing.entries }, home);
        if read.is_empty() {
            return Err(Reason::Invalid.because("there is no mech in it"));
        }
        let ids: Vec<String> = read.iter().flatten().map(|item| item.row.id.clone()).collect();
        let bad_files = read.iter().filter_map(|item| item.as_ref().err()).take(MOST_BAD_FILES_TOLD);
        let intake = Intake {
            designs: ids.len(),
            first: ids.first().cloned(),
            passed_over: listing.other_units,
            bad_count: read.len() - ids.len(),
            bad_files: bad_files.cloned().collect(),
        };
        if !ids.is_empty() {
            self.store.locked(owner, || {
                self.check_room(id, size)?;
                self.store.keep_upload(id, name, bytes)?;
                let mut index = lock(&self.index);
                index.remove(home);
                index.add(home, read);
                index.sizes.insert(id, size);
                index.versions.insert(home, self.store.upload_version(id));
                Ok(())
            })?;
        }
        ids.iter().take(RATED_AT_ONCE).for_each(|id| self.rate(id));
        Ok(intake)
    }

    fn check_room(&self, id: UploadId, size: Size) -> Result<(), Refusal> {
        let index = self.fresh_index();
        let others = index.sizes.iter().filter(|(other, _)| other.owner == id.owner && **other != id);
        let add = |sum: Size, (_, it): (_, &Size)| Size {
            bytes: sum.bytes + it.bytes,
            files: sum.files + it.files,
        };
        let total = others.fold(size, add);
        if total.bytes > MOST_KEPT.bytes || total.files > MOST_KEPT.files {
            let (files, mebibytes) = (MOST_KEPT.files, MOST_KEPT.bytes >> 20);
            return Err(Reason::Limit.because(format!(
                "a seat keeps {files} files and {mebibytes} MiB; remove some, or give them to the server's `--library`"
            )));
        }
        Ok(())
    }
}
