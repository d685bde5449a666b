//! Makes a refit's changes to a unit in their order, and keeps the account of tons and slots.

use super::change::{Change, Objection, Order};
use super::counted::{MOST_ARMOR, MOST_SINKS};
use super::goods::Goods;
use super::mounting::Mounting;
use super::renames::Renames;
use crate::import::capacity::kilograms;
use crate::import::frame::ARM_SLOTS;
use crate::import::hit_location::HitLocation;
use crate::import::rules::WEIGHT_RULE;
use crate::import::size::Scale;
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, Unit};
use crate::text::counted;

const MOST_AT_ONCE: u32 = 1000;

#[derive(Default)]
pub(super) struct Account {
    pub(super) taken: f64,
    pub(super) freed: f64,
}

impl Account {
    fn enter(&mut self, change: f64) {
        let side = if change > 0.0 { &mut self.taken } else { &mut self.freed };
        *side = kilograms(*side + change.abs());
    }
}

pub(super) struct Work<'a> {
    pub(super) unit: Unit,
    pub(super) tons: Account,
    pub(super) slots: Account,
    pub(super) lines: Vec<String>,
    pub(super) ammo_added: usize,
    pub(super) ammo_dropped: usize,
    mounting: Mounting,
    renames: &'a Renames,
    /// What has come off with its ammunition.
    gone_with_ammo: Vec<Thing>,
}

/// What one step did to each of its items: the item's name, and its location if it has one.
type Done = Vec<(String, Option<HitLocation>)>;

impl<'a> Work<'a> {
    /// Definitions come first, then removals, then the chassis, and then the rest. The error has the change at fault.
    pub(super) fn run<'c>(
        before: &Unit,
        changes: &'c [Change],
        renames: &'a Renames,
    ) -> Result<Self, (&'c Change, Objection)> {
        let mut work = Self {
            unit: before.clone(),
            tons: Account::default(),
            slots: Account::default(),
            lines: Vec::new(),
            ammo_added: 0,
            ammo_dropped: 0,
            mounting: Mounting::default(),
            renames,
            gone_with_ammo: Vec::new(),
        };
        let stage = |change: &Change| match change {
            Change::Define(_) => 0,
            Change::Remove(_) => 1,
            Change::Add(_) | Change::Move { .. } | Change::HeatSinks(_) | Change::Armor { .. } => 3,
            _ => 2,
        };
        for now in 0..=3 {
            if now == 2 {
                work.drop_ammunition(changes);
            }
            for change in changes.iter().filter(|change| stage(change) == now) {
                work.make(change).map_err(|objection| (change, objection))?;
            }
        }
        work.unit.make_room();
        std::mem::take(&mut work.mounting).retire(&mut work.unit);
        work.share_armor(before);
        work.unit.tidy();
        Ok(work)
    }

    fn make(&mut self, change: &Change) -> Result<(), Objection> {
        let mut set = |edit: &dyn Fn(&mut Unit) -> Result<(), Objection>| {
            let (tons, slots) = self.measure(|work| edit(&mut work.unit))?.1;
            let signed = |amount: f64| if amount > 0.0 { format!("+{amount}") } else { amount.to_string() };
            self.lines.push(format!("{change}: {} t, {} slots", signed(tons), signed(slots.into())));
            Ok(())
        };
        match change {
            Change::Add(order) => self.add(order),
            Change::Remove(order) => self.step("remove", |work| work.shift(order, true)),
            Change::Move { item, to } => self.step("move", |work| work.relocate(item, to)),
            Change::HeatSinks(count) => {
                self.recount("Heat Sink", None, self.unit.heat_sinks, *count, MOST_SINKS)
            }
            Change::Armor { location, points } => {
                let now = self.unit.section(self.unit.location(location)?).armor;
                self.recount("Armor Point", Some(location), now, *points, MOST_ARMOR)
            }
            Change::Engine(kind) => set(&|unit| unit.set_engine(kind)),
            Change::Rating(rating) => set(&|unit| unit.set_rating(*rating)),
            Change::Walk(points) => set(&|unit| unit.set_walk(*points)),
            Change::Gyro(kind) => set(&|unit| unit.set_gyro(kind)),
            Change::Cockpit(kind) => set(&|unit| unit.set_cockpit(kind)),
            Change::Structure(kind) => set(&|unit| unit.set_structure(kind)),
            Change::ArmorKind(kind) => set(&|unit| unit.set_armor_kind(kind)),
            Change::SinkKind(kind) => set(&|unit| unit.set_sink_kind(kind)),
            Change::Define(gear) => set(&|unit| gear.0.iter().try_for_each(|own| unit.define(own))),
            Change::Rewire | Change::Update => Ok(()),
        }
    }

    /// Enters the tons and slots that an edit takes, and gives them too.
    fn measure<T>(
        &mut self,
        edit: impl FnOnce(&mut Self) -> Result<T, Objection>,
    ) -> Result<(T, (f64, i32)), Objection> {
        let free = |unit: &Unit| unit.legs.locations().iter().map(|at| unit.free_slots(*at)).sum::<i32>();
        let (spare, slots, scale) = (self.unit.spare_tons(), free(&self.unit), Scale::of(&self.unit));
        let result = edit(self)?;
        self.unit.resize_computers(scale);
        let taken = (kilograms(spare - self.unit.spare_tons()), slots - free(&self.unit));
        self.tons.enter(taken.0);
        self.slots.enter(taken.1.into());
        Ok((result, taken))
    }

    /// Makes an edit, and words it as in `add PPC to the right-torso: 7 t, 3 slots`.
    fn step(
        &mut self,
        verb: &str,
        edit: impl FnOnce(&mut Self) -> Result<Done, Objection>,
    ) -> Result<(), Objection> {
        let armor = self.unit.armor_total();
        let (done, (tons, slots)) = self.measure(edit)?;
        let what = match (self.unit.armor_total().abs_diff(armor), &done[..]) {
            (0, [(name, _)]) => name.clone(),
            (0, [(name, _), ..]) => format!("{} {name}", done.len()),
            (points, _) => counted(points, "point") + " of armour",
        };
        let mut places = Vec::new();
        for zone in done.iter().filter_map(|(_, at)| Some((*at)?.zone_name(self.unit.legs))) {
            places.extend(Some(zone).filter(|zone| !places.contains(zone)));
        }
        let joint = if verb == "remove" { "from" } else { "to" };
        let place =
            if places.is_empty() { String::new() } else { format!(" {joint} the {}", places.join(" and ")) };
        self.lines.push(format!(
            "{verb} {what}{place}: {} t, {}",
            tons.abs(),
            counted(slots.unsigned_abs(), "slot")
        ));
        self.lines.append(&mut self.mounting.remarks);
        Ok(())
    }

    fn recount(
        &mut self,
        name: &str,
        location: Option<&String>,
        now: u32,
        wanted: u32,
        most: u32,
    ) -> Result<(), Objection> {
        if wanted > most {
            return Err((format!("the limit is {most}"), None));
        }
        let order = Order { location: location.cloned(), ..Order::new(name).count(now.abs_diff(wanted)) };
        let verb = if wanted < now { "remove" } else { "add" };
        if wanted == now { Ok(()) } else { self.step(verb, |work| work.shift(&order, wanted < now)) }
    }

    fn add(&mut self, order: &Order) -> Result<(), Objection> {
        self.step("add", |work| work.shift(order, false))?;
        let Goods::Item(named) = self.unit.goods(order)? else { return Ok(()) };
        let is_dry = !self.unit.items.iter().any(|bin| named.thing.takes(&bin.thing));
        let Some(bin) = named.thing.ammunition().filter(|_| order.with_ammo && is_dry) else { return Ok(()) };
        let bin = Identity::plain(bin, named.tech);
        self.ammo_added += 1;
        self.step("add", |work| Ok(vec![(bin.name(), Some(work.mounting.add(&mut work.unit, &bin, None)?))]))
    }

    /// Takes off each bin whose weapon has gone with its ammunition, unless one that stays or comes takes it.
    fn drop_ammunition(&mut self, changes: &[Change]) {
        let added = changes.iter().filter_map(|change| match change {
            Change::Add(order) => self.unit.goods(order).ok(),
            _ => None,
        });
        let added =
            added.filter_map(|goods| if let Goods::Item(named) = goods { Some(named.thing) } else { None });
        let takers: Vec<_> = added.chain(self.unit.items.iter().map(|item| item.thing.clone())).collect();
        let gone = std::mem::take(&mut self.gone_with_ammo);
        let feeds = |things: &[Thing], bin: &Item| things.iter().any(|thing| thing.takes(&bin.thing));
        while let Some(at) = self.unit.items.iter().position(|bin| feeds(&gone, bin) && !feeds(&takers, bin))
        {
            self.ammo_dropped += 1;
            let removed =
                self.step("remove", |work| Ok(described(&[work.mounting.remove(&mut work.unit, at)])));
            removed.expect("an item that is aboard can be removed");
        }
    }

    fn place(&self, order: &Order) -> Result<Option<HitLocation>, Objection> {
        if !(1..=MOST_AT_ONCE).contains(&order.count) {
            return Err((format!("the count must be from 1 to {MOST_AT_ONCE}"), None));
        }
        order.location.as_deref().map(|written| self.unit.location(written)).transpose()
    }

    /// Takes off the items that an order names; none if it names something that a sheet counts.
    fn take_off(&mut self, order: &Order) -> Result<Vec<Item>, Objection> {
        let place = self.place(order)?;
        let of_a_part = self.unit.part_items(order, place, self.renames);
        let mut items: Vec<_> =
            of_a_part.into_iter().map(|at| self.mounting.remove(&mut self.unit, at)).collect();
        if items.is_empty()
            && let Goods::Item(named) = self.unit.goods(order)?
        {
            for _ in 0..order.count {
                let at = self.unit.find_item(order, &named, place)?;
                items.push(self.mounting.remove(&mut self.unit, at));
            }
        }
        Ok(items)
    }

    fn shift(&mut self, order: &Order, is_removal: bool) -> Result<Done, Objection> {
        let removed = if is_removal { self.take_off(order)? } else { Vec::new() };
        if !removed.is_empty() {
            self.gone_with_ammo
                .extend(removed.iter().filter(|_| order.with_ammo).map(|item| item.thing.clone()));
            return Ok(described(&removed));
        }
        let (place, goods, unit) = (self.place(order)?, self.unit.goods(order)?, &mut self.unit);
        let one = |_| {
            Ok(match &goods {
                Goods::Item(named) if !named.is_known() => return Err(unit.refuse_unknown(&order.name)),
                Goods::Item(named) => (named.name(), Some(self.mounting.add(unit, named, place)?)),
                Goods::HeatSink if is_removal => ("Heat Sink".to_owned(), unit.remove_sink(place)?),
                Goods::HeatSink => ("Heat Sink".to_owned(), unit.add_sink(place)?),
                Goods::ArmorPoint => (String::new(), unit.shift_point(place, is_removal).map(|()| place)?),
                Goods::HalfTonOfArmor => {
                    (String::new(), unit.shift_half_ton(place, is_removal).map(|()| place)?)
                }
                Goods::Actuator(slot) => {
                    (ARM_SLOTS[*slot].to_owned(), unit.shift_actuator(*slot, place, is_removal)?)
                }
            })
        };
        (0..order.count).map(one).collect()
    }

    fn relocate(&mut self, order: &Order, to: &str) -> Result<Done, Objection> {
        let (place, items) = (self.unit.location(to)?, self.take_off(order)?);
        if items.is_empty() {
            self.shift(order, true)?;
            return self.shift(&order.clone().at(to), false);
        }
        let put_on = |item: Item| {
            let named = Identity { rear: item.rear, ..Identity::plain(item.thing, item.tech) };
            Ok((named.name(), Some(self.mounting.add(&mut self.unit, &named, Some(place))?)))
        };
        items.into_iter().map(put_on).collect()
    }

    /// A torso's back keeps its share of the points, or gets a quarter if there were none.
    fn share_armor(&mut self, before: &Unit) {
        for &at in before.legs.locations().iter().filter(|at| at.is_torso()) {
            let (old, new) = (before.section(at), self.unit.section_mut(at));
            new.rear_armor = (new.armor * old.rear_armor).checked_div(old.armor).unwrap_or(new.armor / 4);
        }
    }

    /// The rules that the refit breaks. What was wrong `before` and is no worse is let be.
    pub(super) fn misfits(&self, before: &Unit) -> Vec<String> {
        let old = before.faults();
        let mut faults = self.unit.faults();
        faults.retain(|new| !old.iter().any(|it| it.rule == new.rule && it.excess >= new.excess));
        let (Account { taken, freed }, spare) = (&self.tons, before.spare_tons());
        let spare = if spare > 0.0 { format!(", with {spare} t spare") } else { String::new() };
        let account = format!(": the refit takes {taken} t and frees {freed} t{spare}");
        faults
            .into_iter()
            .map(|it| if it.rule == WEIGHT_RULE { it.words + &account } else { it.words })
            .collect()
    }
}

fn described(items: &[Item]) -> Done {
    items.iter().map(|item| (item.name(), Some(item.location))).collect()
}
