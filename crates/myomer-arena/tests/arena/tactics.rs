//! Where bots choose to fight from.

use myomer::design::Key;
use myomer::{Design, Kind};
use myomer_arena::{Pilot, Scenario};
use serde_json::json;

use crate::bed::{Bed, OPEN, altered, cat, hawk, mech, played, reaching};

/// The distance at which a bot settles against an enemy that stands still and never fires.
fn chosen_range(own: &Design, enemy: &Design) -> f64 {
    let mut scenario = Scenario::duel(own, enemy, 1);
    (scenario.ground.scatter, scenario.ground.size, scenario.respawn) = (Some(0), Some(4000.0), Some(0.0));
    scenario.mechs[1].pilot = Pilot::None;
    let mut bed = Bed::of(&scenario);
    bed.run(70.0).arena.contact(0, 1).unwrap().distance
}

#[test]
fn a_bot_stands_off_a_brawler_and_closes_on_a_sniper() {
    let [brawler, middling, sniper] = [200.0, 600.0, 1200.0].map(|metres| reaching(&cat(), metres));
    let against_middling = chosen_range(&sniper, &middling);
    assert!(against_middling > 620.0, "{against_middling}");
    assert!(chosen_range(&sniper, &brawler) < against_middling - 100.0);
    assert!(chosen_range(&brawler, &sniper) < 200.0);
}

#[test]
fn a_fast_bot_runs_across_a_near_enemy_unless_backing_away_keeps_it_out_of_reach() {
    let speed = |own_reach, enemy_reach| {
        let fast = altered(&reaching(&cat(), own_reach), |table| match table.kind() {
            None => table.set(Key::TopSpeed, 30),
            Some(Kind::Torso) => table.set(Key::TwistLimit, 90),
            Some(_) => {}
        });
        let mut scenario = Scenario::duel(&fast, &reaching(&hawk(), enemy_reach), 1);
        (scenario.ground.scatter, scenario.ground.size) = (Some(0), Some(4000.0));
        scenario.mechs[1].pilot = Pilot::None;
        (scenario.mechs[0].position, scenario.mechs[1].position) = (Some([0.0, -110.0]), Some([0.0, 110.0]));
        Bed::of(&scenario).run(4.0).arena.mechs()[0].pose().placement.speed
    };
    assert_eq!(speed(1200.0, 1200.0), 30.0);
    assert!(speed(1200.0, 170.0) < 0.0);
}

#[test]
fn a_bot_whose_torso_twists_far_runs_away_and_fires_as_it_goes() {
    let sniper = "pilot = 'bot'\ndesign = 'mad-cat'";
    let mut bed = Bed::new(&[
        OPEN,
        "size = 4000\nrespawn = 0\n",
        &mech("a", [0, -60], sniper),
        &mech("b", [0, 60], ""),
    ]);
    let dealt = bed.run(6.0).arena.score(0).damage_dealt;
    assert_eq!(bed.run(4.0).number("a/mech/throttle"), 1.0);
    assert!(bed.arena.contact(0, 1).unwrap().distance > 200.0 && bed.arena.score(0).damage_dealt > dealt);
}

#[test]
fn fast_mechs_with_one_weak_gun_stop_dodging_and_finish_the_fight() {
    let design = altered(&reaching(&cat(), 200.0), |table| match table.kind() {
        None => table.set(Key::TopSpeed, 40),
        Some(_) if table.get(Key::ShotDamage).is_some() && table.name() != "PPC" => {
            table.set(Key::Rear, true)
        }
        Some(_) => {}
    });
    assert!((0..6).all(|seed| played(&Scenario::duel(&design, &design, seed)).tick() < myomer::ticks(600.0)));
}

#[test]
fn slow_turning_mechs_that_start_in_an_orbit_finish_the_fight() {
    let design = altered(&reaching(&cat(), 120.0), |table| match table.kind() {
        None => table.set(Key::TurnRate, 18),
        Some(Kind::Torso) => table.set(Key::TwistLimit, 60),
        Some(_) => {}
    });
    for seed in 0..6 {
        let mut scenario = Scenario::duel(&design, &design, seed);
        for (entrant, x) in scenario.mechs.iter_mut().zip([-24.0, 24.0]) {
            (entrant.position, entrant.heading) = (Some([x, 0.0]), Some(if x < 0.0 { 0.0 } else { 180.0 }));
        }
        assert!(played(&scenario).tick() < myomer::ticks(200.0), "seed {seed}");
    }
}

#[test]
fn bots_on_both_sides_of_an_obstacle_find_each_other() {
    let rock = "[[obstacle]]\nx = 0\ny = 0\nradius = 45\nheight = 40\n";
    let bot = |name, x, heading| mech(name, [x, 0], &format!("pilot = 'bot'\nheading = {heading}"));
    let mut bed = Bed::new(&[rock, &bot("a", -56, 0), &bot("b", 56, 180)]);
    assert!(bed.run(40.0).arena.score(0).damage_dealt > 0.0);
}

#[test]
fn bots_that_have_lost_every_weapon_ram_until_one_falls() {
    let mut bed =
        Bed::new(&[OPEN, &mech("a", [0, -200], "pilot = 'bot'"), &mech("b", [0, 200], "pilot = 'bot'")]);
    for (id, weapon) in
        [0, 1].into_iter().flat_map(|id| ["PPC", "Laser1", "Laser2", "SRM1", "SRM2"].map(|name| (id, name)))
    {
        bed.command(id, json!({ "do": "power-mode", "on": weapon, "mode": "off" }));
    }
    assert!(bed.run(400.0).arena.is_over());
}

#[test]
fn a_bot_whose_weapons_are_too_hot_waits_behind_cover_and_comes_out_again() {
    for (pilot, hides) in [("bot", true), ("trigger-happy", false)] {
        let rock = "[arena]\nrespawn = 0\n[[obstacle]]\nx = 35\ny = -120\nradius = 22\nheight = 30\n";
        let mut bed =
            Bed::new(&[rock, &mech("a", [0, -170], &format!("pilot = '{pilot}'")), &mech("b", [0, 200], "")]);
        for launcher in ["SRM1", "SRM2"] {
            bed.command(0, json!({ "do": "fail", "on": launcher }));
        }
        bed.run(14.0).command(0, json!({ "do": "place", "x": 0, "y": -170, "heading": 0, "speed": 0 }));
        for (weapon, amount) in [("PPC", 80), ("Laser1", 25), ("Laser2", 25)] {
            bed.command(0, json!({ "do": "add-heat", "on": weapon, "amount": amount }));
        }
        let mut is_seen = || bed.run(1.0).arena.contact(1, 0).is_some_and(|contact| contact.sighted);
        let seen: Vec<bool> = (0..40).map(|_| is_seen()).collect();
        assert_eq!(seen[..15].contains(&false), hides, "{pilot}: {seen:?}");
        assert!(seen[25..].contains(&true), "{pilot}: {seen:?}");
    }
}
