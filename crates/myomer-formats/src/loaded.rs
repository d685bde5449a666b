//! What reading a design gives, in whatever format.

use std::path::PathBuf;

use myomer::Design;
use myomer::design::Blueprint;

use crate::{Diagnostic, Error};

/// A design that was read, and what was doubtful about its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The checked design.
    pub design: Design,
    /// The warnings, with their lines where the file has any.
    pub warnings: Vec<Diagnostic>,
    /// The file that [`load`](crate::load) opened; none for the stock and for [`from_bytes`](crate::from_bytes).
    pub path: Option<PathBuf>,
    /// The construction rules that it breaks, where reading it has already shown them.
    pub(crate) faults: Option<Vec<String>>,
}

impl Loaded {
    pub(crate) fn new(design: Design, warnings: Vec<Diagnostic>) -> Self {
        Self { design, warnings, path: None, faults: None }
    }

    /// Checks a blueprint from a file whose lines do not correspond to its keys.
    pub(crate) fn check(blueprint: Blueprint, file: &str) -> Result<Self, Error> {
        let describe = |fault| Diagnostic::of_fault(file, fault);
        match Design::new(blueprint) {
            Ok(design) => Ok(Self::new(design.clone(), design.warnings().iter().map(describe).collect())),
            Err(error) => Err(error.faults.iter().map(|fault| Diagnostic::of_fault(file, fault)).collect()),
        }
    }
}
