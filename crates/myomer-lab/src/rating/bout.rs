//! A fight's worth of fire, with the engineer that the bots have.
//!
//! Jams are not rolled, since one roll would be luck. Each shot instead loses the time and the ammo that jams cost it
//! on average.

use myomer::design::Key;
use myomer::{Attribute, Command, Design, Engineer, EventKind, Kind, Mech, Part, Weapons, seconds, ticks};

use super::counting::counts_for;
use crate::rig::{LabOptions, Rig, gauge, give, number};

/// Ticks between a pilot's decisions.
const DECISION: u64 = 6;
/// Seconds for which the weapons charge before the first shot.
const APPROACH: f64 = 12.0;
/// Seconds from the first shot by which the shortest and the longest of usual fights are over.
const FIGHT_LENGTHS: (f64, f64) = (20.0, 100.0);
/// Seconds that a jam costs: noticing it, and ejecting the round.
const JAM_COST: f64 = 3.4;
/// The share of a fight for which the enemy is within reach of a melee weapon.
const AT_ARMS_LENGTH: f64 = 0.19;
/// A weapon that always jams would wait for ever.
const MOST_JAM_CHANCE: f64 = 0.95;

/// Means over a fight of the usual length.
pub(super) struct Bout {
    /// Each weapon's damage that counts, a second, in roster order.
    pub(super) dps: Vec<(Part, f64)>,
    /// The myomers' output, from 0 to 1.
    pub(super) mobility: f64,
}

struct Gun {
    part: Part,
    /// False for a weapon that does not point at the enemy.
    bears: bool,
    is_held: bool,
    /// The tick until which jams keep it from firing.
    jammed_until: u64,
    /// The rounds that jams have cost it.
    spoiled: f64,
    damage: f64,
}

/// What a moment counts for: the share of fights that are still on then, over the mean length of a fight.
fn weight(tick: u64) -> f64 {
    let (shortest, longest) = FIGHT_LENGTHS;
    let still_on = (longest - (seconds(tick) - APPROACH)) / (longest - shortest);
    still_on.clamp(0.0, 1.0) / ((shortest + longest) / 2.0)
}

pub(super) fn run(design: &Design, ambient: f64) -> Bout {
    let options = LabOptions { ambient, ..LabOptions::default() };
    let mut mech = Rig::with(design, &options, |setup| setup.rules.cook_off = true).mech;
    // The engineer charges a waiting weapon further only while an enemy is locked.
    give(&mut mech, Command::Target(Some(1)));
    let mut guns: Vec<Gun> = options.weapons(design).map(|part| Gun::new(design, part)).collect();
    let myomers: Vec<Attribute> =
        design.parts(Kind::Myomers).map(|part| gauge(design, part, "output")).collect();
    let (mut engineer, mut events, mut lameness) = (Engineer::new(), Vec::new(), 0.0);
    for tick in 0..ticks(APPROACH + FIGHT_LENGTHS.1) {
        if tick.is_multiple_of(DECISION) {
            engineer.tend(&mut mech);
        }
        if tick >= ticks(APPROACH) && tick.is_multiple_of(DECISION) {
            guns.iter_mut().for_each(|gun| gun.work_trigger(&mut mech, &engineer));
            let lost: f64 = myomers.iter().map(|output| 1.0 - mech.number(*output)).sum();
            lameness += lost / myomers.len().max(1) as f64 * seconds(DECISION) * weight(tick);
        }
        mech.step();
        events.extend(mech.drain_events());
        for event in events.drain(..) {
            if let EventKind::Fired { shot, .. } = event.kind
                && let Some(gun) = guns.iter_mut().find(|gun| Some(gun.part) == event.part)
            {
                gun.count(&mech, counts_for(&shot));
            }
        }
    }
    Bout { dps: guns.iter().map(|gun| (gun.part, gun.damage)).collect(), mobility: (1.0 - lameness).max(0.0) }
}

impl Gun {
    fn new(design: &Design, part: Part) -> Self {
        let bears = design.ballistics(part).is_some_and(|ballistics| !ballistics.rear);
        Self { part, bears, is_held: false, jammed_until: 0, spoiled: 0.0, damage: 0.0 }
    }

    fn work_trigger(&mut self, mech: &mut Mech, engineer: &Engineer) {
        let is_held = self.bears && mech.tick() >= self.jammed_until && !engineer.holds_fire(mech, self.part);
        if std::mem::replace(&mut self.is_held, is_held) != is_held {
            give(mech, Command::Trigger(Weapons::One(self.part), is_held));
        }
    }

    fn count(&mut self, mech: &Mech, damage: f64) {
        let (design, part) = (mech.design(), self.part);
        let chance = design.jam_chance(part, mech.number(gauge(design, part, "temperature")));
        let is_melee = design.ballistics(part).is_some_and(|ballistics| ballistics.melee);
        let mut share_fired = if is_melee { AT_ARMS_LENGTH } else { 1.0 };
        if chance > 0.0 {
            let jams = 1.0 / (1.0 - chance.min(MOST_JAM_CHANCE)) - 1.0;
            self.jammed_until =
                mech.tick() + ticks(number(design, part, Key::RechargeTime) + JAM_COST * jams);
            self.spoiled += jams;
            // The last rounds in the bins stand for those that were ejected.
            share_fired = (mech.number(gauge(design, part, "ammo")) + 1.0 - self.spoiled).clamp(0.0, 1.0);
        }
        self.damage += damage * share_fired * weight(mech.tick());
    }
}
