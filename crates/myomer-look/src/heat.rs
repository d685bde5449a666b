//! How hot each zone looks.

use myomer::design::Key;
use myomer::{Design, Family, Kind, Part};

/// Each zone's name, and the temperature of the hottest body in it, given the kelvin of each body. The myomers count in
/// every leg, which they move. A zone with no body in it is left out.
pub fn zone_heat(design: &Design, kelvin: impl Fn(Part) -> f64) -> Vec<(&str, f64)> {
    let hottest = |zone| {
        let is_leg = design.table(zone).flag(Key::Leg);
        let warms = |body: &Part| {
            design.follow(*body, Key::Zone) == Some(zone)
                || is_leg && design.kind(*body) == Some(Kind::Myomers)
        };
        let hottest = design.parts(Family::BODY).filter(warms).map(&kelvin).reduce(f64::max)?;
        Some((design.part_name(zone), hottest))
    };
    design.parts(Family::ZONE).filter_map(hottest).collect()
}
