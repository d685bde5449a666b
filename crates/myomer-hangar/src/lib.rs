//! The hangar: a library of designs, edits with undo, duels, tuning and recordings.
//!
//! Only the server and the site call this crate, so it is hidden from the docs and none of it is promised. It has no
//! socket, clock, thread or file. A [`Hangar`] answers an [`Owner`]'s requests, keeps their work in a [`Storage`],
//! and hands long work back to its host.
//!
//! # Layout
//!
//! From the ground up: `store` lays each owner's files and drafts out in the storage. `library` lists and searches
//! those, the stock and the server's own. `edit` changes a design, `view` describes one to the page, and `editor` joins
//! these four. `trial` holds duels and tuning, `flights` what each seat flies, and `viewer` its open recording.
//! `hangar` routes requests to them all.

#![doc(hidden)]
#![allow(missing_docs, reason = "the crate has no public API")]
#![forbid(unsafe_code)]

mod design_text;
mod edit;
mod editor;
mod flights;
mod hangar;
mod library;
mod owner;
mod refusal;
mod request;
mod searchable;
mod stamp;
mod storage;
mod store;
mod sync;
mod titles;
mod trial;
mod view;
mod viewer;

pub use flights::Flight;
pub use hangar::{Hangar, Setup, check_length, most_bytes};
pub use library::{Intake, LibraryFolder};
pub use owner::Owner;
pub use refusal::{Reason, Refusal};
pub use request::{Answers, Request};
pub use storage::{MemoryStorage, Storage};
pub use trial::{Trial, TrialResult};
