use std::collections::BTreeSet;

use myomer::design::Key;
use myomer::{Design, Duty};
use myomer_arena::{Arena, Landform, Pilot, Recording};
use myomer_lab::{Batch, Contest, DuelOptions, Ending, Job};

use crate::samples::{black_hawk, mad_cat, with};

/// Thin armour makes a fight short.
pub(crate) fn brittle(design: &Design, armor: f64) -> Design {
    let mut blueprint = design.blueprint().clone();
    blueprint.zones.iter_mut().for_each(|zone| zone.set(Key::Armor, armor));
    Design::new(blueprint).unwrap()
}

fn contest(designs: &[Design], runs: Option<u64>, precision: Option<f64>) -> Contest {
    let mut options = DuelOptions::default();
    (options.runs, options.precision, options.duration) = (runs, precision, 60.0);
    Contest::new(designs.to_vec(), options).unwrap()
}

fn field() -> [Design; 4] {
    [
        brittle(&black_hawk(), 4.0),
        brittle(&mad_cat(), 3.0),
        brittle(&black_hawk(), 9.0),
        brittle(&mad_cat(), 1.0),
    ]
}

/// Plays in batches from the far end, with each passed through JSON.
fn in_batches(contest: &Contest, size: u64) -> Batch {
    let mut total = contest.empty_batch();
    while let Some(fights) = contest.remaining(&total).unwrap().pop() {
        let some = fights.start.max(fights.end.saturating_sub(size))..fights.end;
        let stored = serde_json::to_string(&contest.play(some, Job::new().threads(1)).unwrap()).unwrap();
        total.merge(&serde_json::from_str(&stored).unwrap()).unwrap();
    }
    total
}

#[test]
fn threads_and_batches_change_nothing() {
    let field = field();
    for contest in [contest(&field[..2], None, Some(0.085)), contest(&field, Some(5), None)] {
        let result = contest.run(Job::new().threads(1)).unwrap();
        assert_eq!(result, contest.run(Job::new().threads(5)).unwrap());
        assert_eq!(result, contest.run(Job::new().without_threads()).unwrap());
        assert_eq!(result, contest.result(&in_batches(&contest, 7)).unwrap());
        assert_eq!(result.wins.iter().sum::<u64>() + result.draws, result.runs);
        assert!(result.draws < result.runs);
        if let Some(wanted) = contest.options().precision {
            assert!(result.ending == Ending::Precision && result.precision <= wanted);
        }
    }
}

#[test]
fn the_order_of_the_designs_is_no_advantage_and_seats_alternate() {
    let [a, b, ..] = field();
    let forth = contest(&[a.clone(), b.clone()], Some(20), None);
    let mut back = contest(&[b, a], Some(20), None).run(Job::new()).unwrap().wins;
    back.reverse();
    assert_eq!(forth.run(Job::new()).unwrap().wins, back);
    let first_seat = |number| forth.scenario(forth.fight(number).seed).mechs[0].name.clone();
    assert_ne!(first_seat(0), first_seat(1));
}

#[test]
fn a_round_robin_is_the_duels_of_its_pairs() {
    let field = field();
    let result = contest(&field, Some(4), None).run(Job::new()).unwrap();
    assert_eq!((result.pairs.len(), result.runs), (6, 24));
    for pair in &result.pairs {
        let duel = contest(&pair.designs.map(|at| field[at].clone()), Some(4), None).run(Job::new()).unwrap();
        assert_eq!((duel.wins, duel.draws), (pair.wins.to_vec(), pair.draws));
    }
    let scores: Vec<f64> = result.ranking().iter().map(|at| result.designs[*at].score).collect();
    assert!(scores.is_sorted_by(|one, other| one >= other));
}

#[test]
fn against_a_field_each_challenger_has_its_duels_with_the_field_and_no_others() {
    let (designs, mut options) = (field(), contest(&field(), Some(4), None).options().clone());
    let all = contest(&designs, Some(4), None).run(Job::new()).unwrap().pairs;
    for size in 1..4 {
        options.field = Some(size);
        let result = Contest::new(designs.to_vec(), options.clone()).unwrap().run(Job::new()).unwrap();
        let across = all.iter().filter(|pair| pair.designs[0] < 4 - size && pair.designs[1] >= 4 - size);
        assert_eq!(result.pairs, across.cloned().collect::<Vec<_>>());
        assert!(result.ranking()[..4 - size].iter().all(|at| *at < 4 - size));
        assert!(result.finding().contains(&format!("against a field of {size}")), "{}", result.finding());
    }
    options.field = Some(4);
    assert!(Contest::new(designs.to_vec(), options).unwrap_err().to_string().contains("must be 1 to 3"));
}

#[test]
fn a_forbidden_control_is_left_alone_by_that_side_in_either_seat() {
    let mut options = DuelOptions::default();
    (options.forbid, options.ground) = (vec![Duty::Valves], Landform::Hills);
    let contest = Contest::new(vec![mad_cat(), mad_cat()], options).unwrap();
    for seed in [4, 5] {
        let (mut arena, mut moved) = (Arena::new(&contest.scenario(seed)).unwrap(), BTreeSet::new());
        assert!(arena.scenario().ground.relief.is_some());
        let valves: Vec<_> =
            (1..=6).map(|n| mad_cat().attribute(&format!("loop:{n}/valve")).unwrap()).collect();
        while !arena.is_over() {
            arena.step();
            for (mech, entrant) in arena.mechs().iter().zip(&arena.scenario().mechs) {
                moved.extend(
                    valves.iter().any(|valve| mech.number(*valve) != 1.0).then(|| entrant.name.clone()),
                );
            }
        }
        assert_eq!(Vec::from_iter(moved), ["b"]);
    }
}

#[test]
fn a_job_without_threads_tells_of_each_fight_and_stops_at_once() {
    let mut told = Vec::new();
    let job = Job::new().without_threads().watch(|now| {
        told.push(now.done);
        now.done < 3
    });
    let result = contest(&field()[..2], Some(1000), None).run(job).unwrap();
    assert_eq!((result.runs, result.ending, told), (3, Ending::Unfinished, vec![0, 1, 2, 3]));
}

#[test]
fn a_fight_is_played_again_from_its_seed() {
    let contest = contest(&field()[..2], Some(8), None);
    let result = contest.run(Job::new()).unwrap();
    let best = result.ranking()[0];
    let times = result.designs[best].time_to_kill.clone().unwrap();
    let mut arena = Arena::new(&contest.scenario(times.quickest_seed)).unwrap();
    while !arena.is_over() {
        arena.step();
    }
    assert_eq!((arena.winner(), myomer::seconds(arena.tick())), (Some(["a", "b"][best]), times.quickest));
}

#[test]
fn a_cancelled_contest_is_its_first_fights() {
    let field = field();
    let mut result =
        contest(&field[..2], Some(1_000_000), None).run(Job::new().watch(|now| now.done < 3)).unwrap();
    assert_eq!(result.ending, Ending::Unfinished);
    let whole = contest(&field[..2], Some(result.runs), None).run(Job::new()).unwrap();
    (result.ending, result.options.runs) = (Ending::Runs, Some(result.runs));
    assert_eq!(result, whole);
}

#[test]
fn a_batch_that_does_not_belong_is_refused() {
    let field = field();
    let (ours, theirs) = (contest(&field[..2], Some(4), None), contest(&field[1..3], Some(4), None));
    let batch = ours.play(0..3, Job::new()).unwrap();
    let refusal = |other: &Batch| batch.clone().merge(other).unwrap_err().to_string();
    assert!(refusal(&ours.play(2..4, Job::new()).unwrap()).contains("fight 2 is in both"));
    assert!(refusal(&theirs.play(3..4, Job::new()).unwrap()).contains("another contest"));
    assert!(ours.play(3..5, Job::new()).is_err());
    assert!(contest(&field[..2], Some(2), None).result(&batch).is_err());

    let stored = serde_json::to_string(&batch).unwrap();
    let altered = serde_json::from_str(&stored.replace(r#""end":3"#, r#""end":2"#)).unwrap();
    assert!(ours.result(&altered).unwrap_err().to_string().contains("damaged"));
    let newer = serde_json::from_str::<Batch>(&stored.replace(r#""format":1"#, r#""format":2"#));
    assert!(newer.unwrap_err().to_string().contains("newer"));
}

#[test]
fn variants_of_a_design_get_the_same_fights() {
    let [a, b, ..] = field();
    let played = |design: Design, runs| {
        let result = contest(&[design, b.clone()], Some(runs), None).run(Job::new()).unwrap();
        (result.wins, result.designs[0].damage)
    };
    for name in ["A", "Bee", "Sea", "Dee"] {
        let mut renamed = a.blueprint().clone();
        renamed.mech.set(Key::Name, name);
        assert_eq!(played(Design::new(renamed).unwrap(), 5), played(a.clone(), 5));
    }
    for place in 7..11 {
        assert_eq!(played(with(&a, "PPC", Key::PipPosition, place), 6), played(a.clone(), 6));
    }
}

#[test]
fn each_side_can_have_its_own_pilot_and_the_range_is_where_they_start() {
    let mut options = DuelOptions::default();
    (options.runs, options.range, options.pilots) = (Some(20), Some(300.0), vec![Pilot::Rookie, Pilot::Ace]);
    let contest = Contest::new(vec![black_hawk(), black_hawk()], options.clone()).unwrap();
    let wins = contest.run(Job::new()).unwrap().wins;
    assert!(wins[1] > 2 * wins[0], "{wins:?}");
    let arena = Arena::new(&contest.scenario(5)).unwrap();
    let [a, b] = [0, 1].map(|id| arena.mechs()[id].pose().placement);
    assert_eq!((a.x - b.x).hypot(a.y - b.y), 300.0);
    let refusal = Contest::new(field().to_vec(), options).unwrap_err();
    assert!(refusal.to_string().contains("2 pilots for 4 designs"));
}

#[test]
fn a_fight_is_recorded_as_it_was_counted() {
    let contest = contest(&field()[..2], Some(2), None);
    let (fight, mut bytes) = (contest.fight(1), Vec::new());
    let summary = contest.record(fight.seed, &mut bytes).unwrap();
    assert_eq!(summary.ticks, fight.ticks);
    assert_eq!(Recording::open(bytes.as_slice()).unwrap().summary().unwrap(), summary);
}

#[test]
fn a_batch_of_the_first_release_gives_its_result_and_takes_no_fight_of_this_one() {
    let stored = include_str!("../frozen/v1/batch.json");
    let mut batch: Batch = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_string(&batch).unwrap(), stored.trim_end());
    let contest = Contest::new(vec![black_hawk(), mad_cat()], DuelOptions::default()).unwrap();
    let result = contest.result(&batch).unwrap();
    assert_eq!((result.wins, result.designs[1].time_to_kill.as_ref().unwrap().median), (vec![0, 12], 55));
    assert!(batch.merge(&contest.play(12..13, Job::new()).unwrap()).is_err());
}

#[test]
fn the_table_of_deaths_adds_up() {
    let mut result = contest(&field()[..2], Some(8), None).run(Job::new()).unwrap();
    let loser = result.ranking()[1];
    result.designs[loser].deaths = vec![result.designs[loser].deaths[0].clone(); 9];
    let deaths: u64 = result.designs.iter().flat_map(|it| &it.deaths).map(|death| death.count).sum();
    let rows = myomer_lab::tables::deaths(&result).rows;
    assert_eq!(rows.iter().map(|row| row[3].parse::<u64>().unwrap()).sum::<u64>(), deaths);
    assert!(rows.iter().any(|row| row[1] == "4 other ways"));
}
