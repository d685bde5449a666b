//! The lessons teach what they say, and cannot be passed without it.

use myomer::seconds;
use myomer_arena::{Arena, MissionKind, Pilot, Scenario, plain_text};

use super::pupil;
use crate::bed::played;

fn built_in(name: &str, seed: u64) -> Scenario {
    let mut scenario = Scenario::built_in(name).unwrap();
    scenario.seed = seed;
    scenario
}

fn lessons() -> impl Iterator<Item = &'static str> {
    let names = Scenario::built_in_names().iter().copied();
    names.filter(|name| built_in(name, 0).mission.kind == MissionKind::Lesson)
}

fn has_passed(arena: &Arena) -> bool {
    arena.progress().unwrap().passed.unwrap()
}

#[test]
fn each_lesson_is_passed_by_doing_what_its_text_says() {
    assert_eq!(lessons().count(), 8);
    for name in lessons() {
        for (seed, reading) in [(0, 1.0), (1, 3.0), (2, 6.0)] {
            let arena = pupil::take(&built_in(name, seed), reading);
            let progress = arena.progress().unwrap();
            assert!(has_passed(&arena), "{name}, reading for {reading} s: {progress:#?}");
            assert!(seconds(arena.tick()) < 300.0, "{name} took {} s", seconds(arena.tick()));
        }
    }
}

#[test]
fn nothing_is_passed_by_doing_nothing() {
    for name in Scenario::built_in_names() {
        let mut scenario = built_in(name, 0);
        scenario.fill_seats(Pilot::None);
        assert!(!has_passed(&played(&scenario)), "{name}");
    }
}

#[test]
fn the_lessons_of_the_machine_are_not_passed_by_holding_the_trigger() {
    for (name, seed) in ["heat", "valves", "flush", "generators", "leaks"].into_iter().zip(0..) {
        let mut scenario = built_in(name, seed);
        scenario.fill_seats(Pilot::TriggerHappy);
        assert!(!has_passed(&played(&scenario)), "{name}");
    }
}

/// The example `missions` measures this over a hundred seeds.
#[test]
fn each_mission_is_passed_more_often_by_a_pilot_who_minds_the_machine() {
    let missions: Vec<_> =
        Scenario::built_in_names().iter().filter(|name| lessons().all(|it| it != **name)).collect();
    assert_eq!(missions.len(), 3);
    for name in missions {
        assert!(built_in(name, 0).mission.has_difficulties());
        let [ace, trigger_happy] = [Pilot::Ace, Pilot::TriggerHappy].map(|pilot| {
            let passes = (0..8).filter(|seed| {
                let mut scenario = built_in(name, *seed);
                scenario.fill_seats(pilot);
                has_passed(&played(&scenario))
            });
            passes.count()
        });
        assert!(ace >= trigger_happy + 2, "{name}: {ace} and {trigger_happy} of 8");
    }
}

#[test]
fn a_pupil_who_is_too_slow_for_a_cook_off_is_told_why_and_may_go_back_to_before_it() {
    let progress = pupil::take(&built_in("flush", 0), 12.0).progress().unwrap();
    let why = plain_text(&progress.why.unwrap());
    assert!(why.starts_with("The ammunition of LRM1 cooked off") && why.contains("held 100% of"), "{why}");
    assert_eq!(Some(seconds(progress.checkpoint)), progress.objectives[1].seconds);
}

#[test]
fn the_built_in_files_draw_no_warning_and_their_instructions_fit_a_phone() {
    for name in Scenario::built_in_names() {
        assert_eq!(Scenario::load(name).unwrap().warnings, []);
        let lines = Scenario::built_in_text(name).unwrap().lines();
        for text in lines.filter_map(|line| line.strip_prefix("text = ")) {
            assert!(text.len() <= 140, "{name}: {text}");
        }
    }
}
