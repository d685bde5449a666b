//! Reads each location's armour, structure and built-in CASE.

use super::reader::Reader;
use crate::Error;
use crate::import::bounds::Bounds;
use crate::import::hit_location::{HitLocation, Legs};
use crate::import::identify::identify;
use crate::import::table::Tech;
use crate::import::unit::Unit;

pub(crate) const REAR_CODES: [(HitLocation, &str); 3] =
    [(HitLocation::LeftTorso, "RTL"), (HitLocation::RightTorso, "RTR"), (HitLocation::CenterTorso, "RTC")];
/// How each [`HitLocation`] is headed and coded on a biped.
const PART_NAMES: [(&str, &str); 9] = [
    ("Center Torso", "CT"),
    ("Head", "HD"),
    ("Left Torso", "LT"),
    ("Right Torso", "RT"),
    ("Left Arm", "LA"),
    ("Right Arm", "RA"),
    ("Left Leg", "LL"),
    ("Right Leg", "RL"),
    ("Center Leg", "CL"),
];
const QUAD_LIMB_NAMES: [(&str, &str); 4] = [
    ("Front Left Leg", "FLL"),
    ("Front Right Leg", "FRL"),
    ("Rear Left Leg", "RLL"),
    ("Rear Right Leg", "RRL"),
];

pub(crate) fn names(location: HitLocation, legs: Legs) -> (&'static str, &'static str) {
    let limb = (location as usize).checked_sub(HitLocation::LeftArm as usize).filter(|_| legs == Legs::Four);
    limb.map_or(PART_NAMES[location as usize], |limb| QUAD_LIMB_NAMES[limb])
}

/// The location of a squashed armour key, and whether it is the rear.
fn armor_key(key: &str) -> Option<(HitLocation, bool)> {
    let code = key.strip_suffix("armor").or_else(|| key.strip_suffix("armour"))?;
    HitLocation::parse(code)
        .map(|front| (front, false))
        .or(HitLocation::parse_rear(code).map(|rear| (rear, true)))
}

/// Patchwork and a FrankenMek put a location's own material before its number.
fn split_material(value: &str) -> (Option<&str>, &str) {
    value.rsplit_once(':').map_or((None, value), |(material, number)| (Some(material), number))
}

impl Reader<'_> {
    pub(super) fn armor(&mut self, unit: &mut Unit, chassis_tech: Tech) -> Result<(), Error> {
        let heading = self.optional("Armor").or_else(|| self.optional("Armour"));
        let overall = heading.map(|name| identify(name, chassis_tech));
        unit.sections.iter_mut().for_each(|section| section.plating = overall.clone());
        let keys = self
            .layout
            .keys
            .iter()
            .filter_map(|(key, entry)| Some((entry.value, key.clone(), armor_key(key)?)));
        let mut keys: Vec<_> = keys.collect();
        keys.sort_by_key(|(value, ..)| self.source.span(value).start);
        let mut given = Vec::new();
        for (written, key, side) in &keys {
            let (code, word) = key.split_at(key.rfind("armo").unwrap_or(0));
            let key = format!("{} A{}", code.to_uppercase(), &word[1..]);
            if given.contains(side) {
                self.warn(written, format!("`{key}:` gives this armour again; the first value is used"));
                continue;
            }
            given.push(*side);
            let (material, points) = split_material(self.required(&key)?);
            let section = unit.section_mut(side.0);
            let points =
                Bounds::ARMOR.read(points, &format!("`{key}:`")).map_err(|why| self.fault(points, why))?;
            section.armor += points;
            section.rear_armor += if side.1 { points } else { 0 };
            if let Some(material) = material {
                section.plating = Some(identify(material, chassis_tech));
            }
        }
        // A line that is not there is reported at what looks like it, or else beside the other armour.
        let place = |reader: &Self, key: &str| {
            let is_understood = |own: &str| armor_key(own).is_some() || ["armor", "armour"].contains(&own);
            reader
                .mistyped(key, is_understood)
                .or(keys.last().map(|(value, ..)| *value))
                .or(heading)
                .unwrap_or_default()
        };
        if let Some(bare) = unit.legs.locations().iter().find(|at| !given.contains(&(**at, false))) {
            let key = format!("{} Armor", names(*bare, unit.legs).1);
            return Err(self.fault(place(self, &key), format!("the key `{key}:` is missing")));
        }
        for (_, code) in REAR_CODES.iter().filter(|(at, _)| !given.contains(&(*at, true))) {
            let key = format!("{code} Armor");
            self.warn(place(self, &key), format!("the key `{key}:` is missing, so that side has no armour"));
        }
        Ok(())
    }

    /// A Clan chassis or a Clan structure has CASE built in, except where the file opts out.
    pub(super) fn structure(&mut self, unit: &mut Unit, chassis_tech: Tech) -> Result<(), Error> {
        let overall = self.optional("Structure").map(|name| identify(name, chassis_tech));
        for &location in unit.legs.locations() {
            let (legs, mass) = (unit.legs, unit.mass);
            let section = unit.section_mut(location);
            section.structure = overall.clone();
            let keys = [names(location, legs).1, location.code()].map(|code| format!("{code} structure"));
            if let Some((key, value)) = keys.iter().find_map(|key| Some((key, self.optional(key)?))) {
                let (material, tons) = split_material(value);
                section.structure = material.map(|name| identify(name, chassis_tech)).or(overall.clone());
                let tons =
                    Bounds::MASS.read(tons, &format!("`{key}:`")).map_err(|why| self.fault(tons, why))?;
                section.donor_mass = Some(tons).filter(|tons| *tons != mass);
            }
            let is_clan_built = section.structure.as_ref().is_some_and(|it| it.tech == Tech::Clan);
            section.clan_case = chassis_tech == Tech::Clan || is_clan_built;
        }
        let opted_out = self.optional("clancaseoptedoutlocs").unwrap_or_default();
        for code in
            opted_out.split(',').map(str::trim).filter(|code| !code.is_empty()).take(HitLocation::ALL.len())
        {
            match HitLocation::parse(code) {
                Some(location) => unit.section_mut(location).clan_case = false,
                None => self.warn(code, "this is no location of a mech, such as CT or LA"),
            }
        }
        Ok(())
    }
}
