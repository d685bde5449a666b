//! The stance, and the size and place of each section of the body.

use myomer::design::Key;
use myomer::{Design, Kind, Part};
use serde::Serialize;

use crate::anatomy::Anatomy;
use crate::armament::{RACK_TUBES, Weapon, in_zone};

/// From this top speed in m/s, or this momentum in t·m/s, a mech is built like a running bird.
const RUNNER_SPEED: f64 = 32.0;
const RUNNER_MOMENTUM: f64 = 1600.0;
/// An upright arm keeps its hand while its weapons are together no wider than this.
const HAND_WIDTH: f64 = 0.75;

/// How a mech stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stance {
    /// Like a person, with its head on its shoulders.
    Upright,
    /// Like a bird, with a long hull and its knees to the rear.
    Hunched,
}

/// What a section is shaped like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// The middle of the torso.
    Core,
    /// The cockpit.
    Head,
    /// What it carries on its back.
    Pack,
    /// A side of the torso.
    Flank,
    /// An arm with a hand. Its box is the forearm.
    Arm,
    /// An arm that ends in its guns. Its box is the forearm.
    GunArm,
    /// A box of missiles in place of an arm.
    Rack,
    /// A leg. Its box is the hip joint.
    Leg,
}

/// A part of the body, and the box that it fills.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Section {
    /// Its shape.
    pub form: Form,
    /// The zone whose damage and heat it shows.
    pub zone: String,
    /// The middle of its box.
    pub at: [f64; 3],
    /// The box's width, length and height.
    pub size: [f64; 3],
}

pub(crate) fn round(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn is_rack(weapons: &[Weapon], arm: Part) -> bool {
    in_zone(weapons, arm).map(|weapon| weapon.tubes).sum::<u32>() >= RACK_TUBES
}

pub(crate) fn stance(design: &Design, anatomy: &Anatomy, weapons: &[Weapon]) -> Stance {
    let number = |key| design.blueprint().mech.number(key).unwrap_or_default();
    let speed = number(Key::TopSpeed);
    let twists = |torso| design.table(torso).number(Key::TwistLimit) > Some(0.0);
    let is_hunched = speed >= RUNNER_SPEED
        || speed * number(Key::Mass) >= RUNNER_MOMENTUM
        || anatomy.legs.len() > 3
        || anatomy.arms.iter().all(|arm| arm.is_none_or(|arm| is_rack(weapons, arm)))
        || !design.parts(Kind::Torso).any(twists);
    if is_hunched { Stance::Hunched } else { Stance::Upright }
}

pub(crate) fn sections(
    design: &Design,
    anatomy: &Anatomy,
    weapons: &[Weapon],
    stance: Stance,
    bulk: f64,
) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut add = |form, zone: Option<Part>, at: [f64; 3], size: [f64; 3]| {
        let zone = zone.or(anatomy.core).map_or("", |zone| design.part_name(zone)).to_owned();
        sections.push(Section { form, zone, at: at.map(round), size: size.map(round) });
    };
    let by_bulk = |light: f64, heavy: f64| light + (heavy - light) * bulk;
    let is_upright = stance == Stance::Upright;
    let hip = match stance {
        Stance::Upright => by_bulk(6.2, 5.6),
        Stance::Hunched if anatomy.legs.len() > 3 => 5.6,
        Stance::Hunched => by_bulk(7.9, 6.1),
    };
    let (core, flank) = match stance {
        Stance::Upright => {
            ([by_bulk(1.8, 2.8), by_bulk(2.2, 3.6), 9.9 - hip], [by_bulk(0.8, 1.6), by_bulk(1.8, 3.1), 2.9])
        }
        Stance::Hunched => (
            [by_bulk(2.3, 3.3), by_bulk(5.0, 7.0), by_bulk(2.1, 3.5)],
            [by_bulk(0.5, 1.3), by_bulk(2.4, 3.8), by_bulk(1.4, 2.5)],
        ),
    };
    let (middle, top) = (hip + 0.7 + core[2] / 2.0, hip + 0.7 + core[2]);
    let ahead = if is_upright { 0.0 } else { 0.9 };
    add(Form::Core, anatomy.core, [0.0, ahead, middle], core);
    if is_upright {
        let width = by_bulk(1.3, 1.9);
        add(Form::Head, anatomy.head, [0.0, 0.45, 11.15], [width, width * 1.1, 1.7]);
    } else {
        let size = [core[0] * 0.62, core[1] * 0.42, core[2] * 0.42];
        add(Form::Head, anatomy.head, [0.0, ahead + core[1] * 0.25, middle + core[2] * 0.26], size);
    }
    let back = [0.0, ahead - core[1] / 2.0 - 0.3, middle + core[2] * 0.12];
    add(Form::Pack, anatomy.pack, back, [core[0] * 0.95, 1.2, core[2] * 0.62]);

    let edge = core[0] / 2.0 + flank[0];
    for (at, side) in [-1.0, 1.0].into_iter().enumerate() {
        let level = if is_upright { top - flank[2] / 2.0 } else { middle + 0.15 };
        add(Form::Flank, anatomy.flanks[at], [side * (edge - flank[0] / 2.0), -0.15, level], flank);
        let Some(arm) = anatomy.arms[at] else { continue };
        let load = in_zone(weapons, arm).map(|weapon| weapon.width.powi(2)).sum::<f64>().sqrt();
        let (form, [y, z], size) = if is_rack(weapons, arm) && !is_upright {
            let width = load.clamp(2.0, 2.7);
            (Form::Rack, [0.0, top + 0.25], [width, 4.2, width * 1.15])
        } else if is_upright {
            let form = if load <= HAND_WIDTH { Form::Arm } else { Form::GunArm };
            let width = by_bulk(0.9, 1.5).max((load * 1.15).min(2.0));
            (form, [0.8, 7.1], [width, by_bulk(2.4, 3.0), width * 1.05])
        } else {
            let width = (load * 1.25).clamp(by_bulk(0.7, 1.2), 1.9);
            (Form::GunArm, [0.7, middle - by_bulk(0.0, 1.3)], [width, width * 2.1, width * 1.1])
        };
        add(form, Some(arm), [side * (edge + 0.25 + size[0] / 2.0), y, z], size);
    }

    let (count, thickness) = (anatomy.legs.len(), by_bulk(0.8, if is_upright { 1.85 } else { 1.6 }));
    let rows = count.div_ceil(2);
    for (at, leg) in anatomy.legs.iter().enumerate() {
        let side = if at == count - 1 && count % 2 == 1 { 0.0 } else { [-1.0, 1.0][at % 2] };
        let out = if is_upright { by_bulk(1.0, 1.55) } else { by_bulk(1.55, 2.0) };
        let y =
            if rows == 1 { 0.0 } else { (0.5 - (at / 2) as f64 / (rows - 1) as f64) * count as f64 * 1.1 };
        add(Form::Leg, *leg, [side * out, y, hip], [thickness; 3]);
    }
    sections
}
