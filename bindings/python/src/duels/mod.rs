//! Duels for learning agents, with rows of floats in and out. `myomer.envs` dresses them for Gymnasium.

mod controls;
mod duel;
mod gauges;

use std::collections::BTreeMap;

use myomer_arena::Arena;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use rayon::prelude::*;

use crate::call::{detached, error, guarded};
use crate::scenario::Scenario;
pub(crate) use gauges::LIMIT;

type Bytes<'py> = Bound<'py, PyByteArray>;

/// One duel, with an agent in its first seat or in both.
#[pyclass(module = "myomer._native")]
pub(crate) struct Duel(duel::Duel);

#[pymethods]
impl Duel {
    #[staticmethod]
    fn of(scenario: &Scenario, agents: usize, controls: Vec<String>, ticks: u32) -> PyResult<Self> {
        guarded(|| {
            let arena = Arena::new(&scenario.seeded(None)?).map_err(error)?;
            duel::Duel::new(arena, agents, &controls, ticks).map(Self)
        })
    }

    /// Those of a seat's observation, and of its action.
    fn names(&self, seat: usize) -> (Vec<String>, Vec<String>) {
        let seat = &self.0.seats[seat];
        (seat.gauges.names.clone(), seat.control_names.clone())
    }

    fn reset(&mut self, seed: u64) {
        self.0.reset(seed);
    }

    /// Takes an action for each seat. Gives whether it has ended in a death, and whether by the clock.
    fn step(&mut self, first: &[u8], second: Option<&[u8]>) -> PyResult<(bool, bool)> {
        guarded(|| {
            let first = self.0.seats[0].actions(first, 1)?;
            let second = second.map(|bytes| self.0.seats[1].actions(bytes, 1)).transpose()?;
            [first].into_iter().chain(second).enumerate().for_each(|(seat, row)| self.0.act(seat, row));
            self.0.advance();
            Ok(self.0.ending())
        })
    }

    /// A seat's observation, its reward since the last call, and its outcome.
    fn collect<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<(Bytes<'py>, f64, i8)> {
        let length = self.0.seats[seat].gauges.names.len() * size_of::<f32>();
        let row = PyByteArray::new_with(py, length, |bytes| {
            self.0.observe(seat, bytes.as_chunks_mut().0);
            Ok(())
        })?;
        Ok((row, self.0.collect_reward(seat), self.0.outcome(seat)))
    }
}

/// What follows each row's observation: reward, outcome, terminated and truncated.
const RESULTS: usize = 4;

/// Many duels of one agent, stepped together.
#[pyclass(module = "myomer._native")]
pub(crate) struct Duels {
    duels: Vec<duel::Duel>,
    /// None for the calling thread alone.
    pool: Option<rayon::ThreadPool>,
    rows: Vec<[u8; 4]>,
}

impl Duels {
    /// Moves each duel on, by its place, and gives a row for each.
    fn each<'py>(
        &mut self,
        py: Python<'py>,
        work: impl Fn(usize, &mut duel::Duel) + Sync,
    ) -> PyResult<Bytes<'py>> {
        let width = self.rows.len() / self.duels.len();
        let one = |(at, (duel, row)): (usize, (&mut duel::Duel, &mut [[u8; 4]]))| {
            work(at, duel);
            let (observation, results) = row.split_at_mut(width - RESULTS);
            duel.observe(0, observation);
            let (terminated, truncated) = duel.ending();
            let values =
                [duel.collect_reward(0) as f32, duel.outcome(0).into(), terminated.into(), truncated.into()];
            results.copy_from_slice(&values.map(f32::to_ne_bytes));
        };
        let Self { duels, pool, rows } = self;
        detached(py, || {
            match pool {
                Some(pool) => {
                    pool.install(|| {
                        duels.par_iter_mut().zip(rows.par_chunks_mut(width)).enumerate().for_each(one)
                    });
                }
                None => duels.iter_mut().zip(rows.chunks_mut(width)).enumerate().for_each(one),
            }
            Ok(())
        })?;
        Ok(PyByteArray::new(py, self.rows.as_flattened()))
    }
}

#[pymethods]
impl Duels {
    #[staticmethod]
    fn like(duel: &Duel, count: usize, threads: Option<usize>) -> PyResult<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
        let pool = (threads != Some(1)).then(|| builder.build()).transpose().map_err(error)?;
        let width = duel.0.seats[0].gauges.names.len() + RESULTS;
        Ok(Self { duels: vec![duel.0.clone(); count], pool, rows: vec![[0; 4]; count * width] })
    }

    /// `starts` has the seed of each duel that is to start again, by its place.
    fn reset<'py>(&mut self, py: Python<'py>, starts: BTreeMap<usize, u64>) -> PyResult<Bytes<'py>> {
        self.each(py, |at, duel| starts.get(&at).into_iter().for_each(|seed| duel.reset(*seed)))
    }

    /// A duel that has a seed in `starts` starts again instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[u8],
        starts: BTreeMap<usize, u64>,
    ) -> PyResult<Bytes<'py>> {
        let count = self.duels.len();
        let actions = self.duels[0].seats[0].actions(actions, count)?;
        let width = actions.len() / count;
        self.each(py, |at, duel| match starts.get(&at) {
            Some(seed) => duel.reset(*seed),
            None => {
                duel.act(0, &actions[at * width..][..width]);
                duel.advance();
            }
        })
    }
}
