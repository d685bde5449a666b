//! The bots on offer, by name.

use myomer::words;

words! {
    /// Who flies a mech, besides its script.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Pilot {
        /// No bot: a script, or commands from outside.
        #[default]
        None = "none",
        /// Aims poorly, and is slow to look at its engineering screens.
        Rookie = "rookie",
        /// The stock bot.
        Bot = "bot",
        /// Aims well, and is quick at its engineering screens.
        Ace = "ace",
        /// Moves, aims and clears jams as the stock bot does. It never holds fire for heat, and touches no
        /// valve, flush, gear or generator.
        TriggerHappy = "trigger-happy",
    }
}
