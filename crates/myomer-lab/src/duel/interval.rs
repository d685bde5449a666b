//! How sure a win rate is.

/// The normal quantile of a 95% interval.
pub(super) const Z: f64 = 1.959_963_984_540_054;

/// The 95% Wilson interval of a win rate.
pub(crate) fn wilson(wins: u64, fights: u64) -> [f64; 2] {
    let (won, all) = (wins as f64, fights as f64);
    let middle = (won + Z * Z / 2.0) / (all + Z * Z);
    let half = Z * (won * (all - won) / all.max(1.0) + Z * Z / 4.0).sqrt() / (all + Z * Z);
    [if wins == 0 { 0.0 } else { middle - half }, if wins == fights { 1.0 } else { middle + half }]
}

/// Whether the whole interval of a side's share of the decided fights lies above a half.
pub(crate) fn clearly_wins(won: u64, lost: u64) -> bool {
    wilson(won, won + lost)[0] > 0.5
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        // The ends are the rates that lie exactly Z standard errors from what was seen.
        for (wins, fights) in [(81, 263), (1, 29), (0, 20), (20, 20)] {
            let seen = wins as f64 / fights as f64;
            let [low, high] = super::wilson(wins, fights);
            assert!(low <= seen && seen <= high && low < high);
            for end in [low, high] {
                let error = (end * (1.0 - end) / fights as f64).sqrt();
                assert!(((end - seen).abs() - super::Z * error).abs() < 1e-12, "{wins} of {fights}");
            }
        }
        assert_eq!(super::wilson(0, 0), [0.0, 1.0]);
    }
}
