//! Runs a mission: watches each tick, passes objectives, and acts on triggers.

use myomer::{Cause, Command, Family, Reading, TICKS_PER_SECOND};

use super::definition::{Action, Change, Effect, End, Mission};
use super::situation::{Role, Situation};
use super::words::Difficulty;
use crate::{Happening, ObjectiveState};

/// The share of a mech's armour, ammunition and coolant that a pad restores each second.
const PAD_RATE: f64 = 0.1;
/// Metres a second, under which a mech is standing on a pad.
const STANDING: f64 = 1.0;

/// All that changes in a mission. It is part of the arena's state, and so of its snapshots.
#[derive(Clone, Debug)]
pub(crate) struct Director {
    difficulty: Difficulty,
    /// The tick at which each objective was passed. The active one is the next.
    pub(super) passed_at: Vec<u64>,
    pub(super) checkpoint: u64,
    pub(super) counters: Vec<u64>,
    watches: Vec<Watch>,
    /// By place.
    pub(super) open_pads: Vec<bool>,
    /// By role: the place to which it was sent, and the throttle.
    pub(super) orders: Vec<Option<(usize, f64)>>,
    /// All that was said in the last tick in which anything was, and that tick.
    pub(super) said: (Vec<String>, u64),
    pub(super) ending: Option<Ending>,
    /// For the arena to make before its next tick.
    pub(crate) changes: Vec<Change>,
    /// For the arena to add to a tick's events.
    pub(crate) happenings: Vec<Happening>,
}

#[derive(Clone, Debug)]
pub(super) struct Ending {
    pub(super) end: End,
    pub(super) why: Option<String>,
    pub(super) tick: u64,
}

/// Where a trigger stands.
#[derive(Clone, Copy, Debug)]
enum Watch {
    /// None of its objectives is active.
    Idle,
    /// It acts when its condition comes to hold, unless that has held ever since it last acted.
    Watching {
        since: u64,
        has_held: bool,
    },
    Spent,
}

impl Director {
    pub(crate) fn new(mission: &Mission, difficulty: Difficulty, now: Situation<'_>) -> Self {
        let mut director = Self {
            difficulty,
            passed_at: Vec::new(),
            checkpoint: 0,
            counters: vec![0; mission.counters],
            watches: vec![Watch::Idle; mission.triggers.len()],
            open_pads: vec![false; mission.places.len()],
            orders: vec![None; mission.designs.len()],
            said: (Vec::new(), 0),
            ending: None,
            changes: Vec::new(),
            happenings: Vec::new(),
        };
        director.begin_step(mission, now);
        director
    }

    pub(crate) fn end(&self) -> Option<End> {
        self.ending.as_ref().map(|ending| ending.end)
    }

    /// The text of a [`Happening::Message`] of the last tick.
    pub(crate) fn message(&self, number: usize) -> Option<&str> {
        self.said.0.get(number).map(String::as_str)
    }

    /// Takes in the tick that has just run. Triggers go first, so that a step is not passed in the tick that fails it.
    ///
    /// `end_by_default` is how the scenario's own rules would end the run now.
    pub(crate) fn observe(&mut self, mission: &Mission, now: Situation<'_>, end_by_default: Option<End>) {
        for trigger in 0..mission.triggers.len() {
            if self.ending.is_none() {
                self.watch(mission, trigger, now);
            }
        }
        let (tick, step) = (now.world.tick(), self.passed_at.len());
        let elapsed = tick - self.passed_at.last().unwrap_or(&0);
        if let Some(objective) = mission.objectives.get(step).filter(|_| self.ending.is_none())
            && objective.done.observe(now, elapsed, &mut self.counters)
            // A wave is not beaten while a trigger has just called in the next of it.
            && !self.changes.iter().any(|change| matches!(change, Change::Arrive(_)))
        {
            self.passed_at.push(tick);
            self.happenings.push(Happening::Objective { number: step, result: ObjectiveState::Passed });
            self.begin_step(mission, now);
        }
        if let Some(end) = end_by_default {
            self.finish(mission, end, (end == End::Failed).then(|| why_lost(&mission.seats, now)), tick);
        }
    }

    fn watch(&mut self, mission: &Mission, number: usize, now: Situation<'_>) {
        let (trigger, tick) = (&mission.triggers[number], now.world.tick());
        let Watch::Watching { since, has_held } = self.watches[number] else { return };
        let holds = trigger.when.observe(now, tick - since, &mut self.counters);
        self.watches[number] = Watch::Watching { since, has_held: holds };
        if holds && !has_held {
            trigger.when.restart(&mut self.counters);
            self.watches[number] = match trigger.repeats {
                true => Watch::Watching { since: tick, has_held: trigger.when.holds(now, 0, &self.counters) },
                false => Watch::Spent,
            };
            self.act(mission, &trigger.then, now);
        }
    }

    fn begin_step(&mut self, mission: &Mission, now: Situation<'_>) {
        let (step, tick) = (self.passed_at.len(), now.world.tick());
        for (trigger, watch) in mission.triggers.iter().zip(&mut self.watches) {
            match (*watch, trigger.during.is_empty() || trigger.during.contains(&step)) {
                (Watch::Idle, true) => {
                    trigger.when.restart(&mut self.counters);
                    *watch = Watch::Watching { since: tick, has_held: false };
                }
                (Watch::Watching { .. }, false) => *watch = Watch::Idle,
                _ => {}
            }
        }
        if let Some(objective) = mission.objectives.get(step) {
            if objective.is_checkpoint {
                self.checkpoint = tick;
            }
            self.happenings.push(Happening::Objective { number: step, result: ObjectiveState::Active });
            self.act(mission, &objective.start, now);
        } else if mission.has_objectives() {
            self.finish(mission, End::Passed, None, tick);
        }
    }

    fn act(&mut self, mission: &Mission, actions: &[Action], now: Situation<'_>) {
        let (tick, difficulty) = (now.world.tick(), self.difficulty);
        let applies =
            |action: &&Action| action.only_at.as_ref().is_none_or(|only| only.contains(&difficulty));
        for action in actions.iter().filter(applies) {
            match &action.effect {
                Effect::Change(change) => self.changes.push(change.clone()),
                Effect::Say(text) => self.say(text.filled_in(now), tick),
                Effect::Pad { place, is_open } => self.open_pads[*place] = *is_open,
                Effect::Send { roles, place, throttle } => {
                    roles.iter().for_each(|role| self.orders[*role] = Some((*place, *throttle)))
                }
                Effect::End(end, why) => {
                    self.finish(mission, *end, why.as_ref().map(|why| why.filled_in(now)), tick)
                }
            }
        }
    }

    fn say(&mut self, text: String, tick: u64) {
        if !self.happenings.iter().any(|happening| matches!(happening, Happening::Message { .. })) {
            self.said.0.clear();
        }
        self.happenings.push(Happening::Message { number: self.said.0.len() });
        self.said.0.push(text);
        self.said.1 = tick;
    }

    /// The first ending stands.
    fn finish(&mut self, mission: &Mission, end: End, why: Option<String>, tick: u64) {
        if self.ending.is_some() {
            return;
        }
        self.ending = Some(Ending { end, why, tick });
        let number = self.passed_at.len();
        if number < mission.objectives.len() {
            self.happenings.push(Happening::Objective { number, result: self.state_of(number) });
        }
    }

    pub(super) fn state_of(&self, objective: usize) -> ObjectiveState {
        match (objective.cmp(&self.passed_at.len()), self.end()) {
            (std::cmp::Ordering::Greater, _) => ObjectiveState::Waiting,
            (std::cmp::Ordering::Less, _) | (_, Some(End::Passed)) => ObjectiveState::Passed,
            (_, Some(_)) => ObjectiveState::Failed,
            (_, None) => ObjectiveState::Active,
        }
    }

    /// Once a second, serves each mech that stands on an open pad.
    pub(crate) fn serve_pads(
        &self,
        mission: &Mission,
        now: Situation<'_>,
        commands: &mut Vec<(u32, Command)>,
    ) {
        if !now.world.tick().is_multiple_of(TICKS_PER_SECOND.into()) {
            return;
        }
        for (mech, id) in now.world.mechs().iter().zip(0..) {
            let mut pads = mission.places.iter().zip(&self.open_pads);
            let is_standing = mech.is_alive() && mech.pose().placement.speed.abs() < STANDING;
            if is_standing && pads.any(|(place, is_open)| *is_open && place.contains(mech)) {
                let services = [Command::Repair, Command::Rearm, Command::Refill];
                commands.extend(services.map(|service| (id, service(None, PAD_RATE))));
                commands.push((id, Command::RemoveHeat(None, None)));
            }
        }
    }
}

/// For a mission that no trigger ended: how its last pilot died, and what had failed by then.
fn why_lost(seats: &[Role], now: Situation<'_>) -> String {
    let deaths = now.ids(seats).filter_map(|id| Some((id, now.standings[id as usize].death?)));
    let last = deaths.max_by_key(|(_, death)| death.tick).filter(|_| now.living(seats).next().is_none());
    let Some((id, death)) = last else { return "The time ran out.".into() };
    let (mech, design) = (now.mech(id), now.mech(id).design());
    let token = |part| format!("{{part:{}}}", design.part_name(part));
    let lost = death.part.map_or("a vital part".into(), token);
    let how = match (death.cause, death.killer) {
        (Cause::CookOff, _) => {
            format!("Ammunition cooked off in a weapon that stayed too hot, and destroyed your {lost}.")
        }
        (Cause::AmmoExplosion, _) => {
            format!("Your ammunition was hit and blew up, and destroyed your {lost}.")
        }
        (Cause::Collision, _) => format!("A collision destroyed your {lost}."),
        (_, Some(killer)) => format!("{} destroyed your {lost}.", now.cast.names[killer as usize]),
        (_, None) => format!("You lost your {lost}."),
    };
    let reads = |part, name, value| design.attribute_of(part, name).is_some_and(|it| mech.read(it) == value);
    let list = |what: &str, name, value| {
        let whole =
            design.parts(Family::SUBSYSTEM).filter(|part| !reads(*part, "damage", Reading::Number(1.0)));
        let bodies = whole.filter(|part| design.attribute_of(*part, "temperature").is_some());
        let parts: Vec<String> = bodies.filter(|part| reads(*part, name, value)).take(4).map(token).collect();
        if parts.is_empty() { String::new() } else { format!(" {what} at the time: {}.", parts.join(", ")) }
    };
    how + &list("Shut down by heat", "heat_level", Reading::Word("failure"))
        + &list("Jammed", "state", Reading::Word("jammed"))
        + &list("Without power", "power", Reading::Word("no-voltage"))
}
