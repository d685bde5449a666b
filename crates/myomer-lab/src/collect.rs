//! Finds and loads the designs that stock names, files and folders stand for.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use myomer::Design;
use myomer_formats::{Diagnostic, MAX_FILE_BYTES, document, import};

use crate::{Error, Job};

/// One design, or one file that was refused.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The stock name or the path, with `#LOADOUT` where the file has several.
    pub source: String,
    /// The file; none for a stock design.
    pub path: Option<PathBuf>,
    /// The design, or why there is none.
    pub design: Result<Design, myomer_formats::Error>,
    /// What was doubtful about it.
    pub warnings: Vec<Diagnostic>,
}

/// Loads designs in the order given. A name or a file stands for one design, as in [`myomer_formats::load`].
///
/// A folder stands for every .toml, .mtf, .ssw and packed design under it, in name order, with every loadout
/// of an omni. Scenarios, hidden entries and links to folders are passed over. Progress counts files.
pub fn collect<P: AsRef<Path>>(references: &[P], job: Job<'_>) -> Result<Vec<Found>, Error> {
    let mut files = Vec::new();
    for reference in references.iter().map(AsRef::as_ref) {
        if reference.is_dir() && reference.to_str().and_then(myomer_formats::stock).is_none() {
            files.extend(walk(reference));
        } else {
            files.push((reference.to_owned(), Origin::Named));
        }
    }
    let found =
        job.run(files.len() as u64, |meter| meter.map(&files, |(path, origin)| load(path, origin)))?;
    Ok(found.into_iter().flatten().collect())
}

enum Origin {
    Named,
    InFolder,
    /// A folder that gives no design, with the reason.
    Barren(String),
}

fn walk(top: &Path) -> Vec<(PathBuf, Origin)> {
    let (mut files, mut folders) = (Vec::new(), vec![top.to_owned()]);
    while let Some(folder) = folders.pop() {
        match folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>) {
            Err(error) => files.push((folder, Origin::Barren(format!("cannot list the folder: {error}")))),
            Ok(entries) => {
                for entry in entries.iter().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."))
                {
                    if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                        folders.push(entry.path());
                    } else if is_design(&entry.path()) {
                        files.push((entry.path(), Origin::InFolder));
                    }
                }
            }
        }
    }
    if files.is_empty() {
        let reason = "the folder has no .toml, .mtf, .ssw or packed design";
        files.push((top.to_owned(), Origin::Barren(reason.into())));
    }
    files.sort_by(|one, other| one.0.cmp(&other.0));
    files
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn is_design(path: &Path) -> bool {
    let start = |most: usize| {
        let mut bytes = Vec::new();
        // A file that cannot be read gets its message when it is loaded.
        File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes)).ok();
        bytes
    };
    // Opening a pipe would wait for ever.
    path.metadata().ok().is_none_or(|found| found.is_file())
        && match extension(path).as_str() {
            "mtf" | "ssw" => true,
            "toml" => {
                !document::decode(&start(MAX_FILE_BYTES), "").is_ok_and(|text| document::is_scenario(&text))
            }
            _ => myomer_formats::is_stream(&start(64)),
        }
}

fn load(path: &Path, origin: &Origin) -> Vec<Found> {
    let source = path.display().to_string();
    let found =
        |design, warnings| Found { source: source.clone(), path: Some(path.to_owned()), design, warnings };
    match origin {
        Origin::Barren(reason) => vec![found(Err(Diagnostic::error(&source, reason).into()), Vec::new())],
        Origin::InFolder if extension(path) == "ssw" => match import::read(path) {
            Err(error) => vec![found(Err(error), Vec::new())],
            Ok(loadouts) => {
                let is_omni = loadouts.len() > 1;
                let each = loadouts.into_iter().map(|imported| {
                    let mut one = found(Ok(imported.design), imported.warnings);
                    if let Some(loadout) = imported.sheet.loadout.filter(|_| is_omni) {
                        one.source = format!("{source}#{loadout}");
                    }
                    one
                });
                each.collect()
            }
        },
        _ => match myomer_formats::load(path, ".") {
            Ok(loaded) => vec![Found { path: loaded.path, ..found(Ok(loaded.design), loaded.warnings) }],
            Err(error) => vec![found(Err(error), Vec::new())],
        },
    }
}
