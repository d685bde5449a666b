//! The bots on offer, and what sets them apart.

use std::fmt;
use std::str::FromStr;

use myomer::UnknownName;

/// Who flies a mech, besides its script.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pilot {
    /// No bot: a script, or commands from outside.
    #[default]
    None,
    /// Aims poorly, and is slow to look at its engineering screens.
    Rookie,
    /// The stock bot.
    Bot,
    /// Aims well, and is quick at its engineering screens.
    Ace,
    /// Moves, aims and clears jams as the stock bot does. It never holds fire for heat, and touches no
    /// valve, flush, gear or generator.
    TriggerHappy,
}

impl Pilot {
    /// Every pilot.
    pub const ALL: &[Self] = &[Self::None, Self::Rookie, Self::Bot, Self::Ace, Self::TriggerHappy];
    /// Their names in a scenario, in the same order.
    pub const NAMES: &[&str] = &["none", "rookie", "bot", "ace", "trigger-happy"];

    /// Its name in a scenario.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(super) fn skill(self) -> Option<Skill> {
        let stock = Skill { aim_error: 1.6, decisions_per_glance: 8, runs_the_plant: true };
        match self {
            Self::None => None,
            Self::Rookie => Some(Skill { aim_error: 3.6, decisions_per_glance: 40, ..stock }),
            Self::Bot => Some(stock),
            Self::Ace => Some(Skill { aim_error: 0.6, decisions_per_glance: 4, ..stock }),
            Self::TriggerHappy => Some(Skill { runs_the_plant: false, ..stock }),
        }
    }
}

impl fmt::Display for Pilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Ignores letter case.
impl FromStr for Pilot {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        UnknownName::position(word, Self::NAMES).map(|found| Self::ALL[found])
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The most that it misjudges a bearing by, in degrees.
    pub(super) aim_error: f64,
    pub(super) decisions_per_glance: u64,
    runs_the_plant: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    Fights,
    /// Minds heat, coolant and power.
    RunsThePlant,
}

impl Skill {
    pub(super) fn has(&self, habit: Habit) -> bool {
        habit == Habit::Fights || self.runs_the_plant
    }
}
