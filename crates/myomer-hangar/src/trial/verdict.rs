//! What a duel or a tuning came to, for the page.

use myomer_lab::{Contest, DuelResult, Standing, Tuning};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
pub(super) struct Verdict {
    finding: String,
    /// How many fights there were, and how many were drawn.
    extent: Option<String>,
    /// The design and its rival; none if no fight was played.
    sides: Vec<Side>,
    draws: u64,
    /// What a tuning would change. There are none if it found nothing.
    changes: Vec<String>,
    fights: Vec<Pick>,
}

#[derive(Clone, Serialize, Deserialize, TS)]
struct Side {
    name: String,
    /// The construction rules that it breaks.
    illegal: Option<String>,
    wins: u64,
    /// Each of an average fight.
    damage: f64,
    shutdowns: f64,
}

/// A fight that is worth watching.
#[derive(Clone, Serialize, Deserialize, TS)]
struct Pick {
    seed: u64,
    words: String,
    seconds: Option<f64>,
}

impl Verdict {
    pub(super) fn of_duel(contest: &Contest, result: &DuelResult) -> Self {
        let sides = result.designs.iter().zip(contest.designs()).map(|(standing, design)| Side {
            name: design.name().to_owned(),
            illegal: myomer_formats::refit::illegality(design),
            wins: standing.wins,
            damage: standing.damage,
            shutdowns: standing.shutdowns,
        });
        let mut fights: Vec<_> = result.designs.iter().zip(["win", "loss"]).flat_map(picks).collect();
        if fights.is_empty() && result.runs > 0 {
            fights.push(Pick { seed: contest.fight(0).seed, words: "A draw".to_owned(), seconds: None });
        }
        Self {
            finding: result.finding(),
            extent: Some(result.extent()),
            sides: sides.filter(|_| result.runs > 0).collect(),
            draws: result.draws,
            changes: Vec::new(),
            fights,
        }
    }

    pub(super) fn of_tuning(
        tuning: &Tuning,
        closing: Option<&Contest>,
        title: &dyn Fn(&str) -> String,
    ) -> Self {
        let duel = closing.zip(tuning.duel.as_ref()).map(|(contest, result)| Self::of_duel(contest, result));
        let rewirings = tuning.changes.iter().map(|change| change.told(title));
        Self {
            finding: tuning.finding_against("the untuned design"),
            changes: tuning.trades.iter().cloned().chain(rewirings).collect(),
            ..duel.unwrap_or_default()
        }
    }
}

fn picks((standing, outcome): (&Standing, &str)) -> Vec<Pick> {
    let Some(times) = &standing.time_to_kill else { return Vec::new() };
    let pick =
        |word, seed, seconds| Pick { seed, words: format!("{word} {outcome}"), seconds: Some(seconds) };
    let mut both = vec![
        pick("Quickest", times.quickest_seed, times.quickest),
        pick("Longest", times.slowest_seed, times.slowest),
    ];
    both.dedup_by_key(|pick| pick.seed);
    both
}
