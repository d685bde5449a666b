//! The tables of `tune`.

use super::{Table, or};
use crate::text::{figure, percent, signed};
use crate::{Aim, HeatFit, Marks, Tuning};

/// The changes of a tuning.
pub fn changes(tuning: &Tuning) -> Table {
    let rows = tuning.changes.iter().map(|change| {
        let [from, to] = change.ends(&str::to_owned);
        [
            change.part.clone(),
            change.key.key().to_string(),
            from,
            to,
            signed(change.gain),
            change.worth.map_or("-".into(), signed),
            change.keeps.clone().unwrap_or_default(),
        ]
    });
    Table::new(["part", "key", "from", "to", ">gain", ">worth", "also keeps"], rows)
}

/// How to read [`changes`].
pub fn changes_key(tuning: &Tuning) -> String {
    let unit = if tuning.options.aim == Aim::Wins { "\nBoth are in points of rating." } else { "" };
    format!("Gain is what a change adds to those above it. Worth is what undoing it alone would lose.{unit}")
}

/// A design's marks before and after tuning.
pub fn marks(tuning: &Tuning) -> Table {
    let row =
        |name: &str, cell: fn(&Marks) -> String| [name.to_owned(), cell(&tuning.before), cell(&tuning.after)];
    let rows = [
        row("rating", |it| figure(it.rating)),
        row("sustained, damage/s", |it| figure(it.sustained_dps)),
        row("first minute, damage/s", |it| figure(it.first_minute_dps)),
        row(&format!("first {} s, damage/s", tuning.options.lab.settle), |it| figure(it.lead_in_dps)),
        row("burst, damage/s", |it| figure(it.burst_dps)),
        row("time to overheat, s", |it| or(it.time_to_overheat, "never")),
        row("sensor or myomers out, s", |it| figure(it.outage)),
        row("mean radar", |it| percent(it.radar)),
        row("mean myomer output", |it| percent(it.mobility)),
        row("would cook off", |it| if it.cooks_off { "yes" } else { "no" }.into()),
    ];
    Table::new(["", ">before", ">after"], rows)
}

/// The trades of a refit, in the order in which they are made.
pub fn trades(tuning: &Tuning) -> Table {
    Table::new(["on the record sheet"], tuning.trades.iter().map(|trade| [trade.clone()]))
}

/// The figures that a fit of the heat scaled.
pub fn heat_changes(fit: &HeatFit) -> Table {
    let rows = fit
        .changes
        .iter()
        .map(|it| [it.part.clone(), it.key.clone(), it.from.to_string(), it.to.to_string()]);
    Table::new(["part", "key", ">from", ">to"], rows)
}
