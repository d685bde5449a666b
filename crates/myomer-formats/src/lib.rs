//! Bytes to a [`Design`](myomer::Design), and back.
//!
//! [`load`] takes a stock name or a path, and [`from_bytes`] the content of a file in any format that Myomer
//! reads. A refusal is an [`Error`] that lists every fault with its line. [`to_toml`] writes a design file, and
//! [`rewrite_toml`] a changed one over its old text. [`list`] finds the designs in a folder or a zip, and
//! [`refit`] changes the record sheet of an imported one.
//!
//! ```
//! let design = myomer_formats::load("black-hawk", ".")?.design;
//! let text = myomer_formats::to_toml(&design);
//! assert_eq!(myomer_formats::from_bytes(text.as_bytes(), "copy.toml")?.design, design);
//! # Ok::<(), myomer_formats::Error>(())
//! ```

mod design_file;
mod diagnostic;
#[doc(hidden)]
pub mod document;
mod error;
mod file;
pub mod import;
mod listing;
mod load;
mod loaded;
mod location;
pub mod refit;
mod save;
mod stock;
mod stream;
mod text;

pub use design_file::{design_schema, to_toml};
pub use diagnostic::{Diagnostic, Severity};
pub use error::Error;
pub use file::MAX_FILE_BYTES;
pub use listing::{Entry, Listing, list, list_bytes};
#[doc(hidden)]
pub use listing::{MAX_ZIP_BYTES, is_zip};
pub use load::{from_bytes, load};
pub use loaded::Loaded;
pub use location::Location;
pub use save::rewrite_toml;
pub use stock::{stock, stock_names};
#[doc(hidden)]
pub use stream::is_stream;
pub use stream::{PackedField, PackedRecord, inspect, pack, unpack};
