//! Turns the elements of an .ssw loadout into items.

use std::collections::BTreeMap;

use roxmltree::Node;

use super::frame::places;
use super::xml::{child, children, text};
use super::{Reader, has_flag};
use crate::Error;
use crate::import::bounds::Bounds;
use crate::import::hit_location::{HitLocation, Legs};
use crate::import::identify::identify;
use crate::import::size::{BOOSTER, booster_tons};
use crate::import::table::{Role, Sizing, Tech};
use crate::import::thing::{Identity, Load, Thing};
use crate::import::unit::{Item, MOST_ITEMS, Unit};

/// Elements that each stand for one piece of equipment.
const GEAR_ELEMENTS: [(&str, &str); 2] = [("boobytrap", "Booby Trap"), ("turret", "Turret")];
const FIRE_CONTROL_FLAGS: [(&str, &str); 3] =
    [("fcsa4", "Artemis IV"), ("fcsa5", "Artemis V"), ("fcsapollo", "Apollo FCS")];
const COCKPIT_FLAGS: [(&str, &str); 3] = [
    ("ejectionseat", "Ejection Seat"),
    ("commandconsole", "Command Console"),
    ("fhes", "Full-Head Ejection System"),
];
/// An omni's loadouts repeat the base loadout's equipment of these types.
const REPEATED_TYPES: [&str; 4] = ["CASE", "CASEII", "Supercharger", "TargetingComputer"];
/// The Inner Sphere's makes have other names, so these are the Clans' on any mech.
const CLAN_NAMES: [&str; 2] = ["ECM Suite", "Active Probe"];
/// What joins a weapon's name to those of its additions.
const JOINTS: [&str; 2] = [" + ", " w/ "];
const INSULATED: &str = " (Insulated)";

/// An item that starts at `location`, and whose slots are counted once the whole mech is known.
fn starting_at(named: Identity, location: HitLocation) -> Item {
    Item { slots: [(location, 0)].into(), ..Item::new(named, location) }
}

/// An item with a `<location>` for each of its slots, or with one for where it starts.
fn spread_over(named: Identity, node: Node<'_, '_>) -> Item {
    let mut slots = BTreeMap::new();
    places(node).for_each(|location| *slots.entry(location).or_default() += 1);
    match places(node).collect::<Vec<_>>()[..] {
        [only] => starting_at(named, only),
        _ => {
            let home = slots.iter().rev().max_by_key(|(_, count)| **count).map(|(home, _)| *home);
            Item { slots, ..Item::new(named, home.unwrap_or(HitLocation::CenterTorso)) }
        }
    }
}

impl<'a> Reader<'a> {
    /// Equipment that is written outside any loadout.
    pub(super) fn built_in(self, mech: Node<'a, 'a>) -> Vec<Item> {
        let cockpit = child(mech, "cockpit").and_then(|cockpit| child(cockpit, "type"));
        let chosen =
            COCKPIT_FLAGS.into_iter().filter(|(flag, _)| cockpit.is_some_and(|node| has_flag(node, flag)));
        let enhancement =
            child(mech, "enhancement").and_then(|node| Some(spread_over(self.kind(node)?, node)));
        chosen
            .map(|(_, name)| starting_at(identify(name, self.tech), HitLocation::Head))
            .chain(enhancement)
            .collect()
    }

    pub(super) fn equip(self, unit: &mut Unit, node: Node<'a, 'a>) -> Result<(), Error> {
        let named = |name: &str| identify(name, self.tech_of(node));
        let placed = || places(node).take(MOST_ITEMS + 1);
        match node.tag_name().name() {
            "equipment" => self.equipment(unit, node)?,
            "jumpjets" => {
                // A loadout's number includes the fixed jets, and its locations do not.
                let jet = self.kind(node).unwrap_or_else(|| named("Jump Jet"));
                let count = self.attribute_number(node, "number", Bounds::COUNT)? as usize;
                let fixed = unit.items.iter().filter(|item| item.thing == jet.thing).count();
                let unplaced = std::iter::repeat(Item::new(jet.clone(), HitLocation::CenterTorso));
                let jets = placed().map(|location| starting_at(jet.clone(), location)).chain(unplaced);
                unit.items.extend(jets.take(count.saturating_sub(fixed)));
            }
            "heatsinks" => match self.kind(node) {
                Some(sink) if matches!(sink.thing, Thing::Gear(gear) if gear.role == Role::PrototypeSink) => {
                    unit.items.extend(placed().map(|location| starting_at(sink.clone(), location)));
                }
                _ => placed().for_each(|location| unit.section_mut(location).sinks += 1),
            },
            "multislot" => unit.items.push(spread_over(named(self.attribute(node, "name")?), node)),
            "leg_aes" => unit.items.extend(placed().map(|location| starting_at(named("AES"), location))),
            "arm_aes" => {
                let arm = node.attribute("location").and_then(HitLocation::parse);
                unit.items.push(starting_at(named("AES"), arm.unwrap_or(HitLocation::RightArm)));
            }
            "partialwing" => unit.items.push(starting_at(named("Partial Wing"), HitLocation::LeftTorso)),
            "jumpbooster" => {
                let points = node.attribute("mp").and_then(|points| Bounds::WALK.read(points, "").ok());
                let tons = points.map(|points| booster_tons(points.into(), unit.mass));
                let leg = if unit.legs == Legs::Four { HitLocation::LeftArm } else { HitLocation::LeftLeg };
                unit.items.push(Item { tons, ..starting_at(named(BOOSTER), leg) });
            }
            element => {
                // A head turret's mechanism is in the torso beneath it.
                let beneath = |at| if at == HitLocation::Head { HitLocation::CenterTorso } else { at };
                let place = node.attribute("type").and_then(HitLocation::parse).map(beneath);
                for (_, name) in GEAR_ELEMENTS.iter().filter(|(own, _)| *own == element) {
                    unit.items.push(match place {
                        Some(location) => starting_at(named(name), location),
                        None => Item::new(named(name), HitLocation::CenterTorso),
                    });
                }
            }
        }
        Ok(())
    }

    fn equipment(self, unit: &mut Unit, node: Node<'a, 'a>) -> Result<(), Error> {
        let parts = self.parts(node)?;
        let home = parts
            .iter()
            .rev()
            .max_by_key(|(_, count)| **count)
            .map_or(HitLocation::CenterTorso, |(at, _)| *at);
        let mut tech = self.tech;
        for (number, (name, count)) in self.pieces(self.required(node, "name")?)?.into_iter().enumerate() {
            let assumed = if CLAN_NAMES.contains(&name.as_str()) { Tech::Clan } else { tech };
            let mut item = starting_at(identify(&name, assumed), home);
            let is_repeat = |own: &Item| (&own.thing, own.location) == (&item.thing, home);
            if child(node, "type").is_some_and(|it| REPEATED_TYPES.contains(&text(it)))
                && unit.items.iter().any(is_repeat)
            {
                continue;
            }
            tech = item.tech;
            if number == 0 && parts.len() > 1 {
                item.slots = parts.clone();
            }
            if let (Some(lot), Thing::Ammo { load, .. } | Thing::GearAmmo(_, load)) =
                (child(node, "lot"), &mut item.thing)
            {
                *load = Load::Shots(
                    Bounds::LOT.read(text(lot), "`<lot>`").map_err(|why| self.fault(lot, why))? as u16,
                );
            }
            let is_load = matches!(item.thing, Thing::Gear(gear) if gear.sized == Some(Sizing::Load));
            let tons = child(node, "tons").and_then(|tons| text(tons).parse::<f64>().ok());
            match tons.filter(|tons| is_load && (0.1..=MOST_ITEMS as f64).contains(tons)) {
                // Each ton of a load is an item.
                Some(tons) => {
                    unit.items.extend(std::iter::repeat_n(item.clone(), tons as usize));
                    unit.items
                        .extend((tons.fract() > 0.0).then(|| Item { tons: Some(tons.fract()), ..item }));
                }
                None => unit.items.extend(std::iter::repeat_n(item, count)),
            }
        }
        Ok(())
    }

    /// A flag fits every launcher that can take it. A loadout's flags stand in for the base loadout's.
    pub(super) fn add_fire_control(self, unit: &mut Unit, loadout: Node<'a, 'a>) {
        for (flag, name) in FIRE_CONTROL_FLAGS.into_iter().filter(|(flag, _)| loadout.has_attribute(*flag)) {
            let named = identify(name, self.tech);
            unit.items.retain(|item| item.thing != named.thing);
            let launchers = unit.items.iter().filter(|item| match (&item.thing, &named.thing) {
                (Thing::Weapon { row, .. }, Thing::Gear(gear)) => has_flag(loadout, flag) && gear.fits(row),
                _ => false,
            });
            let fitted: Vec<_> =
                launchers.map(|launcher| starting_at(named.clone(), launcher.location)).collect();
            unit.items.extend(fitted);
        }
    }

    /// The slots in each location of a split item; for any other, its location with no count.
    fn parts(self, equipment: Node<'a, 'a>) -> Result<BTreeMap<HitLocation, usize>, Error> {
        let part = |node: Node<'a, 'a>| {
            let location = HitLocation::parse(text(node))
                .ok_or_else(|| self.fault(node, "this is no location of a mech, such as CT or LA"))?;
            let is_counted = node.has_attribute("number");
            Ok((
                location,
                if is_counted { self.attribute_number(node, "number", Bounds::COUNT)? as usize } else { 0 },
            ))
        };
        child(equipment, "location")
            .into_iter()
            .chain(children(equipment, "splitlocation"))
            .map(part)
            .collect()
    }

    /// One name can hold several items: `ER PPC + PPC Capacitor`, `(CL) MG Array (4 Machine Gun)`.
    fn pieces(self, node: Node<'a, 'a>) -> Result<Vec<(String, usize)>, Error> {
        let name = text(node);
        if let Some((marks, guns)) = name.split_once("MG Array (")
            && let Some((count, gun)) = guns.trim_end_matches(')').split_once(' ')
        {
            let count = Bounds::COUNT.read(count, "an array's count").map_err(|why| self.fault(node, why))?;
            return Ok(vec![(format!("{marks}{gun}"), count as usize), (format!("{marks}MG Array"), 1)]);
        }
        if name.contains('@') {
            return Ok(vec![(name.to_owned(), 1)]);
        }
        let joined = name.replacen(INSULATED, " + Laser Insulator", 1).replacen(JOINTS[1], JOINTS[0], 1);
        Ok(joined.splitn(4, JOINTS[0]).map(|piece| (piece.to_owned(), 1)).collect())
    }
}
