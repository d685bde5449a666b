//! Warnings about power and weapons.

use super::{Problem, Severity, Survey};
use crate::ids::{ConsumerId, WeaponId};
use crate::power::{Power, Running};
use crate::weapons::{Readiness, WINDOW};
use crate::{Command, PowerMode};

impl Survey<'_> {
    pub(super) fn power_and_weapons(&mut self) {
        let (roster, state) = (self.roster, self.state);
        for (id, _) in roster.consumers.entries().filter(|(_, consumer)| state.is_whole(consumer.part)) {
            self.supply(id);
        }
        for (id, _) in roster.weapons.entries().filter(|(_, weapon)| state.is_whole(weapon.part)) {
            self.charge(id);
            self.breech(id);
        }
        self.brownouts();
    }

    /// A move to a generator that gives more than `volts`.
    fn change_of_generator(&self, id: ConsumerId, volts: f64) -> Option<Command> {
        let better = self.state.better_generator(self.roster, id)?;
        (self.state.generators[better].voltage > volts).then(|| {
            Command::SelectGenerator(self.roster.consumers[id].part, self.roster.generators[better].part)
        })
    }

    fn generator_tag(&self, id: ConsumerId) -> &str {
        self.roster.index.generator_tag(self.roster.generators[self.state.consumers[id].generator].part)
    }

    fn supply(&mut self, id: ConsumerId) {
        let (part, now) = (self.roster.consumers[id].part, self.state.consumers[id]);
        if now.mode == PowerMode::Off {
            let cure = Some(Command::PowerMode(part, PowerMode::Manual));
            return self.warn(Severity::Notice, Problem::NoPower, part, cure, |survey| {
                format!("{} has no power: its mode is off. Set it to manual or auto.", survey.name(part))
            });
        }
        let change = self.change_of_generator(id, 0.0);
        let switch_on = Command::SetGenerator(self.roster.generators[now.generator].part, true);
        let (cause, cure, advice) = match self.state.generators[now.generator].running {
            Running::Ready | Running::Starting => return,
            Running::Off => ("is switched off", Some(switch_on), "Switch it on or change generator."),
            Running::Shorted => ("is shorted", change, "Wait for it or change generator."),
            Running::Overheated => ("has overheated", change, "Let it cool or change generator."),
            Running::Destroyed if change.is_none() => ("is destroyed", None, "No other has a live tap free."),
            Running::Destroyed => ("is destroyed", change, "Change generator."),
        };
        self.warn(Severity::Caution, Problem::NoPower, part, cure, |survey| {
            format!(
                "{} has no power: generator {} {cause}. {advice}",
                survey.name(part),
                survey.generator_tag(id)
            )
        });
    }

    fn charge(&mut self, id: WeaponId) {
        let (weapon, now) = (&self.roster.weapons[id], &self.state.weapons[id]);
        let (part, seek, given) =
            (weapon.part, self.state.seek(self.roster, id), self.state.supply(weapon.consumer));
        if now.readiness != Readiness::Loading || self.state.consumers[weapon.consumer].power != Power::Ready
        {
            return;
        }
        let gear_where = |fits: &dyn Fn(f64) -> bool| {
            let fitting = weapon.gears().iter().zip(0..).filter(|(volts, _)| fits(**volts));
            fitting
                .max_by(|one, other| one.0.total_cmp(other.0))
                .map(|(_, gear)| Command::SetGear(part, gear))
        };
        if given <= WINDOW.0 * seek {
            let cure = self
                .change_of_generator(weapon.consumer, seek)
                .or_else(|| gear_where(&|volts| volts <= given));
            self.warn(Severity::Caution, Problem::LowVoltage, part, cure, |survey| {
                let (name, tag) = (survey.name(part), survey.generator_tag(weapon.consumer));
                format!("{name} cannot reach {seek:.0} V: generator {tag} gives {given:.0} V. Drop a gear or change generator.")
            });
        } else if now.charge > WINDOW.1 * seek && self.setup.rules.overcharge_deadlock {
            let cure = gear_where(&|volts| now.charge <= WINDOW.1 * volts);
            self.warn(Severity::Caution, Problem::Overcharged, part, cure, |survey| {
                format!(
                    "{} is stuck at {:.0} V, above its gear's {seek:.0} V. Select a higher gear.",
                    survey.name(part),
                    now.charge
                )
            });
        }
    }

    fn breech(&mut self, id: WeaponId) {
        let (part, now) = (self.roster.weapons[id].part, &self.state.weapons[id]);
        if now.jammed && !now.ejecting {
            self.warn(Severity::Caution, Problem::Jammed, part, Some(Command::Eject(part)), |survey| {
                format!("{} is jammed: a round is stuck. Eject it.", survey.name(part))
            });
        } else if now.readiness == Readiness::Empty {
            self.warn(Severity::Notice, Problem::NoAmmo, part, None, |survey| {
                format!("{} cannot fire: it has no ammo left. Use the other weapons.", survey.name(part))
            });
        }
    }

    fn brownouts(&mut self) {
        for (watcher, now) in self.roster.watchers.iter().zip(self.state.watchers.iter()) {
            let Some((id, _)) = watcher.supply else { continue };
            let fed = self.state.consumers[id].power == Power::Ready;
            if now.power == Power::NoVoltage && fed && self.state.is_whole(watcher.part) {
                self.warn(
                    Severity::Caution,
                    Problem::LowVoltage,
                    watcher.part,
                    self.change_of_generator(id, 0.0),
                    |survey| {
                        format!(
                            "{} has browned out: generator {} gives {:.0} V. Move {} to another generator.",
                            survey.name(watcher.part),
                            survey.generator_tag(id),
                            survey.state.supply(id),
                            survey.name(survey.roster.consumers[id].part),
                        )
                    },
                );
            }
        }
    }
}
