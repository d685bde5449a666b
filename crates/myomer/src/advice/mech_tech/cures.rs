//! Tries the rules' remedies, and keeps those that help.

use super::effect::Effect;
use super::trial::Trial;
use crate::advice::Problem;
use crate::advice::plant::Plant;
use crate::advice::rules::{self, Proposals, Remedy, Standing};
use crate::{Command, Mech, Verb};

/// The most remedies tried in one call, besides those for ammo. It bounds the cost.
const MOST_TRIED: usize = 10;
/// The most bins whose rescues are tried.
const MOST_RESCUED: usize = 2;
/// A gain that is worth a press, and a loss that is only noise. The gap between them keeps a cure from being undone at once.
const WORTH_A_PRESS: f64 = 0.003;
const HARMLESS: f64 = -0.002;

/// Seconds before an explosion at which to step in: the ten that a bin cooks for, and time to read and act.
const NOTICE: f64 = 13.0;
/// And so many more for each weapon in danger, as a pilot presses one button at a time.
const A_PRESS: f64 = 2.0;
/// No cure may bring an explosion nearer than this beyond the notice.
const BREATHING_SPACE: f64 = 4.0;

#[derive(Debug)]
pub(super) struct Cure {
    pub(super) remedy: Remedy,
    /// As a share of the damage.
    pub(super) gain: f64,
    pub(super) effect: String,
}

/// The cures, the best first. `coming` is the plant weighed at the temperatures of `outlook`.
/// `untouched` is that future with the jams left in.
pub(super) fn find(
    mech: &Mech,
    now: &Plant,
    coming: &Plant,
    outlook: &Trial,
    untouched: &Trial,
) -> Vec<Cure> {
    let doomed = doomed_bins(now, outlook);
    let judge = Judge { mech, now, outlook, notice: NOTICE + A_PRESS * doomed.len() as f64 };
    let urgent = doomed
        .into_iter()
        .filter(|bin| outlook.explodes_after(*bin) < judge.notice && untouched.explosions[*bin].is_some());
    let mut cures: Vec<Cure> = urgent.take(MOST_RESCUED).filter_map(|bin| judge.rescue(bin)).collect();

    let all_fire: f64 = now.working_weapons().filter(|(_, it)| it.held).map(|(_, it)| it.damage_rate).sum();
    cures.extend(rules::ejects(now).filter(|(eject, _)| judge.may_give(eject)).map(|(remedy, rate)| Cure {
        remedy,
        gain: rate / all_fire.max(rate).max(f64::MIN_POSITIVE),
        effect: "loaded in 3 s".into(),
    }));

    let mut remedies = Vec::from_iter(rules::flush(now));
    for rule in rules::BUTTONS {
        rule(
            coming,
            &mut Proposals { down_to: Standing::Possible, take: &mut |remedy| remedies.push(remedy) },
        );
    }
    let is_jammed = |part| rules::ejects(now).any(|(eject, _)| eject.part == part);
    remedies.retain(|remedy| {
        judge.may_give(remedy) && !(remedy.problem == Problem::Hot && is_jammed(remedy.part))
    });
    remedies.sort_by(|one, other| one.standing.cmp(&other.standing).then(other.stake.total_cmp(&one.stake)));
    let mut tried: Vec<Command> = Vec::new();
    for remedy in remedies {
        let is_moot = cures.iter().any(|cure| cure.remedy.supersedes(&remedy));
        if tried.len() < MOST_TRIED && !is_moot && !tried.contains(&remedy.command) {
            tried.push(remedy.command);
            cures.extend(judge.try_out(remedy));
        }
    }
    cures.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    cures
}

/// The bins that will explode, soonest first, and of those on one weapon only the first.
pub(super) fn doomed_bins(plant: &Plant, outlook: &Trial) -> Vec<usize> {
    let mut doomed: Vec<usize> =
        (0..plant.bins.len()).filter(|bin| outlook.explosions[*bin].is_some()).collect();
    doomed.sort_by(|one, other| outlook.explodes_after(*one).total_cmp(&outlook.explodes_after(*other)));
    let mut bodies = std::collections::BTreeSet::new();
    doomed.retain(|bin| bodies.insert(plant.bins[*bin].body));
    doomed
}

struct Judge<'a> {
    mech: &'a Mech,
    now: &'a Plant,
    outlook: &'a Trial,
    /// Seconds. An explosion nearer than this needs a rescue now.
    notice: f64,
}

impl Judge<'_> {
    fn may_give(&self, remedy: &Remedy) -> bool {
        !remedy.command.verb().is_locked_for(self.now.setup.experience)
    }

    fn trial(&self, remedy: &Remedy) -> Trial {
        let commands: Vec<_> = std::iter::once(remedy.command).chain(remedy.then).collect();
        Trial::run(self.mech, self.now, &commands)
    }

    fn effect(&self, remedy: &Remedy, trial: &Trial) -> Effect {
        Effect::new(self.mech, self.now, remedy, self.outlook, trial)
    }

    /// Whether no bin explodes sooner than it would have, or than `allowed` says that it may, given when it would have.
    fn is_safe(&self, trial: &Trial, allowed: impl Fn(f64) -> f64) -> bool {
        (0..self.now.bins.len()).all(|bin| {
            let before = self.outlook.explodes_after(bin);
            trial.explodes_after(bin) >= before.min(allowed(before))
        })
    }

    fn try_out(&self, remedy: Remedy) -> Option<Cure> {
        let trial = self.trial(&remedy);
        let gain = trial.gain_over(self.outlook);
        let soonest = self.notice + BREATHING_SPACE;
        // A weapon that can load again may fire until it has to rest. Nothing else may endanger a bin that was safe.
        let is_safe = if matches!(remedy.problem, Problem::NoPower | Problem::LowVoltage) {
            self.is_safe(&trial, |_| soonest)
        } else {
            self.is_safe(&trial, |before| (before - A_PRESS).max(soonest))
        };
        let enough = match (remedy.problem, remedy.command) {
            // In its present gear the weapon would never fire. Whether it is worth its heat is for the pilot's trigger.
            (Problem::LowVoltage, Command::SetGear(..)) => f64::NEG_INFINITY,
            _ if remedy.standing == Standing::Due => HARMLESS,
            _ => WORTH_A_PRESS,
        };
        let effect = (is_safe && gain > enough).then(|| self.effect(&remedy, &trial))?;
        (!effect.is_only_a_loss()).then(|| Cure { remedy, gain, effect: effect.to_string() })
    }

    /// Of the rescues that put an explosion well off, the one that gains most. Failing those, the one that comes nearest.
    fn rescue(&self, bin: usize) -> Option<Cure> {
        let merit = |trial: &Trial| match trial.explosions[bin] {
            Some(explosion) if explosion.after <= self.notice + BREATHING_SPACE + A_PRESS => {
                (explosion.after, (-explosion.temperature / 10.0).round())
            }
            Some(_) | None => (f64::INFINITY, trial.gain_over(self.outlook)),
        };
        let tried = rules::ammo::rescues(self.now, &self.now.bins[bin])
            .into_iter()
            .map(|remedy| (remedy, self.trial(&remedy)));
        let mut helpful: Vec<_> = tried
            .filter(|(_, trial)| merit(trial) > merit(self.outlook) && self.is_safe(trial, |_| self.notice))
            .collect();
        // A flush works once, and only for a pilot who holds it for long enough.
        let is_flush = |remedy: &Remedy| remedy.command.verb() == Verb::Flush;
        if helpful.iter().any(|(remedy, trial)| !is_flush(remedy) && merit(trial).0.is_infinite()) {
            helpful.retain(|(remedy, _)| !is_flush(remedy));
        }
        let (remedy, trial) = helpful
            .into_iter()
            .reduce(|best, next| if merit(&next.1) > merit(&best.1) { next } else { best })?;
        // Ahead of any other cure, and the sooner the explosion the further ahead.
        let gain = 100.0 - self.outlook.explodes_after(bin);
        Some(Cure { remedy, gain, effect: self.effect(&remedy, &trial).to_string() })
    }
}
