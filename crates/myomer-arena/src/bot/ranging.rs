//! Choosing the range to fight at, from both sides' weapons and speed.

use super::decision::Decision;
use crate::evasion::{evasion, exposure};
use crate::profile::{DISTANCES, Firepower};

/// Seconds over which a bot weighs what a change of range gains against what getting there costs.
const HORIZON: f64 = 50.0;
/// Every second counts as if the enemy had this share of the bot's best firepower more, so that it ends fights.
const HURRY: f64 = 0.25;
/// Seconds of one fight after which the hurry has grown by one.
const PATIENCE: f64 = 150.0;
/// The furthest range is taken whose worth is this near the best.
const GOOD_ENOUGH: f64 = 0.88;
/// The present range is forgiven this much more, so that the bot does not waver between two.
const LOYALTY: f64 = 0.05;
/// Nearer than this, in metres, a mech cannot turn as fast as its enemy passes.
const NEAREST: f64 = 150.0;
/// Shares of top speed: backing away, and the least headway that is counted on against a faster enemy.
const REVERSE: f64 = 0.5;
const LEAST_HEADWAY: f64 = 0.15;
/// The share of its speed with which an enemy is expected to resist a change of range.
const RESISTANCE: f64 = 0.5;
/// A bot that holds a range drifts in to this share of it, so it has to be out of reach there.
const DRIFT: f64 = 0.88;
/// Kelvin: what a thermal sight expects of a mech in a fight.
const WARM_MECH: f64 = 300.0;

pub(super) fn choose_range(decision: &mut Decision<'_>) -> bool {
    let Some(enemy) = decision.enemy else { return false };
    let (ground, memory) = (decision.terrain.ground(), &*decision.memory);
    let sight = if decision.mech.senses().thermal_sight {
        ground.thermal_range(WARM_MECH).max(ground.sight_range())
    } else {
        ground.searchlight_range()
    };
    let impatience = decision.since(memory.engaged_at) / PATIENCE;
    let (own_speed, enemy_speed) = (decision.dashboard.profile.top_speed, memory.opponent.top_speed);
    let headway = |own: f64, enemy: f64| (own - RESISTANCE * enemy).max(LEAST_HEADWAY * own_speed).max(0.1);
    let exchange = Exchange {
        own: &memory.firepower,
        enemy: &memory.opponent.firepower,
        distance: enemy.contact.distance,
        chosen: memory.range,
        can_strike: memory.firepower.in_band(0) > memory.firepower.in_band(1)
            && decision.dashboard.arms_length.is_some(),
        closing_speed: headway(own_speed, REVERSE * enemy_speed),
        opening_speed: headway(REVERSE * own_speed, enemy_speed),
        hurry: (HURRY + impatience * impatience) * memory.firepower.most(),
    };
    // A fight that nobody is winning from afar is pressed closer.
    let furthest =
        (0.9 * sight).min(DISTANCES[DISTANCES.len() - 1] / (1.0 + impatience * impatience * impatience));
    let running = evasion(own_speed, 0.0, exchange.distance);
    let gives_ground =
        exchange.worth_of_distance() * exposure(running, decision.dashboard.profile.hull.radius) > 1.0;
    (decision.memory.range, decision.memory.gives_ground) = (exchange.best_range(furthest), gives_ground);
    true
}

struct Exchange<'a> {
    own: &'a Firepower,
    enemy: &'a Firepower,
    distance: f64,
    /// The range that was chosen last.
    chosen: f64,
    closing_speed: f64,
    opening_speed: f64,
    hurry: f64,
    can_strike: bool,
}

impl Exchange<'_> {
    fn best_range(&self, furthest: f64) -> f64 {
        let now = (self.own.at(self.distance), self.enemy.at(self.distance));
        let worths: [f64; DISTANCES.len()] = std::array::from_fn(|band| {
            let is_open = ((NEAREST..=furthest).contains(&DISTANCES[band]) || band == 0 && self.can_strike)
                && self.own.in_band(band) > 0.0;
            if is_open { self.worth(band, now) } else { 0.0 }
        });
        let best = worths.into_iter().fold(0.0, f64::max);
        let bar = |band: usize| {
            if DISTANCES[band] == self.chosen { GOOD_ENOUGH - LOYALTY } else { GOOD_ENOUGH }
        };
        let band = (0..DISTANCES.len()).rfind(|band| worths[*band] > bar(*band) * best);
        let longest_reach = || (0..DISTANCES.len()).rfind(|band| self.own.in_band(*band) > 0.0);
        band.or_else(longest_reach).map_or(NEAREST, |band| DISTANCES[band].min(furthest))
    }

    /// How many times better the exchange is from here than from half as far.
    fn worth_of_distance(&self) -> f64 {
        let [here, nearer] = [self.distance, (0.5 * self.distance).max(DISTANCES[1])]
            .map(|distance| self.own.at(distance) / (self.enemy.at(distance) + self.hurry));
        here / nearer.max(f64::MIN_POSITIVE)
    }

    /// Damage dealt over damage taken, on the way to a range and then at it.
    fn worth(&self, band: usize, (own_now, enemy_now): (f64, f64)) -> f64 {
        let gap = self.distance - DISTANCES[band];
        let seconds = if gap > 0.0 { gap / self.closing_speed } else { -gap / self.opening_speed };
        // On the way, the firepower is the mean of that here and that there.
        let here = 0.5 * (seconds / HORIZON).min(1.0);
        let own = here * own_now + (1.0 - here) * self.own.in_band(band);
        let enemy = here * enemy_now + (1.0 - here) * self.enemy.at(DRIFT * DISTANCES[band]);
        own / (enemy + self.hurry)
    }
}
