//! Numbers and lists as sentences have them.

use myomer::Design;
use myomer_formats::{import, refit};

/// About three significant figures, and no exponent.
pub(crate) fn figure(number: f64) -> String {
    let number = if number.abs() < 0.005 { 0.0 } else { number };
    let decimals = match number.abs() {
        size if size >= 99.95 || size == 0.0 => 0,
        size if size >= 9.995 => 1,
        _ => 2,
    };
    format!("{:.decimals$}", number)
}

/// A whole percentage, which is 0 or 100 only where the share is exactly that.
pub(crate) fn percent(share: f64) -> String {
    match 100.0 * share + 0.0 {
        points if points > 0.0 && points <= 0.5 => "<1%".into(),
        points if (99.5..100.0).contains(&points) => ">99%".into(),
        points => format!("{points:.0}%"),
    }
}

pub(crate) fn signed(number: f64) -> String {
    format!("{}{}", if number >= 0.005 { "+" } else { "" }, figure(number))
}

/// "1 fight", "2 fights".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "one heat sink", "two heat sinks", "12 heat sinks".
pub(crate) fn in_words(count: u32, noun: &str) -> String {
    const NUMBERS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = NUMBERS.get(count as usize).map_or(count.to_string(), |word| (*word).to_owned());
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and c"; past five, the rest are counted.
pub(crate) fn list<S: AsRef<str>>(items: &[S]) -> String {
    let mut items: Vec<String> = items.iter().map(|item| item.as_ref().to_owned()).collect();
    if items.len() > 5 {
        let rest = items.split_off(4).len();
        items.push(format!("{rest} more"));
    }
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The names, each followed by its place in the list if another has the same.
pub fn distinct<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Vec<String> {
    let mut counts = std::collections::BTreeMap::<&str, usize>::new();
    names.clone().for_each(|name| *counts.entry(name).or_default() += 1);
    let label =
        |(name, place)| if counts[name] > 1 { format!("{name} ({place})") } else { str::to_owned(name) };
    names.zip(1_usize..).map(label).collect()
}

/// Says which file each of the designs that share a name is, as in "Black Hawk (2) is tuned.toml."
pub fn namesakes<'a>(designs: impl Iterator<Item = (&'a str, Option<&'a str>)> + Clone) -> Vec<String> {
    let labels = distinct(designs.clone().map(|(name, _)| name));
    let shared = labels.into_iter().zip(designs).filter(|(label, (name, _))| label != name);
    shared.filter_map(|(label, (_, file))| Some(format!("{label} is {}.", file?))).collect()
}

/// What a reader should know of each design: what it lost on import, which rules it breaks, and whether its conversion
/// is an older one. Where many designs have one of those, a single line counts them.
pub fn caveats<'a>(designs: impl Iterator<Item = &'a Design> + Clone) -> Vec<String> {
    const MOST_LISTED: usize = 8;
    const UPDATE: &str =
        "an older conversion, which `myomer refit --update` brings up to date with any edits";
    let labels = distinct(designs.clone().map(Design::name));
    let list = |of_one: &dyn Fn(&Design) -> Option<String>, of_many: &str| {
        let lines = labels
            .iter()
            .zip(designs.clone())
            .filter_map(|(label, it)| Some(format!("{label} {}.", of_one(it)?)));
        match lines.collect::<Vec<_>>() {
            lines if lines.len() <= MOST_LISTED => lines,
            lines => vec![format!("{} designs {of_many}.", lines.len())],
        }
    };
    [
        list(&import::losses, "lost something on import, which `myomer show` names"),
        list(
            &|it| Some(format!("is illegal: {}", refit::illegality(it)?)),
            "are illegal, and `myomer refit` says why",
        ),
        list(&|it| refit::is_outdated(it).then(|| format!("has {UPDATE}")), &format!("have {UPDATE}")),
    ]
    .concat()
}

/// A design's label in a table.
pub(crate) fn marked(label: &str, illegal: &Option<String>) -> String {
    if illegal.is_some() { format!("{label} (illegal)") } else { label.to_owned() }
}
