//! The tables of zones, subsystems and weapons.

use myomer::design::{Family, Key, Table, Value};
use myomer::{DamageType, Design, HEAT_UNIT, Kind};

use super::{members, number, zone_of};
use crate::table::TextTable;
use crate::terminal::counted;

pub(super) fn zones(design: &Design) -> Option<TextTable> {
    let zones = members(design, Family::ZONE);
    let total_area: f64 = zones.iter().map(|zone| number(zone, Key::Area)).sum();
    let mut table = TextTable::new(&["zone", ">armor", ">hits", "parent", "notes"]);
    for zone in zones {
        let own = [
            zone.flag(Key::Leg).then(|| "leg".to_owned()),
            zone.text(Key::Facing).map(|side| format!("faces {side}")),
            zone.flag(Key::ContainsExplosion).then(|| "contains explosions".to_owned()),
        ];
        table.row([
            zone.name(),
            &number(zone, Key::Armor).to_string(),
            &format!("{:.0}%", 100.0 * number(zone, Key::Area) / total_area),
            zone.text(Key::Parent).unwrap_or("-"),
            &notes(zone, own),
        ]);
    }
    Some(table)
}

pub(super) fn subsystems(design: &Design) -> Option<TextTable> {
    let mut table = TextTable::new(&[">slot", "subsystem", "kind", "zone", ">panel", "notes"]);
    for part in design.parts(Family::SUBSYSTEM) {
        let subsystem = design.table(part);
        let watches = subsystem.text(Key::Watches).map(|watched| format!("watches {watched}"));
        table.row([
            &design.slot(part).unwrap_or_default().to_string(),
            subsystem.name(),
            subsystem.owner().name(),
            zone_of(design, part),
            &subsystem.number(Key::AuxScreen).map(|screen| screen.to_string()).unwrap_or_default(),
            &notes(subsystem, [headline(subsystem), watches]),
        ]);
    }
    Some(table)
}

/// The figure that matters most for its kind.
fn headline(subsystem: &Table) -> Option<String> {
    let get = |key| number(subsystem, key);
    Some(match subsystem.kind()? {
        Kind::HeatBank => counted(get(Key::SinkCount) as usize, "sink"),
        Kind::Condenser => format!("valve {}", get(Key::Valve)),
        Kind::Sensor => format!("{} m", get(Key::Range)),
        Kind::Myomers => format!("{} heat/s at full throttle", get(Key::MovementHeat)),
        Kind::AmmoBin => counted(get(Key::Rounds) as usize, "round"),
        Kind::Torso if get(Key::TwistRate) == 0.0 => "fixed".to_owned(),
        Kind::Torso => format!("twists ±{}° at {}°/s", get(Key::TwistLimit), get(Key::TwistRate)),
        _ => return None,
    })
}

fn notes(part: &Table, own: impl IntoIterator<Item = Option<String>>) -> String {
    let vital = part.flag(Key::Vital).then(|| "vital".to_owned());
    let resistance = match part.get(Key::Resistance) {
        Some(Value::Resistance(factors)) => factors.as_slice(),
        _ => &[],
    };
    let resisted = DamageType::ALL.iter().zip(resistance).filter(|(_, factor)| **factor != 1.0);
    let notes = [vital].into_iter().chain(own).flatten();
    let notes = notes.chain(resisted.map(|(name, factor)| format!("{name} ÷{factor}")));
    notes.chain(part.text(Key::Label).map(|label| format!("\"{label}\""))).collect::<Vec<_>>().join(", ")
}

pub(super) fn weapons(design: &Design) -> Option<TextTable> {
    let weapons = members(design, Family::WEAPON);
    let mut table =
        TextTable::new(&["weapon", ">group", ">damage", ">heat", ">warms by", ">recharge", ">range", "ammo"]);
    for weapon in &weapons {
        let get = |key| number(weapon, key);
        let burst = weapon.number(Key::Burst).unwrap_or(1.0);
        let each = |key| if burst > 1.0 { format!("{burst} × {}", get(key)) } else { get(key).to_string() };
        table.row([
            format!("{}{}", weapon.name(), if weapon.flag(Key::Rear) { " (rear)" } else { "" }),
            get(Key::Group).to_string(),
            each(Key::ShotDamage),
            each(Key::ShotHeat),
            format!("{:.0} K", burst * get(Key::ShotHeat) * HEAT_UNIT / get(Key::ThermalMass)),
            format!("{} s", get(Key::RechargeTime)),
            format!("{} m", get(Key::Range)),
            weapon.names(Key::Ammo).join(", "),
        ]);
    }
    (!weapons.is_empty()).then_some(table)
}
