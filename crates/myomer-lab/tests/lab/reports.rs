use myomer::Design;
use myomer::design::Key;
use myomer_arena::{Arena, Entrant, Recorder, Recording, Scenario, Tally};
use myomer_lab::report::{self, RunReport};
use myomer_lab::{Aim, Contest, DuelOptions, Job, LabOptions, analyse};

use crate::samples::{black_hawk, mad_cat};

const MARKUP: &str = "<img src=x onerror='a()'>&\"</svg></title>";

fn renamed(design: &Design) -> Design {
    let mut blueprint = design.blueprint().clone();
    blueprint.mech.set(Key::Name, MARKUP);
    Design::new(blueprint).unwrap()
}

/// The pages of the run and of its recording.
fn pages(scenario: &Scenario, is_recorded: bool) -> Vec<String> {
    let mut arena = Arena::new(scenario).unwrap();
    let (mut tally, mut live) = (Tally::new(&arena), RunReport::new(&arena));
    let mut recorder = is_recorded.then(|| Recorder::new(Vec::new(), &arena).unwrap());
    while !arena.is_over() {
        arena.step();
        tally.observe(&arena);
        live.observe(&arena);
        recorder.iter_mut().for_each(|recorder| recorder.record(&arena, &tally).unwrap());
    }
    let replayed = recorder.map(|recorder| {
        let bytes = recorder.finish(&arena, &tally).unwrap();
        RunReport::read(&mut Recording::open(bytes.as_slice()).unwrap()).unwrap()
    });
    [live].iter().chain(&replayed).map(|report| report.html(&tally.summary(&arena))).collect()
}

fn figure<'a>(page: &'a str, title: &str) -> &'a str {
    page.split("<figure>").find(|figure| figure.contains(title)).unwrap().split("</figure>").next().unwrap()
}

#[test]
fn a_recording_has_the_curves_of_its_run_and_one_of_another_model_has_its_samples() {
    let mut scenario = Scenario::duel(&black_hawk(), &mad_cat(), 1);
    scenario.duration = 40.0;
    let pages = pages(&scenario, true);
    let curves =
        |page: &str| page[page.find("<figure>").unwrap()..page.rfind("</figure>").unwrap()].to_owned();
    assert!(curves(&pages[0]) == curves(&pages[1]) && !pages[1].contains("miss a peak"));

    let first_model = include_bytes!("../../../myomer-arena/tests/frozen/v1/fight.recording");
    let mut recording = Recording::open(first_model.as_slice()).unwrap();
    let page = RunReport::read(&mut recording).unwrap().html(&recording.summary().unwrap());
    assert!(page.contains("miss a peak") && curves(&page).contains("<svg"));
}

#[test]
fn every_page_keeps_names_as_text_and_loads_nothing() {
    let designs = vec![renamed(&black_hawk()), renamed(&mad_cat())];
    let analyses: Vec<_> =
        designs.iter().map(|design| analyse(design, &LabOptions::default()).unwrap()).collect();
    let mut scenario = Scenario::duel(&designs[0], &designs[1], 1);
    (scenario.duration, scenario.mechs[0].name) = (20.0, MARKUP.into());
    let mut options = DuelOptions::default();
    options.runs = Some(2);
    let result = Contest::new(designs.clone(), options).unwrap().run(Job::new()).unwrap();
    let (better, tuning) = crate::tune::tuned(&designs[0], Aim::Sustained, 24, 2);

    let mut all = pages(&scenario, true);
    all.push(report::lab(&[(&designs[0], &analyses[0])]).unwrap());
    all.push(report::lab(&designs.iter().zip(&analyses).collect::<Vec<_>>()).unwrap());
    all.push(report::duel(&designs, &result));
    all.push(report::tune(&designs[0], &better, &tuning).unwrap());
    for page in all {
        assert!(page.contains("&lt;img src=x onerror=&#39;a()&#39;&gt;&amp;&quot;&lt;/svg&gt;"));
        assert!(figure(&page, "Wiring").contains("Condenser6"));
        for stray in ["<img", "<script", "href", "url(", "http:", "https:", "NaN", "\"inf"] {
            assert!(!page.contains(stray), "{stray}");
        }
        assert_eq!(page.matches("<svg").count(), page.matches("</svg>").count());
    }
}

#[test]
fn a_recording_gives_the_timeline_of_its_run() {
    let mut scenario = Scenario::duel(&black_hawk(), &mad_cat(), 3);
    scenario.mechs.iter_mut().for_each(|mech| mech.pilot = myomer_arena::Pilot::TriggerHappy);
    let pages = pages(&scenario, true);
    let [live, replayed] = [0, 1].map(|at| figure(&pages[at], "Shots, jams and shutdowns"));
    assert!(live.contains("shot</li>") && live.contains("hit taken"));
    assert_eq!(live, replayed);
}

#[test]
fn a_page_does_not_grow_with_the_run_or_the_crowd() {
    let size = |seconds, count| {
        let mut scenario = Scenario::new(seconds);
        let mut mech = Entrant::new("m", &black_hawk());
        mech.script.push((0, myomer::Command::Trigger(myomer::Weapons::All, true)));
        for number in 0..count {
            (mech.name, mech.team) = (format!("m{number}"), Some("all".into()));
            scenario.mechs.push(mech.clone());
        }
        pages(&scenario, false)[0].len()
    };
    assert!(size(3600.0, 1) < 200_000);
    assert!(size(2.0, 400) < 300_000);
}
