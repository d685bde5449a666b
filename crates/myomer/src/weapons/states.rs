//! The words for what a weapon is doing, and for what stops it.

use crate::stored::stored_plainly;
use crate::words::words;

words! {
    /// What a weapon is doing.
    #[non_exhaustive]
    pub enum WeaponState {
        /// It is charging or reloading, or would be if it had power.
        Loading = "loading",
        /// It fires at a pull, if it has power.
        Loaded = "loaded",
        /// Its beam is on.
        Firing = "firing",
        /// A round is stuck.
        Jammed = "jammed",
        /// It has no round left.
        Empty = "empty",
        /// It is destroyed or at failure heat, or its mech is dead.
        Unavailable = "unavailable",
    }
}
stored_plainly!(WeaponState);

words! {
    /// Why waiting for a weapon to load will not let it fire.
    #[non_exhaustive]
    pub enum Outage {
        /// It is gone.
        Destroyed = "destroyed",
        /// It is at failure heat.
        Overheated = "overheated",
        /// A round is stuck.
        Jammed = "jammed",
        /// It has no round left.
        Empty = "empty",
        /// Its power is not ready.
        NoPower = "no-power",
        /// Its generator gives too little for its gear.
        LowVoltage = "low-voltage",
        /// Its charge is stuck above its gear.
        Overcharged = "overcharged",
        /// Its mech is dead.
        Killed = "killed",
    }
}
