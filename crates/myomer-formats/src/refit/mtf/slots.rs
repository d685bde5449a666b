//! Lays out the slots of one location, as an .mtf lists them.

use std::iter::repeat_n;

use super::spelling;
use crate::import::frame::COCKPIT_SLOT;
use crate::import::hit_location::HitLocation;
use crate::import::size::{BOOSTER, BOOSTER_SHARE, Scale};
use crate::import::table::Sizing;
use crate::import::thing::{Identity, Thing};
use crate::import::unit::{Item, Sink, Unit};

pub(super) const CONSOLE: &str = "Command Console";
const LINES: usize = 12;

/// One slot: the sheet's name for what is in it, and the file's.
#[derive(Clone, Default)]
struct Slot {
    name: String,
    written: String,
}

fn slot(name: &str, written: impl Into<String>) -> Slot {
    Slot { name: name.to_owned(), written: written.into() }
}

pub(super) fn item_line(unit: &Unit, item: &Item) -> String {
    let tons = Scale::of(unit).weigh(item);
    let size = match item.thing {
        Thing::Gear(gear) if gear.sized == Some(Sizing::Load) && gear.name != "Fuel Tank" => {
            format!(":SIZE:{tons:.1}")
        }
        Thing::Gear(gear) if gear.name == BOOSTER => {
            format!(":SIZE:{:.1}", (tons / (BOOSTER_SHARE * f64::from(unit.mass)) + 1e-9).floor())
        }
        _ => String::new(),
    };
    let marks = [(item.rear, " (R)"), (item.turret, " (T)")].map(|(has, mark)| if has { mark } else { "" });
    let name = match (item.name().as_str(), item.location) {
        ("Turret", HitLocation::CenterTorso) => "ISHeadTurret".to_owned(),
        ("Turret", _) if HitLocation::LeftArm.is_leg(unit.legs) => "ISQuadTurret".to_owned(),
        ("Turret", _) => "ISShoulderTurret".to_owned(),
        _ => spelling::of(&item.thing, spelling::make(unit, item)),
    };
    name + &marks.concat() + &size
}

/// In a superheavy, two of these share a slot.
fn paired(unit: &Unit, halves: Vec<Slot>) -> Vec<Slot> {
    let join = |pair: &[Slot]| {
        slot(&pair[0].name, pair.iter().map(|it| it.written.as_str()).collect::<Vec<_>>().join("|"))
    };
    halves.chunks(if unit.is_superheavy() { 2 } else { 1 }).map(join).collect()
}

fn sinks(unit: &Unit, count: u32) -> Vec<Slot> {
    let each = |written: &str, slots: usize| repeat_n(slot("Heat Sink", written), slots);
    let (count, slots) = (count as usize, unit.sink_slots(count));
    match unit.sink {
        Sink::Single => paired(unit, each("Heat Sink", count).collect()),
        Sink::Compact => paired(
            unit,
            each("IS2 Compact Heat Sinks", count / 2)
                .chain(each("IS1 Compact Heat Sink", count % 2))
                .collect(),
        ),
        Sink::Double => each("ISDoubleHeatSink", slots).collect(),
        Sink::ClanDouble => each("CLDoubleHeatSink", slots).collect(),
        Sink::Laser => each("Laser Heat Sink", slots).collect(),
    }
}

/// Twelve lines, whatever the location holds.
pub(super) fn lines(unit: &Unit, at: HitLocation) -> Vec<String> {
    let section = unit.section(at);
    let (mut contents, mut bins) = (sinks(unit, section.sinks), Vec::new());
    for (item, count) in unit.items.iter().filter_map(|item| Some((item, *item.slots.get(&at)?))) {
        let own = if item.name() == CONSOLE {
            slot(CONSOLE, COCKPIT_SLOT)
        } else {
            slot(&item.name(), item_line(unit, item))
        };
        match item.thing {
            Thing::Ammo { row, .. } => bins.extend(repeat_n((&row.name, own), count)),
            _ => contents.extend(repeat_n(own, count)),
        }
    }
    bins.sort_by_key(|(weapon, _)| *weapon);
    for alike in bins.chunk_by(|one, other| one.0 == other.0) {
        contents.extend(paired(unit, alike.iter().map(|(_, bin)| bin.clone()).collect()));
    }
    for (named, count) in
        [(&section.structure, section.structure_slots), (&section.plating, section.armor_slots)]
    {
        let own = |it: &Identity| slot(&it.name(), spelling::of(&it.thing, it.tech));
        contents.extend(repeat_n(named.as_ref().map(own).unwrap_or_default(), count));
    }
    let (mut contents, mut armored) = (contents.into_iter(), section.armored.clone());
    let frame = unit.frame_slots(at).into_iter().chain(std::iter::repeat(""));
    let line = |name: &str| {
        let own = if name.is_empty() { contents.next().unwrap_or_default() } else { slot(name, name) };
        match armored.iter().position(|it| *it == own.name).map(|at| armored.swap_remove(at)) {
            _ if own.written.is_empty() => "-Empty-".to_owned(),
            Some(_) => own.written + " (ARMORED)",
            None => own.written,
        }
    };
    frame.take(LINES).map(line).collect()
}
