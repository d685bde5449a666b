//! Standard output and error. Use these, not `println!` and `eprintln!`, which panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use myomer_formats::Diagnostic;
/// Makes text from a user's file or argument safe to print.
pub(crate) use myomer_formats::document::printable;
use serde::Serialize;

use crate::failure::Outcome;

/// Buffered standard output. `main` flushes it; flush sooner for what must be seen at once.
pub(crate) struct Stdout(BufWriter<io::Stdout>);

impl Stdout {
    pub(crate) fn new() -> Self {
        Self(BufWriter::new(io::stdout()))
    }

    /// Writes one indented JSON document.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> Outcome {
        serde_json::to_writer_pretty(&mut *self, value)?;
        Ok(writeln!(self)?)
    }

    /// Writes one line of JSON Lines.
    pub(crate) fn json_line(&mut self, value: &impl Serialize) -> Outcome {
        serde_json::to_writer(&mut *self, value)?;
        Ok(writeln!(self)?)
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(|error| stdout_error(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(|error| stdout_error(&error))
    }
}

pub(crate) fn stdout_error(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

/// Prints a line to standard error. If that fails there is nowhere left to say so.
pub(crate) fn note(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints a file's warnings, or any other diagnostics, to standard error.
pub(crate) fn warn(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(|diagnostic| note(format_args!("{diagnostic}\n")));
}

/// "1 error", "2 errors".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
