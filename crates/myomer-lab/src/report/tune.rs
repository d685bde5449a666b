//! The report of `tune`.

use myomer::{Design, Family};

use super::bars::{Bar, MOST_BARS, bars, shown_of};
use super::history::History;
use super::page::{COLOURS, GREY, Page, RED};
use super::{duel, gauges, wiring};
use crate::text::{figure, signed};
use crate::{Aim, Error, Tuning, analyse_together, tables};

/// The page for a tuning, with the design that went in and the one that came out.
pub fn tune(original: &Design, tuned: &Design, tuning: &Tuning) -> Result<String, Error> {
    let options = &tuning.options.lab;
    let analysis = analyse_together(tuned, options)?;
    let (before, after) = (History::of_trial(original, options), History::of_trial(tuned, options));
    let (mut page, bottleneck) = (Page::new("tune", &tuning.finding()), &analysis.bottleneck);
    page.say(&format!("The bottleneck that is left: {}.", bottleneck.label()), &bottleneck.why);
    let cut = if tuning.finished { "" } else { ", and was stopped early" };
    page.note(&format!("Trial: {options}. The search tried {} wirings{cut}.", tuning.trials));
    if tuning.improved {
        if let Some(result) = &tuning.duel {
            duel::outcomes(&mut page, &[("tuned", &result.designs[0]), ("original", &result.designs[1])]);
            page.note(&format!("{} Terms: {}.", result.extent(), result.options));
        }
        page.table("The trades", &tables::trades(tuning));
        if tuning.options.aim != Aim::Wins {
            steps(&mut page, tuning);
        }
        page.table("The changes", &tables::changes(tuning));
        if !tuning.changes.is_empty() {
            page.note(&tables::changes_key(tuning).replace('\n', " "));
        }
        page.table("Before and after", &tables::marks(tuning));
        let changed: Vec<&str> = tuning.changes.iter().map(|change| change.part.as_str()).collect();
        wiring::draw(&mut page, "Wiring after", tuned, Some(&after), &changed);
        wiring::draw(&mut page, "Wiring before", original, Some(&before), &[]);
        page.section("Before");
        gauges::timeline(&mut page, "Shots, jams and shutdowns", &before);
        let peaks = after.gauges(Family::WEAPON, "temperature").into_iter().map(|(_, trace)| trace.highest());
        gauges::weapon_temperatures(&mut page, "Weapon temperatures", &before, peaks.fold(0.0, f64::max));
        page.section("After");
    } else {
        wiring::draw(&mut page, "Wiring", tuned, Some(&after), &[]);
    }
    gauges::all(&mut page, &after, &analysis.ledger);
    Ok(page.finish())
}

/// From the old figure to the new, a change at a time.
fn steps(page: &mut Page, tuning: &Tuning) {
    let whole = |label, aim| Bar::new(label, figure(aim)).piece(aim, GREY, "the whole design");
    let (mut rows, mut reached) = (vec![whole("before", tuning.before.aim)], tuning.before.aim);
    for change in tuning.changes.iter().take(MOST_BARS - 2) {
        let (colour, meaning) = if change.gain < 0.0 { (RED, "loss") } else { (COLOURS[2], "gain") };
        let label = format!("{} {}: {}", change.part, change.key.key(), change.to);
        let bar = Bar::new(&label, signed(change.gain)).piece(change.gain.abs(), colour, meaning);
        rows.push(Bar { start: reached + change.gain.min(0.0), ..bar });
        reached += change.gain;
    }
    rows.push(whole("after", tuning.after.aim));
    let aim = tuning.options.aim;
    let caption = format!("Each is made on top of those above it.{}", shown_of(tuning.changes.len() + 2));
    page.figure(
        "What each change gains",
        &caption,
        bars(rows, &format!("{} ({})", aim.meaning(), aim.unit()), None),
    );
}
