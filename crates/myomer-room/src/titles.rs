//! What screens call a part. There is one name for it, in the instruments, the log and the debrief.

use std::collections::BTreeMap;

use myomer::design::Key;
use myomer::{Design, Family, Part};

/// Marks a weapon that fires backwards.
const REAR: &str = "(R)";

/// Each part's title, by its name. Parts that would share a title go by their names.
pub fn titles(design: &Design) -> BTreeMap<String, String> {
    let mut sharing: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for part in design.parts(Family::SUBSYSTEM).chain(design.parts(Family::ZONE)) {
        sharing.entry(short_name(design, part)).or_default().push(design.part_name(part));
    }
    let titled = sharing.iter().flat_map(|(title, names)| {
        names
            .iter()
            .map(move |name| (name.to_string(), if names.len() == 1 { title } else { *name }.to_owned()))
    });
    titled.collect()
}

fn short_name(design: &Design, part: Part) -> String {
    let table = design.table(part);
    let label = table.text(Key::AuxLabel).or(table.text(Key::Label));
    let title = label.map_or_else(|| spoken(design.part_name(part)), str::to_owned);
    let is_rear = design.ballistics(part).is_some_and(|ballistics| ballistics.rear);
    if is_rear && !title.contains(REAR) { format!("{title} {REAR}") } else { title }
}

/// `GeneratorA` as "Gen A".
fn spoken(name: &str) -> String {
    let shorten =
        |(long, short)| Some(format!("{short} {}", name.strip_prefix(long)?.trim_start_matches('-')));
    let short =
        [("Generator", "Gen"), ("Condenser", "Loop"), ("Reservoir", "Tank")].into_iter().find_map(shorten);
    let spaced = short.as_deref().unwrap_or(name).trim_end().replace(['-', '_'], " ");
    let letters = spaced.chars().zip(" ".chars().chain(spaced.chars()));
    let starts_word = |letter: char, before: char| letter.is_uppercase() && before.is_lowercase();
    letters
        .flat_map(|(letter, before)| starts_word(letter, before).then_some(' ').into_iter().chain([letter]))
        .collect()
}
