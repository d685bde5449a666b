//! A run's summary, for a pilot to read.

mod mech;
mod story;

use std::fmt;

use myomer_arena::Summary;
use myomer_lab::tables;

use crate::table::TextTable;
use crate::terminal::printable;

/// A larger fight gets the scoreboard alone.
const MOST_IN_DETAIL: usize = 8;

pub(crate) struct Readable<'a>(pub(crate) &'a Summary);

impl fmt::Display for Readable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let summary = self.0;
        let time = clock(myomer::seconds(summary.ticks));
        let is_fight = summary.mechs.iter().any(|mech| mech.team != summary.mechs[0].team);
        match &summary.winner {
            _ if summary.passed == Some(true) => writeln!(f, "Passed after {time}.")?,
            _ if summary.passed == Some(false) => writeln!(f, "Failed after {time}.")?,
            Some(team) => writeln!(f, "{} wins after {time}.", printable(team))?,
            None if !summary.finished => writeln!(f, "Stopped after {time}.")?,
            None if is_fight => writeln!(f, "No winner after {time}.")?,
            None => writeln!(f, "Ran for {time}.")?,
        }
        summary.why.iter().try_for_each(|why| writeln!(f, "{}", printable(why)))?;
        if !summary.objectives.is_empty() {
            write!(f, "\n{}", objectives(summary))?;
        }
        let teams = tables::teams(summary);
        if !teams.rows.is_empty() {
            write!(f, "\n{}", TextTable::from(&teams))?;
        }
        if summary.mechs.len() > 1 {
            write!(f, "\n{}", scoreboard(summary))?;
        }
        if summary.mechs.len() <= MOST_IN_DETAIL {
            summary.mechs.iter().try_for_each(|each| mech::describe(f, each, summary.mechs.len() > 1))?;
        } else {
            writeln!(f, "\n--json has each mech's weapons, heat and coolant.")?;
        }
        writeln!(f, "\nSeed {}, {} ticks, digest {}", summary.seed, summary.ticks, summary.digest)
    }
}

fn objectives(summary: &Summary) -> TextTable {
    let mut table = TextTable::new(&["objective", "result", ">at"]);
    for objective in &summary.objectives {
        let at = objective.seconds.map(clock).unwrap_or_default();
        table.row([objective.title.clone(), objective.result.name().to_owned(), at]);
    }
    table
}

fn scoreboard(summary: &Summary) -> TextTable {
    let mut table = TextTable::new(&[
        "mech", "team", "design", ">points", ">kills", ">deaths", ">dealt", ">taken", "state",
    ]);
    let mut ranked: Vec<_> = summary.mechs.iter().collect();
    ranked.sort_by(|one, other| other.score.points.total_cmp(&one.score.points));
    for mech in ranked {
        let score = mech.score;
        let figures =
            [score.points, score.kills.into(), score.deaths.into(), score.damage_dealt, score.damage_taken];
        let state = if mech.alive { "alive" } else { "killed" };
        let names = [&mech.name, &mech.team, &mech.design].map(String::clone);
        table.row(
            names.into_iter().chain(figures.map(|figure| format!("{figure:.0}"))).chain([state.to_owned()]),
        );
    }
    table
}

/// "1:05.3"
fn clock(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    format!("{}:{:02}.{}", tenths / 600, tenths % 600 / 10, tenths % 10)
}
