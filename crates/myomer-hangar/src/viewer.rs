//! The recording that each owner has open in the viewer.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use myomer_arena::Arena;
use myomer_room::replay::{Overview, Replay};
use serde::{Deserialize, Serialize};

use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::store::Store;
use crate::sync::lock;
use crate::trial::Duel;

/// Room for the longest recording that the viewer takes.
pub(crate) const MAX_RECORDING_BYTES: usize = 512 << 20;

pub(crate) struct Viewer {
    store: Store,
    replays: Mutex<BTreeMap<Owner, Arc<Replay>>>,
}

/// One fight of a duel. It is stored, since the site opens its hangar anew for the viewer's page.
#[derive(Serialize, Deserialize)]
struct Fight {
    duel: Duel,
    seed: u64,
}

fn path(owner: Owner) -> String {
    format!("{owner}/watched.json")
}

impl Viewer {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, replays: Mutex::default() }
    }

    pub(crate) fn replay(&self, owner: Owner) -> Result<Arc<Replay>, Refusal> {
        let open = lock(&self.replays).get(&owner).cloned();
        let stored =
            || Some(self.show(owner, self.store.read_record::<Fight>(&path(owner)).ok()?.play().ok()?));
        open.or_else(stored).ok_or_else(|| Reason::Missing.because("no recording is open"))
    }

    pub(crate) fn open_recording(
        &self,
        owner: Owner,
        title: &str,
        bytes: &[u8],
    ) -> Result<Overview, Refusal> {
        let replay = Replay::of_recording(title, bytes).map_err(|why| Reason::Invalid.because(why))?;
        self.store.remove(&path(owner)).ok();
        Ok(self.show(owner, replay).overview.clone())
    }

    pub(crate) fn open_fight(&self, owner: Owner, duel: Duel, seed: u64) -> Result<Overview, Refusal> {
        let fight = Fight { duel, seed };
        let replay = fight.play()?;
        self.store.write_record(&path(owner), &fight).ok();
        Ok(self.show(owner, replay).overview.clone())
    }

    fn show(&self, owner: Owner, mut replay: Replay) -> Arc<Replay> {
        let mut replays = lock(&self.replays);
        replay.overview.number = replays.get(&owner).map_or(0, |last| last.overview.number) + 1;
        let replay = Arc::new(replay);
        replays.insert(owner, replay.clone());
        replay
    }
}

impl Fight {
    /// It is seen from the seat of the duel's first design.
    fn play(&self) -> Result<Replay, Refusal> {
        let contest = self.duel.contest()?;
        let scenario = contest.scenario(self.seed);
        let mut named = scenario.clone();
        named.mechs.iter_mut().for_each(|mech| mech.name = mech.design.name().to_owned());
        // Not every name of a design will do for a mech.
        let played = if Arena::new(&named).is_ok() { &named } else { &scenario };
        let [own, rival] = [0, 1].map(|at| contest.designs()[at].name());
        let title = format!("{own} against {rival}");
        let mut replay = Replay::of_scenario(&title, played).map_err(|why| Reason::Invalid.because(why))?;
        replay.overview.seat = scenario.mechs.iter().position(|mech| mech.name == "a").unwrap_or_default();
        Ok(replay)
    }
}
