//! A design with one subsystem of each kind, and ways to spoil it.

use myomer::Design;
use myomer_formats::{Diagnostic, from_bytes};

pub(crate) const TEXT: &str = include_str!("../frozen/v1/design.toml");

#[track_caller]
pub(crate) fn read(bytes: impl AsRef<[u8]>) -> Design {
    from_bytes(bytes.as_ref(), "d.toml").unwrap().design
}

pub(crate) fn design() -> Design {
    read(TEXT)
}

/// The text with the first of each `old` replaced.
#[track_caller]
pub(crate) fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(TEXT.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "the sample has no `{old}`");
        text.replacen(old, new, 1)
    })
}

/// The errors and warnings of a file that must be refused.
#[track_caller]
pub(crate) fn faults(bytes: impl AsRef<[u8]>) -> Vec<Diagnostic> {
    from_bytes(bytes.as_ref(), "d.toml").map(drop).unwrap_err().diagnostics().to_vec()
}

#[track_caller]
pub(crate) fn assert_says(report: &impl ToString, words: &str) {
    let report = report.to_string();
    assert!(report.contains(words), "no `{words}` in:\n{report}");
}
