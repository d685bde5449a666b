//! Results as rows of text, which the command line and the reports both show.

mod duel;
mod lab;
mod ranking;
mod run;
mod tune;

pub use duel::*;
pub use lab::*;
pub use ranking::{Ranking, Sort};
pub use run::*;
pub use tune::*;

use crate::text::figure;
pub use crate::text::{caveats, distinct, namesakes};

/// Rows of text under headings. A heading that starts with `>` has a column of numbers.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The headings.
    pub headings: Vec<String>,
    /// The rows.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new<const N: usize>(
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self {
            headings: headings.map(str::to_owned).to_vec(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }
}

fn or(number: Option<f64>, otherwise: &str) -> String {
    number.map_or(otherwise.into(), figure)
}
