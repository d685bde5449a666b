//! Bot pilots. A bot is an ordered list of rules, and knows only its [`Observation`].

mod dashboard;
mod decision;
mod devices;
mod firing;
mod havens;
mod jumping;
mod moving;
mod ranging;
mod route;
mod skill;
mod steering;
mod watching;

use std::sync::Arc;

use myomer::{Command, Design, Duty, Engineer, Part, seconds};

use crate::dice::{Dice, Stream};
use crate::{Controller, DECISION_TICKS, Observation, Pilot};
use dashboard::Dashboard;
use decision::{Decision, Memory};
use skill::{Habit, Skill};

/// Decisions from one plan to the next.
const DECISIONS_PER_PLAN: u64 = 16;
/// A bot that is asked less often than this steers as if it were asked this often.
const LONGEST_INTERVAL: u64 = 60;

/// What a rule operates. For each control, only the first rule that applies acts.
#[derive(Clone, Copy)]
enum Control {
    Lookout,
    Lights,
    Legs,
    Torso,
    Triggers,
    Range,
    Haven,
    Jets,
    Devices,
}

struct Rule {
    control: Control,
    /// Only a pilot with this habit follows it.
    habit: Habit,
    /// Returns whether it applied.
    act: fn(&mut Decision<'_>) -> bool,
}

const fn rule(control: Control, habit: Habit, act: fn(&mut Decision<'_>) -> bool) -> Rule {
    Rule { control, habit, act }
}

/// Every so often, and before the reflexes.
const PLANS: &[Rule] = &[
    rule(Control::Triggers, Habit::Fights, firing::take_stock),
    rule(Control::Range, Habit::Fights, ranging::choose_range),
    rule(Control::Haven, Habit::RunsThePlant, havens::keep_or_leave),
    rule(Control::Haven, Habit::RunsThePlant, havens::choose_water),
    rule(Control::Haven, Habit::RunsThePlant, havens::choose_cover),
];

/// At every decision.
const REFLEXES: &[Rule] = &[
    rule(Control::Legs, Habit::Fights, moving::go_to_goal),
    rule(Control::Legs, Habit::Fights, moving::ram_if_disarmed),
    rule(Control::Legs, Habit::Fights, moving::close_to_strike),
    rule(Control::Legs, Habit::Fights, moving::break_orbit),
    rule(Control::Legs, Habit::Fights, moving::stay_in_haven),
    rule(Control::Legs, Habit::Fights, moving::keep_range),
    rule(Control::Legs, Habit::Fights, moving::close_on_the_blip),
    rule(Control::Legs, Habit::Fights, moving::search),
    rule(Control::Jets, Habit::Fights, jumping::work_the_jets),
    rule(Control::Torso, Habit::Fights, steering::aim_torso),
    rule(Control::Triggers, Habit::Fights, firing::fire_what_bears),
];

/// Whenever the pilot glances at the screens.
const CHORES: &[Rule] = &[
    rule(Control::Lookout, Habit::Fights, watching::pick_the_nearest_enemy),
    rule(Control::Lights, Habit::Fights, watching::see_in_the_dark),
    rule(Control::Devices, Habit::Fights, devices::switch_what_helps),
    rule(Control::Triggers, Habit::IgnoresHeat, firing::clear_jams),
];

/// Our pilot, for the arena or as a non-player character in a host with its own world.
///
/// Ask it as often as you like: it decides at most once in [`DECISION_TICKS`] of its mech's ticks. It may panic on a
/// mech of another design than it was made for.
///
/// ```
/// use myomer::{Mech, Setup};
/// use myomer_arena::{Bot, Contact, Controller, Ground, Observation, Pilot, Terrain};
///
/// let (design, terrain) = (myomer_formats::stock("mad-cat").unwrap(), Terrain::new(&Ground::default()));
/// let mut mech = Mech::new(&design, Setup::new(1, 7))?;
/// let (mut bot, mut commands) = (Bot::new(Pilot::Ace, &design, 7, 1).unwrap(), Vec::new());
/// for _ in 0..600 {
///     let player = Contact::new(&mech, 0, [400.0, 900.0]);
///     bot.decide(&Observation::new(&mech, &[player], &terrain), &mut commands);
///     commands.drain(..).try_for_each(|command| mech.command(command))?;
///     mech.step();
/// }
/// assert_eq!(mech.target(), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    skill: Skill,
    dashboard: Arc<Dashboard>,
    /// Minds the valves, generators, gears, leaks, flush and jams, for a pilot that runs the plant.
    engineer: Engineer,
    dice: Dice,
    memory: Memory,
    /// The weapons that it has been told not to fire.
    withheld: Vec<Part>,
    forbidden: Vec<Duty>,
}

impl Bot {
    /// A bot for a mech of this design; none for [`Pilot::None`]. The seed and the mech's id fix its dice.
    pub fn new(pilot: Pilot, design: &Design, seed: u64, id: u32) -> Option<Self> {
        let (skill, dashboard) = (Skill::of(pilot)?, Arc::new(Dashboard::new(design)));
        let (dice, memory) = (Dice::new(seed, Stream::Pilot, id), Memory::new(&dashboard));
        Some(Self {
            skill,
            dashboard,
            engineer: skill.engineer(),
            dice,
            memory,
            withheld: Vec::new(),
            forbidden: Vec::new(),
        })
    }

    /// Tells it not to fire a weapon (true), or leaves that to its own judgement again.
    pub fn hold_fire(&mut self, weapon: Part, held: bool) {
        self.withheld.retain(|other| *other != weapon);
        self.withheld.extend(held.then_some(weapon));
    }

    /// Takes a duty from its engineer, in this life and every later one.
    pub fn forbid(&mut self, duty: Duty) {
        self.forbidden.push(duty);
        self.engineer.forbid(duty);
    }

    pub(crate) fn reseeded(self, seed: u64, id: u32) -> Self {
        Self { dice: Dice::new(seed, Stream::Pilot, id), ..self }
    }

    pub(crate) fn forget(&mut self) {
        (self.memory, self.engineer) = (Memory::new(&self.dashboard), self.skill.engineer());
        self.forbidden.iter().for_each(|duty| self.engineer.forbid(*duty));
    }

    /// Whether its next decision looks at other contacts than the locked one.
    pub(crate) fn will_look_around(&self) -> bool {
        self.memory.decisions.is_multiple_of(self.skill.decisions_per_glance)
    }
}

impl Controller for Bot {
    fn decide(&mut self, observation: &Observation<'_>, commands: &mut Vec<Command>) {
        let mech = observation.mech();
        if !mech.is_alive() {
            if self.memory.decisions > 0 {
                self.forget();
            }
            return;
        }
        let elapsed = self.memory.decided_at.map_or(DECISION_TICKS, |tick| mech.tick().abs_diff(tick));
        if elapsed < DECISION_TICKS {
            return;
        }
        let (glances, plans) = (self.will_look_around(), self.memory.decisions % DECISIONS_PER_PLAN == 1);
        let Self { skill, dashboard, engineer, dice, memory, withheld, .. } = self;
        if skill.has(Habit::RunsThePlant) {
            engineer.advise(mech, |command| commands.push(command));
        }
        let interval = seconds(elapsed.min(LONGEST_INTERVAL));
        memory.decided_at = Some(mech.tick());
        memory.decisions += 1;
        memory.now += interval;
        let mut decision = Decision {
            mech,
            terrain: observation.terrain(),
            contacts: observation.contacts(),
            goal: observation.goal(),
            pose: mech.pose(),
            interval,
            enemy: None,
            pedals: 0.0,
            engineer,
            skill,
            dashboard,
            withheld,
            dice,
            memory,
            commands,
        };
        watching::track(&mut decision, observation.target());
        if plans {
            follow(PLANS, &mut decision);
        }
        follow(REFLEXES, &mut decision);
        if glances {
            follow(CHORES, &mut decision);
        }
    }
}

#[inline(always)]
fn follow(rules: &[Rule], decision: &mut Decision<'_>) {
    let mut taken = 0_u32;
    for rule in rules {
        let control = 1 << rule.control as u32;
        if taken & control == 0 && decision.skill.has(rule.habit) && (rule.act)(decision) {
            taken |= control;
        }
    }
}
