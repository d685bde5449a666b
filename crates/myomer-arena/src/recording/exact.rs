//! What a new simulation can add to a recording's seconds: samples that are not rounded, and every tick between them.

use std::io::Read;

use super::RecordingError;
use super::read::{Recording, Second};
use super::replay::{Move, Replay, unplayable};
use crate::Arena;

impl<R: Read> Recording<R> {
    /// Its seconds, with the exact values in `samples` for as long as simulating it again gives the recorded digests.
    ///
    /// From there on, as after a change to the model, they are the stored ones. Call it before reading any second.
    pub fn exact_seconds(mut self) -> impl Iterator<Item = Result<Second, RecordingError>> {
        let mut replay = self.replay();
        std::iter::from_fn(move || {
            let mut second = self.next_simulated(&mut replay, |_| {})?;
            if let (Ok(second), Some(replay)) = (&mut second, &replay) {
                self.replace_samples(replay, second);
            }
            Some(second)
        })
    }

    /// Its seconds as stored. Meanwhile `watch` sees a new simulation at the start and after each tick, for as long as that
    /// gives the recorded digests. Call it before reading any second.
    pub fn watched_seconds(
        &mut self,
        mut watch: impl FnMut(&Arena),
    ) -> impl Iterator<Item = Result<Second, RecordingError>> {
        let mut replay = self.replay().inspect(|replay| watch(&replay.arena));
        std::iter::from_fn(move || self.next_simulated(&mut replay, &mut watch))
    }

    fn replay(&self) -> Option<Replay> {
        (self.model_version() == myomer::MODEL_VERSION).then(|| Replay::new(self).ok())?
    }

    /// Drops the replay once it comes out differently.
    fn next_simulated(
        &mut self,
        replay: &mut Option<Replay>,
        mut watch: impl FnMut(&Arena),
    ) -> Option<Result<Second, RecordingError>> {
        let follow = |arena: &Arena, made| {
            match made {
                Move::Stepped { agrees: false } => return Err(unplayable("it comes out differently")),
                Move::Stepped { agrees: true } => watch(arena),
                Move::Joined(_) | Move::Commanded(..) => {}
            }
            Ok(())
        };
        Some(self.next()?.inspect(|second| drop(replay.take_if(|it| it.play(self, second, follow).is_err()))))
    }

    fn replace_samples(&self, replay: &Replay, second: &mut Second) {
        for ((recorded, sample), mech) in
            self.mechs().iter().zip(&mut second.samples).zip(replay.arena.mechs())
        {
            for (stored, value) in recorded.attributes().iter().zip(sample) {
                *value =
                    mech.design().attribute(&stored.path).map_or(*value, |attribute| mech.number(attribute));
            }
        }
    }
}
