//! Compares the weapon list with the slots. The slots decide.

use std::collections::BTreeMap;

use super::layout::split_list_line;
use super::reader::Reader;
use crate::import::bounds::Bounds;
use crate::import::hit_location::HitLocation;
use crate::import::identify::identify;
use crate::import::table::Role;
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, MOST_ITEMS, Unit};
use crate::{Diagnostic, Error};

impl Reader<'_> {
    /// A list that says otherwise is worth a warning, and a name that is only there is not lost.
    pub(super) fn compare_with_list(&mut self, unit: &mut Unit) -> Result<(), Error> {
        let listed = self.listed(unit)?;
        let mut counts = BTreeMap::<&str, (usize, usize)>::new();
        for named in &listed {
            let aboard = unit.items.iter().filter(|item| item.thing == named.thing).count();
            let is_lost = match named.thing {
                Thing::Weapon { row, .. } => {
                    counts.entry(&row.name).or_default().0 += 1;
                    false
                }
                Thing::Gear(gear) => {
                    unit.listed_gear.push(gear.name.clone());
                    let times = unit.listed_gear.iter().filter(|name| **name == gear.name).count();
                    if gear.role == Role::Working && aboard == 0 && times == 1 {
                        let message = format!(
                            "the weapon list has `{}` and the slots do not; the slots are used",
                            gear.name
                        );
                        self.warnings.push(Diagnostic::warning(self.source.file, message));
                    }
                    gear.role == Role::Ignored && aboard < times
                }
                Thing::Unknown(_) => aboard == 0,
                Thing::Ammo { .. } | Thing::GearAmmo(..) | Thing::Material(_) => false,
            };
            if is_lost {
                unit.items.push(Item::new(named.clone(), HitLocation::CenterTorso));
            }
        }
        for item in unit.items.iter().filter(|_| !listed.is_empty()) {
            if let Thing::Weapon { row, .. } = item.thing {
                counts.entry(&row.name).or_default().1 += 1;
            }
        }
        for (name, (named, found)) in counts.into_iter().filter(|(_, (named, found))| named != found) {
            let message = format!(
                "the weapon list has {named} of `{name}` and the slots have {found}; the slots are used"
            );
            self.warnings.push(Diagnostic::warning(self.source.file, message));
        }
        Ok(())
    }

    fn listed(&self, unit: &Unit) -> Result<Vec<Identity>, Error> {
        let mut listed = Vec::new();
        for line in &self.layout.list {
            let (count, name) = split_list_line(line);
            let count =
                Bounds::COUNT.read(count, "a weapon's count").map_err(|why| self.fault(count, why))?;
            listed.extend(std::iter::repeat_n(identify(name, unit.tech), count as usize));
            if listed.len() > MOST_ITEMS {
                return Err(self.fault(line, format!("`Weapons:` lists more than the limit of {MOST_ITEMS}")));
            }
        }
        Ok(listed)
    }
}
