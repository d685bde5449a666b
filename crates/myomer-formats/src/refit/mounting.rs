//! Takes items off a mech and puts others on. One that comes off and goes on again keeps its part.

use super::change::Objection;
use crate::import::frame::ARM_SLOTS;
use crate::import::hit_location::HitLocation;
use crate::import::own_gear::{MOST_OWN, OwnItem};
use crate::import::part_names::{number, share_a_part};
use crate::import::size::Scale;
use crate::import::table::{Extent, Role, Sizing};
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, MOST_ITEMS, Unit};

#[derive(Default)]
pub(super) struct Mounting {
    /// What has come off, and has not gone on again.
    removed: Vec<Item>,
    /// Where removals made room, each with whether it was ammunition. Additions take these places in turn.
    vacated: Vec<(HitLocation, bool)>,
    /// What else an addition has changed.
    pub(super) remarks: Vec<String>,
}

fn sinks_in(thing: &Thing) -> u32 {
    matches!(thing, Thing::Gear(gear) if gear.role == Role::PrototypeSink).into()
}

impl Mounting {
    pub(super) fn remove(&mut self, unit: &mut Unit, at: usize) -> Item {
        let item = unit.items.remove(at);
        unit.heat_sinks = unit.heat_sinks.saturating_sub(sinks_in(&item.thing));
        for (location, slots) in &item.slots {
            let (mut left, name) = (*slots, item.name());
            unit.section_mut(*location).armored.retain(|own| {
                let goes = left > 0 && *own == name;
                left -= usize::from(goes);
                !goes
            });
        }
        self.vacated.push((item.location, item.thing.is_ammo()));
        self.removed.push(item.clone());
        item
    }

    pub(super) fn add(
        &mut self,
        unit: &mut Unit,
        named: &Identity,
        place: Option<HitLocation>,
    ) -> Result<HitLocation, Objection> {
        if unit.items.len() >= MOST_ITEMS {
            return Err((format!("a mech has at most {MOST_ITEMS} items"), None));
        }
        let mut item = Item::new(named.clone(), HitLocation::CenterTorso);
        let alike = (0..self.removed.len()).filter(|at| self.removed[*at].name() == item.name());
        let unlikeness = |old: &Item| (old.rear != item.rear, Some(old.location) != place);
        let old = alike.min_by_key(|at| unlikeness(&self.removed[*at])).map(|at| self.removed.remove(at));
        let is_back = |old: &&Item| {
            let has_room = old.slots.iter().all(|(at, count)| unit.room(*at) >= *count);
            place.map_or(has_room, |at| at == old.location)
        };
        if let Some(old) = old.as_ref().filter(is_back) {
            (item.location, item.slots, item.turret) = (old.location, old.slots.clone(), old.turret);
        } else {
            let location = place.unwrap_or_else(|| self.place_for(unit, named));
            self.fit_actuators(unit, &item, location);
            item.slots = unit.slots_for(named, location);
            // As in a file, a split item is where most of it is, and on a tie further in.
            item.location =
                item.slots.iter().rev().max_by_key(|(_, count)| **count).map_or(location, |(at, _)| *at);
        }
        let extent = if let Thing::Gear(gear) = named.thing { gear.per } else { None };
        let is_repeat = |it: &Item| {
            it.thing == named.thing && (extent == Some(Extent::Mech) || it.location == item.location)
        };
        if extent.is_some() && unit.items.iter().any(is_repeat) {
            return Err(("there is one already".to_owned(), None));
        }
        if let Some(old) = old {
            // A jet joins those of its new location, and leaves its old part to any that stay behind.
            let is_free = !unit.items.iter().any(|it| share_a_part(it, &item) || it.part == old.part);
            item.part = old.part.clone().filter(|_| is_free);
            (item.tons, item.quirks) = (old.tons, old.quirks);
            unit.retired.extend(old.part.filter(|_| !is_free));
        }
        unit.heat_sinks += sinks_in(&item.thing);
        Ok(unit.items.push_mut(item).location)
    }

    /// In a place that was vacated, or else where there is most room.
    fn place_for(&mut self, unit: &Unit, named: &Identity) -> HitLocation {
        let (suitable, size) = (unit.suitable_places(named), Scale::of(unit).slots(&named.thing, named.tech));
        let is_usable =
            |at: &usize| suitable.contains(&self.vacated[*at].0) && unit.room(self.vacated[*at].0) >= size;
        match (0..self.vacated.len())
            .filter(is_usable)
            .min_by_key(|at| self.vacated[*at].1 != named.thing.is_ammo())
        {
            Some(at) => {
                // It goes to the back of the queue, so that several additions can share one large place.
                let place = self.vacated.remove(at);
                self.vacated.push(place);
                place.0
            }
            None => unit.roomiest(&suitable, size),
        }
    }

    fn fit_actuators(&mut self, unit: &mut Unit, item: &Item, location: HitLocation) {
        let Some(arm) = location.arm(unit.legs) else { return };
        let ([least, most], own) = (unit.actuators_for(&item.thing), unit.frame.actuators[arm]);
        let fitting = own.clamp(least, most);
        if fitting != own {
            let verb = if fitting > own { "gains" } else { "loses" };
            let names = ARM_SLOTS[own.min(fitting)..own.max(fitting)].join(" and ").to_lowercase();
            self.remarks.push(format!(
                "the {} {verb} its {names}, for the {}",
                location.zone_name(unit.legs),
                item.name()
            ));
        }
        unit.frame.actuators[arm] = fitting;
    }

    /// Keeps the names of the parts that have gone from being given again, so that a save never mistakes one for another.
    pub(super) fn retire(self, unit: &mut Unit) {
        let mut names: Vec<_> =
            self.removed.into_iter().filter_map(|item| item.part).chain(unit.retired.drain(..)).collect();
        names.sort();
        names.dedup();
        let aboard: Vec<_> = unit.items.iter().filter_map(|item| item.part.as_deref()).collect();
        let is_outnumbered = |name: &str| {
            let own = name
                .rsplit_once('-')
                .filter(|(_, end)| end.parse::<u32>().is_ok())
                .map_or(name, |(stem, _)| stem);
            let mut others =
                aboard.iter().copied().chain(names.iter().map(String::as_str).filter(|it| *it != name));
            others.any(|other| number(other, own).is_some() && number(other, own) >= number(name, own))
        };
        unit.retired = names.iter().filter(|name| !is_outnumbered(name)).cloned().collect();
    }
}

impl Unit {
    /// A targeting computer grows and shrinks with the weapons that it aims.
    pub(super) fn resize_computers(&mut self, before: Scale) {
        let scale = Scale::of(self);
        let is_computer =
            |it: &&mut Item| matches!(it.thing, Thing::Gear(gear) if gear.sized == Some(Sizing::Weapons));
        for item in self.items.iter_mut().filter(is_computer) {
            let [old, new] = [before, scale].map(|scale| scale.slots(&item.thing, item.tech));
            item.slots.entry(item.location).and_modify(|own| *own = (*own + new).saturating_sub(old).max(1));
        }
    }

    /// Adds a definition. What is mounted under its name takes the new figures, and keeps its part.
    pub(super) fn define(&mut self, own: &OwnItem) -> Result<(), Objection> {
        let known = self.own.iter().position(|it| it.definition.name == own.definition.name);
        let Some(old) = known.map(|at| std::mem::replace(&mut self.own[at], own.clone()).thing) else {
            self.own.push(own.clone());
            let too_many = (format!("a mech has at most {MOST_OWN} items of its own"), None);
            return if self.own.len() > MOST_OWN { Err(too_many) } else { Ok(()) };
        };
        let scale = Scale::of(self);
        for item in self.items.iter_mut().filter(|_| old != own.thing) {
            if item.thing == old {
                if scale.slots(&old, item.tech) != scale.slots(&own.thing, item.tech) {
                    item.slots = scale.spread(&own.thing, item.tech, item.location);
                }
                item.thing = own.thing.clone();
            } else if old.takes(&item.thing) {
                let stranded = (
                    format!("`{}` takes no ammunition now", own.definition.name),
                    Some("remove that first".to_owned()),
                );
                item.thing = own.thing.ammunition().ok_or(stranded)?;
            }
        }
        Ok(())
    }
}
