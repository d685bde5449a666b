//! What a value in a design or a command may be.

use std::fmt;

use super::{DamageType, Family};

/// The value of a key.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A number, whole or not.
    Number(f64),
    /// True or false.
    Flag(bool),
    /// Free text, a word or a name.
    Text(String),
    /// A list of numbers.
    Numbers(Vec<f64>),
    /// A list of names.
    Names(Vec<String>),
    /// One factor for each [`DamageType`], in the order of [`DamageType::ALL`].
    Resistance([f64; 5]),
}

macro_rules! value_from {
    ($($source:ty => $variant:ident,)+) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}

value_from! {
    f64 => Number,
    u32 => Number,
    i32 => Number,
    bool => Flag,
    &str => Text,
    String => Text,
    Vec<f64> => Numbers,
    Vec<String> => Names,
}

/// The numbers that are allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Range {
    /// The lower end.
    pub min: f64,
    /// The upper end.
    pub max: f64,
    /// Whether the lower end is itself refused.
    pub above_min: bool,
    /// Whether the upper end is itself refused.
    pub below_max: bool,
    /// Whether fractions are refused.
    pub whole: bool,
}

impl Range {
    /// Far beyond any design, and small enough that no product of such numbers overflows.
    const HUGE: f64 = 1e15;
    pub(crate) const ANY: Self = Self::within(-Self::HUGE, Self::HUGE);
    pub(crate) const NOT_NEGATIVE: Self = Self::within(0.0, Self::HUGE);
    pub(crate) const POSITIVE: Self = Self::above_zero(Self::HUGE);
    pub(crate) const SHARE: Self = Self::within(0.0, 1.0);
    pub(crate) const GEAR: Self = Self { below_max: true, ..Self::above_zero(1.0) };
    pub(crate) const SECONDS: Self = Self::within(0.0, 86_400.0);

    /// From `min` to `max`, both included.
    pub const fn within(min: f64, max: f64) -> Self {
        Self { min, max, above_min: false, below_max: false, whole: false }
    }

    /// Above 0, and at most `max`.
    pub const fn above_zero(max: f64) -> Self {
        Self { above_min: true, ..Self::within(0.0, max) }
    }

    /// Whole numbers from `min` to `max`, both included.
    pub const fn whole(min: u32, max: u32) -> Self {
        Self { whole: true, ..Self::within(min as f64, max as f64) }
    }

    /// Whether `number` is allowed. NaN never is.
    #[inline]
    pub fn contains(&self, number: f64) -> bool {
        (if self.above_min { number > self.min } else { number >= self.min })
            && (if self.below_max { number < self.max } else { number <= self.max })
            && (!self.whole || number.fract() == 0.0)
    }

    /// Why `number` is not allowed, as in "must be above 0, not -1"; or nothing if it is.
    #[inline]
    pub fn objection(&self, number: f64) -> Option<String> {
        (!self.contains(number)).then(|| self.why_not(number))
    }

    #[cold]
    fn why_not(&self, number: f64) -> String {
        let shown = if number.abs() >= 1e9 { format!("{number:e}") } else { number.to_string() };
        if !number.is_finite() {
            format!("must be a finite number, not {shown}")
        } else if number.abs() > Self::HUGE {
            format!("must be {self}, and at most {:e} in size, not {shown}", Self::HUGE)
        } else {
            format!("must be {self}, not {shown}")
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { min, max, .. } = self;
        f.write_str(if self.whole { "a whole number" } else { "a number" })?;
        match (self.above_min, self.below_max, *max >= Self::HUGE) {
            _ if *min <= -Self::HUGE => Ok(()),
            (true, _, true) => write!(f, " above {min}"),
            (false, _, true) => write!(f, " of {min} or more"),
            (true, true, _) => write!(f, " above {min} and below {max}"),
            (true, false, _) => write!(f, " above {min} and at most {max}"),
            (false, _, _) => write!(f, " from {min} to {max}"),
        }
    }
}

/// The type of a value, with its limits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A number in a range.
    Number(Range),
    /// One of a few numbers.
    OneOf(&'static [f64]),
    /// A list of numbers: their range, and the least and the most that it holds.
    Numbers(Range, usize, usize),
    /// True or false.
    Flag,
    /// Free text.
    Text,
    /// One of a few words, in any letter case.
    Word(&'static [&'static str]),
    /// The name that a zone or subsystem is given.
    Name,
    /// The name of a member of a family.
    Reference(Family),
    /// A list of such names.
    References(Family),
    /// A factor above 0 for each damage type.
    Resistance,
    /// A game's own table, held as TOML text.
    Extra,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(range) => range.fmt(f),
            Self::OneOf(numbers) => {
                write!(f, "one of {}", numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Numbers(range, least, most) if least == most => write!(f, "a list of {most}, each {range}"),
            Self::Numbers(range, least, most) => write!(f, "a list of {least} to {most}, each {range}"),
            Self::Flag => f.write_str("true or false"),
            Self::Text => f.write_str("text"),
            Self::Word(words) => write!(f, "one of {}", words.join(", ")),
            Self::Name => f.write_str("a name of letters, digits, `_` and `-`"),
            Self::Reference(family) => write!(f, "the name of {}", with_article(family.name())),
            Self::References(family) => write!(f, "a list of {} names", family.name()),
            Self::Resistance => write!(f, "a table of factors above 0 for {}", DamageType::NAMES.join(", ")),
            Self::Extra => f.write_str("a table"),
        }
    }
}

pub(crate) fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}
