//! Whether one more shot would cook ammo off.

use crate::ids::WeaponId;
use crate::{HEAT_UNIT, HeatLevel, Mech};

/// A bin stops cooking under 90% of its failure heat. This leaves a little to spare.
const SAFE_SHARE: f64 = 0.88;
/// Of the ten seconds that a bin lasts, a shot may use so many.
const SECONDS_ALLOWED: f64 = 5.0;
/// And so many where the weapon is as cool as its link, so that waiting would not help.
const SECONDS_AT_MOST: f64 = 9.0;
/// Kelvin over its link within which a weapon is that cool.
const SETTLED: f64 = 30.0;

/// The temperature to which a shot now would take its weapon.
#[inline]
pub(in crate::advice) fn peak_of_shot(mech: &Mech, id: WeaponId) -> f64 {
    let (roster, state) = (mech.roster(), &mech.state);
    let own = roster.armament.weapons[id].body;
    let heat = state.arsenal.next_shot_heat(&roster.armament, &state.damage, id);
    state.heat.temperature(own) + heat * HEAT_UNIT / roster.bodies[own].mass
}

/// Whether a shot that takes its weapon to `peak` would leave a bin with rounds in it at failure heat for too long.
#[inline]
pub(in crate::advice) fn shot_would_cook(mech: &Mech, id: WeaponId, peak: f64) -> bool {
    let (roster, state, setup) = (mech.roster(), &mech.state, mech.setup());
    let weapon = &roster.armament.weapons[id];
    let Some(bins) = weapon.bins.as_ref().filter(|_| setup.rules.cook_off && setup.experience.has_heat())
    else {
        return false;
    };
    bins.iter().any(|bin| {
        let watching = roster.armament.bins[*bin].watcher;
        let watcher = &roster.watchlist.watchers[watching];
        let is_cooking = state.watchers.level(watching) == HeatLevel::Failure;
        (is_cooking || peak >= watcher.thresholds.failure)
            && watcher.body == weapon.body
            && state.arsenal.rounds(*bin) > 0
            && (is_cooking || temperature_in_time(mech, id, peak) > SAFE_SHARE * watcher.thresholds.failure)
    })
}

/// Where a weapon's link alone would have brought it from `peak`, in the time allowed.
fn temperature_in_time(mech: &Mech, id: WeaponId, peak: f64) -> f64 {
    let (roster, state) = (mech.roster(), &mech.state);
    let own = roster.armament.weapons[id].body;
    let body = &roster.bodies[own];
    let Some(link) = body.link else { return peak };
    let (link_mass, link_temperature) = (roster.bodies[link].mass, state.heat.temperature(link));
    let mass = body.mass + link_mass;
    let mixed = (peak * body.mass + link_temperature * link_mass) / mass;
    let rate = body.conductance * state.coolant.fill(&roster.plumbing, own) * state.coolant.flow(own) / mass;
    let is_settled = state.heat.temperature(own) < link_temperature + SETTLED;
    mixed + (peak - mixed) * libm::exp(-rate * if is_settled { SECONDS_AT_MOST } else { SECONDS_ALLOWED })
}
