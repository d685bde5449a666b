//! Armour and structure become zones.

use myomer::DamageType;
use myomer::design::{Facing, Key, Table, Value};

use super::arms::{GUN_DAMAGE, MISSILE_DAMAGE};
use super::{quirk_factor, rounded};
use crate::import::hit_location::{HitLocation, Legs};
use crate::import::outfit::Outfit;
use crate::import::table::Material;
use crate::import::thing::Identity;
use crate::import::unit::{Unit, material};

/// Our points for one of the tabletop's. It gives a fully armoured 75-tonner about the stock Mad Cat's hull.
const POINTS: f64 = 1.9;
/// The stock heads are this much tougher again, so that one shot does not end a fight.
const HEAD_FACTOR: f64 = 1.8;
/// This offsets the pods' heavy missile damage, so that a tabletop point costs the same from a missile as from a gun.
const EXPLOSIVE_RESISTANCE: f64 = MISSILE_DAMAGE / GUN_DAMAGE;
/// An engine dies of three hits, so losing a torso with this many of its slots kills the mech.
const FATAL_ENGINE_SLOTS: usize = 3;

pub(super) fn zones(unit: &Unit, outfit: &Outfit) -> Vec<Table> {
    let zone = |&location: &HitLocation| {
        let section = unit.section(location);
        let extra = f64::from(outfit.extra_armor[location as usize]);
        let armor = (f64::from(section.armor) * strength(&section.plating) + extra).max(0.0);
        let structure = unit.structure_points(location) * strength(&section.structure);
        let scale = if location == HitLocation::Head { POINTS * HEAD_FACTOR } else { POINTS };
        let scale = scale * quirk_factor(unit, |quirk| quirk.hull);
        let is_side_torso = matches!(location, HitLocation::LeftTorso | HitLocation::RightTorso);
        let is_core =
            location == HitLocation::CenterTorso || location == HitLocation::Head && !unit.torso_cockpit;
        let mut zone = Table::zone(location.zone_name(unit.legs))
            .with(Key::Armor, ((armor + structure) * scale).round().max(1.0))
            .with(Key::Resistance, resistance(material(&section.plating), armor / (armor + structure)))
            .with(Key::Area, area(location, unit.legs))
            .with(Key::Facing, facing(location).name())
            .with(Key::Vital, is_core || is_side_torso && unit.engine_side_slots >= FATAL_ENGINE_SLOTS)
            .with(Key::Leg, location.is_leg(unit.legs))
            .with(Key::ContainsExplosion, outfit.cased.contains(&location));
        // A zone is lost with its parent, and a leg outlives its side torso.
        let parent =
            if location.is_leg(unit.legs) { Some(HitLocation::CenterTorso) } else { location.inward() };
        if let Some(parent) = parent.filter(|_| !is_core) {
            zone.set(Key::Parent, parent.zone_name(unit.legs));
        }
        zone
    };
    unit.legs.locations().iter().map(zone).collect()
}

fn strength(named: &Option<Identity>) -> f64 {
    material(named).and_then(|material| material.strength).unwrap_or(1.0)
}

/// Special armour protects only the share of a zone that is armour.
fn resistance(material: Option<&Material>, share: f64) -> Value {
    Value::Resistance(std::array::from_fn(|at| {
        let kind = DamageType::ALL[at];
        let factor = material.and_then(|material| material.resists.get(&kind)).unwrap_or(&1.0);
        let base = if kind == DamageType::Explosive { EXPLOSIVE_RESISTANCE } else { 1.0 };
        rounded(base * (1.0 + (factor - 1.0) * share))
    }))
}

/// The stock designs' shares. A tripod's legs divide a biped's between them.
fn area(location: HitLocation, legs: Legs) -> f64 {
    match location {
        HitLocation::CenterTorso => 22.0,
        HitLocation::Head => 2.0,
        HitLocation::LeftTorso | HitLocation::RightTorso => 14.0,
        _ if legs == Legs::Three && location.is_leg(legs) => 8.0,
        _ => 12.0,
    }
}

fn facing(location: HitLocation) -> Facing {
    match location {
        HitLocation::LeftTorso | HitLocation::LeftArm | HitLocation::LeftLeg => Facing::Left,
        HitLocation::RightTorso | HitLocation::RightArm | HitLocation::RightLeg => Facing::Right,
        _ => Facing::Any,
    }
}
