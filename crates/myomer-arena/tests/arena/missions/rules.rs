//! Conditions and actions do what the manual says.

use myomer::ticks;
use myomer_arena::{
    Arena, Difficulty, MarkerKind, ObjectiveState, Pilot, Progress, Recorder, Recording, Tally,
};
use serde_json::json;

use crate::bed::{Bed, OPEN, cat, mech, read};

const PLACE: &str = "[[place]]\nname = 'ridge'\nx = 0\ny = 200\nradius = 50\n";

/// A seat that faces a target 400 m to the north, two reserves, and a place half way.
pub(super) fn field() -> String {
    let reserve = |name, x| mech(name, [x, 900], "team = 'raiders'\nreserve = true");
    let (you, target) = (mech("you", [0, 0], "seat = true"), mech("target", [0, 400], "team = 'raiders'"));
    [OPEN, PLACE, &you, &target, &reserve("wave-1", -200), &reserve("wave-2", 200)].concat()
}

pub(super) fn objective(name: &str, done: &str, more: &str) -> String {
    format!("[[objective]]\nname = '{name}'\ntext = 'Do it.'\ndone = {done}\n{more}\n")
}

pub(super) fn trigger(when: &str, then: &str, more: &str) -> String {
    format!("[[trigger]]\nwhen = {when}\nthen = {then}\n{more}\n")
}

const NEVER: &str = "{ time = 9999 }";

fn progress(bed: &Bed) -> Progress {
    bed.arena.progress().unwrap()
}

#[test]
fn each_condition_holds_from_the_moment_that_it_should() {
    let script = [
        trigger("{ time = 2 }", "{ do = 'short', on = 'GeneratorA' }", ""),
        trigger("{ time = 4 }", "{ do = 'fail', on = 'head', to = 'target' }", ""),
        trigger("{ time = 9 }", "{ do = 'short', on = 'generator:2' }", ""),
        trigger("{ time = 12 }", "{ do = 'place', x = 0, y = 160, heading = 0, speed = 0 }", ""),
    ];
    for (done, expected) in [
        ("{ time = 3 }", Some(3.0)),
        ("{ value = 'GeneratorA/state', is = 'shorted' }", Some(2.0)),
        ("{ value = 'you/generator:?/voltage', below = 1, for = 3 }", Some(5.0)),
        ("{ value = 'GeneratorA/voltage', below = 1, for = 6 }", None),
        ("{ value = 'generator:?/voltage', below = 1, every = true }", None),
        ("{ value = 'raiders/mech/alive', is = false }", Some(4.0)),
        ("{ event = 'shorted' }", Some(2.0)),
        ("{ event = 'shorted', count = 2 }", Some(9.0)),
        ("{ event = 'shorted', on = 'GeneratorB' }", Some(9.0)),
        ("{ event = 'shorted', mech = 'target' }", None),
        ("{ event = 'killed', mech = 'target', by = 'you' }", None),
        ("{ in = 'ridge' }", Some(12.0)),
        ("{ destroyed = 'raiders' }", Some(4.0)),
        ("{ destroyed = 'wave-*' }", None),
        ("{ last_team = true }", Some(4.0)),
        ("{ all = [{ event = 'shorted' }, { time = 8 }] }", Some(8.0)),
        ("{ any = [{ in = 'ridge' }, { destroyed = 'target' }] }", Some(4.0)),
        ("{ not = { value = 'mech/y', below = 100 } }", Some(12.0)),
    ] {
        let mut bed = Bed::new(&[&field(), &objective("one", done, ""), &script.concat()]);
        let passed_at = progress(bed.run(15.0)).objectives[0].seconds;
        assert_eq!(passed_at.map(|at| (at * 10.0).round() / 10.0), expected, "{done}");
    }
}

#[test]
fn objectives_are_taken_in_order_and_count_from_their_own_start() {
    let steps = [
        objective("one", "{ time = 2 }", ""),
        objective("two", "{ time = 3 }", "marker = ['ridge', 'raiders']"),
    ];
    let mut bed = Bed::new(&[&field(), &steps.concat()]);
    let midway = progress(bed.run(4.0));
    assert_eq!((midway.step, midway.checkpoint, midway.passed), (Some(1), 120, None));
    let markers: Vec<_> = midway.markers.iter().map(|marker| (marker.label.as_str(), marker.kind)).collect();
    assert_eq!(markers, [("ridge", MarkerKind::Goal), ("target", MarkerKind::Target)]);
    assert!(!bed.arena.is_over());

    let summary = bed.run(1.0).summary();
    assert_eq!(
        (summary.passed, summary.finished, summary.winner.as_deref()),
        (Some(true), true, Some("you"))
    );
    let told =
        bed.events("you", "objective").into_iter().map(|it| format!("{} {}", it["name"], it["result"]));
    assert_eq!(
        told.collect::<Vec<_>>().join(", ").replace('"', ""),
        "one active, one passed, two active, two passed"
    );
}

#[test]
fn a_failure_says_why_from_the_model_and_beats_a_pass_in_the_same_tick() {
    let why = "{ end = 'failed', why = '{part:loop:1} had {loop:1/flow} at {GeneratorA/voltage}. Use {valve:loop:1=50}.' }";
    let steps = [objective("one", "{ time = 1 }", ""), objective("two", NEVER, "")];
    let mut bed = Bed::new(&[&field(), &steps.concat(), &trigger("{ time = 1 }", why, "during = 'one'")]);
    let summary = bed.run(2.0).summary();
    assert_eq!(summary.why.unwrap(), "Condenser1 had 17% at 10000 V. Use [valve of Condenser1: 50].");
    let results: Vec<_> = summary.objectives.iter().map(|objective| objective.result).collect();
    assert_eq!(results, [ObjectiveState::Failed, ObjectiveState::Waiting]);
    assert_eq!((summary.passed, summary.winner), (Some(false), None));
}

#[test]
fn a_mission_is_lost_with_its_last_pilot_or_when_the_time_is_up() {
    let mut scenario = read(&[field(), objective("one", NEVER, "")].concat()).unwrap();
    scenario.mechs.push(scenario.another_seat("friend"));
    let mut bed = Bed::of(&scenario);
    assert!(!bed.command(0, json!({ "do": "fail", "on": "head" })).run(1.0).arena.is_over());
    bed.command(2, json!({ "do": "fail", "on": "center-torso" })).run(1.0);
    assert!(bed.summary().why.unwrap().starts_with("You lost your "));

    scenario.duration = 1.0;
    assert_eq!(Bed::of(&scenario).run(1.0).summary().why.unwrap(), "The time ran out.");
}

#[test]
fn a_friend_gets_the_seats_commands_and_may_do_its_deeds() {
    let start = "start = { do = 'fail', on = 'PPC' }";
    let mut scenario = read(&[field(), objective("one", "{ in = 'ridge' }", start)].concat()).unwrap();
    scenario.mechs.push(scenario.another_seat("friend"));
    let mut bed = Bed::of(&scenario);
    bed.command(2, json!({ "do": "throttle", "value": 1 })).run(15.0);
    assert_eq!((bed.number("friend/PPC/damage"), progress(&bed).passed), (1.0, Some(true)));
}

#[test]
fn a_trigger_acts_once_or_each_time_and_only_during_its_objectives() {
    let say = |words: &str| format!("{{ say = '{words}' }}");
    let parts = [
        field(),
        objective("one", "{ time = 5 }", ""),
        objective("two", NEVER, ""),
        trigger("{ time = 2 }", &say("once"), ""),
        trigger("{ time = 2 }", &say("tick"), "repeat = true\nduring = 'one'"),
        trigger("{ time = 2 }", &say("late"), "during = 'two'"),
        trigger("{ value = 'mech/alive', is = true }", &say("alive"), "repeat = true"),
    ];
    let mut bed = Bed::new(&[&parts.concat()]);
    let said = bed.run(10.0).events("you", "message").into_iter();
    let said = said.map(|it| format!("{:.0} {}", it["time"].as_f64().unwrap(), it["text"].as_str().unwrap()));
    assert_eq!(said.collect::<Vec<_>>(), ["0 alive", "2 once", "2 tick", "4 tick", "7 late"]);
    assert_eq!(progress(&bed).message.unwrap().text, "late");
}

#[test]
fn reserves_arrive_once_and_by_difficulty() {
    let start = "start = [{ arrive = 'wave-1' }, { arrive = 'wave-*', difficulty = 'hard' }]";
    let mut scenario = read(&[field(), objective("one", NEVER, start)].concat()).unwrap();
    for (difficulty, mechs) in [(Difficulty::Easy, 3), (Difficulty::Normal, 3), (Difficulty::Hard, 4)] {
        scenario.difficulty = difficulty;
        let summary = Bed::of(&scenario).run(1.0).summary();
        assert_eq!((summary.mechs.len(), summary.difficulty), (mechs, Some(difficulty)));
    }
}

#[test]
fn a_wave_is_not_beaten_in_the_tick_that_calls_in_the_next_of_it() {
    let parts = [
        field(),
        objective("one", "{ destroyed = 'wave-*' }", "start = { arrive = 'wave-1' }"),
        trigger("{ destroyed = 'wave-1' }", "{ arrive = 'wave-2' }", ""),
    ];
    let (mut bed, kill) = (Bed::new(&[&parts.concat()]), json!({ "do": "fail", "on": "head" }));
    assert_eq!(progress(bed.run(1.0).command(2, kill.clone()).run(1.0)).passed, None);
    assert_eq!(progress(bed.command(3, kill).run(1.0)).passed, Some(true));
}

#[test]
fn a_friend_may_have_the_call_sign_of_a_mech_that_is_yet_to_come() {
    let mut bed = Bed::new(&[&field(), &objective("one", NEVER, "start = { arrive = 'wave-1' }")]);
    bed.arena.join(&bed.arena.scenario().another_seat("wave-1")).unwrap();
    let names: Vec<String> = bed.run(1.0).summary().mechs.into_iter().map(|mech| mech.name).collect();
    assert_eq!(names, ["you", "target", "wave-1 2", "wave-1"]);
}

#[test]
fn a_bot_goes_where_it_is_sent_and_one_in_a_seat_to_the_marker() {
    let start =
        "start = [{ pilot = 'rookie', to = 'porter' }, { send = 'porter', place = 'ridge', throttle = 0.5 }]";
    let mechs = mech("you", [300, 0], "seat = true\nteam = 'us'") + &mech("porter", [-300, 0], "team = 'us'");
    let both = objective(
        "one",
        "{ in = 'ridge', mech = 'us', every = true, for = 5 }",
        &format!("marker = 'ridge'\n{start}"),
    );
    let mut scenario = read(&[OPEN, PLACE, &mechs, &both].concat()).unwrap();
    scenario.fill_seats(Pilot::Bot);
    let mut bed = Bed::of(&scenario);
    assert_eq!((bed.run(8.0).number("you/mech/throttle"), bed.number("porter/mech/throttle")), (1.0, 0.5));
    assert_eq!(progress(bed.run(50.0)).passed, Some(true));
}

#[test]
fn a_pad_serves_a_mech_that_stands_on_it_while_it_is_open() {
    let start = "start = [{ do = 'hit', on = 'left-arm', type = 'laser', amount = 36 }, { do = 'flush', held = true }]";
    let opens = trigger("{ time = 3 }", "{ pad = 'ridge' }", "");
    let mut bed = Bed::new(&[&field(), &objective("one", NEVER, start), &opens]);
    let place = |y: f64| json!({ "do": "place", "x": 0, "y": y, "heading": 0, "speed": 0 });
    assert!(bed.command(0, place(200.0)).run(2.5).number("you/left-arm/damage") > 0.5);
    assert!(bed.command(0, place(100.0)).run(5.0).number("you/left-arm/damage") > 0.5);
    assert_eq!(bed.arena.markers()[0].kind, MarkerKind::Pad);
    bed.command(0, json!({ "do": "flush", "held": false })).command(0, place(200.0)).run(11.0);
    assert_eq!((bed.number("you/left-arm/damage"), bed.number("you/Reservoir/fill")), (0.0, 1.0));
}

#[test]
fn a_fight_without_objectives_waits_for_its_reserves_and_can_be_ended_by_a_trigger() {
    let kill = |name: &str| format!("{{ do = 'fail', on = 'head', to = '{name}' }}");
    let script = [
        trigger("{ time = 1 }", &kill("target"), ""),
        trigger("{ time = 3 }", "{ arrive = 'raiders' }", ""),
        trigger("{ time = 5 }", &kill("raiders"), ""),
    ];
    let mut bed = Bed::new(&[&field(), &script.concat()]);
    assert!(!bed.run(4.0).arena.is_over());
    bed.run(2.0);
    assert_eq!((bed.arena.winner(), bed.summary().passed), (Some("you"), None));

    let mut bed = Bed::new(&[&field(), &script.concat(), &trigger("{ time = 2 }", "{ end = 'points' }", "")]);
    assert_eq!(bed.run(2.0).arena.winner(), Some("you"));
}

fn fight_with_waves() -> Arena {
    let start =
        "start = [{ arrive = 'wave-*' }, { pilot = 'bot', to = 'raiders' }, { say = 'More of them.' }]";
    let hits = |count| format!("{{ event = 'hit', mech = 'raiders', by = 'you', count = {count} }}");
    let mut scenario =
        read(&[field(), objective("one", &hits(3), ""), objective("two", &hits(12), start)].concat())
            .unwrap();
    scenario.fill_seats(Pilot::Ace);
    Arena::new(&scenario).unwrap()
}

#[test]
fn a_snapshot_holds_the_progress_also_across_an_arrival() {
    let finish = |arena: &mut Arena| {
        while !arena.is_over() {
            arena.step();
        }
        (arena.digest(), arena.progress().unwrap(), arena.mechs().len())
    };
    let mut arena = fight_with_waves();
    (0..ticks(1.0)).for_each(|_| arena.step());
    let (snapshot, before) = (arena.snapshot(), arena.progress());
    let first = finish(&mut arena);
    assert_eq!((first.1.passed, first.2), (Some(true), 4));
    arena.restore(&snapshot);
    assert_eq!((arena.progress(), arena.mechs().len()), (before, 2));
    assert_eq!(finish(&mut arena), first);
    arena.reset(0);
    assert_eq!(finish(&mut arena), first);
}

#[test]
fn a_recording_of_a_mission_verifies_and_holds_its_results_and_messages() {
    let mut arena = fight_with_waves();
    let (mut tally, mut recorder) = (Tally::new(&arena), Recorder::new(Vec::new(), &arena).unwrap());
    while !arena.is_over() {
        arena.step();
        tally.observe(&arena);
        recorder.record(&arena, &tally).unwrap();
    }
    let bytes = recorder.finish(&arena, &tally).unwrap();
    let open = || Recording::open(bytes.as_slice()).unwrap();
    assert_eq!(open().verify().unwrap().divergence, None);
    assert_eq!(open().summary().unwrap(), tally.summary(&arena));
    assert!(open().any(|second| second.unwrap().events().any(|event| event["text"] == "More of them.")));
}

#[test]
fn a_mission_is_refused_for_a_design_that_it_was_not_read_for() {
    let mut scenario =
        read(&[field(), objective("one", "{ value = 'SRM1/shots', is = 1 }", "")].concat()).unwrap();
    scenario.mechs[0].design = cat();
    assert!(Arena::new(&scenario).unwrap_err().to_string().contains("another design"));
}
