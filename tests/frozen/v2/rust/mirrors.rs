//! Plays every design of a folder against itself, and counts the fights that time out.
//!
//! `cargo run --release -p myomer-arena --example mirrors FOLDER [EVERY_NTH_FILE]`

use myomer::seconds;
use myomer_arena::{Arena, Scenario};
use myomer_formats::import;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let folder = args.next().ok_or("give a folder of .mtf or .ssw files")?;
    let stride: usize = args.next().map_or(Ok(1), |stride| stride.parse())?;
    let (mut lengths, mut timeouts) = (Vec::new(), 0);
    for (file, seed) in import::find_files(folder).into_iter().zip(0..).step_by(stride.max(1)) {
        let Some(imported) = import::read(&file).ok().and_then(|all| all.into_iter().next()) else {
            continue;
        };
        let mut arena = Arena::new(&Scenario::duel(&imported.design, &imported.design, seed))?;
        while !arena.is_over() {
            arena.step();
        }
        lengths.push(arena.tick());
        if arena.mechs().iter().all(|mech| mech.is_alive()) {
            timeouts += 1;
            println!("timed out: {}, seed {seed}", file.display());
        }
    }
    lengths.sort_unstable();
    let median = seconds(*lengths.get(lengths.len() / 2).ok_or("no design was found")?);
    let share = 100.0 * f64::from(timeouts) / lengths.len() as f64;
    println!("{timeouts} of {} timed out ({share:.1}%); median {median:.0} s", lengths.len());
    Ok(())
}
