use myomer::Design;
use myomer::design::Key;
use myomer_lab::{HeatFit, HeatTimes, Job, LabOptions, analyse_together, fit_heat};

use crate::samples::{black_hawk, mad_cat, with};

fn fit(design: &Design, overheat: Option<f64>, cool: Option<f64>) -> (Design, HeatFit) {
    fit_heat(design, HeatTimes { overheat, cool }, &LabOptions::default(), Job::new()).unwrap()
}

#[test]
fn the_lab_confirms_a_fit_and_only_the_listed_figures_differ() {
    for (design, overheat, cool) in
        [(black_hawk(), Some(20.0), Some(30.0)), (mad_cat(), Some(60.0), None), (mad_cat(), None, Some(45.0))]
    {
        let (fitted, fit) = fit(&design, overheat, cool);
        let figures = analyse_together(&fitted, &LabOptions::default()).unwrap().figures;
        for (wanted, time) in [(overheat, figures.time_to_overheat), (cool, figures.time_to_cool)] {
            let is_met = wanted.is_none_or(|wanted| (time.unwrap() / wanted - 1.0).abs() <= 0.05);
            assert!(is_met, "{}", fit.finding());
        }
        let mut listed = design.blueprint().clone();
        for change in &fit.changes {
            let table = listed.subsystems.iter_mut().find(|table| table.name() == change.part).unwrap();
            table.set(change.key.parse().unwrap(), change.to);
        }
        assert_eq!(&listed, fitted.blueprint());
        assert_eq!(self::fit(&fitted, overheat, cool).1.changes, []);
    }
}

#[test]
fn a_design_that_cannot_cool_is_given_back_with_the_reason() {
    let shut = with(&black_hawk(), "Condenser", Key::Valve, 0.0);
    let (same, fit) = fit(&shut, None, Some(30.0));
    assert_eq!((same, fit.fitted), (shut, false));
    assert!(fit.finding().contains("shut valve"), "{}", fit.finding());
}
