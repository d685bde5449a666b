//! Weighs every design of a folder, checks its construction, and writes it as an .mtf and reads that again.
//!
//! `cargo run --release -p myomer-formats --example sheet_survey -- FOLDER`
//!
//! Each design that misses a figure is listed on standard error, with the reason.

use std::error::Error;

use myomer::Design;
use myomer_formats::document::printable;
use myomer_formats::import;
use myomer_formats::refit::{self, Fit, RecordSheet};

/// Each figure's title, how many designs met it, and how many it was asked of.
#[derive(Default)]
struct Tally(Vec<(&'static str, u32, u32)>);

impl Tally {
    fn count(&mut self, title: &'static str, design: &str, miss: Option<String>) {
        if self.0.iter().all(|(own, ..)| *own != title) {
            self.0.push((title, 0, 0));
        }
        for (_, met, asked) in self.0.iter_mut().filter(|(own, ..)| *own == title) {
            (*met, *asked) = (*met + u32::from(miss.is_none()), *asked + 1);
        }
        miss.iter().for_each(|why| eprintln!("{title}\t{}\t{}", printable(design), printable(why)));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("give a folder of .mtf and .ssw files")?;
    let mut tally = Tally::default();
    for path in import::find_files(folder) {
        for imported in import::read(&path).unwrap_or_default() {
            let (design, name) = (&imported.design, format!("{}#{}", path.display(), imported.design.name()));
            let sheet = RecordSheet::of(design)?;
            let is_unchanged =
                refit::apply(design, &[], Fit::Required)?.design == *design && !refit::is_outdated(design);
            tally.count("unchanged by an empty refit", &name, (!is_unchanged).then(String::new));
            let transforms = sheet.weights.iter().any(|weight| weight.name == "conversion gear");
            if transforms || sheet.locations.len() > 8 || sheet.tons > 100 || sheet.structure == "Patchwork" {
                continue;
            }
            tally.count(
                "weigh exactly their mass",
                &name,
                (sheet.spare_tons != 0.0).then(|| format!("{} t spare", sheet.spare_tons)),
            );
            tally.count("are legal, and no heavier than their mass", &name, refit::illegality(design));
            if sheet.faults.is_empty() {
                tally.count(
                    "of those, read back the same from an .mtf",
                    &name,
                    difference_after_writing(design, &sheet),
                );
                let doubts = refit::mtf_warnings(design);
                tally.count(
                    "of those, have only names that MegaMek is known to take",
                    &name,
                    doubts.first().map(|it| it.message.clone()),
                );
            }
        }
    }
    println!("All but the first figure are of bipeds and quads of up to 100 t that do not transform.");
    for (title, met, asked) in tally.0 {
        println!("{met:>6} of {asked:>6}  {:5.1}%  {title}", 100.0 * f64::from(met) / f64::from(asked));
    }
    Ok(())
}

fn difference_after_writing(design: &Design, sheet: &RecordSheet) -> Option<String> {
    let read_back = refit::to_mtf(design)
        .and_then(|text| myomer_formats::from_bytes(text.as_bytes(), "written.mtf"))
        .and_then(|loaded| RecordSheet::of(&loaded.design));
    match read_back {
        Err(error) => Some(error.to_string()),
        Ok(again) => {
            let [old, new] =
                [sheet, &again].map(|sheet| serde_json::to_string(sheet).expect("a sheet is plain data"));
            let first = old.split('{').zip(new.split('{')).find(|(old, new)| old != new);
            (again != *sheet).then(|| first.map_or(String::new(), |(old, new)| format!("{old} became {new}")))
        }
    }
}
