//! Shoots at a mech until it dies, many times over, to see how long it and each of its weapons lasts.

use myomer::design::Key;
use myomer::{Command, DamageType, Design, EventKind, Family, Impact, Mech, Part, Setup, Shot};

use super::counting::counts_for;
use crate::rig::give;

/// So many leave about 1.4% of chance in a rating.
const LIVES: usize = 36;
/// A mech that outlasts so many rounds of [`HITS`] counts as dead there, so that none takes long to rate.
const MOST_ROUNDS: usize = 200;

/// The shooters are numbered from 0, and the mech after them.
const OWN_ID: u32 = HITS.len() as u32;
/// Only a shot that names a weapon can be shot down.
const ANY_SLOT: u16 = 2;
const MISSILE_DAMAGE: f64 = 3.0;

/// The fire that it takes, a mix of the usual weapons: each hit's type, its damage, and its degrees off dead ahead.
const HITS: [(DamageType, f64, f64); 12] = [
    (DamageType::Laser, 6.0, 0.0),
    (DamageType::Explosive, 6.0, -60.0),
    (DamageType::Energy, 12.0, 35.0),
    (DamageType::Laser, 8.0, 70.0),
    (DamageType::Ballistic, 15.0, -35.0),
    (DamageType::Laser, 12.0, -70.0),
    (DamageType::Explosive, 12.0, 60.0),
    (DamageType::Laser, 6.0, -15.0),
    (DamageType::Explosive, 18.0, 0.0),
    (DamageType::Ballistic, 6.0, 15.0),
    (DamageType::Laser, 12.0, 50.0),
    (DamageType::Laser, 6.0, -50.0),
];

/// Means over all lives, in damage that counts.
pub(super) struct Battering {
    /// What the mech took before it died.
    pub(super) toughness: f64,
    /// What the mech took before each weapon fell silent, in roster order.
    pub(super) weapon_lives: Vec<f64>,
}

/// A weapon, and the parts whose loss silences it.
struct Gun {
    part: Part,
    bins: Vec<Part>,
}

pub(super) fn run(design: &Design) -> Battering {
    let gun = |part| {
        let names = design.table(part).names(Key::Ammo);
        Gun { part, bins: names.iter().filter_map(|name| design.part(name).ok()).collect() }
    };
    let guns: Vec<Gun> = design.parts(Family::WEAPON).map(gun).collect();
    let mut battering = Battering { toughness: 0.0, weapon_lives: vec![0.0; guns.len()] };
    let mut losses = Vec::new();
    let mut mech = Mech::new(design, Setup::new(OWN_ID, 0)).expect("the default setup");
    let mut impacts = HITS.map(impact);
    for _ in 0..LIVES {
        losses.clear();
        // Each hit has a shooter of its own, since one shooter's hits of one tick all land on one zone.
        impacts.iter_mut().zip(0..).for_each(|(impact, shooter)| impact.shot.shooter = shooter);
        let taken = live(&mut mech, &impacts, &mut losses);
        impacts.rotate_left(1);
        let lost_at = |part: Part| losses.iter().find(|(lost, _)| *lost == part).map_or(taken, |(_, at)| *at);
        for (life, gun) in battering.weapon_lives.iter_mut().zip(&guns) {
            let fed_until = gun.bins.iter().copied().map(lost_at).reduce(f64::max).unwrap_or(taken);
            *life += lost_at(gun.part).min(fed_until) / LIVES as f64;
        }
        battering.toughness += taken / LIVES as f64;
    }
    battering
}

/// The damage that kills the mech. `losses` gets each part that it loses, with the damage taken until then.
fn live(mech: &mut Mech, impacts: &[Impact; HITS.len()], losses: &mut Vec<(Part, f64)>) -> f64 {
    // Its dice run on, so each life differs from the last.
    give(mech, Command::Reset);
    mech.drain_events().for_each(drop);
    // What was fired is counted, not what landed, so that what a mech shoots down or shields adds to its toughness.
    let mut in_round = 0.0;
    let fired_through = impacts.map(|impact| {
        in_round += counts_for(&impact.shot);
        in_round
    });
    for round in 0..MOST_ROUNDS {
        // A round of hits stands for many seconds, in which its defences would have cooled.
        give(mech, Command::RemoveHeat(None, None));
        impacts.iter().for_each(|impact| give(mech, Command::Impact(*impact)));
        mech.step();
        let before = round as f64 * in_round;
        let mut taken = before;
        for event in mech.drain_events() {
            match event.kind {
                EventKind::Hit { shot, .. } if shot.shooter != OWN_ID => {
                    taken = before + fired_through[shot.shooter as usize]
                }
                EventKind::Destroyed { .. } => losses.extend(event.part.map(|part| (part, taken))),
                EventKind::Killed { .. } => return taken,
                _ => {}
            }
        }
    }
    MOST_ROUNDS as f64 * in_round
}

fn impact((damage_type, damage, degrees): (DamageType, f64, f64)) -> Impact {
    let mut shot = Shot::new(0, damage_type, damage);
    shot.weapon = ANY_SLOT;
    if damage_type == DamageType::Explosive {
        shot.count = (damage / MISSILE_DAMAGE).ceil() as u32;
    }
    let (east, north) = libm::sincos(degrees.to_radians());
    Impact::new(shot, [0.0; 3], [-east, -north, 0.0])
}
