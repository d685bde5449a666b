//! Finds and orders rows.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::item::{BadFile, Item};
use super::reading::Library;
use super::row::Row;
use crate::owner::Owner;
use crate::refusal::{Reason, Refusal};
use crate::searchable::{Searchable, is_number};

pub(super) const MOST_BAD_FILES_TOLD: usize = 100;
const PAGE_ROWS: usize = 60;
const LONGEST_QUERY: usize = 200;
const TON_WORDS: [&str; 5] = ["t", "ton", "tons", "tonne", "tonnes"];

#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Query {
    /// Words that must all be found, and conditions such as `tons>=60`.
    text: String,
    sort: Sort,
    descending: bool,
    /// Only the asker's own files and drafts.
    mine: bool,
    offset: usize,
}

/// One page of a search.
#[derive(Serialize, TS)]
pub struct Found {
    rows: Vec<Row>,
    matches: usize,
    designs: usize,
    /// Files and ratings that are still being worked on.
    unread: usize,
    unrated: usize,
    bad_count: usize,
    /// The first so many.
    bad_files: Vec<BadFile>,
}

#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Sort {
    #[default]
    Name,
    Tons,
    Speed,
    Weapons,
    Rating,
}

const FIELDS: [(&str, Sort); 4] =
    [("tons", Sort::Tons), ("speed", Sort::Speed), ("weapons", Sort::Weapons), ("rating", Sort::Rating)];
const COMPARISONS: [(char, Ordering); 3] =
    [('<', Ordering::Less), ('=', Ordering::Equal), ('>', Ordering::Greater)];

/// Each word is as `Searchable::word` gives it.
enum Term {
    Word(String),
    /// `8t` is a mass, or the end of AWS-8T.
    Tons(f64, String),
    /// `ac 2`: the word and the number together, unless the number is in the design's name.
    Numbered {
        joined: String,
        number: String,
    },
    /// The ways in which the field may compare with the number.
    Bound(Sort, Vec<Ordering>, f64),
}

impl Library {
    pub(crate) fn search(&self, asker: Owner, query: &Query) -> Result<Found, Refusal> {
        let terms = query.terms()?;
        let index = self.fresh_index();
        let offered = index.items.values().filter(|item| !query.mine || item.row.owner == Some(asker));
        let mut found: Vec<_> =
            offered.filter(|item| terms.iter().all(|term| term.is_met_by(item))).collect();
        found.sort_by(|one, other| query.order(one, other));
        let bad = index.bad_files.iter().filter(|(home, _)| home.owner().is_none_or(|owner| owner == asker));
        Ok(Found {
            rows: found.iter().skip(query.offset).take(PAGE_ROWS).map(|item| item.row.clone()).collect(),
            matches: found.len(),
            designs: index.items.len(),
            unread: index.unread(),
            unrated: index.items.values().filter(|item| item.row.summary.rating.is_none()).count(),
            bad_count: bad.clone().count(),
            bad_files: bad.take(MOST_BAD_FILES_TOLD).map(|(_, bad)| bad.clone()).collect(),
        })
    }
}

impl Sort {
    fn number(self, item: &Item) -> Option<f64> {
        let summary = &item.row.summary;
        match self {
            Self::Name => Some(0.0),
            Self::Tons => Some(summary.tons),
            Self::Speed => Some(summary.speed),
            Self::Weapons => Some(summary.weapon_count as f64),
            Self::Rating => summary.rating,
        }
    }
}

impl Term {
    fn parse(word: &str, before: Option<&Self>) -> Result<Self, Refusal> {
        let folded = Searchable::word(word);
        if let Some(tons) = TON_WORDS.iter().find_map(|unit| word.strip_suffix(unit)?.parse::<u16>().ok()) {
            return Ok(Self::Tons(tons.into(), folded));
        }
        let Some((name, rest)) = word.split_once(COMPARISONS.map(|(mark, _)| mark)) else {
            return Ok(match before {
                Some(Self::Word(before)) if is_number(word) && !is_number(before) => {
                    Self::Numbered { joined: Searchable::word(&format!("{before} {word}")), number: folded }
                }
                _ => Self::Word(folded),
            });
        };
        let field = FIELDS.iter().find(|(known, _)| *known == name).map(|(_, field)| *field);
        let allowed = COMPARISONS.iter().filter(|(mark, _)| word.contains(*mark)).map(|(_, order)| *order);
        match field.zip(rest.trim_start_matches('=').trim_end_matches('t').parse().ok()) {
            Some((field, bound)) => Ok(Self::Bound(field, allowed.collect(), bound)),
            None => Err(Reason::Invalid.because(format!(
                "`{word}` is no condition; compare tons, speed, weapons or rating, as in tons>=60"
            ))),
        }
    }

    fn is_met_by(&self, item: &Item) -> bool {
        match self {
            Self::Word(word) => item.text.has(word),
            Self::Tons(tons, word) => item.row.summary.tons == *tons || item.name.has(word),
            Self::Numbered { joined, number } => item.text.has(joined) || item.name.has(number),
            Self::Bound(field, allowed, bound) => {
                field.number(item).is_some_and(|number| allowed.contains(&number.total_cmp(bound)))
            }
        }
    }
}

impl Query {
    fn terms(&self) -> Result<Vec<Term>, Refusal> {
        if self.text.chars().count() > LONGEST_QUERY {
            return Err(Reason::Limit.because(format!("a search has at most {LONGEST_QUERY} characters")));
        }
        let spaced = self.text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let close_up = |text: String, (mark, _): &(char, _)| {
            text.replace(&format!(" {mark}"), &mark.to_string())
                .replace(&format!("{mark} "), &mark.to_string())
        };
        let text = COMPARISONS.iter().fold(spaced, close_up);
        let (mut words, mut terms) = (text.split_whitespace().peekable(), Vec::new());
        while let Some(word) = words.next() {
            let ends_in_digit = word.ends_with(|letter: char| letter.is_ascii_digit());
            let unit = words.next_if(|next| ends_in_digit && TON_WORDS.contains(next)).map_or("", |_| "t");
            terms.push(Term::parse(&format!("{word}{unit}"), terms.last())?);
        }
        Ok(terms)
    }

    /// What is not yet rated goes last, either way.
    fn order(&self, one: &Item, other: &Item) -> Ordering {
        let directed = |order: Ordering| if self.descending { order.reverse() } else { order };
        let by_name = (&one.name, one.row.is_draft).cmp(&(&other.name, other.row.is_draft));
        match (self.sort, self.sort.number(one), self.sort.number(other)) {
            (Sort::Name, ..) => directed(by_name),
            (_, Some(first), Some(second)) => directed(first.total_cmp(&second)).then(by_name),
            (_, first, second) => second.is_some().cmp(&first.is_some()).then(by_name),
        }
    }
}
