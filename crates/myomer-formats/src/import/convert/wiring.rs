//! Gives each consumer a generator and a loop.
//!
//! What fires together is wired together, so that a valve can send the coolant to the weapons that are in range.
//! Generators that charge weapons run far hotter than weapons should, so each has a loop to itself.

use myomer::design::Key;

use super::arms::{Arm, Role};
use crate::import::outfit::Outfit;

/// As in the stock designs, the last loop and the last generator serve what is not a weapon.
pub(super) const GENERATORS: [&str; 4] = ["GeneratorA", "GeneratorB", "GeneratorC", "GeneratorD"];
pub(super) const LOOPS: [&str; 6] =
    ["Condenser1", "Condenser2", "Condenser3", "Condenser4", "Condenser5", "Condenser6"];
pub(super) const SUPPORT_GENERATOR: usize = GENERATORS.len() - 1;
pub(super) const SUPPORT_LOOP: usize = LOOPS.len() - 1;

/// Even a cold weapon counts for so much heat a second, or they would all share one loop.
const LEAST_WEIGHT: f64 = 0.01;

/// Places in [`GENERATORS`] and [`LOOPS`].
pub(super) struct Wiring {
    /// For each arm.
    pub(super) generators: Vec<usize>,
    pub(super) loops: Vec<usize>,
    /// For each generator but the last.
    pub(super) generator_loops: [usize; SUPPORT_GENERATOR],
}

impl Wiring {
    /// What an earlier conversion wired stays where it is.
    pub(super) fn new(outfit: &Outfit, arms: &[Arm]) -> Self {
        let kept = |part: &str, key, names: &[&str]| {
            outfit.kept(part, key).and_then(|kept| names.iter().position(|name| *name == kept))
        };
        let settled = |key, names: &[&str]| -> Vec<Option<usize>> {
            let (last, others) = (names.len() - 1, &names[..names.len() - 1]);
            let place =
                |arm: &Arm| if arm.is_cool() { Some(last) } else { kept(arm.table.name(), key, others) };
            arms.iter().map(place).collect()
        };
        let generators = share_generators(arms, settled(Key::Generator, &GENERATORS));
        let generator_loops =
            std::array::from_fn(|on| kept(GENERATORS[on], Key::Link, &LOOPS[..SUPPORT_LOOP]).unwrap_or(on));
        let charging = arms.iter().zip(&generators).filter(|(arm, _)| arm.charge_load > 0.0);
        let taken: Vec<usize> = charging.map(|(_, on)| generator_loops[*on]).collect();
        let free: Vec<usize> = (0..SUPPORT_LOOP).filter(|on| !taken.contains(on)).collect();
        let mut loops = settled(Key::Link, &LOOPS);
        let weight = |arm: &Arm| (!arm.is_cool()).then_some(arm.load.max(LEAST_WEIGHT));
        share(arms, weight, &free, &mut loops);
        Self { generators, loops: loops.into_iter().flatten().collect(), generator_loops }
    }
}

/// What needs no charge takes a generator that charges least, and of those one with fewest taps in use.
fn share_generators(arms: &[Arm], mut places: Vec<Option<usize>>) -> Vec<usize> {
    let all: Vec<usize> = (0..SUPPORT_GENERATOR).collect();
    share(arms, |arm| (arm.charge_load > 0.0).then_some(arm.charge_load), &all, &mut places);
    for at in 0..arms.len() {
        let crowding = |on: &usize| {
            let fed = || arms.iter().zip(&places).filter(|(_, place)| **place == Some(*on));
            (fed().any(|(arm, _)| arm.charge_load > 0.0), fed().count())
        };
        places[at] = places[at].or_else(|| all.iter().copied().min_by_key(crowding));
    }
    places.into_iter().flatten().collect()
}

/// Puts each arm that has a weight and no place in one of `among`: the heaviest first, each in the least loaded
/// place of its role, or of any role if its own has none.
fn share(arms: &[Arm], weight: impl Fn(&Arm) -> Option<f64>, among: &[usize], places: &mut [Option<usize>]) {
    let mut weighed: Vec<(usize, f64)> =
        arms.iter().enumerate().filter_map(|(at, arm)| Some((at, weight(arm)?))).collect();
    weighed.sort_by(|one, other| other.1.total_cmp(&one.1));
    let roles = apportion(
        &weighed.iter().map(|(at, weight)| (arms[*at].role, *weight)).collect::<Vec<_>>(),
        among.len(),
    );
    let mut loads = [0.0; LOOPS.len()];
    weighed.iter().for_each(|(at, weight)| places[*at].into_iter().for_each(|on| loads[on] += weight));
    for (at, weight) in weighed {
        if places[at].is_none() {
            let role = arms[at].role;
            let suits = |seat: &usize| !roles.contains(&role) || roles.get(*seat) == Some(&role);
            let suitable = (0..among.len()).filter(suits).map(|seat| among[seat]);
            let on = suitable.min_by(|one, other| loads[*one].total_cmp(&loads[*other])).unwrap_or(among[0]);
            (places[at], loads[on]) = (Some(on), loads[on] + weight);
        }
    }
}

/// The role of each place, in order. Places go by Sainte-Laguë's rule, and no role gets more than it has members.
fn apportion(members: &[(Role, f64)], places: usize) -> Vec<Role> {
    let mut roles = Vec::new();
    for _ in 0..places.min(members.len()) {
        let claim = |role: Role| {
            let own = || members.iter().filter(|(other, _)| *other == role);
            let given = roles.iter().filter(|other| **other == role).count();
            let load: f64 = own().map(|(_, weight)| weight).sum();
            (given < own().count()).then_some((role, load / (2 * given + 1) as f64))
        };
        let strongest =
            Role::ALL.into_iter().filter_map(claim).max_by(|one, other| one.1.total_cmp(&other.1));
        roles.extend(strongest.map(|(role, _)| role));
    }
    roles.sort_unstable();
    roles
}
