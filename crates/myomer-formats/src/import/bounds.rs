//! Reads the numbers of a file within their limits.

use super::unit::MOST_ITEMS;

pub(crate) const MOST_WALK: u32 = 40;

/// The bounds of a number in a file. They are far beyond any legal mech's.
#[derive(Clone, Copy)]
pub(crate) struct Bounds(u32, u32);

impl Bounds {
    pub(crate) const MASS: Self = Self(1, 1000);
    pub(crate) const RATING: Self = Self(0, 2500);
    pub(crate) const WALK: Self = Self(0, MOST_WALK);
    pub(crate) const SINKS: Self = Self(0, 1000);
    pub(crate) const ARMOR: Self = Self(0, 10_000);
    /// Front and rear together.
    pub(crate) const SECTION_ARMOR: Self = Self(0, 20_000);
    pub(crate) const LOT: Self = Self(1, 10_000);
    pub(crate) const COUNT: Self = Self(0, MOST_ITEMS as u32);

    pub(crate) fn check(self, number: u32, what: &str) -> Result<u32, String> {
        self.read(&number.to_string(), what)
    }

    /// Reads a whole number, which may be written as `75.0`, or says what `what` must be.
    pub(crate) fn read(self, written: &str, what: &str) -> Result<u32, String> {
        let Self(least, most) = self;
        let number = written.trim().parse::<f64>().ok().filter(|number| number.fract() == 0.0);
        number
            .filter(|number| (f64::from(least)..=f64::from(most)).contains(number))
            .map(|number| number as u32)
            .ok_or_else(|| format!("{what} must be a whole number from {least} to {most}"))
    }
}
