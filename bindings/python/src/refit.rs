//! Changing an imported design's record sheet.

use myomer_formats::refit::{self, Change, Fit, RecordSheet};
use pyo3::prelude::*;

use crate::call::{detached, guarded, value_error};
use crate::design::Design;
use crate::json;

#[pyfunction]
pub(crate) fn record_sheet(design: &Design) -> PyResult<String> {
    guarded(|| json::text(&RecordSheet::of(&design.inner).map_err(value_error)?))
}

#[pyfunction]
pub(crate) fn equipment(design: &Design) -> PyResult<String> {
    guarded(|| json::text(&RecordSheet::of(&design.inner).map_err(value_error)?.equipment()))
}

#[pyfunction]
#[pyo3(name = "refit")]
pub(crate) fn apply(
    py: Python<'_>,
    design: &Design,
    remove: Vec<String>,
    add: Vec<String>,
    rewire: bool,
    update: bool,
    force: bool,
) -> PyResult<(Design, String)> {
    let changes: Vec<_> = remove
        .into_iter()
        .map(Change::remove)
        .chain(add.into_iter().map(Change::add))
        .chain(rewire.then_some(Change::Rewire))
        .chain(update.then_some(Change::Update))
        .collect();
    let fit = if force { Fit::Waived } else { Fit::Required };
    detached(py, || {
        let refit = refit::apply(&design.inner, &changes, fit).map_err(value_error)?;
        Ok((Design::new(refit.design.clone(), &refit.warnings), json::text(&refit)?))
    })
}
