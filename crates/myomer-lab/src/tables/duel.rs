//! The tables of `duel`.

use super::Table;
use crate::DuelResult;
use crate::text::{counted, figure, marked, percent};

/// The designs of a contest, best first.
pub fn standings(result: &DuelResult) -> Table {
    let labels = result.labels();
    let rows = result.ranking().into_iter().map(|at| {
        let standing = &result.designs[at];
        let [rate, low, high] =
            [standing.win_rate, standing.interval[0], standing.interval[1]].map(|it| 100.0 * it);
        [
            if at < result.challengers() { standing.rank.to_string() } else { "field".into() },
            marked(&labels[at], &standing.illegal),
            standing.wins.to_string(),
            standing.losses.to_string(),
            standing.draws.to_string(),
            format!("{rate:.1}%"),
            format!("{low:.1} to {high:.1}%"),
            standing.time_to_kill.as_ref().map_or("-".into(), |times| times.median.to_string()),
            figure(standing.damage),
            figure(standing.shutdowns),
            figure(standing.jams),
        ]
    });
    let headings = [
        ">#",
        "design",
        ">won",
        ">lost",
        ">drawn",
        ">win rate",
        ">95% interval",
        ">kill (s)",
        ">damage",
        ">shutdowns",
        ">jams",
    ];
    Table::new(headings, rows)
}

/// How to read [`standings`].
pub const STANDINGS_KEY: &str =
    "Kill is the median length of its wins. Damage, shutdowns and jams are means for one fight.";

/// The commonest ways in which each design of a contest died, and a row for the rest, so that they add up.
pub fn deaths(result: &DuelResult) -> Table {
    const MOST_WAYS: usize = 5;
    let (labels, mut rows) = (result.labels(), Vec::new());
    for at in result.ranking() {
        let deaths = &result.designs[at].deaths;
        let all: u64 = deaths.iter().map(|death| death.count).sum();
        let mut add = |part: String, cause: String, count: u64| {
            rows.push([
                labels[at].clone(),
                part,
                cause,
                count.to_string(),
                percent(count as f64 / all as f64),
            ]);
        };
        let (common, rest) =
            deaths.split_at(if deaths.len() > MOST_WAYS + 1 { MOST_WAYS } else { deaths.len() });
        common.iter().for_each(|death| add(death.part.clone(), death.cause.to_string(), death.count));
        if !rest.is_empty() {
            add(counted(rest.len() as u64, "other way"), "-".into(), rest.iter().map(|it| it.count).sum());
        }
    }
    Table::new(["design", "died of losing", "to", ">times", ">share"], rows)
}

/// Each design's wins against each other's, best first.
pub fn head_to_head(result: &DuelResult) -> Table {
    let (order, labels) = (result.ranking(), result.labels());
    let cell = |own: usize, other: usize| {
        let pair = result.pairs.iter().find(|pair| pair.designs == [own.min(other), own.max(other)]);
        let side = usize::from(own > other);
        pair.map_or("-".into(), |pair| format!("{}:{}", pair.wins[side], pair.wins[1 - side]))
    };
    let row = |(own, letter): (&usize, char)| {
        [format!("{letter}: {}", labels[*own])]
            .into_iter()
            .chain(order.iter().map(|other| cell(*own, *other)))
            .collect()
    };
    let columns = order.iter().zip('A'..='Z').map(|(_, letter)| format!(">{letter}"));
    Table {
        headings: ["won:lost against".to_owned()].into_iter().chain(columns).collect(),
        rows: order.iter().zip('A'..='Z').map(row).collect(),
    }
}

/// The quickest and the slowest win of each design, with the seeds that play them again.
pub fn notable_fights(result: &DuelResult) -> Table {
    let (labels, mut rows) = (result.labels(), Vec::new());
    for at in result.ranking() {
        let Some(times) = &result.designs[at].time_to_kill else { continue };
        let mut add = |what: &str, against: usize, time: f64, seed: u64| {
            rows.push([
                labels[at].clone(),
                what.into(),
                labels[against].clone(),
                figure(time),
                seed.to_string(),
            ]);
        };
        add("quickest", times.quickest_against, times.quickest, times.quickest_seed);
        add("slowest", times.slowest_against, times.slowest, times.slowest_seed);
    }
    Table::new(["design", "win", "against", ">seconds", ">--fight"], rows)
}
