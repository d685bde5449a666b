//! Why the lab turned a call down.

use myomer::design::Range;

/// Why the lab turned a call down.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An option is out of range, or makes no sense.
    #[error("`{name}` {objection}")]
    #[non_exhaustive]
    BadOption {
        /// The option, as its field spells it.
        name: &'static str,
        /// What is wrong with it.
        objection: String,
    },
    /// A design cannot be tried as asked.
    #[error("{0}")]
    BadDesign(String),
    /// A batch of fights does not belong here.
    #[error("{0}")]
    BadBatch(String),
}

impl Error {
    pub(crate) fn option(name: &'static str, objection: impl Into<String>) -> Self {
        Self::BadOption { name, objection: objection.into() }
    }
}

pub(crate) fn within(name: &'static str, range: Range, value: f64) -> Result<(), Error> {
    range.objection(value).map_or(Ok(()), |objection| Err(Error::option(name, objection)))
}
