//! A river's gorge through a plateau, with branches that cut mesas out of it. In places a wall lies back as a ramp.

use glam::DVec2;

use super::channels::{REACH, carve, winding};
use super::noise::{Noise, ease, mix};
use super::sketch::{Clearing, Sketch};
use crate::dice::Dice;
use crate::geometry::along;

/// Heights in metres: of the river's surface, the floor and the plateau.
const WATER_LEVEL: f64 = 5.5;
const FLOOR: f64 = 9.0;
const PLATEAU: f64 = 68.0;
/// Half of the width of the floor, in metres: of the gorge, a branch, and the river in the gorge.
const GORGE: f64 = 125.0;
const BRANCH: f64 = 62.0;
const RIVER: f64 = 40.0;
/// Metres from the foot of a wall to its top: of a cliff, and of a ramp.
const CLIFF: f64 = 24.0;
const RAMP: f64 = 190.0;
/// The width and height of the scree under a wall, in metres.
const SCREE: (f64, f64) = (45.0, 7.0);
/// Metres by which a wall juts out or falls back.
const RAGGEDNESS: f64 = 26.0;
/// Square metres of ground for each branch that leads to no clearing.
const AREA_PER_BRANCH: f64 = 400_000.0;

/// Returns the water's level.
pub(super) fn shape(sketch: &mut Sketch, dice: &mut Dice, clearings: &[Clearing]) -> f64 {
    let (stretch, half) = (sketch.stretch(), sketch.size / 2.0);
    // The sketch first holds the metres from the nearest floor's edge, which are negative on a floor.
    sketch.paint(|_, _| REACH);
    let mut from_river = sketch.clone();
    let upstream = along(dice.between(0.0, 360.0)) * 1.5 * half;
    let river = winding(dice, upstream, -upstream, stretch);
    carve(sketch, &river, GORGE);
    carve(&mut from_river, &river, 0.0);

    let mut floors: Vec<DVec2> =
        river.into_iter().filter(|point| point.abs().max_element() <= half).collect();
    floors.push(DVec2::ZERO);
    let spare = (sketch.size * sketch.size / (AREA_PER_BRANCH * stretch * stretch)) as usize;
    let anywhere = |_| DVec2::new(dice.between(-half, half), dice.between(-half, half)) * 0.85;
    let heads: Vec<DVec2> =
        clearings.iter().map(|clearing| clearing.centre).chain((0..spare).map(anywhere)).collect();
    for head in heads {
        // Two ways out of each, so that there is a way round and the rock between them is a mesa.
        let first = nearest(floors.iter().copied(), head).unwrap_or_default();
        let is_another_way = |point: &DVec2| {
            (*point - head).normalize_or_zero().dot((first - head).normalize_or_zero()) < 0.45
        };
        let second = nearest(floors.iter().copied().filter(is_another_way), head);
        for mouth in std::iter::once(first).chain(second) {
            let branch = winding(dice, head, mouth, stretch);
            carve(sketch, &branch, BRANCH * dice.between(0.9, 1.25));
            floors.extend(branch.into_iter().step_by(4));
        }
    }
    for clearing in clearings {
        carve(sketch, &[clearing.centre], clearing.radius / stretch + SCREE.0 + RAGGEDNESS);
    }

    let [ragged, notched, ramps, swell, bumps] =
        [130.0, 45.0, 420.0, 380.0, 90.0].map(|width| Noise::new(dice, width));
    sketch.paint(|at, from_floor| {
        let point = at / stretch;
        let from_floor = from_floor + RAGGEDNESS * (0.9 * ragged.at(point) + 0.25 * notched.at(point));
        let wall = ease(from_floor / mix(CLIFF, RAMP, ease((ramps.at(point) - 0.25) / 0.3)));
        let (scree, bump) = (ease(from_floor / SCREE.0 + 1.0), bumps.at(point));
        let floor = FLOOR + 1.8 * bump + SCREE.1 * scree * scree;
        let land = mix(floor, PLATEAU + 22.0 * swell.at(point) + 2.5 * bump, wall);
        land * ease((from_river.at(at) + 8.0 * bump) / RIVER - 0.3)
    });
    for &Clearing { centre, radius } in clearings {
        sketch.paint_near(centre, radius + RIVER * stretch, |point, height| {
            height.max(FLOOR * (1.0 - ease((point.distance(centre) - radius) / (RIVER * stretch))))
        });
    }
    WATER_LEVEL
}

fn nearest(points: impl Iterator<Item = DVec2>, to: DVec2) -> Option<DVec2> {
    points.min_by(|one, other| one.distance_squared(to).total_cmp(&other.distance_squared(to)))
}
