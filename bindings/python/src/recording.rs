//! Recordings, which Python holds as their bytes.

use myomer::seconds;
use myomer_arena::{Arena, Entrant, Recording, RecordingError, Scenario};
use myomer_lab::report::RunReport;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use serde_json::json;

use crate::call::{detached, error, file_error, repeat, unknown_name};
use crate::json;
use crate::scenario::MOST_EVENTS;
use crate::telemetry::MOST_VALUES;

fn read<T: Send>(
    py: Python<'_>,
    data: &[u8],
    work: impl FnOnce(&mut Recording<&[u8]>) -> Result<T, RecordingError> + Send,
) -> PyResult<T> {
    detached(py, || Recording::open(data).and_then(|mut recording| work(&mut recording)).map_err(file_error))
}

/// The model's version, the summary, and the attributes of each mech.
#[pyfunction]
pub(crate) fn describe_recording(py: Python<'_>, data: &[u8]) -> PyResult<String> {
    read(py, data, |recording| {
        let summary = recording.summary()?;
        let mechs: Vec<_> = recording.mechs().iter().map(|mech| (mech.name(), mech.attributes())).collect();
        let (model, complete) = (recording.model_version(), recording.is_complete());
        Ok(json!({ "model": model, "complete": complete, "summary": summary, "mechs": mechs }).to_string())
    })
}

#[pyfunction]
pub(crate) fn verify_recording(py: Python<'_>, data: &[u8]) -> PyResult<String> {
    json::text(&read(py, data, |recording| recording.verify())?)
}

#[pyfunction]
pub(crate) fn report_recording(py: Python<'_>, data: &[u8]) -> PyResult<String> {
    read(py, data, |recording| Ok(RunReport::read(recording)?.html(&recording.summary()?)))
}

#[pyfunction]
pub(crate) fn recorded_events(py: Python<'_>, data: &[u8]) -> PyResult<Vec<String>> {
    let (mut recording, mut lines) = (Recording::open(data).map_err(file_error)?, Vec::new());
    repeat(py, || {
        let Some(second) = recording.next().transpose().map_err(file_error)? else { return Ok(false) };
        lines.extend(second.event_lines().map(str::to_owned));
        if lines.len() > MOST_EVENTS {
            return Err(error(format_args!("the recording is past the limit of {MOST_EVENTS} events")));
        }
        Ok(true)
    })?;
    Ok(lines)
}

/// The paths that the patterns match, as they do in a run.
#[pyfunction]
pub(crate) fn recorded_paths(py: Python<'_>, data: &[u8], patterns: Vec<String>) -> PyResult<Vec<String>> {
    // Only the whole recording tells who joined.
    let mechs = read(py, data, |recording| recording.summary().map(|_| recording.mechs().to_vec()))?;
    let mut scenario = Scenario::new(1.0);
    for mech in mechs {
        scenario.mechs.push(Entrant::new(mech.name(), &mech.design().map_err(file_error)?));
    }
    let columns = Arena::new(&scenario).map_err(file_error)?.columns(&patterns).map_err(unknown_name)?;
    Ok(columns.into_iter().map(|column| column.path).collect())
}

/// Rows of floats: the time, then each attribute that is asked for by its mech and its place. NaN before a mech joins.
#[pyfunction]
pub(crate) fn recorded_samples(
    py: Python<'_>,
    data: &[u8],
    columns: Vec<(usize, usize)>,
) -> PyResult<Py<PyByteArray>> {
    let (mut recording, mut floats) =
        (Recording::open(data).map_err(file_error)?.exact_seconds(), Vec::new());
    repeat(py, || {
        let Some(second) = recording.next().transpose().map_err(file_error)? else { return Ok(false) };
        let sample = |(mech, place): &(usize, usize)| second.samples.get(*mech)?.get(*place).copied();
        floats.extend(seconds(second.tick).to_ne_bytes());
        floats.extend(columns.iter().flat_map(|column| sample(column).unwrap_or(f64::NAN).to_ne_bytes()));
        if (floats.len() / size_of::<f64>()) as u64 > MOST_VALUES {
            return Err(error(format_args!(
                "that is past the limit of {MOST_VALUES} values; narrow `watch`"
            )));
        }
        Ok(true)
    })?;
    Ok(PyByteArray::new(py, &floats).unbind())
}
