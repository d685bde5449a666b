//! `myomer bench`

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use myomer::{Attribute, Family, Mech, ticks};
use myomer_arena::{Arena, Pilot};
use rayon::prelude::*;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{Stdout, note};

/// Time separate copies of a scenario's first mech, with no arena
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The scenario file
    scenario: PathBuf,
    /// How many copies to simulate
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    copies: u32,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
}

pub(crate) fn run(args: Args, out: &mut Stdout) -> Outcome {
    let scenario = input::scenario(&args.scenario)?.scenario;
    let setup = *Arena::new(&scenario).map_err(Failure::failed)?.mechs()[0].setup();
    let (entrant, length) = (&scenario.mechs[0], ticks(scenario.duration));
    let design = &entrant.design;
    if entrant.pilot != Pilot::None {
        note("warning: a bot needs the arena, so the mech follows its script alone");
    }
    let of_all = |family, name| -> Vec<Attribute> {
        design.parts(family).filter_map(|part| design.attribute_of(part, name)).collect()
    };
    let (shots, temperatures) = (of_all(Family::WEAPON, "shots"), of_all(Family::BODY, "temperature"));
    let simulate = |_| -> Outcome<[f64; 2]> {
        let mut mech = Mech::new(design, setup).map_err(Failure::failed)?;
        entrant
            .script
            .iter()
            .try_for_each(|(tick, command)| mech.command_at(*tick, *command))
            .map_err(Failure::failed)?;
        (0..length).for_each(|_| mech.step());
        Ok([&shots, &temperatures]
            .map(|attributes| attributes.iter().fold(0.0, |sum, attribute| sum + mech.number(*attribute))))
    };

    let threads = args.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::failed)?;
    let started = Instant::now();
    // Collected in order, so that the sums do not depend on the threads.
    let results: Vec<[f64; 2]> = pool
        .install(|| (0..args.copies).into_par_iter().with_max_len(1).map(simulate).collect::<Outcome<_>>())?;
    let elapsed = started.elapsed().as_secs_f64();

    let [shots, temperatures] = [0, 1].map(|at| results.iter().map(|result| result[at]).sum::<f64>());
    writeln!(out, "shots {shots}\ntemperatures {temperatures:.1}")?;
    let mech_ticks = f64::from(args.copies) * length.max(1) as f64;
    note(format_args!("{mech_ticks} ticks in {elapsed:.3} s: {:.1} ns a tick", elapsed * 1e9 / mech_ticks));
    Ok(())
}
