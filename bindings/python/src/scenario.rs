//! Scenarios, which Python holds as the table of their file and a design for each mech.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use myomer::ticks;
use myomer_arena::{Arena, ArenaEvent, Landform, Recorder, Tally};
use myomer_formats::document;
use myomer_json::without_place;
use pyo3::prelude::*;
use serde_json::Value as Json;

use crate::call::{detached, error, file_error, repeat, unknown_name, value_error};
use crate::design::Design;
use crate::json;
use crate::telemetry::{Column, Source, Telemetry};

/// As Python objects they take about a gigabyte.
pub(crate) const MOST_EVENTS: usize = 1_000_000;

#[pyclass(frozen, module = "myomer._native")]
pub(crate) struct Scenario {
    inner: myomer_arena::Scenario,
    #[pyo3(get)]
    warnings: Vec<String>,
}

pub(crate) fn parse_seed(digits: &str) -> PyResult<u64> {
    let most = u64::MAX;
    digits
        .parse()
        .map_err(|_| error(format_args!("`seed` must be a whole number from 0 to {most}, not {digits}")))
}

impl Scenario {
    /// Under its own seed, or under another.
    pub(crate) fn seeded(&self, seed: Option<&str>) -> PyResult<myomer_arena::Scenario> {
        let mut scenario = self.inner.clone();
        scenario.seed = seed.map_or(Ok(scenario.seed), parse_seed)?;
        Ok(scenario)
    }
}

/// The summary, the events, the telemetry and the recording.
type Run = (String, Vec<String>, Vec<Column>, Option<Vec<u8>>);

#[pymethods]
impl Scenario {
    /// Checks a scenario's table, in which each `design` is a place in `designs`, as text.
    #[staticmethod]
    fn from_table(py: Python<'_>, table: &str, designs: Vec<Py<Design>>) -> PyResult<Self> {
        let designs = (0..).map(|at: usize| at.to_string()).zip(Design::unwrap_all(&designs)).collect();
        detached(py, || {
            let text = json::to_toml(table)?;
            let loaded = myomer_arena::Scenario::from_bytes_with(text.as_bytes(), "scenario", ".", designs)
                .map_err(value_error)?;
            Ok(Self { inner: loaded.scenario, warnings: loaded.warnings.iter().map(without_place).collect() })
        })
    }

    /// Checks a file or a built-in, and gives its table too, with each design by the name that the table has for it.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<(Self, String, BTreeMap<String, Design>)> {
        detached(py, || {
            let (name, folder) = (path.display().to_string(), path.parent().unwrap_or(Path::new(".")));
            let loaded = myomer_arena::Scenario::load(&path).map_err(file_error)?;
            let text = match myomer_arena::Scenario::built_in_text(&name).filter(|_| !path.is_file()) {
                Some(text) => text.to_owned(),
                None => {
                    let bytes = document::read_file(&path).map_err(file_error)?;
                    document::decode(&bytes, &name).map_err(file_error)?.to_string()
                }
            };
            let mut table: Json = toml::from_str(&text).map_err(error)?;
            // A changed copy is read with no folder, and has to find the heightmap again.
            if let Some(Json::String(ground)) = table.pointer_mut("/arena/ground")
                && ground.parse::<Landform>().is_err()
            {
                *ground = std::path::absolute(folder.join(&*ground))?.display().to_string();
            }
            let mechs = table["mech"].as_array().into_iter().flatten();
            let names: BTreeSet<&str> = mechs.filter_map(|mech| mech["design"].as_str()).collect();
            let design = |name: &str| {
                Ok((
                    name.to_owned(),
                    Design::of(myomer_formats::load(name, folder).map_err(file_error)?.design),
                ))
            };
            let designs = names.into_iter().map(design).collect::<PyResult<_>>()?;
            let warnings = loaded.warnings.iter().map(ToString::to_string).collect();
            Ok((Self { inner: loaded.scenario, warnings }, json::text(&table)?, designs))
        })
    }

    fn equals(&self, other: &Self) -> bool {
        self.inner == other.inner
    }

    /// The design of each mech.
    fn run(
        &self,
        py: Python<'_>,
        seed: Option<&str>,
        watch: Vec<String>,
        every: Option<f64>,
        keep_events: bool,
        record: bool,
    ) -> PyResult<Run> {
        let scenario = self.seeded(seed)?;
        let (mut arena, mut tally, mut telemetry) = detached(py, || {
            let arena = Arena::new(&scenario).map_err(error)?;
            let telemetry =
                Telemetry::new(sources(&arena, &watch)?, every, arena.mechs(), 0, ticks(scenario.duration))?;
            let tally = Tally::new(&arena);
            Ok((arena, tally, telemetry))
        })?;
        let mut recorder = record.then(|| Recorder::new(Vec::new(), &arena)).transpose().map_err(error)?;
        let mut events: Vec<ArenaEvent> = Vec::new();
        repeat(py, || {
            if arena.is_over() {
                return Ok(false);
            }
            arena.step();
            tally.observe(&arena);
            telemetry.observe(arena.mechs(), arena.tick());
            recorder.iter_mut().try_for_each(|recorder| recorder.record(&arena, &tally)).map_err(error)?;
            if keep_events {
                events.extend(arena.events());
            }
            if events.len() > MOST_EVENTS {
                let limit = format!("the run is past the limit of {MOST_EVENTS} events");
                return Err(error(format_args!("{limit}; pass `events=False`")));
            }
            Ok(true)
        })?;
        let mut lines = Vec::new();
        repeat(py, || {
            lines.extend(events.get(lines.len()).map(|event| event.to_json(&arena).to_string()));
            Ok(lines.len() < events.len())
        })?;
        let recording =
            recorder.map(|recorder| recorder.finish(&arena, &tally)).transpose().map_err(error)?;
        let summary = detached(py, || json::text(&tally.summary(&arena)))?;
        Ok((summary, lines, telemetry.into_columns(py), recording))
    }
}

fn sources(arena: &Arena, watch: &[String]) -> PyResult<Vec<Source>> {
    if watch.is_empty() {
        return Ok(Vec::new());
    }
    let columns = arena.columns(watch).map_err(unknown_name)?.into_iter();
    Ok(columns.map(|it| Source { path: it.path, mech: it.mech as usize, attribute: it.attribute }).collect())
}
