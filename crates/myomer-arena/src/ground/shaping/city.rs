//! A city on a river, in a bowl of low hills: towers in the middle, low blocks further out, and open squares.

use glam::DVec2;

use super::channels::{REACH, carve, winding};
use super::noise::{Noise, ease};
use super::sketch::{Clearing, Sketch};
use crate::dice::Dice;
use crate::geometry::along;
use crate::ground::Building;

/// Heights in metres: of the river's surface and the streets.
const WATER_LEVEL: f64 = 5.0;
const STREET_LEVEL: f64 = 7.0;
/// Half of the river's width, in metres.
const RIVER: f64 = 52.0;
/// The city's radius, as a share of the ground's side, and in metres at most.
const RADIUS: (f64, f64) = (0.42, 2200.0);
/// The least and most metres across a block, and across a street. Every third street is an avenue.
const BLOCKS: (f64, f64) = (70.0, 105.0);
const STREETS: (f64, f64) = (40.0, 46.0);
const AVENUE: f64 = 64.0;
/// The share of blocks that are left open.
const SQUARES: f64 = 0.1;
/// Metres from one floor to the next.
const STOREY: f64 = 4.0;

/// Adds the buildings, and returns the water's level.
pub(super) fn shape(
    sketch: &mut Sketch,
    dice: &mut Dice,
    clearings: &[Clearing],
    buildings: &mut Vec<Building>,
) -> f64 {
    let (stretch, radius) = (sketch.stretch(), (RADIUS.0 * sketch.size).min(RADIUS.1));
    sketch.paint(|_, _| REACH);
    let upstream = along(dice.between(0.0, 360.0));
    let aside = upstream.perp() * radius * dice.between(0.25, 0.5);
    let river =
        winding(dice, aside + upstream * 0.75 * sketch.size, aside - upstream * 0.75 * sketch.size, stretch);
    carve(sketch, &river, 0.0);
    let [outline, swell, bumps] = [420.0, 340.0, 110.0].map(|width| Noise::new(dice, width * stretch));
    sketch.paint(|point, from_river| {
        let outside = ease((point.length() - radius * (1.05 + 0.15 * outline.at(point))) / (260.0 * stretch));
        let hills = (30.0 + 20.0 * swell.at(point) + 4.0 * bumps.at(point)) * outside;
        STREET_LEVEL * ease(1.6 * from_river / RIVER - 0.6) + hills * ease((from_river - RIVER) / 150.0)
    });
    clearings.iter().for_each(|clearing| sketch.level(*clearing, STREET_LEVEL - 1.5));
    sketch.wear_down_cliffs();

    let (columns, rows) = (blocks_across(dice, 1.2 * radius), blocks_across(dice, 1.2 * radius));
    for (south, north) in rows {
        for &(west, east) in &columns {
            let (low, high) = (DVec2::new(west, south), DVec2::new(east, north));
            let corners = [low, high, DVec2::new(west, north), DVec2::new(east, south), low.midpoint(high)];
            let is_level = corners.iter().all(|corner| (sketch.at(*corner) - STREET_LEVEL).abs() < 0.6);
            let is_cleared = |it: &Clearing| it.centre.clamp(low, high).distance(it.centre) < it.radius;
            let is_inside = low.abs().max(high.abs()).max_element() < sketch.size / 2.0 - STREETS.1;
            if dice.between(0.0, 1.0) > SQUARES && is_level && is_inside && !clearings.iter().any(is_cleared)
            {
                build(dice, low, high, 1.0 - ease(low.midpoint(high).length() / radius), buildings);
            }
        }
    }
    WATER_LEVEL
}

/// Where each block begins and ends along one axis.
fn blocks_across(dice: &mut Dice, reach: f64) -> Vec<(f64, f64)> {
    let (mut blocks, mut start) = (Vec::new(), -reach.round());
    while start < reach {
        let end = start + dice.between(BLOCKS.0, BLOCKS.1).round();
        blocks.push((start, end));
        start = end + if blocks.len() % 3 == 0 { AVENUE } else { dice.between(STREETS.0, STREETS.1).round() };
    }
    blocks
}

/// Fills a block with buildings that stand wall to wall, so that no alley can trap a mech. `centrality` is 1 in the
/// middle of the city, and 0 at its edge.
fn build(dice: &mut Dice, low: DVec2, high: DVec2, centrality: f64, buildings: &mut Vec<Building>) {
    let span = high - low;
    if span.max_element() > dice.between(44.0, 100.0) {
        let axis = usize::from(span.y > span.x);
        let (mut first_end, mut second_start) = (high, low);
        first_end[axis] = (low[axis] + span[axis] * dice.between(0.38, 0.62)).round();
        second_start[axis] = first_end[axis];
        build(dice, low, first_end, centrality, buildings);
        return build(dice, second_start, high, centrality, buildings);
    }
    let luck = dice.between(0.0, 1.0);
    let storeys = 3.5 + 3.0 * luck + 26.0 * centrality * centrality * (0.15 + luck * luck);
    buildings.push(Building::new(low.midpoint(high).into(), span.into(), STOREY * storeys.round()));
}
