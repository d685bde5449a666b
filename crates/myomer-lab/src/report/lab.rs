//! The report of `lab`.

use myomer::Design;

use super::bars::{Bar, bars, shown_of};
use super::history::History;
use super::page::{AMBER, COLOURS, GREY, Page, RED};
use super::plot::Plot;
use super::{gauges, wiring};
use crate::text::{distinct, figure, percent};
use crate::{Analysis, Error, Figures, Losses, tables};

const MOST_IN_DETAIL: usize = 4;
const LOSS_COLOURS: [&str; 5] = [RED, COLOURS[6], AMBER, GREY, COLOURS[2]];
const LOSSES: &str = "A whole bar is the damage with no heat and no end of ammo.";

/// The page for designs, each with its analysis. They are ranked as given, and the first four get their charts.
pub fn lab(designs: &[(&Design, &Analysis)]) -> Result<String, Error> {
    designs.iter().try_for_each(|(_, analysis)| analysis.options.check())?;
    let mut page = match designs {
        [] => return Err(Error::option("designs", "must number 1 or more")),
        [(design, analysis)] => {
            let mut page = Page::new("lab", &analysis.finding());
            explain(&mut page, design, analysis);
            page
        }
        _ => compare(designs),
    };
    page.note("Damage is as fired, before any miss or armour.");
    Ok(page.finish())
}

fn compare(designs: &[(&Design, &Analysis)]) -> Page {
    let names = distinct(designs.iter().map(|(_, analysis)| analysis.name.as_str()));
    let columns: Vec<(String, &Figures)> =
        names.into_iter().zip(designs.iter().map(|it| &it.1.figures)).collect();
    let mut by_damage: Vec<_> = columns.iter().collect();
    by_damage.sort_by(|one, other| other.1.sustained_dps.total_cmp(&one.1.sustained_dps));
    let [(best, most), (next, less)] =
        [0, 1].map(|at| (&by_damage[at].0, figure(by_damage[at].1.sustained_dps)));
    let finding = match designs.len() {
        _ if most == less => format!("{best} and {next} sustain the most damage: {most} a second each."),
        2 => format!("{best} sustains more damage than {next}: {most} a second against {less}."),
        count => {
            format!("{best} sustains the most damage of {count}: {most} a second, against {less} for {next}.")
        }
    };
    let mut page = Page::new("lab", &finding);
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
    } else {
        page.table("Ranking", &tables::ranking(designs.iter().map(|(_, analysis)| *analysis)));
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
    let Analysis { figures, bottleneck, weapons, options, .. } = analysis;
    page.say(&format!("Bottleneck: {}.", bottleneck.label()), &bottleneck.why);
    page.say("What to change.", &bottleneck.advice);
    analysis.shortfall().iter().for_each(|shortfall| page.say("Lost damage.", shortfall));
    let time = |seconds: Option<f64>, or: &str| seconds.map_or(or.into(), |it| format!("{} s", figure(it)));
    page.tiles(&[
        (figure(figures.sustained_dps), "sustained/s"),
        (figure(figures.burst_dps), "burst/s"),
        (time(figures.time_to_overheat, "never"), "to overheat"),
        (time(figures.time_to_cool, "never"), "to cool"),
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
