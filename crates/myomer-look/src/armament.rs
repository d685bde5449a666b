//! How large each weapon looks: thick by its damage, and long by its range.

use myomer::design::Key;
use myomer::{Design, Family, Kind, Part};

/// From this many tubes a launcher is a box of its own, and no longer a panel in the armour.
pub(crate) const RACK_TUBES: u32 = 10;

pub(crate) struct Weapon {
    pub(crate) kind: Kind,
    pub(crate) zone: Option<Part>,
    pub(crate) width: f64,
    pub(crate) length: f64,
    /// 0 for all but a launcher.
    pub(crate) tubes: u32,
    pub(crate) rear: bool,
}

pub(crate) fn weapons(design: &Design, mass: f64) -> Vec<Weapon> {
    // The same gun looks larger on a lighter mech.
    let scale = (50.0 / mass).cbrt().clamp(0.7, 1.4);
    let weapon = |part| {
        let (table, kind) = (design.table(part), design.kind(part)?);
        let number = |key| table.number(key).unwrap_or_default();
        let tubes = if kind == Kind::MissileLauncher { number(Key::MissileCount).max(1.0) } else { 0.0 };
        let width = match kind {
            Kind::MissileLauncher => (0.58 * tubes.sqrt()).min(2.6),
            Kind::Laser => (0.2 * number(Key::ShotDamage).sqrt()).clamp(0.25, 0.9),
            _ => (0.29 * number(Key::ShotDamage).sqrt()).clamp(0.3, 1.5),
        };
        let length = match kind {
            Kind::MissileLauncher => 0.3,
            Kind::Laser => (number(Key::Range) / 550.0).clamp(0.5, 1.8),
            _ => (0.6 + number(Key::Range) / 400.0).min(3.4),
        };
        Some(Weapon {
            kind,
            zone: design.follow(part, Key::Zone),
            width: width * scale,
            length: length * scale,
            tubes: tubes as u32,
            rear: table.flag(Key::Rear),
        })
    };
    design.parts(Family::WEAPON).filter_map(weapon).collect()
}

/// The weapons that a zone carries.
pub(crate) fn in_zone(weapons: &[Weapon], zone: Part) -> impl Iterator<Item = &Weapon> {
    weapons.iter().filter(move |weapon| weapon.zone == Some(zone))
}
