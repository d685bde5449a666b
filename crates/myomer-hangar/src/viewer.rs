//! The recording that each owner has open in the viewer.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use myomer_arena::Arena;
use myomer_lab::Contest;
use myomer_room::replay::{Overview, Replay};

use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::sync::lock;

/// Room for the longest recording that the viewer takes.
pub(crate) const MAX_RECORDING_BYTES: usize = 512 << 20;

#[derive(Default)]
pub(crate) struct Viewer(Mutex<BTreeMap<Owner, Arc<Replay>>>);

impl Viewer {
    pub(crate) fn replay(&self, owner: Owner) -> Result<Arc<Replay>, Refusal> {
        lock(&self.0).get(&owner).cloned().ok_or_else(|| Reason::Missing.because("no recording is open"))
    }

    pub(crate) fn open_recording(
        &self,
        owner: Owner,
        title: &str,
        bytes: &[u8],
    ) -> Result<Overview, Refusal> {
        Ok(self.show(owner, Replay::of_recording(title, bytes).map_err(|why| Reason::Invalid.because(why))?))
    }

    /// One fight of a duel, from the seat of its first design.
    pub(crate) fn open_fight(&self, owner: Owner, contest: &Contest, seed: u64) -> Result<Overview, Refusal> {
        let scenario = contest.scenario(seed);
        let mut named = scenario.clone();
        named.mechs.iter_mut().for_each(|mech| mech.name = mech.design.name().to_owned());
        // Not every name of a design will do for a mech.
        let played = if Arena::new(&named).is_ok() { &named } else { &scenario };
        let [own, rival] = [0, 1].map(|at| contest.designs()[at].name());
        let mut replay = Replay::of_scenario(&format!("{own} against {rival}"), played)
            .map_err(|why| Reason::Invalid.because(why))?;
        replay.overview.seat = scenario.mechs.iter().position(|mech| mech.name == "a").unwrap_or_default();
        Ok(self.show(owner, replay))
    }

    fn show(&self, owner: Owner, mut replay: Replay) -> Overview {
        let mut replays = lock(&self.0);
        replay.overview.number = replays.get(&owner).map_or(0, |last| last.overview.number) + 1;
        let overview = replay.overview.clone();
        replays.insert(owner, Arc::new(replay));
        overview
    }
}
