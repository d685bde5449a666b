//! Going back in a fight, and telling two fights apart.

use std::sync::Arc;

use myomer::{Digest, Snapshot};
use xxhash_rust::xxh64::Xxh64;

use crate::Arena;
use crate::arena::{Fixed, Play};

/// A whole fight at one tick, in memory.
#[derive(Clone, Debug)]
pub struct ArenaSnapshot {
    fixed: Arc<Fixed>,
    mechs: Vec<Snapshot>,
    play: Play,
}

impl Arena {
    /// Copies the fight: mechs, shots in flight, bots and scores.
    pub fn snapshot(&self) -> ArenaSnapshot {
        let mechs = self.mechs.iter().map(|mech| mech.snapshot()).collect();
        ArenaSnapshot { fixed: self.fixed.clone(), mechs, play: self.play.clone() }
    }

    /// Returns to a snapshot.
    ///
    /// # Panics
    /// If the snapshot is not of this arena or of a clone of it.
    pub fn restore(&mut self, snapshot: &ArenaSnapshot) {
        assert!(Arc::ptr_eq(&self.fixed, &snapshot.fixed), "the snapshot is of another arena");
        for (mech, saved) in self.mechs.iter_mut().zip(&snapshot.mechs) {
            mech.restore(saved).expect("an arena's designs never change");
        }
        self.play.clone_from(&snapshot.play);
        self.events.clear();
        self.commands.clear();
    }

    /// A hash of the mechs, the shots in flight and the scores. What a bot has in mind is no part of it.
    pub fn digest(&self) -> Digest {
        let mut hasher = Xxh64::new(0);
        let mut hash = |word: u64| hasher.update(&word.to_le_bytes());
        for (mech, seat) in self.mechs.iter().zip(&self.play.seats) {
            [mech.digest().0, seat.gunnery.peek(), (seat.score.points + 0.0).to_bits()]
                .into_iter()
                .for_each(&mut hash);
        }
        for projectile in self.projectiles() {
            let numbers = projectile
                .position()
                .into_iter()
                .chain(projectile.velocity())
                .chain([projectile.shot().damage]);
            numbers.for_each(|number| hash((number + 0.0).to_bits()));
        }
        Digest(hasher.digest())
    }
}
