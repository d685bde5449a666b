//! Imports MegaMek (.mtf) and Solaris Skunk Werks (.ssw) designs.
//!
//! [`load`](crate::load) already takes such a file wherever one design is wanted. This module gives every
//! design in a file, each with its tabletop [`Sheet`].
//!
//! ```no_run
//! use myomer_formats::import;
//!
//! for path in import::find_files("my-mechs") {
//!     for mech in import::read(&path)? {
//!         println!("{}: {} weapons", mech.design.name(), mech.sheet.weapons.len());
//!     }
//! }
//! # Ok::<(), myomer_formats::Error>(())
//! ```

pub(crate) mod baseline;
pub(crate) mod bounds;
pub(crate) mod capacity;
pub(crate) mod convert;
pub(crate) mod frame;
pub(crate) mod hit_location;
pub(crate) mod identify;
mod index;
pub(crate) mod mtf;
pub(crate) mod outfit;
pub(crate) mod own_gear;
pub(crate) mod part_names;
pub(crate) mod pick;
pub(crate) mod rules;
mod sheet;
pub(crate) mod size;
mod source;
mod ssw;
pub(crate) mod stored;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod thing;
pub(crate) mod unit;
pub(crate) mod words;

use std::path::{Path, PathBuf};

use baseline::Baseline;
use myomer::Design;
use myomer::design::Key;
use outfit::Outfit;
pub use sheet::{Sheet, SheetWeapon};
use source::Source;
use unit::Unit;

use crate::file::Decoded;
use crate::listing::{self, Entry};
use crate::{Diagnostic, Error, Loaded, design_file, document, stream, text};

const ORIGIN: &str = "# Imported. The conversion from the tabletop's figures is Myomer's own.\n";

/// One design from an .mtf or .ssw file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The checked design.
    pub design: Design,
    /// What the file says in tabletop terms.
    pub sheet: Sheet,
    /// What was doubtful, with one warning for each unknown name.
    pub warnings: Vec<Diagnostic>,
}

impl Imported {
    /// The design's file, headed by comments that name the equipment which it lacks.
    pub fn to_toml(&self) -> String {
        comments(self.sheet.omissions()) + &design_file::to_toml(&self.design)
    }
}

/// What a design lost on import, in one line that is safe to print; none if it lost nothing, or is no import.
///
/// The design carries this itself, so it holds for one that was written out and loaded again.
pub fn losses(design: &Design) -> Option<String> {
    let extra = design.blueprint().mech.text(Key::Extra)?;
    // Most designs have lost nothing, and need not be parsed to tell.
    let summary = (extra.contains("ignored") || extra.contains("unknown")).then(|| summary(design))??;
    let lists: Vec<_> =
        sheet::omissions(&summary.ignored, &summary.ignored_quirks, &summary.unknown).collect();
    let line = lists.join("; ");
    (!line.is_empty())
        .then(|| format!("lost on import: {}", text::printable(line.trim_start_matches("ignored: "))))
}

fn summary(design: &Design) -> Option<stored::Summary> {
    stored::parse(design.blueprint())?.ok()
}

/// The comments that an imported design's file starts with.
pub(crate) fn heading(design: &Design) -> String {
    let Some(summary) = summary(design) else { return String::new() };
    comments(sheet::omissions(&summary.ignored, &summary.ignored_quirks, &summary.unknown))
}

fn comments(lines: impl Iterator<Item = String>) -> String {
    ORIGIN.to_owned()
        + &lines.map(|line| format!("# {}\n", text::printable(&line))).collect::<String>()
        + "\n"
}

pub(crate) fn without_heading(text: &str) -> &str {
    let Some(mut rest) = text.strip_prefix(ORIGIN) else { return text };
    for start in ["# ignored: ", "# ignored quirks: ", "# unknown: ", "\n"] {
        if rest.starts_with(start) {
            rest = rest.split_once('\n').map_or("", |(_, after)| after);
        }
    }
    rest
}

/// Every .mtf and .ssw under `path`, in name order; or `path` itself, if that is no folder.
///
/// Hidden entries and links to folders are passed over. A folder that cannot be listed is returned too, so
/// that [`read`] reports it in its turn. [`list`](crate::list) also looks into zips.
pub fn find_files(path: impl AsRef<Path>) -> Vec<PathBuf> {
    if !path.as_ref().is_dir() {
        return vec![path.as_ref().to_owned()];
    }
    let found = listing::walk(path.as_ref())
        .filter(|(path, fault)| fault.is_some() || Format::of_name(path).is_some());
    found.map(|(path, _)| path).collect()
}

/// Imports a file: one design, or one for each loadout of an omni .ssw.
///
/// `file.ssw#Prime` picks a loadout, and `units.zip#NAME` a file or a design in a zip.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<Imported>, Error> {
    let picked = pick::from_path(path.as_ref())?;
    all_of(&picked.bytes, &picked.name)
}

/// As [`read`], from the content of a file. Messages cite `file_name`.
pub fn from_bytes(bytes: &[u8], file_name: &str) -> Result<Vec<Imported>, Error> {
    let picked = pick::from_bytes(bytes, file_name)?;
    all_of(&picked.bytes, &picked.name)
}

/// As [`read`], from an entry of a listing. It gives none for a vehicle, or for a file of Myomer's own.
#[doc(hidden)]
pub fn from_entry(entry: &Entry) -> Result<Vec<Imported>, Error> {
    let (bytes, file) = (entry.bytes()?, entry.name());
    if stream::is_stream(&bytes) {
        return Ok(Vec::new());
    }
    all_in(&Decoded::new(&bytes, file)?, file).unwrap_or(Ok(Vec::new()))
}

/// Every design of a file that was come across rather than named; none if the text is in neither format.
pub(crate) fn all_in(decoded: &Decoded, file: &str) -> Option<Result<Vec<Imported>, Error>> {
    let (source, format) = (Source { file, text: &decoded.text }, Format::of(&decoded.text, file)?);
    Some(match units(format, source, None) {
        Err(_) if format == Format::Mtf && mtf::is_vehicle(source) => Ok(Vec::new()),
        read => read.and_then(|units| units.into_iter().map(|unit| import(unit, decoded, file)).collect()),
    })
}

fn all_of(bytes: &[u8], file_name: &str) -> Result<Vec<Imported>, Error> {
    let (file, loadout) = split_loadout(file_name);
    let decoded = Decoded::new(bytes, file)?;
    let format = Format::of(&decoded.text, file).ok_or_else(|| {
        Diagnostic::error(file, "this is neither a MegaMek .mtf nor a Solaris Skunk Werks .ssw file")
    })?;
    let units = units(format, Source { file, text: &decoded.text }, loadout)?;
    units.into_iter().map(|unit| import(unit, &decoded, file)).collect()
}

/// The one design that is asked for, or none if the text is in neither format.
pub(crate) fn load_one(decoded: &Decoded, file_name: &str) -> Option<Result<Loaded, Error>> {
    let ((file, loadout), text) = (split_loadout(file_name), decoded.text.as_str());
    Some(units(Format::of(text, file)?, Source { file, text }, loadout).and_then(|units| {
        let Imported { design, mut warnings, .. } = import(units[0].clone(), decoded, file)?;
        if let [first, others @ ..] = loadout_names(&units).as_slice()
            && !others.is_empty()
        {
            let message = format!("loadout `{first}` is used, and the file also has {}", others.join(", "));
            let help = format!("name one after the path, as in `{file}#{}`", others[0]);
            warnings.push(Diagnostic::warning(file, message).with_help(help));
        }
        Ok(Loaded::new(design, warnings))
    }))
}

fn split_loadout(name: &str) -> (&str, Option<&str>) {
    const MARK: &str = ".ssw#";
    match name.to_ascii_lowercase().rfind(MARK).map(|at| at + MARK.len()) {
        Some(end) if Format::of_name(Path::new(name)).is_none() => (&name[..end - 1], Some(&name[end..])),
        _ => (name, None),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Mtf,
    Ssw,
}

impl Format {
    /// The content tells, and failing that the extension.
    fn of(text: &str, file: &str) -> Option<Self> {
        if text.trim_start().starts_with('<') {
            Some(Self::Ssw)
        } else if mtf::is_mtf(text) {
            Some(Self::Mtf)
        } else {
            Self::of_name(Path::new(file)).filter(|_| !document::has_format(text))
        }
    }

    fn of_name(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "mtf" => Some(Self::Mtf),
            "ssw" => Some(Self::Ssw),
            _ => None,
        }
    }
}

/// At least one unit: all that the file has, or the loadout that is named.
fn units(format: Format, source: Source<'_>, loadout: Option<&str>) -> Result<Vec<Unit>, Error> {
    let mut units = match format {
        Format::Mtf => vec![mtf::read(source)?],
        Format::Ssw => ssw::read(source)?,
    };
    let Some(wanted) = loadout else { return Ok(units) };
    let names = loadout_names(&units);
    let exact = names.iter().position(|name| *name == wanted);
    match exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(wanted.trim()))) {
        Some(at) => Ok(vec![units.swap_remove(at)]),
        None => {
            let help = if names.is_empty() { "no loadouts".to_owned() } else { names.join(", ") };
            let fault = Diagnostic::error(source.file, format!("there is no loadout `{wanted}`"));
            Err(fault.with_help(format!("the file has {help}")).into())
        }
    }
}

fn loadout_names(units: &[Unit]) -> Vec<&str> {
    units.iter().filter_map(|unit| unit.loadout.as_deref()).collect()
}

fn import(mut unit: Unit, decoded: &Decoded, file: &str) -> Result<Imported, Error> {
    let file = unit.loadout.as_ref().map_or(file.to_owned(), |loadout| format!("{file}#{loadout}"));
    let names = [Some(unit.name()), unit.clan_name.clone()];
    unit.warnings.extend(decoded.doubt(&file, names.iter().flatten().map(String::as_str)));
    build(unit, &file)
}

/// Converts a unit to a design that carries its record sheet.
pub(crate) fn build(mut unit: Unit, file: &str) -> Result<Imported, Error> {
    unit.tidy();
    unit.name_parts(&[]);
    let outfit = Outfit::new(&unit);
    let mut blueprint = convert::blueprint(&unit, &outfit);
    let baseline = Baseline::of(&blueprint);
    stored::write(&mut blueprint, &unit, &outfit, &baseline);
    let checked = Loaded::check(blueprint, file)?;
    let remarks = outfit.warnings().map(|remark| Diagnostic::warning(file, remark));
    let warnings = unit.warnings.iter().cloned().chain(remarks).chain(checked.warnings).collect();
    Ok(Imported { design: checked.design, sheet: Sheet::new(&unit, outfit), warnings })
}
