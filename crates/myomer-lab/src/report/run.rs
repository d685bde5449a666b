//! The report of `run` and `replay`.

use std::io::Read;

use myomer::{seconds, ticks};
use myomer_arena::{Arena, Happening, MechSummary, Moment, Recording, RecordingError, Summary};

use super::bars::{Bar, bars, shown_of};
use super::history::History;
use super::page::{COLOURS, Page};
use super::{gauges, wiring};
use crate::tables::{self, Table};
use crate::text::figure;

const MOST_IN_DETAIL: usize = 8;

/// Watches a run, or reads a recording, for its report. The first eight mechs get their charts.
///
/// Its memory does not grow with the length of the run.
#[derive(Clone, Debug)]
pub struct RunReport {
    /// By id. None where a recorded design no longer loads.
    histories: Vec<Option<History>>,
    is_recorded: bool,
    /// Its curves are from a recording's samples, one a second.
    is_sampled: bool,
}

impl RunReport {
    /// Starts on an arena that has not yet stepped.
    pub fn new(arena: &Arena) -> Self {
        let histories =
            arena.mechs().iter().take(MOST_IN_DETAIL).map(|mech| Some(History::new(mech.design())));
        let mut report = Self { histories: histories.collect(), is_recorded: false, is_sampled: false };
        report.observe(arena);
        report
    }

    /// Takes in the tick that the arena has just run. Call it after every step.
    pub fn observe(&mut self, arena: &Arena) {
        for ((history, mech), id) in self.histories.iter_mut().flatten().zip(arena.mechs()).zip(0..) {
            let events = arena.events().iter().filter_map(|event| match event.what {
                Happening::Inside(inside) if event.mech == id => Some(inside),
                _ => None,
            });
            history.observe(mech, events);
        }
    }

    /// Reads a recording that has just been opened, to its end.
    ///
    /// Its charts are those of the run itself where simulating it again gives the same. Otherwise they are from its samples.
    pub fn read(recording: &mut Recording<impl Read>) -> Result<Self, RecordingError> {
        let mechs: Vec<_> = recording.mechs().iter().take(MOST_IN_DETAIL).cloned().collect();
        let mut histories: Vec<_> =
            mechs.iter().map(|mech| Some(History::new(&mech.design().ok()?))).collect();
        let columns = mechs.iter().zip(&histories).map(|(mech, history)| {
            let paths =
                history.iter().flat_map(|it| it.traces.iter().map(|(gauge, _)| it.design.path(*gauge)));
            paths.map(|path| mech.attributes().iter().position(|known| known.path == path)).collect()
        });
        let columns: Vec<Vec<Option<usize>>> = columns.collect();
        let (mut simulated, mut simulated_to, mut last_tick) = (None::<Self>, 0, 0);
        let watch = |arena: &Arena| {
            simulated_to = arena.tick();
            match &mut simulated {
                Some(report) => report.observe(arena),
                None => simulated = Some(Self::new(arena)),
            }
        };
        for second in recording.watched_seconds(watch) {
            let second = second?;
            last_tick = second.tick;
            for ((history, columns), samples) in histories.iter_mut().zip(&columns).zip(&second.samples) {
                let Some(history) = history else { continue };
                history.ticks = second.tick;
                for ((_, trace), column) in history.traces.iter_mut().zip(columns) {
                    column.iter().for_each(|column| trace.read(second.tick, samples[*column]));
                }
            }
            for event in second.events() {
                let id = mechs.iter().position(|mech| event["mech"] == mech.name());
                let Some(history) = id.and_then(|id| histories[id].as_mut()) else { continue };
                let tick = ticks(event["time"].as_f64().unwrap_or_default()).min(second.tick);
                let part = event["subsystem"].as_str().and_then(|name| history.design.part(name).ok());
                history.timeline.note(tick, part, event["event"].as_str().unwrap_or_default());
            }
        }
        Ok(match simulated.filter(|_| simulated_to == last_tick) {
            Some(report) => Self { is_recorded: true, ..report },
            None => Self { histories, is_recorded: true, is_sampled: true },
        })
    }

    /// The page, with the summary of the same run.
    pub fn html(&self, summary: &Summary) -> String {
        let mut page = Page::new(if self.is_recorded { "replay" } else { "run" }, &finding(summary));
        let in_company = summary.mechs.len() > 1;
        page.table("Teams", &tables::teams(summary));
        for mech in summary.mechs.iter().take(if in_company { MOST_IN_DETAIL } else { 0 }) {
            page.say(&title(mech), &fate(mech));
        }
        page.note(&format!("Seed {}, {} ticks, digest {}.", summary.seed, summary.ticks, summary.digest));
        if self.is_sampled {
            page.note(
                "This release does not simulate the recording to the same result. So the curves are from its samples, \
                 one a second, and may miss a peak. The tables do not.",
            );
        }
        if in_company {
            scores(&mut page, summary);
        }
        for (mech, history) in summary.mechs.iter().zip(&self.histories) {
            if in_company {
                page.section(&title(mech));
            }
            page.table("Weapons", &weapons(mech, in_company));
            let Some(history) = history else {
                page.note("This release cannot read its design, so it has no charts.");
                continue;
            };
            gauges::all(&mut page, history, &mech.ledger);
            wiring::draw(&mut page, "Wiring", &history.design, Some(history), &[]);
        }
        if summary.mechs.len() > MOST_IN_DETAIL {
            page.note(&format!("The first {MOST_IN_DETAIL} of {} mechs have charts.", summary.mechs.len()));
        }
        page.finish()
    }
}

fn title(mech: &MechSummary) -> String {
    format!("{} ({})", mech.name, mech.design)
}

fn finding(summary: &Summary) -> String {
    let time = figure(seconds(summary.ticks));
    let is_fight = summary.mechs.iter().any(|mech| mech.team != summary.mechs[0].team);
    match (&summary.winner, &summary.mechs[..]) {
        (_, [only]) => {
            let fired = figure(only.weapons.iter().map(|weapon| weapon.damage).sum());
            format!("{} fires {fired} damage in {time} s, {}", title(only), fate(only))
        }
        (Some(team), mechs) => {
            let members: Vec<_> = mechs.iter().filter(|mech| mech.team == *team).collect();
            let winner = if let [only] = members[..] { title(only) } else { format!("Team {team}") };
            format!("{winner} wins after {time} s.")
        }
        _ if !summary.finished => format!("Stopped after {time} s, with no winner."),
        _ if is_fight => format!("No winner after {time} s."),
        (_, mechs) => format!("{} mechs ran for {time} s.", mechs.len()),
    }
}

fn fate(mech: &MechSummary) -> String {
    let part = |moment: &Moment| moment.part.clone().unwrap_or_default();
    let heat = mech.first_overheat.as_ref().map_or("never overheats".into(), |first| {
        format!("first overheats at {} s ({})", figure(first.time), part(first))
    });
    let Some(death) = &mech.death else { return format!("{heat}, and survives.") };
    let cause = death.cause.as_deref().unwrap_or_default();
    let by = death.by.as_ref().map(|by| format!(", by {by}")).unwrap_or_default();
    let times =
        if mech.score.deaths > 1 { format!(" {} times, last", mech.score.deaths) } else { String::new() };
    format!("{heat}, and dies{times} at {} s of losing {} ({cause}{by}).", figure(death.time), part(death))
}

fn scores(page: &mut Page, summary: &Summary) {
    let mut ranked: Vec<_> = summary.mechs.iter().collect();
    ranked.sort_by(|one, other| other.score.points.total_cmp(&one.score.points));
    let rows = ranked.iter().map(|mech| {
        let (colour, meaning) =
            if mech.alive { (COLOURS[0], "alive at the end") } else { (COLOURS[1], "killed") };
        Bar::new(&title(mech), figure(mech.score.damage_dealt)).piece(
            mech.score.damage_dealt,
            colour,
            meaning,
        )
    });
    page.figure("Damage dealt", &shown_of(ranked.len()), bars(rows, "damage landed on enemies", None));
    let rows = ranked.iter().map(|mech| {
        let score = mech.score;
        let figures =
            [score.points, score.kills.into(), score.deaths.into(), score.damage_dealt, score.damage_taken];
        let [points, kills, deaths, dealt, taken] = figures.map(|figure| format!("{figure:.0}"));
        [mech.name.clone(), mech.team.clone(), mech.design.clone(), points, kills, deaths, dealt, taken]
    });
    let headings = ["mech", "team", "design", ">points", ">kills", ">deaths", ">dealt", ">taken"];
    page.table("Scores", &Table::new(headings, rows));
}

fn weapons(mech: &MechSummary, in_company: bool) -> Table {
    let rows = mech.weapons.iter().map(|weapon| {
        let out = weapon
            .out_of_action
            .iter()
            .map(|(cause, time)| format!("{} s {}", figure(*time), cause.replace('-', " ")));
        let out = out.reduce(|all, more| format!("{all}, {more}")).unwrap_or("never".into());
        let landed = if in_company { figure(weapon.damage_landed) } else { "-".into() };
        let (shots, jams) = (weapon.shots.to_string(), weapon.jams.to_string());
        [
            weapon.name.clone(),
            shots,
            jams,
            figure(weapon.damage),
            landed,
            figure(weapon.peak_temperature),
            out,
        ]
    });
    Table::new(["weapon", ">shots", ">jams", ">damage", ">landed", ">peak (K)", "out of action"], rows)
}
