//! Migrates a record sheet of format 1, which has no names of parts, no frame, and only a checksum of its conversion.

mod conversion;
mod frame;

use myomer::design::Blueprint;
use serde::Deserialize;
use toml::{Table, Value};

use crate::import::baseline::Baseline;
use crate::import::hit_location::HitLocation;
use crate::import::outfit::Outfit;
use crate::import::stored::{self, StoredSheet};
use crate::import::table::Sizing;
use crate::import::thing::Thing;
use crate::import::unit::{Item, MOST_ITEMS, Sink, Unit};

/// The keys that format 2 has replaced.
#[derive(Deserialize)]
struct OldKeys {
    #[serde(default)]
    spare_tons: f64,
    #[serde(default)]
    torso_cockpit: bool,
    engine_side_slots: u8,
    locations: Vec<OldSection>,
}

#[derive(Deserialize)]
struct OldSection {
    at: String,
    free_slots: i16,
    #[serde(default)]
    sink_slots: u8,
}

/// The unit, and what the conversion of that time gave it, so that whatever differs in the design is an edit.
pub(super) fn migrate(blueprint: &Blueprint) -> Result<(Unit, Baseline), String> {
    let table: Table = stored::parse(blueprint).ok_or("it is missing")??;
    let old: OldKeys = table.clone().try_into().map_err(|error| error.message().to_owned())?;
    let sheet: StoredSheet = with_new_keys(table).try_into().map_err(|error| error.message().to_owned())?;
    let mut unit = sheet.into_unit()?;
    unit.name_parts(&[]);
    (unit.torso_cockpit, unit.engine_side_slots) = (old.torso_cockpit, old.engine_side_slots.into());
    let baseline = Baseline::of(&conversion::blueprint(&unit, &Outfit::new(&unit)));

    // The doubles of a mixed mech were taken for its own make, but their slots tell.
    let is_of_threes = old.locations.iter().all(|it| it.sink_slots.is_multiple_of(3));
    if unit.sink == Sink::ClanDouble && is_of_threes && old.locations.iter().any(|it| it.sink_slots % 2 == 1)
    {
        unit.sink = Sink::Double;
    }
    let mut free_slots = [0; HitLocation::ALL.len()];
    for section in &old.locations {
        let (at, size) = (stored::location(&section.at, unit.legs)?, unit.sink_slots(1));
        free_slots[at as usize] = section.free_slots.into();
        unit.section_mut(at).sinks = u32::from(section.sink_slots).div_ceil(size as u32);
        unit.section_mut(at).rear_armor = if at.is_torso() { unit.section(at).armor / 4 } else { 0 };
    }
    recount_items(&mut unit);
    frame::infer(&mut unit, &free_slots, old.spare_tons);
    unit.tidy();
    Ok((unit, baseline))
}

/// The frame here is a stand-in, until it has been inferred.
fn with_new_keys(mut table: Table) -> Table {
    table.retain(|key, _| !["conversion", "spare_tons", "torso_cockpit", "engine_side_slots"].contains(&key));
    let sections = table.get_mut("locations").and_then(Value::as_array_mut).into_iter().flatten();
    sections
        .filter_map(Value::as_table_mut)
        .for_each(|it| it.retain(|key, _| !["free_slots", "sink_slots"].contains(&key)));
    let new_keys: [(&str, Value); 5] = [
        ("engine", "Fusion".into()),
        ("gyro", "Standard".into()),
        ("cockpit", "Standard".into()),
        ("actuators", vec![2, 2].into()),
        ("converted", Value::Array(Vec::new())),
    ];
    table.extend(new_keys.map(|(key, value)| (key.to_owned(), value)));
    table
}

/// Some armour was an item, and a load of any size was one item.
fn recount_items(unit: &mut Unit) {
    for item in std::mem::take(&mut unit.items) {
        match item.thing {
            Thing::Material(_) => {
                item.slots.iter().for_each(|(at, count)| unit.section_mut(*at).armor_slots += count)
            }
            Thing::Gear(gear) if gear.sized == Some(Sizing::Load) && !item.slots.is_empty() => {
                let places = item.slots.iter().flat_map(|(at, count)| std::iter::repeat_n(*at, *count));
                let tons =
                    places.map(|location| Item { location, slots: [(location, 1)].into(), ..item.clone() });
                let room = (MOST_ITEMS / 2).saturating_sub(unit.items.len()).max(1);
                unit.items.extend(tons.take(room));
            }
            _ => unit.items.push(item),
        }
    }
}
