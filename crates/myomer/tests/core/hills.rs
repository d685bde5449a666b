//! A host's own ground: slopes, cliffs and falls; and gravity and acceleration.

use myomer::design::Key;
use myomer::{Command, Flight, Mech, Surface};
use serde_json::json;

use crate::bed::{Bed, assert_near, assert_says, black_hawk};

/// Ground that changes only towards the north, as its height and its slope at so many metres.
type Profile = fn(f64) -> (f64, f64);

/// Runs for so long, and gives the ground before each tick.
fn run_on(bed: &mut Bed, seconds: f64, profile: impl Fn(f64) -> (f64, f64)) -> &mut Bed {
    for _ in 0..myomer::ticks(seconds) {
        let (height, slope) = profile(bed.number("mech/y"));
        bed.order(Command::SetGround(Surface { height, slope: [0.0, slope] })).step();
    }
    bed
}

fn walk_up(degrees: f64) -> Bed {
    let (mut bed, slope) = (black_hawk().spawn(), degrees.to_radians().tan());
    run_on(bed.control("throttle", 1), 20.0, |y| (slope * y, slope));
    bed
}

/// Level, then a face of 63° from 100 m north to 120 m, and level again 40 m higher.
const WALL: Profile =
    |y| ((2.0 * (y - 100.0)).clamp(0.0, 40.0), if (100.0..120.0).contains(&y) { 2.0 } else { 0.0 });

#[test]
fn a_descent_is_walked_like_level_ground() {
    let (level, down) = (walk_up(0.0), walk_up(-5.0));
    assert_eq!((down.events("landed").len(), down.number("mech/y")), (0, level.number("mech/y")));
    assert_near(down.number("mech/height"), -5_f64.to_radians().tan() * down.number("mech/y"), 1e-9);
}

#[test]
fn a_host_that_places_a_mech_on_its_slope_does_not_make_it_hop() {
    for (slope, has_physics) in [(-0.0875, false), (-0.0875, true), (0.0875, true)] {
        let mut bed = black_hawk().spawn();
        bed.control("throttle", 1);
        for _ in 0..1200 {
            let (pose, mut flight) = (bed.mech.pose(), Flight::default());
            (flight.height, flight.ground) = (pose.height, slope * pose.placement.y);
            if has_physics {
                (flight.height, flight.climb) = (flight.ground, slope * pose.placement.speed);
            }
            bed.order(Command::PlaceAt(pose.placement, flight)).step();
        }
        assert_eq!((bed.events("landed").len(), bed.number("mech/y")), (0, walk_up(0.0).number("mech/y")));
    }
}

#[test]
fn a_climb_costs_speed_and_heats_the_myomers() {
    let (level, up, load) = (walk_up(0.0), walk_up(30.0), 1.5 * 30_f64.to_radians().tan());
    assert_near(up.number("mech/speed"), level.number("mech/speed") / (1.0 + load), 1e-9);
    assert_near(up.number("Myomers/heat_made"), level.number("Myomers/heat_made") * (1.0 + 2.0 * load), 1e-6);
    assert!(up.number("mech/height") > 130.0 && !up.is("mech/airborne"));
}

#[test]
fn backing_up_a_hill_is_a_climb_too() {
    let mut bed = black_hawk().spawn();
    run_on(bed.control("throttle", -1), 5.0, |y| (-0.5 * y, -0.5));
    assert_near(bed.number("mech/speed"), -12.0 / 1.75, 1e-9);
}

#[test]
fn one_command_is_enough_for_an_even_slope() {
    let mut bed = black_hawk().spawn();
    bed.send(json!({ "do": "set-ground", "height": 7, "slope": [0.25, 0] })).control("throttle", 1);
    bed.control("turn", 0.2).run(15.0);
    assert_near(bed.number("mech/height"), 7.0 + 0.25 * bed.number("mech/x"), 1e-9);
    assert!(bed.number("mech/x") > 100.0 && bed.events("landed").is_empty());
}

#[test]
fn a_cliff_stops_legs_and_not_jets() {
    let jets = [(Key::Thrust, 20.0), (Key::JumpSpeed, 20.0)];
    let mut bed = black_hawk().device("Jets", "hold", &jets).spawn();
    run_on(bed.control("throttle", 1), 60.0, WALL);
    assert_near(bed.number("mech/y"), 100.0, 0.1);
    assert_eq!((bed.number("mech/height"), bed.events("landed").len()), (0.0, 0));
    run_on(bed.send(json!({ "do": "jump", "held": true })), 6.0, WALL);
    run_on(bed.send(json!({ "do": "jump", "held": false })), 4.0, WALL);
    assert_eq!((bed.number("mech/height"), bed.is("mech/airborne")), (40.0, false));
}

#[test]
fn a_fall_from_a_cliff_hurts_whether_it_is_a_leap_or_a_slide() {
    for throttle in [1.0, 0.05] {
        let start = |setup: &mut myomer::Setup| {
            (setup.placement.y, setup.placement.heading) = (120.0 + 100.0 * throttle, 180.0);
            setup.surface.height = 40.0;
        };
        let mut bed = black_hawk().setup(start).spawn();
        run_on(bed.control("throttle", throttle), 15.0, WALL);
        assert_eq!((bed.number("mech/height"), bed.events("landed").len()), (0.0, 1), "{throttle}");
        assert!(bed.number("left-leg/damage") > 0.0 && bed.number("mech/y") < 100.0, "{throttle}");
    }
}

#[test]
fn a_mech_spawns_on_its_ground_and_a_reset_returns_it_there() {
    let surface = Surface { height: -60.0, slope: [0.0, 0.1] };
    let mut bed = black_hawk().setup(|setup| setup.surface = surface).spawn();
    assert_eq!(bed.number("mech/height"), -60.0);
    assert!(bed.control("throttle", 1).run(5.0).number("mech/height") > -55.0);
    assert_eq!(bed.order(Command::Reset).run(1.0).mech.surface(), surface);
    assert_eq!((bed.number("mech/height"), bed.events("landed").len()), (-60.0, 0));
}

#[test]
fn gravity_sets_the_fall_and_the_climb_and_outlasts_a_reset() {
    let mut bed = black_hawk().spawn();
    bed.control("set-gravity", 1.62).order(Command::Reset);
    bed.send(json!({ "do": "place", "x": 0, "y": 0, "heading": 0, "speed": 0, "height": 30 })).run(7.0);
    assert_near(bed.events("landed")[0]["speed"].as_f64().unwrap(), (2.0 * 1.62 * 30.0_f64).sqrt(), 0.1);
    run_on(bed.control("throttle", 1), 5.0, |y| (0.5 * y, 0.5));
    assert_near(bed.number("mech/speed"), 24.0 / (1.0 + 0.75 * 1.62 / 9.81), 1e-9);
}

#[test]
fn a_design_sets_its_acceleration() {
    let sluggish = black_hawk().edited(|blueprint| blueprint.mech.set(Key::Acceleration, 2));
    assert_near(sluggish.spawn().control("throttle", 1).run(4.0).number("mech/speed"), 8.0, 1e-9);
    let design = sluggish.design();
    let packed = myomer_formats::pack(&design).unwrap();
    assert_eq!(myomer_formats::unpack(&packed, "packed").unwrap().design, design);
}

#[test]
fn a_mech_that_is_saved_on_a_slope_goes_on_as_it_would_have() {
    let mut bed = walk_up(20.0);
    let mut loaded = Bed::around(
        Mech::load(&bed.mech.design().clone(), bed.control("set-gravity", 4).step().mech.save()).unwrap(),
    );
    assert_eq!(loaded.run(3.0).mech.digest(), bed.run(3.0).mech.digest());
}

#[test]
fn ground_and_gravity_that_make_no_sense_are_refused() {
    let design = black_hawk().design();
    for (command, cause) in [
        (json!({ "do": "set-ground", "slope": [0, 0] }), "`height` is missing"),
        (json!({ "do": "set-ground", "height": 0, "slope": 0.1 }), "a list of two numbers"),
        (json!({ "do": "set-ground", "height": 0, "slope": [0, 1e9] }), "`slope` must be"),
        (json!({ "do": "set-gravity", "value": 0 }), "from 0.1 to 100"),
    ] {
        assert_says(Command::from_json(&design, &command).unwrap_err(), cause);
    }
}
