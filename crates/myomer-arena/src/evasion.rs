//! How much harder a mech is to hit for moving. The arena applies it, and bots reckon with it.

/// Metres a second up to which a mech is as easy to hit as one that stands.
const STEADY_SPEED: f64 = 15.0;
/// In the air, this share of the speed that its jets can give counts beyond that.
const JUMP_SHARE: f64 = 0.35;
/// Seconds of a target's movement that a gunner may misjudge at point blank, and one more for every so many metres.
const LEAST_LAG: f64 = 0.5;
const METRES_PER_SECOND_OF_LAG: f64 = 270.0;

/// The most metres by which a shot from `distance` is off to one side of a mech that crosses at `speed`.
/// `jump_speed` is that of its jets while it is in the air, and otherwise 0.
pub(crate) fn evasion(speed: f64, jump_speed: f64, distance: f64) -> f64 {
    let excess = (speed - STEADY_SPEED).max(0.0) + JUMP_SHARE * jump_speed;
    excess * (LEAST_LAG + distance / METRES_PER_SECOND_OF_LAG)
}

/// The share of well-aimed shots that still strike a hull of this radius.
pub(crate) fn exposure(evasion: f64, radius: f64) -> f64 {
    // The error is likeliest near 0, and falls off evenly.
    let beyond = 1.0 - radius / evasion.max(radius);
    1.0 - beyond * beyond
}
