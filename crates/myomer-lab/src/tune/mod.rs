//! Searches for a better wiring of the same parts, or a better use of the same tons, and duels it with the original.
//!
//! `search` anneals a figure of the test stand, under the rules of `judge`. `wins` picks by real fights.

mod changes;
mod judge;
mod options;
mod result;
mod search;
mod wins;
mod wiring;

use myomer::Design;

pub use changes::Change;
use judge::Judge;
pub use judge::Marks;
pub use options::{Aim, TuneOptions};
pub use result::Tuning;
pub use wiring::Setting;

use crate::duel::clearly_wins;
use crate::job::Meter;
use crate::{Contest, Error, Job, rating};

/// Finds a better design, and duels it against the original. If it finds none, it gives the same design.
///
/// Under [`Aim::Wins`], a design is better if it clearly beats the original on seeds that the search never saw.
/// Under the other aims, a wiring is better if it raises the aim by 1% or more and lowers nothing that [`Marks`] says
/// is kept. Under the default aim it must also not clearly lose the duel. The same design and options give the same result.
///
/// If cancelled, it gives the best wiring so far; but under [`Aim::Wins`] the original, as nothing was confirmed.
pub fn tune(design: &Design, options: &TuneOptions, job: Job<'_>) -> Result<(Design, Tuning), Error> {
    tune_against(design, &[], options, job)
}

/// [`tune`] for wins against a field of designs; an empty one stands for the original.
///
/// A better design must clearly win more against the field than the original does, and hold its own against the
/// original too.
pub fn tune_against(
    design: &Design,
    field: &[Design],
    options: &TuneOptions,
    job: Job<'_>,
) -> Result<(Design, Tuning), Error> {
    options.check()?;
    options.lab.check_for(design)?;
    if !field.is_empty() && options.aim != Aim::Wins {
        return Err(Error::option("against", "goes with the aim `wins`"));
    }
    job.run(options.trials, |meter| {
        let (tuned, mut tuning) = match options.aim {
            Aim::Wins => wins::tune(design, field, options, meter)?,
            Aim::Sustained | Aim::FirstMinute | Aim::Burst | Aim::Endurance => {
                on_the_stand(design, options, meter)?
            }
        };
        [tuning.before.rating, tuning.after.rating] =
            [design, &tuned].map(|it| rating::assess(it, options.lab.ambient).0.rating);
        Ok((tuned, tuning))
    })?
}

fn on_the_stand(design: &Design, options: &TuneOptions, meter: &Meter) -> Result<(Design, Tuning), Error> {
    let (judge, terms) = (Judge::new(design, options), options.closing_terms());
    meter.expect(options.trials + terms.runs.unwrap_or_default());
    let (best, trials) = search::run(&judge, meter);
    let unchanged =
        Tuning { trials, finished: !meter.is_cancelled(), ..Tuning::new(design, judge.before, options) };
    let best = best.map(|best| changes::fewest(&judge, best));
    let Some((tuned, best)) = best.and_then(|best| Some((judge.board.build(&best.wiring, false)?, best)))
    else {
        return Ok((design.clone(), unchanged));
    };
    let changes = changes::explain(&judge, &best, meter);
    let duel = Contest::new(vec![tuned.clone(), design.clone()], terms)?.run_metered(meter)?;
    let (finished, fights) = (!meter.is_cancelled(), duel.runs);
    let (won, lost) = (duel.wins[0], duel.wins[1]);
    if finished && options.aim == Aim::default() && !options.allow_losing && clearly_wins(lost, won) {
        return Ok((design.clone(), Tuning { fights, lost_duel: Some([won, lost]), ..unchanged }));
    }
    let duel = finished.then_some(duel);
    Ok((tuned, Tuning { improved: true, after: best.marks, changes, duel, fights, finished, ..unchanged }))
}
