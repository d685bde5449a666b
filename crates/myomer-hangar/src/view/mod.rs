//! A design as the page shows it.

mod figures;
mod sheet;
mod wiring;

pub(crate) use figures::{Figures, FiguresCache};
use myomer::design::Key;
use myomer::{Design, Family};
use myomer_look::Look;
use serde::Serialize;
use sheet::Sheet;
pub(crate) use sheet::{Equipment, equipment};
use ts_rs::TS;
use wiring::{Wired, wiring};

use crate::library::Row;
use crate::stamp::stamp;

#[derive(Serialize, TS)]
pub struct View {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    history: History,
    /// Stands for the design as it is now, and changes with any edit but of its name.
    stamp: String,
    /// Whether the asker may undo or discard it. An edit of any design but one's own draft makes a new draft.
    is_own: bool,
    /// What the import ignored, in a line.
    losses: Option<String>,
    notes: Vec<String>,
    /// None for a design that was not imported.
    sheet: Option<Sheet>,
    /// Each zone's name and armour.
    zones: Vec<(String, f64)>,
    parts: Vec<Wired>,
    #[ts(type = "Look")]
    look: Look,
    figures: Figures,
}

#[derive(Default, Serialize, TS)]
pub(crate) struct History {
    /// A request that changes the design names this, and is refused if the design has moved on.
    pub(crate) step: String,
    /// Each step of a draft in words, from the original on, and which is the present one.
    pub(crate) steps: Vec<String>,
    pub(crate) at: usize,
    /// The figures from before the last change, and from before the first.
    pub(crate) before: Option<Figures>,
    pub(crate) original: Option<Figures>,
}

impl View {
    pub(crate) fn new(
        design: &Design,
        row: Row,
        is_own: bool,
        notes: Vec<String>,
        history: History,
        figures: Figures,
    ) -> Self {
        let armor = |zone| design.table(zone).number(Key::Armor).unwrap_or_default();
        Self {
            row,
            history,
            stamp: stamp(design),
            is_own,
            losses: myomer_formats::import::losses(design),
            notes,
            sheet: Sheet::of(design),
            zones: design
                .parts(Family::ZONE)
                .map(|it| (design.part_name(it).to_owned(), armor(it)))
                .collect(),
            parts: wiring(design),
            look: Look::of(design),
            figures,
        }
    }
}
