//! The layout and format of the hangar's files, which docs/formats.md gives.
//!
//! The storage is the only truth: each change reads what is there under a lock, and replaces a file in one step. So a
//! crash loses no finished work, and two servers can share a folder.

mod drafts;
mod files;
mod uploads;

pub(crate) use drafts::{Draft, DraftId, Drafts, Step};
pub(crate) use files::Store;
pub(crate) use uploads::UploadId;
