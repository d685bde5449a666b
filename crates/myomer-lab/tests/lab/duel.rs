use myomer::Design;
use myomer::design::Key;
use myomer_arena::Arena;
use myomer_lab::{Batch, Contest, DuelOptions, Ending, Job};

use crate::samples::{black_hawk, mad_cat};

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
