//! A design with one subsystem of each kind, and ways to spoil it.

use myomer::Design;
use myomer::design::Table;
use myomer_formats::refit::{self, Change, Fit, Refit};
use myomer_formats::{Diagnostic, Error, from_bytes};

pub(crate) const LAMPLIGHTER: &str = include_str!("../../../../examples/import/lamplighter.mtf");
pub(crate) const HERON: &str = include_str!("../../../../examples/import/marsh-heron.ssw");
pub(crate) const TEXT: &str = include_str!("../frozen/v1/design.toml");

#[track_caller]
pub(crate) fn read(bytes: impl AsRef<[u8]>) -> Design {
    from_bytes(bytes.as_ref(), "d.toml").unwrap().design
}

/// The text of a file in `fixtures/cases`.
pub(crate) fn case(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn refit(design: &Design, remove: &[&str], add: &[&str]) -> Result<Refit, Error> {
    let changes = add.iter().copied().map(Change::add).chain(remove.iter().copied().map(Change::remove));
    refit::apply(design, &changes.collect::<Vec<_>>(), Fit::Required)
}

#[track_caller]
pub(crate) fn table<'a>(design: &'a Design, part: &str) -> &'a Table {
    design.table(design.part(part).unwrap())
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
