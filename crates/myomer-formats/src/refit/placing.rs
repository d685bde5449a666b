//! Chooses where things go on a mech.

use std::collections::BTreeMap;

use crate::import::hit_location::HitLocation;
use crate::import::rules::LEAST_SPLIT;
use crate::import::size::Scale;
use crate::import::table::Place;
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Unit, material};

impl Unit {
    /// The slots of armour and of structure here that could as well be anywhere else.
    fn movable_slots(&self, at: HitLocation) -> [usize; 2] {
        let section = self.section(at);
        let is_uniform = self.sections.iter().all(|it| material(&it.plating) == material(&section.plating));
        let is_fixed = !is_uniform || material(&section.plating).is_some_and(|it| it.at != Place::Anywhere);
        [if is_fixed { 0 } else { section.armor_slots }, section.structure_slots]
    }

    /// The slots that an item could have here.
    pub(super) fn room(&self, at: HitLocation) -> usize {
        (self.free_slots(at) + self.movable_slots(at).iter().sum::<usize>() as i32).max(0) as usize
    }

    /// A torso if one has room, since a limb is lost sooner.
    pub(super) fn roomiest(&self, among: &[HitLocation], size: usize) -> HitLocation {
        let rank = |at: &HitLocation| {
            let (fits, free) = (self.room(*at) >= size, self.free_slots(*at));
            (fits, free >= size as i32, fits && at.is_torso(), self.room(*at))
        };
        among.iter().copied().rev().max_by_key(rank).unwrap_or(HitLocation::CenterTorso)
    }

    /// Where the rules let it go, and of those the places beside a weapon that it can be fitted to.
    pub(super) fn suitable_places(&self, named: &Identity) -> Vec<HitLocation> {
        let (place, all) = (self.place_of(&named.thing, named.tech), self.legs.locations());
        let count = |at: HitLocation, test: &dyn Fn(&Thing) -> bool| {
            self.items.iter().filter(|item| item.location == at && test(&item.thing)).count()
        };
        let is_preferred = |at: &HitLocation| {
            let Thing::Gear(gear) = named.thing else { return true };
            let own = count(*at, &|thing| *thing == named.thing);
            let hosts = count(*at, &|thing| matches!(thing, Thing::Weapon { row, .. } if gear.fits(row)));
            if gear.is_fitted() { hosts > own } else { gear.per.is_none() || own == 0 }
        };
        let allowed: Vec<_> = all.iter().copied().filter(|at| self.allows(place, *at)).collect();
        let preferred: Vec<_> = allowed.iter().copied().filter(is_preferred).collect();
        [preferred, allowed].into_iter().find(|places| !places.is_empty()).unwrap_or_else(|| all.to_vec())
    }

    /// The slots of a new item at `location`. If it may not spill, or that does not help, the location is overfull.
    pub(super) fn slots_for(&self, named: &Identity, location: HitLocation) -> BTreeMap<HitLocation, usize> {
        let mut slots = Scale::of(self).spread(&named.thing, named.tech, location);
        let mut over = slots.get(&location).map_or(0, |size| size.saturating_sub(self.room(location)));
        let place = self.place_of(&named.thing, named.tech);
        let others =
            self.legs.locations().iter().copied().filter(|at| *at != location && self.allows(place, *at));
        let spills: Vec<_> = match named.thing {
            Thing::Weapon { row, .. } if row.slots >= LEAST_SPLIT => {
                others.filter(|at| self.may_split(location, *at) && self.room(*at) >= over).take(1).collect()
            }
            Thing::Gear(gear) if gear.scattered => others.collect(),
            _ => Vec::new(),
        };
        for at in spills {
            let moved = over.min(self.room(at));
            slots.insert(at, moved);
            slots.entry(location).and_modify(|count| *count -= moved);
            over -= moved;
        }
        slots.retain(|_, count| *count > 0);
        slots
    }

    /// The location for one more slot of armour or structure: the tightest, which leaves the long runs whole.
    pub(super) fn tightest(&self) -> Option<HitLocation> {
        let open = self.legs.locations().iter().copied().filter(|at| self.free_slots(*at) > 0);
        open.min_by_key(|at| self.free_slots(*at))
    }

    /// Moves the slots of armour and structure out of locations that are overfull, while others have room.
    pub(super) fn make_room(&mut self) {
        for &at in self.legs.locations() {
            while self.free_slots(at) < 0
                && let Some(kind) = self.movable_slots(at).iter().position(|count| *count > 0)
                && let Some(to) = self.tightest()
            {
                *self.section_mut(at).material_slots(kind) -= 1;
                *self.section_mut(to).material_slots(kind) += 1;
            }
        }
    }

    /// The location for one more heat sink: in a slot that is half empty, or else where there is most room.
    pub(super) fn place_for_sink(&self) -> HitLocation {
        let all = self.legs.locations();
        let is_half_empty = |at: &HitLocation| {
            let sinks = self.section(*at).sinks;
            self.sink_slots(sinks + 1) == self.sink_slots(sinks)
        };
        all.iter().copied().find(is_half_empty).unwrap_or_else(|| self.roomiest(all, self.sink_slots(1)))
    }

    /// The fullest location that has a heat sink.
    pub(super) fn fullest_with_sink(&self) -> Option<HitLocation> {
        let holding = self.legs.locations().iter().copied().filter(|at| self.section(*at).sinks > 0);
        holding.min_by_key(|at| self.free_slots(*at))
    }

    /// Fills the engine with heat sinks and finds slots for the rest, after it or they have changed in size.
    pub(super) fn reseat_sinks(&mut self) {
        for &at in self.legs.locations() {
            let movable = self.movable_slots(at).iter().sum::<usize>() as i32;
            while self.section(at).sinks > 0 && self.free_slots(at) + movable < 0 {
                self.section_mut(at).sinks -= 1;
            }
        }
        while self.slotless_sinks() < self.engine_sinks()
            && let Some(at) = self.fullest_with_sink()
        {
            self.section_mut(at).sinks -= 1;
        }
        while self.slotless_sinks() > self.engine_sinks() {
            self.section_mut(self.place_for_sink()).sinks += 1;
        }
    }
}
