//! Compares a new simulation with a recording.

use std::io::Read;

use super::replay::{Move, Replay};
use super::{Recording, RecordingError, Second};
use crate::Arena;

/// What simulating a recording again came to.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Verified {
    /// The ticks that came out the same.
    pub ticks: u64,
    /// Where it first differs, if it does.
    pub divergence: Option<Divergence>,
}

/// Where a new simulation parts from a recording.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Divergence {
    /// The first tick after which the digest or a sample differs.
    pub tick: u64,
    /// The tick of the next sample.
    pub sample_tick: u64,
    /// The attributes that differ there.
    pub attributes: Vec<Difference>,
}

/// An attribute that a new simulation does not reproduce.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// `MECH/PART/ATTRIBUTE`.
    pub path: String,
    /// Its value in the recording.
    pub recorded: String,
    /// Its value in the new simulation.
    pub now: String,
}

impl<R: Read> Recording<R> {
    /// Simulates it again, up to the first sample after a difference. Call it before reading any second.
    ///
    /// The recorded commands stand in for scripts, bots and people alike, so a change to a bot is no difference.
    pub fn verify(&mut self) -> Result<Verified, RecordingError> {
        let (mut replay, mut first_differing) = (Replay::new(self)?, None);
        while let Some(second) = self.next().transpose()? {
            replay.play(self, &second, |arena, made| {
                if matches!(made, Move::Stepped { agrees: false }) {
                    first_differing.get_or_insert(arena.tick());
                }
                Ok(())
            })?;
            let attributes = self.differences(&replay.arena, &second);
            if let Some(tick) = first_differing.or((!attributes.is_empty()).then_some(second.tick)) {
                let divergence = Divergence { tick, sample_tick: second.tick, attributes };
                return Ok(Verified { ticks: tick.saturating_sub(1), divergence: Some(divergence) });
            }
        }
        Ok(Verified { ticks: replay.arena.tick(), divergence: None })
    }

    fn differences(&self, arena: &Arena, second: &Second) -> Vec<Difference> {
        let mut differences = Vec::new();
        for ((recorded, sample), mech) in self.mechs().iter().zip(&second.samples).zip(arena.mechs()) {
            for (stored, then) in recorded.attributes().iter().zip(sample) {
                // Another release may have other attributes, or have them in another order.
                let Ok(attribute) = mech.design().attribute(&stored.path) else { continue };
                let now = stored.rounded(mech.number(attribute));
                if now != *then {
                    differences.push(Difference {
                        path: format!("{}/{}", recorded.name(), stored.path),
                        recorded: stored.word(*then).map_or_else(|| then.to_string(), str::to_owned),
                        now: attribute.info().values.reading(now).to_string(),
                    });
                }
            }
        }
        differences
    }
}
