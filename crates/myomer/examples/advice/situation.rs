//! A random situation, and how a mech fares in it with and without advice.

use myomer::design::Key;
use myomer::{
    Command, DamageType, Design, Engineer, EventKind, Experience, Family, Kind, Mech, Part, Setup, Weapons,
    ticks,
};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

const SECONDS: f64 = 120.0;
const SECONDS_A_PRESS: f64 = 2.0;
/// The ticks between two looks at the myomers, and between two of the engineer's words on holding fire.
const STRIDE: u64 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pilot {
    /// Ejects every jam, every two seconds.
    ClearsJams,
    /// Presses the first cure every two seconds, and nothing else.
    FollowsCures,
    /// Has an engineer, and holds fire when it says so.
    HasEngineer,
}

pub(crate) struct Situation {
    pub(crate) mech: Mech,
    pub(crate) throttle: f64,
    pub(crate) hurts: usize,
    pub(crate) wades: bool,
    pub(crate) holds_all: bool,
    /// The seconds for which the pilot holds a flush. From 0.6 that is all of a stock tank.
    pub(crate) flush: f64,
    held: Vec<Part>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) damage: f64,
    pub(crate) myomers: f64,
    pub(crate) exploded: bool,
}

impl Outcome {
    pub(crate) fn is_worse_than(&self, other: &Self) -> bool {
        self.damage < 0.9 * other.damage || self.myomers < other.myomers - 0.1
    }
}

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()].clone()
    }
}

impl Situation {
    /// A throttle, some groups held, now and then water, and up to three bodies hurt at the start or in the first half minute.
    pub(crate) fn new(design: &Design, experience: Experience, dice: &mut Dice) -> Self {
        let mut setup = Setup::new(0, dice.0.next_u64());
        setup.experience = experience;
        let mut mech = Mech::new(design, setup).expect("a sound setup");
        let mut give = |seconds, command| mech.command_at(ticks(seconds), command).expect("a sound command");

        let throttle = dice.pick(&[0.0, 0.5, 0.7, 1.0, 1.0]);
        give(0.0, Command::Throttle(throttle));

        let group_of =
            |weapon: Part| design.table(weapon).number(Key::Group).expect("it has a default") as u8;
        let mut groups: Vec<u8> = design.parts(Family::WEAPON).map(group_of).collect();
        groups.sort_unstable();
        groups.dedup();
        let (all, certain) = (groups.len(), dice.pick(&groups));
        groups.retain(|group| *group == certain || dice.pick(&[true, false]));
        groups.iter().for_each(|group| give(0.0, Command::Trigger(Weapons::Group(*group), true)));

        let immersion = dice.pick(&[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5]);
        give(0.0, Command::Immerse(immersion));

        let bodies: Vec<Part> = design.parts(Family::BODY).collect();
        let hurts = dice.pick(&[0, 1, 2, 3]);
        for _ in 0..hurts {
            let (body, when) = (dice.pick(&bodies), dice.pick(&[0.0, 0.0, 10.0, 30.0]));
            let share = dice.pick(&[0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 0.8, 1.0]);
            let armor = design.table(body).number(Key::Armor).expect("it has a default");
            give(when, Command::Hit(body, DamageType::Laser, share * armor));
        }
        let held =
            design.parts(Family::WEAPON).filter(|weapon| groups.contains(&group_of(*weapon))).collect();
        Self {
            mech,
            throttle,
            hurts,
            wades: immersion > 0.0,
            holds_all: groups.len() == all,
            flush: dice.pick(&[0.1, 0.3, 1.9]),
            held,
        }
    }

    /// Plays two minutes.
    pub(crate) fn play(&self, pilot: Pilot) -> Outcome {
        let (mut mech, design) = (self.mech.clone(), self.mech.design());
        let outputs: Vec<_> =
            design.parts(Kind::Myomers).filter_map(|part| design.attribute_of(part, "output")).collect();
        let (mut outcome, mut engineer) = (Outcome::default(), Engineer::new());
        for tick in (0..ticks(SECONDS)).step_by(STRIDE as usize) {
            for command in self.commands(pilot, &mech, &mut engineer, tick) {
                mech.command(command).expect("sound advice");
            }
            (0..STRIDE).for_each(|_| mech.step());
            if mech.is_alive() {
                let output = outputs.iter().map(|output| mech.number(*output)).sum::<f64>()
                    / outputs.len().max(1) as f64;
                outcome.myomers += output * STRIDE as f64 / ticks(SECONDS) as f64;
            }
            for event in mech.drain_events() {
                outcome.exploded |= matches!(event.kind, EventKind::Exploded { .. });
                if let EventKind::Fired { shot, .. } = event.kind {
                    outcome.damage += shot.damage;
                }
            }
        }
        outcome
    }

    fn commands(&self, pilot: Pilot, mech: &Mech, engineer: &mut Engineer, tick: u64) -> Vec<Command> {
        let (mut commands, since_press) = (Vec::new(), tick % ticks(SECONDS_A_PRESS));
        match pilot {
            Pilot::HasEngineer => {
                engineer.advise(mech, |command| commands.push(command));
                let trigger = |weapon: &Part| {
                    Command::Trigger(Weapons::One(*weapon), !engineer.holds_fire(mech, *weapon))
                };
                commands.extend(self.held.iter().map(trigger));
            }
            Pilot::FollowsCures if since_press == ticks(self.flush) => commands.push(Command::Flush(false)),
            Pilot::ClearsJams | Pilot::FollowsCures if since_press > 0 => {}
            // An eject does nothing to a weapon that is not jammed.
            Pilot::ClearsJams => commands.extend(mech.design().parts(Family::RELOADED).map(Command::Eject)),
            Pilot::FollowsCures => {
                let first = mech.warnings().into_iter().find(|warning| warning.cure.is_some());
                commands.extend(first.into_iter().flat_map(|warning| [warning.cure, warning.then]).flatten());
            }
        }
        commands
    }
}

/// Many situations, each played with advice and with only the jams cleared.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) situations: u32,
    pub(crate) worse: u32,
    /// Explosions that only came with advice, and that only came without it.
    pub(crate) caused: u32,
    pub(crate) averted: u32,
    damage: [f64; 2],
    /// The sum and the count of the gains, where there was damage to gain on.
    gains: (f64, f64),
}

impl Tally {
    pub(crate) fn add(&mut self, plain: &Outcome, advised: &Outcome) {
        self.situations += 1;
        self.worse += u32::from(advised.is_worse_than(plain));
        self.caused += u32::from(advised.exploded && !plain.exploded);
        self.averted += u32::from(plain.exploded && !advised.exploded);
        self.damage = [self.damage[0] + plain.damage, self.damage[1] + advised.damage];
        if plain.damage > 0.0 {
            // A weapon brought back to life can gain without limit, and would swamp the mean.
            self.gains = (self.gains.0 + (advised.damage / plain.damage - 1.0).min(2.0), self.gains.1 + 1.0);
        }
    }

    /// The mean of the situations' gains in damage, each counted as at most 200%.
    pub(crate) fn mean_gain(&self) -> f64 {
        self.gains.0 / self.gains.1
    }

    /// The gain in all their damage together.
    pub(crate) fn total_gain(&self) -> f64 {
        self.damage[1] / self.damage[0] - 1.0
    }
}
