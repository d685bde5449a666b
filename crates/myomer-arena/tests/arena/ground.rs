//! Hills, canyons, cities and heightmaps: their shape, and mechs and shots on them.

use myomer::Surface;
use myomer_arena::{Arena, Building, Climate, Ground, Landform, Pilot, Relief, Scenario, Terrain};
use serde_json::json;

use crate::bed::{Bed, OPEN, hawk, mech, read};

pub(crate) const UNEVEN: [Landform; 3] = [Landform::Hills, Landform::Canyon, Landform::City];

pub(crate) fn duel_on(landform: Landform, seed: u64) -> Scenario {
    let mut scenario = Scenario::duel(&hawk(), &hawk(), seed);
    scenario.ground.landform = landform;
    scenario
}

/// A square kilometre, with a point every 10 m.
pub(crate) fn relief(height: impl Fn(f64, f64) -> f64) -> Relief {
    let metres = |line: u32| f64::from(line) * 10.0 - 500.0;
    Relief::new(
        1000.0,
        &(0..101 * 101).map(|at| height(metres(at % 101), metres(at / 101))).collect::<Vec<_>>(),
    )
    .unwrap()
}

pub(crate) fn on_relief(mechs: &[&str], height: impl Fn(f64, f64) -> f64) -> Scenario {
    let mut scenario = read(&[&[OPEN], mechs].concat().concat()).unwrap();
    scenario.ground.relief = Some(relief(height));
    scenario
}

fn terrain_of(scenario: &Scenario) -> Terrain {
    Terrain::new(&Arena::new(scenario).unwrap().scenario().ground)
}

/// Points that are spread evenly over a square.
fn points(count: u32, size: f64) -> impl Iterator<Item = [f64; 2]> + Clone {
    (1..=count).map(move |nth| {
        [0.754_877_666, 0.569_840_291].map(|step| ((f64::from(nth) * step).fract() - 0.5) * size)
    })
}

#[test]
fn a_landform_has_the_same_bits_everywhere_and_another_seed_gives_another() {
    let hash = |landform, seed| {
        let ground = serde_json::to_vec(terrain_of(&duel_on(landform, seed)).ground()).unwrap();
        format!("{:016x}", xxhash_rust::xxh64::xxh64(&ground, 0))
    };
    assert_eq!(
        UNEVEN.map(|landform| hash(landform, 7)),
        ["f93507b2bebc6d9b", "9913da8b296db635", "9e293369e52ac6be"]
    );
    assert!(UNEVEN.iter().all(|landform| hash(*landform, 7) != hash(*landform, 8)));
}

#[test]
fn flat_ground_is_written_as_it_always_was_and_any_other_reads_back_whole() {
    let flat = json!(terrain_of(&duel_on(Landform::Flat, 1)).ground());
    assert!(["landform", "relief", "water_level", "buildings"].iter().all(|key| flat.get(key).is_none()));
    for landform in UNEVEN {
        let laid = Arena::new(&duel_on(landform, 1)).unwrap().scenario().clone();
        assert_eq!(serde_json::from_value::<Ground>(json!(laid.ground)).unwrap(), laid.ground);
        assert_eq!(*Arena::new(&laid).unwrap().scenario(), laid, "it lays out as itself");
    }
    let short = json!({ "relief": { "side": 3, "cell": 10, "step": 1, "heights": [0, 0, 0, 0] } });
    assert!(serde_json::from_value::<Ground>(short).unwrap_err().to_string().contains("must make a square"));
}

#[test]
fn starts_and_clearings_are_dry_and_empty_and_only_a_canyon_has_cliffs() {
    for (landform, seed) in UNEVEN.into_iter().flat_map(|landform| (0..6).map(move |seed| (landform, seed))) {
        let mut scenario = duel_on(landform, seed);
        scenario.ground.clearings = vec![[0.0, 0.0, 40.0], [-700.0, 650.0, 40.0]];
        let arena = Arena::new(&scenario).unwrap();
        let (terrain, starts) =
            (arena.observe(0).terrain(), arena.mechs().iter().map(|mech| mech.pose().placement));
        for [x, y] in
            starts.map(|start| [start.x, start.y]).chain([[0.0, 0.0], [-700.0, 650.0], [25.0, 25.0]])
        {
            let Surface { height, slope } = terrain.surface([x, y]);
            let is_empty = terrain.cast([x, y, height + 1.0], [x, y, height + 2.0]).is_none();
            let is_fit = is_empty && terrain.water_depth([x, y]) == 0.0 && slope[0].hypot(slope[1]) < 0.3;
            assert!(is_fit, "{landform} {seed} at {x}, {y}");
        }
        let has_cliffs = points(3000, 1800.0).any(|point| terrain.surface(point).is_cliff());
        assert_eq!(has_cliffs, landform == Landform::Canyon, "{landform} {seed}");
        assert!(points(3000, 1800.0).any(|point| terrain.water_depth(point) > 3.0), "{landform} {seed}");
        scenario.set_climate(Climate::Desert);
        assert_eq!(terrain_of(&scenario).ground().water_level, None);
    }
}

#[test]
fn the_smallest_and_the_largest_ground_can_be_made() {
    for (landform, size) in UNEVEN.into_iter().flat_map(|landform| [(landform, 100.0), (landform, 250_000.0)])
    {
        let mut scenario = duel_on(landform, 3);
        scenario.ground.size = Some(size);
        assert!(Bed::of(&scenario).run(2.0).events("a", "landed").is_empty(), "{landform} {size}");
    }
}

#[test]
fn a_ray_stops_where_small_steps_along_it_first_go_under_the_ground() {
    let terrain = terrain_of(&duel_on(Landform::Canyon, 2));
    let ends = points(600, 2000.0).map(|[x, y]| [x, y, terrain.height([x, y]) + 8.0 + (x * y).abs() % 70.0]);
    let mut stopped = 0;
    for (from, to) in ends.clone().zip(ends.skip(7)) {
        let clearance = |[x, y, z]: [f64; 3]| z - terrain.height([x, y]);
        let hit = terrain.cast(from, to);
        let end = hit.unwrap_or(to);
        let before = (0..1500).map(|step| {
            [0, 1, 2].map(|axis| from[axis] + (end[axis] - from[axis]) * f64::from(step) / 1500.0)
        });
        assert!(before.map(clearance).all(|above| above > -1e-6), "{from:?} to {to:?}");
        assert!(hit.is_none_or(|point| clearance(point).abs() < 1e-6), "{from:?} to {to:?}");
        stopped += u32::from(hit.is_some());
    }
    assert!((100..500).contains(&stopped), "{stopped}");
}

#[test]
fn a_mech_keeps_its_feet_on_the_hills_from_its_spawn_on() {
    let mut scenario = duel_on(Landform::Hills, 5);
    scenario.mechs.iter_mut().for_each(|entrant| entrant.pilot = Pilot::None);
    let (mut bed, terrain) = (Bed::of(&scenario), terrain_of(&scenario));
    bed.command(0, json!({ "do": "throttle", "value": 1 }))
        .command(0, json!({ "do": "turn", "value": 0.08 }));
    let mut heights = Vec::new();
    for tick in 0..3600 {
        let pose = bed.arena.mechs()[0].pose();
        assert!(
            (pose.height - terrain.height([pose.placement.x, pose.placement.y])).abs() < 0.3
                && !pose.airborne,
            "{tick}"
        );
        heights.push(pose.height);
        if tick == 3000 {
            bed.command(0, json!({ "do": "reset" }));
        }
        bed.run(myomer::TICK_SECONDS);
    }
    assert!(heights.iter().any(|height| (height - heights[0]).abs() > 10.0));
}

#[test]
fn a_ridge_and_a_building_each_stop_sight_beams_and_missiles() {
    let mechs = [mech("a", [0, -100], "heading = 0"), mech("b", [0, 100], "")];
    let ridge = |height: f64| {
        on_relief(&[&mechs[0], &mechs[1]], move |_, y| 50.0 + (height - 0.5 * y.abs()).max(0.0))
    };
    let mut walled = ridge(0.0);
    walled.ground.buildings.push(Building::new([0.0, 0.0], [80.0, 10.0], 25.0));
    for (scenario, is_open) in [(ridge(2.0), true), (ridge(25.0), false), (walled, false)] {
        let mut bed = Bed::of(&scenario);
        bed.command(0, json!({ "do": "trigger", "held": true })).run(12.0);
        assert_eq!(bed.arena.contact(0, 1).unwrap().sighted, is_open);
        assert_eq!(!bed.events("b", "hit").is_empty(), is_open);
        let stopped =
            bed.events("a", "terrain-hit").into_iter().filter(|hit| hit["point"][1].as_f64().unwrap() < 0.0);
        assert!(is_open || stopped.count() > 8);
    }
}

#[test]
fn a_cliff_stops_a_mech_at_its_foot_and_hurts_one_that_walks_off_it() {
    let mechs = [mech("low", [-100, -100], "heading = 20"), mech("high", [100, 150], "heading = 180")];
    let mut bed = Bed::of(&on_relief(&[&mechs[0], &mechs[1]], |x, y| (2.5 * (y - 0.2 * x)).clamp(0.0, 50.0)));
    for id in [0, 1] {
        bed.command(id, json!({ "do": "throttle", "value": 1 }));
    }
    bed.run(15.0);
    assert_eq!((bed.number("high/mech/height"), bed.events("high", "landed").len()), (0.0, 1));
    assert!(bed.number("high/left-leg/damage") > 0.0);
    assert!(bed.run(60.0).number("low/mech/height") < 15.0 && bed.events("low", "hit").is_empty());
}

#[test]
fn a_wall_stops_a_mech_and_a_roof_bears_it() {
    let mut scenario = on_relief(&[&mech("a", [0, -100], "heading = 0")], |_, y| 30.0 + 0.1 * y);
    scenario.ground.buildings.push(Building::new([0.0, 0.0], [60.0, 40.0], 20.0));
    let mut bed = Bed::of(&scenario);
    bed.command(0, json!({ "do": "throttle", "value": 1 })).run(10.0);
    assert!((-26.0..-23.0).contains(&bed.number("a/mech/y")) && !bed.events("a", "collision").is_empty());
    bed.command(
        0,
        json!({ "do": "place", "x": 0, "y": -15, "heading": 0, "speed": 0, "height": 55, "ground": 28 }),
    )
    .run(2.0);
    assert_eq!((bed.number("a/mech/height"), bed.word("a/mech/airborne").as_str()), (50.0, "false"));
    bed.run(10.0);
    assert!((bed.number("a/mech/height") - 30.0 - 0.1 * bed.number("a/mech/y")).abs() < 0.01);
}

#[test]
fn water_lies_in_a_hollow_and_a_mech_wades_into_it() {
    let mut scenario = on_relief(&[&mech("a", [0, -200], "heading = 0")], |_, y| 20.0 + 0.1 * y.abs());
    scenario.ground.water_level = Some(27.0);
    let mut bed = Bed::of(&scenario);
    assert_eq!(
        bed.command(0, json!({ "do": "throttle", "value": 1 })).run(5.0).number("a/mech/immersion"),
        0.0
    );
    while bed.run(0.1).number("a/mech/y") < 0.0 {}
    assert!((0.5..=0.6).contains(&bed.number("a/mech/immersion")));
}
