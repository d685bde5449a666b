//! Where each weapon sits on its section.

use myomer::Design;
use serde::Serialize;

use crate::armament::{RACK_TUBES, Weapon};
use crate::body::{Form, Section, Stance, round};

/// A weapon, where it is mounted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mount {
    /// The name of its [`myomer::Kind`].
    pub kind: &'static str,
    /// The place in [`Look::sections`](crate::Look::sections) of what carries it.
    pub section: usize,
    /// Where its shots leave it.
    pub muzzle: [f64; 3],
    /// Its width, how far it reaches back from the muzzle, and its height.
    pub size: [f64; 3],
    /// A launcher's tubes; 0 for any other weapon.
    pub tubes: u32,
    /// Whether it points backwards.
    pub rear: bool,
}

/// The weapons that share one face of a section.
#[derive(Clone, Copy, PartialEq)]
struct Battery {
    section: usize,
    rear: bool,
    on_shoulder: bool,
}

/// An upright rectangle that weapons stick out of, and how far they reach in behind it.
struct Face {
    middle: [f64; 3],
    width: f64,
    height: f64,
    depth: f64,
}

pub(crate) fn place(design: &Design, weapons: &[Weapon], sections: &[Section], stance: Stance) -> Vec<Mount> {
    let battery = |weapon: &Weapon| {
        let zone = weapon.zone.map(|zone| design.part_name(zone));
        let section = sections.iter().position(|section| Some(section.zone.as_str()) == zone).unwrap_or(0);
        let is_large = weapon.tubes >= RACK_TUBES && stance == Stance::Hunched;
        Battery { section, rear: weapon.rear, on_shoulder: is_large && sections[section].form == Form::Flank }
    };
    let batteries: Vec<Battery> = weapons.iter().map(battery).collect();
    let mount = |(at, (weapon, battery)): (usize, (&Weapon, &Battery))| {
        let count_in = |batteries: &[Battery]| batteries.iter().filter(|other| *other == battery).count();
        let (place, count) = (count_in(&batteries[..at]), count_in(&batteries));
        let face = face(&sections[battery.section], stance, *battery);
        let columns = ((count as f64 * face.width / face.height).sqrt().round() as usize).clamp(1, count);
        let (rows, row) = (count.div_ceil(columns), place / columns);
        let (cell_width, cell_height) = (face.width / columns as f64, face.height / rows as f64);
        let in_row = columns.min(count - row * columns);
        let across = ((place % columns) as f64 - (in_row - 1) as f64 / 2.0) * cell_width;
        let down = (row as f64 - (rows - 1) as f64 / 2.0) * cell_height;
        let (width, height) = (weapon.width.min(cell_width * 0.96), weapon.width.min(cell_height * 0.96));
        let [x, y, z] = face.middle;
        let out = if weapon.rear { -weapon.length.min(0.6) } else { weapon.length };
        Mount {
            kind: weapon.kind.name(),
            section: battery.section,
            muzzle: [x + across, y + out, z - down].map(round),
            size: [width, out.abs() + face.depth, height].map(round),
            tubes: weapon.tubes,
            rear: weapon.rear,
        }
    };
    weapons.iter().zip(&batteries).enumerate().map(mount).collect()
}

fn face(section: &Section, stance: Stance, battery: Battery) -> Face {
    let ([x, y, z], [width, length, height]) = (section.at, section.size);
    let way = if battery.rear { -1.0 } else { 1.0 };
    let (end, outwards) = (y + way * length / 2.0, x.signum());
    let (middle, width, height, depth) = match section.form {
        _ if battery.on_shoulder => ([x + outwards * 0.45, way * 1.2, z + height / 2.0 + 1.2], 2.3, 2.3, 3.0),
        Form::Core if battery.rear => ([x, end - 0.6, z - height * 0.3], width * 0.8, height * 0.25, 1.2),
        Form::Core if stance == Stance::Hunched => {
            ([x, end - length * 0.16, z - height * 0.48], width * 0.6, 1.0, 1.6)
        }
        Form::Core => ([x, end - 0.2, z - height * 0.14], width * 0.7, height * 0.3, 0.8),
        Form::Head => ([x + width * 0.62, y, z], 0.6, height * 0.7, 0.8),
        Form::Arm => ([x, end - way * 0.7, z + height * 0.66], width, 0.75, 1.4),
        Form::Leg => ([x + outwards * width * 0.8, y + way * 0.3, z], 0.9, 1.4, 1.0),
        Form::Pack | Form::Flank | Form::GunArm | Form::Rack => {
            ([x, end - way * 0.1, z], (width * 0.92).max(0.7), height * 0.88, 0.7)
        }
    };
    Face { middle, width, height, depth }
}
