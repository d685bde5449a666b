//! The report of `duel`.

use myomer::{Cause, Design};

use super::bars::{Bar, bars, shown_of};
use super::page::{COLOURS, GREY, Page};
use super::plot::Plot;
use super::wiring;
use crate::text::counted;
use crate::{DuelResult, Standing, tables};

const MOST_WIRED: usize = 4;
const MOST_IN_DETAIL: usize = 12;

/// The page for a duel or a round robin, with the designs in the contest's order.
pub fn duel(designs: &[Design], result: &DuelResult) -> String {
    let (order, labels) = (result.ranking(), result.labels());
    let ranked: Vec<(&str, &Standing)> =
        order.iter().map(|at| (labels[*at].as_str(), &result.designs[*at])).collect();
    let is_round_robin = ranked.len() > 2 && result.options.field.is_none();
    let mut page = Page::new(if is_round_robin { "round robin" } else { "duel" }, &result.finding());
    page.say("", &result.extent());
    page.list(&result.namesakes());
    page.list(&tables::caveats(designs.iter()));
    page.note(&format!("Terms: {}.", result.options));
    outcomes(&mut page, &ranked);
    page.table("Standings", &tables::standings(result));
    page.note(tables::STANDINGS_KEY);
    if (3..=MOST_IN_DETAIL).contains(&ranked.len()) {
        page.table("Head to head", &tables::head_to_head(result));
    }
    kill_times(&mut page, &ranked);
    deaths(&mut page, &ranked);
    if ranked.len() <= MOST_IN_DETAIL {
        page.table("How each died", &tables::deaths(result));
        page.table("Fights to look at", &tables::notable_fights(result));
        page.note("Give myomer duel the two designs, the same terms and --fight SEED; --record or --report keeps it.");
    }
    for (design, at) in order.iter().take(MOST_WIRED).filter_map(|at| Some((designs.get(*at)?, at))) {
        wiring::draw(&mut page, &format!("Wiring of {}", labels[*at]), design, None, &[]);
    }
    page.finish()
}

/// As a percentage of a design's fights.
fn share(standing: &Standing, count: u64) -> f64 {
    100.0 * count as f64 / (standing.wins as f64 + standing.losses as f64 + standing.draws as f64).max(1.0)
}

pub(super) fn outcomes(page: &mut Page, ranked: &[(&str, &Standing)]) {
    let rows = ranked.iter().map(|(name, it)| Bar {
        whisker: Some(it.interval.map(|end| 100.0 * end)),
        ..Bar::new(name, format!("wins {:.1}%", 100.0 * it.win_rate))
            .piece(share(it, it.wins), COLOURS[5], "won")
            .piece(share(it, it.draws), GREY, "drawn")
            .piece(share(it, it.losses), "#f3cfb6", "lost")
    });
    page.figure(
        "Outcomes",
        &shown_of(ranked.len()),
        bars(rows, "share of its fights (%)", Some((50.0, "half"))),
    );
}

fn kill_times(page: &mut Page, ranked: &[(&str, &Standing)]) {
    let winners = ranked.iter().filter_map(|(name, it)| Some((name, it, it.time_to_kill.as_ref()?)));
    let winners: Vec<_> = winners.take(COLOURS.len()).collect();
    let Some(end) = winners.iter().map(|(.., times)| times.slowest.ceil()).reduce(f64::max) else { return };
    let mut plot = Plot::new(190.0, ("time from spawn (s)", end), ("fights won by then (%)", 100.0));
    for (nth, (name, standing, times)) in winners.iter().enumerate() {
        let (mut points, mut won) = (vec![(0.0, 0.0)], 0_u64);
        for (second, wins) in &times.histogram {
            points.push((*second as f64, share(standing, won)));
            won = won.saturating_add(*wins);
            points.push((*second as f64, share(standing, won)));
        }
        points.push((end, share(standing, won)));
        plot.line(nth, &format!("{name}, median {} s", times.median), points);
    }
    plot.threshold(50.0, "half");
    let caption = if ranked.len() > COLOURS.len() { "The best eight." } else { "" };
    page.figure("Time to kill", caption, plot.finish());
}

fn deaths(page: &mut Page, ranked: &[(&str, &Standing)]) {
    if ranked.iter().all(|(_, standing)| standing.deaths.is_empty()) {
        return;
    }
    let rows = ranked.iter().map(|(name, standing)| {
        let count = |cause: Option<Cause>| -> u64 {
            let deaths =
                standing.deaths.iter().filter(|death| cause.is_none_or(|cause| death.cause == cause));
            deaths.map(|death| death.count).sum()
        };
        let causes = Cause::ALL.iter().zip(COLOURS.into_iter().cycle());
        causes.fold(Bar::new(name, counted(count(None), "death")), |bar, (cause, colour)| {
            bar.piece(share(standing, count(Some(*cause))), colour, cause.name())
        })
    });
    page.figure("Causes of death", &shown_of(ranked.len()), bars(rows, "share of its fights (%)", None));
}
