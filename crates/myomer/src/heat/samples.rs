//! Each body's last temperatures, and what is worked out from them: its heat load and its trend.

use super::Heat;
use crate::TICK_SECONDS;
use crate::ids::BodyId;
use crate::reuse::reusable;
use crate::stored::{Fields, Sink, Source, ranges};
use crate::vector::{LANES, Lanes};

/// The heat load is a mean over this many ticks.
pub(super) const SAMPLES: usize = 15;
/// The temperature from which the heat load is full.
const FULL_LOAD: f64 = 1.0 / 0.002;

reusable! {
    /// A row for each of the last ticks, and in that a column for each body.
    pub(super) struct Ring {
        rows: Box<[f64]>,
        width: usize,
        /// The row of the oldest samples.
        pub(super) oldest: u8,
    }
}

impl Ring {
    pub(super) fn empty(width: usize) -> Self {
        Self { rows: vec![0.0; SAMPLES * width].into(), width, oldest: 0 }
    }

    /// Hands out the oldest row to be filled.
    #[inline(always)]
    pub(super) fn next_row(&mut self) -> Row<'_> {
        let newest = usize::from(self.oldest);
        self.oldest = if newest + 1 == SAMPLES { 0 } else { self.oldest + 1 };
        Row(&mut self.rows[newest * self.width..])
    }

    pub(super) fn oldest_row(&self) -> &[f64] {
        &self.rows[usize::from(self.oldest) * self.width..][..self.width]
    }

    #[inline(always)]
    fn column(&self, column: u8) -> [f64; SAMPLES] {
        // No design is wider, and knowing that lets the compiler check the bounds once.
        let width = usize::from(self.width as u16);
        let samples = &self.rows[usize::from(column)..][..=(SAMPLES - 1) * width];
        std::array::from_fn(|row| samples[row * width])
    }
}

/// This tick's row, and those after it.
pub(super) struct Row<'a>(&'a mut [f64]);

impl Row<'_> {
    /// A block's bodies are in its first lanes, so the next block writes over the idle ones.
    #[inline(always)]
    pub(super) fn put(&mut self, temperatures: Lanes, first_column: u8) {
        let first = usize::from(first_column);
        self.0[first..first + LANES].copy_from_slice(&temperatures);
    }
}

/// The key of a body's samples, which do not lie in one place.
pub(crate) struct Samples(pub(crate) BodyId);

impl Fields<Samples> for Heat {
    fn show(&self, Samples(id): Samples, sink: &mut impl Sink) {
        sink.put("samples", &self.ring.column(self.gauges[id].column));
    }

    fn load(&mut self, Samples(id): Samples, source: &mut impl Source) {
        let mut samples = [0.0; SAMPLES];
        source.take("samples", &mut samples, ranges::AMOUNT, false);
        let column = usize::from(self.gauges[id].column);
        self.ring
            .rows
            .chunks_mut(self.ring.width)
            .zip(samples)
            .for_each(|(row, sample)| row[column] = sample);
    }
}

impl Heat {
    #[cold]
    pub(crate) fn heat_load(&self, body: BodyId) -> f64 {
        let samples = self.ring.column(self.gauges[body].column);
        samples.into_iter().map(up_to_full).sum::<f64>() / (FULL_LOAD * SAMPLES as f64)
    }

    /// After phase 6, what the newest sample alone adds to the [`heat_load`](Self::heat_load).
    #[inline(always)]
    pub(crate) fn least_load(&self, body: BodyId) -> f64 {
        up_to_full(self.temperature(body)) / (FULL_LOAD * SAMPLES as f64)
    }

    /// [`heat_load`](Self::heat_load), for a caller that asks after every phase 6. `full_for` counts, from 0, the latest
    /// samples that are known to be full, which spares summing those of a body that stays hot.
    #[inline(always)]
    pub(crate) fn running_load(&self, body: BodyId, full_for: &mut u8) -> f64 {
        if self.temperature(body) < FULL_LOAD {
            *full_for = 0;
        } else if usize::from(*full_for) == SAMPLES {
            return 1.0;
        } else {
            *full_for += 1;
        }
        self.heat_load(body)
    }

    /// Kelvin a second, over the samples held.
    pub(crate) fn trend(&self, body: BodyId) -> f64 {
        let earlier = self.ring.oldest_row()[usize::from(self.gauges[body].column)];
        if earlier == 0.0 {
            0.0
        } else {
            (self.temperature(body) - earlier) / ((SAMPLES - 1) as f64 * TICK_SECONDS)
        }
    }
}

#[inline(always)]
fn up_to_full(sample: f64) -> f64 {
    if sample < FULL_LOAD { sample } else { FULL_LOAD }
}
