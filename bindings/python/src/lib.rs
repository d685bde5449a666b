//! `myomer._native`: the private half of the Python module.
//!
//! What users call is written in Python, under `python/myomer`, and `_native.pyi` there declares all that
//! this crate gives it. Structured values cross as JSON text, in the forms that the command line prints, and
//! telemetry as raw columns of floats. `call` has what every entry point shares: errors, the GIL and Ctrl-C.

mod arena;
mod call;
mod contest;
mod design;
mod duels;
mod engineer;
mod files;
mod json;
mod lab;
mod mech;
mod recording;
mod refit;
mod scenario;
mod telemetry;

use pyo3::prelude::*;

/// The error message for a name that is not among `known`, with a suggestion.
#[pyfunction]
fn unknown(name: &str, known: Vec<String>) -> String {
    myomer::UnknownName::new(name, known).to_string()
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("MODEL_VERSION", myomer::MODEL_VERSION)?;
    module.add("TICKS_PER_SECOND", myomer::TICKS_PER_SECOND)?;
    module.add("DECISION_TICKS", myomer_arena::DECISION_TICKS)?;
    module.add("OBSERVATION_LIMIT", duels::LIMIT)?;
    module.add("STOCK", myomer_formats::stock_names())?;
    module.add_class::<design::Design>()?;
    module.add_class::<mech::Mech>()?;
    module.add_class::<engineer::Engineer>()?;
    module.add_class::<scenario::Scenario>()?;
    module.add_class::<arena::Arena>()?;
    module.add_class::<duels::Duel>()?;
    module.add_class::<duels::Duels>()?;
    module.add_class::<contest::Contest>()?;
    module.add_class::<contest::Played>()?;
    module.add_function(wrap_pyfunction!(unknown, module)?)?;
    module.add_function(wrap_pyfunction!(files::collect, module)?)?;
    module.add_function(wrap_pyfunction!(files::import_all, module)?)?;
    module.add_function(wrap_pyfunction!(lab::rate, module)?)?;
    module.add_function(wrap_pyfunction!(lab::analyse, module)?)?;
    module.add_function(wrap_pyfunction!(lab::tune, module)?)?;
    module.add_function(wrap_pyfunction!(lab::finding, module)?)?;
    module.add_function(wrap_pyfunction!(lab::report, module)?)?;
    module.add_function(wrap_pyfunction!(recording::describe_recording, module)?)?;
    module.add_function(wrap_pyfunction!(recording::verify_recording, module)?)?;
    module.add_function(wrap_pyfunction!(recording::report_recording, module)?)?;
    module.add_function(wrap_pyfunction!(recording::recorded_events, module)?)?;
    module.add_function(wrap_pyfunction!(recording::recorded_paths, module)?)?;
    module.add_function(wrap_pyfunction!(recording::recorded_samples, module)?)?;
    module.add_function(wrap_pyfunction!(refit::record_sheet, module)?)?;
    module.add_function(wrap_pyfunction!(refit::equipment, module)?)?;
    module.add_function(wrap_pyfunction!(refit::apply, module)?)?;
    Ok(())
}
