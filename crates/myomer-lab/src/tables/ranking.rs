//! Designs in order of one figure: the order, its headline and its table.

use std::cmp::Ordering;
use std::str::FromStr;

use myomer::UnknownName;

use super::{Table, distinct, or};
use crate::Analysis;
use crate::text::{figure, marked, percent};

/// A figure to rank by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort(&'static Measure);

#[derive(Debug)]
struct Measure {
    name: &'static str,
    /// None stands for a time that never comes.
    read: fn(&Analysis) -> Option<f64>,
    is_less_better: bool,
    /// What the best design has, as in "Atlas has the highest rating".
    boast: &'static str,
    unit: &'static str,
}

impl PartialEq for Measure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Measure {}

const fn most(name: &'static str, read: fn(&Analysis) -> Option<f64>, words: [&'static str; 2]) -> Measure {
    Measure { name, read, is_less_better: false, boast: words[0], unit: words[1] }
}

const fn least(name: &'static str, read: fn(&Analysis) -> Option<f64>, words: [&'static str; 2]) -> Measure {
    Measure { is_less_better: true, ..most(name, read, words) }
}

#[rustfmt::skip]
const MEASURES: &[Measure] = &[
    most("rating", |it| Some(it.strength.rating), ["the highest rating", ""]),
    most("fight", |it| Some(it.strength.fight_dps), ["the most damage that counts in a fight", " a second"]),
    most("toughness", |it| Some(it.strength.toughness), ["the most toughness", ""]),
    most("sustained", |it| Some(it.figures.sustained_dps), ["the most sustained damage", " a second"]),
    most("burst", |it| Some(it.figures.burst_dps), ["the most burst damage", " a second"]),
    most("alpha", |it| Some(it.figures.alpha_damage), ["the most alpha damage", ""]),
    most("first-minute", |it| Some(it.figures.first_minute_dps), ["the most damage in the first minute", " a second"]),
    most("overheat", |it| it.figures.time_to_overheat, ["the longest time to overheat", " s"]),
    least("cool", |it| it.figures.time_to_cool, ["the shortest time to cool", " s"]),
    most("ammo", |it| it.figures.ammo_seconds, ["the longest time to run out of ammo", " s"]),
    least("jam", |it| Some(100.0 * it.figures.jam_risk), ["the least risk of a jam in the first minute", "%"]),
];

impl Sort {
    /// The default.
    pub const RATING: Self = Self(&MEASURES[0]);

    /// Every figure's name.
    pub fn names() -> impl Iterator<Item = &'static str> {
        MEASURES.iter().map(|measure| measure.name)
    }

    /// The better design comes first, and the rating breaks a tie.
    pub fn compare(self, one: &Analysis, other: &Analysis) -> Ordering {
        let [a, b] = [one, other].map(|it| (self.0.read)(it).unwrap_or(f64::INFINITY));
        let order = if self.0.is_less_better { a.total_cmp(&b) } else { b.total_cmp(&a) };
        order.then(other.strength.rating.total_cmp(&one.strength.rating))
    }

    fn spell(self, analysis: &Analysis) -> String {
        (self.0.read)(analysis).map_or("never".into(), |value| figure(value) + self.0.unit)
    }
}

impl FromStr for Sort {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let found = MEASURES.iter().find(|measure| measure.name == word);
        found.map(Self).ok_or_else(|| UnknownName::new(word, Self::names()))
    }
}

/// How the designs that are shown were chosen.
#[derive(Clone, Copy, Debug)]
pub struct Ranking {
    /// The figure.
    pub by: Sort,
    /// How many designs were ranked, of which the best may be all that is shown.
    pub among: usize,
}

impl Ranking {
    /// Which of these designs is best, and how many were cut.
    pub fn finding(&self, shown: &[&Analysis]) -> String {
        let names = distinct(shown.iter().map(|analysis| analysis.name.as_str()));
        let mut order: Vec<_> = names.iter().zip(shown).collect();
        order.sort_by(|one, other| self.by.compare(one.1, other.1));
        let mut spelled = order.iter().map(|(name, analysis)| (name, self.by.spell(analysis)));
        let (Some((best, value)), boast, among) = (spelled.next(), self.by.0.boast, self.among) else {
            return "There is no design to rank.".into();
        };
        let headline = match spelled.next() {
            Some((next, same)) if same == value => {
                format!("Of {among} designs, {best} and {next} share {boast}: {value}.")
            }
            Some((next, less)) => {
                format!("Of {among} designs, {best} has {boast}: {value}, against {less} for {next}.")
            }
            None if among == 1 => format!("{best} is the only design, and so has {boast}: {value}."),
            None => format!("Of {among} designs, {best} has {boast}: {value}."),
        };
        match among.saturating_sub(shown.len()) {
            0 => headline,
            cut => format!("{headline} This is the top {} of {among}, and leaves out {cut}.", shown.len()),
        }
    }

    /// A row for each design, in the order given.
    pub fn table(&self, shown: &[&Analysis]) -> Table {
        type Column = (&'static str, fn(&Analysis) -> String);
        let mut columns: Vec<Column> = vec![
            (">rating", |it| figure(it.strength.rating)),
            (">in a fight", |it| figure(it.strength.fight_dps)),
            (">toughness", |it| figure(it.strength.toughness)),
            (">sustained", |it| figure(it.figures.sustained_dps)),
            (">burst", |it| figure(it.figures.burst_dps)),
            (">alpha", |it| figure(it.figures.alpha_damage)),
            (">overheat (s)", |it| or(it.figures.time_to_overheat, "never")),
            (">cool (s)", |it| or(it.figures.time_to_cool, "never")),
            (">ammo (s)", |it| or(it.figures.ammo_seconds, "-")),
            (">jam", |it| percent(it.figures.jam_risk)),
            ("bottleneck", |it| it.bottleneck.label()),
        ];
        if "first-minute".parse() == Ok(self.by) {
            columns.insert(0, (">first minute", |it| figure(it.figures.first_minute_dps)));
        }
        let names = distinct(shown.iter().map(|analysis| analysis.name.as_str()));
        let rows = names.into_iter().zip(shown).zip(1_usize..).map(|((name, analysis), rank)| {
            [rank.to_string(), marked(&name, &analysis.illegal)]
                .into_iter()
                .chain(columns.iter().map(|(_, cell)| cell(analysis)))
                .collect()
        });
        let headings = [">#", "design"].into_iter().chain(columns.iter().map(|(heading, _)| *heading));
        Table { headings: headings.map(str::to_owned).collect(), rows: rows.collect() }
    }
}
