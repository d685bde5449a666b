//! The designs of a folder, and variants of them that are made by editing an .mtf's text.

use myomer::design::Key;
use myomer::{Design, Kind};
use myomer_formats::import::{self, Sheet};
use xxhash_rust::xxh64::xxh64;

const EMPTY_SLOT: &str = "-Empty-";
/// Sinks that an engine comes with, and that cannot be traded.
const FREE_SINKS: u32 = 10;

pub(crate) struct Specimen {
    pub(crate) design: Design,
    pub(crate) sheet: Sheet,
    pub(crate) text: String,
}

/// The first design of each file, if it is armed. Each name comes once, in an order that is fixed but shuffled.
pub(crate) fn read(folder: &str) -> Vec<Specimen> {
    let read = |file| {
        let first = import::read(&file).ok()?.into_iter().next().filter(|it| !it.sheet.weapons.is_empty())?;
        let text = String::from_utf8_lossy(&std::fs::read(&file).ok()?).into_owned();
        Some(Specimen { design: first.design, sheet: first.sheet, text })
    };
    let mut sample: Vec<_> = import::find_files(folder).into_iter().filter_map(read).collect();
    // An .ssw goes before an .mtf of the same name, since it has a battle value.
    sample.sort_by_cached_key(|it| (xxh64(it.design.name().as_bytes(), 0), !it.text.contains("<mech")));
    sample.dedup_by(|one, other| one.design.name() == other.design.name());
    sample
}

pub(crate) fn from_mtf(text: &str) -> Option<Design> {
    Some(import::from_bytes(text.as_bytes(), "variant.mtf").ok()?.remove(0).design)
}

impl Specimen {
    /// Tabletop heat of all its weapons.
    pub(crate) fn heat(&self) -> f64 {
        self.sheet.weapons.iter().map(|weapon| weapon.heat).sum()
    }

    pub(crate) fn with_sinks(&self, kind: &str) -> Option<Design> {
        from_mtf(&self.edit_sinks(self.sheet.heat_sinks, kind)?)
    }

    /// None for a mech that can jump already, or lacks the sinks or the slots.
    pub(crate) fn with_jets_for_sinks(&self, jets: usize, sinks: u32) -> Option<Design> {
        let mut devices = self.design.parts(Kind::Device).map(|part| self.design.table(part));
        let jumps = devices.any(|device| device.number(Key::Thrust).is_some_and(|thrust| thrust > 0.0));
        let left = self.sheet.heat_sinks.checked_sub(sinks).filter(|left| *left >= FREE_SINKS && !jumps)?;
        let kind = if self.sheet.dissipation == self.sheet.heat_sinks { "Single" } else { "Double" };
        let text = self.edit_sinks(left, kind)?;
        let (arms, rest) = text.split_at(text.find("Left Torso:")?);
        let torsos = &rest[..rest.find("Head:")?];
        let has_room = torsos.matches(EMPTY_SLOT).count() >= jets;
        has_room.then(|| from_mtf(&(arms.to_owned() + &rest.replacen(EMPTY_SLOT, "Jump Jet", jets))))?
    }

    /// None for an .ssw.
    fn edit_sinks(&self, count: u32, kind: &str) -> Option<String> {
        let line = self.text.lines().find(|line| line.to_lowercase().starts_with("heat sinks:"))?;
        Some(self.text.replacen(line, &format!("Heat Sinks:{count} {kind}"), 1))
    }
}
