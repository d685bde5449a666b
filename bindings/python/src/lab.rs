//! The lab's figures, and tuning.

use myomer_lab::{Analysis, DuelResult, Tuning};
use pyo3::prelude::*;

use crate::call::{error, guarded, with_job};
use crate::design::Design;
use crate::json;

#[pyfunction]
pub(crate) fn analyse(
    py: Python<'_>,
    designs: Vec<Py<Design>>,
    options: &str,
    threads: Option<i64>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Vec<String>> {
    let (designs, options) = (Design::unwrap_all(&designs), json::options(options)?);
    let analyses = with_job(py, threads, progress, |job| myomer_lab::analyse_all(&designs, &options, job))?;
    analyses.into_iter().map(|analysis| json::text(&analysis.map_err(error)?)).collect()
}

#[pyfunction]
pub(crate) fn tune(
    py: Python<'_>,
    design: &Design,
    options: &str,
    threads: Option<i64>,
    progress: Option<Py<PyAny>>,
) -> PyResult<(Design, String)> {
    let options = json::options(options)?;
    let (tuned, tuning) =
        with_job(py, threads, progress, |job| myomer_lab::tune(&design.inner, &options, job))?;
    Ok((Design::of(tuned), json::text(&tuning)?))
}

/// A result of some kind in a sentence.
#[pyfunction]
pub(crate) fn finding(kind: &str, result: &str) -> PyResult<String> {
    guarded(|| match kind {
        "lab" => Ok(json::parse::<Analysis>(result)?.finding()),
        "tune" => Ok(json::parse::<Tuning>(result)?.finding()),
        "duel" => Ok(json::parse::<DuelResult>(result)?.finding()),
        _ => Err(error(format_args!("`{kind}` is no kind of result"))),
    })
}
