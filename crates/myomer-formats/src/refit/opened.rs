//! Reads the record sheet out of a design, in whichever format it was stored.

use myomer::Design;

use super::format_1;
use crate::import::baseline::Baseline;
use crate::import::stored::{self, FORMAT, StoredSheet, Summary};
use crate::import::unit::Unit;
use crate::{Diagnostic, Error};

pub(super) struct Opened {
    pub(super) unit: Unit,
    pub(super) baseline: Baseline,
    pub(super) is_migrated: bool,
}

impl Opened {
    pub(super) fn new(design: &Design) -> Result<Self, Error> {
        let refuse = |message: &str, help: &str| {
            Error::from(Diagnostic::error(design.name(), message).with_help(help))
        };
        let read = stored::parse::<StoredSheet>(design.blueprint()).ok_or_else(|| {
            refuse(
                "the design has no record sheet to refit",
                "if an earlier `myomer import` wrote it, refit its .mtf or .ssw, or import that again; \
                 a stock or hand-written design has no tabletop figures, and is changed by editing its TOML",
            )
        })?;
        let opened = match read {
            Ok(sheet) if sheet.format == FORMAT => Self::current(sheet),
            other => Self::of_another_format(design, other.err()),
        };
        opened.map_err(|why| {
            refuse(
                &format!("`extra.record_sheet` cannot be read: {why}"),
                "import the .mtf or .ssw again, or upgrade Myomer",
            )
        })
    }

    fn current(sheet: StoredSheet) -> Result<Self, String> {
        let baseline = Baseline::from_lines(&sheet.converted).ok_or("its `converted` is damaged")?;
        let mut unit = sheet.into_unit()?;
        unit.name_parts(&[]);
        unit.wiring.clone_from(&baseline.wiring);
        Ok(Self { unit, baseline, is_migrated: false })
    }

    fn of_another_format(design: &Design, fault: Option<String>) -> Result<Self, String> {
        match stored::parse::<Summary>(design.blueprint()).transpose()?.map_or(0, |summary| summary.format) {
            1 => {
                let (mut unit, baseline) = format_1::migrate(design.blueprint())?;
                unit.wiring.clone_from(&baseline.wiring);
                Ok(Self { unit, baseline, is_migrated: true })
            }
            format if format > FORMAT => Err(format!(
                "it is in format {format}, which is newer than this version of Myomer reads ({FORMAT})"
            )),
            format => Err(fault.unwrap_or_else(|| format!("there is no format {format}"))),
        }
    }
}
