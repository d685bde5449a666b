//! What the rules work on: what a bot remembers, and what it knows at one decision.

use glam::{DVec2, DVec3};
use myomer::{Attribute, Command, Engineer, Mech, Part, Pose};

use super::dashboard::Dashboard;
use super::route::Route;
use super::skill::{Habit, Skill};
use crate::dice::Dice;
use crate::geometry::Cylinder;
use crate::profile::Firepower;
use crate::{Contact, Goal, Profile, Terrain};

/// Seconds of one fight after which a bot gives up dodging, so that two who cannot hit each other come to an end.
const DEADLOCK: f64 = 200.0;

/// What a bot has in mind in one life. Times are seconds on its own clock, `now`.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    pub(super) now: f64,
    pub(super) decisions: u64,
    /// The mech's tick at the last decision.
    pub(super) decided_at: Option<u64>,

    /// The enemy's design, as last seen.
    pub(super) opponent: Profile,
    /// Where to look for an enemy: the last place that one was, or a place picked at random.
    pub(super) waypoint: Option<DVec2>,
    /// Degrees by which the pilot misjudges the enemy's bearing at the moment.
    pub(super) aim_error: f64,
    /// When the fight with this enemy began.
    pub(super) engaged_at: f64,
    /// When it last had the enemy in its sights.
    pub(super) on_target_at: f64,

    /// Of the weapons that can fire now or soon; of those among them that heat slows; and of those that it stops.
    pub(super) firepower: Firepower,
    pub(super) hot_firepower: Firepower,
    pub(super) cooling_firepower: Firepower,
    /// By the weapon's place on the dashboard.
    pub(super) weapons: Vec<WeaponMemory>,

    /// The metres that it wants to be from the enemy.
    pub(super) range: f64,
    /// Whether it backs away from an enemy that is nearer than that, or runs across its fire.
    pub(super) gives_ground: bool,
    pub(super) stance: Stance,
    /// 1 or -1: which way it is circling or weaving.
    pub(super) side: f64,
    /// Until when it stands and turns, to break an orbit.
    pub(super) pivots_until: f64,
    pub(super) haven: Option<Haven>,
    /// When it last left a haven.
    pub(super) left_haven_at: f64,

    pub(super) route: Route,
    pub(super) jump: Option<Jump>,

    /// Where it last put the controls that have no gauge.
    pub(super) jets: Option<bool>,
    pub(super) twist: Option<f64>,
    pub(super) elevate: Option<f64>,
}

impl Memory {
    pub(super) fn new(dashboard: &Dashboard) -> Self {
        Self {
            now: 0.0,
            decisions: 0,
            decided_at: None,
            opponent: dashboard.profile,
            waypoint: None,
            aim_error: 0.0,
            engaged_at: 0.0,
            on_target_at: 0.0,
            firepower: dashboard.profile.firepower,
            hot_firepower: Firepower::default(),
            cooling_firepower: Firepower::default(),
            weapons: vec![WeaponMemory::default(); dashboard.weapons.len()],
            range: 0.0,
            gives_ground: true,
            stance: Stance::Advance,
            side: 0.0,
            pivots_until: 0.0,
            haven: None,
            left_haven_at: 0.0,
            route: Route::default(),
            jump: None,
            jets: None,
            twist: None,
            elevate: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WeaponMemory {
    /// Its count of shots at the last plan.
    pub(super) shots: f64,
    /// Seconds for which its trigger has been held without a shot.
    pub(super) silent_for: f64,
    /// Seconds for which it has been waiting to cool.
    pub(super) rested_for: f64,
}

/// What the legs do about the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Advance,
    Hold,
    Retreat,
}

/// A place in which to cool.
#[derive(Clone, Copy, Debug)]
pub(super) struct Haven {
    pub(super) spot: DVec2,
    /// Water, from which the bot fights on; otherwise cover.
    pub(super) is_wet: bool,
    pub(super) chosen_at: f64,
}

/// Why the bot is in the air.
#[derive(Clone, Copy, Debug)]
pub(super) enum Jump {
    /// To be harder to hit. It took off from this height.
    Dodge { from: f64 },
    /// To get over this obstacle.
    Vault(Cylinder),
}

/// The locked enemy, as the pilot judges it.
#[derive(Clone, Copy)]
pub(super) struct Enemy<'a> {
    pub(super) contact: &'a Contact,
    /// Its bearing, with the pilot's error.
    pub(super) bearing: f64,
    /// Degrees that its bearing will move by the next decision.
    pub(super) drift: f64,
}

/// One decision: what the pilot knows, and the commands given so far.
pub(super) struct Decision<'a> {
    pub(super) mech: &'a Mech,
    pub(super) terrain: &'a Terrain,
    pub(super) contacts: &'a [Contact],
    pub(super) goal: Option<Goal>,
    pub(super) pose: Pose,
    /// Seconds since the last decision, and so most likely until the next.
    pub(super) interval: f64,
    pub(super) enemy: Option<Enemy<'a>>,
    /// Where this decision has put the turn control, which the torso must allow for.
    pub(super) pedals: f64,
    pub(super) engineer: &'a Engineer,
    pub(super) skill: &'a Skill,
    pub(super) dashboard: &'a Dashboard,
    pub(super) withheld: &'a [Part],
    pub(super) dice: &'a mut Dice,
    pub(super) memory: &'a mut Memory,
    pub(super) commands: &'a mut Vec<Command>,
}

impl Decision<'_> {
    /// Returns true, as a rule that has acted does.
    pub(super) fn give(&mut self, command: Command) -> bool {
        self.commands.push(command);
        true
    }

    pub(super) fn gauge(&self, attribute: Attribute) -> f64 {
        self.mech.number(attribute)
    }

    pub(super) fn here(&self) -> DVec2 {
        DVec2::new(self.pose.placement.x, self.pose.placement.y)
    }

    /// Whether the pilot minds heat, and its engineer wants this weapon to wait.
    pub(super) fn rests(&self, weapon: Part) -> bool {
        self.skill.has(Habit::RunsThePlant) && self.engineer.holds_fire(self.mech, weapon)
    }

    /// The share of its firepower that heat slows or stops.
    pub(super) fn share_hot(&self) -> f64 {
        self.memory.hot_firepower.most() / self.memory.firepower.most().max(f64::MIN_POSITIVE)
    }

    pub(super) fn feet(&self) -> DVec3 {
        self.here().extend(self.pose.height)
    }

    /// The share of its firepower that is waiting to cool.
    pub(super) fn share_cooling(&self) -> f64 {
        self.memory.cooling_firepower.most() / self.memory.firepower.most().max(f64::MIN_POSITIVE)
    }

    /// Metres between its hull and the enemy's.
    pub(super) fn gap_to(&self, enemy: Enemy<'_>) -> f64 {
        enemy.contact.distance - self.dashboard.profile.hull.radius - self.memory.opponent.hull.radius
    }

    pub(super) fn is_deadlocked(&self) -> bool {
        self.since(self.memory.engaged_at) > DEADLOCK
    }

    /// Seconds since a time on the bot's clock.
    pub(super) fn since(&self, then: f64) -> f64 {
        self.memory.now - then
    }
}
