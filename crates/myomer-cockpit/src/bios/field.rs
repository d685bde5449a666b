//! What one entry of the address map is made of.

use myomer::design::Key;
use myomer::{Design, Family, Part};
use serde_json::Value as Json;

/// A run of like places, such as the loops, or with `places` 0 a thing of which there is one.
pub(super) struct Block {
    pub(super) name: &'static str,
    pub(super) base: u16,
    /// Bytes from one place to the next.
    pub(super) stride: u16,
    pub(super) places: u16,
    /// What is at a place, counted from 1. None for a block that is about the whole mech.
    pub(super) part: Option<fn(&Design, u16) -> Option<Part>>,
    /// Each with the word of a place at which it starts.
    pub(super) groups: &'static [(u16, Group)],
}

/// Fields that follow one another. A new one goes at the end, in the room before the next group.
#[derive(Clone, Copy)]
pub(super) struct Group {
    /// Whose attributes they are.
    pub(super) family: Family,
    pub(super) fields: &'static [Field],
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) name: &'static str,
    pub(super) source: Source,
    pub(super) scale: Scale,
    pub(super) control: Option<Control>,
    /// Where the catalogue's own words do not say it.
    #[cfg_attr(not(test), expect(dead_code, reason = "the manual's tables are written by tests"))]
    pub(super) meaning: &'static str,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Attribute(&'static str),
    Cue(&'static str),
    /// A flag of the design.
    Key(Key),
    Fitted,
    Running,
    Label,
    Aircraft,
    Design,
    Warning,
    /// The mech tech's first cure: whether there is one, or what it is.
    Cure,
    /// A control with no state in the mech, which reads as this board last set it.
    Echo,
}

/// How a value becomes a word.
#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// Rounded, and kept from 0 to 65535.
    Whole,
    /// A counter, which starts again after 65535.
    Wrapping,
    /// From the first at 0 to the second at 65535, as the library's servos and dimmers take it.
    Span(f64, f64),
    /// The same, from 0 to what the design gives this key.
    ShareOf(Key),
    Flag,
    AtLeast(f64),
    Below(f64),
    /// Whether the attribute is this word.
    Is(&'static str),
    /// The word's place in the attribute's list, from 0.
    Word,
    /// A switch's position: the value's place in this list.
    Among(&'static [u8]),
    /// A switch's position, for a value that is counted from 1.
    LessOne,
    /// So many characters of ASCII.
    Text(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Control {
    pub(super) manner: Manner,
    /// Its highest position.
    pub(super) last: u16,
    /// The command for a position; none where it does nothing, or the design has no such part.
    pub(super) command: fn(&Slot, &Design, u16) -> Option<Json>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// It has a position, which is remembered and applied to each new mech.
    Switch,
    /// A trigger or a push button.
    Button,
    /// It steers for as long as it is off centre.
    Stick,
    Throttle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Set(u16),
    Step(i32),
    Toggle,
}

/// One field at one place.
pub(crate) struct Slot {
    pub(super) name: String,
    pub(super) address: u16,
    pub(super) block: &'static Block,
    pub(super) place: u16,
    pub(super) family: Family,
    pub(super) field: &'static Field,
    /// Where its first word is in the list of all.
    pub(super) index: usize,
}

impl Slot {
    /// None where the part at its place is of another sort: a panel's `STATE` is a weapon's, and never a device's.
    pub(super) fn part(&self, design: &Design) -> Option<Part> {
        let part = self.block.part?(design, self.place)?;
        design.kind(part).is_none_or(|kind| kind.is(self.family)).then_some(part)
    }
}

impl Field {
    pub(super) const fn new(name: &'static str, source: Source, scale: Scale) -> Self {
        Self { name, source, scale, control: None, meaning: "" }
    }

    pub(super) const fn means(self, meaning: &'static str) -> Self {
        Self { meaning, ..self }
    }

    pub(super) const fn works(
        self,
        manner: Manner,
        last: u16,
        command: fn(&Slot, &Design, u16) -> Option<Json>,
    ) -> Self {
        Self { control: Some(Control { manner, last, command }), ..self }
    }

    pub(super) fn words(&self) -> u16 {
        if let Scale::Text(characters) = self.scale { characters.div_ceil(2) } else { 1 }
    }

    /// Whether it is a lamp or a switch, which changes seldom and must show at once. Gauges can wait a frame.
    pub(super) fn is_urgent(&self) -> bool {
        match self.scale {
            Scale::Whole | Scale::Span(..) | Scale::ShareOf(_) | Scale::Text(_) => {
                self.control.is_some_and(|control| control.manner == Manner::Switch)
            }
            Scale::Wrapping
            | Scale::Flag
            | Scale::AtLeast(_)
            | Scale::Below(_)
            | Scale::Is(_)
            | Scale::Word
            | Scale::Among(_)
            | Scale::LessOne => true,
        }
    }
}

impl Control {
    pub(super) fn position(&self, argument: Argument, now: u16) -> u16 {
        match argument {
            Argument::Set(position) => position,
            Argument::Step(by) => (i32::from(now) + by).clamp(0, self.last.into()) as u16,
            Argument::Toggle if now >= self.last => 0,
            Argument::Toggle => now + 1,
        }
    }
}
