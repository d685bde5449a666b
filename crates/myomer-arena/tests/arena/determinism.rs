use myomer::Command;
use myomer_arena::{Arena, Scenario};

use crate::bed::{hawk, played};

fn fight() -> Scenario {
    Scenario::duel(&hawk(), &myomer_formats::stock("mad-cat").unwrap(), 11)
}

/// Runs every tick twice, with `meddle` between the two, and gives the first whose digests differ.
fn first_unrepeatable_tick(meddle: impl Fn(&mut Arena)) -> Option<u64> {
    let (mut arena, mut straight) = (Arena::new(&fight()).unwrap(), Arena::new(&fight()).unwrap());
    while !straight.is_over() {
        let before = arena.snapshot();
        (0..3).for_each(|_| arena.step());
        arena.restore(&before);
        meddle(&mut arena);
        arena.step();
        straight.step();
        if arena.digest() != straight.digest() || arena.events() != straight.events() {
            return Some(arena.tick());
        }
    }
    None
}

#[test]
fn rewinding_and_replaying_every_tick_changes_no_digest() {
    assert_eq!(first_unrepeatable_tick(|_| {}), None);
}

#[test]
fn the_same_check_notices_one_stray_command() {
    let stray = |arena: &mut Arena| {
        if arena.tick() == 500 {
            arena.command(1, Command::Searchlight(true)).unwrap();
        }
    };
    assert_eq!(first_unrepeatable_tick(stray), Some(501));
}

/// A change to the model or the arena that moves this needs a new `MODEL_VERSION`. One to a bot only needs the new digest.
#[test]
fn one_digest_pins_a_whole_fight() {
    let arena = played(&fight());
    assert_eq!((arena.tick(), arena.digest().to_string().as_str()), (3543, "cbe42aa2168b158b"));
}

#[test]
fn another_seed_is_another_fight() {
    let [one, other] = [1, 2].map(|seed| played(&Scenario::duel(&hawk(), &hawk(), seed)));
    assert_ne!(one.digest(), other.digest());
    assert_ne!(one.scenario().ground.obstacles, other.scenario().ground.obstacles);
}

#[test]
fn a_laid_out_scenario_plays_as_its_source() {
    let arena = played(&fight());
    assert_eq!(played(arena.scenario()).digest(), arena.digest());
}
