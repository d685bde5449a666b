use myomer::{Engineer, Experience, seconds};
use myomer_arena::{Pilot, Scenario};
use serde_json::json;

use crate::bed::{Bed, OPEN, hawk, mech, played};

/// A bot and a target that cannot be hurt quickly, 400 m apart.
fn practice(pilot: &str) -> Bed {
    let mut bed = Bed::new(&[
        "[arena]\nscatter = 0\nrespawn = 0\n",
        &mech("a", [0, -200], &format!("pilot = '{pilot}'")),
        &mech("b", [0, 200], ""),
    ]);
    bed.run(0.1);
    bed
}

fn wins(pilots: [Pilot; 2], seeds: std::ops::Range<u64>) -> [usize; 2] {
    let winners: Vec<_> = seeds
        .map(|seed| {
            let mut scenario = Scenario::duel(&hawk(), &hawk(), seed);
            [scenario.mechs[0].pilot, scenario.mechs[1].pilot] = pilots;
            played(&scenario).winner().map(str::to_owned)
        })
        .collect();
    ["a", "b"].map(|team| winners.iter().filter(|winner| winner.as_deref() == Some(team)).count())
}

#[test]
fn stock_duels_end_in_a_kill_within_minutes() {
    let fights: Vec<_> = (0..30).map(|seed| played(&Scenario::duel(&hawk(), &hawk(), seed))).collect();
    let mut lengths: Vec<u64> = fights.iter().map(|fight| fight.tick()).collect();
    lengths.sort_unstable();
    assert!((60.0..=300.0).contains(&seconds(lengths[15])), "{lengths:?}");
    assert!(fights.iter().filter(|fight| fight.death(0).or(fight.death(1)).is_some()).count() >= 27);
}

#[test]
fn minding_heat_wins_from_either_side() {
    assert!(wins([Pilot::Bot, Pilot::TriggerHappy], 0..25)[0] >= 15);
    assert!(wins([Pilot::TriggerHappy, Pilot::Bot], 25..50)[1] >= 15);
}

#[test]
fn an_ace_beats_a_rookie() {
    assert!(wins([Pilot::Rookie, Pilot::Ace], 0..12)[1] >= 10);
}

#[test]
fn the_bot_lets_go_of_a_launcher_that_its_engineer_holds() {
    for (pilot, minds) in [("bot", true), ("trigger-happy", false)] {
        let mut bed = practice(pilot);
        bed.run(4.0).command(0, json!({ "do": "add-heat", "on": "SRM1", "amount": 14 })).run(0.2);
        assert!(Engineer::new().holds_fire(&bed.arena.mechs()[0], hawk().part("SRM1").unwrap()));
        let mut triggers = || bed.run(0.1).word("a/SRM1/trigger") == "true";
        assert_eq!((0..5).any(|_| triggers()), !minds, "{pilot}");
    }
}

#[test]
fn both_clear_jams_and_only_the_bot_flushes_and_opens_valves() {
    for (pilot, minds) in [("bot", true), ("trigger-happy", false)] {
        let mut bed = practice(pilot);
        bed.run(150.0);
        assert_eq!(!bed.events("a", "flush-started").is_empty(), minds, "{pilot}");
        assert_eq!((1..=6).any(|n| bed.number(&format!("a/loop:{n}/valve")) != 1.0), minds, "{pilot}");
        assert!(!bed.events("a", "ejected").is_empty(), "{pilot}");
    }
}

#[test]
fn the_bot_isolates_a_leak_and_changes_generator() {
    for (pilot, minds) in [("bot", true), ("trigger-happy", false)] {
        let mut bed = practice(pilot);
        bed.command(0, json!({ "do": "hit", "on": "Laser1", "type": "laser", "amount": 5 }));
        bed.command(0, json!({ "do": "fail", "on": "GeneratorA" })).run(6.0);
        assert_eq!(bed.word("a/Laser1/cooling") == "false", minds);
        assert_eq!(bed.word("a/PPC/power") == "ready", minds);
    }
}

#[test]
fn the_bot_drops_a_gear_when_no_generator_is_enough() {
    let mut bed = practice("bot");
    for n in 1..=4 {
        bed.command(
            0,
            json!({ "do": "hit", "on": format!("generator:{n}"), "type": "laser", "amount": 2.5 }),
        );
    }
    let seek = bed.number("a/PPC/seek");
    assert!(bed.run(20.0).number("a/PPC/seek") < seek && bed.number("a/PPC/shots") > 0.0);
}

#[test]
fn the_bot_walks_round_an_obstacle_to_its_range() {
    let wall = "[[obstacle]]\nx = 0\ny = -500\nradius = 60\nheight = 40\n";
    let mut bed = Bed::new(&[
        "[arena]\nrespawn = 0\n",
        wall,
        &mech("a", [0, -700], "pilot = 'bot'"),
        &mech("b", [0, 300], ""),
    ]);
    bed.run(60.0);
    assert!(bed.events("a", "collision").is_empty());
    // A Black Hawk chooses 300 m, from where its salvos land, and stops a little inside that.
    assert!((250.0..300.0).contains(&bed.arena.contact(0, 1).unwrap().distance));
    assert!(bed.arena.score(0).damage_dealt > 50.0);
}

#[test]
fn a_blind_bot_turns_on_its_attacker_only_if_the_hit_is_reported() {
    let heading_after = |lost: &[&str]| {
        let gunner = mech(
            "b",
            [-280, 300],
            "heading = 90\nscript = [{ at = 0, do = 'trigger', group = 3, held = true }]",
        );
        let mut bed = Bed::new(&[OPEN, "light = 'night'\n", &mech("a", [0, 300], "heading = 180"), &gunner]);
        for part in lost {
            bed.command(0, json!({ "do": "fail", "on": part }));
        }
        bed.run(1.3).arena.set_pilot(0, Pilot::Bot);
        bed.run(2.2).number("a/mech/heading")
    };
    assert!((heading_after(&["Sensor"]) - 270.0).abs() < 10.0);
    assert!((heading_after(&["Sensor", "Messages"]) - 270.0).abs() > 45.0);
}

#[test]
fn a_bot_lets_go_of_a_locked_teammate() {
    let bot =
        mech("a", [0, 0], "pilot = 'bot'\nteam = 'x'\nscript = [{ at = 1, do = 'target', mech = 'mate' }]");
    let mut bed = Bed::new(&[OPEN, &bot, &mech("mate", [200, 0], "team = 'x'"), &mech("b", [0, 900], "")]);
    bed.run(20.0);
    assert_eq!((bed.arena.mechs()[0].target(), bed.arena.score(1).damage_taken), (Some(2), 0.0));
}

#[test]
fn a_bot_lights_its_searchlight_for_a_blip_that_the_thermal_sight_misses() {
    let lit_at = |distance: i32| {
        let mut bed = Bed::new(&[
            OPEN,
            "light = 'night'\n",
            &mech("a", [0, 0], "pilot = 'bot'"),
            &mech("b", [0, distance], ""),
        ]);
        bed.run(2.0).word("a/Searchlight/lit")
    };
    assert_eq!([250, 550, 900].map(lit_at), ["false", "true", "false"]);
}

#[test]
fn a_novice_bot_presses_no_locked_button() {
    let mut scenario = Scenario::duel(&hawk(), &hawk(), 2);
    scenario.mechs.iter_mut().for_each(|entrant| entrant.experience = Experience::Novice);
    let mut bed = Bed::of(&scenario);
    bed.run(90.0);
    assert!(bed.events("a", "refused").is_empty() && bed.arena.score(0).damage_dealt > 100.0);
}
