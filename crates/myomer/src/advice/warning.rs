//! A warning: what is wrong, how urgent it is, and its cure.

use serde_json::{Value as Json, json};

use crate::words::words;
use crate::{Command, Design, Part};

words! {
    /// How urgent a warning is, most urgent first.
    pub enum Severity {
        /// The mech may die of it.
        Danger = "danger",
        /// Something is out of action, or is about to be.
        Caution = "caution",
        /// Worth knowing.
        Notice = "notice",
    }
}

words! {
    /// What a warning is about.
    #[non_exhaustive]
    pub enum Problem {
        /// An ammo bin is about to explode.
        CookOff = "cook-off",
        /// A vital part is nearly gone.
        VitalDamage = "vital-damage",
        /// A body is losing coolant, and drawing more.
        Leak = "leak",
        /// A body is at failure heat.
        Overheated = "overheated",
        /// A consumer has no power.
        NoPower = "no-power",
        /// A generator gives too little for a weapon's gear, or for a watcher.
        LowVoltage = "low-voltage",
        /// A charge is stuck above its gear.
        Overcharged = "overcharged",
        /// A weapon is jammed.
        Jammed = "jammed",
        /// A body is degraded by heat.
        Hot = "hot",
        /// A body sheds no heat, because its cooling is off or its valve shut.
        NoFlow = "no-flow",
        /// The tank is nearly or wholly empty.
        LowCoolant = "low-coolant",
        /// A weapon has no round left.
        NoAmmo = "no-ammo",
        /// A subsystem or zone is gone.
        Destroyed = "destroyed",
        /// A body is not hot yet, but will be under the present controls.
        Overheating = "overheating",
        /// A generator gives nothing for now.
        GeneratorDown = "generator-down",
        /// A valve, gear or switch is no longer where it does most good.
        Setting = "setting",
    }
}

/// One line of the mech tech's list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    /// How urgent it is.
    pub severity: Severity,
    /// What it is about.
    pub problem: Problem,
    /// The subsystem or zone that has the problem.
    pub part: Part,
    /// The cause, the cure and what the cure costs, for the pilot.
    pub text: String,
    /// The command that would help most, where one would.
    pub cure: Option<Command>,
    /// A second command to give with the cure, which would be of no use alone.
    pub then: Option<Command>,
    /// The seconds until the part shuts down or explodes, where it will under the present controls.
    pub due: Option<f64>,
    /// What the cure would change, for the pilot: "damage +18%; shuts down in 31 s, not 12 s".
    pub effect: Option<String>,
}

impl Warning {
    /// The warning as a JSON object, with names in place of handles.
    pub fn to_json(&self, design: &Design) -> Json {
        json!({
            "severity": self.severity,
            "problem": self.problem,
            "part": design.part_name(self.part),
            "text": self.text,
            "cure": self.cure.map(|cure| cure.to_json(design)),
            "then": self.then.map(|then| then.to_json(design)),
            "due": self.due,
            "effect": self.effect,
        })
    }
}
