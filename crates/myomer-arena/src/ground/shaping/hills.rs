//! Rolling hills, crossed by ridges, with lakes in the hollows. All of it can be walked.

use glam::DVec2;

use super::noise::Noise;
use super::sketch::{Clearing, Sketch};
use crate::dice::Dice;
use crate::ground::Climate;

/// The width and height of each layer of swells, in metres.
const SWELLS: [(f64, f64); 3] = [(600.0, 46.0), (170.0, 9.0), (60.0, 1.5)];
const RIDGES: (f64, f64) = (400.0, 56.0);
/// How round a ridge's crest is: 0 would be a knife's edge.
const BLUNTNESS: f64 = 0.008;
/// Metres by which ridges and valleys wind, and from one bend to the next.
const WINDING: (f64, f64) = (55.0, 330.0);
/// No lake is deeper, in metres. Its surface is this high, so that no ground is under 0.
const DEEPEST: f64 = 10.0;

/// Returns the water's level.
pub(super) fn shape(sketch: &mut Sketch, dice: &mut Dice, clearings: &[Clearing], climate: Climate) -> f64 {
    let stretch = sketch.stretch();
    let swells = SWELLS.map(|(width, height)| (Noise::new(dice, width), height));
    let [ridges, east, north] = [RIDGES.0, WINDING.1, WINDING.1].map(|width| Noise::new(dice, width));
    sketch.paint(|point, _| {
        let point = point / stretch;
        let wound = point + DVec2::new(east.at(point), north.at(point)) * WINDING.0;
        let [broad, middling, fine] = swells.each_ref().map(|(noise, height)| noise.at(wound) * height);
        // High ground has the tallest ridges, and so valleys stay open.
        let (across, boldness) = (ridges.at(wound), 0.75 + 0.45 * broad / SWELLS[0].1);
        broad + middling + fine + RIDGES.1 * boldness * (0.5 - (across * across + BLUNTNESS).sqrt())
    });
    let shore = sketch.quantile(if climate == Climate::Arctic { 0.14 } else { 0.09 });
    sketch.paint(|_, height| {
        let depth = 2.0 * (shore - height);
        DEEPEST + if depth > 0.0 { -DEEPEST * depth / (DEEPEST + depth) } else { height - shore }
    });
    clearings.iter().for_each(|clearing| sketch.level(*clearing, DEEPEST));
    sketch.wear_down_cliffs();
    DEEPEST
}
