//! Compares the results of a league with the battle values that .ssw files state.

use crate::fights::{Side, play};
use crate::sample::Specimen;

/// The league has so many times the fights of another row, unless every pair has met by then.
const MORE_FIGHTS: usize = 12;
const FEWEST_DESIGNS: usize = 10;

/// Of a BattleMech that is no omni, whose value would be that of its bare frame.
fn stated_value(specimen: &Specimen) -> Option<f64> {
    let is_plain = specimen.sheet.loadout.is_none() && specimen.text.contains("<mech_type>BattleMech<");
    let (_, rest) = specimen.text.split_once("<battle_value>").filter(|_| is_plain)?;
    rest.split_once('<')?.0.trim().parse().ok()
}

pub(crate) fn correlate(sample: &[Specimen], fights: usize) {
    let (league, values): (Vec<_>, Vec<_>) =
        sample.iter().filter_map(|it| Some((it, stated_value(it)?))).unzip();
    let count = league.len();
    if count < FEWEST_DESIGNS {
        return println!("| battle value | too few .ssw files |");
    }
    let rounds = (MORE_FIGHTS * fights / count).clamp(1, (count - 1) / 2);
    let meetings: Vec<[usize; 2]> =
        (1..=rounds).flat_map(|step| (0..count).map(move |one| [one, (one + step) % count])).collect();
    let pairs: Vec<_> =
        meetings.iter().map(|pair| pair.map(|at| Side::bot(league[at].design.clone()))).collect();
    let mut scores = vec![0.0; count];
    for ([one, other], fight) in meetings.into_iter().zip(play(&pairs, pairs.len()).0) {
        let lead = f64::from(fight.alive[0]) - f64::from(fight.alive[1]);
        (scores[one], scores[other]) = (scores[one] + lead, scores[other] - lead);
    }
    let tons = league.iter().map(|it| f64::from(it.sheet.mass)).collect();
    let [scores, values, tons] = [scores, values, tons].map(|figures| centred_ranks(&figures));
    let (plain, a, b) = (cosine(&scores, &values), cosine(&scores, &tons), cosine(&values, &tons));
    let partial = (plain - a * b) / ((1.0 - a * a) * (1.0 - b * b)).sqrt();
    println!("| battle value, over {} fights of {count} designs | {plain:.3} |", pairs.len());
    println!("| battle value at equal mass | {partial:.3} |");
}

/// Ranks about a mean of 0, with ties sharing theirs. The cosine of two such lists is Spearman's correlation.
fn centred_ranks(figures: &[f64]) -> Vec<f64> {
    let rank = |own: &f64| figures.iter().map(|other| f64::from(own.total_cmp(other) as i8)).sum();
    figures.iter().map(rank).collect()
}

fn cosine(one: &[f64], other: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(one, other) / (dot(one, one) * dot(other, other)).sqrt()
}
