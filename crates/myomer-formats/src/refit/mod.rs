//! Changes the record sheet of an imported design, and converts it again.
//!
//! The result is the design that the same change in the source file would give. It counts the tons and slots
//! that a change takes and frees, and knows no other construction rule.
//!
//! ```no_run
//! use myomer_formats::refit::{self, Change, Fit};
//!
//! let design = myomer_formats::load("hunchback.mtf", ".")?.design;
//! let changes = [Change::remove("AC/20"), Change::add("PPC"), Change::add("2 Heat Sink@left-leg")];
//! let refit = refit::apply(&design, &changes, Fit::Required)?;
//! println!("{} t are spare", refit.sheet.spare_tons);
//! # Ok::<(), myomer_formats::Error>(())
//! ```

mod bay;
mod change;
mod edits;
mod hull;
mod sheet;

use bay::Bay;
pub use change::Change;
use myomer::Design;
use myomer::design::Key;
pub use sheet::{Category, Equipment, Mounted, RecordSheet, Section, equipment};

use crate::import::outfit::Outfit;
use crate::import::unit::Unit;
use crate::import::{self, convert, stored};
use crate::{Diagnostic, Error, Loaded};

const MOST_CHANGES: usize = 1000;

/// Whether a refit has to fit the mech's tonnage and slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// What does not fit is refused.
    Required,
    /// What does not fit is done all the same, with a warning.
    Waived,
}

/// A refitted design, and the account of its changes.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Refit {
    /// The new design. It can be refitted in its turn.
    #[serde(skip)]
    pub design: Design,
    /// Its record sheet.
    pub sheet: RecordSheet,
    /// Each change in words, such as `add PPC to the right-torso: 7 t, 3 slots`.
    pub changes: Vec<String>,
    /// The weight of what was added.
    pub tons_taken: f64,
    /// The weight of what was removed.
    pub tons_freed: f64,
    /// The slots of what was added.
    pub slots_taken: usize,
    /// The slots of what was removed.
    pub slots_freed: usize,
    /// What is doubtful about the result, such as ammunition that no weapon takes.
    pub warnings: Vec<Diagnostic>,
}

/// The design's unit, and the fingerprint of what it converted to.
fn unit_of(design: &Design) -> Result<(Unit, String), Error> {
    let refuse =
        |message: String, help: &str| Error::from(Diagnostic::error(design.name(), message).with_help(help));
    let table = stored::split(design.blueprint()).0.ok_or_else(|| {
        refuse(
            "the design has no record sheet to refit".to_owned(),
            "if an earlier `myomer import` wrote it, refit its .mtf or .ssw, or import that again; \
             a stock or hand-written design has no tabletop figures, and is changed by editing its TOML",
        )
    })?;
    stored::read(&table).map_err(|why| {
        refuse(
            format!("`extra.record_sheet` cannot be read: {why}"),
            "import the .mtf or .ssw again, or upgrade Myomer",
        )
    })
}

impl RecordSheet {
    /// The record sheet that an imported design carries.
    pub fn of(design: &Design) -> Result<Self, Error> {
        Ok(Self::new(&unit_of(design)?.0))
    }
}

/// Makes the changes, removals first, and converts the record sheet again.
///
/// A mech from a file is taken to be at its full weight, and tons that a refit frees stay spare for the next.
/// Edits that were made to the design since it was converted, such as rewiring, are carried over.
pub fn apply(design: &Design, changes: &[Change], fit: Fit) -> Result<Refit, Error> {
    let (mut before, fingerprint) = unit_of(design)?;
    let name = design.name();
    if changes.len() > MOST_CHANGES {
        return Err(Diagnostic::error(name, format!("a refit has at most {MOST_CHANGES} changes")).into());
    }
    let mut bay = Bay::new(before.clone());
    let (removals, additions): (Vec<_>, Vec<_>) = changes.iter().partition(|change| change.is_removal());
    for change in removals.into_iter().chain(additions) {
        let made = change.parse(&bay.unit).and_then(|order| bay.work(&order));
        made.map_err(|(why, help)| Diagnostic {
            help,
            ..Diagnostic::error(name, format!("cannot {change}: {why}"))
        })?;
    }
    let misfits = bay.finish(&before);
    if fit == Fit::Required && !misfits.is_empty() {
        return Err(misfits.iter().map(|misfit| Diagnostic::error(name, misfit)).collect());
    }
    let fresh = import::build(bay.unit.clone(), name)?;
    let mut remarks = misfits;
    before.name_parts(&[]);
    let base = convert::blueprint(&before, &Outfit::new(&before));
    let mut blueprint = fresh.design.blueprint().clone();
    if stored::fingerprint(&base) == fingerprint {
        let base = Loaded::check(base, name)?.design;
        remarks.extend(edits::carry(base.blueprint(), design.blueprint(), &mut blueprint));
    } else {
        remarks.push(
            "the design came from another version's conversion, so edits made to it are not carried over"
                .into(),
        );
    }
    let own_extra = stored::split(design.blueprint()).1;
    blueprint
        .mech
        .set(Key::Extra, own_extra + fresh.design.blueprint().mech.text(Key::Extra).unwrap_or_default());
    let design = if blueprint == *fresh.design.blueprint() {
        fresh.design
    } else {
        Loaded::check(blueprint, name)?.design
    };
    Ok(Refit {
        design,
        sheet: RecordSheet::new(&bay.unit),
        changes: bay.lines,
        tons_taken: bay.tons.taken,
        tons_freed: bay.tons.freed,
        slots_taken: bay.slots.taken as usize,
        slots_freed: bay.slots.freed as usize,
        warnings: remarks
            .iter()
            .map(|remark| Diagnostic::warning(name, remark))
            .chain(fresh.warnings)
            .collect(),
    })
}
