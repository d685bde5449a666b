//! Files that are named on the command line, where `-` is standard input.

use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use myomer_arena::{LoadedScenario, Scenario};
use myomer_formats::{Diagnostic, Error, Loaded, MAX_FILE_BYTES, MAX_ZIP_BYTES, document};

use crate::failure::Outcome;
use crate::terminal;

const STDIN: &str = "standard input";

pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call a file.
pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { STDIN.to_owned() } else { path.display().to_string() }
}

/// The content of a file. Whoever takes it refuses standard input that is cut off past its limit.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    static IS_READ: AtomicBool = AtomicBool::new(false);
    if !is_stdin(path) {
        return document::read_file(path);
    }
    if IS_READ.swap(true, Ordering::Relaxed) {
        return Err(Diagnostic::error(STDIN, "`-` is named twice, and can be read only once").into());
    }
    let mut bytes = Vec::new();
    let read_up_to = |bytes: &mut Vec<u8>, most: usize| {
        let read = io::stdin().take((most + 1 - bytes.len()) as u64).read_to_end(bytes);
        read.map_err(|error| Error::from(Diagnostic::error(STDIN, format!("cannot read it: {error}"))))
    };
    read_up_to(&mut bytes, MAX_FILE_BYTES)?;
    if myomer_formats::is_zip(&bytes) {
        read_up_to(&mut bytes, MAX_ZIP_BYTES)?;
    }
    Ok(bytes)
}

/// Loads a design by its stock name or path, and prints its warnings.
pub(crate) fn design(reference: &Path) -> Outcome<Loaded> {
    let loaded = match is_stdin(reference) {
        true => myomer_formats::from_bytes(&bytes(reference)?, STDIN)?,
        false => myomer_formats::load(reference, ".")?,
    };
    terminal::warn(&loaded.warnings);
    Ok(loaded)
}

pub(crate) fn design_help() -> String {
    let stock = myomer_formats::stock_names().join(", ");
    format!(
        "A DESIGN is a stock name ({stock}); the path of a .toml, .mtf, .ssw or packed file; \
         ZIP#NAME for one in a zip; or `-` for standard input."
    )
}

/// Loads a scenario with its designs, and prints their warnings.
pub(crate) fn scenario(path: &Path) -> Outcome<LoadedScenario> {
    let loaded = if is_stdin(path) {
        Scenario::from_bytes(&bytes(path)?, STDIN, Path::new("."))?
    } else {
        Scenario::load(path)?
    };
    terminal::warn(&loaded.warnings);
    Ok(loaded)
}

/// The design, and its text if it has any, so that its comments and line ends can be kept.
pub(crate) fn design_with_text(reference: &Path) -> Outcome<(Loaded, String)> {
    let name = name(reference);
    let is_plain_file = reference.exists()
        && myomer_formats::stock(&name).is_none()
        && !name.to_lowercase().ends_with(".zip");
    if !is_plain_file && !is_stdin(reference) {
        return Ok((design(reference)?, String::new()));
    }
    let bytes = bytes(reference)?;
    let mut loaded = myomer_formats::from_bytes(&bytes, &name)?;
    loaded.path = Some(reference.to_owned()).filter(|path| !is_stdin(path));
    terminal::warn(&loaded.warnings);
    let text = document::decode(&bytes, &name).unwrap_or_default();
    let has_windows_line_ends = bytes.windows(2).any(|pair| pair == b"\r\n");
    Ok((loaded, if has_windows_line_ends { text.replace('\n', "\r\n") } else { text }))
}
