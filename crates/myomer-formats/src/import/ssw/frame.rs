//! Reads the frame of an .ssw and counts its slots. The file names where things start, and leaves their sizes to the rules.

use roxmltree::Node;

use super::xml::{child, children, text};
use super::{Reader, has_flag};
use crate::import::frame::{Cockpit, Engine, Frame, Gyro};
use crate::import::hit_location::HitLocation;
use crate::import::size::Scale;
use crate::import::thing::Thing;
use crate::import::unit::{MOST_ITEMS, Unit};

/// Where each `<location>` of an element is.
pub(super) fn places<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = HitLocation> {
    children(node, "location").filter_map(|place| HitLocation::parse(text(place)))
}

pub(super) fn actuators(node: Node<'_, '_>) -> [usize; 2] {
    [["lla", "lh"], ["rla", "rh"]].map(|flags| 2 + flags.iter().filter(|flag| has_flag(node, flag)).count())
}

/// Notes each armoured slot, under the name that the sheet has for what is in it.
fn armored_slots(unit: &mut Unit, loadout: Node<'_, '_>, list: Node<'_, '_>) {
    let index = |place: Node<'_, '_>| place.attribute("index").and_then(|index| index.parse::<usize>().ok());
    for place in children(list, "location").take(MOST_ITEMS) {
        let (Some(at), Some(slot)) = (HitLocation::parse(text(place)), index(place)) else { continue };
        let starts = children(loadout, "equipment").filter_map(|item| {
            let start = child(item, "location").filter(|it| HitLocation::parse(text(*it)) == Some(at))?;
            Some((index(start).filter(|start| *start <= slot)?, text(child(item, "name")?)))
        });
        let item = starts.max().map(|(_, name)| unit.identify(name)).map(|it| it.name());
        let own =
            unit.frame_slots(at).get(slot).filter(|name| !name.is_empty()).map(|name| (*name).to_owned());
        unit.section_mut(at).armored.push(own.or(item).unwrap_or_default());
    }
}

impl<'a> Reader<'a> {
    pub(super) fn frame(self, mech: Node<'a, 'a>, engine: Node<'a, 'a>, mass: u32) -> Frame {
        let cockpit = child(mech, "cockpit").and_then(|cockpit| child(cockpit, "type"));
        Frame {
            engine: Engine::parse(text(engine), self.tech_of(engine)),
            gyro: Gyro::parse(child(mech, "gyro").map_or("", text), mass),
            cockpit: Cockpit::parse(cockpit.map_or("", text)),
            actuators: [2; 2],
        }
    }

    /// Gives each item that has none its usual slots, and warns of a location that is overfull.
    pub(super) fn count_slots(self, unit: &mut Unit, mech: Node<'a, 'a>) {
        let scale = Scale::of(unit);
        for item in &mut unit.items {
            // A count of 0 marks where an item starts whose size was not yet known.
            if item.slots.values().any(|count| *count == 0) {
                item.slots = scale.spread(&item.thing, item.tech, item.location);
            }
        }
        let spread = |name| child(mech, name).into_iter().flat_map(places).take(MOST_ITEMS);
        spread("structure").for_each(|at| unit.section_mut(at).structure_slots += 1);
        spread("armor").for_each(|at| unit.section_mut(at).armor_slots += 1);
        let own = children(mech, "loadout")
            .find(|it| it.attribute("name").map(str::trim) == unit.loadout.as_deref());
        let Some(loadout) = own.or(child(mech, "baseloadout")) else { return };
        if let Some(list) = child(loadout, "armored_locations").or(child(mech, "armored_locations")) {
            armored_slots(unit, loadout, list);
        }
        for &location in unit.legs.locations() {
            // The size of gear is partly worked out here, so it counts as one slot against the file.
            let gear = unit.items.iter().filter(|item| matches!(item.thing, Thing::Gear(_)));
            let doubtful: usize =
                gear.filter_map(|item| item.slots.get(&location)).map(|slots| slots - 1).sum();
            let (capacity, free) = (location.capacity(unit.legs) as i32, unit.free_slots(location));
            if free + (doubtful as i32) < 0 {
                let (zone, taken) = (location.zone_name(unit.legs), capacity - free);
                let is_here = |node: &Node<'a, 'a>| places(*node).any(|at| at == location);
                let message = format!("the {zone} has {capacity} slots, and what is in it takes {taken}");
                self.warn(unit, loadout.children().rfind(is_here).unwrap_or(mech), message);
            }
        }
    }
}
