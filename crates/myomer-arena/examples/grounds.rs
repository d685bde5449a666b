//! Plays every design of a folder against itself on each ground. It counts the fights that time out and the bots
//! that get stuck, and times a tick.
//!
//! `cargo run --release -p myomer-arena --example grounds FOLDER [EVERY_NTH_FILE] [FIRST_FILE]`

use std::time::{Duration, Instant};

use myomer::{Mech, TICKS_PER_SECOND, seconds};
use myomer_arena::{Arena, Landform, Scenario};
use myomer_formats::import;

/// A bot is stuck if it stays within so many metres of one spot for so many seconds, although it can walk, while it has
/// no enemy in sight or has its throttle forward.
const STUCK: (f64, u32) = (10.0, 30);

#[derive(Default)]
struct Totals {
    lengths: Vec<u64>,
    timeouts: u32,
    stuck: u32,
    making: Duration,
    stepping: Duration,
}

/// Where a bot has been since when.
#[derive(Clone, Copy, Default)]
struct Stay {
    spot: [f64; 2],
    seconds: u32,
}

fn can_walk(mech: &Mech) -> bool {
    let output =
        |myomers| mech.design().attribute_of(myomers, "output").map_or(0.0, |output| mech.number(output));
    mech.design().parts(myomer::Kind::Myomers).all(|myomers| output(myomers) > 0.0)
}

fn is_pushing(mech: &Mech) -> bool {
    mech.design().attribute("mech/throttle").is_ok_and(|throttle| mech.number(throttle) > 0.0)
}

/// Returns whether a bot got stuck.
fn play(arena: &mut Arena, stepping: &mut Duration) -> bool {
    let (mut stays, mut was_stuck) = ([Stay::default(); 2], false);
    while !arena.is_over() {
        let start = Instant::now();
        for _ in 0..TICKS_PER_SECOND {
            if !arena.is_over() {
                arena.step();
            }
        }
        *stepping += start.elapsed();
        for ((stay, mech), id) in stays.iter_mut().zip(arena.mechs()).zip(0..) {
            let (at, sees) =
                (mech.pose().placement, arena.contact(id, 1 - id).is_some_and(|enemy| enemy.sighted));
            let stayed = (at.x - stay.spot[0]).hypot(at.y - stay.spot[1]) < STUCK.0
                && (!sees || is_pushing(mech))
                && can_walk(mech);
            *stay = if stayed {
                Stay { seconds: stay.seconds + 1, ..*stay }
            } else {
                Stay { spot: [at.x, at.y], seconds: 0 }
            };
            was_stuck |= stay.seconds >= STUCK.1;
        }
    }
    was_stuck
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let folder = args.next().ok_or("give a folder of .mtf or .ssw files")?;
    let stride: usize = args.next().map_or(Ok(1), |stride| stride.parse())?;
    let first: usize = args.next().map_or(Ok(0), |first| first.parse())?;
    let mut all: Vec<Totals> = Landform::ALL.iter().map(|_| Totals::default()).collect();
    for (file, seed) in import::find_files(folder).into_iter().zip(0..).skip(first).step_by(stride.max(1)) {
        let Some(imported) = import::read(&file).ok().and_then(|all| all.into_iter().next()) else {
            continue;
        };
        // The grounds take turns, so that a change in the machine's speed is shared among them.
        for (landform, totals) in Landform::ALL.iter().zip(&mut all) {
            let (mut scenario, start) =
                (Scenario::duel(&imported.design, &imported.design, seed), Instant::now());
            scenario.ground.landform = *landform;
            let mut arena = Arena::new(&scenario)?;
            totals.making += start.elapsed();
            if play(&mut arena, &mut totals.stepping) {
                totals.stuck += 1;
                println!("stuck: {}, {landform}, seed {seed}", file.display());
            }
            totals.lengths.push(arena.tick());
            if arena.mechs().iter().all(Mech::is_alive) {
                totals.timeouts += 1;
                println!("timed out: {}, {landform}, seed {seed}", file.display());
            }
        }
    }
    for (landform, Totals { mut lengths, timeouts, stuck, making, stepping }) in Landform::ALL.iter().zip(all)
    {
        lengths.sort_unstable();
        let (fights, median) =
            (lengths.len(), seconds(*lengths.get(lengths.len() / 2).ok_or("no design was found")?));
        let share = 100.0 * f64::from(timeouts) / fights as f64;
        let (tick, start) =
            (stepping.as_nanos() / u128::from(lengths.iter().sum::<u64>()), making / fights as u32);
        println!(
            "{landform}: {timeouts} of {fights} timed out ({share:.1}%); {stuck} stuck; median {median:.0} s; {tick} ns a tick, {start:.1?} to start"
        );
    }
    Ok(())
}
