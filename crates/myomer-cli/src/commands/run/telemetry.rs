//! `--csv`: one column for each attribute.

use std::io::{self, Write};

use myomer::Reading;
use myomer_arena::{Arena, Column};

use crate::csv;
use crate::output::OutputFile;

pub(super) struct Telemetry {
    file: OutputFile,
    every: u64,
    /// Each with its last value and that value's text, since most do not change from row to row.
    columns: Vec<(Column, Option<Reading>, String)>,
    row: String,
}

impl Telemetry {
    /// Writes the header and the row at spawn.
    pub(super) fn start(
        mut file: OutputFile,
        columns: Vec<Column>,
        every: u64,
        arena: &Arena,
    ) -> io::Result<Self> {
        write!(file, "time")?;
        columns.iter().try_for_each(|column| write!(file, ",{}", csv::cell(&column.path)))?;
        writeln!(file)?;
        let columns = columns.into_iter().map(|column| (column, None, String::new())).collect();
        let mut telemetry = Self { file, every, columns, row: String::new() };
        telemetry.observe(arena).map(|()| telemetry)
    }

    pub(super) fn observe(&mut self, arena: &Arena) -> io::Result<()> {
        if !arena.tick().is_multiple_of(self.every) {
            return Ok(());
        }
        spell(&mut self.row, Reading::Number(myomer::seconds(arena.tick())));
        for (column, last, text) in &mut self.columns {
            let reading = arena.read(column);
            if last.replace(reading) != Some(reading) {
                spell(text, reading);
            }
            self.row.push(',');
            self.row.push_str(text);
        }
        writeln!(self.file, "{}", self.row)
    }

    pub(super) fn into_file(self) -> OutputFile {
        self.file
    }
}

/// A number gets the fewest digits that read back as exactly it.
fn spell(text: &mut String, reading: Reading) {
    text.clear();
    match reading {
        Reading::Number(number) => text.push_str(ryu::Buffer::new().format(number).trim_end_matches(".0")),
        other => text.push_str(&other.to_string()),
    }
}
