//! What an edit gives.

use myomer::Design;

pub(crate) struct Edited {
    pub(crate) design: Design,
    pub(crate) words: String,
    /// What is doubtful about the result.
    pub(crate) notes: Vec<String>,
}

impl Edited {
    pub(crate) fn new(design: Design, words: String) -> Self {
        Self { notes: design.warnings().iter().map(ToString::to_string).collect(), design, words }
    }
}
