//! What tuning came to, and that in words.

use myomer::Design;
use serde::{Deserialize, Serialize};

use super::changes::Change;
use super::judge::Marks;
use super::options::{Aim, TuneOptions};
use crate::DuelResult;
use crate::duel::clearly_wins;
use crate::text::{counted, figure, percent};

/// What tuning came to. Its name is the user's text: escape it where it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuning {
    /// The design's name.
    pub name: String,
    /// Whether a better design was found. If not, there are no changes and no trades.
    pub improved: bool,
    /// The closing duel, with the tuned design first and the original second; none if nothing was changed.
    #[serde(default)]
    pub duel: Option<DuelResult>,
    /// The fights won and lost by a wiring that raised the aim, and was turned down for losing the closing duel.
    #[serde(default)]
    pub lost_duel: Option<[u64; 2]>,
    /// The design as it was given.
    pub before: Marks,
    /// The design with every change.
    pub after: Marks,
    /// The trades of a refit, each worded for a record sheet. They are made before the changes.
    #[serde(default)]
    pub trades: Vec<String>,
    /// The changes of wiring. Under every aim but wins, their gains add up to the whole gain.
    pub changes: Vec<Change>,
    /// The wirings and trades that the search tried.
    pub trials: u64,
    /// The fights that were played, in the search and after it.
    #[serde(default)]
    pub fights: u64,
    /// How many designs it was tuned against; 0 for the original alone.
    #[serde(default)]
    pub opponents: usize,
    /// False if it was cancelled.
    pub finished: bool,
    /// What was asked for.
    pub options: TuneOptions,
}

impl Tuning {
    /// A finished search that tried nothing.
    pub(super) fn new(design: &Design, marks: Marks, options: &TuneOptions) -> Self {
        Self {
            name: design.name().to_owned(),
            improved: false,
            duel: None,
            lost_duel: None,
            before: marks,
            after: marks,
            trades: Vec::new(),
            changes: Vec::new(),
            trials: 0,
            fights: 0,
            opponents: 0,
            finished: true,
            options: options.clone(),
        }
    }

    /// The outcome in a few sentences: first how the closing duel went, then what was changed.
    pub fn finding(&self) -> String {
        self.finding_against("the original")
    }

    /// [`finding`](Self::finding), with these words for the design as it was given.
    pub fn finding_against(&self, original: &str) -> String {
        if !self.improved {
            return self.nothing_found(original);
        }
        let gain = if self.options.aim == Aim::Wins {
            self.gain_in_fights(original)
        } else {
            self.gain_on_the_stand()
        };
        let Some(&[won, lost]) = self.duel.as_ref().map(|duel| duel.wins.as_slice()) else {
            return format!("{}: {gain}", self.name);
        };
        let (verdict, advice) = match () {
            _ if clearly_wins(won, lost) => ("beats", String::new()),
            _ if clearly_wins(lost, won) => {
                ("loses to", format!(" For fights, keep {original}, or tune with the aim `wins`."))
            }
            _ => ("is no clear gain against", String::new()),
        };
        let mut letters = gain.chars();
        let gain: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        format!("The tuned {} {verdict} {original}, {won} to {lost}. {gain}{advice}", self.name)
    }

    fn nothing_found(&self, original: &str) -> String {
        let Self { name, trials, fights, .. } = self;
        let (aim, from) = (self.options.aim, figure(self.before.aim));
        if let Some([won, lost]) = self.lost_duel {
            let aim = aim.meaning();
            return format!(
                "{name} is left as it is: the wiring that raises {aim} most loses to {original}, {won} to {lost}. \
                 For fights, tune with the aim `wins`."
            );
        }
        let sought = if self.options.refit { "trade or wiring" } else { "wiring" };
        let why = match aim {
            _ if *trials == 0 && self.finished => {
                ": it has no valve, gear, loop or generator to choose".into()
            }
            Aim::Wins if !self.finished => " before the search was stopped".into(),
            Aim::Wins => {
                format!(" in {trials} trials and {fights} fights: none clearly wins more than {original}")
            }
            Aim::Sustained | Aim::FirstMinute | Aim::Burst | Aim::Endurance => {
                format!(" in {trials} trials: {} stays at {from} {}", aim.meaning(), aim.unit())
            }
        };
        format!("No better {sought} was found for {name}{why}.")
    }

    fn gain_on_the_stand(&self) -> String {
        let (meaning, unit) = (self.options.aim.meaning(), self.options.aim.unit());
        let (before, after) = (self.before.aim, self.after.aim);
        let rise =
            if before > 0.0 { format!(" by {:.0}%,", 100.0 * (after / before - 1.0)) } else { String::new() };
        let changes = match self.changes.len() {
            1 => "one change raises".into(),
            count => format!("{count} changes raise"),
        };
        format!("{changes} {meaning}{rise} from {} to {} {unit}.", figure(before), figure(after))
    }

    fn gain_in_fights(&self, original: &str) -> String {
        let rewiring = (!self.changes.is_empty())
            .then(|| format!("make {} to the wiring", counted(self.changes.len() as u64, "change")));
        let steps = self.trades.iter().cloned().chain(rewiring).collect::<Vec<_>>().join("; then ");
        let [before, after] = [self.before.aim, self.after.aim].map(|points| percent(points / 100.0));
        match self.opponents {
            0 => format!("{steps}: wins {after} on fresh seeds."),
            count => {
                let field = counted(count as u64, "design");
                format!(
                    "{steps}: wins {after} against {field} on fresh seeds, where {original} wins {before}."
                )
            }
        }
    }
}
