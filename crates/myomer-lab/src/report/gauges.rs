//! One mech's charts: temperatures, timeline, charge, coolant, and where the heat went.

use myomer::design::Key;
use myomer::{Family, Kind, Ledger, Part};

use super::bars::{Bar, bars};
use super::buckets::Trace;
use super::history::History;
use super::page::{AMBER, COLOURS, Drawing, GREY, Page, RED};
use super::plot::{Plot, time_axis};
use super::timeline;
use crate::rig::number;
use crate::text::{figure, list};

const MOST_LINES: usize = 6;
const MOST_CHARGES: usize = 4;

pub(super) fn all(page: &mut Page, history: &History, ledger: &Ledger) {
    timeline(page, "Shots, jams and shutdowns", history);
    weapon_temperatures(page, "Weapon temperatures", history, 0.0);
    let support =
        [Kind::Generator, Kind::Sensor, Kind::Myomers, Kind::Equipment, Kind::Device].map(Family::from);
    temperatures(page, "Generator, sensor, myomer and equipment temperatures", history, &support, 0.0);
    temperatures(
        page,
        "Loop and bank temperatures",
        history,
        &[Kind::HeatBank.into(), Kind::Condenser.into()],
        0.0,
    );
    charge(page, history);
    coolant(page, history);
    heat(page, ledger);
}

pub(super) fn timeline(page: &mut Page, title: &str, history: &History) {
    if let Some((drawing, caption)) = timeline::draw(&history.timeline, &history.design, history.ticks) {
        page.figure(title, &caption, drawing);
    }
}

struct Line<'a> {
    parts: Vec<Part>,
    trace: &'a Trace,
}

impl Line<'_> {
    fn name(&self, history: &History) -> String {
        list(&self.parts.iter().map(|part| history.design.part_name(*part)).collect::<Vec<_>>())
    }
}

/// Parts with nearly equal curves would hide each other, so they share a line.
///
/// It keeps the `most` lines that `note` ranks highest, and counts the parts that are left out.
fn lines<'a>(gauges: Vec<(Part, &'a Trace)>, most: usize, note: fn(&Trace) -> f64) -> (Vec<Line<'a>>, usize) {
    let mut lines: Vec<Line<'a>> = Vec::new();
    for (part, trace) in gauges {
        let is_twin = |line: &&mut Line<'a>| {
            let is_close = |(one, other): ((f64, f64), (f64, f64))| {
                (one.1 - other.1).abs() <= 2e-3 * one.1.abs().max(1.0)
            };
            line.trace.points().zip(trace.points()).all(is_close)
        };
        match lines.iter_mut().find(is_twin) {
            Some(line) => line.parts.push(part),
            None => lines.push(Line { parts: vec![part], trace }),
        }
    }
    lines.sort_by(|one, other| note(other.trace).total_cmp(&note(one.trace)));
    let left_out = lines.split_off(most.min(lines.len())).iter().map(|line| line.parts.len()).sum();
    lines.sort_by_key(|line| line.parts[0]);
    (lines, left_out)
}

fn leaving_out(count: usize, which: &str) -> String {
    if count > 0 { format!("Not shown: {count} {which}.") } else { String::new() }
}

/// The axis reaches at least to `kelvin`.
pub(super) fn weapon_temperatures(page: &mut Page, title: &str, history: &History, kelvin: f64) {
    temperatures(page, title, history, &[Family::WEAPON], kelvin);
}

fn temperatures(page: &mut Page, title: &str, history: &History, families: &[Family], kelvin: f64) {
    let gauges = families.iter().flat_map(|family| history.gauges(*family, "temperature")).collect();
    let most = if families == [Family::WEAPON] { MOST_LINES } else { COLOURS.len() };
    let (lines, left_out) = lines(gauges, most, Trace::highest);
    let limits = |key| lines.iter().map(move |line| number(&history.design, line.parts[0], key));
    let Some(failure) = limits(Key::FailureTemperature).reduce(f64::min) else { return };
    let peak = lines.iter().map(|line| line.trace.highest()).fold(kelvin, f64::max);
    let top = (1.04 * peak).max(1.1 * failure.min(10.0 * peak.max(300.0)));
    let mut plot = Plot::new(190.0, time_axis(history.ticks), ("temperature (K)", top));
    lines
        .iter()
        .enumerate()
        .for_each(|(nth, line)| plot.line(nth, &line.name(history), line.trace.outline()));
    for (key, meaning) in [(Key::FailureTemperature, "failure"), (Key::DegradationTemperature, "degraded")] {
        limits(key).for_each(|limit| plot.threshold(limit, meaning));
    }
    let peaks = lines[0].trace.coarse_seconds().map(|seconds| format!("The peak of every {seconds:.0} s. "));
    page.figure(
        title,
        &(peaks.unwrap_or_default() + &leaving_out(left_out, "with a lower peak")),
        plot.finish(),
    );
}

fn charge(page: &mut Page, history: &History) {
    let (lines, left_out) = lines(history.gauges(Family::CHARGED, "charge"), MOST_CHARGES, Trace::highest);
    let mut drawing = Drawing::default();
    for (nth, line) in lines.iter().enumerate() {
        let seek = history.trace(line.parts[0], "seek").map_or(0.0, Trace::highest);
        let (title, end) = time_axis(history.ticks);
        let across = (if nth + 1 == lines.len() { title } else { "" }, end);
        let mut plot = Plot::new(76.0, across, ("charge (V)", 1.1 * seek.max(line.trace.highest())));
        plot.line(nth, &line.name(history), line.trace.points());
        plot.threshold(seek, &format!("{seek:.0} V"));
        drawing.stack(plot.finish());
    }
    if !lines.is_empty() {
        let caption =
            "A weapon is loaded within 1% of its gear's voltage. The dashes mark the highest gear used.";
        page.figure("Charge", &format!("{caption} {}", leaving_out(left_out, "more")), drawing);
    }
}

fn coolant(page: &mut Page, history: &History) {
    let mut gauges = history.gauges(Family::BODY, "fill");
    gauges.retain(|(_, trace)| trace.lowest() < 0.995);
    if gauges.is_empty() {
        return page.say("Coolant.", "Every body stayed full: nothing leaked, and nothing was flushed.");
    }
    let tank = gauges.iter().position(|(part, _)| history.design.kind(*part) == Some(Kind::Reservoir));
    let tank = tank.map(|at| gauges.remove(at)).map(|(part, trace)| Line { parts: vec![part], trace });
    let (lines, left_out) = lines(gauges, MOST_LINES - 1, |trace| -trace.lowest());
    let mut plot = Plot::new(130.0, time_axis(history.ticks), ("coolant (% of full)", 105.0));
    for (nth, line) in tank.iter().chain(&lines).enumerate() {
        plot.line(nth, &line.name(history), line.trace.points().map(|(time, fill)| (time, 100.0 * fill)));
    }
    plot.threshold(100.0, "full");
    let caption =
        format!("A body passes heat in step with its fill. {}", leaving_out(left_out, "that lost less"));
    page.figure("Coolant", &caption, plot.finish());
}

fn heat(page: &mut Page, ledger: &Ledger) {
    let stored = ledger.heat_held - ledger.heat_at_spawn;
    let bar = |label: &str, pieces: &[(f64, &'static str, &str)]| {
        let pieces = pieces.iter().filter(|piece| piece.0 >= 0.005);
        let empty = Bar::new(label, figure(pieces.clone().map(|piece| piece.0).sum()));
        pieces.fold(empty, |bar, (heat, colour, what)| {
            bar.piece(*heat, colour, &format!("{what} {}", figure(*heat)))
        })
    };
    let sources = [
        (ledger.weapons, COLOURS[1], "shots"),
        (ledger.charging, COLOURS[4], "charging"),
        (ledger.movement, COLOURS[3], "movement"),
        (ledger.equipment, AMBER, "equipment"),
        (ledger.struck, RED, "enemy fire"),
        (ledger.injected, COLOURS[6], "added"),
        (-ledger.radiated, COLOURS[2], "from the air"),
        (-stored, COLOURS[7], "held at spawn"),
    ];
    let sinks = [
        (ledger.radiated, COLOURS[0], "radiated"),
        (ledger.flushed, COLOURS[5], "flushed"),
        (ledger.water, "#00796b", "to water"),
        (ledger.removed, "#8d6e63", "taken out"),
        (stored, GREY, "still held"),
    ];
    let drawing =
        bars([bar("came from", &sources), bar("went to", &sinks)], "heat (the unit of shot_heat)", None);
    page.figure("Where the heat went", "Since it last spawned.", drawing);
}
