//! The built constants of damage: what each part can take, and what holds it.

use std::ops::Index;

use crate::Part;
use crate::authored::{Directory, Facing, Family, Key, Value};
use crate::ids::By;

#[derive(Debug)]
pub(crate) struct Hull {
    pub(super) armor: By<Part, Armor>,
    held: By<Part, Vec<Part>>,
    pub(super) zones: Vec<Exposure>,
}

/// How a zone draws hits.
#[derive(Debug)]
pub(super) struct Exposure {
    pub(super) zone: Part,
    pub(super) area: f64,
    /// The side that it is turned to, as (ahead, right); zeros if none.
    pub(super) side: (f64, f64),
}

impl Exposure {
    fn new(index: &Directory, zone: Part) -> Self {
        let side = match index.tables[zone].word(Key::Facing).unwrap_or(Facing::Any) {
            Facing::Any => (0.0, 0.0),
            Facing::Front => (1.0, 0.0),
            Facing::Rear => (-1.0, 0.0),
            Facing::Right => (0.0, 1.0),
            Facing::Left => (0.0, -1.0),
        };
        Self { zone, area: index.number_of(zone, Key::Area), side }
    }
}

impl Hull {
    pub(crate) fn new(index: &Directory) -> Self {
        let armor: By<Part, Armor> = index.parts().map(|part| Armor::new(index, part)).collect();
        let mut held = armor.map(|_| Vec::new());
        for (part, armor) in armor.entries() {
            armor.holder.into_iter().for_each(|holder| held[holder].push(part));
        }
        Self { armor, held, zones: index.build(Family::ZONE, Exposure::new) }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Part, &Armor)> + Clone {
        self.armor.entries()
    }

    /// A zone's subsystems, then its child zones.
    pub(crate) fn held_by(&self, zone: Part) -> impl Iterator<Item = Part> + Clone {
        self.held[zone].iter().copied()
    }
}

impl Index<Part> for Hull {
    type Output = Armor;

    fn index(&self, part: Part) -> &Armor {
        &self.armor[part]
    }
}

/// A hull zone, or a subsystem's private one.
#[derive(Debug)]
pub(crate) struct Armor {
    /// The amount of each damage type that destroys it; 0 or less if it is inert.
    pub(super) endurance: [f64; 5],
    /// A subsystem's zone, or a zone's parent.
    pub(crate) holder: Option<Part>,
    pub(crate) vital: bool,
    /// The explosive damage that its loss does.
    pub(crate) blast: f64,
    /// A subsystem's share of its zone's criticals, and of those in a collision.
    pub(super) weight: f64,
    pub(super) collision_weight: f64,
    pub(crate) contains_explosion: bool,
    pub(super) is_zone: bool,
}

impl Armor {
    fn new(index: &Directory, part: Part) -> Self {
        let table = &index.tables[part];
        let is_zone = index.is(part, Family::ZONE);
        let resistance = match table.get(Key::Resistance) {
            Some(Value::Resistance(factors)) => *factors,
            _ => [1.0; 5],
        };
        Self {
            endurance: resistance.map(|factor| factor * index.number_of(part, Key::Armor)),
            holder: index.holder(part),
            blast: table.number(Key::BlastDamage).unwrap_or(0.0),
            vital: table.flag(Key::Vital),
            weight: table.number(Key::CriticalWeight).unwrap_or(0.0),
            collision_weight: table.number(Key::CollisionWeight).unwrap_or(0.0),
            contains_explosion: table.flag(Key::ContainsExplosion),
            is_zone,
        }
    }
}
