//! Tuning for wins. The rating proposes designs, fights pick among them, and fresh fights confirm the pick.

mod rewirings;
mod ring;
mod trades;

use myomer::Design;
use myomer_formats::refit::{self, RecordSheet};

use super::judge::{Marks, measure};
use super::options::TuneOptions;
use super::result::Tuning;
use super::wiring::Board;
use crate::duel::wilson;
use crate::job::Meter;
use crate::{Contest, Error};
use ring::{Record, Ring};

/// A round builds on the winner of the one before. There are at most so many of trades, and as many of wirings.
const ROUNDS: u64 = 2;
/// Standard errors by which a design must lead the original against a field: a chance of one in forty if it is no better.
const CONFIRMED: f64 = 1.96;
/// A design that was tuned against a field must surely win this share of its decided fights with the original.
const HOLDS_ITS_OWN: f64 = 0.47;

/// The search so far.
struct Search<'a> {
    options: &'a TuneOptions,
    meter: &'a Meter<'a>,
    ring: Ring<'a>,
    best: Design,
    /// The best design's, in the search's own fights. It flatters, since that is why the design was picked.
    record: Record,
    has_gained: bool,
    tuning: Tuning,
}

pub(super) fn tune(
    original: &Design,
    field: &[Design],
    options: &TuneOptions,
    meter: &Meter,
) -> Result<(Design, Tuning), Error> {
    if options.refit {
        RecordSheet::of(original).map_err(|error| Error::BadDesign(no_sheet(original, &error)))?;
        // Every trade would bring the new conversion with it, and be credited with that.
        if refit::is_outdated(original) {
            let cure = "has an older conversion; bring it up to date first, with `myomer refit --update`";
            return Err(Error::BadDesign(format!("{} {cure}", original.name())));
        }
    }
    let opponents = if field.is_empty() { std::slice::from_ref(original) } else { field };
    let ring = Ring::new(opponents, options.search_terms(), meter);
    let record = match field {
        [] => Record::EVEN,
        _ => ring.play(&[original], 0..Ring::longest_record(options.trials))[0],
    };
    let before = Marks { aim: 100.0 * record.share(), ..measure(original, options, true) };
    let unchanged = Tuning { opponents: field.len(), ..Tuning::new(original, before, options) };
    let mut search = Search {
        options,
        meter,
        ring,
        best: original.clone(),
        record,
        has_gained: false,
        tuning: unchanged.clone(),
    };
    if options.refit {
        search.refit();
    }
    search.rewire();

    let Search { best, mut tuning, ring, has_gained, .. } = search;
    tuning.fights = ring.fights_played();
    let is_confirmed = has_gained && confirm(&best, original, field, &mut tuning, meter)?;
    let (trials, fights, finished) = (tuning.trials, tuning.fights, !meter.is_cancelled());
    Ok(if is_confirmed && finished {
        (best, Tuning { improved: true, ..tuning })
    } else {
        (original.clone(), Tuning { trials, fights, finished, ..unchanged })
    })
}

fn no_sheet(design: &Design, error: &myomer_formats::Error) -> String {
    let faults =
        error.diagnostics().iter().flat_map(|fault| [Some(&fault.message), fault.help.as_ref()]).flatten();
    format!("{}: {}", design.name(), faults.map(String::as_str).collect::<Vec<_>>().join("; "))
}

impl Search<'_> {
    /// Says what is still to do, if this round is the last.
    fn expect(&self, trials: u64) {
        self.meter.expect_more(trials + self.options.closing_terms().runs.unwrap_or_default());
    }

    /// Races the proposals, and takes the winner as the best design if there is one.
    fn pick<T>(&mut self, mut proposals: Vec<(Design, T)>) -> Option<T> {
        proposals.truncate(ring::MOST_RUNNERS);
        self.expect(self.options.trials);
        let runners: Vec<&Design> = proposals.iter().map(|(design, _)| design).collect();
        let (at, record) = self.ring.race(&runners, self.record, self.options.trials)?;
        // A first gain is confirmed in the end anyway. A further one would ride on it, so it must stand out here.
        if record.lead_over(self.record) <= if self.has_gained { 1.0 } else { 0.0 } {
            return None;
        }
        let (design, what) = proposals.swap_remove(at);
        (self.best, self.record, self.has_gained) = (design, record, true);
        Some(what)
    }

    fn refit(&mut self) {
        let TuneOptions { lab, trials, .. } = self.options;
        for _ in 0..ROUNDS {
            self.expect(*trials);
            let (proposals, tried) = trades::propose(&self.best, lab.ambient, *trials, self.meter);
            self.tuning.trials += tried;
            let Some(trade) = self.pick(proposals) else { break };
            self.tuning.trades.push(trade);
        }
    }

    fn rewire(&mut self) {
        let (start, TuneOptions { lab, trials, .. }) = (self.best.clone(), self.options);
        let board = Board::new(&start, lab);
        let mut wiring = board.original.clone();
        for _ in 0..ROUNDS {
            self.expect(trials / ROUNDS + trials);
            let (proposals, tried) =
                rewirings::propose(&board, &wiring, lab.ambient, trials / ROUNDS, self.meter);
            self.tuning.trials += tried;
            let built =
                proposals.into_iter().filter_map(|wiring| Some((board.build(&wiring, false)?, wiring)));
            let Some(better) = self.pick(built.collect()) else { break };
            wiring = better;
        }
        self.tuning.changes = rewirings::explain(&board, &wiring, lab.ambient);
    }
}

/// Plays the closing fights, on seeds that the search never saw, and writes their figures into `tuning`.
fn confirm(
    tuned: &Design,
    original: &Design,
    field: &[Design],
    tuning: &mut Tuning,
    meter: &Meter,
) -> Result<bool, Error> {
    let terms = tuning.options.closing_terms();
    let runs = terms.runs.unwrap_or_default();
    meter.expect_more(if field.is_empty() { runs } else { 3 * runs });
    let duel = Contest::new(vec![tuned.clone(), original.clone()], terms.clone())?.run_metered(meter)?;
    let [least_share, _] = wilson(duel.wins[0], duel.wins[0] + duel.wins[1]);
    tuning.after = Marks { aim: 100.0 * duel.designs[0].score, ..measure(tuned, &tuning.options, true) };
    tuning.fights += duel.runs;
    tuning.duel = Some(duel);
    if field.is_empty() || least_share < HOLDS_ITS_OWN {
        return Ok(least_share > 0.5);
    }
    let ring = Ring::new(field, terms, meter);
    let records = ring.play(&[tuned, original], 0..runs);
    (tuning.after.aim, tuning.before.aim) = (100.0 * records[0].share(), 100.0 * records[1].share());
    tuning.fights += ring.fights_played();
    Ok(records[0].lead_over(records[1]) >= CONFIRMED)
}
