//! The parts of an engineer's work that can be forbidden, to measure what each is worth.

use crate::Verb;
use crate::words::words;

words! {
    /// A part of an [`Engineer`](crate::Engineer)'s work.
    #[non_exhaustive]
    pub enum Duty {
        /// Turning valves, whether to route the coolant or to isolate a leak.
        Valves = "valves",
        /// Changing the gears of charged weapons.
        Gears = "gears",
        /// Moving consumers to other generators.
        Generators = "generators",
        /// Flushing coolant from the tank.
        Flush = "flush",
    }
}

impl Duty {
    /// The command by which the engineer does it.
    pub(super) fn verb(self) -> Verb {
        match self {
            Self::Valves => Verb::SetValve,
            Self::Gears => Verb::SetGear,
            Self::Generators => Verb::SelectGenerator,
            Self::Flush => Verb::Flush,
        }
    }
}
