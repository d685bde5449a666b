//! The output folder: gives each design a safe file name of its own.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};
use crate::output::{Content, Outputs};
use crate::terminal::{note, printable};

const LONGEST_STEM: usize = 80;

pub(super) struct OutputFolder<'a> {
    folder: &'a Path,
    replace: bool,
    /// The last number that this call gave each stem.
    numbers: HashMap<String, usize>,
}

impl<'a> OutputFolder<'a> {
    pub(super) fn new(folder: &'a Path, replace: bool) -> Outcome<Self> {
        if folder == Path::new("-") {
            return Err(Failure::bad_call("`-o` names a folder; designs cannot go to standard output"));
        }
        if folder.exists() && !folder.is_dir() {
            return Err(Failure::failed(format!(
                "cannot write to `{}`: it is not a folder",
                folder.display()
            )));
        }
        Ok(Self { folder, replace, numbers: HashMap::new() })
    }

    /// Writes a design under the first name that is free, or that already holds the very same text.
    pub(super) fn store(&mut self, name: &str, text: &str) -> Outcome<PathBuf> {
        if self.numbers.is_empty() {
            fs::create_dir_all(self.folder).map_err(|error| {
                Failure::failed(format!("cannot make the folder `{}`: {error}", self.folder.display()))
            })?;
        }
        let stem = stem(name);
        let number = self.numbers.entry(stem.clone()).or_default();
        let mut spared = None;
        loop {
            *number += 1;
            // No stem has an underscore, so a numbered name is never another design's own.
            let file = if *number == 1 { format!("{stem}.toml") } else { format!("{stem}_{number}.toml") };
            let path = if self.folder == Path::new(".") { file.into() } else { self.folder.join(file) };
            match path.symlink_metadata() {
                Ok(old) if old.is_file() && old.len() == text.len() as u64 && holds(&path, text) => {
                    return Ok(path);
                }
                Ok(old) if !(self.replace && old.is_file()) => spared = spared.or(Some(path)),
                _ => {
                    Outputs::default().overwriting(self.replace.into()).write(
                        &path,
                        Content::Design,
                        text,
                    )?;
                    if let Some(spared) = spared.filter(|_| !self.replace) {
                        let kept =
                            format!("`{}` differs and is kept; `--overwrite` replaces it", spared.display());
                        note(format_args!("note: {}", printable(&kept)));
                    }
                    return Ok(path);
                }
            }
        }
    }
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read(path).is_ok_and(|old| old == text.as_bytes())
}

/// Lower-case ASCII words joined by hyphens, and nothing that Windows takes for a device.
fn stem(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_ascii_lowercase().replace('\'', "");
    let words: Vec<_> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut stem = words.join("-");
    stem.truncate(LONGEST_STEM);
    let is_port =
        stem.len() == 4 && matches!(stem.trim_end_matches(|c: char| c.is_ascii_digit()), "com" | "lpt");
    match stem.trim_end_matches('-') {
        "" => "mech".to_owned(),
        device if is_port || ["con", "prn", "aux", "nul"].contains(&device) => format!("{device}-mech"),
        stem => stem.to_owned(),
    }
}
