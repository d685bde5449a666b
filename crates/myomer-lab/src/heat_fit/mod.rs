//! Fits a design's heat to wanted times: how long it fires before it overheats, and how long it then takes to cool.

mod lever;
mod result;
mod solve;

use myomer::design::Range;
use myomer::{Design, Family};

use crate::error::within;
use crate::lab::heat_times;
use crate::{Error, Job, LabOptions};
use lever::Lever;
pub use result::{HeatChange, HeatFit, HeatTimes};
use solve::{FAR, solve};

const COOLING: Range = Range::within(1.0, 1500.0);
/// Shares by which a time may miss. A weapon overheats only as it fires, so an exact time may not exist.
const CLOSE: f64 = 0.05;
const NEAR: f64 = 0.15;

/// Scales one or two kinds of figure until [`analyse`](crate::analyse) gives the `wanted` times under `options`.
///
/// Of the ways that come within 5% of them, it takes the one that changes least. Failing that, it takes the nearest
/// within 15%. If there is none, it gives the same design, and the nearest times that it reached.
pub fn fit_heat(
    design: &Design,
    wanted: HeatTimes,
    options: &LabOptions,
    job: Job<'_>,
) -> Result<(Design, HeatFit), Error> {
    options.check_for(design)?;
    let overheating = Range::within(1.0, options.duration);
    wanted.overheat.map_or(Ok(()), |seconds| within("overheat", overheating, seconds))?;
    wanted.cool.map_or(Ok(()), |seconds| within("cool", COOLING, seconds))?;
    if wanted == HeatTimes::default() {
        return Err(Error::option("overheat", "or `cool` must be given"));
    }
    if design.parts(Family::WEAPON).next().is_none() {
        return Err(Error::BadDesign(format!("{} has no weapon, so firing cannot heat it", design.name())));
    }
    let search = Search { design, wanted, options };
    let unchanged = search.attempt(&[]).expect("the design itself is valid");
    let before = unchanged.times;
    let plans = if unchanged.miss <= CLOSE { Vec::new() } else { search.plans() };
    let found = job.run(plans.len() as u64, |meter| meter.map(&plans, |plan| search.follow(*plan)))?;
    let finished = found.len() == plans.len();
    let rank = |it: &Attempt| if it.miss <= CLOSE { (false, it.size()) } else { (true, it.miss) };
    let best = found
        .into_iter()
        .flatten()
        .fold(unchanged, |best, it| if rank(&it) < rank(&best) { it } else { best });
    let fitted = finished && best.miss <= NEAR;
    let (fit, changes) = if fitted { (best.design, best.changes) } else { (design.clone(), Vec::new()) };
    let (name, options) = (design.name().to_owned(), options.clone());
    Ok((fit, HeatFit { name, fitted, wanted, before, after: best.times, changes, finished, options }))
}

/// A lever that sets the first of the wanted times, and perhaps another that sets the time to cool.
type Plan = (Lever, Option<Lever>);

struct Search<'a> {
    design: &'a Design,
    wanted: HeatTimes,
    options: &'a LabOptions,
}

struct Attempt {
    design: Design,
    changes: Vec<HeatChange>,
    times: HeatTimes,
    /// The logarithm of each time over the wanted one: to overheat, then to cool.
    errors: [f64; 2],
    /// The greater share by which a time misses.
    miss: f64,
}

impl Attempt {
    /// Doubling two figures is as large a change as making one four times as great.
    fn size(&self) -> f64 {
        self.changes.iter().map(|change| libm::log(change.to / change.from).abs()).sum()
    }
}

impl Search<'_> {
    fn plans(&self) -> Vec<Plan> {
        let mut plans: Vec<Plan> = Lever::ALL.map(|lever| (lever, None)).to_vec();
        if self.wanted.overheat.is_some() && self.wanted.cool.is_some() {
            for heating in [Lever::ShotHeat, Lever::Capacity] {
                plans.extend([Lever::Radiator, Lever::Conductance].map(|cooling| (heating, Some(cooling))));
            }
        }
        plans
    }

    /// The nearest that a plan comes.
    fn follow(&self, (first, second): Plan) -> Option<Attempt> {
        let (time, mut best, mut start) = (usize::from(self.wanted.overheat.is_none()), None::<Attempt>, 0.0);
        // Sets the first lever for one position of the second, and gives the error that is left in the time to cool.
        let mut settle = |fixed: Option<(Lever, f64)>| {
            let mut nearest = None::<[f64; 2]>;
            start = solve(start, |position| {
                let settings: Vec<_> = [(first, position)].into_iter().chain(fixed).collect();
                let Some(tried) = self.attempt(&settings) else { return first.refused_side() * FAR };
                let errors = tried.errors;
                if nearest.is_none_or(|nearest| errors[time].abs() < nearest[time].abs()) {
                    nearest = Some(errors);
                }
                if best.as_ref().is_none_or(|best| tried.miss < best.miss) {
                    best = Some(tried);
                }
                first.slopes()[time] * errors[time]
            });
            // Cooling so strong that nothing overheats counts as too quick.
            nearest.filter(|errors| errors[0] < FAR).map_or(-FAR, |errors| errors[1])
        };
        match second {
            Some(lever) => solve(0.0, |position| lever.slopes()[1] * settle(Some((lever, position)))),
            None => settle(None),
        };
        best
    }

    /// None if the checker refuses it. A position is the logarithm of a factor.
    fn attempt(&self, settings: &[(Lever, f64)]) -> Option<Attempt> {
        let mut blueprint = self.design.blueprint().clone();
        let scale = |(lever, position): &(Lever, f64)| lever.scale(&mut blueprint, libm::exp(*position));
        let changes = settings.iter().flat_map(scale).collect();
        let design = Design::new(blueprint).ok()?;
        let (overheat, cool) = heat_times(&design, self.options);
        let error = |(time, wanted): (Option<f64>, Option<f64>)| match (time, wanted) {
            (_, None) => 0.0,
            (None, _) => FAR,
            (Some(time), Some(wanted)) => libm::log(time / wanted).clamp(-FAR, FAR),
        };
        let errors = [(overheat, self.wanted.overheat), (cool, self.wanted.cool)].map(error);
        let miss = libm::expm1(errors[0].abs().max(errors[1].abs()));
        Some(Attempt { design, changes, times: HeatTimes { overheat, cool }, errors, miss })
    }
}
