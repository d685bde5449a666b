//! When a weapon should wait: its shot would shut it down, or charging it again would stop its generator.

use super::plant::{cooling, link_rate};
use crate::Mech;
use crate::ids::{BodyId, GeneratorId, WeaponId};

/// Shares of failure heat that a shot may take its weapon to, and that charging may take a generator to.
const WEAPON_CEILING: f64 = 0.995;
const GENERATOR_CEILING: f64 = 0.985;
/// Seconds of a generator's cooling that count against a charge, whose heat comes over several seconds.
const SHEDDING_SECONDS: f64 = 3.2;
/// Under this share of its failure heat a body gains little from waiting, whatever the next shot would do to it.
const RESTED: f64 = 0.35;
/// A weapon that cools too slowly to be safe in so many seconds does more by firing, since a hotter part sheds more.
const PATIENCE: f64 = 8.0;
/// Under this share of its usual cooling a generator would wait for ever.
const LEAST_COOLING: f64 = 0.1;
/// From this on its dial, a weapon may fire before anyone asks again.
const NEARLY_LOADED: f64 = 0.9;
/// Ticks for which it is one weapon's turn.
const TURN_TICKS: u64 = 6;

#[inline]
pub(super) fn is_cooling_for_a_safe_shot(mech: &Mech, id: WeaponId, peak: f64) -> bool {
    let (roster, state) = (mech.roster(), &mech.state);
    let own = roster.armament.weapons[id].body;
    let (body, temperature) = (&roster.bodies[own], state.heat.temperature(own));
    temperature > RESTED * body.thresholds.failure && {
        let excess = peak - WEAPON_CEILING * body.thresholds.failure;
        let fall = |link| link_rate(mech, own) * (temperature - state.heat.temperature(link)) / body.mass;
        excess > 0.0 && body.link.is_some_and(|link| excess < PATIENCE * fall(link))
    }
}

/// Weapons that share a generator are often loaded together. Where it has room for some of them, they take turns.
#[inline]
pub(super) fn charging_would_stop_generator(mech: &Mech, id: WeaponId) -> bool {
    let (roster, state) = (mech.roster(), &mech.state);
    let weapon = &roster.armament.weapons[id];
    if weapon.gears().is_empty() || !mech.setup().experience.has_heat() {
        return false;
    }
    let generator = state.power.generator_of(weapon.consumer);
    let source = roster.grid.generators[generator].body;
    let warmth = state.heat.temperature(source) / roster.bodies[source].thresholds.failure;
    if cooling(mech, source) <= LEAST_COOLING {
        return false;
    }
    if state.arsenal.dial(&roster.armament, id) < NEARLY_LOADED {
        return warmth > GENERATOR_CEILING;
    }
    let (claims, room) = (Claims::on(mech, generator, id), room_in(mech, source));
    let needed = claims.under_way + claims.ahead + next_charge(mech, id);
    let may_go_alone = claims.under_way + claims.ahead == 0.0 && warmth < RESTED;
    let is_its_turn = scrambled(mech.tick() / TURN_TICKS) % (claims.rivals + 1) == claims.earlier_rivals;
    let goes_first = state.arsenal.is_held(id) || is_its_turn;
    needed + claims.waiting > room && !(goes_first && (needed <= room || may_go_alone))
}

/// The energy with which a generator's weapons are about to heat it, as one of them sees it.
#[derive(Default)]
struct Claims {
    /// What the charges that have begun have yet to make.
    under_way: f64,
    /// The next charges of the other loaded weapons: those that fire before this one, and those that might with it.
    ahead: f64,
    waiting: f64,
    /// How many are waiting, and how many of those come earlier in the roster.
    rivals: u64,
    earlier_rivals: u64,
}

impl Claims {
    fn on(mech: &Mech, generator: GeneratorId, asking: WeaponId) -> Self {
        let (armament, state) = (&mech.roster().armament, &mech.state);
        let (arsenal, mut claims, mut is_earlier) = (&state.arsenal, Self::default(), true);
        for (id, weapon) in armament.weapons.entries() {
            is_earlier &= id != asking;
            if weapon.gears().is_empty() || state.power.generator_of(weapon.consumer) != generator {
                continue;
            }
            claims.under_way += arsenal.heat_left_to_charge(armament, &state.power, id);
            if id == asking || arsenal.dial(armament, id) < NEARLY_LOADED {
                continue;
            }
            if !arsenal.is_held(id) {
                claims.waiting += next_charge(mech, id);
                claims.rivals += 1;
                claims.earlier_rivals += u64::from(is_earlier);
            } else if is_earlier || !arsenal.is_held(asking) {
                claims.ahead += next_charge(mech, id);
            }
        }
        claims
    }
}

fn next_charge(mech: &Mech, id: WeaponId) -> f64 {
    mech.state.arsenal.heat_of_charging(&mech.roster().armament, &mech.state.power, id, 0.0)
}

/// The energy that a body can take in the next few seconds.
fn room_in(mech: &Mech, id: BodyId) -> f64 {
    let (bodies, heat) = (&mech.roster().bodies, &mech.state.heat);
    let (body, ceiling) = (&bodies[id], GENERATOR_CEILING * bodies[id].thresholds.failure);
    let shedding = body.link.map_or(0.0, |link| link_rate(mech, id) * (ceiling - heat.temperature(link)));
    body.mass * (ceiling - heat.temperature(id)) + SHEDDING_SECONDS * shedding
}

/// So that every weapon gets its turn, at whatever pace a host asks.
fn scrambled(number: u64) -> u64 {
    number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32
}
