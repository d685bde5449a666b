//! Steady fire, and the rank correlation.

use myomer::{Command, Design, EventKind, Mech, Setup, Weapons, seconds, ticks};

/// Every trigger held, with no jams.
fn firing(design: &Design, throttle: f64, cook_off: bool) -> Mech {
    let mut setup = Setup::default();
    (setup.rules.jams, setup.rules.cook_off) = (false, cook_off);
    let mut mech = Mech::new(design, setup).expect("the default setup is sound");
    for command in [Command::Trigger(Weapons::All, true), Command::Throttle(throttle)] {
        mech.command(command).expect("every mech has triggers and a throttle");
    }
    mech
}

pub(crate) struct Minute {
    /// The hottest body's temperature at each tick, averaged.
    pub(crate) hottest: f64,
    pub(crate) is_finite: bool,
    pub(crate) survived: bool,
}

/// A minute of steady fire, standing still.
pub(crate) fn minute(design: &Design) -> Minute {
    let bodies = design.attributes().iter().filter(|attribute| attribute.info().name == "coolant");
    let temperatures: Vec<_> =
        bodies.filter_map(|body| design.attribute_of(body.part(), "temperature")).collect();
    let mut mech = firing(design, 0.0, true);
    let mut sum = 0.0;
    for _ in 0..ticks(60.0) {
        mech.step();
        sum += temperatures.iter().map(|temperature| mech.number(*temperature)).fold(0.0, f64::max);
    }
    let is_finite = temperatures.iter().all(|temperature| mech.number(*temperature).is_finite());
    Minute { hottest: sum / ticks(60.0) as f64, is_finite, survived: mech.is_alive() }
}

/// Damage a second from 120 to 300 s, at throttle 0.7 and with no cook-off.
pub(crate) fn sustained_damage(design: &Design) -> f64 {
    let mut mech = firing(design, 0.7, false);
    let mut damage = 0.0;
    while mech.tick() < ticks(300.0) {
        mech.step();
        for event in mech.drain_events().filter(|event| seconds(event.tick) >= 120.0) {
            if let EventKind::Fired { shot, .. } = event.kind {
                damage += shot.damage;
            }
        }
    }
    damage / 180.0
}

pub(crate) fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let (one, other) = (centred_ranks(one), centred_ranks(other));
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(a, b)| a * b).sum::<f64>();
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

/// Ties share the mean of their ranks.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank =
        |value: &f64| sorted.partition_point(|it| it < value) + sorted.partition_point(|it| it <= value);
    values.iter().map(|value| (rank(value) as f64 - values.len() as f64) / 2.0).collect()
}
