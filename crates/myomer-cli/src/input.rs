//! Designs that are named on the command line.

use std::path::Path;

use myomer_arena::{LoadedScenario, Scenario};
use myomer_formats::Loaded;

use crate::failure::Outcome;
use crate::terminal;

/// Loads a design by its stock name or path, and prints its warnings.
pub(crate) fn design(reference: &Path) -> Outcome<Loaded> {
    let loaded = myomer_formats::load(reference, ".")?;
    terminal::warn(&loaded.warnings);
    Ok(loaded)
}

pub(crate) fn design_help() -> String {
    let stock = myomer_formats::stock_names().join(", ");
    format!("A DESIGN is a stock name ({stock}) or the path of a .toml, .mtf, .ssw or packed file.")
}

/// Loads a scenario with its designs, and prints their warnings.
pub(crate) fn scenario(path: &Path) -> Outcome<LoadedScenario> {
    let loaded = Scenario::load(path)?;
    terminal::warn(&loaded.warnings);
    Ok(loaded)
}
