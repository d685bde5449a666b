//! Every design that can be opened: the stock, the server's folders, and each owner's files and drafts.

mod cache;
mod index;
mod intake;
mod item;
mod reading;
mod row;
mod search;

pub use intake::Intake;
pub(crate) use intake::MAX_UPLOAD_BYTES;
pub use item::LibraryFolder;
pub(crate) use item::{Home, Source};
pub(crate) use reading::Library;
pub(crate) use row::{Row, Summary};
pub(crate) use search::{Found, Query};
