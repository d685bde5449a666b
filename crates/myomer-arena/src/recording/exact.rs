//! A recording's seconds with samples that are not rounded, where a new simulation can give them.

use std::io::Read;

use super::RecordingError;
use super::read::{Recording, Second};
use super::replay::{Move, Replay, unplayable};

impl<R: Read> Recording<R> {
    /// Its seconds, with the exact values in `samples` for as long as simulating it again gives the recorded digests.
    ///
    /// From there on, as after a change to the model, they are the stored ones. Call it before reading any second.
    pub fn exact_seconds(mut self) -> impl Iterator<Item = Result<Second, RecordingError>> {
        let mut replay = Replay::new(&self).ok().filter(|_| self.model_version() == myomer::MODEL_VERSION);
        std::iter::from_fn(move || {
            let mut second = match self.next()? {
                Ok(second) => second,
                Err(error) => return Some(Err(error)),
            };
            replay.take_if(|replay| self.replace_samples(replay, &mut second).is_err());
            Some(Ok(second))
        })
    }

    fn replace_samples(&self, replay: &mut Replay, second: &mut Second) -> Result<(), RecordingError> {
        replay.play(self, second, |_, made| match made {
            Move::Stepped { agrees: false } => Err(unplayable("it comes out differently")),
            _ => Ok(()),
        })?;
        for ((recorded, sample), mech) in
            self.mechs().iter().zip(&mut second.samples).zip(replay.arena.mechs())
        {
            for (stored, value) in recorded.attributes().iter().zip(sample) {
                *value =
                    mech.design().attribute(&stored.path).map_or(*value, |attribute| mech.number(attribute));
            }
        }
        Ok(())
    }
}
