//! What a remedy would change: the differences between the futures without it and with it.

use std::fmt;

use super::trial::Trial;
use crate::advice::Problem;
use crate::advice::plant::Plant;
use crate::advice::rules::Remedy;
use crate::{Command, Mech};

/// Each difference in words, and whether it is for the better.
pub(super) struct Effect(Vec<(String, bool)>);

impl Effect {
    pub(super) fn new(mech: &Mech, plant: &Plant, remedy: &Remedy, without: &Trial, with: &Trial) -> Self {
        let mut changes = Vec::from_iter(restores(remedy).then(|| ("works again".to_owned(), true)));
        changes.extend(explosion(mech, plant, without, with));
        if without.damage <= 0.0 && with.damage > 0.0 {
            changes.push((format!("damage {:.1} a second, not none", with.damage), true));
        } else if (with.damage - without.damage).abs() > 0.005 * without.damage {
            let share = with.damage / without.damage - 1.0;
            changes.push((format!("damage {:+.0}%", 100.0 * share), share > 0.0));
        }
        if (with.myomers - without.myomers).abs() >= 0.01 {
            let words =
                format!("myomers at {:.0}%, not {:.0}%", 100.0 * with.myomers, 100.0 * without.myomers);
            changes.push((words, with.myomers > without.myomers));
        }
        if let (Some(without), Some(with)) = (&without.forecast, &with.forecast) {
            let shutdowns = [without, with].map(|forecast| forecast.when(remedy.part, Problem::Overheated));
            changes.extend(delay("shuts down", "no shutdown", shutdowns));
            let saved = without.coolant_lost - with.coolant_lost;
            if saved.abs() >= 0.1 && plant.has_heat() {
                let verb = if saved > 0.0 { "saves" } else { "costs" };
                changes.push((format!("{verb} {:.1} coolant", saved.abs()), saved > 0.0));
            }
        }
        if !changes.iter().any(|(_, is_better)| *is_better) {
            changes.splice(..0, lasting_gain(without, with).map(|words| (words.to_owned(), true)));
        }
        Self(changes)
    }

    /// Whether a pilot would read of costs, and of nothing that they buy.
    pub(super) fn is_only_a_loss(&self) -> bool {
        !self.0.is_empty() && !self.0.iter().any(|(_, is_better)| *is_better)
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<&str> = self.0.iter().map(|(words, _)| words.as_str()).collect();
        f.write_str(&if words.is_empty() { "little for now".to_owned() } else { words.join("; ") })
    }
}

fn restores(remedy: &Remedy) -> bool {
    match remedy.problem {
        Problem::NoPower | Problem::LowVoltage | Problem::Overcharged | Problem::GeneratorDown => true,
        problem => problem == Problem::Setting && matches!(remedy.command, Command::Switch(_, true)),
    }
}

/// A gain that shows only after the forecast's end, or in what is not firing.
fn lasting_gain(without: &Trial, with: &Trial) -> Option<&'static str> {
    let spares_myomers = with.myomers_later < without.myomers_later - 0.01
        || with.myomer_heat_left < without.myomer_heat_left - 0.01;
    [
        (spares_myomers, "the myomers stay strong for longer"),
        (with.service > without.service + 0.01, "more systems keep working"),
        (with.wetness > without.wetness + 0.01, "the loops stay fuller"),
        (with.heat_left < 0.99 * without.heat_left, "runs cooler"),
    ]
    .into_iter()
    .find_map(|(holds, words)| holds.then_some(words))
}

/// The soonest explosion whose time changes.
fn explosion(mech: &Mech, plant: &Plant, without: &Trial, with: &Trial) -> Option<(String, bool)> {
    let changed = plant.bins.iter().enumerate().filter_map(|(at, bin)| {
        let name = mech.design().part_name(bin.part);
        let times = [without, with].map(|trial| trial.explosions[at].map(|explosion| explosion.after));
        let change = delay(&format!("{name} cooks off"), &format!("saves {name}"), times)?;
        Some((without.explodes_after(at).min(with.explodes_after(at)), change))
    });
    changed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, change)| change)
}

/// How the time of a mishap changes, if by a second or more.
fn delay(happens: &str, averted: &str, [without, with]: [Option<f64>; 2]) -> Option<(String, bool)> {
    match (without.map(f64::ceil), with.map(f64::ceil)) {
        (Some(_), None) => Some((averted.into(), true)),
        (None, Some(after)) => Some((format!("{happens} in {after} s"), false)),
        (Some(before), Some(after)) if before != after => {
            Some((format!("{happens} in {after} s, not {before} s"), after > before))
        }
        (Some(_), Some(_)) | (None, None) => None,
    }
}
