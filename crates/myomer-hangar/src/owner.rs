//! Whose work something is.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// Counted from 1.
    Seat(usize),
    Instructor,
}

impl Owner {
    /// Reads what `Display` writes, and no other spelling of it.
    pub fn parse(text: &str) -> Option<Self> {
        let seat = text.strip_prefix("seat-").and_then(|number| number.parse().ok());
        Some(seat.map_or(Self::Instructor, Self::Seat)).filter(|owner| owner.to_string() == text)
    }
}

/// The name of its folder.
impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(number) => write!(f, "seat-{number}"),
            Self::Instructor => f.write_str("instructor"),
        }
    }
}
