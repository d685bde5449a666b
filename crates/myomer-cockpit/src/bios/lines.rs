//! What a board sends: lines of a control's name, a space and an argument.

use std::fmt;

use myomer::UnknownName;

use super::field::{Argument, Control, Manner, Slot};
use super::map::BY_NAME;
use super::stream::BAUD_RATES;

/// Enough for the longest token.
const LONGEST_LINE: usize = 160;

pub(crate) enum Line {
    Order(&'static Slot, Argument),
    /// These three are ours, for boards that come over a network.
    Token(String),
    Baud(u32),
    Release,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Not text, or not two words.
    Junk,
    /// A sound line for a control that is not in the map, as a board for another cockpit sends.
    Unknown(String),
    /// A sound name with an argument that is none of those `wanted`.
    Argument { line: String, wanted: String, is_held: bool },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Junk => write!(f, "it sends what is not DCS-BIOS; check its sketch and its baud rate"),
            Self::Unknown(name) if BY_NAME.contains_key(name.as_str()) => {
                write!(f, "`{name}` can be read but not set")
            }
            Self::Unknown(name) => {
                let controls = BY_NAME.iter().filter(|(_, slot)| slot.field.control.is_some());
                write!(f, "the control {}", UnknownName::new(name, controls.map(|(name, _)| *name)))
            }
            Self::Argument { line, wanted, .. } => write!(f, "in `{line}`, the argument must be {wanted}"),
        }
    }
}

/// Gathers bytes into lines, however they were cut up on the way.
#[derive(Default)]
pub(crate) struct Lines {
    open: String,
    is_too_long: bool,
}

impl Lines {
    pub(crate) fn take(&mut self, bytes: &[u8]) -> Vec<Result<Line, Fault>> {
        bytes.iter().filter_map(|byte| self.push(*byte)).collect()
    }

    fn push(&mut self, byte: u8) -> Option<Result<Line, Fault>> {
        match byte {
            b'\n' | b'\r' => {
                let line = std::mem::take(self).open;
                (!line.trim().is_empty()).then(|| parse(&line))
            }
            _ if self.is_too_long => None,
            b' '..=b'~' | b'\t' if self.open.len() < LONGEST_LINE => {
                self.open.push(byte.into());
                None
            }
            // A board makes noise as it starts, and its first line follows that with no newline between.
            _ => {
                *self = Self { is_too_long: self.open.len() == LONGEST_LINE, open: String::new() };
                Some(Err(Fault::Junk))
            }
        }
    }
}

fn parse(line: &str) -> Result<Line, Fault> {
    let is_name =
        |name: &str| name.bytes().all(|byte| byte.is_ascii_uppercase() || b"0123456789_".contains(&byte));
    let (name, argument) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [name, argument] if is_name(name) => (name, argument),
        _ => return Err(Fault::Junk),
    };
    let refuse = |wanted, is_held| Fault::Argument { line: format!("{name} {argument}"), wanted, is_held };
    match name {
        "TOKEN" => return Ok(Line::Token(argument.to_owned())),
        "RELEASE" => return Ok(Line::Release),
        "BAUD" => {
            let baud = argument.parse().ok().filter(|baud| BAUD_RATES.contains(baud));
            let wanted = || refuse(format!("{} to {}", BAUD_RATES.start(), BAUD_RATES.end()), false);
            return baud.map(Line::Baud).ok_or_else(wanted);
        }
        _ => {}
    }
    let found = BY_NAME.get(name).and_then(|slot| Some((*slot, slot.field.control?)));
    let (slot, Control { last, manner, .. }) = found.ok_or_else(|| Fault::Unknown(name.to_owned()))?;
    // The library's encoders step an analogue control by 3200, and so do INC and DEC here.
    let notch = if last == u16::MAX { 3200 } else { 1 };
    let argument = match argument {
        "INC" => Some(Argument::Step(notch)),
        "DEC" => Some(Argument::Step(-notch)),
        "TOGGLE" => Some(Argument::Toggle),
        step if step.starts_with(['+', '-']) => {
            step.parse().ok().filter(|by: &i32| by.unsigned_abs() <= u16::MAX.into()).map(Argument::Step)
        }
        // As in DCS-BIOS, a switch with more positions than the control stops at the last.
        number => number.parse().ok().map(|at: u64| Argument::Set(at.min(last.into()) as u16)),
    };
    let wanted = || refuse(format!("0 to {last}, INC, DEC, TOGGLE, +N or -N"), manner != Manner::Switch);
    argument.map(|argument| Line::Order(slot, argument)).ok_or_else(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::default();
        let told = bytes.chunks(3).flat_map(|chunk| lines.take(chunk)).map(|line| match line {
            Ok(Line::Order(slot, argument)) => format!("{} {argument:?}", slot.name),
            Ok(_) => "ours".to_owned(),
            Err(fault) => fault.to_string(),
        });
        told.collect()
    }

    #[test]
    fn each_of_the_guides_interfaces_is_read_with_any_line_ending() {
        assert_eq!(
            read(
                b"LOOP_1_VALVE 3\nLOOP_1_VALVE DEC\r\n\n FLUSH  TOGGLE \rTHROTTLE -3200\nTHROTTLE INC\nFLUSH"
            ),
            [
                "LOOP_1_VALVE Set(3)",
                "LOOP_1_VALVE Step(-1)",
                "FLUSH Toggle",
                "THROTTLE Step(-3200)",
                "THROTTLE Step(3200)"
            ]
        );
    }

    #[test]
    fn a_fault_names_its_cause_and_costs_no_other_line() {
        let long = [&[b'X'; 5000][..], b" FLUSH 1\n"].concat();
        for (bytes, cause) in [
            (&b"\xf0"[..], "baud rate"),
            (b"hello world\n", "not DCS-BIOS"),
            (&long, "not DCS-BIOS"),
            (b"LOOP_1_VALV 1\n", "LOOP_1_VALVE"),
            (b"LOOP_1_HEAT 1\n", "read but not set"),
            (b"LOOP_1_VALVE OPEN\n", "must be 0 to 3"),
            (b"THROTTLE -2147483648\n", "must be 0 to 65535"),
            (b"BAUD 300\n", "9600 to"),
        ] {
            let lines = read(&[bytes, b"FLUSH 0\n"].concat());
            assert!(lines.len() == 2 && lines[0].contains(cause) && lines[1] == "FLUSH Set(0)", "{lines:?}");
        }
    }
}
