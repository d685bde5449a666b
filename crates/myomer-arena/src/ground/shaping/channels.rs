//! The winding lines along which rivers and gorges run.

use glam::DVec2;

use super::noise::ease;
use super::sketch::Sketch;
use crate::dice::Dice;

/// Metres from a channel's edge up to which the distance to it is worked out.
pub(super) const REACH: f64 = 220.0;

/// Points along a line that winds from one place to another, and through the middle between them.
pub(super) fn winding(dice: &mut Dice, from: DVec2, to: DVec2, stretch: f64) -> Vec<DVec2> {
    const STRIDE: f64 = 22.0;
    const SWING: f64 = 110.0;
    let (way, metres) = (to - from).normalize_and_length();
    let (bends, strides) =
        ([dice.between(80.0, 115.0), dice.between(200.0, 300.0)], (metres / (STRIDE * stretch)) as u32 + 1);
    let swings = bends.map(|bend| SWING * stretch * dice.scatter(1.0).signum() * bend / 250.0);
    let points = (0..=strides).map(|stride| {
        let walked = metres * f64::from(stride) / f64::from(strides);
        let wave = |nth: usize| swings[nth] * libm::sin((walked - metres / 2.0) / (bends[nth] * stretch));
        let freedom = ease(walked.min(metres - walked) / (160.0 * stretch));
        from + way * walked + way.perp() * (wave(0) + wave(1)) * freedom
    });
    points.collect()
}

/// Lowers each value to the metres from a floor that reaches `half_width` to each side of a line of points.
pub(super) fn carve(sketch: &mut Sketch, line: &[DVec2], half_width: f64) {
    let stretch = sketch.stretch();
    for centre in line {
        let reach = (half_width + REACH) * stretch;
        sketch
            .paint_near(*centre, reach, |point, old| old.min(point.distance(*centre) / stretch - half_width));
    }
}
