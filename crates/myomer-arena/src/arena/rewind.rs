//! Going back in a fight, and telling two fights apart.

use std::sync::Arc;

use myomer::Digest;

use super::setup::spawn_all;
use super::{Arena, Fixed, Play};
use crate::world::WorldSnapshot;

/// A whole fight at one tick, in memory.
#[derive(Clone, Debug)]
pub struct ArenaSnapshot {
    fixed: Arc<Fixed>,
    world: WorldSnapshot,
    play: Play,
}

impl Arena {
    /// Copies the fight: mechs, shots in flight, bots, scores and a mission's progress.
    pub fn snapshot(&self) -> ArenaSnapshot {
        ArenaSnapshot { fixed: self.fixed.clone(), world: self.world.snapshot(), play: self.play.clone() }
    }

    /// Returns to a snapshot, also across a [`reset`](Self::reset) or a [`join`](Self::join).
    ///
    /// # Panics
    /// If the snapshot is not of this arena or of a clone of it.
    pub fn restore(&mut self, snapshot: &ArenaSnapshot) {
        assert!(Arc::ptr_eq(&self.fixed.source, &snapshot.fixed.source), "the snapshot is of another arena");
        self.fixed.clone_from(&snapshot.fixed);
        self.world.restore(&snapshot.world, || spawn_all(&snapshot.fixed.scenario));
        self.play.clone_from(&snapshot.play);
        self.commands.clear();
    }

    /// A hash of the mechs, the shots in flight and the scores. A bot's mind and a mission's progress are no part of it.
    pub fn digest(&self) -> Digest {
        self.world.digest(self.play.standings.iter().map(|standing| standing.score.points))
    }
}
