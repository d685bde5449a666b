//! Reads what a sheet counts and does not list: the frame, the heat sinks, and the slots of armour and structure.

use super::reader::Reader;
use super::slots::Slot;
use crate::import::frame::{ARM_SLOTS, COCKPIT_SLOT, Cockpit, ENGINES, Engine, Gyro, packed};
use crate::import::hit_location::HitLocation;
use crate::import::identify::identify;
use crate::import::table::{Role, Tech};
use crate::import::thing::Thing;
use crate::import::unit::{Item, Sink, Unit, material};
use crate::import::words::squash;

/// MegaMek takes a lower count of an omni's own sinks for a mistake.
const LEAST_BASE_SINKS: u32 = 10;

impl Slot<'_> {
    fn has_role(&self, role: Role) -> bool {
        matches!(self.identity.thing, Thing::Gear(gear) if gear.role == role)
    }

    /// Whether it is read here, and so is no item.
    pub(super) fn is_fitting(&self) -> bool {
        matches!(self.identity.thing, Thing::Material(_))
            || [Role::Frame, Role::Engine, Role::Sink].into_iter().any(|role| self.has_role(role))
    }

    /// The make that its name says, if it says one.
    fn stated_make(&self) -> Option<Tech> {
        let [usual, clan] = [Tech::InnerSphere, Tech::Clan].map(|tech| identify(self.written, tech).tech);
        (usual == clan).then_some(usual)
    }
}

impl Reader<'_> {
    pub(super) fn frame(&mut self, unit: &mut Unit, engine: &str, chassis_tech: Tech, slots: &[Slot<'_>]) {
        let is_side_engine = |it: &&Slot<'_>| it.at == HitLocation::LeftTorso && it.has_role(Role::Engine);
        let side_slots = slots.iter().filter(is_side_engine).count();
        // The heading often leaves the make in doubt, and the slots do not.
        let first = if engine.to_ascii_lowercase().contains("clan") { Tech::Clan } else { chassis_tech };
        let named = [first, Tech::InnerSphere, Tech::Clan].map(|tech| Engine::parse(engine, tech));
        let mut kinds = named.into_iter().chain(ENGINES.iter().filter(|_| side_slots > 0));
        unit.frame.engine = kinds.find(|it| packed(it.slots[1], unit.mass) == side_slots).unwrap_or(named[0]);
        unit.frame.gyro = Gyro::parse(self.optional("Gyro").unwrap_or_default(), unit.mass);
        let cockpit = self.optional("Cockpit").unwrap_or_default();
        unit.frame.cockpit = Cockpit::parse(cockpit);
        if squash(cockpit).contains("commandconsole") {
            let console = Item::new(identify("Command Console", unit.tech), HitLocation::Head);
            unit.items.push(Item { slots: [(HitLocation::Head, 1)].into(), ..console });
        }
        for (arm, at) in [HitLocation::LeftArm, HitLocation::RightArm].into_iter().enumerate() {
            let actuators = slots.iter().filter(|it| it.at == at && it.has_role(Role::Frame));
            unit.frame.actuators[arm] = actuators.count().clamp(2, ARM_SLOTS.len());
        }
    }

    pub(super) fn sinks(&mut self, unit: &mut Unit, is_omni: bool, slots: &[Slot<'_>]) {
        let sinks: Vec<_> = slots.iter().filter(|it| it.has_role(Role::Sink)).collect();
        unit.sink = match (unit.sink, sinks.first().and_then(|it| it.stated_make())) {
            (Sink::Double | Sink::ClanDouble, Some(Tech::Clan)) => Sink::ClanDouble,
            (Sink::Double | Sink::ClanDouble, Some(Tech::InnerSphere)) => Sink::Double,
            (headed, _) => headed,
        };
        let (size, is_compact) = (packed(unit.sink.slots(), unit.mass), unit.sink == Sink::Compact);
        for &at in unit.legs.locations() {
            let own = sinks.iter().filter(|it| it.at == at);
            let filled: usize =
                own.map(|it| if is_compact && it.written.contains('2') { 2 } else { 1 }).sum();
            unit.section_mut(at).sinks = filled.div_ceil(size) as u32;
        }
        let base = self.optional("Base Chassis Heat Sinks").and_then(|count| count.parse().ok());
        let base = base.filter(|count| *count >= LEAST_BASE_SINKS).unwrap_or(unit.heat_sinks);
        unit.omni_sinks = is_omni.then_some(base);
    }
}

/// Counts the slots of armour and structure, which also say its make, or a special armour, where the heading does not.
pub(super) fn materials(unit: &mut Unit, slots: &[Slot<'_>]) {
    let mut seen = Vec::new();
    for slot in slots {
        let Thing::Material(row) = slot.identity.thing else { continue };
        let section = unit.section_mut(slot.at);
        *(if row.share.is_some() { &mut section.structure_slots } else { &mut section.armor_slots }) += 1;
        if !seen.contains(&slot.written) {
            seen.push(slot.written);
            let is_headed = unit.sections.iter().any(|it| material(&it.plating) == Some(row));
            if !is_headed && (row.ignored || row.device.is_some()) {
                unit.sections.iter_mut().for_each(|it| it.plating = Some(slot.identity.clone()));
            }
            let count = slots.iter().filter(|it| it.identity.thing == slot.identity.thing).count();
            let sizes = [(Tech::InnerSphere, Some(row.slots)), (Tech::Clan, row.clan_slots)];
            let by_size =
                sizes.into_iter().find(|(_, size)| size.map(|it| packed(it, unit.mass)) == Some(count));
            let Some(tech) = by_size.map(|(tech, _)| tech).or(slot.stated_make()) else { continue };
            let all = unit.sections.iter_mut().flat_map(|it| [&mut it.plating, &mut it.structure]);
            all.filter(|named| material(named) == Some(row)).flatten().for_each(|named| named.tech = tech);
        }
    }
}

/// Notes each slot that is marked as armoured, under the name that the sheet has for what is in it.
pub(super) fn armored_slots(unit: &mut Unit, slots: &[Slot<'_>]) {
    for slot in slots.iter().filter(|it| it.written.to_ascii_lowercase().contains("(armored)")) {
        let squashed = squash(slot.written).replace("armored", "");
        let own = unit.frame_slots(slot.at).into_iter().find(|name| squash(name).ends_with(&squashed));
        let name = own.map_or_else(|| slot.identity.thing.name(slot.identity.tech), str::to_owned);
        let armored = &mut unit.section_mut(slot.at).armored;
        if name != COCKPIT_SLOT || !armored.contains(&name) {
            armored.push(name);
        }
    }
}
