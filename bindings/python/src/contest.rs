//! Duels and round robins: whole, or batch by batch for Dask.

use myomer_lab::Batch;
use pyo3::prelude::*;

use crate::call::{detached, error, guarded, with_job};
use crate::design::Design;
use crate::json;

#[pyclass(frozen, module = "myomer._native")]
pub(crate) struct Contest(myomer_lab::Contest);

#[pymethods]
impl Contest {
    #[staticmethod]
    fn between(designs: Vec<Py<Design>>, options: &str) -> PyResult<Self> {
        let designs = Design::unwrap_all(&designs);
        guarded(|| myomer_lab::Contest::new(designs, json::options(options)?).map(Self).map_err(error))
    }

    #[getter]
    fn fights(&self) -> u64 {
        self.0.fights()
    }

    fn run(&self, py: Python<'_>, threads: Option<i64>, progress: Option<Py<PyAny>>) -> PyResult<String> {
        json::text(&with_job(py, threads, progress, |job| self.0.run(job))?)
    }

    /// The batch of these fights, played on one thread.
    fn play(&self, py: Python<'_>, start: u64, stop: u64, progress: Py<PyAny>) -> PyResult<String> {
        json::text(&with_job(py, Some(1), Some(progress), |job| self.0.play(start..stop, job))?)
    }
}

/// The fights of a contest that have been counted so far.
#[pyclass(module = "myomer._native")]
pub(crate) struct Played {
    contest: Py<Contest>,
    total: Batch,
}

#[pymethods]
impl Played {
    #[staticmethod]
    fn none_of(contest: Py<Contest>) -> Self {
        Self { total: contest.get().0.empty_batch(), contest }
    }

    #[getter]
    fn count(&self) -> u64 {
        self.total.played()
    }

    fn merge(&mut self, py: Python<'_>, batch: &[u8]) -> PyResult<()> {
        detached(py, || self.total.merge(&serde_json::from_slice(batch).map_err(error)?).map_err(error))
    }

    /// The fights to play next. It refuses a total that does not fit the contest.
    fn remaining(&self, py: Python<'_>) -> PyResult<Vec<(u64, u64)>> {
        let ranges = detached(py, || self.contest.get().0.remaining(&self.total).map_err(error))?;
        Ok(ranges.into_iter().map(|range| (range.start, range.end)).collect())
    }

    fn save(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || json::text(&self.total))
    }

    fn result(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || json::text(&self.contest.get().0.result(&self.total).map_err(error)?))
    }
}
