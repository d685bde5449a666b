//! Reads MegaMek's .mtf, in its positional and its keyed dialect.

mod fittings;
pub(crate) mod hull;
mod layout;
mod list;
mod reader;
mod slots;

pub(super) use layout::is_mtf;
use reader::Reader;
use slots::{ItemCounter, Slot};

use super::bounds::Bounds;
use super::hit_location::{HitLocation, Legs};
use super::identify::{identify, quirk_name};
use super::size::Scale;
use super::source::Source;
use super::table::{Place, Role, Tech};
use super::thing::Thing;
use super::unit::{Item, LONGEST_NAME, MOST_ITEMS, Sink, Unit};
use super::words::squash;
use crate::{Diagnostic, Error};

pub(super) fn read(source: Source<'_>) -> Result<Unit, Error> {
    Reader::new(source)?.unit()
}

/// Whether it is a vehicle, which Solaris Skunk Werks also exports as an .mtf.
pub(super) fn is_vehicle(source: Source<'_>) -> bool {
    Reader::new(source).is_ok_and(|reader| reader.layout.keys.contains_key("cruisemp"))
}

impl Reader<'_> {
    fn unit(mut self) -> Result<Unit, Error> {
        let config = self.required("Config")?;
        let legs = Legs::parse(config)
            .ok_or_else(|| self.fault(config, format!("`Config:` must be {}", Legs::CHOICES)))?;
        let mass = self.number("Mass", Bounds::MASS)?;
        let chassis = self.required("chassis")?;
        let model = self.optional("model").unwrap_or_default();
        let clan_name = self.optional("clanname").filter(|name| !chassis.contains(name));
        let mut names = [chassis, model].into_iter().chain(clan_name);
        if let Some(long) = names.find(|name| name.chars().count() > LONGEST_NAME) {
            return Err(
                self.fault(long, format!("the name is longer than the limit of {LONGEST_NAME} characters"))
            );
        }
        let tech_base = squash(self.optional("TechBase").unwrap_or_default());
        let tech_if = |is_clan: bool| if is_clan { Tech::Clan } else { Tech::InnerSphere };
        // A mixed mech's frame is of its chassis's make, and its equipment says which it is.
        let (tech, chassis_tech) =
            (tech_if(tech_base.starts_with("clan")), tech_if(tech_base.contains("clan")));
        let (engine_rating, engine) = self.leading_number("Engine", Bounds::RATING)?;
        let (heat_sinks, sink_kind) = self.leading_number("Heat Sinks", Bounds::SINKS)?;
        let sink = Sink::parse(sink_kind, chassis_tech)
            .ok_or_else(|| self.fault(sink_kind, format!("`Heat Sinks:` must be {}", Sink::CHOICES)))?;
        let mut unit = Unit {
            chassis: chassis.to_owned(),
            clan_name: clan_name.map(str::to_owned),
            model: model.to_owned(),
            year: self.optional("Era").and_then(|year| year.parse().ok()),
            transforms: ["lam", "quadvee"].iter().any(|start| squash(config).starts_with(start)),
            engine_rating,
            walk_mp: self.number("Walk MP", Bounds::WALK)?,
            heat_sinks,
            sink,
            quirks: self.layout.quirks.iter().map(|quirk| quirk_name(quirk)).collect(),
            ..Unit::bare(mass, legs, tech)
        };
        if let Some(jump) = self.optional("Jump MP").filter(|jump| Bounds::WALK.read(jump, "").is_err()) {
            self.warn(jump, "`Jump MP:` should be a whole number; the jets in the slots are used");
        }
        self.armor(&mut unit, chassis_tech)?;
        self.structure(&mut unit, chassis_tech)?;
        self.check_blocks(&unit)?;
        let slots = slots::identified(&self.layout.blocks, tech);
        self.frame(&mut unit, engine, chassis_tech, &slots);
        self.sinks(&mut unit, squash(config).contains("omni"), &slots);
        fittings::materials(&mut unit, &slots);
        fittings::armored_slots(&mut unit, &slots);
        self.items(&mut unit, &slots);
        self.weapon_quirks(&mut unit);
        self.compare_with_list(&mut unit)?;
        if unit.items.len() > MOST_ITEMS {
            let message = format!("the mech has more than the limit of {MOST_ITEMS} items");
            return Err(Diagnostic::error(self.source.file, message).into());
        }
        Ok(Unit { warnings: self.warnings, ..unit })
    }

    /// Leaves each block with its filled slots alone, and no more of them than the location has.
    fn check_blocks(&mut self, unit: &Unit) -> Result<(), Error> {
        let is_bare = |at: &&HitLocation| self.layout.blocks.get(at).is_none_or(Vec::is_empty);
        if let Some(bare) = unit.legs.locations().iter().find(is_bare) {
            let message = format!("the slots of `{}:` are missing", hull::names(*bare, unit.legs).0);
            let fault = Diagnostic::error(self.source.file, message).with_help("is the file cut short?");
            let repeats = self.warnings.iter().cloned();
            return Err(repeats.chain([fault]).collect());
        }
        let mut blocks = std::mem::take(&mut self.layout.blocks);
        for (location, lines) in &mut blocks {
            lines.retain(|line| !["empty", "none"].contains(&squash(line).as_str()));
            let capacity = location.capacity(unit.legs);
            if let Some(first_over) = lines.get(capacity) {
                let (name, count) = (hull::names(*location, unit.legs).0, lines.len());
                let message =
                    format!("`{name}:` has {capacity} slots and {count} are filled; the rest are left out");
                self.warn(first_over, message);
                lines.truncate(capacity);
            }
        }
        self.layout.blocks = blocks;
        Ok(())
    }

    fn items(&mut self, unit: &mut Unit, slots: &[Slot<'_>]) {
        let (items, remarks) = ItemCounter { tech: unit.tech, scale: Scale::of(unit) }.count(slots);
        remarks.into_iter().for_each(|(line, remark)| self.warn(line, remark));
        unit.items.extend(items);
        slots::weigh_sized_gear(unit, slots);
        let headed = ["Myomer", "Ejection", "Heat Sink Kit"].map(|key| self.optional(key));
        let slotless = self.layout.slotless.iter().map(|line| line.rsplit_once(':').unwrap_or((line, "")));
        for (name, place) in headed.into_iter().flatten().map(|name| (name, "")).chain(slotless) {
            let (named, place) = (identify(name, unit.tech), HitLocation::parse(place));
            let is_aboard =
                |item: &Item| item.thing == named.thing && place.is_none_or(|at| at == item.location);
            let is_frame = matches!(named.thing, Thing::Gear(gear) if gear.role == Role::Frame);
            if !is_frame && !matches!(named.thing, Thing::Material(_)) && !unit.items.iter().any(is_aboard) {
                let is_in_head = unit.place_of(&named.thing, named.tech) == Place::Head;
                let usual = if is_in_head { HitLocation::Head } else { HitLocation::CenterTorso };
                unit.items.push(Item::new(named, place.unwrap_or(usual)));
            }
        }
    }

    /// Each line is `quirk:location:slot:weapon`. One that finds no weapon is kept as the mech's own.
    fn weapon_quirks(&self, unit: &mut Unit) {
        for line in &self.layout.weapon_quirks {
            let fields: Vec<_> = line.splitn(4, ':').collect();
            let quirk = quirk_name(fields[0]);
            let place = fields.get(1).and_then(|code| HitLocation::parse(code));
            let weapon = fields.get(3).map(|name| identify(name, unit.tech).thing);
            let is_meant = |item: &&mut Item| {
                Some(&item.thing) == weapon.as_ref()
                    && place.is_some_and(|at| item.slots.contains_key(&at))
                    && !item.quirks.contains(&quirk)
            };
            match unit.items.iter_mut().find(is_meant) {
                Some(item) => item.quirks.push(quirk),
                None => unit.quirks.push(quirk),
            }
        }
    }
}
