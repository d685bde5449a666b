//! What a whole mech weighs, and the slots, heat sinks and armour that it has room for.

use std::collections::BTreeMap;

use myomer::Kind;

use super::frame::{COCKPIT_SLOT, Fuel, LARGEST_USUAL_MASS, packed, up_to_half};
use super::hit_location::{HitLocation, Legs};
use super::size::Scale;
use super::table::Role;
use super::thing::{Identity, Thing};
use super::unit::{Item, Sink, Unit, material};

const POINTS_IN_A_TON: f64 = 16.0;
/// The share of the mass that standard structure weighs.
const STRUCTURE_SHARE: f64 = 0.1;
const TRIPOD_FACTOR: f64 = 1.1;
/// An engine holds one sink, without a slot, for each so much of its rating.
const RATING_FOR_A_SINK: u32 = 25;
/// Centre torso, side torso, arm and leg, from 10 to 200 tons in steps of 5.
#[rustfmt::skip]
const STRUCTURE: [[u8; 4]; 39] = [
    [4, 3, 1, 2], [5, 4, 2, 3], [6, 5, 3, 4], [8, 6, 4, 6], [10, 7, 5, 7], [11, 8, 6, 8], [12, 10, 6, 10],
    [14, 11, 7, 11], [16, 12, 8, 12], [18, 13, 9, 13], [20, 14, 10, 14], [21, 15, 10, 15], [22, 15, 11, 15],
    [23, 16, 12, 16], [25, 17, 13, 17], [27, 18, 14, 18], [29, 19, 15, 19], [30, 20, 16, 20], [31, 21, 17, 21],
    [32, 22, 17, 22], [33, 23, 18, 23], [35, 24, 19, 24], [36, 25, 20, 25], [38, 26, 21, 26], [39, 27, 21, 27],
    [41, 28, 22, 28], [42, 29, 23, 29], [44, 31, 24, 31], [45, 32, 25, 32], [47, 33, 26, 33], [48, 34, 26, 34],
    [50, 35, 27, 35], [51, 36, 28, 36], [53, 37, 29, 37], [54, 38, 30, 38], [56, 39, 31, 39], [57, 40, 31, 40],
    [59, 41, 32, 41], [60, 42, 33, 42],
];

/// To the kilogram, so that sums of fractions compare as they should.
pub(crate) fn kilograms(tons: f64) -> f64 {
    (tons * 1000.0).round() / 1000.0 + 0.0
}

/// The points of structure in a location of a mech of this mass.
pub(crate) fn structure_points(location: HitLocation, legs: Legs, mass: u32) -> f64 {
    let column = match location {
        HitLocation::Head => return if mass > LARGEST_USUAL_MASS { 4.0 } else { 3.0 },
        HitLocation::CenterTorso => 0,
        _ if location.is_torso() => 1,
        _ if location.is_leg(legs) => 3,
        _ => 2,
    };
    f64::from(STRUCTURE[mass.clamp(10, 200) as usize / 5 - 2][column]) * (f64::from(mass) / 200.0).max(1.0)
}

fn is_prototype_sink(item: &Item) -> bool {
    matches!(item.thing, Thing::Gear(gear) if gear.role == Role::PrototypeSink)
}

impl Unit {
    pub(crate) fn is_superheavy(&self) -> bool {
        self.mass > LARGEST_USUAL_MASS
    }

    /// Everything that has weight, by its heading on the sheet.
    pub(crate) fn weights(&self) -> [(&'static str, f64); 10] {
        let (scale, frame) = (Scale::of(self), &self.frame);
        let items = self.items.iter().filter(|item| !is_prototype_sink(item));
        let is_quadvee = self.transforms && self.legs == Legs::Four;
        let larger_cockpit = [self.is_superheavy(), self.legs == Legs::Three, is_quadvee];
        let armored = self.sections.iter().flat_map(|section| &section.armored);
        [
            ("structure", self.structure_tons()),
            ("engine", frame.engine.tons(self.engine_rating)),
            ("gyro", frame.gyro.tons(self.engine_rating)),
            ("cockpit", frame.cockpit.tons + larger_cockpit.map(f64::from).iter().sum::<f64>()),
            (
                "heat sinks",
                f64::from(self.heat_sinks.saturating_sub(frame.engine.free_sinks)) * self.sink_tons(),
            ),
            ("armour", self.armor_tons()),
            ("items", items.map(|item| scale.weigh(item)).sum()),
            ("power amplifiers", self.amplifier_tons(scale)),
            ("conversion gear", if self.transforms { f64::from(self.mass.div_ceil(10)) } else { 0.0 }),
            ("armoured slots", armored.map(|slot| if slot == COCKPIT_SLOT { 1.0 } else { 0.5 }).sum()),
        ]
    }

    /// Below 0 if it is overweight.
    pub(crate) fn spare_tons(&self) -> f64 {
        kilograms(f64::from(self.mass) - self.weights().iter().map(|(_, tons)| tons).sum::<f64>())
    }

    pub(crate) fn sink_tons(&self) -> f64 {
        if self.sink == Sink::Compact { 1.5 } else { 1.0 }
    }

    fn structure_tons(&self) -> f64 {
        let locations = self.legs.locations();
        let each = locations.iter().map(|at| self.section(*at)).map(|section| {
            let share = material(&section.structure).and_then(|it| it.share).unwrap_or(STRUCTURE_SHARE);
            share * f64::from(section.donor_mass.unwrap_or(self.mass))
        });
        let tripod = if self.legs == Legs::Three { TRIPOD_FACTOR } else { 1.0 };
        let superheavy = if self.is_superheavy() { 2.0 } else { 1.0 };
        up_to_half(each.sum::<f64>() / locations.len() as f64 * tripod * superheavy)
    }

    fn amplifier_tons(&self, scale: Scale) -> f64 {
        let is_amplified = |item: &&Item| match item.thing {
            Thing::Weapon { row, .. } => matches!(row.weapon_type().kind, Kind::Laser | Kind::Ppc),
            Thing::Gear(gear) => gear.role == Role::Capacitor,
            _ => false,
        };
        let tons: f64 = self.items.iter().filter(is_amplified).map(|item| scale.weigh(item)).sum();
        if self.frame.engine.fuel == Fuel::Chemical { up_to_half(tons / 10.0) } else { 0.0 }
    }

    /// Armour is bought by the half ton.
    pub(crate) fn armor_tons(&self) -> f64 {
        let tons = self.sections.iter().map(|section| {
            let tech = section.plating.as_ref().map_or(self.tech, |named| named.tech);
            let factor = material(&section.plating)
                .map_or(1.0, |it| tech.pick(it.points.unwrap_or(1.0), it.clan_points));
            f64::from(section.armor) / (POINTS_IN_A_TON * factor)
        });
        up_to_half(tons.sum())
    }

    pub(crate) fn most_armor(&self, location: HitLocation) -> u32 {
        self.structure_points(location) as u32 * if location == HitLocation::Head { 3 } else { 2 }
    }

    pub(crate) fn structure_points(&self, location: HitLocation) -> f64 {
        structure_points(location, self.legs, self.section(location).donor_mass.unwrap_or(self.mass))
    }

    /// The slots that a whole mech's armour or structure of this kind takes.
    pub(crate) fn material_slots(&self, named: &Option<Identity>) -> usize {
        let slots =
            material(named).zip(named.as_ref()).map(|(it, named)| named.tech.pick(it.slots, it.clan_slots));
        packed(slots.unwrap_or(0), self.mass)
    }

    /// The sinks that the engine has room for. An omni's holds only those of its base chassis.
    pub(crate) fn engine_sinks(&self) -> u32 {
        let room = self.engine_rating / RATING_FOR_A_SINK * if self.sink == Sink::Compact { 2 } else { 1 };
        room.min(self.omni_sinks.unwrap_or(room))
    }

    /// The sinks that have no slots, and so must be in the engine.
    pub(crate) fn slotless_sinks(&self) -> u32 {
        let placed: u32 = self.sections.iter().map(|section| section.sinks).sum();
        let prototypes = self.items.iter().filter(|item| is_prototype_sink(item)).count() as u32;
        self.heat_sinks.saturating_sub(placed + prototypes)
    }

    /// The slots that so many sinks take in one location. Small ones share a slot.
    pub(crate) fn sink_slots(&self, count: u32) -> usize {
        match self.sink {
            Sink::Single => packed(count as usize, self.mass),
            Sink::Compact => packed(count.div_ceil(2) as usize, self.mass),
            _ => count as usize * packed(self.sink.slots(), self.mass),
        }
    }

    /// What the engine, gyro, cockpit and actuators put in a location. An empty name is a free slot among them.
    pub(crate) fn frame_slots(&self, at: HitLocation) -> Vec<&'static str> {
        self.frame.slots(at, at.is_leg(self.legs), self.mass, self.engine_rating)
    }

    /// Below 0 if the location is overfull.
    pub(crate) fn free_slots(&self, at: HitLocation) -> i32 {
        let (mut items, mut bins) = (0, BTreeMap::<&str, usize>::new());
        for (item, slots) in self.items.iter().filter_map(|item| Some((item, *item.slots.get(&at)?))) {
            match item.thing {
                // In a superheavy, two tons for one weapon share a slot.
                Thing::Ammo { row, .. } => *bins.entry(&row.name).or_default() += slots,
                _ => items += slots,
            }
        }
        let section = self.section(at);
        let taken = self.frame_slots(at).iter().filter(|name| !name.is_empty()).count()
            + section.armor_slots
            + section.structure_slots
            + self.sink_slots(section.sinks)
            + bins.values().map(|count| packed(*count, self.mass)).sum::<usize>()
            + items;
        at.capacity(self.legs) as i32 - taken as i32
    }
}
