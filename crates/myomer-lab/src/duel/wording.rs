//! A contest's result in order and in words.

use super::interval::clearly_wins;
use super::result::{DuelResult, Ending};
use crate::text::{counted, distinct, figure, namesakes};

impl DuelResult {
    /// The designs' places, best first. Those of a field come last.
    pub fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.designs.len()).collect();
        order.sort_by_key(|at| (*at >= self.challengers(), self.designs[*at].rank));
        order
    }

    /// How many designs are not of the field.
    pub(crate) fn challengers(&self) -> usize {
        self.designs.len().saturating_sub(self.options.field.unwrap_or(0))
    }

    /// The designs' names, each followed by its place in the contest if another has the same.
    pub fn labels(&self) -> Vec<String> {
        distinct(self.designs.iter().map(|standing| standing.name.as_str()))
    }

    /// A sentence for each design that shares its name and has a [`file`](super::Standing::file), which names it.
    #[doc(hidden)]
    pub fn namesakes(&self) -> Vec<String> {
        namesakes(self.designs.iter().map(|standing| (standing.name.as_str(), standing.file.as_deref())))
    }

    /// How many fights were played, and why no more, in a sentence.
    pub fn extent(&self) -> String {
        let Self { runs, draws, timeouts, .. } = self;
        let fights = counted(*runs, "fight");
        let (points, both_died) = (figure(100.0 * self.precision), draws.saturating_sub(*timeouts));
        let played = match self.ending {
            Ending::Unfinished => format!("Stopped early, after {fights}"),
            Ending::Precision => format!("{fights} reached a precision of ±{points} points"),
            Ending::Runs if self.options.precision.is_some() => {
                format!("The limit of {fights} came first, at a precision of ±{points} points")
            }
            Ending::Runs => fights,
        };
        match draws {
            0 => format!("{played}, with no draw."),
            _ if both_died == 0 => format!("{played}. Time ran out in {timeouts}."),
            _ if *timeouts == 0 => format!("{played}. Both mechs died in {both_died}."),
            _ => format!("{played}. Time ran out in {timeouts}, and both mechs died in {both_died}."),
        }
    }

    /// The outcome in a sentence.
    pub fn finding(&self) -> String {
        let (&[first, second, ..], 1..) = (self.ranking().as_slice(), self.runs) else {
            return "No fight was played.".into();
        };
        let (best, next, runs) = (&self.designs[first], &self.designs[second], self.runs);
        let labels = self.labels();
        let (leader, other) = (&labels[first], &labels[second]);
        let [rate, low, high] =
            [best.win_rate, best.interval[0], best.interval[1]].map(|it| figure(100.0 * it));
        let rate = format!("{rate}% of its fights (95% interval {low} to {high}%)");
        let (won, lost) = (best.wins, next.wins);
        let field = self.options.field.filter(|_| self.designs.len() > 2);
        let against = field.map_or(String::new(), |field| format!(" against a field of {field}"));
        match self.challengers() {
            _ if self.draws == runs => "Nobody wins: every fight was a draw.".into(),
            1 if field.is_some() => format!("{leader} wins {rate}{against}."),
            1 | 2 if field.is_none() && clearly_wins(won, lost) => {
                format!("{leader} beats {other} {won} to {lost}, and wins {rate}.")
            }
            1 | 2 if field.is_none() => {
                format!("{leader} against {other} is too close to call at {won} to {lost}: it wins {rate}.")
            }
            count if best.interval[0] > next.interval[1] => {
                format!("{leader} ranks first of {count}{against}, clear of {other}, and wins {rate}.")
            }
            count => {
                format!(
                    "{leader} ranks first of {count}{against}, too close to {other} to be sure, and wins {rate}."
                )
            }
        }
    }
}
