//! Makes a landform from a seed. It uses only the basic operations and `libm`, so every platform gets the same bits.

mod canyon;
mod channels;
mod city;
mod hills;
mod noise;
mod sketch;

use glam::DVec2;

use super::{Climate, Ground, Landform};
use crate::dice::{Dice, Stream};
use sketch::{Clearing, Sketch};

/// Gives the ground the relief, water and buildings of its landform, on a square of `size` metres. Each clearing, a
/// middle and a radius, is left dry and empty, and a mech can walk from any to any other.
pub(crate) fn shape(ground: &mut Ground, size: f64, seed: u64, clearings: &[(DVec2, f64)]) {
    let clearings: Vec<Clearing> =
        clearings.iter().map(|&(centre, radius)| Clearing { centre, radius }).collect();
    let (mut sketch, dice) = (Sketch::new(size), &mut Dice::new(seed, Stream::Relief, 0));
    let water_level = match ground.landform {
        Landform::Flat => return,
        Landform::Hills => hills::shape(&mut sketch, dice, &clearings, ground.climate),
        Landform::Canyon => canyon::shape(&mut sketch, dice, &clearings),
        Landform::City => city::shape(&mut sketch, dice, &clearings, &mut ground.buildings),
    };
    ground.relief = Some(sketch.finish());
    ground.water_level = ground.water_level.or((ground.climate != Climate::Desert).then_some(water_level));
}
