//! The tons and slots that an item takes on a given mech.

use std::collections::BTreeMap;

use myomer::Kind;

use super::frame::{packed, up_to_half};
use super::hit_location::{HitLocation, Legs};
use super::table::{Gear, Sizing, Tech};
use super::thing::{Feed, Load, Thing, shots_in_a_ton};
use super::unit::{Item, Unit};

/// What a one-shot launcher weighs over the usual one, and an improved one under it.
const ONE_SHOT_TONS: f64 = 0.5;
const LIGHTEST_WEAPON: f64 = 0.25;
/// The heaviest light, medium and heavy mech.
const CLASSES: [u32; 3] = [35, 55, 75];

pub(crate) const BOOSTER: &str = "Jump Booster";
/// The share of the mech's mass that a booster weighs, for each jumping point.
pub(crate) const BOOSTER_SHARE: f64 = 0.05;

pub(crate) fn booster_tons(points: f64, mass: u32) -> f64 {
    up_to_half(points * BOOSTER_SHARE * f64::from(mass))
}

/// What the size of an item can depend on.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    mass: u32,
    legs: Legs,
    engine_tons: f64,
    /// Tons of the weapons that a targeting computer aims.
    aimed_tons: f64,
    /// Tons of the weapons in each turret.
    turret_tons: f64,
}

impl Scale {
    pub(crate) fn of(unit: &Unit) -> Self {
        let engine_tons = unit.frame.engine.tons(unit.engine_rating);
        let bare = Self { mass: unit.mass, legs: unit.legs, engine_tons, aimed_tons: 0.0, turret_tons: 0.0 };
        let weigh = |test: fn(&&Item) -> bool| -> f64 {
            unit.items.iter().filter(test).map(|item| bare.tons(&item.thing, item.tech)).sum()
        };
        let turrets = unit.gear().filter(|(gear, _)| gear.sized == Some(Sizing::Turret)).count();
        Self {
            aimed_tons: weigh(|item| is_aimed(&item.thing)),
            turret_tons: weigh(|item| item.turret) / turrets.max(1) as f64,
            ..bare
        }
    }

    /// An item's weight: what its file says where that varies, or else what the rules give.
    pub(crate) fn weigh(self, item: &Item) -> f64 {
        item.tons.unwrap_or_else(|| self.tons(&item.thing, item.tech))
    }

    pub(crate) fn tons(self, thing: &Thing, tech: Tech) -> f64 {
        let lot = |load: &Load, in_a_ton: f64| load.shots(in_a_ton) / in_a_ton;
        match thing {
            Thing::Weapon { row, feed } => {
                let usual = tech.pick(row.tons, row.clan_tons);
                match feed {
                    Feed::Usual => usual,
                    Feed::OneShot => usual + ONE_SHOT_TONS,
                    Feed::ImprovedOneShot => (usual - ONE_SHOT_TONS).max(LIGHTEST_WEAPON),
                }
            }
            Thing::Ammo { row, load, munitions } => lot(load, shots_in_a_ton(row, munitions)),
            Thing::GearAmmo(gear, load) => lot(load, gear.shots(tech)),
            Thing::Gear(gear) => self.gear_tons(gear, tech),
            Thing::Material(_) | Thing::Unknown(_) => 0.0,
        }
    }

    fn gear_tons(self, gear: &Gear, tech: Tech) -> f64 {
        let (tons, mass) = (gear.tons(tech), f64::from(self.mass));
        match gear.sized {
            None if gear.whole => tons + up_to_half(gear.share(tech) * mass).ceil(),
            None => tons + up_to_half(gear.share(tech) * mass),
            Some(Sizing::Class) if self.mass < 60 => tons,
            Some(Sizing::Class) => tons * if self.mass < 90 { 2.0 } else { 4.0 },
            Some(Sizing::Whole) => (tons * mass).round().max(1.0),
            Some(Sizing::Weapons) => (tons * self.aimed_tons - 1e-9).ceil().max(1.0),
            Some(Sizing::Engine) => up_to_half(tons * self.engine_tons),
            Some(Sizing::Turret) => up_to_half(tons * self.turret_tons).max(0.5),
            Some(Sizing::Limb) => up_to_half(mass / if self.legs == Legs::Four { 50.0 } else { 35.0 }),
            Some(Sizing::Load) => tons,
        }
    }

    pub(crate) fn slots(self, thing: &Thing, tech: Tech) -> usize {
        let slots = match thing {
            Thing::Weapon { row, .. } => row.slots,
            Thing::Gear(gear) if gear.each => {
                return self.spread(thing, tech, HitLocation::CenterTorso).values().sum();
            }
            Thing::Gear(gear) => match gear.sized {
                Some(Sizing::Whole | Sizing::Weapons) => self.gear_tons(gear, tech) as usize,
                Some(Sizing::Limb) => 1 + CLASSES.iter().filter(|most| self.mass > **most).count(),
                _ => gear.slots(tech) + (gear.slot_share * f64::from(self.mass) - 1e-9).ceil() as usize,
            },
            Thing::Ammo { .. } | Thing::GearAmmo(..) => 1,
            Thing::Material(_) | Thing::Unknown(_) => 0,
        };
        packed(slots, self.mass)
    }

    /// The slots of an item that is not split: all at `location`, unless it has some in each of its places.
    pub(crate) fn spread(
        self,
        thing: &Thing,
        tech: Tech,
        location: HitLocation,
    ) -> BTreeMap<HitLocation, usize> {
        match thing {
            Thing::Gear(gear) if gear.each => {
                let places = self.legs.locations().iter().filter(|at| gear.at.allows(**at, self.legs));
                places.map(|at| (*at, packed(gear.slots(tech), self.mass))).collect()
            }
            _ => Some((location, self.slots(thing, tech)))
                .into_iter()
                .filter(|(_, count)| *count > 0)
                .collect(),
        }
    }
}

fn is_aimed(thing: &Thing) -> bool {
    match thing {
        Thing::Weapon { row, .. } => row.weapon_type().kind != Kind::MissileLauncher && !row.is_unaimed(),
        Thing::Gear(gear) => gear.aimed,
        _ => false,
    }
}
