//! Tells what an order names on a given mech.

use myomer::UnknownName;

use super::change::{Objection, Order};
use super::equipment::equipment_for;
use super::renames::Renames;
use crate::import::frame::ARM_SLOTS;
use crate::import::hit_location::HitLocation;
use crate::import::identify::identify;
use crate::import::part_names::{number, stem};
use crate::import::table::{Role, Tech};
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, Unit};
use crate::import::words::squash;
use crate::text::clip;

pub(super) enum Goods {
    Item(Identity),
    HeatSink,
    HalfTonOfArmor,
    ArmorPoint,
    /// By its slot in the arm.
    Actuator(usize),
}

impl Unit {
    pub(super) fn location(&self, written: &str) -> Result<HitLocation, Objection> {
        let all = self.legs.locations();
        HitLocation::parse(written).filter(|at| all.contains(at)).ok_or_else(|| {
            let help = UnknownName::new(written, all.iter().map(|at| at.zone_name(self.legs))).help();
            (format!("the mech has no location `{}`", clip(written, 60)), help)
        })
    }

    pub(super) fn goods(&self, order: &Order) -> Result<Goods, Objection> {
        let (name, squashed) = (order.name.as_str(), squash(&order.name));
        match squashed.replace("armour", "armor").trim_end_matches('s') {
            "armor" => return Ok(Goods::HalfTonOfArmor),
            "armorpoint" => return Ok(Goods::ArmorPoint),
            one => {
                if let Some(slot) = (2..ARM_SLOTS.len()).find(|slot| squash(ARM_SLOTS[*slot]) == one) {
                    return Ok(Goods::Actuator(slot));
                }
            }
        }
        let mut named = self.identify(name);
        if let Some(one) = name.strip_suffix('s').filter(|_| !named.is_known()) {
            named = Some(self.identify(one)).filter(Identity::is_known).unwrap_or(named);
        }
        named.rear = (named.rear || order.rear) && matches!(named.thing, Thing::Weapon { .. });
        let refuse = |why: &str, help: &str| Err((why.to_owned(), Some(help.to_owned())));
        let kind_help =
            "a refit sets the kind of engine, gyro, cockpit, structure, armour or heat sink instead";
        match named.thing {
            Thing::Gear(gear) if gear.role == Role::Sink => {
                let has = |word: &str| squashed.contains(word);
                let is_double = self.sink.is_double();
                if has("single") && is_double || (has("double") || has("laser")) && !is_double {
                    return refuse(
                        "the mech's heat sinks are of another kind",
                        "say `Heat Sink`, or set their kind",
                    );
                }
                Ok(Goods::HeatSink)
            }
            Thing::Gear(gear) if !matches!(gear.role, Role::Frame | Role::Engine) => Ok(Goods::Item(named)),
            Thing::Gear(_) | Thing::Material(_) => refuse("that is part of the mech's frame", kind_help),
            _ => Ok(Goods::Item(named)),
        }
    }

    pub(super) fn refuse_unknown(&self, name: &str) -> Objection {
        let known = equipment_for(self);
        (
            "no equipment has that name".to_owned(),
            UnknownName::new(name, known.iter().map(|it| &it.name)).help(),
        )
    }

    /// The items of the part that an order names, last first; none if it names an item instead.
    pub(super) fn part_items(
        &self,
        order: &Order,
        place: Option<HitLocation>,
        renames: &Renames,
    ) -> Vec<usize> {
        let part = renames.converted(&order.name);
        let is_meant = |item: &Item| {
            item.part.as_deref() == Some(part) && is_at(item, place) && (item.rear || !order.rear)
        };
        (0..self.items.len()).rev().filter(|at| order.count == 1 && is_meant(&self.items[*at])).collect()
    }

    /// The item aboard that best fits an order's name.
    pub(super) fn find_item(
        &self,
        order: &Order,
        named: &Identity,
        place: Option<HitLocation>,
    ) -> Result<usize, Objection> {
        let says_make =
            identify(&order.name, Tech::Clan).tech == identify(&order.name, Tech::InnerSphere).tech;
        // The number of a part that is not there must not be passed over, or another would go in its place.
        let is_a_part = |item: &Item| {
            stem(&item.thing).is_some_and(|it| it != order.name && number(&order.name, &it).is_some())
        };
        let is_meant = |item: &Item| {
            let is_same = match (&item.thing, &named.thing) {
                (Thing::Weapon { row, feed }, Thing::Weapon { row: wanted, feed: wanted_feed }) => {
                    row.name == wanted.name && feed == wanted_feed
                }
                (Thing::Ammo { row, munitions, .. }, Thing::Ammo { row: wanted, munitions: asked, .. }) => {
                    row.name == wanted.name && asked.iter().all(|munition| munitions.contains(munition))
                }
                (Thing::GearAmmo(gear, _), Thing::GearAmmo(wanted, _)) => gear == wanted,
                (own, wanted) => own == wanted,
            };
            is_same
                && !is_a_part(item)
                && (!says_make || !item.thing.has_two_makes() || item.tech == named.tech)
                && (item.rear || !named.rear)
                && is_at(item, place)
        };
        let (wanted, items) = (named.name(), &self.items);
        let meant = (0..items.len()).filter(|at| is_meant(&items[*at]));
        meant.max_by_key(|at| (items[*at].name() == wanted, items[*at].rear == named.rear)).ok_or_else(|| {
            let there = place.map_or("the mech".to_owned(), |at| format!("the {}", at.zone_name(self.legs)));
            let placed = |item: &Item| format!("{}@{}", item.name(), item.location.zone_name(self.legs));
            let help = match items.iter().any(is_a_part) {
                true => {
                    UnknownName::new(&order.name, items.iter().filter_map(|item| item.part.as_ref())).help()
                }
                false => UnknownName::new(&wanted, items.iter().map(placed)).help(),
            };
            (format!("{there} has none left"), help)
        })
    }
}

fn is_at(item: &Item, place: Option<HitLocation>) -> bool {
    place.is_none_or(|at| item.location == at || item.slots.contains_key(&at))
}
