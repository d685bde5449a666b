//! The one way in: finds a design by name or path, and tells its format.

use std::path::Path;

use myomer::UnknownName;
use myomer::design::Key;

use crate::file::Decoded;
use crate::import::pick;
use crate::{Diagnostic, Entry, Error, Loaded, design_file, document, import, stock, stock_names, stream};

/// Loads a design by its stock name, or from a path, which if relative starts at `folder`.
///
/// A stock name wins over a file of the same name; `./black-hawk` names the file. `file.ssw#Prime` picks
/// a loadout of an omni; with none named, the first is taken, with a warning. `units.zip#NAME` picks
/// from a zip, by the name of a file or of a design.
pub fn load(reference: impl AsRef<Path>, folder: impl AsRef<Path>) -> Result<Loaded, Error> {
    let (reference, folder) = (reference.as_ref(), folder.as_ref());
    if let Some(design) = reference.to_str().and_then(stock) {
        return Ok(Loaded::new(design, Vec::new()));
    }
    let path = if folder == Path::new(".") { reference.to_owned() } else { folder.join(reference) };
    let (full, path) = (path.clone(), pick::file_of(&path));
    if reference.as_os_str().is_empty() || matches!(path.try_exists(), Ok(false)) {
        return Err(not_found(reference, &path).into());
    }
    let picked = pick::from_path(&full)?;
    Ok(Loaded { path: Some(path), ..one_file(&picked.bytes, &picked.name)? })
}

fn not_found(reference: &Path, path: &Path) -> Diagnostic {
    let stem = reference.file_stem().unwrap_or_default().to_string_lossy();
    let help = match UnknownName::new(&stem, stock_names()).nearest() {
        Some(nearest) => format!("did you mean the stock design `{nearest}`?"),
        None => format!("give the path of a design, or a stock name: {}", stock_names().join(", ")),
    };
    Diagnostic::error(&path.display().to_string(), "no such file or stock design").with_help(help)
}

/// Reads a design from the content of a file.
///
/// The content tells the format, and failing that the extension of `file_name`, which messages also cite.
pub fn from_bytes(bytes: &[u8], file_name: &str) -> Result<Loaded, Error> {
    let picked = pick::from_bytes(bytes, file_name)?;
    one_file(&picked.bytes, &picked.name)
}

fn one_file(bytes: &[u8], file: &str) -> Result<Loaded, Error> {
    if stream::is_stream(bytes) {
        return stream::unpack(bytes, file);
    }
    let decoded = Decoded::new(bytes, file)?;
    import::load_one(&decoded, file).unwrap_or_else(|| design_text(&decoded, file))
}

fn design_text(decoded: &Decoded, file: &str) -> Result<Loaded, Error> {
    let mut loaded = design_file::read(&decoded.text, file)?;
    let blueprint = loaded.design.blueprint();
    let tables = [&blueprint.mech].into_iter().chain(&blueprint.zones).chain(&blueprint.subsystems);
    let names = tables.flat_map(|table| [Key::Name, Key::Label, Key::AuxLabel].map(|key| table.text(key)));
    loaded.warnings.extend(decoded.doubt(file, names.flatten()));
    Ok(loaded)
}

impl Entry {
    /// Every design in the file, each after the name that [`load`] takes for it, or why there is none.
    ///
    /// An omni .ssw gives one for each loadout. A scenario, an equipment file or a vehicle gives nothing.
    pub fn load(&self) -> Vec<(String, Result<Loaded, Error>)> {
        let place = |(name, loaded)| (name, Ok(Loaded { path: self.path().map(Path::to_owned), ..loaded }));
        match self.designs() {
            Ok(designs) => designs.into_iter().map(place).collect(),
            Err(error) => vec![(self.name().to_owned(), Err(error))],
        }
    }

    fn designs(&self) -> Result<Vec<(String, Loaded)>, Error> {
        let (bytes, file) = (self.bytes()?, self.name());
        if stream::is_stream(&bytes) {
            return Ok(vec![(file.to_owned(), stream::unpack(&bytes, file)?)]);
        }
        let decoded = Decoded::new(&bytes, file)?;
        let Some(imported) = import::all_in(&decoded, file).transpose()? else {
            return match design_text(&decoded, file) {
                Err(_) if document::is_scenario(&decoded.text) || document::is_equipment(&decoded.text) => {
                    Ok(Vec::new())
                }
                read => Ok(vec![(file.to_owned(), read?)]),
            };
        };
        let is_omni = imported.len() > 1;
        let named = imported.into_iter().map(|one| {
            let name =
                one.sheet.loadout.filter(|_| is_omni).map_or(file.to_owned(), |it| format!("{file}#{it}"));
            (name, Loaded { faults: Some(one.sheet.faults), ..Loaded::new(one.design, one.warnings) })
        });
        Ok(named.collect())
    }
}
