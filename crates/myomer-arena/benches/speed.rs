//! `cargo bench -p myomer-arena`: the costs that docs/performance.md reports.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use myomer::{Command, DamageType, Design, Engineer, Mech, Setup, Weapons};
use myomer_arena::{Arena, Scenario};

const TICKS: u64 = 600;
const HOLED: &[&str] = &["PPC", "GeneratorB", "Condenser2"];

fn black_hawk() -> Design {
    myomer_formats::stock("black-hawk").expect("in stock")
}

/// A mech that walks and fires, with a slow leak in each of `holed`.
fn at_work(holed: &[&str]) -> Mech {
    let design = black_hawk();
    let mut mech = Mech::new(&design, Setup::default()).expect("a sound setup");
    let holes = holed
        .iter()
        .map(|name| Command::Hit(design.part(name).expect("a stock part"), DamageType::Laser, 1.0));
    for command in [Command::Trigger(Weapons::All, true), Command::Throttle(0.7)].into_iter().chain(holes) {
        mech.command(command).expect("a sound command");
    }
    (0..TICKS).for_each(|_| mech.step());
    mech
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();

    let mut group = criterion.benchmark_group("ten seconds");
    group.throughput(Throughput::Elements(TICKS));
    for (name, holed) in [("healthy mech", &[][..]), ("leaking mech", HOLED)] {
        let mech = at_work(holed);
        group.bench_function(name, |bencher| {
            bencher.iter_batched_ref(
                || mech.clone(),
                |mech| (0..TICKS).for_each(|_| mech.step()),
                BatchSize::LargeInput,
            );
        });
    }
    group.bench_function("leaking mech with an engineer", |bencher| {
        let tend = |(mech, engineer): &mut (Mech, Engineer)| {
            for _ in 0..TICKS {
                engineer.tend(mech);
                mech.step();
            }
        };
        let mech = at_work(HOLED);
        bencher.iter_batched_ref(|| (mech.clone(), Engineer::new()), tend, BatchSize::LargeInput);
    });
    group.finish();

    let duel = |seed| {
        let mut arena =
            Arena::new(&Scenario::duel(&black_hawk(), &black_hawk(), seed)).expect("a sound scenario");
        while !arena.is_over() {
            arena.step();
        }
        arena.tick()
    };
    let mut group = criterion.benchmark_group("ten duels");
    group.throughput(Throughput::Elements((0..10).map(duel).sum())).sample_size(20);
    group.bench_function("stock bots", |bencher| bencher.iter(|| (0..10).map(duel).sum::<u64>()));
    group.finish();

    let resting = Mech::new(&black_hawk(), Setup::default()).expect("a sound setup");
    for (name, mech) in [("warnings at rest", resting), ("warnings when hurt", at_work(HOLED))] {
        criterion.bench_function(name, |bencher| bencher.iter(|| black_box(&mech).warnings()));
    }

    let mut mech = at_work(&[]);
    let mut snapshot = mech.snapshot();
    criterion.bench_function("snapshot and restore", |bencher| {
        bencher.iter(|| {
            black_box(&mech).snapshot_into(&mut snapshot);
            mech.restore(black_box(&snapshot))
        });
    });
    criterion.bench_function("digest", |bencher| bencher.iter(|| black_box(&mech).digest()));
    criterion.final_summary();
}
