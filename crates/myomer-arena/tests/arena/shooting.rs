use serde_json::{Value, json};

use crate::bed::{Bed, OPEN, mech};

fn fire(weapon: &str) -> Value {
    json!({ "do": "trigger", "on": weapon, "held": true })
}

fn time(event: &Value) -> f64 {
    event["time"].as_f64().unwrap()
}

fn facing(distance: i32, more: &str) -> Bed {
    Bed::new(&[OPEN, &mech("a", [0, -distance / 2], more), &mech("b", [0, distance / 2], "")])
}

#[test]
fn a_beam_hits_at_once_and_missiles_fly() {
    let mut bed = facing(300, "");
    bed.command(0, fire("PPC")).run(5.5);
    let delay = time(bed.events("b", "hit")[0]) - time(bed.events("a", "fired")[0]);
    assert!(delay < 0.02, "{delay}");
    assert_eq!(bed.events("b", "hit")[0]["damage"], bed.events("a", "fired")[0]["damage"]);
    assert_eq!(bed.events("b", "hit")[0]["by"], "a");

    let mut bed = facing(150, "");
    bed.command(0, fire("SRM1")).run(0.2);
    assert_eq!(bed.arena.projectiles().len(), 6);
    bed.run(1.0);
    assert!((0.5..0.65).contains(&time(bed.events("b", "hit")[0])));
    assert!((bed.arena.score(0).damage_dealt - 35.0).abs() < 1e-9);
}

#[test]
fn damage_fades_past_the_range() {
    let landed = |distance| {
        let mut bed = facing(distance, "");
        bed.command(0, fire("Laser1")).run(30.0);
        bed.events("b", "hit").first().map(|hit| hit["damage"].as_f64().unwrap())
    };
    assert!(landed(490).unwrap() > 3.9);
    assert!((1.5..2.5).contains(&landed(566).unwrap()));
    assert_eq!(landed(640), None);
}

#[test]
fn an_obstacle_stops_fire_unless_it_is_low() {
    for (height, hits) in [(30, false), (3, true)] {
        let wall = format!("[[obstacle]]\nx = 0\ny = 0\nradius = 20\nheight = {height}\n");
        let mut bed = Bed::new(&[&wall, &mech("a", [0, -100], ""), &mech("b", [0, 100], "")]);
        bed.command(0, json!({ "do": "trigger", "held": true })).run(6.0);
        assert_eq!(!bed.events("b", "hit").is_empty(), hits);
        assert_eq!(bed.events("a", "terrain-hit").is_empty(), hits);
    }
}

#[test]
fn guided_missiles_need_a_lock_to_seek() {
    for locked in [false, true] {
        let mut bed = facing(800, "design = 'mad-cat'\nheading = 8");
        if locked {
            bed.command(0, json!({ "do": "target", "mech": "b" }));
        }
        bed.command(0, fire("LRM1")).run(5.0);
        assert_eq!(bed.arena.score(0).damage_dealt > 0.0, locked);
    }
}

#[test]
fn the_hud_bends_shots_and_a_dark_one_does_not() {
    let landed = |hud_lost: bool| {
        let mut bed = facing(300, "heading = 1.2");
        if hud_lost {
            bed.command(0, json!({ "do": "fail", "on": "HUD" }));
        }
        bed.command(0, json!({ "do": "trigger", "group": 2, "held": true }))
            .run(30.0)
            .events("b", "hit")
            .len()
    };
    assert!(landed(false) >= 10);
    assert_eq!(landed(true), 0);
}

#[test]
fn direction_decides_the_zone() {
    // Facing east, b shows its right side to the south.
    let mut bed = Bed::new(&[
        OPEN,
        &mech("a", [0, -100], ""),
        &mech("b", [0, 100], "heading = 90\nexperience = 'novice'"),
    ]);
    bed.command(0, json!({ "do": "trigger", "group": 2, "held": true })).run(60.0);
    let on = |side: &str| {
        bed.events("b", "hit").iter().filter(|hit| hit["zone"].as_str().unwrap().starts_with(side)).count()
    };
    assert!(on("right") >= 8);
    assert_eq!(on("left"), 0);
}

#[test]
fn a_shot_lands_after_its_shooter_has_died() {
    let mut bed = facing(200, "");
    bed.command(0, fire("SRM1")).run(0.1).command(0, json!({ "do": "fail", "on": "head" })).run(2.0);
    assert!(time(bed.events("a", "killed")[0]) < time(bed.events("b", "hit")[0]));
}

#[test]
fn the_first_victim_takes_all_only_under_its_switch() {
    // Two like targets abreast, with the salvo aimed at the gap: some missiles reach each in the same tick.
    let taken = |switch: bool| {
        let rules =
            format!("[rules]\njams = false\nfirst_victim_takes_all = {switch}\n[arena]\nscatter = 0\n");
        let abreast = |name, x| mech(name, [x, 0], "team = 'a'\nheading = 180");
        let mut bed = Bed::new(&[&rules, &mech("a", [0, -300], ""), &abreast("b", -4), &abreast("c", 4)]);
        bed.command(0, json!({ "do": "trigger", "group": 3, "held": true })).run(18.0);
        let times = |name| bed.events(name, "hit").into_iter().map(time).collect::<Vec<_>>();
        (
            times("b").iter().filter(|time| times("c").contains(time)).count(),
            times("b").len() + times("c").len(),
        )
    };
    let (mended, original) = (taken(false), taken(true));
    assert!(mended.0 > 0);
    assert_eq!(original, (0, mended.1));
}

#[test]
fn a_mech_alone_fires_into_the_air_and_its_run_outlasts_it() {
    let mut bed = Bed::new(&["[[mech]]\nname = 'a'\ndesign = 'black-hawk'\n"]);
    bed.command(0, json!({ "do": "throttle", "value": 1 })).command(0, fire("PPC")).run(100.0);
    assert!(bed.number("a/mech/y") > 2000.0);
    assert!(bed.events("a", "hit").is_empty());
    bed.command(0, json!({ "do": "fail", "on": "Gyroscope" })).run(1.0);
    assert!(!bed.arena.mechs()[0].is_alive() && !bed.arena.is_over());
}

#[test]
fn a_fast_mech_is_harder_to_hit_and_more_so_from_afar() {
    // The host holds the target in one place, so that only its speed differs.
    let hits = |(speed, y): (i32, i32)| {
        let gunner = mech(
            "a",
            [0, -100],
            "experience = 'novice'\nscript = [{ at = 0, do = 'trigger', group = 2, held = true }]",
        );
        let mut bed =
            Bed::new(&[OPEN, "respawn = 0\n", &gunner, &mech("b", [0, y], "experience = 'novice'")]);
        for _ in 0..4800 {
            bed.command(1, json!({ "do": "place", "x": 0, "y": y, "heading": 90, "speed": speed })).run(0.05);
        }
        bed.events("b", "hit").len() as f64 / bed.events("a", "fired").len() as f64
    };
    let shares = [(0, 100), (15, 100), (25, 100), (40, 100), (25, -50)].map(hits);
    // The arena's page gives these for a hull 8 m across, at 200 m and last at 50 m.
    let expected = [1.0, 1.0, 0.54, 0.24, 0.83];
    assert!(
        shares.iter().zip(expected).all(|(share, expected)| (share - expected).abs() < 0.09),
        "{shares:?}"
    );
}

#[test]
fn a_shot_in_the_open_hits_a_mech_that_is_put_in_its_way() {
    let mut bed = facing(1400, "");
    bed.command(0, fire("SRM1")).run(0.45);
    let [_, y, _] = bed.arena.projectiles()[0].position();
    bed.command(1, json!({ "do": "place", "x": 0, "y": y + 12.0, "heading": 0, "speed": 0 })).run(0.2);
    assert!((bed.arena.score(0).damage_dealt - 35.0).abs() < 1e-9);
}
