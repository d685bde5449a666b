//! What a bottleneck rests on, as values, and the one place where it is put into words.

use serde::{Deserialize, Serialize};

use crate::text::{figure, list, percent};

/// Parts are given by name. Heat is in units a second, and temperatures are in kelvin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(super) enum Evidence {
    /// `stage` accounts for `share` of the temperature of `victim`, the first body to overheat.
    Heat {
        victim: String,
        share: f64,
        part: String,
        stage: Stage,
    },
    Dry {
        weapon: String,
        seconds: f64,
    },
    WarmGenerator {
        generator: String,
        peak: f64,
    },
    Unhindered,
}

/// One stretch of the heat's way to the air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(super) enum Stage {
    Shot {
        lift: f64,
    },
    /// `cooler` is a loop with room to spare, and its peak.
    Loop {
        intake: f64,
        sources: Vec<String>,
        flow: f64,
        cooler: Option<(String, f64)>,
    },
    Radiator {
        made: f64,
        radiated: f64,
    },
    Air {
        ambient: f64,
    },
    Link {
        intake: f64,
        rise: f64,
        onward: String,
        is_generator: bool,
    },
    DeadEnd,
}

impl Evidence {
    /// The evidence and the advice, with each part called as `title` says.
    pub(super) fn told(&self, title: &dyn Fn(&str) -> String) -> [String; 2] {
        match self {
            Self::Heat { victim, share, part, stage } => {
                let [why, advice] = stage.told(&title(part), title);
                let share =
                    format!(" That accounts for {} of {}'s temperature.", percent(*share), title(victim));
                [if *stage == Stage::DeadEnd { why } else { why + &share }, advice]
            }
            Self::Dry { weapon, seconds } => [
                format!("{} runs dry after {} s, and heat is no limit.", title(weapon), figure(*seconds)),
                "Carry more ammo, or weapons that need none.".into(),
            ],
            Self::WarmGenerator { generator, peak } => [
                format!("{} warms to {peak:.0} K, and a warm generator charges slowly.", title(generator)),
                "Spread the charged weapons over the generators, or give that one's loop more flow.".into(),
            ],
            Self::Unhindered => [
                "Neither heat nor ammo holds it back.".into(),
                "It has cooling to spare for more weapons or higher gears.".into(),
            ],
        }
    }
}

impl Stage {
    fn told(&self, name: &str, title: &dyn Fn(&str) -> String) -> [String; 2] {
        match self {
            Self::Shot { lift } => [
                format!("Each shot lifts {name} by {lift:.0} K over its mean."),
                format!("Fire {name} in a lower gear or less often, or give it more `thermal_mass`."),
            ],
            Self::Loop { intake, sources, flow, cooler } => {
                let sources = list(&sources.iter().map(|source| title(source)).collect::<Vec<_>>());
                let (intake, flow) = (figure(*intake), percent(*flow));
                let otherwise = cooler.as_ref().map_or("fire less".into(), |(cooler, peak)| {
                    format!("move some of its load to {}, which peaks at only {peak:.0} K", title(cooler))
                });
                [
                    format!(
                        "{name} takes {intake} heat a second from {sources}, with {flow} of the coolant flow."
                    ),
                    format!("Give {name} more of the flow, or {otherwise}."),
                ]
            }
            Self::Radiator { made, radiated } => {
                let [made, radiated] = [*made, *radiated].map(figure);
                [
                    format!("The mech makes {made} heat a second, and {name} gives {radiated} to the air."),
                    "No wiring mends that: add heat sinks, or fire less.".into(),
                ]
            }
            Self::Air { ambient } => [
                format!("The air is at {ambient} K."),
                "No wiring mends that: it needs more `refrigeration`, or cooler air.".into(),
            ],
            Self::Link { intake, rise, onward, is_generator } => {
                let (intake, onward) = (figure(*intake), title(onward));
                [
                    format!(
                        "{name} has {intake} heat a second to shed, and runs {rise:.0} K over {onward} to do it."
                    ),
                    match is_generator {
                        true => format!("Move a weapon off {name}, or pick lower gears."),
                        false => format!("Work {name} less, or raise its `conductance`."),
                    },
                ]
            }
            Self::DeadEnd => [
                format!("{name} has no path to the heat bank, so what heat it takes stays in it."),
                format!("Give {name} a `link` that leads to the bank."),
            ],
        }
    }
}
