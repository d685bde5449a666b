//! The mech tech's warnings in few enough words for a character display: 80 with the cure, and 40 for the cure alone.

use std::collections::BTreeMap;

use myomer::{Command, Design, Part, Problem, Warning};

/// As on a panel's label.
const LONGEST_TITLE: usize = 16;

pub(super) struct Wording<'a> {
    pub(super) design: &'a Design,
    pub(super) titles: &'a BTreeMap<String, String>,
}

impl Wording<'_> {
    pub(super) fn warning(&self, warning: &Warning) -> String {
        let trouble = format!("{} {}", self.title(warning.part), problem(warning.problem));
        warning.cure.map_or(trouble.clone(), |cure| format!("{trouble}. {}", self.cure(cure)))
    }

    pub(super) fn cure(&self, cure: Command) -> String {
        let on_or_off = |is_on| if is_on { "on" } else { "off" };
        match cure {
            Command::Flush(_) => "Flush until the tank is dry".to_owned(),
            Command::Eject(part) => format!("Eject {}", self.title(part)),
            Command::SetValve(part, valve) => format!("Set {} to {valve}", self.title(part)),
            Command::SetGear(part, gear) => format!("Set {} to gear {}", self.title(part), gear + 1),
            Command::PowerMode(part, mode) => format!("Set {} to {mode}", self.title(part)),
            Command::SelectGenerator(part, to) => format!("Put {} on {}", self.title(part), self.title(to)),
            Command::SetCooling(part, is_on) => {
                format!("Turn {} cooling {}", self.title(part), on_or_off(is_on))
            }
            Command::SetGenerator(part, is_on) | Command::Switch(part, is_on) => {
                format!("Switch {} {}", self.title(part), on_or_off(is_on))
            }
            other => other.verb().name().to_owned(),
        }
    }

    fn title(&self, part: Part) -> String {
        self.titles[self.design.part_name(part)].chars().take(LONGEST_TITLE).collect()
    }
}

fn problem(problem: Problem) -> &'static str {
    match problem {
        Problem::CookOff => "is cooking off",
        Problem::VitalDamage => "is nearly gone",
        Problem::Leak => "is leaking",
        Problem::Overheated => "has overheated",
        Problem::NoPower => "has no power",
        Problem::LowVoltage => "has too few volts",
        Problem::Overcharged => "is overcharged",
        Problem::Jammed => "is jammed",
        Problem::Hot => "is hot",
        Problem::NoFlow => "has no cooling",
        Problem::LowCoolant => "is low on coolant",
        Problem::NoAmmo => "has no ammo",
        Problem::Destroyed => "is destroyed",
        Problem::Overheating => "is heating up",
        Problem::GeneratorDown => "is down",
        Problem::Setting => "could do better",
        other => other.name(),
    }
}

#[cfg(test)]
mod tests {
    use myomer::PowerMode;

    use super::*;

    #[test]
    fn the_longest_warning_and_cure_fit_their_displays() {
        let design = myomer_formats::stock("mad-cat").unwrap();
        let (part, titles) = (design.part("PPC").unwrap(), BTreeMap::from([("PPC".into(), "x".repeat(99))]));
        let wording = Wording { design: &design, titles: &titles };
        let cures = [
            Command::SelectGenerator(part, part),
            Command::SetCooling(part, false),
            Command::SetGear(part, 4),
            Command::PowerMode(part, PowerMode::Manual),
        ];
        let cure = cures.map(|cure| wording.cure(cure).len()).into_iter().max().unwrap();
        let trouble = Problem::ALL.iter().map(|it| problem(*it).len()).max().unwrap();
        assert!(cure <= 40 && LONGEST_TITLE + " . ".len() + trouble + cure <= 80);
    }
}
