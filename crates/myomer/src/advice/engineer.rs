//! The engineer: the rules, applied to a mech at a person's pace.

use super::Duty;
use super::holding::{charging_would_stop_generator, is_cooling_for_a_safe_shot};
use super::plant::{Plant, peak_of_shot, shot_would_cook};
use super::rules::{self, Proposals, Remedy, Rule, Standing};
use crate::{Command, Family, Mech, Part, Verb, ticks};

/// A tap of the flush. The stock tank holds six.
const TAP_TICKS: u64 = 6;

/// Minds a mech's valves, generators, gears, leaks, flush, coolant pods and jams, and says when to hold fire.
///
/// It follows the mech tech's rules without its forecasts, so a glance takes about a microsecond. It sees only the
/// mech's gauges, rolls no dice, and never touches a trigger or the throttle. To roll a mech back, keep a clone of its
/// engineer with the snapshot.
///
/// ```
/// use myomer::{Command, Engineer, Mech, Setup, Weapons};
///
/// let design = myomer_formats::stock("black-hawk").unwrap();
/// let mut mech = Mech::new(&design, Setup::default())?;
/// let mut engineer = Engineer::new();
///
/// mech.command(Command::Fail(design.part("GeneratorA")?))?;
/// mech.command(Command::Trigger(Weapons::All, true))?;
/// for _ in 0..600 {
///     engineer.tend(&mut mech);
///     mech.step();
/// }
/// assert!(mech.number(design.attribute("PPC/shots")?) > 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engineer {
    glance_ticks: u64,
    forbidden: Vec<Verb>,
    /// The mech's tick at the last glance, and at the press of a flush that has yet to be released.
    glanced_at: Option<u64>,
    flushed_at: Option<u64>,
    /// Only storage, with the hash of the design that it is laid out for: each glance reads it afresh.
    plant: Option<(u64, Box<Plant>)>,
}

impl Default for Engineer {
    fn default() -> Self {
        Self::new()
    }
}

impl Engineer {
    /// An engineer that glances at the gauges every 0.8 s.
    pub fn new() -> Self {
        Self::every(0.8)
    }

    /// An engineer that glances every so many seconds, and at most once a tick.
    pub fn every(seconds: f64) -> Self {
        let glance_ticks = ticks(seconds).max(1);
        Self { glance_ticks, forbidden: Vec::new(), glanced_at: None, flushed_at: None, plant: None }
    }

    /// Takes a duty from it for good. It leaves those controls as they are, and does the rest of its work.
    pub fn forbid(&mut self, duty: Duty) {
        self.forbidden.push(duty.verb());
    }

    /// Gives the mech the commands of [`advise`](Self::advise). Call it before each step.
    pub fn tend(&mut self, mech: &mut Mech) {
        if self.has_work(mech) {
            for command in self.decide(mech).into_iter().flatten() {
                mech.command(command).expect("the rules name only this design's parts");
            }
        }
    }

    /// Hands `give` the commands for the next tick, for a host that passes them on itself. Call it every tick, or
    /// every few: between glances it returns at once.
    ///
    /// A glance gives at most an eject, a tap of the flush, a change of gear and one other button. Only the first allocates.
    #[inline]
    pub fn advise(&mut self, mech: &Mech, give: impl FnMut(Command)) {
        if self.has_work(mech) {
            self.decide(mech).into_iter().flatten().for_each(give);
        }
    }

    /// Whether a weapon should wait: its shot would cook ammo off, a few seconds would keep it from shutting down, or
    /// charging it again would stop its generator. False for a part that is no weapon.
    ///
    /// Ask several times a second for each weapon that you want to fire. Where a generator has room for only some of
    /// its weapons, they take turns.
    #[inline]
    pub fn holds_fire(&self, mech: &Mech, weapon: Part) -> bool {
        let index = &mech.roster().index;
        index.is(weapon, Family::WEAPON) && {
            let id = index.weapon(weapon);
            let peak = peak_of_shot(mech, id);
            shot_would_cook(mech, id, peak)
                || is_cooling_for_a_safe_shot(mech, id, peak)
                || charging_would_stop_generator(mech, id)
        }
    }

    #[inline]
    fn has_work(&self, mech: &Mech) -> bool {
        self.flushed_at.is_some() || self.is_glance_due(mech)
    }

    #[inline]
    fn is_glance_due(&self, mech: &Mech) -> bool {
        self.glanced_at.is_none_or(|at| has_waited(mech, at, self.glance_ticks))
    }

    #[inline(never)]
    fn decide(&mut self, mech: &Mech) -> [Option<Command>; 4] {
        let release =
            self.flushed_at.take_if(|at| has_waited(mech, *at, TAP_TICKS)).map(|_| Command::Flush(false));
        if !self.is_glance_due(mech) {
            return [release, None, None, None];
        }
        let [flush, eject, gear, button] = self.glance(mech);
        [release.or(flush), eject, gear, button]
    }

    fn glance(&mut self, mech: &Mech) -> [Option<Command>; 4] {
        self.glanced_at = Some(mech.tick());
        if !mech.is_alive() || Verb::Eject.is_locked_for(mech.setup().experience) {
            return [None; 4];
        }
        let design = mech.design().hash();
        self.plant.take_if(|(laid_out_for, _)| *laid_out_for != design);
        let (_, plant) = self.plant.get_or_insert_with(|| (design, Box::new(Plant::of(mech))));
        plant.setup = *mech.setup();
        plant.read(mech);
        plant.weigh(None);

        let is_allowed = |remedy: &Remedy| !self.forbidden.contains(&remedy.command.verb());
        let flush = rules::flush(plant).filter(is_allowed);
        if flush.is_some() {
            self.flushed_at = Some(mech.tick());
        }
        let eject =
            rules::ejects(plant).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(eject, _)| eject);
        let [others @ .., gears] = rules::BUTTONS;
        let button = rules::ammo::rest(plant)
            .or_else(|| others.iter().find_map(|rule| choice(*rule, plant, is_allowed)));
        let gear = choice(gears, plant, is_allowed);
        [flush, eject, gear, button].map(|remedy| remedy.map(|remedy| remedy.command))
    }
}

/// The difference wraps for a mech that was put back to an earlier tick, which ends any wait.
#[inline]
fn has_waited(mech: &Mech, since: u64, ticks: u64) -> bool {
    mech.tick().wrapping_sub(since) >= ticks
}

/// Of the remedies that a rule is fairly sure of, the one with most at stake, and the first of those.
fn choice(rule: Rule, plant: &Plant, is_allowed: impl Fn(&Remedy) -> bool) -> Option<Remedy> {
    let mut best: Option<Remedy> = None;
    let take = &mut |remedy: Remedy| {
        if is_allowed(&remedy) && best.is_none_or(|best| remedy.stake > best.stake) {
            best = Some(remedy);
        }
    };
    rule(plant, &mut Proposals { down_to: Standing::Likely, take });
    best
}
