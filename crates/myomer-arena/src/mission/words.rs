//! The kinds of mission, and the levels of difficulty.

use std::fmt;
use std::str::FromStr;

use myomer::UnknownName;
use serde::{Deserialize, Serialize};

/// Whether a mission teaches or tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MissionKind {
    /// One pilot is told what to do, step by step.
    Lesson,
    /// Any number of pilots are given a task.
    #[default]
    Mission,
}

impl MissionKind {
    pub(crate) const ALL: [Self; 2] = [Self::Lesson, Self::Mission];
    pub(crate) const NAMES: [&str; 2] = ["lesson", "mission"];

    /// Its name in a scenario.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// How hard a mission is made. What each level changes is up to its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// For a pilot who has just left the course.
    Easy,
    /// The default.
    #[default]
    Normal,
    /// For an old hand, or for friends together.
    Hard,
}

impl Difficulty {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
    /// Their names, in the same order.
    pub const NAMES: &[&str] = &["easy", "normal", "hard"];

    /// Its name in a scenario.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Ignores letter case.
impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        UnknownName::position(word, Self::NAMES).map(|found| Self::ALL[found])
    }
}
