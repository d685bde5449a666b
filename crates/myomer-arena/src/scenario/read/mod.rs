//! Reads a scenario file, and lists every fault with its line.

pub(super) mod action;
mod cast;
pub(super) mod condition;
mod entrant;
mod ground;
pub(super) mod mission;
pub(super) mod names;
pub(super) mod reader;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use myomer::{Design, Rules, Setup, UnknownName};
use myomer_formats::document::{self, Document, Section};
use myomer_formats::{Diagnostic, Error};

use super::check::{DURATION, MAX_OBSTACLES, MAX_POOLS};
use crate::Scenario;
use reader::{RULE_KEYS, Reader, TOP_KEYS};

/// A scenario that was read, and what was doubtful about it and its designs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadedScenario {
    /// The scenario.
    pub scenario: Scenario,
    /// The warnings, with their lines.
    pub warnings: Vec<Diagnostic>,
    /// Every file that was opened for it.
    pub files: Vec<PathBuf>,
}

impl Scenario {
    /// Reads a scenario file. The paths of its designs are relative to it.
    ///
    /// Where there is no such file, it takes the name of a [built-in](Self::built_in) lesson or mission.
    pub fn load(path: impl AsRef<Path>) -> Result<LoadedScenario, Error> {
        let path = path.as_ref();
        if let Some(name) = path.to_str().filter(|_| !path.exists() || path.is_dir()) {
            if let Some(text) = Self::built_in_text(name) {
                return Self::from_bytes_alone(text.as_bytes(), name, BTreeMap::new());
            } else if let Some(meant) = UnknownName::new(name, Self::built_in_names()).nearest() {
                let error = Diagnostic::error(name, "no such file, lesson or mission");
                return Err(error.with_help(format!("did you mean the built-in `{meant}`?")).into());
            }
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut loaded = Self::from_bytes(&document::read_file(path)?, &path.display().to_string(), folder)?;
        loaded.files.push(path.to_owned());
        Ok(loaded)
    }

    /// Reads the content of a scenario file. Messages cite `file_name`, and designs are looked for from `folder`.
    pub fn from_bytes(
        bytes: &[u8],
        file_name: &str,
        folder: impl AsRef<Path>,
    ) -> Result<LoadedScenario, Error> {
        Self::from_bytes_with(bytes, file_name, folder, BTreeMap::new())
    }

    /// As [`from_bytes`](Self::from_bytes), where `design` may also name one of `designs`. For the bindings.
    #[doc(hidden)]
    pub fn from_bytes_with(
        bytes: &[u8],
        file_name: &str,
        folder: impl AsRef<Path>,
        designs: BTreeMap<String, Design>,
    ) -> Result<LoadedScenario, Error> {
        Self::read(bytes, file_name, Some(folder.as_ref()), designs)
    }

    /// Reads a scenario that came from elsewhere, and opens no file: `design` is a stock name or a key of `designs`.
    pub fn from_bytes_alone(
        bytes: &[u8],
        file_name: &str,
        designs: BTreeMap<String, Design>,
    ) -> Result<LoadedScenario, Error> {
        Self::read(bytes, file_name, None, designs)
    }

    fn read(
        bytes: &[u8],
        file_name: &str,
        folder: Option<&Path>,
        designs: BTreeMap<String, Design>,
    ) -> Result<LoadedScenario, Error> {
        let text = document::decode(bytes, file_name)?;
        let mut file = Document::new(file_name, &text);
        let tree = file.parse()?;
        let top = Section::top(&tree);
        if top.get("subsystem").is_some() && top.get("mech").is_none() {
            let help = "`myomer new scenario` writes a scenario, in which `design` can name this file";
            return Err(Diagnostic::error(file_name, "this is a design, not a scenario")
                .with_help(help)
                .into());
        }
        file.check_format(top, "scenario")?;
        let designs = designs.into_iter().map(|(name, design)| (name, Some(design))).collect();
        let mut reader = Reader { file, folder, designs, files: Vec::new() };
        let scenario = reader.scenario(top);
        Ok(LoadedScenario { scenario, warnings: reader.file.finish()?, files: reader.files })
    }
}

impl Reader<'_> {
    fn scenario(&mut self, top: Section<'_>) -> Scenario {
        self.file.refuse_unknown_keys(top, TOP_KEYS, "a scenario");
        let mut scenario =
            Scenario::new(self.required_number(top, "duration", DURATION).unwrap_or(DURATION.max));
        scenario.seed = top.get("seed").and_then(|field| self.file.unsigned(field)).unwrap_or(scenario.seed);
        let ambient = self.number(top, "ambient", Setup::AMBIENTS);
        if let Some(section) = top.get("rules").and_then(|field| self.file.section(field)) {
            self.rules(section, &mut scenario.rules);
        }
        if let Some(section) = top.get("arena").and_then(|field| self.file.section(field)) {
            self.arena(section, &mut scenario);
        }
        scenario.ambient = ambient.unwrap_or(scenario.ground.climate.ambient());
        let obstacles = self.sections(top.get("obstacle"), MAX_OBSTACLES as usize, "obstacles");
        scenario.ground.obstacles =
            obstacles.into_iter().filter_map(|section| self.obstacle(section)).collect();
        let pools = self.sections(top.get("pool"), MAX_POOLS as usize, "pools");
        scenario.ground.pools = pools.into_iter().filter_map(|section| self.pool(section)).collect();

        self.cast(top, &mut scenario);
        scenario
    }

    fn rules(&mut self, section: Section<'_>, rules: &mut Rules) {
        self.file.refuse_unknown_keys(section, RULE_KEYS, "`[rules]`");
        let Rules { jams, cook_off, dead_searchlight, overcharge_deadlock, first_victim_takes_all, .. } =
            rules;
        let switches = [jams, cook_off, dead_searchlight, overcharge_deadlock, first_victim_takes_all];
        for (key, switch) in RULE_KEYS.iter().zip(switches) {
            *switch = self.flag(section, key).unwrap_or(*switch);
        }
    }
}
