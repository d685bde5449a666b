//! What must not allocate, and how small a mech is. It has a binary of its own for its counting allocator.

use std::hint::black_box;

use allocation_counter::measure;
use myomer::{Command, DamageType, EventKind, Impact, Mech, Setup, Shot, Weapons};

/// A stock mech with a minute of shots, hits, flushes, an exploding bin and resets waiting in it.
fn scripted(name: &str) -> Mech {
    let design = myomer_formats::stock(name).unwrap();
    let mut mech = Mech::new(&design, Setup::default()).unwrap();
    let bin = design.parts(myomer::Kind::AmmoBin).next().unwrap();
    for start in [0, 1200, 2400] {
        let mut at = |tick, command| mech.command_at(start + tick, command).unwrap();
        at(0, Command::Trigger(Weapons::All, true));
        at(0, Command::Throttle(1.0));
        at(0, Command::Turn(0.5));
        at(400, Command::Flush(true));
        at(500, Command::MoveValve(design.part("loop:1").unwrap()));
        for hit in 0..120 {
            let mut shot = Shot::new(hit % 3, DamageType::ALL[hit as usize % 5], 5.0);
            shot.explosion = hit as u16 % 4;
            at(600 + u64::from(hit / 40) * 60, Command::Impact(Impact::new(shot, [0.0; 3], [1.0, 0.0, 0.0])));
        }
        at(550, Command::AddHeat(design.part("PPC").unwrap(), 50.0));
        at(1000, Command::Fail(bin));
        at(1199, Command::Reset);
    }
    mech
}

#[test]
fn a_tick_allocates_nothing() {
    for name in myomer_formats::stock_names() {
        let original = scripted(name);
        let loaded = Mech::load(original.design(), original.save()).unwrap();
        let mut restored = Mech::new(original.design(), Setup::default()).unwrap();
        restored.restore(&original.snapshot()).unwrap();
        for (how, mut mech) in
            [("cloned", original.clone()), ("loaded", loaded), ("restored", restored), ("new", original)]
        {
            let mut seen = [false; 6];
            let allocations = measure(|| {
                for _ in 0..3600 {
                    mech.step();
                    mech.drain_events().for_each(|event| match event.kind {
                        EventKind::Fired { .. } => seen[0] = true,
                        EventKind::FlushStarted => seen[1] = true,
                        EventKind::Shutdown => seen[2] = true,
                        EventKind::Critical { .. } => seen[3] = true,
                        EventKind::Exploded { .. } => seen[4] = true,
                        EventKind::Reset => seen[5] = true,
                        _ => {}
                    });
                }
            });
            assert_eq!((allocations.count_total, seen), (0, [true; 6]), "a {how} {name}");
        }
    }
}

#[test]
fn events_that_are_never_drained_allocate_nothing() {
    let mut mech = scripted("mad-cat");
    assert_eq!(measure(|| (0..3600).for_each(|_| mech.step())).count_total, 0);
    assert!(mech.events_dropped() > 0);
}

#[test]
fn saving_and_restoring_in_memory_allocate_nothing() {
    let mut mech = scripted("black-hawk");
    let mut snapshot = mech.snapshot();
    let allocations = measure(|| {
        for _ in 0..3600 {
            mech.snapshot_into(&mut snapshot);
            mech.step();
            mech.restore(&snapshot).unwrap();
            mech.step();
        }
    });
    assert_eq!((allocations.count_total, mech.tick()), (0, 3600));
}

#[test]
fn the_state_of_a_stock_mech_is_at_most_8_kib() {
    for name in myomer_formats::stock_names() {
        let mech = Mech::new(&myomer_formats::stock(name).unwrap(), Setup::default()).unwrap();
        // A boxed snapshot is the whole state, and nothing of the shared design.
        let bytes = measure(|| drop(black_box(Box::new(mech.snapshot())))).bytes_total;
        let with_queue = measure(|| drop(black_box(Box::new(mech.clone())))).bytes_total;
        println!("{name}: {bytes} bytes of state, and {with_queue} with its event queue");
        assert!((1024..=8192).contains(&bytes), "{name}: {bytes} bytes");
    }
}
