//! What the page may set: a part's wiring, the design's name, or something on its record sheet.

use myomer::design::{Blueprint, Key, Value};
use myomer::{Design, Family, Kind};
use serde::Deserialize;
use ts_rs::TS;

use super::edited::Edited;
use super::refit::Refitting;
use crate::refusal::{Reason, Refusal};
use crate::titles::titles;

#[derive(Deserialize, TS)]
#[serde(tag = "set", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Edit {
    Loop {
        part: String,
        to: String,
    },
    Generator {
        part: String,
        to: String,
    },
    Valve {
        part: String,
        to: u8,
    },
    /// Counted from 0.
    Gear {
        part: String,
        to: u8,
    },
    Group {
        part: String,
        to: u8,
    },
    Name {
        to: String,
    },
    /// With `force`, what breaks a rule is done all the same.
    Sheet {
        change: Refitting,
        force: bool,
    },
}

impl Edit {
    pub(crate) fn apply(&self, design: &Design) -> Result<Edited, Refusal> {
        let title = titles(design);
        let set = |part: &str, key, value: Value, to: String| {
            let mut blueprint = design.blueprint().clone();
            let table = blueprint.subsystems.iter_mut().find(|table| table.name() == part);
            let table =
                table.ok_or_else(|| Reason::Invalid.because(format!("the design has no part `{part}`")))?;
            if table.value(key).as_ref() != Some(&value) {
                table.set(key, value);
            }
            check(blueprint, format!("{} to {to}", title(part)))
        };
        match self {
            Self::Loop { part, to } => set(part, Key::Link, to.as_str().into(), title(to)),
            Self::Generator { part, to } => {
                check_tap(design, part, to)?;
                set(part, Key::Generator, to.as_str().into(), title(to))
            }
            Self::Valve { part, to } => set(part, Key::Valve, f64::from(*to).into(), format!("valve {to}")),
            Self::Gear { part, to } => {
                set(part, Key::StartGear, f64::from(*to).into(), format!("gear {}", u16::from(*to) + 1))
            }
            Self::Group { part, to } => set(part, Key::Group, f64::from(*to).into(), format!("group {to}")),
            Self::Name { to } => {
                let mut blueprint = design.blueprint().clone();
                blueprint.mech.set(Key::Name, to.trim());
                check(blueprint, format!("Name it {}", to.trim()))
            }
            Self::Sheet { change, force } => change.apply(design, *force),
        }
    }
}

fn check(blueprint: Blueprint, words: String) -> Result<Edited, Refusal> {
    Design::new(blueprint).map(|design| Edited::new(design, words)).map_err(|error| {
        let faults = error.faults.iter().filter(|fault| fault.is_error).map(ToString::to_string);
        Reason::Invalid.because(faults.collect::<Vec<_>>().join("\n"))
    })
}

/// The checker would refuse it too, but would blame whichever consumer comes last in the file.
fn check_tap(design: &Design, mover: &str, to: &str) -> Result<(), Refusal> {
    let Some(generator) = design.parts(Kind::Generator).find(|it| design.part_name(*it) == to) else {
        return Ok(());
    };
    let others = design.parts(Family::CONSUMER).filter(|part| design.part_name(*part) != mover);
    let taken = others.filter(|part| design.follow(*part, Key::Generator) == Some(generator)).count();
    if Some(taken as f64) >= design.table(generator).number(Key::MaxTaps) {
        return Err(Reason::Invalid
            .because(format!("{} has no free tap; move a part off it first", titles(design)(to))));
    }
    Ok(())
}
