//! The lessons and missions that the lobby offers, and which of them is chosen.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use myomer::{Design, UnknownName};
use myomer_arena::{Arena, Difficulty, Scenario};

use crate::protocol::{Chosen, Code, Fault, MAX_MECHS, MissionOffer};

/// The name of the file that was brought.
const OWN: &str = "own";
const LONGEST_FILE_NAME: usize = 64;

static BUILT_IN: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |name: &&str| Some(Entry::new(name, name, Scenario::built_in(name)?));
    Scenario::built_in_names().iter().filter_map(entry).collect()
});

struct Entry {
    offer: MissionOffer,
    scenario: Scenario,
}

#[derive(Default)]
pub(super) struct Catalogue {
    own: Option<Entry>,
    chosen: Option<(Chosen, Scenario)>,
}

impl Entry {
    fn new(name: &str, file: &str, scenario: Scenario) -> Self {
        let mission = &scenario.mission;
        let offer = MissionOffer {
            name: name.to_owned(),
            kind: mission.kind,
            title: if mission.title.is_empty() { file } else { &mission.title }.to_owned(),
            summary: mission.summary.clone(),
            briefing: mission.briefing.clone(),
            difficulties: if mission.has_difficulties() { Difficulty::NAMES } else { &[] },
            own: name == OWN,
        };
        Self { offer, scenario }
    }
}

impl Catalogue {
    pub(super) fn offers(&self) -> Vec<MissionOffer> {
        self.entries().map(|entry| entry.offer.clone()).collect()
    }

    pub(super) fn chosen(&self) -> Option<&Chosen> {
        self.chosen.as_ref().map(|(chosen, _)| chosen)
    }

    /// The one that is chosen, at its difficulty.
    pub(super) fn scenario(&self) -> Option<&Scenario> {
        self.chosen.as_ref().map(|(_, scenario)| scenario)
    }

    pub(super) fn choose(&mut self, name: Option<&str>, difficulty: Option<Difficulty>) -> Result<(), Fault> {
        self.chosen = name.map(|name| self.find(name)).transpose()?.map(|entry| {
            let mut scenario = entry.scenario.clone();
            scenario.difficulty = difficulty.unwrap_or(scenario.difficulty);
            (Chosen { name: entry.offer.name.clone(), difficulty: scenario.difficulty }, scenario)
        });
        Ok(())
    }

    /// Reads a scenario file, which may name these designs and no file, and chooses it.
    pub(super) fn bring(
        &mut self,
        file: &str,
        text: &str,
        designs: BTreeMap<String, Design>,
    ) -> Result<(), Fault> {
        let file: String = file.chars().filter(|it| !it.is_control()).take(LONGEST_FILE_NAME).collect();
        let loaded = Scenario::from_bytes_alone(text.as_bytes(), &file, designs);
        let scenario = loaded.map_err(|error| Code::BadMessage.because(error))?.scenario;
        if scenario.mechs.len() > MAX_MECHS {
            return Err(
                Code::BadMessage.because(format!("a mission here may have {MAX_MECHS} mechs at most"))
            );
        }
        Arena::new(&scenario).map_err(|error| Code::BadMessage.because(error))?;
        self.own = Some(Entry::new(OWN, &file, scenario));
        self.choose(Some(OWN), None)
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        BUILT_IN.iter().chain(&self.own)
    }

    fn find(&self, name: &str) -> Result<&Entry, Fault> {
        let entries: Vec<&Entry> = self.entries().collect();
        let names: Vec<&str> = entries.iter().map(|entry| entry.offer.name.as_str()).collect();
        let found = UnknownName::position(name, &names).map(|at| entries[at]);
        found.map_err(|unknown| Code::BadMessage.because(format!("the mission {unknown}")))
    }
}
