//! Builds a mech from its record sheet: changes the sheet by the tabletop's construction rules, and converts it again.
//!
//! A part that stays keeps its name, its wiring and whatever was edited in it.
//!
//! ```no_run
//! use myomer_formats::refit::{self, Change, Fit, Order};
//!
//! let design = myomer_formats::load("hunchback.mtf", ".")?.design;
//! let changes = [
//!     Change::Remove(Order::new("AC/20").with_ammo()),
//!     Change::add("PPC@right-torso"),
//!     Change::SinkKind("Double".into()),
//! ];
//! let refit = refit::apply(&design, &changes, Fit::Required)?;
//! println!("{} t are spare", refit.sheet.spare_tons);
//! # Ok::<(), myomer_formats::Error>(())
//! ```

mod change;
mod chassis;
mod counted;
mod edits;
mod equipment;
mod format_1;
mod goods;
mod heat_line;
mod mounting;
mod mtf;
mod new_mech;
mod opened;
mod own_file;
mod placing;
mod renames;
mod sheet;
mod wiring;
mod work;

pub use change::{Change, Order};
use edits::Versions;
pub use equipment::{Category, Equipment, Kinds, equipment, kinds};
pub use heat_line::HeatLine;
pub use mtf::{mtf_warnings, to_mtf};
use myomer::Design;
use myomer::design::Blueprint;
pub use new_mech::{NewMech, new_mech};
use opened::Opened;
pub use own_file::OwnGear;
use renames::Renames;
pub use sheet::{Mounted, RecordSheet, Section, Weight};
pub use wiring::Moved;
use work::Work;

use crate::import::baseline::{Baseline, tables};
use crate::import::outfit::Outfit;
use crate::import::unit::Unit;
use crate::import::{convert, stored};
use crate::{Diagnostic, Error, Loaded, text};

const MOST_CHANGES: usize = 1000;

/// Whether a refit has to keep the construction rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// What breaks a rule is refused.
    Required,
    /// What breaks a rule is done all the same, with a warning.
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
    /// The bins that came with their weapons.
    pub ammo_added: usize,
    /// The bins that went with their weapons.
    pub ammo_dropped: usize,
    /// Each loop, generator, group or panel that changed for a part that stays.
    pub moved: Vec<Moved>,
    /// The rules that the refit breaks, for which [`Fit::Required`] refuses it.
    pub misfits: Vec<String>,
    /// Those, where it is at odds with an edit, and what else is doubtful, such as ammunition that no weapon takes.
    pub warnings: Vec<Diagnostic>,
}

/// The construction rules that a design breaks, its weight first, in one line that is safe to print.
///
/// None if it is legal, or has no record sheet. It costs less than loading the design did.
pub fn illegality(design: &Design) -> Option<String> {
    let faults: Vec<_> =
        Opened::new(design).ok()?.unit.faults().into_iter().map(|fault| fault.words).collect();
    in_one_line(&faults)
}

impl Loaded {
    /// The [`illegality`] of the design that was read, which costs nothing more where that was an import.
    pub fn illegality(&self) -> Option<String> {
        self.faults.as_deref().map_or_else(|| illegality(&self.design), in_one_line)
    }
}

fn in_one_line(faults: &[String]) -> Option<String> {
    let line = faults.join("; ");
    (!line.is_empty()).then(|| text::printable(line.trim_start_matches("the mech is ")).into_owned())
}

/// Whether today's conversion gives a design's sheet other figures than it was last given.
///
/// Any refit brings it up to date, and [`Change::Update`] does nothing else.
pub fn is_outdated(design: &Design) -> bool {
    Opened::new(design).is_ok_and(|opened| {
        let mut edited = design.blueprint().clone();
        Renames::find(&edited, &opened.baseline).undo(&mut edited);
        opened.is_migrated || edits::has_new_figures(&edited, &opened.baseline, &converted(&opened.unit))
    })
}

fn converted(unit: &Unit) -> Blueprint {
    convert::blueprint(unit, &Outfit::new(unit))
}

/// Makes the changes, removals first, and converts the record sheet again.
pub fn apply(design: &Design, changes: &[Change], fit: Fit) -> Result<Refit, Error> {
    let (Opened { unit: before, baseline, is_migrated }, name) = (Opened::new(design)?, design.name());
    if changes.len() > MOST_CHANGES {
        return Err(Diagnostic::error(name, format!("a refit has at most {MOST_CHANGES} changes")).into());
    }
    let renames = Renames::find(design.blueprint(), &baseline);
    let mut work = Work::run(&before, changes, &renames).map_err(|(change, (why, help))| Diagnostic {
        help,
        ..Diagnostic::error(name, format!("cannot {change}: {why}"))
    })?;
    let misfits = work.misfits(&before);
    if fit == Fit::Required && !misfits.is_empty() {
        return Err(misfits.iter().map(|misfit| Diagnostic::error(name, misfit)).collect());
    }

    let (mut edited, old) = (design.blueprint().clone(), converted(&before));
    renames.undo(&mut edited);
    let was_outdated = is_migrated || edits::has_new_figures(&edited, &baseline, &old);
    let updates = changes.contains(&Change::Update);
    // Wiring that nobody chose is worth less than the importer's, after a new conversion or on a bare mech.
    let is_stale = updates && was_outdated || before.items.is_empty();
    let rewires =
        changes.contains(&Change::Rewire) || is_stale && !edits::is_wiring_edited(&edited, &baseline);
    let unit = &mut work.unit;
    let taken: Vec<_> = tables(design.blueprint()).chain(tables(&old)).map(|table| table.name()).collect();
    unit.name_parts(&taken);
    if rewires {
        unit.wiring.clear();
    }
    let outfit = Outfit::new(unit);
    let fresh = convert::blueprint(unit, &outfit);
    let mut merged =
        Versions { edited: &edited, baseline: &baseline, before: &old, fresh: &fresh, rewires }.merge();
    merged.settle(&fresh, rewires);
    renames.redo(&mut merged.blueprint);
    let checked = finish(merged.blueprint, unit, &outfit, &merged.baseline, name)?;

    let mut remarks = misfits.clone();
    remarks.extend(merged.conflicts.iter().map(|(part, words)| format!("{} {words}", renames.shown(part))));
    let foreign = unit.foreign_part().filter(|_| before.foreign_part().is_none());
    remarks.extend(
        foreign.map(|part| format!("with the {part}, the mech now mixes Clan and Inner Sphere technology")),
    );
    let (sheet, update) = (
        RecordSheet::new(unit, &renames),
        "an older conversion is brought up to date, and its edits are kept",
    );
    match (was_outdated, updates) {
        (true, true) => work.lines.push(update.to_owned()),
        (true, false) => remarks.push(update.to_owned()),
        (false, true) => work.lines.push("the conversion is up to date already".to_owned()),
        (false, false) => {}
    }
    let warnings =
        remarks.into_iter().chain(outfit.warnings()).map(|remark| Diagnostic::warning(name, remark));
    Ok(Refit {
        moved: wiring::moves(design.blueprint(), checked.design.blueprint()),
        design: checked.design,
        sheet,
        changes: work.lines,
        tons_taken: work.tons.taken,
        tons_freed: work.tons.freed,
        slots_taken: work.slots.taken as usize,
        slots_freed: work.slots.freed as usize,
        ammo_added: work.ammo_added,
        ammo_dropped: work.ammo_dropped,
        misfits,
        warnings: warnings.chain(checked.warnings).collect(),
    })
}

/// Stores the sheet, and checks the design. An edit that it can no longer have stops the refit, and is not dropped.
fn finish(
    mut blueprint: Blueprint,
    unit: &Unit,
    outfit: &Outfit,
    baseline: &Baseline,
    name: &str,
) -> Result<Loaded, Error> {
    stored::write(&mut blueprint, unit, outfit, baseline);
    Loaded::check(blueprint, name).map_err(|error| {
        let errors = error.diagnostics().iter().filter(|fault| fault.is_error());
        let explained = |fault: &Diagnostic| {
            let message = format!("after the refit, {}", fault.message);
            Diagnostic::error(name, message).with_help("if that was edited by hand, change the edit first")
        };
        errors.map(explained).collect()
    })
}
