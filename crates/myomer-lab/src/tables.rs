//! Results as rows of text, which the command line and the reports both show.

pub use crate::text::distinct;
use crate::text::{figure, percent, signed};
use crate::{Analysis, DuelResult, Figures, Marks, Tuning};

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

/// The figures down the page, with a column for each design or group.
pub fn side_by_side(columns: &[(String, &Figures)]) -> Table {
    type Cell = fn(&Figures) -> String;
    let rows: [(&str, Cell); 12] = [
        ("alpha damage", |it| figure(it.alpha_damage)),
        ("alpha heat", |it| figure(it.alpha_heat)),
        ("burst, damage/s", |it| figure(it.burst_dps)),
        ("first minute, damage/s", |it| figure(it.first_minute_dps)),
        ("sustained, damage/s", |it| figure(it.sustained_dps)),
        ("potential, damage/s", |it| figure(it.potential_dps)),
        ("time to overheat, s", |it| or(it.time_to_overheat, "never")),
        ("first to overheat", |it| it.first_to_overheat.clone().unwrap_or("-".into())),
        ("time to cool, s", |it| or(it.time_to_cool, "never")),
        ("ammo lasts, s", |it| or(it.ammo_seconds, "-")),
        ("jam in the first minute", |it| percent(it.jam_risk)),
        ("would cook off at, s", |it| or(it.time_to_cook_off, "never")),
    ];
    let row = |(name, cell): (&str, Cell)| {
        [name.to_owned()].into_iter().chain(columns.iter().map(|it| cell(it.1))).collect()
    };
    let headings = [String::new()].into_iter().chain(columns.iter().map(|(name, _)| format!(">{name}")));
    Table { headings: headings.collect(), rows: rows.map(row).to_vec() }
}

/// One design's groups, together and each alone.
pub fn groups(analysis: &Analysis) -> Table {
    let alone = analysis.groups.iter().map(|group| (format!("group {}", group.group), &group.figures));
    let together = (analysis.groups.len() != 1).then(|| ("together".to_owned(), &analysis.figures));
    side_by_side(&together.into_iter().chain(alone).collect::<Vec<_>>())
}

/// One design's weapons.
pub fn weapons(analysis: &Analysis) -> Table {
    let rows = analysis.weapons.iter().map(|weapon| {
        let body = analysis.bodies.iter().find(|body| body.name == weapon.name);
        let worst =
            weapon.losses.each().max_by(|one, other| one.1.total_cmp(&other.1)).filter(|it| it.1 > 0.0);
        [
            weapon.name.clone(),
            weapon.group.to_string(),
            figure(weapon.shot_damage),
            figure(weapon.sustained_dps),
            figure(weapon.potential_dps),
            or(body.map(|body| body.peak_temperature), "-"),
            or(weapon.ammo_seconds, "-"),
            weapon.jam_chance.map_or("-".into(), percent),
            worst.map_or("-", |(cause, _)| cause).into(),
        ]
    });
    let headings = [
        "weapon",
        ">group",
        ">shot",
        ">sustained",
        ">potential",
        ">peak (K)",
        ">ammo (s)",
        ">jam/pull",
        "main loss",
    ];
    Table::new(headings, rows)
}

/// Damage against range, at each range where its slope changes.
pub fn range(figures: &Figures) -> Table {
    let rows = figures.range.iter().map(|at| [at.distance, at.alpha_damage, at.sustained_dps].map(figure));
    Table::new([">range (m)", ">alpha", ">sustained"], rows)
}

/// A row for each design, in the order given.
pub fn ranking<'a>(analyses: impl IntoIterator<Item = &'a Analysis>) -> Table {
    let rows =
        analyses.into_iter().zip(1_usize..).map(|(Analysis { name, figures, bottleneck, .. }, rank)| {
            [
                rank.to_string(),
                name.clone(),
                figure(figures.sustained_dps),
                figure(figures.burst_dps),
                figure(figures.alpha_damage),
                or(figures.time_to_overheat, "never"),
                or(figures.time_to_cool, "never"),
                or(figures.ammo_seconds, "-"),
                percent(figures.jam_risk),
                bottleneck.label(),
            ]
        });
    let headings = [
        ">#",
        "design",
        ">sustained",
        ">burst",
        ">alpha",
        ">overheat (s)",
        ">cool (s)",
        ">ammo (s)",
        ">jam",
        "bottleneck",
    ];
    Table::new(headings, rows)
}

/// The changes of a tuning.
pub fn changes(tuning: &Tuning) -> Table {
    let rows = tuning.changes.iter().map(|change| {
        [
            change.part.clone(),
            change.key.key().to_string(),
            change.from.clone(),
            change.to.clone(),
            signed(change.gain),
            change.worth.map_or("-".into(), signed),
            change.keeps.clone().unwrap_or_default(),
        ]
    });
    Table::new(["part", "key", "from", "to", ">gain", ">worth", "also keeps"], rows)
}

/// How to read [`changes`].
pub const CHANGES_KEY: &str =
    "Gain is what a change adds to those above it. Worth is what undoing it alone would lose.";

/// A design's marks before and after tuning.
pub fn marks(tuning: &Tuning) -> Table {
    let row =
        |name: &str, cell: fn(&Marks) -> String| [name.to_owned(), cell(&tuning.before), cell(&tuning.after)];
    let rows = [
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

/// The designs of a contest, best first.
pub fn standings(result: &DuelResult) -> Table {
    let labels = result.labels();
    let rows = result.ranking().into_iter().map(|at| {
        let standing = &result.designs[at];
        let [rate, low, high] =
            [standing.win_rate, standing.interval[0], standing.interval[1]].map(|it| 100.0 * it);
        [
            standing.rank.to_string(),
            labels[at].clone(),
            standing.wins.to_string(),
            standing.losses.to_string(),
            standing.draws.to_string(),
            format!("{rate:.1}%"),
            format!("{low:.1} to {high:.1}%"),
            standing.time_to_kill.as_ref().map_or("-".into(), |times| times.median.to_string()),
            figure(standing.damage),
            figure(standing.shutdowns),
            figure(standing.jams),
        ]
    });
    let headings = [
        ">#",
        "design",
        ">won",
        ">lost",
        ">drawn",
        ">win rate",
        ">95% interval",
        ">kill (s)",
        ">damage",
        ">shutdowns",
        ">jams",
    ];
    Table::new(headings, rows)
}

/// How to read [`standings`].
pub const STANDINGS_KEY: &str =
    "Kill is the median length of its wins. Damage, shutdowns and jams are means for one fight.";

/// The commonest ways in which each design of a contest died.
pub fn deaths(result: &DuelResult) -> Table {
    let labels = &result.labels();
    let rows = result.ranking().into_iter().flat_map(|at| {
        let deaths = &result.designs[at].deaths;
        let all: u64 = deaths.iter().map(|death| death.count).sum();
        deaths.iter().take(5).map(move |death| {
            let share = percent(death.count as f64 / all as f64);
            [labels[at].clone(), death.part.clone(), death.cause.to_string(), death.count.to_string(), share]
        })
    });
    Table::new(["design", "died of losing", "to", ">times", ">share"], rows)
}

/// Each design's wins against each other's, best first.
pub fn head_to_head(result: &DuelResult) -> Table {
    let (order, labels) = (result.ranking(), result.labels());
    let cell = |own: usize, other: usize| {
        let pair = result.pairs.iter().find(|pair| pair.designs == [own.min(other), own.max(other)]);
        let side = usize::from(own > other);
        pair.map_or("-".into(), |pair| format!("{}:{}", pair.wins[side], pair.wins[1 - side]))
    };
    let row = |(own, letter): (&usize, char)| {
        [format!("{letter}: {}", labels[*own])]
            .into_iter()
            .chain(order.iter().map(|other| cell(*own, *other)))
            .collect()
    };
    let columns = order.iter().zip('A'..='Z').map(|(_, letter)| format!(">{letter}"));
    Table {
        headings: ["won:lost against".to_owned()].into_iter().chain(columns).collect(),
        rows: order.iter().zip('A'..='Z').map(row).collect(),
    }
}

/// The quickest and the slowest win of each design, with the seeds that play them again.
pub fn notable_fights(result: &DuelResult) -> Table {
    let (labels, mut rows) = (result.labels(), Vec::new());
    for at in result.ranking() {
        let Some(times) = &result.designs[at].time_to_kill else { continue };
        let mut add = |what: &str, against: usize, time: f64, seed: u64| {
            rows.push([
                labels[at].clone(),
                what.into(),
                labels[against].clone(),
                figure(time),
                seed.to_string(),
            ]);
        };
        add("quickest", times.quickest_against, times.quickest, times.quickest_seed);
        add("slowest", times.slowest_against, times.slowest, times.slowest_seed);
    }
    Table::new(["design", "win", "against", ">seconds", ">--fight"], rows)
}
