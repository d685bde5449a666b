//! Bots on uneven ground: finding the way, and cooling behind a ridge.

use myomer::design::Key;
use myomer_arena::{Arena, Bot, Building, Controller, Goal, Observation, Obstacle, Pilot, Scenario};
use serde_json::json;

use crate::bed::{Bed, OPEN, hawk, mech, played, read};
use crate::ground::{UNEVEN, duel_on, on_relief};

/// Has a bot take the first mech to a place, and returns the seconds until it stands still there.
fn walk_to(scenario: &Scenario, position: [f64; 2]) -> (Option<f64>, Bed) {
    let (mut bed, mut bot) = (Bed::of(scenario), Bot::new(Pilot::Bot, &hawk(), 0, 0).unwrap());
    let goal = Some(Goal { position, radius: 30.0, throttle: 1.0 });
    let mut pilot = |seen: &Observation<'_>, commands: &mut Vec<_>| {
        bot.decide(&Observation::new(seen.mech(), &[], seen.terrain()).with_goal(goal), commands);
    };
    let arrival = (0..2400).find(|_| {
        bed.arena.consult(0, &mut pilot).unwrap();
        let at = bed.run(0.1).arena.mechs()[0].pose().placement;
        (at.x - position[0]).hypot(at.y - position[1]) < 30.0 && at.speed == 0.0
    });
    (arrival.map(|tenths| f64::from(tenths) / 10.0), bed)
}

#[test]
fn a_bot_walks_out_of_a_yard_that_opens_the_wrong_way() {
    let mut scenario = read(&[OPEN, &mech("a", [0, 0], "heading = 0")].concat()).unwrap();
    scenario.ground.buildings = vec![
        Building::new([0.0, 100.0], [220.0, 20.0], 30.0),
        Building::new([-100.0, -30.0], [20.0, 240.0], 30.0),
        Building::new([100.0, -30.0], [20.0, 240.0], 30.0),
    ];
    let (seconds, bed) = walk_to(&scenario, [0.0, 200.0]);
    assert!(
        seconds.is_some_and(|seconds| seconds < 60.0) && bed.events("a", "collision").is_empty(),
        "{seconds:?}"
    );
}

#[test]
fn a_bot_gets_out_of_the_corner_between_two_obstacles() {
    let mut scenario = read(&[OPEN, &mech("a", [0, 70], "heading = 0")].concat()).unwrap();
    scenario.ground.obstacles = [-26.0, 26.0].map(|x| Obstacle::new([x, 100.0], 30.0, 30.0)).into();
    let seconds = walk_to(&scenario, [0.0, 250.0]).0;
    assert!(seconds.is_some_and(|seconds| seconds < 45.0), "{seconds:?}");
}

#[test]
fn a_bot_gets_out_of_the_corner_between_an_obstacle_and_the_edge() {
    let mut scenario = read(&[OPEN, &mech("a", [60, -495], "heading = 250")].concat()).unwrap();
    scenario.ground.size = Some(1000.0);
    scenario.ground.obstacles = vec![Obstacle::new([0.0, -490.0], 25.0, 30.0)];
    let seconds = walk_to(&scenario, [-150.0, -490.0]).0;
    assert!(seconds.is_some_and(|seconds| seconds < 45.0), "{seconds:?}");
}

#[test]
fn a_bot_takes_the_ramp_up_a_cliff_and_down_it() {
    let step = |x: f64, y: f64| 45.0 * (y / if x > 300.0 { 200.0 } else { 20.0 }).clamp(0.0, 1.0);
    for (from, to) in [(-100, 150.0), (150, -100.0)] {
        let (seconds, bed) = walk_to(&on_relief(&[&mech("a", [0, from], "")], step), [0.0, to]);
        assert!(
            seconds.is_some_and(|seconds| seconds < 80.0) && bed.events("a", "landed").is_empty(),
            "{seconds:?}"
        );
    }
}

#[test]
fn a_bot_reaches_a_clearing_on_every_landform() {
    for (landform, seed) in UNEVEN.into_iter().flat_map(|landform| (0..4).map(move |seed| (landform, seed))) {
        let mut scenario = read(&mech("a", [-600, -500], "")).unwrap();
        (scenario.seed, scenario.ground.landform, scenario.ground.clearings) =
            (seed, landform, vec![[550.0, 600.0, 30.0]]);
        assert!(walk_to(&scenario, [550.0, 600.0]).0.is_some(), "{landform} {seed}");
    }
}

#[test]
fn bots_find_each_other_and_fight_to_the_end_on_every_landform() {
    for (landform, seed) in UNEVEN.into_iter().flat_map(|landform| (0..4).map(move |seed| (landform, seed))) {
        assert!(
            played(&duel_on(landform, seed)).mechs().iter().any(|mech| !mech.is_alive()),
            "{landform} {seed}"
        );
    }
}

#[test]
fn a_fight_on_a_landform_goes_on_from_a_snapshot_as_it_did() {
    for landform in UNEVEN {
        let mut arena = Arena::new(&duel_on(landform, 1)).unwrap();
        let run = |arena: &mut Arena| ((0..1500).for_each(|_| arena.step()), arena.digest()).1;
        run(&mut arena);
        let (snapshot, first) = (arena.snapshot(), run(&mut arena));
        arena.restore(&snapshot);
        assert_eq!(run(&mut arena), first, "{landform}");
    }
}

#[test]
fn a_hot_bot_goes_behind_a_ridge_and_a_cool_one_does_not() {
    let seconds_hidden = |is_hot: bool| {
        let mechs = [mech("bot", [0, -5], "pilot = 'bot'\nheading = 180"), mech("post", [0, -450], "")];
        // The crest runs east and west, just behind the bot.
        let mut scenario = on_relief(&[&mechs[0], &mechs[1]], |_, y| (20.0 - 0.4 * y.abs()).max(0.0));
        scenario.rules.cook_off = false;
        let mut bed = Bed::of(&scenario);
        // A bot seeks no cover in its first seconds.
        bed.run(13.0)
            .command(0, json!({ "do": "place", "x": 0, "y": -5, "heading": 180, "speed": 0, "ground": 18 }));
        let design = hawk();
        let hidden = (0..150).filter(|_| {
            for weapon in design.parts(myomer::Family::WEAPON).filter(|_| is_hot) {
                let name = design.part_name(weapon);
                if bed.number(&format!("bot/{name}/temperature"))
                    < design.table(weapon).number(Key::FailureTemperature).unwrap()
                {
                    bed.command(0, json!({ "do": "add-heat", "on": name, "amount": 20 }));
                }
            }
            !bed.run(0.1).arena.contact(1, 0).unwrap().sighted
        });
        hidden.count() as f64 / 10.0
    };
    let (cool, hot) = (seconds_hidden(false), seconds_hidden(true));
    assert!(hot > cool + 5.0, "{cool} s when cool, {hot} s when hot");
}
