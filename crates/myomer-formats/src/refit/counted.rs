//! Adds and removes what a record sheet counts rather than lists: heat sinks, armour and actuators.

use super::change::Objection;
use crate::import::frame::ARM_SLOTS;
use crate::import::hit_location::HitLocation;
use crate::import::unit::Unit;

pub(super) const MOST_SINKS: u32 = 1000;
pub(super) const MOST_ARMOR: u32 = 10_000;

impl Unit {
    /// In the engine while it has room, unless a location is asked for.
    pub(super) fn add_sink(&mut self, place: Option<HitLocation>) -> Result<Option<HitLocation>, Objection> {
        if self.heat_sinks >= MOST_SINKS {
            return Err((format!("a mech has at most {MOST_SINKS} heat sinks"), None));
        }
        let place =
            place.or_else(|| (self.slotless_sinks() >= self.engine_sinks()).then(|| self.place_for_sink()));
        place.into_iter().for_each(|at| self.section_mut(at).sinks += 1);
        self.heat_sinks += 1;
        Ok(place)
    }

    /// From the slots while they hold any, the fullest location first.
    pub(super) fn remove_sink(
        &mut self,
        place: Option<HitLocation>,
    ) -> Result<Option<HitLocation>, Objection> {
        let place = place.or(self.fullest_with_sink());
        if self.heat_sinks == 0 || place.map_or(self.slotless_sinks(), |at| self.section(at).sinks) == 0 {
            return Err(("there is none left there".to_owned(), None));
        }
        place.into_iter().for_each(|at| self.section_mut(at).sinks -= 1);
        self.heat_sinks -= 1;
        Ok(place)
    }

    /// Where the next point goes or comes from: the location that is thinnest, or thickest, for its size.
    fn armor_place(&self, place: Option<HitLocation>, is_removal: bool) -> HitLocation {
        let share = |at: &HitLocation| f64::from(self.section(*at).armor) / f64::from(self.most_armor(*at));
        let all = self.legs.locations().iter().copied();
        let chosen = if is_removal {
            // The head's few points are worth more than any others, and so go last.
            let rank = |at: &HitLocation| share(at) * if *at == HitLocation::Head { 1e-6 } else { 1.0 };
            all.max_by(|one, other| rank(one).total_cmp(&rank(other)))
        } else {
            all.min_by(|one, other| share(one).total_cmp(&share(other)))
        };
        place.or(chosen).unwrap_or(HitLocation::CenterTorso)
    }

    pub(super) fn shift_point(
        &mut self,
        place: Option<HitLocation>,
        is_removal: bool,
    ) -> Result<(), Objection> {
        let armor = &mut self.section_mut(self.armor_place(place, is_removal)).armor;
        *armor = match is_removal {
            true => armor.checked_sub(1).ok_or(("there is no armour left there".to_owned(), None))?,
            false if *armor >= MOST_ARMOR => {
                return Err((format!("a location has at most {MOST_ARMOR} points"), None));
            }
            false => *armor + 1,
        };
        Ok(())
    }

    /// Moves points until the armour weighs half a ton more or less. The last half ton may be part used.
    pub(super) fn shift_half_ton(
        &mut self,
        place: Option<HitLocation>,
        is_removal: bool,
    ) -> Result<(), Objection> {
        let start = self.armor_tons();
        while self.armor_tons() == start {
            self.shift_point(place, is_removal)?;
        }
        if is_removal {
            return Ok(());
        }
        loop {
            let at = self.armor_place(place, false);
            let is_full = self.section(at).armor == self.most_armor(at);
            self.shift_point(place, false)?;
            if is_full || self.armor_tons() > start + 0.5 {
                self.section_mut(at).armor -= 1;
                return Ok(());
            }
        }
    }

    /// Adds or removes the actuator in this slot of an arm. A hand comes with its lower arm, and goes with it.
    pub(super) fn shift_actuator(
        &mut self,
        slot: usize,
        place: Option<HitLocation>,
        is_removal: bool,
    ) -> Result<Option<HitLocation>, Objection> {
        let arms = self.legs.locations().iter().filter_map(|at| Some((*at, at.arm(self.legs)?)));
        let mut meant = arms.filter(|(at, _)| place.is_none_or(|asked| asked == *at));
        let Some((at, arm)) = meant.find(|(_, arm)| (self.frame.actuators[*arm] > slot) == is_removal) else {
            let state = if is_removal { "has" } else { "lacks" };
            return Err((format!("no such arm {state} a {}", ARM_SLOTS[slot].to_lowercase()), None));
        };
        self.frame.actuators[arm] = slot + usize::from(!is_removal);
        Ok(Some(at))
    }
}
