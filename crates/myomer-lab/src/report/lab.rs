//! The report of `lab`.

use myomer::Design;

use super::bars::{Bar, bars, shown_of};
use super::history::History;
use super::page::{AMBER, COLOURS, GREY, Page, RED};
use super::plot::Plot;
use super::{gauges, wiring};
use crate::tables::{Ranking, Sort};
use crate::text::{distinct, figure, percent};
use crate::{Analysis, Error, Figures, Losses, tables};

const MOST_IN_DETAIL: usize = 4;
const LOSS_COLOURS: [&str; 5] = [RED, COLOURS[6], AMBER, GREY, COLOURS[2]];
const RATING: &str = "Damage that lands, toughness, speed and equipment together. The stronger wins more.";
const LOSSES: &str = "A whole bar is the damage with no heat and no end of ammo.";

/// The page for designs, each with its analysis. They are ranked as given, and the first four get their charts.
pub fn lab(designs: &[(&Design, &Analysis)]) -> Result<String, Error> {
    ranked(designs, &Ranking { by: Sort::RATING, among: designs.len() }, &[])
}

/// [`lab`] for the best of a ranking, with sentences to put under its headline.
#[doc(hidden)]
pub fn ranked(
    designs: &[(&Design, &Analysis)],
    ranking: &Ranking,
    notes: &[String],
) -> Result<String, Error> {
    designs.iter().try_for_each(|(_, analysis)| analysis.options.check())?;
    let notes = &[notes, &tables::caveats(designs.iter().map(|(design, _)| *design))].concat();
    let mut page = match designs {
        [] => return Err(Error::option("designs", "must number 1 or more")),
        [(design, analysis)] if ranking.among == 1 => {
            let mut page = Page::new("lab", &analysis.finding());
            page.list(notes);
            explain(&mut page, design, analysis);
            page
        }
        _ => compare(designs, ranking, notes),
    };
    page.note("Damage that counts is after a typical mech's resistance. All other damage is as fired.");
    Ok(page.finish())
}

fn compare(designs: &[(&Design, &Analysis)], ranking: &Ranking, notes: &[String]) -> Page {
    let analyses: Vec<&Analysis> = designs.iter().map(|(_, analysis)| *analysis).collect();
    let names = distinct(analyses.iter().map(|analysis| analysis.name.as_str()));
    let strengths: Vec<_> = names.iter().cloned().zip(analyses.iter().map(|it| &it.strength)).collect();
    let columns: Vec<_> = names.into_iter().zip(analyses.iter().map(|it| &it.figures)).collect();
    let mut page = Page::new("lab", &ranking.finding(&analyses));
    page.list(notes);
    let rows = (strengths.iter())
        .map(|(name, it)| Bar::new(name, figure(it.rating)).piece(it.rating, COLOURS[0], "rating"));
    page.figure("Rating", &format!("{RATING}{}", shown_of(strengths.len())), bars(rows, "rating", None));
    if designs.len() <= MOST_IN_DETAIL {
        page.table("In a fight", &tables::strengths(&strengths));
    } else {
        page.table("Ranking", &ranking.table(&analyses));
    }
    page.note(&format!("Trial: {}.", designs[0].1.options));
    let rows =
        columns.iter().map(|(name, it)| damage_bar(name, it.sustained_dps, it.potential_dps, &it.losses));
    let caption = format!("{LOSSES}{}", shown_of(columns.len()));
    page.figure(
        "Sustained damage, and what the rest is lost to",
        &caption,
        bars(rows, "damage a second", None),
    );
    if designs.len() <= MOST_IN_DETAIL {
        page.table("Side by side", &tables::side_by_side(&columns));
    }
    range(&mut page, &columns);
    for ((design, analysis), (name, _)) in designs.iter().zip(&columns).take(MOST_IN_DETAIL) {
        page.section(name);
        page.say("", &analysis.finding());
        explain(&mut page, design, analysis);
    }
    page
}

fn damage_bar(name: &str, sustained: f64, potential: f64, losses: &Losses) -> Bar {
    let bar = Bar::new(name, format!("{} of {}", figure(sustained), figure(potential)));
    let lost = losses.each().zip(LOSS_COLOURS);
    lost.fold(bar.piece(sustained, COLOURS[0], "sustained"), |bar, ((cause, loss), colour)| {
        bar.piece(loss, colour, cause)
    })
}

fn explain(page: &mut Page, design: &Design, analysis: &Analysis) {
    let Analysis { strength, figures, bottleneck, weapons, options, .. } = analysis;
    page.say(&format!("Bottleneck: {}.", bottleneck.label()), &bottleneck.why);
    page.say("What to change.", &bottleneck.advice);
    analysis.shortfall().iter().for_each(|shortfall| page.say("Lost damage.", shortfall));
    let time = |seconds: Option<f64>, or: &str| seconds.map_or(or.into(), |it| format!("{} s", figure(it)));
    page.tiles(&[
        (figure(strength.rating), "rating"),
        (figure(strength.fight_dps), "in a fight/s"),
        (figure(strength.toughness), "to kill"),
        (figure(figures.sustained_dps), "sustained/s"),
        (time(figures.time_to_overheat, "never"), "to overheat"),
        (time(figures.ammo_seconds, "no limit"), "of ammo"),
        (percent(figures.jam_risk), "jam in a minute"),
    ]);
    page.note(&format!("Trial: {options}."));
    let history = History::of_trial(design, options);
    if !weapons.is_empty() {
        let rows =
            weapons.iter().map(|it| damage_bar(&it.name, it.sustained_dps, it.potential_dps, &it.losses));
        let caption = format!("{LOSSES}{}", shown_of(weapons.len()));
        page.figure(
            "Each weapon's sustained damage, and what the rest is lost to",
            &caption,
            bars(rows, "damage a second", None),
        );
    }
    wiring::draw(page, "Wiring", design, Some(&history), &[]);
    gauges::all(page, &history, &analysis.ledger);
    let alone = analysis.groups.iter().filter(|_| analysis.groups.len() > 1);
    let alone = alone.map(|group| (format!("group {}", group.group), &group.figures));
    range(page, &[("all together".to_owned(), figures)].into_iter().chain(alone).collect::<Vec<_>>());
    page.table("In a fight", &tables::strengths(&[(String::new(), strength)]));
    let mut groups = tables::groups(analysis);
    groups.headings.truncate(1 + COLOURS.len());
    page.table("Trigger groups, together and each alone", &groups);
    page.table("Weapons", &tables::weapons(analysis));
}

fn range(page: &mut Page, all: &[(String, &Figures)]) {
    let shown = &all[..all.len().min(COLOURS.len())];
    let points = || shown.iter().flat_map(|(_, figures)| &figures.range);
    let Some(furthest) = points().map(|point| point.distance).reduce(f64::max) else { return };
    let most = points().map(|point| point.alpha_damage).fold(0.0, f64::max);
    let mut plot = Plot::new(170.0, ("range (m)", 1.03 * furthest), ("alpha damage", 1.08 * most));
    for (nth, (name, figures)) in shown.iter().enumerate() {
        plot.line(nth, name, figures.range.iter().map(|point| (point.distance, point.alpha_damage)));
    }
    let rest = if all.len() > shown.len() {
        format!(" The first {} of {}.", shown.len(), all.len())
    } else {
        String::new()
    };
    page.figure("Damage against range", &format!("One shot from each weapon.{rest}"), plot.finish());
}
