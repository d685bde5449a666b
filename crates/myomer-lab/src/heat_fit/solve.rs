//! Finds where a rising function, which may have steps in it, crosses zero.

/// Stands for an error that cannot be measured, such as that of a time that never comes.
pub(super) const FAR: f64 = 3.0;
/// A figure is scaled by at most e to this power, which is 100.
const REACH: f64 = 4.6;
const NEAR_ENOUGH: f64 = 0.02;
const MOST_TRIES: usize = 12;

/// Gives the last position that it tried.
pub(super) fn solve(start: f64, mut error_at: impl FnMut(f64) -> f64) -> f64 {
    let (mut position, mut below, mut above) = (start, None, None);
    for tries in 1..=MOST_TRIES {
        let error = error_at(position);
        *if error < 0.0 { &mut below } else { &mut above } = Some(position);
        let next = match below.zip(above) {
            Some((below, above)) => f64::midpoint(below, above),
            // A time is about in proportion to its lever. Each stride is longer, in case it is less so.
            None => (position - (error * tries as f64).clamp(-1.5, 1.5)).clamp(-REACH, REACH),
        };
        if error.abs() <= NEAR_ENOUGH || (next - position).abs() < 0.002 {
            break;
        }
        position = next;
    }
    position
}
